//! Somebody else's game. Its plugin knows nothing of the kit.

pub mod marble;

use fyrox::{
    core::{reflect::prelude::*, visitor::prelude::*},
    plugin::{Plugin, PluginContext, PluginRegistrationContext, error::GameResult},
};

#[derive(Debug, Default, Reflect, Visit)]
#[reflect(non_cloneable)]
pub struct Game;

impl Plugin for Game {
    fn register(&self, ctx: PluginRegistrationContext) -> GameResult {
        ctx.serialization_context.script_constructors.add::<marble::Marble>("Marble");
        Ok(())
    }

    fn init(&mut self, scene_path: Option<&str>, mut ctx: PluginContext) -> GameResult {
        ctx.load_scene_or_ui::<Self>(scene_path.unwrap_or("data/scene.rgs"));
        Ok(())
    }
}
