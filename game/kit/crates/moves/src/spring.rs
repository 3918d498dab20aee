//! A pad that throws whoever lands on it.

use crate::declare::{characters, stands_on, switchable};
use fyrox::core::{color::Color, math::Matrix4Ext};
use magpie_character::{Surface, Thief};
use magpie_core::{
    Behaviour, Event, Frame, Gizmos, Tick,
    scripts::{script, script_mut},
    space::{UP, Vec3, across, direction, transform_of},
    tuning::prelude::*,
};

pub const SPRING: &str = "spring";
/// Seconds for which it is seen to quiver.
const QUIVER_TIME: f32 = 0.5;

switchable! {
    /// Throws a character who stands on the solids at or below this node along its +Y. She keeps her speed across that.
    Spring "6f0b0a57-30d4-4f0c-9b39-1f6c1c0a7f11" {
        /// How high it throws her while it is level, in metres.
        height = 5.0 "m" in 0.5..=50.0 by 0.1,
        /// How high it throws her after a plunge, as a multiple of that.
        plunge_height = 1.5 "×" in 1.0..=10.0 by 0.1,
    }
    remembers Memory
}

#[derive(Clone, Copy, Debug, Default, Visit)]
#[visit(optional)]
struct Memory {
    quiver_left: f32,
}

fn axis(node: Handle<Node>, graph: &Graph) -> Vec3 {
    direction(transform_of(graph, node).up()).unwrap_or(UP)
}

impl Spring {
    pub(crate) fn draw_gizmo(&self, node: Handle<Node>, graph: &Graph, gizmos: &mut Gizmos) {
        gizmos.arrow(transform_of(graph, node).position(), axis(node, graph) * *self.height, Color::WHITE);
    }
}

impl Behaviour for Spring {
    fn tick(&mut self, node: Handle<Node>, tick: &mut Tick) {
        self.memory.quiver_left = (self.memory.quiver_left - tick.dt).max(0.0);
        if !*self.is_on {
            return;
        }
        Surface::default().lay(node, tick);
        for character in characters(tick) {
            if !stands_on(character, node, tick.graph) {
                continue;
            }
            let (axis, is_player) = (axis(node, tick.graph), character == tick.index.character);
            let has_plunged = is_player && tick.last_events.contains(&Event::Thud);
            let height = *self.height * if has_plunged { *self.plunge_height } else { 1.0 };
            let Some(thief) = script_mut::<Thief>(tick.graph, character) else { continue };
            thief.throw(across(thief.velocity(), axis) + axis * thief.gait().jump.speed_for(height));
            tick.events.extend(is_player.then_some(Event::Move(SPRING)));
            self.memory.quiver_left = QUIVER_TIME;
        }
    }
}

pub fn draw_all(frame: &mut Frame) {
    for &node in frame.index.all_with::<Spring>() {
        let left = script::<Spring>(frame.graph, node).map(|it| it.memory.quiver_left / QUIVER_TIME);
        let Some(left) = left.filter(|left| *left > 0.0) else { continue };
        let mut transform = frame.graph[node].local_transform().clone();
        let tall = 1.0 + 0.9 * left * left * ((1.0 - left) * 22.0).sin();
        transform.set_scale(transform.scale().component_mul(&Vec3::new(1.0, tall, 1.0)));
        frame.interpolation.put(frame.graph, node, transform);
    }
}
