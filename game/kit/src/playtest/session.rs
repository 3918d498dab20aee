//! Plays the files one after another inside the engine's own loop, and reports on each.

use super::{
    Options, Verdict,
    file::Playtest,
    names::Names,
    number::TICKS_A_SECOND,
    output::Output,
    play::Play,
    plot::{self, Series},
    screenshot::{ScreenshotTaker, make_repeatable},
    stage,
};
use crate::{
    Registry,
    console::{complain, say},
    controls::InputFrame,
    files::replace_file,
    levels::{LevelCache, LevelLoader, travel},
    plugin::{ActiveScene, screen_size},
};
use fyrox::{core::pool::Handle, plugin::PluginContext, scene::Scene};
use std::{cell::Cell, rc::Rc};

#[derive(Debug)]
pub struct Session {
    options: Options,
    /// To lay over the plot.
    earlier: Option<Series>,
    loader: LevelLoader,
    registry: Rc<Registry>,
    /// It loads a scene only when she comes to it.
    pub levels: LevelCache,
    current: Option<Current>,
    verdicts: Vec<Verdict>,
    /// Set once every file has been played.
    outcome: Rc<Cell<Option<Verdict>>>,
}

#[derive(Debug)]
struct Current {
    scene: Handle<Scene>,
    play: Play,
    /// Only its screenshot is left.
    is_over: bool,
    screenshots: ScreenshotTaker,
}

/// What the kit is to do in this update.
pub enum Pace {
    Wait,
    Tick { input: InputFrame, scripts: bool },
}

impl Session {
    pub(super) fn new(
        options: Options,
        earlier: Option<Series>,
        loader: LevelLoader,
        registry: Rc<Registry>,
        outcome: Rc<Cell<Option<Verdict>>>,
    ) -> Self {
        Self {
            options,
            earlier,
            loader,
            registry,
            levels: LevelCache::default(),
            current: None,
            verdicts: Vec::new(),
            outcome,
        }
    }

    pub fn scene(&self) -> Option<Handle<Scene>> {
        self.current.as_ref().map(|current| current.scene)
    }

    /// Called for each frame. Returns whether the scene is posing for a screenshot.
    pub fn count_frame(&mut self) -> bool {
        self.current.as_mut().is_some_and(|current| current.screenshots.count_frame())
    }

    pub fn update(&mut self, ctx: &mut PluginContext, runs: &mut Vec<ActiveScene>) -> Pace {
        for (_, scene) in
            ctx.scenes.pair_iter_mut().filter(|(handle, scene)| Some(*handle) != self.scene() && *scene.enabled)
        {
            *scene.enabled = false;
        }
        let progress =
            if self.current.is_some() { self.carry_on(ctx, runs) } else { self.begin_next(ctx).map(|()| Pace::Wait) };
        progress.unwrap_or_else(|why| {
            complain(format_args!("error: {why}"));
            self.conclude(Verdict::Unusable, ctx);
            Pace::Wait
        })
    }

    fn begin_next(&mut self, ctx: &mut PluginContext) -> Result<(), String> {
        let Some(path) = self.options.files.get(self.verdicts.len()) else {
            if self.outcome.replace(self.verdicts.iter().max().copied()).is_none() {
                let held = self.verdicts.iter().filter(|verdict| **verdict == Verdict::Held).count();
                say(format_args!("playtests: {held} passed, {} failed", self.verdicts.len() - held));
            }
            ctx.loop_controller.exit();
            return Ok(());
        };
        let playtest = Playtest::read(path, &self.registry)?;
        let (mut scene, platforms, file) =
            stage::build(&playtest, &self.loader, &self.registry, self.options.needs_window())?;
        self.levels.move_to(file);
        let names = Names::of(&playtest, &scene.graph, |read| {
            let world = self.levels.world(&self.loader).iter().filter_map(|file| self.loader.read_scene(file).ok());
            world.for_each(|(other, _)| read(&other.graph));
        })?;
        let play = Play::new(playtest, platforms, names, &self.options, &scene.graph)?;
        *scene.enabled = false;
        self.current = Some(Current {
            scene: ctx.scenes.add(scene),
            play,
            is_over: false,
            screenshots: ScreenshotTaker::default(),
        });
        Ok(())
    }

