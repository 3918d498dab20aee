//! What a sheep and a dog have in common: a body that turns, speeds up and is drawn.

use super::ground::{Ground, NavPoint};
use magpie_core::{
    space::{self, UP, Vec3, direction, flat, forward, rotation, wrapped, yaw_of},
    tuning::prelude::*,
};
use std::f32::consts::TAU;

/// Metres from one footfall of a leg to its next, at a walk. It grows with speed.
const STRIDE: f32 = 0.7;
/// Legs are not moved further than this many metres from the camera.
const ANIMATED_WITHIN: f32 = 45.0;

#[derive(Clone, Copy, Debug, Default, Visit)]
#[visit(optional)]
pub struct Animal {
    pub spot: NavPoint,
    pub yaw: f32,
    pub speed: f32,
    /// From 0, held high, to 1, in the grass.
    pub head_down: f32,
    /// Strides so far.
    phase: f32,
    /// Of the ground along its back, in degrees.
    pitch: f32,
    before: Vec3,
    yaw_before: f32,
}

/// How it can move: in m/s², and in degrees a second.
#[derive(Clone, Copy)]
pub struct Agility {
    pub acceleration: f32,
    pub turn_speed: f32,
}

impl Animal {
    pub fn at(spot: NavPoint, yaw: f32) -> Self {
        Self { spot, yaw, before: spot.position, yaw_before: yaw, ..Default::default() }
    }

    pub fn position(&self) -> Vec3 {
        self.spot.position
    }

    /// It turns to `wanted` and goes the way that it faces, so it never slides sideways but by `shove`.
    pub fn go(&mut self, wanted: Vec3, shove: Vec3, agility: Agility, ground: &Ground, dt: f32) {
        (self.before, self.yaw_before) = (self.spot.position, self.yaw);
        let turn = direction(wanted).map_or(0.0, |way| wrapped(yaw_of(way) - self.yaw));
        self.yaw = wrapped(self.yaw + (turn * 10.0).clamp(-agility.turn_speed, agility.turn_speed) * dt);
        let speed = wanted.norm() * (1.0 - turn.abs() / 100.0).max(0.1);
        self.speed += (speed - self.speed).clamp(-2.0 * agility.acceleration * dt, agility.acceleration * dt);
        if self.speed > 0.0 || shove != Vec3::zeros() {
            self.spot = ground.walk(self.spot, (forward(self.yaw, 0.0) * self.speed + shove) * dt);
            let moved = self.spot.position - self.before;
            self.phase = (self.phase + flat(moved).norm() / (STRIDE + 0.16 * self.speed)).fract();
            if self.speed > 0.3 {
                self.pitch += ((-moved.y / (self.speed * dt)).clamp(-0.5, 0.5).to_degrees() - self.pitch) * 4.0 * dt;
            }
        }
    }

    pub fn lower_head(&mut self, to: f32, dt: f32) {
        self.head_down += (to - self.head_down).clamp(-4.0 * dt, 1.5 * dt);
    }
}

/// The parts of a model that are turned, found by their names. Any may be missing.
#[derive(Clone, Copy, Debug, Default)]
pub struct Limbs {
    pub root: Handle<Node>,
    head: Handle<Node>,
    tail: Handle<Node>,
    legs: [Handle<Node>; 4],
}

/// A frame.
#[derive(Clone, Copy)]
pub struct DrawTime {
    /// Of the way through the last tick.
    pub share: f32,
    pub seconds: f32,
    pub camera: Vec3,
}

impl Limbs {
    pub fn of(root: Handle<Node>, graph: &Graph) -> Self {
        let find = |name| graph.find_by_name(root, name).unzip().0.unwrap_or_default();
        let legs = ["Front left leg", "Hind right leg", "Front right leg", "Hind left leg"].map(find);
        Self { root, head: find("Head"), tail: find("Tail"), legs }
    }

    /// `wag` is the tail's swing, in degrees.
    pub fn draw(&self, animal: &Animal, wag: f32, moment: DrawTime, graph: &mut Graph) {
        if !graph.is_valid_handle(self.root) {
            return;
        }
        let (vigour, swing) = ((animal.speed / 1.2).min(1.0), (animal.phase * TAU).sin());
        let bounce = UP * swing.abs() * 0.018 * animal.speed.min(5.0);
        let yaw = space::yaw_between(animal.yaw_before, animal.yaw, moment.share);
        space::set_pose(
            graph,
            self.root,
            animal.before.lerp(&animal.position(), moment.share) + bounce,
            rotation(animal.pitch, yaw, 2.5 * swing * vigour),
        );
        if (animal.position() - moment.camera).norm() < ANIMATED_WITHIN {
            let time = moment.seconds;
            let (nibble, glance) = (4.0 * (time * 9.0).sin(), 22.0 * (time * 0.7).sin() * (1.0 - vigour));
            let head = rotation(animal.head_down * (57.0 + nibble) + 4.0 * swing * vigour, glance, 0.0);
            let stride = swing * vigour * (26.0 + 3.0 * animal.speed.min(8.0));
            let legs = self
                .legs
                .into_iter()
                .zip([stride, stride, -stride, -stride])
                .map(|(leg, x)| (leg, rotation(x, 0.0, 0.0)));
            for (part, turn) in
                legs.chain([(self.head, head), (self.tail, rotation(0.0, wag * (time * 13.0).sin(), 0.0))])
            {
                _ = graph.try_get_node_mut(part).map(|part| part.local_transform_mut().set_rotation(turn));
            }
        }
        graph.update_hierarchical_data_for_descendants(self.root);
    }
}
