//! What features keep for a scene, each under its own type.

use fyrox::core::visitor::{BinaryBlob, VisitorFlags, prelude::*};
use std::{
    any::{Any, type_name},
    fmt::Debug,
};

/// What a feature keeps for a whole scene. What it visits crosses a reload of the code; nothing of it is saved.
pub trait SceneState: Any + Debug + Default + Visit {}

impl<S: Any + Debug + Default + Visit> SceneState for S {}

trait AnyState: Any + Debug + Visit {
    fn name(&self) -> &'static str;
}

impl<S: SceneState> AnyState for S {
    fn name(&self) -> &'static str {
        type_name::<S>()
    }
}

/// One of each [`SceneState`], made when it is first asked for.
#[derive(Debug, Default)]
pub struct States {
    all: Vec<Box<dyn AnyState>>,
    /// Older code's, until their types are known.
    packed: Vec<Packed>,
}

#[derive(Clone, Debug, Default)]
struct Packed {
    name: String,
    bytes: Vec<u8>,
}

impl States {
    /// None until something has asked to change it.
    pub fn get<S: SceneState>(&self) -> Option<&S> {
        self.all.iter().find_map(|state| (&**state as &dyn Any).downcast_ref())
    }

    /// To change it.
    pub fn get_mut<S: SceneState>(&mut self) -> &mut S {
        let index = self.index_of::<S>();
        (&mut *self.all[index] as &mut dyn Any).downcast_mut().expect("it was found by its type")
    }

    pub(super) fn take<S: SceneState>(&mut self) -> Box<S> {
        let index = self.index_of::<S>();
        (self.all.swap_remove(index) as Box<dyn Any>).downcast().expect("it was found by its type")
    }

    pub(super) fn put<S: SceneState>(&mut self, state: Box<S>) {
        self.all.retain(|other| !(&**other as &dyn Any).is::<S>());
        self.all.push(state);
    }

    fn index_of<S: SceneState>(&mut self) -> usize {
        self.all.iter().position(|state| (&**state as &dyn Any).is::<S>()).unwrap_or_else(|| {
            let mut state = S::default();
            for Packed { bytes, .. } in self.packed.extract_if(.., |it| it.name == type_name::<S>()) {
                // What the new code cannot read starts afresh.
                _ = Visitor::load_from_memory(&bytes).and_then(|mut visitor| state.visit("State", &mut visitor));
            }
            self.all.push(Box::new(state));
            self.all.len() - 1
        })
    }
}

impl Visit for States {
    fn visit(&mut self, name: &str, visitor: &mut Visitor) -> VisitResult {
        if visitor.is_reading() {
            self.all.clear();
            return self.packed.visit(name, visitor);
        }
        let mut packed = self.packed.clone();
        for state in &mut self.all {
            let mut own = Visitor::new();
            own.flags = VisitorFlags::SERIALIZE_EVERYTHING;
            (**state).visit("State", &mut own)?;
            packed.push(Packed { name: (**state).name().to_owned(), bytes: own.save_binary_to_vec()? });
        }
        packed.visit(name, visitor)
    }
}

impl Visit for Packed {
    fn visit(&mut self, name: &str, visitor: &mut Visitor) -> VisitResult {
        let mut region = visitor.enter_region(name)?;
        self.name.visit("Name", &mut region)?;
        BinaryBlob { vec: &mut self.bytes }.visit("Bytes", &mut region)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn reloaded(mut states: States) -> States {
        let mut writer = Visitor::new();
        states.visit("States", &mut writer).unwrap();
        let (mut reader, mut read) =
            (Visitor::load_from_memory(&writer.save_binary_to_vec().unwrap()).unwrap(), States::default());
        read.visit("States", &mut reader).unwrap();
        read
    }

    #[test]
    fn a_state_crosses_reloads_even_if_nothing_asks_for_it_between_them() {
        let mut states = States::default();
        (*states.get_mut::<u32>(), *states.get_mut::<String>()) = (7, "bell".to_owned());
        let mut states = reloaded(states);
        *states.get_mut::<u32>() += 1;
        let mut states = reloaded(states);
        assert_eq!(
            (*states.take::<u32>(), *states.take::<String>(), *states.take::<f32>()),
            (8, "bell".to_owned(), 0.0)
        );
    }
}