    fn carry_on(&mut self, ctx: &mut PluginContext, runs: &mut Vec<ActiveScene>) -> Result<Pace, String> {
        let Some(current) = &mut self.current else { return Ok(Pace::Wait) };
        if self.options.screenshot.is_some() {
            make_repeatable(ctx.graphics_context)?;
        }
        let scene = &mut ctx.scenes[current.scene];
        let is_known = ctx.script_processor.scripted_scenes.iter().any(|scripted| scripted.handle == current.scene);
        let Some(ActiveScene { run, .. }) = runs.iter_mut().find(|running| running.scene == current.scene) else {
            // The engine starts a scene's scripts only between frames, and once nothing is loading.
            // Until then physics is held too, or no two runs would be alike.
            let is_ready = is_known && ctx.resource_manager.state().count_pending_resources() == 0;
            if is_ready {
                *scene.enabled = true;
                *scene.graph.physics.enabled = false;
            }
            return Ok(Pace::Wait);
        };
        if !current.is_over {
            let seconds = current.play.samples().len() as u32 / TICKS_A_SECOND;
            let series = self.options.screenshot.as_ref().zip(self.options.every);
            if let Some((path, second)) = series.and_then(|(path, every)| current.screenshots.due(path, every, seconds))
            {
                *scene.graph.physics.enabled = false;
                if !current.screenshots.sit((&path, second), current.scene, ctx.graphics_context)? {
                    return Ok(Pace::Wait);
                }
            }
            current.play.check_saves(&scene.graph, run, &self.levels.file, &self.loader)?;
            if let Some(input) = current.play.advance(&mut scene.graph, run, screen_size(ctx.graphics_context))? {
                if !*scene.graph.physics.enabled {
                    *scene.graph.physics.enabled = true;
                }
                if !self.options.watch {
                    // The engine keeps ticking for as long as it is behind, and meanwhile starts no new scene's scripts.
                    *ctx.lag = if is_known { 2.5 * ctx.dt } else { ctx.dt };
                }
                let next = travel(current.scene, runs, &mut self.levels, ctx);
                let next = next.map_err(|why| format!("{}: {why}", current.play.playtest.source.path.display()))?;
                if std::mem::replace(&mut current.scene, next) != next {
                    current.play.enter(&mut ctx.scenes[next].graph);
                    runs.iter_mut().for_each(|running| running.run.seed = current.play.seed());
                }
                return Ok(Pace::Tick { input, scripts: current.play.are_scripts_awake() });
            }
            *scene.graph.physics.enabled = false;
            current.is_over = true;
        }
        if let Some(path) = &self.options.screenshot
            && !current.screenshots.sit((path, 0), current.scene, ctx.graphics_context)?
        {
            return Ok(Pace::Wait);
        }
        if let Some(path) = &self.options.plot {
            let own = Series::of(&current.play.playtest.source.path, current.play.samples());
            Output::Plot.check(path)?;
            replace_file(path, plot::draw(&own, self.earlier.as_ref()).as_bytes())?;
        }
        let (summary, failures) = current.play.judge()?;
        say(format_args!("{} {summary}", if failures.is_empty() { "ok    " } else { "FAILED" }));
        failures.iter().for_each(complain);
        self.conclude(if failures.is_empty() { Verdict::Held } else { Verdict::Failed }, ctx);
        Ok(Pace::Wait)
    }

    fn conclude(&mut self, verdict: Verdict, ctx: &mut PluginContext) {
        self.verdicts.push(verdict);
        self.levels.start_over(ctx.scenes);
        if let Some(current) = self.current.take() {
            ctx.scenes.remove(current.scene);
        }
    }
}
