//! The Inspector indents each level of nesting within a narrow column of names, and a deed is so
//! deep that no room would be left for its names. This starts the indentation again.

use fyrox::{
    core::reflect::Reflect,
    gui::{
        inspector::{
            InspectorError, PropertyChanged,
            editors::{
                PropertyEditorBuildContext, PropertyEditorDefinition, PropertyEditorInstance,
                PropertyEditorMessageContext, PropertyEditorTranslationContext,
                inspectable::InspectablePropertyEditorDefinition,
            },
        },
        message::UiMessage,
    },
};
use std::any::TypeId;

#[derive(Debug)]
pub struct Unindented<T: Reflect>(InspectablePropertyEditorDefinition<T>);

impl<T: Reflect> Default for Unindented<T> {
    fn default() -> Self {
        Self(InspectablePropertyEditorDefinition::new())
    }
}

impl<T: Reflect> PropertyEditorDefinition for Unindented<T> {
    fn value_type_id(&self) -> TypeId {
        self.0.value_type_id()
    }

    fn create_instance(&self, ctx: PropertyEditorBuildContext) -> Result<PropertyEditorInstance, InspectorError> {
        self.0.create_instance(PropertyEditorBuildContext { layer_index: 1, ..ctx })
    }

    fn create_message(&self, ctx: PropertyEditorMessageContext) -> Result<Option<UiMessage>, InspectorError> {
        self.0.create_message(PropertyEditorMessageContext { layer_index: 1, ..ctx })
    }

    fn translate_message(&self, ctx: PropertyEditorTranslationContext) -> Option<PropertyChanged> {
        self.0.translate_message(ctx)
    }
}
