//! So long to get from one checkpoint to the next.

use crate::{RaceEvent, is_in_a_shot};
use magpie_core::{Behaviour, Event, Observation, Placed, Tick, space::position_of, tuning::prelude::*};
use magpie_story::{Checkpoint, When, Wired};

/// Each of these last seconds is an event.
const HURRY_FROM: f32 = 5.0;
/// Brought back to within this many metres of the checkpoint, she starts afresh.
const AT_THE_CHECKPOINT: f32 = 1.0;

/// While the Checkpoint on this node is her last, a clock runs down. At 0 she is caught, and it starts again.
#[derive(Clone, Debug, Reflect, Visit, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "6f0b0a57-30d4-4f0c-9b39-1f6c1c0a7f34")]
#[visit(optional)]
pub struct Countdown {
    /// The stretch of the story in which it runs.
    when: When,
    /// How long she has to reach another checkpoint.
    #[reflect(min_value = 1.0, max_value = 3600.0, step = 1.0)]
    seconds: InheritableVariable<f32>,
    #[reflect(hidden)]
    left: Transient<Option<f32>>,
}

impl Default for Countdown {
    fn default() -> Self {
        Self { when: When::default(), seconds: 30.0.into(), left: Default::default() }
    }
}

impl ScriptTrait for Countdown {}

impl Wired for Countdown {
    fn awaited(&self) -> Vec<String> {
        self.when.quests().cloned().collect()
    }
}

impl Countdown {
    /// In seconds, and as a share of the whole. None unless it is running.
    pub fn left(&self) -> Option<(f32, f32)> {
        self.left.map(|left| (left, left / *self.seconds))
    }

    pub(crate) fn needs_a_checkpoint(&self, placed: &Placed) -> Result<(), String> {
        let has_one = placed.graph[placed.node].has_script::<Checkpoint>();
        has_one.then_some(()).ok_or_else(|| "a Checkpoint on the same node".to_owned())
    }
}

impl Behaviour for Countdown {
    fn tick(&mut self, node: Handle<Node>, tick: &mut Tick) {
        let is_on = self.when.is_now(tick.progress) && !tick.controls.input.assists.no_time_limits;
        if !(is_on && Checkpoint::is_last(&tick.graph[node], tick.progress)) {
            return *self.left = None;
        }
        let is_here = (tick.player.feet - position_of(tick.graph, node)).norm() < AT_THE_CHECKPOINT;
        let starts_afresh = |left: &f32| {
            is_here && tick.last_events.contains(&Event::Respawn) || *left == 0.0 && !tick.player.is_caught
        };
        let before = self.left.filter(|left| !starts_afresh(left)).unwrap_or(*self.seconds);
        let left = if is_in_a_shot(tick) || tick.player.is_caught { before } else { (before - tick.dt).max(0.0) };
        if left == 0.0 && before > 0.0 {
            tick.change_character(|her, _, _| her.catch());
            tick.events.extend([Event::custom(RaceEvent::TimeUp), Event::Caught]);
        } else if left <= HURRY_FROM && left.ceil() < before.ceil() {
            tick.events.push(Event::custom(RaceEvent::Hurry));
        }
        *self.left = Some(left);
    }
}

pub(crate) fn time_left(now: &Observation) -> f32 {
    let mut awake = now.graph.linear_iter().filter(|node| node.is_globally_enabled());
    awake.find_map(|node| *node.try_get_script::<Countdown>()?.left).unwrap_or(f32::NAN)
}
