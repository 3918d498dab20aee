//! Somebody else's game. Each file adds one thing to the kit, and is meant to be copied.

pub mod aiming;
pub mod bell;
pub mod double_jump;
pub mod follower;
pub mod glide;
pub mod marble;
mod menu;
pub mod overhead;
pub mod ring_step;
pub mod second_player;
pub mod wobble;

use fyrox::{
    core::{reflect::prelude::*, visitor::prelude::*},
    plugin::{Plugin, PluginContext, PluginRegistrationContext, error::GameResult},
};
use magpie_kit::{Host, Kit, Project, herding};

#[derive(Debug, Default, Reflect, Visit)]
#[reflect(non_cloneable, hide_all)]
pub struct Game {
    #[visit(skip)]
    menu: menu::PauseMenu,
}

impl Project for Game {
    const NAME: &str = "Starter";

    fn kit() -> Kit {
        Kit::basic()
            .with(magpie_kit::merge_scenery)
            .with(herding::register)
            .with(aiming::register)
            .with(glide::register)
            .with(double_jump::register)
            .with(wobble::register)
            .with(overhead::register)
            .with(bell::register)
            .with(ring_step::register)
            .with(follower::register)
            .with(second_player::register)
    }

    fn with_host(host: Host) -> Self {
        Self { menu: menu::PauseMenu::new(host) }
    }
}

impl Plugin for Game {
    fn register(&self, ctx: PluginRegistrationContext) -> GameResult {
        ctx.serialization_context.script_constructors.add::<marble::Marble>("Marble");
        Ok(())
    }

    fn update(&mut self, ctx: &mut PluginContext) -> GameResult {
        self.menu.update(ctx);
        Ok(())
    }
}
