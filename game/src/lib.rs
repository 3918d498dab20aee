//! Magpie: what belongs to this game and not to the kit.

mod figure;
mod help;
mod launch;
mod levels;

pub use launch::{Launch, Start};
pub use levels::find_level;

use fyrox::{
    core::{reflect::prelude::*, visitor::prelude::*},
    engine::GraphicsContext,
    event::Event,
    plugin::{Plugin, PluginContext, PluginRegistrationContext, error::GameResult},
};

/// The game's plugin. It needs [`magpie_kit::Kit`] beside it.
#[derive(Debug, Default, Reflect, Visit)]
#[reflect(non_cloneable, hide_all)]
#[visit(optional)]
pub struct Game {
    help: help::Help,
}

pub fn plugins(launch: Option<Launch>) -> (magpie_kit::Kit, Game) {
    let kit = magpie_kit::Kit::default();
    kit.remote().get().wanted = launch.and_then(|launch| launch.outing());
    (kit, Game::default())
}

impl Plugin for Game {
    fn register(&self, ctx: PluginRegistrationContext) -> GameResult {
        ctx.serialization_context.script_constructors.add::<figure::Figure>("Figure");
        Ok(())
    }

    fn on_os_event(&mut self, event: &Event<()>, _: PluginContext) -> GameResult {
        self.help.handle(event);
        Ok(())
    }

    fn update(&mut self, ctx: &mut PluginContext) -> GameResult {
        if let GraphicsContext::Initialized(_) = ctx.graphics_context {
            self.help.update(ctx.user_interfaces, ctx.dt);
        }
        Ok(())
    }
}
