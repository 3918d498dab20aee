//! One playtest, from its first tick to its verdict.

use super::{
    Options,
    bot::{Bot, Decision},
    building::Platform,
    file::Playtest,
    names::Names,
    saves::SaveCheck,
    sightings::Sightings,
    trace::Trace,
};
use crate::sampling;
use fyrox::core::algebra::Vector2;
use magpie_core::{
    Event, FrameRequest, Gamepads, InputFrame, Registry, Sample, SceneRun, WARM_UP_TICKS,
    playtest::number::TICKS_A_SECOND, tuning::prelude::*,
};
use magpie_runtime::LevelLoader;
use std::{path::Path, time::Instant};
use toml::Spanned;

#[derive(Debug)]
pub struct Play {
    pub playtest: Playtest,
    platforms: Vec<Platform>,
    trace: Option<Trace>,
    frames: Option<Frames>,
    bot: Bot,
    names: Names,
    saves: Option<SaveCheck>,
    sightings: Option<Sightings>,
    warm_up_left: u32,
    ticks: Vec<Sample>,
    /// Indices of the inputs that are held, and of the next to begin.
    held_inputs: Vec<usize>,
    next_input: usize,
    /// Those of the warm-up, such as a crystal touched at the start. They go on the first tick.
    early_events: Vec<Event>,
    failures: Vec<String>,
    began: Option<Instant>,
}

/// The frames of an imagined display.
#[derive(Debug)]
struct Frames {
    rate: u32,
    drawn: u32,
    /// Those since the last frame.
    events: Vec<Event>,
}

impl Play {
    pub fn new(
        playtest: Playtest,
        platforms: Vec<Platform>,
        names: Names,
        options: &Options,
        graph: &Graph,
        registry: &Registry,
    ) -> Result<Self, String> {
        for goal in playtest.step.iter().map(Spanned::get_ref) {
            goal.aims(graph, None, 0.0).map_err(|why| format!("{}: {why}", goal.place))?;
            if goal.until().starts_with("level:") {
                break;
            }
        }
        Ok(Self {
            names,
            saves: playtest.check_saves.then(SaveCheck::default),
            sightings: playtest.check_unseen.then(Sightings::default),
            bot: Bot::new(playtest.gaze),
            playtest,
            platforms,
            trace: options.trace.as_deref().map(|path| Trace::create(path, registry)).transpose()?,
            frames: options.frame_rate.map(|rate| Frames { rate, drawn: 0, events: Vec::new() }),
            warm_up_left: WARM_UP_TICKS,
            ticks: Vec::new(),
            held_inputs: Vec::new(),
            next_input: 0,
            early_events: Vec::new(),
            failures: Vec::new(),
            began: None,
        })
    }

    pub fn seed(&self) -> u64 {
        self.playtest.seed.map_or(0, |seed| (seed.0 as i64).cast_unsigned())
    }

    pub fn are_scripts_awake(&self) -> bool {
        self.began.is_none() || self.playtest.scripts != Some(false)
    }

    /// Records the tick that has just ended, and gives the input for the next, or `None` at the end.
    pub fn advance(
        &mut self,
        graph: &mut Graph,
        run: &mut SceneRun,
        screen: Vector2<f32>,
    ) -> Result<Option<InputFrame>, String> {
        run.seed = self.seed();
        if self.began.is_none() {
            self.early_events.extend_from_slice(&run.events);
        }
        if self.warm_up_left == WARM_UP_TICKS {
            *run.progress = self.playtest.start_state(graph, &run.registry).progress;
        }
        if self.warm_up_left > 0 {
            self.warm_up_left -= 1;
            return Ok(Some(InputFrame::default()));
        }
        let done = self.ticks.len() as u32 + u32::from(self.began.is_some());
        let no_camera =
            || format!("{}: the player camera must be on an enabled camera node", self.playtest.source.path.display());
        let seconds = f64::from(done) / f64::from(TICKS_A_SECOND);
        let mut now = sampling::take(graph, run, seconds, screen.x / screen.y).ok_or_else(no_camera)?;
        let target = run.camera(graph).map(|camera| camera.target()).unwrap_or_default();
        if self.began.is_none() {
            self.platforms.iter().for_each(|platform| platform.start(graph));
            if let Some(trace) = &mut self.trace {
                trace.write_header(&now, run.registry.role(graph, target))?;
            }
            self.began = Some(Instant::now());
        } else {
            now.events = std::mem::take(&mut self.early_events).into_iter().chain(run.events.iter().cloned()).collect();
            if self.trace.is_some() || !self.playtest.expect.is_empty() {
                sampling::test_lens(&mut now, graph, run);
                sampling::test_sight(&mut now, graph, run);
            }
            let is_named = |measure: &str| self.playtest.expect.iter().any(|it| it.get_ref().names(measure));
            sampling::ask_features(&mut now, graph, run, is_named, self.trace.is_some());
            let seen = self.sightings.as_mut().and_then(|sightings| sightings.watch(graph, &now, target));
            self.failures.extend(seen.map(|what| format!("{}: {what}", self.playtest.source.path.display())));
            self.write_trace(&now, done, graph, run, screen)?;
            now.trace_fields = Vec::new();
            self.ticks.push(now.clone());
        }

        self.platforms.iter().for_each(|platform| platform.keep_time(seconds, graph));
        let is_time_up = done >= self.playtest.ticks();
        let mut input = InputFrame::default();
        if !self.playtest.step.is_empty() {
            let (step, why) = match self.bot.decide(&self.playtest.step, &now, graph, run) {
                Decision::Act(steering) if !is_time_up => {
                    input = steering;
                    self.add_inputs(done, &mut input, &mut run.gamepads);
                    return Ok(Some(input));
                }
                Decision::Act(_) => self.bot.unfinished(&now),
                Decision::Stuck(step, why) => (step, why),
                Decision::Finished => return Ok(self.ticks.is_empty().then_some(input)),
            };
            self.failures.push(format!("{}: {why}", self.playtest.step[step].get_ref().place));
            return Ok(None);
        }
        self.add_inputs(done, &mut input, &mut run.gamepads);
        Ok((!is_time_up).then_some(input))
    }

