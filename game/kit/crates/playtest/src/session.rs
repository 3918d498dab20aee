//! Plays the files one after another inside the engine's own loop, and reports on each.

use super::{
    Options, Verdict, building,
    engine_errors::{EngineError, EngineErrors},
    file::Playtest,
    names::Names,
    output::Output,
    play::Play,
    plot::{self, Series},
    screenshot::{ScreenshotTaker, make_repeatable},
    timing::TickTimes,
};
use fyrox::{core::pool::Handle, plugin::PluginContext, scene::Scene};
use magpie_core::{
    Registry,
    console::{complain, say},
    files::replace_file,
    playtest::number::TICKS_A_SECOND,
};
use magpie_runtime::{Driver, FramePlan, LevelCache, LevelLoader, MainLoop, Plan, Turn, screen_size, travel};
use std::{cell::Cell, rc::Rc, sync::Arc};

/// The driver of playtests.
#[derive(Debug)]
pub struct Session {
    options: Options,
    /// To lay over the plot.
    earlier: Option<Series>,
    loader: LevelLoader,
    registry: Arc<Registry>,
    /// It loads a scene only when she comes to it.
    levels: LevelCache,
    current: Option<Current>,
    errors: EngineErrors,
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
    times: TickTimes,
}

impl Driver for Session {
    fn levels(&self) -> &LevelCache {
        &self.levels
    }

    fn plan(&mut self, main: &mut MainLoop, ctx: &mut PluginContext) -> Plan {
        for (_, scene) in ctx.scenes.pair_iter_mut().filter(|(handle, scene)| *handle != self.scene() && *scene.enabled)
        {
            *scene.enabled = false;
        }
        let turn =
            if self.current.is_some() { self.carry_on(main, ctx) } else { self.begin_next(ctx).map(|()| Turn::Wait) };
        let turn = turn.unwrap_or_else(|why| {
            complain(format_args!("error: {why}"));
            self.conclude(Verdict::Unusable, ctx);
            Turn::Wait
        });
        Plan { scene: self.scene(), turn, others_tick: false, pace: f32::from(turn != Turn::Wait) }
    }

    fn plan_frame(&mut self, share: f32) -> FramePlan {
        let is_posing = self.current.as_mut().is_some_and(|current| current.screenshots.count_frame());
        FramePlan { share: if is_posing { 1.0 } else { share }, mouse: Default::default() }
    }
}

impl Session {
    pub(super) fn new(
        options: Options,
        earlier: Option<Series>,
        loader: LevelLoader,
        registry: Arc<Registry>,
        outcome: Rc<Cell<Option<Verdict>>>,
    ) -> Self {
        Self {
            options,
            earlier,
            loader,
            registry,
            levels: LevelCache::default(),
            current: None,
            errors: EngineErrors::listen(),
            verdicts: Vec::new(),
            outcome,
        }
    }

    fn scene(&self) -> Handle<Scene> {
        self.current.as_ref().map(|current| current.scene).unwrap_or_default()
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
        // What is left is of the last playtest.
        self.verdicts.last().and_then(|_| self.errors.take());
        let mut playtest = Playtest::read(path, &self.registry)?;
        self.loader.spared = Arc::new(std::mem::take(&mut playtest.words));
        self.loader.character = playtest.character.as_ref().map(|file| path.with_file_name("").join(file));
        let (mut scene, platforms, file) =
            building::build(&playtest, &self.loader, &self.registry, self.options.needs_window())?;
        crate::witness::watch_scripts(&mut scene.graph);
        self.levels.move_to(file);
        let names = Names::of(&playtest, &scene.graph, &self.registry, |read| {
            let world = self.levels.world(&self.loader).iter().filter_map(|file| self.loader.read_scene(file).ok());
            world.for_each(|other| read(&other.scene.graph));
        })?;
        let play = Play::new(playtest, platforms, names, &self.options, &scene.graph, &self.registry)?;
        *scene.enabled = false;
        self.current = Some(Current {
            scene: ctx.scenes.add(scene),
            play,
            is_over: false,
            screenshots: ScreenshotTaker::default(),
            times: TickTimes::default(),
        });
        Ok(())
    }

