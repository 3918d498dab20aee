//! A block that gives way, and comes back.

use crate::declare::{characters, stands_on, switchable};
use magpie_character::{Surface, Thief};
use magpie_core::{
    Behaviour, Event, Frame, Tick,
    look::set_visible,
    scripts::script,
    space::{DOWN, UP, Vec3, position_of, rotation},
    tuning::prelude::*,
    world::{Solid, Volume},
};

pub const CRACK: &str = "crack";
pub const CRUMBLE: &str = "crumble";
/// Seconds for which it is seen to fall, and to grow back.
const FALL_TIME: f32 = 0.5;
const GROW_TIME: f32 = 0.2;

switchable! {
    /// The solids at and below this node give way soon after a character has stood on them, and then come back.
    Crumbling "6f0b0a57-30d4-4f0c-9b39-1f6c1c0a7f12" {
        /// Seconds for which it shakes and still holds.
        hold_time = 0.55 "s" in 0.0..=10.0 by 0.05,
        /// Seconds until it is back. It waits for anyone who is within a one-metre cube under the node's transform.
        return_time = 2.5 "s" in 0.5..=600.0 by 0.5,
    }
    remembers Memory
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Visit)]
enum Stage {
    #[default]
    Whole,
    Shaking,
    Gone,
    Growing,
}

#[derive(Clone, Debug, Default, Visit)]
#[visit(optional)]
struct Memory {
    stage: Stage,
    seconds: f32,
    /// Whether the player set it off: events are hers.
    is_the_players: bool,
    #[visit(skip)]
    to_switch: Vec<(Handle<Node>, bool)>,
}

fn is_occupied(node: Handle<Node>, tick: &Tick) -> bool {
    let Some(volume) = Volume::of(node, tick.graph) else { return false };
    characters(tick).filter_map(|it| Some((it, script::<Thief>(tick.graph, it)?.gait().body))).any(|(it, body)| {
        let at = |share: f32| position_of(tick.graph, it) + UP * *body.height * share;
        [0.2, 0.5, 0.8].into_iter().any(|share| volume.distance(at(share)) < *body.radius + 0.1)
    })
}

impl Behaviour for Crumbling {
    fn tick(&mut self, node: Handle<Node>, tick: &mut Tick) {
        let memory = &mut *self.memory;
        memory.seconds += tick.dt;
        let is_stood_on = || *self.is_on && characters(tick).any(|it| stands_on(it, node, tick.graph));
        let (stage, event) = match memory.stage {
            Stage::Whole | Stage::Growing if is_stood_on() => (Stage::Shaking, Some(CRACK)),
            Stage::Shaking if memory.seconds >= *self.hold_time => (Stage::Gone, Some(CRUMBLE)),
            Stage::Gone if memory.seconds >= *self.return_time && !is_occupied(node, tick) => (Stage::Growing, None),
            Stage::Growing if memory.seconds >= GROW_TIME => (Stage::Whole, None),
            stage => (stage, None),
        };
        let before = std::mem::replace(&mut memory.stage, stage);
        if before != stage {
            memory.seconds = 0.0;
            if stage == Stage::Shaking {
                memory.is_the_players = stands_on(tick.index.character, node, tick.graph);
            }
            tick.events.extend(event.filter(|_| memory.is_the_players).map(Event::Move));
        }
        if before == Stage::Gone || stage == Stage::Gone {
            let graph = &*tick.graph;
            Solid::each_collider(node, graph, &mut |solid, collider| {
                let is_wanted = stage != Stage::Gone && (solid == collider || graph[solid].is_globally_enabled());
                memory.to_switch.extend((graph[collider].is_enabled() != is_wanted).then_some((collider, is_wanted)));
            });
            for (collider, is_wanted) in memory.to_switch.drain(..) {
                tick.graph[collider].set_enabled(is_wanted);
            }
            set_visible(tick.graph, node, stage != Stage::Gone || memory.seconds < FALL_TIME);
        }
        if *self.is_on {
            Surface::default().lay(node, tick);
        }
    }
}

pub fn draw_all(frame: &mut Frame) {
    for &node in frame.index.all_with::<Crumbling>() {
        let Some(Memory { stage, seconds, .. }) = script::<Crumbling>(frame.graph, node).map(|it| &*it.memory) else {
            continue;
        };
        let seconds = seconds + frame.request.share / 60.0;
        let (shift, tilt, size) = match stage {
            Stage::Whole => continue,
            Stage::Shaking => (Vec3::new(70.0, 0.0, 53.0).map(|rate| (rate * seconds).sin() * 0.035), 0.0, 1.0),
            Stage::Gone => (DOWN * 14.0 * seconds.powi(2), 60.0 * seconds, 1.0 - (seconds / FALL_TIME).powi(2)),
            Stage::Growing => (Vec3::zeros(), 0.0, (seconds / GROW_TIME).min(1.0)),
        };
        let mut transform = frame.graph[node].local_transform().clone();
        let (turn, scale) = (**transform.rotation() * rotation(tilt, 0.0, tilt / 2.0), **transform.scale());
        transform.offset(shift).set_rotation(turn).set_scale(scale * size.max(0.01));
        frame.interpolation.put(frame.graph, node, transform);
    }
}
