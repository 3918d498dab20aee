//! Which scene is open: one that the game asks for, one that she walks into, or the same again after a save.

use super::Sitting;
use crate::{
    levels::{Library, travel},
    plugin::Running,
    remote::{Exchange, Mode, Outing},
    tick::WARM_UP_TICKS,
    tuning::prelude::*,
    workbench::Snapshot,
};
use fyrox::{plugin::PluginContext, scene::Scene};

impl Sitting {
    pub fn change_level(&mut self, exchange: &mut Exchange, ctx: &mut PluginContext) {
        if let Some(outing) = exchange.wanted.take() {
            exchange.failure = self.open(outing, ctx).err();
        } else if self.outing.is_some()
            && ctx.scenes.is_valid_handle(self.scene)
            && let Some(mut scene) = self.workbench.newer_level(&self.atlas.file, ctx)
        {
            let snapshot =
                self.restoring.take().unwrap_or_else(|| Snapshot::take(&ctx.scenes[self.scene].graph, false));
            snapshot.restore(&mut scene.graph, true);
            (self.restoring, self.restoring_ticks) = (Some(snapshot), WARM_UP_TICKS);
            self.atlas.start_over(ctx.scenes);
            let scene = ctx.scenes.add(scene);
            self.replace_scene(scene, ctx);
        }
        if self.outing.is_some() {
            // Behind the title, the level that it shows is wanted afresh too.
            let own_too = exchange.mode == Mode::Backdrop;
            exchange.loading = self.atlas.keep_loading(own_too, &Library::within(ctx), ctx.scenes);
            self.atlas.follow_renames(self.scene, ctx.scenes);
        }
    }

    fn open(&mut self, mut outing: Outing, ctx: &mut PluginContext) -> Result<(), String> {
        let library = Library::within(ctx);
        outing.level = library.first_of(&outing.level)?;
        self.atlas.forget_visits(ctx.scenes);
        let scene = self.atlas.take(&outing.level, &library, ctx.scenes)?;
        let graph = &mut ctx.scenes[scene].graph;
        outing.beginning.narrow_to(graph);
        if let Err(why) = outing.beginning.arrange(graph) {
            ctx.scenes.remove(scene);
            return Err(format!("{}: {why}", outing.level.display()));
        }
        self.workbench.start_over(graph);
        self.cards.put_away();
        self.speech.stop(ctx.scenes);
        self.atlas.move_to(outing.level.clone());
        (*self.outing, self.restoring, *ctx.scenes[scene].enabled) = (Some(outing), None, true);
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
    pub(super) fn travel(&mut self, runs: &mut Vec<Running>, exchange: &mut Exchange, ctx: &mut PluginContext) {
        let watched = runs.iter().find(|running| running.is_watched(ctx.scenes)).map(|running| running.scene);
        if let Some(scene) = watched.filter(|_| self.restoring.is_none()) {
            match travel(scene, runs, &mut self.atlas, ctx) {
                Ok(next) if next == scene => {}
                Ok(next) => {
                    self.scene = next;
                    self.workbench.move_to(&mut ctx.scenes[next].graph);
                }
                Err(why) => self.workbench.complain_once(&why),
            }
        }
        if std::mem::replace(&mut exchange.scene, self.scene) != self.scene || exchange.level.is_empty() {
            exchange.level = self.atlas.name().into_owned();
        }
    }
}