    fn carry_on(&mut self, main: &mut MainLoop, ctx: &mut PluginContext) -> Result<Turn, String> {
        let Some(current) = &mut self.current else { return Ok(Turn::Wait) };
        current.times.stop();
        if self.options.screenshot.is_some() {
            make_repeatable(ctx.graphics_context)?;
        }
        let scene = &mut ctx.scenes[current.scene];
        let file = current.play.playtest.source.path.display();
        match self.errors.take() {
            Some(EngineError::LostScript(why)) => return Err(format!("{file}: {why}")),
            Some(EngineError::Returned(why)) => {
                say(format_args!("FAILED {file}"));
                complain(format_args!("{file}: {why}"));
                self.conclude(Verdict::Failed, ctx);
                return Ok(Turn::Wait);
            }
            None => {}
        }
        let is_known = ctx.script_processor.scripted_scenes.iter().any(|scripted| scripted.handle == current.scene);
        let Some(run) = main.get_mut(current.scene).map(|active| &mut active.run) else {
            // The engine starts a scene's scripts only between frames, and once nothing is loading.
            // Until then physics is held too, or no two runs would be alike.
            let is_ready = is_known && ctx.resource_manager.state().count_pending_resources() == 0;
            if is_ready {
                *scene.enabled = true;
                main.enter(current.scene);
                (*main.character).clone_from(&self.loader.character);
                main.spared.clone_from(&self.loader.spared);
            }
            return Ok(Turn::Wait);
        };
        if !current.is_over {
            let seconds = current.play.samples().len() as u32 / TICKS_A_SECOND;
            let series = self.options.screenshot.as_ref().zip(self.options.every);
            if let Some((path, second)) = series.and_then(|(path, every)| current.screenshots.due(path, every, seconds))
                && !current.screenshots.take(&path, second, current.scene, ctx.graphics_context)?
            {
                return Ok(Turn::Wait);
            }
            current.play.check_saves(&scene.graph, run, &self.levels.file, &self.loader)?;
            if let Some(input) = current.play.advance(&mut scene.graph, run, screen_size(ctx.graphics_context))? {
                if !self.options.watch {
                    // The engine keeps ticking for as long as it is behind, and meanwhile starts no new scene's scripts.
                    *ctx.lag = if is_known { 2.5 * ctx.dt } else { ctx.dt };
                }
                let next = travel(current.scene, main, &mut self.levels, ctx);
                let next = next.map_err(|why| format!("{}: {why}", current.play.playtest.source.path.display()))?;
                if let Some(next) = next.filter(|next| *next != current.scene) {
                    current.scene = next;
                    current.play.enter(&mut ctx.scenes[next].graph, &self.registry);
                    main.enter(next).run.seed = current.play.seed();
                }
                if self.options.time_ticks && !current.play.samples().is_empty() {
                    current.times.start();
                }
                return Ok(Turn::Play { input, is_awake: current.play.are_scripts_awake() });
            }
            current.is_over = true;
        }
        if let Some(path) = &self.options.screenshot
            && !current.screenshots.take(path, 0, current.scene, ctx.graphics_context)?
        {
            return Ok(Turn::Wait);
        }
        if let Some(path) = &self.options.plot {
            let own = Series::of(&current.play.playtest.source.path, current.play.samples());
            Output::Plot.check(path)?;
            replace_file(path, plot::draw(&own, self.earlier.as_ref()).as_bytes())?;
        }
        let (summary, failures) = current.play.judge()?;
        say(format_args!("{} {summary}", if failures.is_empty() { "ok    " } else { "FAILED" }));
        failures.iter().for_each(complain);
        if self.options.time_ticks {
            say(current.times.summary());
        }
        self.conclude(if failures.is_empty() { Verdict::Held } else { Verdict::Failed }, ctx);
        Ok(Turn::Wait)
    }

    fn conclude(&mut self, verdict: Verdict, ctx: &mut PluginContext) {
        self.verdicts.push(verdict);
        self.levels.start_over(ctx.scenes);
        if let Some(current) = self.current.take() {
            ctx.scenes.remove(current.scene);
        }
    }
}
