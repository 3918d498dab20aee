//! An engine with no window, for reading and writing scenes.

use fyrox::{
    core::{log::Log, reflect::Reflect},
    engine::executor::Executor,
    gui::{
        inspector::{
            FieldAction,
            editors::{
                PropertyEditorDefinitionContainer, PropertyEditorTranslationContext,
                enumeration::EnumPropertyEditorMessage,
            },
        },
        message::UiMessage,
    },
    scene::node::Node,
    script::Script,
};
use fyroxed_base::plugins::inspector::editors::make_property_editors_container;
pub use magpie_kit::tooling::kind_of;
use magpie_kit::{
    Project, Registry,
    tooling::{LevelLoader, quietly},
};
use std::{any::TypeId, cell::OnceCell, sync::Arc};

pub struct Workshop {
    pub engine: Executor,
    pub loader: LevelLoader,
    pub registry: Arc<Registry>,
    editors: OnceCell<Arc<PropertyEditorDefinitionContainer>>,
}

impl Workshop {
    pub fn of<G: Project>() -> Self {
        // What matters is reported by us, and an outline goes to the same stream.
        Log::enable_writing_to_stdout(false);
        let mut engine = Executor::new(None);
        let kit = G::kit();
        let registry = kit.registry();
        engine.add_plugin(kit);
        engine.add_plugin(G::default());
        Self { loader: LevelLoader::of(&engine, registry.clone()), registry, engine, editors: OnceCell::new() }
    }

    /// One node of each kind, with its default values.
    pub fn blank_nodes(&self) -> Vec<Node> {
        self.engine.serialization_context.node_constructors.map().values().map(|kind| (kind.default)()).collect()
    }

    pub fn blank_node_like(&self, node: &Node) -> Option<Node> {
        self.engine.serialization_context.node_constructors.try_create(&node.id())
    }

    /// One script of each kind, with its default values.
    pub fn blank_scripts(&self) -> Vec<Script> {
        self.engine
            .serialization_context
            .script_constructors
            .map()
            .values_mut()
            .map(|kind| (kind.constructor)())
            .collect()
    }

    pub fn blank_script_like(&self, script: &Script) -> Option<Script> {
        self.engine.serialization_context.script_constructors.try_create(&script.id())
    }

    fn editors(&self) -> &Arc<PropertyEditorDefinitionContainer> {
        self.editors.get_or_init(|| {
            let editors =
                Arc::new(make_property_editors_container(Default::default(), self.engine.resource_manager.clone()));
            self.engine.plugins().iter().for_each(|plugin| plugin.register_property_editors(editors.clone()));
            editors
        })
    }

    /// Every variant of an enum. Reflection cannot make one, but the Inspector's editor for it
    /// can, so any enum that a designer can edit is covered.
    pub fn variants(&self, of: TypeId) -> impl Iterator<Item = Box<dyn Reflect>> {
        (0..256).map_while(move |index| {
            let message = UiMessage::with_data(EnumPropertyEditorMessage::Variant(index));
            let definition_container = self.editors().clone();
            let choice = PropertyEditorTranslationContext {
                environment: None,
                name: "",
                message: &message,
                definition_container,
            };
            let definitions = self.editors().definitions();
            // It does not say how many there are, and panics past the last.
            match quietly(|| definitions.get(&of)?.property_editor.translate_message(choice)).ok()??.action {
                FieldAction::ObjectAction(variant) => Some(variant.into_box_reflect()),
                _ => None,
            }
        })
    }

    /// The first variant of each enum that the Inspector knows.
    pub fn first_variants(&self) -> impl Iterator<Item = Box<dyn Reflect>> {
        let types: Vec<_> = self.editors().definitions().keys().copied().collect();
        types.into_iter().filter_map(|of| self.variants(of).next())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use fyrox::core::{reflect::prelude::*, visitor::prelude::*};
    use magpie_kit::Deed;

    #[derive(Debug, Default, Reflect, Visit)]
    #[reflect(non_cloneable)]
    struct Bare {}

    impl fyrox::plugin::Plugin for Bare {}

    impl Project for Bare {
        const NAME: &str = "Bare";
    }

    /// The fields that the Inspector would show as a missing editor, or with no tooltip.
    fn shortcomings(
        object: &dyn Reflect,
        path: &str,
        editors: &PropertyEditorDefinitionContainer,
        found: &mut Vec<String>,
    ) {
        object.fields_ref(&mut |fields| {
            for field in fields {
                let (path, value) = (format!("{path}.{}", field.name), field.value.field_value_as_reflect());
                // An inheritable value needs an editor for the wrapper, and another for what is in it.
                let mut kinds = vec![field.value.field_value_as_any_ref().type_id()];
                value.as_any(&mut |inner| kinds.push(inner.type_id()));
                if !kinds.iter().all(|kind| editors.definitions().contains_key(kind)) || field.doc.is_empty() {
                    found.push(path);
                } else if value.type_name().starts_with("magpie") {
                    shortcomings(value, &path, editors, found);
                }
            }
        });
    }

    #[test]
    fn every_field_of_our_scripts_has_an_editor_and_a_tooltip() {
        let (workshop, mut found) = (Workshop::of::<Bare>(), Vec::new());
        let ours: Vec<_> = workshop
            .blank_scripts()
            .into_iter()
            .filter(|script| Reflect::type_name(script).starts_with("magpie"))
            .collect();
        ours.iter().for_each(|script| shortcomings(script, kind_of(script), workshop.editors(), &mut found));
        for item in workshop.registry.blank_items().chain(workshop.variants(TypeId::of::<Deed>())) {
            shortcomings(&*item, kind_of(&*item), workshop.editors(), &mut found);
        }
        assert!(ours.len() >= 10 && found.is_empty(), "{found:?}");
    }
}
