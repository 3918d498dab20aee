//! Which scene is open: one that the game asks for, one that she walks into, or the same again after a save.

use crate::{
    LiveDriver, Mode,
    host::HostState,
    workbench::{Saved, Snapshot},
};
use fyrox::{plugin::PluginContext, scene::Scene};
use magpie_core::{WARM_UP_TICKS, platform::IS_A_BROWSER, tuning::prelude::*};
use magpie_runtime::{ActiveScene, LevelLoader, LevelStart, MainLoop, travel};

impl LiveDriver {
    pub(crate) fn change_level(&mut self, host: &mut HostState, main: &mut MainLoop, ctx: &mut PluginContext) {
        if host.wanted.is_none() && self.level_start.is_none() {
            return;
        }
        if *main.character != host.character {
            (*main.character).clone_from(&host.character);
            self.levels.start_over(ctx.scenes);
        }
        let loader = main.loader(ctx);
        if let Some(level_start) = host.wanted.take_if(|it| loader.is_at_hand(&it.level)) {
            // The game's own plugin may have loaded the scene that the player is in.
            if !ctx.scenes.is_valid_handle(self.scene) {
                self.scene = main.scene;
            }
            host.failure = self.open(level_start, &loader, main, ctx).err();
        } else if let Some(old) = main.get(self.scene).filter(|_| !host.hides_workbench && !IS_A_BROWSER)
            && let Some(saved) = self.workbench.follow_saves(&self.levels.file, old, &loader, ctx)
        {
            self.levels.start_over(ctx.scenes);
            if let Saved::Level(scene) = saved {
                let snapshot = self.restoring.take();
                let snapshot =
                    snapshot.unwrap_or_else(|| Snapshot::take(&ctx.scenes[self.scene].graph, &old.run, false));
                let scene = ctx.scenes.add(*scene);
                let run = &mut self.replace_scene(scene, main, ctx).run;
                snapshot.restore(&mut ctx.scenes[scene].graph, run, true);
                (self.restoring, self.restoring_ticks) = (Some(snapshot), WARM_UP_TICKS);
            }
        }
        if let Some(active) = main.get_mut(self.scene).filter(|_| self.level_start.is_some()) {
            host.status.loading = match IS_A_BROWSER {
                true => self.levels.load_nearby(host.keeps_a_spare, (self.scene, &active.run), &loader, ctx.scenes),
                // Behind the title, the level that it shows is wanted afresh too.
                false => {
                    self.levels.keep_loading(host.mode == Mode::Backdrop || host.keeps_a_spare, &loader, ctx.scenes)
                }
            };
            self.levels.follow_renames(&mut active.run.progress, ctx.scenes);
        }
    }

    fn open(
        &mut self,
        mut level_start: LevelStart,
        loader: &LevelLoader,
        main: &mut MainLoop,
        ctx: &mut PluginContext,
    ) -> Result<(), String> {
        level_start.level = loader.first_of(&level_start.level)?;
        self.levels.forget_visits(ctx.scenes);
        let scene = self.levels.take(&level_start.level, loader, ctx.scenes)?;
        let graph = &mut ctx.scenes[scene].graph;
        level_start.start_state.narrow_to(graph);
        if let Err(why) = level_start.start_state.arrange(graph, &main.registry) {
            ctx.scenes.remove(scene);
            return Err(format!("{}: {why}", level_start.level.display()));
        }
        self.workbench.start_over(graph);
        self.cards.put_away();
        self.speech.stop(ctx.scenes);
        self.levels.move_to(level_start.level.clone());
        *self.replace_scene(scene, main, ctx).run.progress = level_start.start_state.progress.clone();
        (*self.level_start, self.restoring, *ctx.scenes[scene].enabled) = (Some(level_start), None, true);
        Ok(())
    }

    fn replace_scene<'a>(
        &mut self,
        scene: Handle<Scene>,
        main: &'a mut MainLoop,
        ctx: &mut PluginContext,
    ) -> &'a mut ActiveScene {
        if ctx.scenes.is_valid_handle(self.scene) {
            ctx.scenes.remove(self.scene);
        }
        self.scene = scene;
        main.enter(scene)
    }

    /// Takes her through a doorway, or to where a deed has sent her. Returns whether she has to wait for that level.
    pub(crate) fn travel(&mut self, main: &mut MainLoop, ctx: &mut PluginContext) -> bool {
        let Some(scene) = main.watched(ctx.scenes).map(|active| active.scene).filter(|_| self.restoring.is_none())
        else {
            return false;
        };
        match travel(scene, main, &mut self.levels, ctx) {
            Ok(None) => return true,
            Ok(Some(next)) if next == scene => {}
            Ok(Some(next)) => {
                self.scene = next;
                self.workbench.move_to(&mut ctx.scenes[next].graph);
            }
            Err(why) => self.workbench.complain_once(&why),
        }
        false
    }
}
