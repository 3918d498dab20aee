//! The game's own code.

mod pause;
mod spinner;

use fyrox::plugin::{Plugin, PluginContext, error::GameResult};
use magpie_kit::{Host, Kit, Project, prelude::*};

#[derive(Debug, Default, Reflect, Visit)]
#[reflect(non_cloneable, hide_all)]
#[visit(optional)]
pub struct Game {
    #[visit(skip)]
    host: Host,
    pause: pause::PauseMenu,
}

impl Project for Game {
    const NAME: &str = "My Game";

    fn kit() -> Kit {
        Kit::basic().with(magpie_kit::merge_scenery).with(spinner::register)
    }

    fn with_host(host: Host) -> Self {
        Self { host, ..Default::default() }
    }
}

impl Plugin for Game {
    fn update(&mut self, ctx: &mut PluginContext) -> GameResult {
        self.pause.update(&self.host, ctx);
        Ok(())
    }
}
