//! A level against the clock.

use crate::{Medal, RaceEvent, Run, Track, ghost, is_in_a_shot};
use magpie_core::{Behaviour, Event, Observation, Placed, Tick, space::flat, tuning::prelude::*};
use magpie_story::Wired;
use std::sync::Arc;

/// The clock starts once she goes faster than this many m/s.
const SETTING_OFF: f32 = 0.1;

/// Times her from her first step to the last of its splits, and records where she goes.
#[derive(Clone, Debug, Default, Reflect, Visit, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "6f0b0a57-30d4-4f0c-9b39-1f6c1c0a7f31")]
#[visit(optional)]
pub struct Trial {
    /// If not empty, it runs only once this quest is done, such as one that your menu starts the level with.
    begun_by: InheritableVariable<String>,
    /// She may miss any but the last, which is the finish.
    splits: InheritableVariable<Vec<Split>>,
    /// The most seconds that earn a gold medal.
    #[reflect(min_value = 0.0, max_value = 7200.0, step = 1.0)]
    gold: InheritableVariable<f32>,
    /// The most seconds that earn a silver one.
    #[reflect(min_value = 0.0, max_value = 7200.0, step = 1.0)]
    silver: InheritableVariable<f32>,
    /// The most seconds that earn a bronze one.
    #[reflect(min_value = 0.0, max_value = 7200.0, step = 1.0)]
    bronze: InheritableVariable<f32>,
    /// A node with the Ghost script.
    ghost: InheritableVariable<Option<Handle<Node>>>,
    #[reflect(hidden)]
    #[visit(skip)]
    stage: Stage,
    #[reflect(hidden)]
    #[visit(skip)]
    best: Option<Arc<Run>>,
    /// It outlasts a reload, as the run does not.
    #[reflect(hidden)]
    has_begun: Transient<bool>,
}

/// A point at which her time is taken.
#[derive(Clone, Debug, Default, PartialEq, Reflect, Visit, TypeUuidProvider)]
#[type_uuid(id = "6f0b0a57-30d4-4f0c-9b39-1f6c1c0a7f32")]
#[visit(optional)]
pub struct Split {
    /// For the player.
    pub name: String,
    /// She has reached it when this is done. It may be `checkpoint:ID` or `unlock:MOVE`.
    pub quest: String,
}

#[derive(Clone, Debug, Default)]
enum Stage {
    #[default]
    Idle,
    Ready,
    Running(Run),
    Over(u32),
}

impl ScriptTrait for Trial {}

impl Wired for Trial {
    /// It stands for the menu that completes this.
    fn quests(&self) -> Vec<String> {
        Vec::from_iter(Some(self.begun_by.to_string()).filter(|quest| !quest.is_empty()))
    }

    fn awaited(&self) -> Vec<String> {
        self.splits.iter().map(|split| split.quest.clone()).collect()
    }
}

impl Trial {
    /// Gives it the run to compare her splits with, and for its ghost to follow.
    pub fn race(&mut self, best: Option<Arc<Run>>) {
        self.best = best;
    }

    /// Her time so far. None unless the trial is on.
    pub fn ticks(&self) -> Option<u32> {
        match &self.stage {
            Stage::Idle => None,
            Stage::Ready => Some(0),
            Stage::Running(Run { ticks, .. }) | Stage::Over(ticks) => Some(*ticks),
        }
    }

    /// The most ticks that earn each medal, the best first.
    pub fn medals(&self) -> [(Medal, u32); 3] {
        [(Medal::Gold, *self.gold), (Medal::Silver, *self.silver), (Medal::Bronze, *self.bronze)]
            .map(|(medal, seconds)| (medal, (seconds * 60.0).round() as u32))
    }

    /// In their order.
    pub fn splits(&self) -> &[Split] {
        &self.splits
    }

    pub(crate) fn needs_splits(&self, _: &Placed) -> Result<(), String> {
        let has_them = !self.splits.is_empty() && self.splits.iter().all(|split| !split.quest.is_empty());
        has_them.then_some(()).ok_or_else(|| "at least one split, and a quest in each".to_owned())
    }

    fn is_finished(&self, tick: &Tick) -> bool {
        self.splits.last().is_none_or(|finish| tick.progress.is_done(&finish.quest))
    }

    fn advance(&self, mut run: Run, tick: &mut Tick) -> Stage {
        if let Some(her) = tick.character().filter(|_| !is_in_a_shot(tick)) {
            run.track.record(run.ticks, tick.player.feet, her.facing(), her.state());
            run.ticks += 1;
        }
        for Split { name, quest } in self.splits.iter() {
            if tick.progress.is_done(quest) && !run.splits.contains_key(quest) {
                run.splits.insert(quest.clone(), run.ticks);
                let best = self.best.as_ref().and_then(|best| best.splits.get(quest).copied());
                tick.events.push(Event::custom(RaceEvent::Split { name: name.clone(), ticks: run.ticks, best }));
            }
        }
        if !self.is_finished(tick) {
            return Stage::Running(run);
        }
        let ticks = run.ticks;
        run.medal = self.medals().into_iter().find(|(_, most)| ticks <= *most).map(|(medal, _)| medal);
        tick.events.extend(run.medal.map(|medal| Event::custom(RaceEvent::Medal(medal))));
        tick.events.push(Event::custom(RaceEvent::Finished(Arc::new(run))));
        Stage::Over(ticks)
    }
}

impl Behaviour for Trial {
    fn tick(&mut self, _: Handle<Node>, tick: &mut Tick) {
        let sets_off = |tick: &Tick| {
            let her = tick.character().map(|her| her.subject(tick.player.feet)).unwrap_or_default();
            flat(her.velocity).norm().max(her.velocity.y) > SETTING_OFF
        };
        // To start again part of the way through would make a false record.
        let is_untouched =
            |tick: &Tick| !*self.has_begun && self.splits.iter().all(|split| !tick.progress.is_done(&split.quest));
        let is_due = |tick: &Tick| self.begun_by.is_empty() || tick.progress.is_done(&self.begun_by);
        self.stage = match std::mem::take(&mut self.stage) {
            Stage::Idle if is_due(tick) && is_untouched(tick) => Stage::Ready,
            Stage::Ready if sets_off(tick) => {
                tick.events.push(Event::custom(RaceEvent::Started));
                self.advance(Run { track: Track::ready(), ..Default::default() }, tick)
            }
            Stage::Running(run) => self.advance(run, tick),
            stage => stage,
        };
        *self.has_begun |= matches!(self.stage, Stage::Running(_));
        if let Some(ghost) = *self.ghost {
            let now = self.ticks().filter(|_| !matches!(self.stage, Stage::Over(_)));
            let moment = self.best.as_ref().zip(now).and_then(|(best, now)| best.track.at(now.saturating_sub(1)));
            ghost::show(ghost, moment, tick);
        }
    }
}

pub(crate) fn trial_time(now: &Observation) -> f32 {
    let ticks = now.graph.linear_iter().find_map(|node| node.try_get_script::<Trial>()?.ticks());
    ticks.map_or(f32::NAN, |ticks| ticks as f32 / 60.0)
}
