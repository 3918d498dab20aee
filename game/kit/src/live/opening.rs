//! Which scene is open: one that the game asks for, one that she walks into, or the same again after a save.

use super::LiveDriver;
use crate::{
    exchange::{Exchange, LevelStart, Mode},
    levels::{LevelLoader, travel},
    plugin::ActiveScene,
    tick::WARM_UP_TICKS,
    tuning::prelude::*,
    workbench::Snapshot,
};
use fyrox::{plugin::PluginContext, scene::Scene};

impl LiveDriver {
    /// `played` is the scene that the player is in, which the game's own plugin may have loaded.
    pub fn change_level(&mut self, exchange: &mut Exchange, played: Handle<Scene>, ctx: &mut PluginContext) {
        if let Some(level_start) = exchange.wanted.take() {
            if !ctx.scenes.is_valid_handle(self.scene) {
                self.scene = played;
            }
            exchange.failure = self.open(level_start, ctx).err();
        } else if self.level_start.is_some()
            && ctx.scenes.is_valid_handle(self.scene)
            && let Some(mut scene) = self.workbench.newer_level(&self.levels.file, ctx)
        {
            let snapshot = self
                .restoring
                .take()
                .unwrap_or_else(|| Snapshot::take(&ctx.scenes[self.scene].graph, &self.registry, false));
            snapshot.restore(&mut scene.graph, true);
            (self.restoring, self.restoring_ticks) = (Some(snapshot), WARM_UP_TICKS);
            self.levels.start_over(ctx.scenes);
            let scene = ctx.scenes.add(scene);
            self.replace_scene(scene, ctx);
        }
        if self.level_start.is_some() {
            // Behind the title, the level that it shows is wanted afresh too.
            let own_too = exchange.mode == Mode::Backdrop;
            exchange.loading = self.levels.keep_loading(own_too, &LevelLoader::within(ctx), ctx.scenes);
            self.levels.follow_renames(self.scene, ctx.scenes);
        }
    }

    fn open(&mut self, mut level_start: LevelStart, ctx: &mut PluginContext) -> Result<(), String> {
        let loader = LevelLoader::within(ctx);
        level_start.level = loader.first_of(&level_start.level)?;
        self.levels.forget_visits(ctx.scenes);
        let scene = self.levels.take(&level_start.level, &loader, ctx.scenes)?;
        let graph = &mut ctx.scenes[scene].graph;
        level_start.start_state.narrow_to(graph);
        if let Err(why) = level_start.start_state.arrange(graph, &self.registry) {
            ctx.scenes.remove(scene);
            return Err(format!("{}: {why}", level_start.level.display()));
        }
        self.workbench.start_over(graph);
        self.cards.put_away();
        self.speech.stop(ctx.scenes);
        self.levels.move_to(level_start.level.clone());
        (*self.level_start, self.restoring, *ctx.scenes[scene].enabled) = (Some(level_start), None, true);
        self.replace_scene(scene, ctx);
        Ok(())
    }

    fn replace_scene(&mut self, scene: Handle<Scene>, ctx: &mut PluginContext) {
        if ctx.scenes.is_valid_handle(self.scene) {
            ctx.scenes.remove(self.scene);
        }
        self.scene = scene;
    }

    /// Takes her through a doorway, or to where a deed has sent her.
    pub(super) fn travel(&mut self, runs: &mut Vec<ActiveScene>, exchange: &mut Exchange, ctx: &mut PluginContext) {
        let watched = runs.iter().find(|running| running.is_watched(ctx.scenes)).map(|running| running.scene);
        if let Some(scene) = watched.filter(|_| self.restoring.is_none()) {
            match travel(scene, runs, &mut self.levels, ctx) {
                Ok(next) if next == scene => {}
                Ok(next) => {
                    self.scene = next;
                    self.workbench.move_to(&mut ctx.scenes[next].graph);
                }
                Err(why) => self.workbench.complain_once(&why),
            }
        }
        if std::mem::replace(&mut exchange.scene, self.scene) != self.scene || exchange.level.is_empty() {
            exchange.level = self.levels.name().into_owned();
            exchange.level_file.clone_from(&self.levels.file);
        }
    }
}