    /// For a scene that she has just come into.
    pub fn enter(&mut self, graph: &mut Graph, registry: &Registry) {
        self.names.enter(graph, registry);
        self.platforms.clear();
        self.sightings.iter_mut().for_each(|sightings| *sightings = Sightings::default());
        // It need not have every kind of script that the first one had.
        self.playtest.set.iter().for_each(|(key, value)| _ = super::set::apply(graph, key.get_ref(), value));
    }

    pub fn check_saves(
        &mut self,
        graph: &Graph,
        run: &SceneRun,
        file: &Path,
        loader: &LevelLoader,
    ) -> Result<(), String> {
        let differences = self.saves.as_mut().map(|saves| saves.watch(graph, run, file, loader)).transpose()?;
        let named = |what| format!("{}: {what}", self.playtest.source.path.display());
        self.failures.extend(differences.into_iter().flatten().map(named));
        Ok(())
    }

    fn add_inputs(&mut self, tick: u32, player: &mut InputFrame, gamepads: &mut Gamepads) {
        let inputs = &self.playtest.input;
        while inputs.get(self.next_input).is_some_and(|input| input.ticks().start <= tick) {
            self.held_inputs.push(self.next_input);
            self.next_input += 1;
        }
        self.held_inputs.retain(|index| inputs[*index].ticks().contains(&tick));
        gamepads.frames = Default::default();
        for input in self.held_inputs.iter().map(|index| &inputs[*index]) {
            let claimed = input.gamepad.as_ref().map(|it| *it.get_ref()).filter(|index| gamepads.claimed[*index].get());
            input.add_to(claimed.map_or(&mut *player, |index| &mut gamepads.frames[index]));
        }
    }

    fn write_trace(
        &mut self,
        now: &Sample,
        done: u32,
        graph: &mut Graph,
        run: &mut SceneRun,
        screen: Vector2<f32>,
    ) -> Result<(), String> {
        let Some(trace) = &mut self.trace else { return Ok(()) };
        let Some(frames) = &mut self.frames else { return trace.write_line(now) };
        frames.events.extend_from_slice(&now.events);
        // A frame shows the last tick that was due before it, as far through as the time left over.
        loop {
            let in_ticks = f64::from(frames.drawn + 1) * f64::from(TICKS_A_SECOND) / f64::from(frames.rate);
            if in_ticks >= f64::from(done + 1) || in_ticks > f64::from(self.playtest.ticks()) {
                break;
            }
            frames.drawn += 1;
            let share = (in_ticks - f64::from(done)).max(0.0) as f32;
            let frame = run.draw(graph, FrameRequest { share, screen, ..Default::default() });
            if frame.is_followed {
                let (seconds, events) =
                    (f64::from(frames.drawn) / f64::from(frames.rate), std::mem::take(&mut frames.events));
                let mut drawn = Sample { seconds, feet: frame.feet, pose: frame.pose, events, ..now.clone() };
                sampling::test_lens(&mut drawn, graph, run);
                trace.write_line(&drawn)?;
            }
        }
        run.finish(graph, screen.x / screen.y);
        Ok(())
    }

    pub fn samples(&self) -> &[Sample] {
        &self.ticks
    }

    /// A line that sums it up, and what did not hold.
    pub fn judge(&mut self) -> Result<(String, Vec<String>), String> {
        let took = self.began.map(|began| began.elapsed().as_secs_f64()).unwrap_or_default();
        if let Some(trace) = &mut self.trace {
            trace.flush()?;
        }
        let (source, mut failures) = (&self.playtest.source, std::mem::take(&mut self.failures));
        // A run that got stuck may never have come to the level that has them.
        if failures.is_empty() {
            self.names.check()?;
        }
        failures.extend(
            self.saves.iter().flat_map(SaveCheck::unchecked).map(|it| format!("{}: {it}", source.path.display())),
        );
        for expectation in &self.playtest.expect {
            failures
                .extend(expectation.get_ref().judge(&self.ticks).err().map(|why| source.at(expectation.span(), why)));
        }
        let saves = self.saves.as_ref().map(|saves| format!(", {} saves continued", saves.checked)).unwrap_or_default();
        Ok((format!("{} ({} ticks in {:.1} ms){saves}", source.path.display(), self.ticks.len(), took * 1e3), failures))
    }
}
