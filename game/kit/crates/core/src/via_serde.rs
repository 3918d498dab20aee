//! State that crosses a reload of the code.

use fyrox::core::visitor::prelude::*;
use serde::{Serialize, de::DeserializeOwned};
use std::ops::{Deref, DerefMut};

/// Carries anything that serde can write. What the new code cannot read starts afresh.
#[derive(Clone, Copy, Debug, Default)]
pub struct ViaSerde<T>(pub T);

impl<T: Serialize + DeserializeOwned> Visit for ViaSerde<T> {
    fn visit(&mut self, name: &str, visitor: &mut Visitor) -> VisitResult {
        let mut text = String::new();
        if !visitor.is_reading() {
            text = serde_json::to_string(&self.0).unwrap_or_default();
        }
        text.visit(name, visitor)?;
        if let Some(value) = visitor.is_reading().then(|| serde_json::from_str(&text).ok()).flatten() {
            self.0 = value;
        }
        Ok(())
    }
}

impl<T> Deref for ViaSerde<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.0
    }
}

impl<T> DerefMut for ViaSerde<T> {
    fn deref_mut(&mut self) -> &mut T {
        &mut self.0
    }
}
