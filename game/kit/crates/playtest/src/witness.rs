//! With no window, the engine queues the errors that scripts return and never reads the queue. So in a playtest each of
//! the game's own scripts is wrapped in one that logs them, and passes for it in every other way.

use crate::engine_errors::RETURNED;
use fyrox::{
    core::{Uuid, log::Log, reflect::delegate_reflect},
    event::Event,
    plugin::error::GameResult,
    script::{
        BaseScript, Script, ScriptContext, ScriptDeinitContext, ScriptMessageContext, ScriptMessagePayload,
        constructor::ScriptConstructorContainer,
    },
};
use magpie_core::tuning::{kind_of, prelude::*};
use std::{
    any::{Any, TypeId},
    ops::{Deref, DerefMut},
};

/// For every script that is loaded from now on, and its copies.
pub fn watch_constructors(constructors: &ScriptConstructorContainer) {
    for entry in constructors.map().values_mut() {
        let mut make = std::mem::replace(&mut entry.constructor, Box::new(|| unreachable!("it is replaced at once")));
        entry.constructor = Box::new(move || watched(make()));
    }
}

/// For those that code has added to a scene that has yet to start.
pub fn watch_scripts(graph: &mut Graph) {
    for script in graph.linear_iter_mut().flat_map(|node| node.scripts_mut()).filter(|it| needs_a_witness(it)) {
        *script = watched(script.clone());
    }
}

/// The kit's own are run by the kit, and return nothing.
fn needs_a_witness(script: &Script) -> bool {
    !Reflect::type_name(script).starts_with("magpie_") && script.query_component_ref::<Watched>().is_none()
}

fn watched(script: Script) -> Script {
    if needs_a_witness(&script) { Script::new(Witness(script.clone_box())) } else { script }
}

/// The component by which a witness is known.
struct Watched;

/// It is not `Clone`, so that it can have a `BaseScript` of its own, by which casts reach the script inside.
#[derive(Debug)]
struct Witness(Box<dyn ScriptTrait>);

impl Witness {
    // `delegate_reflect` calls these two.
    fn into_any(self) -> Box<dyn Any> {
        Reflect::into_any(self.0)
    }

    fn clone(&self) -> Self {
        Self(self.0.clone_box())
    }

    fn log(&self, result: GameResult, method: &str, node: Option<&Node>) -> GameResult {
        if let Err(why) = result {
            let node = node.map_or("a removed node", |node| node.name());
            Log::err(format!("{} on {node}: {RETURNED}in {method}: {why}", kind_of(self)));
        }
        Ok(())
    }
}

impl ScriptTrait for Witness {
    fn on_init(&mut self, ctx: &mut ScriptContext) -> GameResult {
        let result = self.0.on_init(ctx);
        self.log(result, "on_init", ctx.scene.graph.try_get_node(ctx.handle).ok())
    }

    fn on_start(&mut self, ctx: &mut ScriptContext) -> GameResult {
        let result = self.0.on_start(ctx);
        self.log(result, "on_start", ctx.scene.graph.try_get_node(ctx.handle).ok())
    }

    fn on_deinit(&mut self, ctx: &mut ScriptDeinitContext) -> GameResult {
        let result = self.0.on_deinit(ctx);
        self.log(result, "on_deinit", None)
    }

    fn on_os_event(&mut self, event: &Event<()>, ctx: &mut ScriptContext) -> GameResult {
        let result = self.0.on_os_event(event, ctx);
        self.log(result, "on_os_event", ctx.scene.graph.try_get_node(ctx.handle).ok())
    }

    fn on_update(&mut self, ctx: &mut ScriptContext) -> GameResult {
        let result = self.0.on_update(ctx);
        self.log(result, "on_update", ctx.scene.graph.try_get_node(ctx.handle).ok())
    }

    fn on_message(&mut self, message: &mut dyn ScriptMessagePayload, ctx: &mut ScriptMessageContext) -> GameResult {
        let result = self.0.on_message(message, ctx);
        self.log(result, "on_message", ctx.scene.graph.try_get_node(ctx.handle).ok())
    }
}

impl BaseScript for Witness {
    fn clone_box(&self) -> Box<dyn ScriptTrait> {
        Box::new(self.clone())
    }

    fn as_any_ref(&self) -> &dyn Any {
        self.0.as_any_ref()
    }

    fn as_any_ref_mut(&mut self) -> &mut dyn Any {
        self.0.as_any_ref_mut()
    }

    fn id(&self) -> Uuid {
        self.0.id()
    }
}

impl ComponentProvider for Witness {
    fn query_component_ref(&self, kind: TypeId) -> Option<&dyn Any> {
        if kind == TypeId::of::<Watched>() { Some(&Watched) } else { self.0.query_component_ref(kind) }
    }

    fn query_component_mut(&mut self, kind: TypeId) -> Option<&mut dyn Any> {
        self.0.query_component_mut(kind)
    }
}

impl Visit for Witness {
    fn visit(&mut self, name: &str, visitor: &mut Visitor) -> VisitResult {
        self.0.visit(name, visitor)
    }
}

impl Reflect for Witness {
    delegate_reflect!();
}

impl Deref for Witness {
    type Target = dyn ScriptTrait;

    fn deref(&self) -> &Self::Target {
        &*self.0
    }
}

impl DerefMut for Witness {
    fn deref_mut(&mut self) -> &mut Self::Target {
        &mut *self.0
    }
}
