//! When deeds are done.

use fyrox::gui::inspector::editors::{PropertyEditorDefinitionContainer, inherit::InheritablePropertyEditorDefinition};
use magpie_core::{Deed, Progress, tuning::prelude::*};
use std::any::TypeId;

/// A deed, and when it is done.
#[derive(Clone, Debug, Default, PartialEq, Reflect, Visit, TypeUuidProvider)]
#[type_uuid(id = "6f0b0a57-30d4-4f0c-9b39-1f6c1c0a7a22")]
#[visit(optional)]
pub struct Cue {
    /// Seconds from the start of the list.
    #[reflect(min_value = 0.0, max_value = 600.0, step = 0.1)]
    pub delay: f32,
    /// What happens.
    pub deed: Deed,
    /// What a listener wants noted in the saved game once it is done.
    #[reflect(hidden)]
    pub receipt: Transient<Option<String>>,
}

/// The stretch of the story in which something works.
#[derive(Clone, Debug, Default, PartialEq, Reflect, Visit)]
#[visit(optional)]
pub struct When {
    /// It works only once all of these quests are done.
    pub needs: InheritableVariable<Vec<String>>,
    /// If not empty, it stops working once this quest is done.
    pub until: InheritableVariable<String>,
}

impl When {
    pub fn has_begun(&self, progress: &Progress) -> bool {
        self.needs.iter().all(|quest| progress.is_done(quest))
    }

    pub fn is_over(&self, progress: &Progress) -> bool {
        progress.is_done(&self.until)
    }

    pub fn is_now(&self, progress: &Progress) -> bool {
        self.has_begun(progress) && !self.is_over(progress)
    }

    pub fn quests(&self) -> impl Iterator<Item = &String> {
        self.needs.iter().chain(Some(&*self.until).filter(|quest| !quest.is_empty()))
    }
}

/// The game may have registered these too, and registering twice asserts.
pub fn register_plain_editors(editors: &PropertyEditorDefinitionContainer) {
    let has = |kind| editors.definitions().contains_key(&kind);
    if !has(TypeId::of::<Option<Handle<Node>>>()) {
        editors.register_inheritable_option::<Handle<Node>>();
    }
    if !has(TypeId::of::<InheritableVariable<Vec<String>>>()) {
        editors.insert(InheritablePropertyEditorDefinition::<Vec<String>>::new());
    }
}

impl Cue {
    /// How a save notes that this was done for these quests, if its outcome is saved.
    pub(super) fn receipt_for(&self, quests: &str) -> Option<String> {
        self.deed.saved_as().map(|deed| format!("{quests}: {deed}"))
    }
}
