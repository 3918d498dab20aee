//! Magpie: what belongs to this game and not to the kit.

mod display;
#[cfg(test)]
mod fixtures;
mod glide;
mod goal;
mod hud;
mod lettering;
mod menus;
mod saves;
mod scores;
mod settings;
mod shell;
mod sounds;
mod store;
mod stride;
mod trials;
mod trinkets;

use fyrox::{
    core::{reflect::prelude::*, visitor::prelude::*},
    event::Event,
    plugin::{Plugin, PluginContext, PluginRegistrationContext, error::GameResult},
};
use magpie_kit::{Host, Kit, Launch, Project, racing, tooling::find_level};
use shell::Shell;

/// The game's plugin. By itself it only brings the game's scripts, as playtests and the editor need.
#[derive(Debug, Default, Reflect, Visit)]
#[reflect(non_cloneable, hide_all)]
#[visit(optional)]
pub struct Game {
    shell: Shell,
    #[visit(skip)]
    host: Option<Host>,
}

impl Project for Game {
    const NAME: &str = "Magpie";
    const FIRST_SCENE: &str = "data/levels/gym.rgs";
    const WORKBENCH_IN_PACKAGE: bool = true;

    fn kit() -> Kit {
        Kit::default().with(magpie_kit::merge_scenery).with(racing::register).with(glide::register)
    }

    fn with_host(host: Host) -> Self {
        Self { shell: Shell::default(), host: Some(host) }
    }

    fn begin(&mut self, _: &Host, launch: Launch) {
        self.shell = Shell::new(launch);
    }
}

impl Plugin for Game {
    fn register(&self, ctx: PluginRegistrationContext) -> GameResult {
        ctx.serialization_context.script_constructors.add::<stride::Stride>("Stride");
        Ok(())
    }

    fn init(&mut self, _: Option<&str>, _: PluginContext) -> GameResult {
        if let Some(host) = &self.host {
            self.shell.start(host);
        }
        Ok(())
    }

    fn on_loaded(&mut self, _: PluginContext) -> GameResult {
        if let Some(host) = &self.host {
            self.shell.resume(host);
        }
        Ok(())
    }

    fn on_os_event(&mut self, event: &Event<()>, ctx: PluginContext) -> GameResult {
        match event {
            _ if self.host.is_none() => {}
            Event::WindowEvent { event, .. } => self.shell.handle(event, &ctx),
            // The first comes however the game is quit, and by the system's own command nothing else does. The second
            // comes in its place when a browser keeps the page for its Back button.
            Event::LoopExiting | Event::Suspended => self.shell.save_at_the_end(),
            _ => {}
        }
        Ok(())
    }

    fn before_rendering(&mut self, mut ctx: PluginContext) -> GameResult {
        self.shell.before_frame(&mut ctx);
        Ok(())
    }

    fn update(&mut self, ctx: &mut PluginContext) -> GameResult {
        if let Some(host) = &self.host {
            self.shell.update(host, ctx);
        }
        Ok(())
    }
}
