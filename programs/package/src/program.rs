//! The executor that is to be packed.

use crate::{
    licences,
    workspace::{items, metadata, package_in, text},
};
use serde_json::Value;
use std::path::Path;

pub struct Program {
    /// The name of its crate.
    pub package: String,
    /// Of its file, with no extension.
    pub name: String,
    pub version: String,
    /// Of all that is built for its target.
    pub metadata: Value,
    about: Value,
}

impl Program {
    pub fn in_folder(folder: &str, target: &str) -> Result<Self, String> {
        let (package, metadata) = (package_in(folder)?, metadata(&["--filter-platform", target])?);
        let about = items(&metadata["packages"]).find(|it| it["name"] == *package).cloned().unwrap_or_default();
        let program = items(&about["targets"]).find(|it| it["kind"][0] == "bin");
        let name = text(&program.ok_or_else(|| format!("{folder}/ holds no program"))?["name"]).to_owned();
        Ok(Self { package, name, version: text(&about["version"]).to_owned(), metadata, about })
    }

    pub fn target_folder(&self) -> &Path {
        Path::new(text(&self.metadata["target_directory"]))
    }

    pub fn licences(&self) -> String {
        licences::of(&self.metadata, &self.about)
    }
}
