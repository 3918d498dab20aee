//! What a designer wires up with no code: quests, things to use, lines of dialogue, and the deeds that they set off.

mod deed;
mod faults;
mod handheld;
mod line;
mod listener;
mod moving;
mod performing;
#[cfg(test)]
mod several_on_a_node;
mod sight;
mod speech;
mod trigger;
mod unindented;
mod unseen;
mod usable;

pub use deed::{Change, Deed};
pub(crate) use deed::{Cue, When};
pub(crate) use faults::happenings;
pub use faults::wiring_faults;
pub use handheld::Handheld;
pub use line::Line;
pub use listener::Listener;
pub(crate) use performing::complete;
pub(crate) use speech::Speech;
pub use trigger::Trigger;
pub use unseen::Unseen;
pub(crate) use usable::Prompt;
pub use usable::Usable;

use crate::{
    Action, Controls, Event, Rig,
    camera::View,
    heist::Her,
    levels::{Passage, Rooms},
    tick::{nth_script_mut, with_each_script},
    tuning::prelude::*,
};
use fyrox::gui::inspector::editors::PropertyEditorDefinitionContainer;
use handheld::Holding;
use moving::Moving;
use unindented::Unindented;

/// What is under way in one scene.
#[derive(Debug, Default, Visit)]
#[visit(optional)]
pub(crate) struct Story {
    /// Its ticks, with one left out whenever the scene has lain dormant.
    clock: u32,
    /// Each with the seconds that are left as its delay.
    waiting: Vec<Cue>,
    moving: Vec<Moving>,
    /// The thing that she would use.
    pub chosen: Handle<Node>,
    pub holding: Option<Holding>,
    /// For the flight: the craft to board.
    pub boarding: Option<Handle<Node>>,
    /// For the camera: the rig to change to.
    #[visit(skip)]
    pub rig: Option<Rig>,
    #[visit(skip)]
    pub rooms: Rooms,
    /// For the camera: the shots of the triggers that she is in, with their volumes.
    #[visit(skip)]
    pub held_shots: Vec<(Handle<Node>, f32)>,
    /// For the camera: shots to play, and with false to end.
    #[visit(skip)]
    pub shot_orders: Vec<(Handle<Node>, bool)>,
    /// For whoever is listening: the line to say, or an empty handle for silence.
    #[visit(skip)]
    pub line: Option<Handle<Node>>,
    /// For the kit: the nodes whose deed scripts are to run, each with whether that is catching up.
    #[visit(skip)]
    pub scripts_due: Vec<(Handle<Node>, bool)>,
    /// For the kit: where she is to be taken before the next tick.
    #[visit(skip)]
    pub passage: Option<Passage>,
}

/// What deeds act on.
pub(crate) struct Stage<'a, 'b> {
    pub graph: &'a mut Graph,
    pub her: &'a mut Her<'b>,
    pub events: &'a mut Vec<Event>,
}

/// How she is able to act on this tick.
#[derive(Clone, Copy)]
pub(crate) struct Means<'a> {
    pub controls: &'a Controls,
    pub is_locked: bool,
    /// The view, in first person.
    pub eyes: Option<View>,
}

/// How many deeds may wait, so that a designer's loop cannot fill the memory.
const MOST_WAITING: usize = 10_000;

/// Blank items of each list that a script has, which reflection cannot make.
pub fn blank_items() -> [Box<dyn Reflect>; 3] {
    [Box::new(Cue::default()), Box::new(listener::Reaction::default()), Box::new(line::Caption::default())]
}

impl Story {
    pub fn register_editors(editors: &PropertyEditorDefinitionContainer) {
        editors.register_inheritable_enum::<Deed, _>();
        editors.register_inheritable_enum::<Change, _>();
        editors.register_inheritable_inspectable::<When>();
        editors.insert(Unindented::<Cue>::default());
        editors.register_inheritable_vec_collection::<Cue>();
        editors.insert(Unindented::<listener::Reaction>::default());
        editors.register_inheritable_vec_collection::<listener::Reaction>();
        editors.insert(Unindented::<line::Caption>::default());
        editors.register_inheritable_vec_collection::<line::Caption>();
        deed::register_plain_editors(editors);
    }

    /// Does it on the next tick.
    pub fn order(&mut self, deed: Deed) {
        self.waiting.push(Cue { deed, ..Default::default() });
    }

