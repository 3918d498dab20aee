//! What is under way in one scene.

use crate::{Cue, Hint, Listener, Passage, Prompt, Rooms, Trigger, Usable, handheld::Holding, moving::Moving};
use magpie_core::{
    Action, Deed, Event, Progress, Tick,
    scripts::{lend_each, nth_script_mut, script},
    tuning::prelude::*,
};

/// How many deeds may wait, so that a designer's loop cannot fill the memory.
const MOST_WAITING: usize = 10_000;

/// What is under way in one scene.
#[derive(Debug, Default, Visit)]
#[visit(optional)]
pub struct Story {
    /// Its ticks, with one left out whenever the scene has lain dormant.
    clock: u32,
    /// Each with the seconds that are left as its delay.
    waiting: Vec<Cue>,
    pub(crate) moving: Vec<Moving>,
    /// The thing that she would use.
    pub chosen: Handle<Node>,
    pub(crate) holding: Option<Holding>,
    /// The nearest hint that is for her, and how far away it is.
    #[visit(skip)]
    pub(crate) hint: Option<(Handle<Node>, f32)>,
    /// For the flight: the craft to board.
    pub boarding: Option<Handle<Node>>,
    #[visit(skip)]
    pub(crate) rooms: Rooms,
    /// For whoever is listening: the line to say, or an empty handle for silence.
    #[visit(skip)]
    pub line: Option<Handle<Node>>,
    /// The nodes whose deed scripts are to run, each with whether that is catching up.
    #[visit(skip)]
    pub(crate) scripts_due: Vec<(Handle<Node>, bool)>,
    /// For the main loop: where she is to be taken before the next tick.
    #[visit(skip)]
    pub passage: Option<Passage>,
}

impl Story {
    /// For a scene that she is coming into. Its listeners wake again on the next tick.
    pub fn wake(&mut self) {
        (self.clock, self.passage) = (self.clock.wrapping_add(1), None);
    }

    pub fn is_at_rest(&self) -> bool {
        self.waiting.is_empty() && self.moving.is_empty()
    }

    /// Whether she has something in her hand, and so neither moves nor looks round.
    pub fn is_holding(&self) -> bool {
        self.holding.is_some_and(|holding| !holding.is_put_down)
    }

    /// The words of the hint that she stands in.
    pub fn hint<'a>(&self, graph: &'a Graph) -> Option<&'a str> {
        Some(&script::<Hint>(graph, self.hint?.0)?.text)
    }

    /// For the thing in front of her.
    pub fn prompt<'a>(&self, graph: &'a Graph, progress: &Progress) -> Option<Prompt<'a>> {
        if self.is_holding() {
            return Some(Prompt::Held);
        }
        Usable::prompt_of(graph.try_get_node(self.chosen).ok()?, progress)
    }

    /// `is_locked` says that a shot keeps her from acting.
    pub(crate) fn step(&mut self, tick: &mut Tick, is_locked: bool) {
        let (controls, dt) = (tick.steering.controls, tick.dt);
        let may_use = !is_locked && self.holding.is_none() && tick.player.craft.is_none();
        let must_stop = is_locked || controls.input.retry || tick.player.is_caught;
        match self.holding.as_mut().and_then(|holding| holding.step(tick.graph, &controls, must_stop, dt)) {
            Some(cues) => self.queue(cues),
            None => self.holding = None,
        }
        self.clock = self.clock.wrapping_add(1);
        tick.camera_orders.held_shots.clear();
        self.waiting.iter_mut().for_each(|cue| cue.delay -= dt);
        let eyes = tick.camera().map(|it| it.report()).filter(|it| it.is_first_person).map(|it| it.view());
        let mut nearest = (f32::MAX, Handle::NONE);
        for &node in tick.index.all_with::<Trigger>() {
            lend_each(tick, node, |trigger: &mut Trigger, tick| self.queue(trigger.step(node, tick)));
        }
        for &node in tick.index.all_with::<Usable>() {
            lend_each(tick, node, |it: &mut Usable, tick| {
                let rank = it.step(node, tick, eyes);
                nearest = rank.filter(|rank| may_use && *rank < nearest.0).map_or(nearest, |rank| (rank, node));
            });
        }
        self.chosen = nearest.1;
        self.offer_chosen(controls.is_pressed(Action::Interact), tick);
        self.perform_due(tick);
        for &node in tick.index.all_with::<Listener>() {
            for index in 0.. {
                let Some(listener) = nth_script_mut::<Listener>(tick.graph, node, index) else { break };
                match listener.step(tick.progress, self.clock) {
                    (cues, true) => self.catch_up(cues, tick),
                    (cues, false) => self.queue(cues),
                }
            }
        }
        self.perform_due(tick);
        self.moving.retain_mut(|moving| moving.step(tick.graph, dt));
    }

    fn offer_chosen(&mut self, is_pressed: bool, tick: &mut Tick) {
        let mut is_used = false;
        lend_each(tick, self.chosen, |it: &mut Usable, tick| {
            if let Some(cues) = it.offer(tick.progress, is_pressed) {
                is_used = true;
                self.queue(cues);
            }
        });
        if is_used {
            tick.events.push(Event::Use(tick.graph[self.chosen].name_owned()));
            self.holding = Holding::pick_up(self.chosen, tick.graph);
        }
    }

    /// Those that code has asked for.
    pub(crate) fn take_deeds(&mut self, tick: &mut Tick) {
        self.waiting.extend(tick.deeds.drain(..).map(|deed| Cue { deed, ..Default::default() }));
    }

    /// Each is done after its delay.
    pub fn queue(&mut self, cues: Vec<Cue>) {
        self.waiting.extend(cues.into_iter().take(MOST_WAITING.saturating_sub(self.waiting.len())));
    }

    fn perform_due(&mut self, tick: &mut Tick) {
        while let Some(index) = self.waiting.iter().position(|cue| cue.delay.is_nan() || cue.delay < tick.dt / 2.0) {
            let cue = self.waiting.remove(index);
            self.perform(cue, tick, false);
        }
    }

    /// Leaves the world as these would, at once and in silence.
    pub(crate) fn catch_up(&mut self, mut cues: Vec<Cue>, tick: &mut Tick) {
        cues.sort_by(|one, other| one.delay.total_cmp(&other.delay));
        cues.into_iter().for_each(|cue| self.perform(cue, tick, true));
    }

    /// Finishes all that is under way, for a player who skips it or leaves.
    pub(crate) fn hurry(&mut self, tick: &mut Tick) {
        self.holding = None;
        self.moving.drain(..).for_each(|moving| moving.finish(tick.graph));
        let mut cues = std::mem::take(&mut self.waiting);
        cues.sort_by(|one, other| one.delay.total_cmp(&other.delay));
        for cue in cues {
            // No saved game would make up for these.
            let is_silent = !matches!(cue.deed, Deed::ChangeLevel { .. } | Deed::ResetWorld | Deed::Run { .. });
            self.perform(cue, tick, is_silent);
        }
    }
}
