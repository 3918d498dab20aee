//! Changes to scenes and to code show in the running game, with play going on.

mod compiler;
mod library;
mod notice;
mod scenes;
mod watch;

pub use library::add_plugins;

use compiler::{Compiler, News};
use fyrox::{
    core::{pool::Handle, reflect::prelude::*, visitor::prelude::*},
    engine::Engine,
    plugin::{Plugin, PluginContext, error::GameResult},
    scene::Scene,
};
use notice::Notice;
use scenes::LiveLevel;
use std::path::Path;

/// A plugin of its own, so that it goes on while the game's code is replaced.
#[derive(Reflect, Visit)]
#[reflect(non_cloneable, hide_all)]
pub struct Tuning {
    #[visit(skip)]
    level: LiveLevel,
    #[visit(skip)]
    compiler: Option<Compiler>,
    #[visit(skip)]
    notice: Notice,
}

impl std::fmt::Debug for Tuning {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        out.write_str("Tuning")
    }
}

impl Tuning {
    /// `scene` is the level at `path`. With `compiles`, the source is watched too.
    pub fn new(engine: &Engine, path: &Path, scene: Handle<Scene>, compiles: bool) -> Self {
        Self {
            level: LiveLevel::new(engine, path, scene),
            compiler: compiles.then(Compiler::start),
            notice: Notice::default(),
        }
    }
}

impl Plugin for Tuning {
    fn update(&mut self, ctx: &mut PluginContext) -> GameResult {
        let of_scenes = self.level.update(ctx.scenes, ctx.resource_manager);
        for news in of_scenes.into_iter().chain(self.compiler.iter().flat_map(Compiler::news)) {
            match &news {
                News::Working => {}
                News::Reloaded(what, took) => println!("reloaded {what} in {:.2} s", took.as_secs_f32()),
                News::Failed(why) => eprintln!("{why}"),
            }
            self.notice.show(&news, ctx.user_interfaces);
        }
        self.notice.update(ctx.dt, ctx.user_interfaces);
        Ok(())
    }
}