    /// Its listeners wake again on the next tick.
    pub fn doze(&mut self) {
        self.clock = self.clock.wrapping_add(1);
    }

    pub fn is_at_rest(&self) -> bool {
        self.waiting.is_empty() && self.moving.is_empty()
    }

    /// Whether she has something in her hand, and so neither moves nor looks round.
    pub fn is_holding(&self) -> bool {
        self.holding.is_some_and(|holding| !holding.is_put_down)
    }

    pub fn step(&mut self, stage: &mut Stage, scripted: &[Handle<Node>], means: Means, dt: f32) {
        let (controls, may_use) =
            (means.controls, !means.is_locked && self.holding.is_none() && stage.her.thief.craft().is_none());
        let must_stop = means.is_locked || controls.input.retry || stage.her.thief.is_caught();
        match self.holding.as_mut().and_then(|holding| holding.step(stage.graph, controls, must_stop, dt)) {
            Some(cues) => self.queue(cues),
            None => self.holding = None,
        }
        self.clock = self.clock.wrapping_add(1);
        self.held_shots.clear();
        self.waiting.iter_mut().for_each(|cue| cue.delay -= dt);

        let mut nearest = (f32::MAX, Handle::NONE);
        for &node in scripted {
            with_each_script(stage.graph, node, |trigger: &mut Trigger, graph| {
                let cues = trigger.step(node, graph, stage.her, &mut self.held_shots, dt);
                self.queue(cues);
            });
            with_each_script(stage.graph, node, |it: &mut Usable, graph| {
                let rank = it.step(node, graph, stage.her, means.eyes, dt);
                nearest = rank.filter(|rank| may_use && *rank < nearest.0).map_or(nearest, |rank| (rank, node));
            });
        }
        self.chosen = nearest.1;
        let (is_pressed, mut is_used) = (controls.is_pressed(Action::Interact), false);
        with_each_script(stage.graph, self.chosen, |it: &mut Usable, _| {
            if let Some(cues) = it.offer(stage.her, is_pressed) {
                is_used = true;
                self.queue(cues);
            }
        });
        if is_used {
            stage.events.push(Event::Use(stage.graph[self.chosen].name_owned()));
            self.holding = Holding::pick_up(self.chosen, stage.graph);
        }
        self.perform_due(stage, dt);

        for &node in scripted {
            for index in 0.. {
                let Some(listener) = nth_script_mut::<Listener>(stage.graph, node, index) else { break };
                match listener.step(&mut stage.her.thief.progress, self.clock) {
                    (cues, true) => self.catch_up(cues, stage),
                    (cues, false) => self.queue(cues),
                }
            }
        }
        self.perform_due(stage, dt);
        self.moving.retain_mut(|moving| moving.step(stage.graph, dt));
    }

    pub fn queue(&mut self, cues: Vec<Cue>) {
        self.waiting.extend(cues.into_iter().take(MOST_WAITING.saturating_sub(self.waiting.len())));
    }

    fn perform_due(&mut self, stage: &mut Stage, dt: f32) {
        while let Some(index) = self.waiting.iter().position(|cue| cue.delay.is_nan() || cue.delay < dt / 2.0) {
            let cue = self.waiting.remove(index);
            self.perform(cue, stage, false);
        }
    }

    /// Leaves the world as these would, at once and in silence.
    fn catch_up(&mut self, mut cues: Vec<Cue>, stage: &mut Stage) {
        cues.sort_by(|one, other| one.delay.total_cmp(&other.delay));
        cues.into_iter().for_each(|cue| self.perform(cue, stage, true));
    }

    /// Finishes all that is under way, for a player who skips it or leaves.
    pub fn hurry(&mut self, stage: &mut Stage) {
        self.holding = None;
        self.moving.drain(..).for_each(|moving| moving.finish(stage.graph));
        let mut cues = std::mem::take(&mut self.waiting);
        cues.sort_by(|one, other| one.delay.total_cmp(&other.delay));
        for cue in cues {
            // No saved game would make up for these.
            let is_silent = !matches!(cue.deed, Deed::ChangeLevel { .. } | Deed::ResetWorld | Deed::Run { .. });
            self.perform(cue, stage, is_silent);
        }
    }
}
