//! Keeps a weighted group of things in view along with her, when the camera looks their way.

use super::CameraContext;
use magpie_core::{
    Behaviour, Group, Pose, Tick,
    smoothing::{Ease, Eased},
    space::{UP, Vec3, flat, forward, position_of, right, wrapped, yaw_of},
    tuning::prelude::*,
};

tuning! {
    /// How it frames her together with a flock, or whatever is Framed.
    GroupFraming {
        /// What each thing's weight is multiplied by. A flock's is 1, and so is hers.
        weight = 1.0 "×" in 0.0..=5.0 by 0.1,
        /// A thing has its whole weight within this many degrees of the way that the camera looks.
        full_within = 45.0 "°" in 0.0..=90.0 by 1.0,
        /// It has none beyond this many degrees.
        none_beyond = 100.0 "°" in 10.0..=180.0 by 1.0,
        /// It has none either when it is further than this many metres from her.
        range = 45.0 "m" in 5.0..=200.0 by 1.0,
        /// The furthest that the camera draws back to fit it in, in metres.
        most_drawn_back = 6.0 "m" in 0.0..=30.0 by 0.5,
        /// She stays within this share of a 4 by 3 screen.
        safe_frame = 0.7 "×" in 0.1..=0.9 by 0.05,
        /// Seconds to take up a new framing.
        time = 2.0 "s" in 0.1..=10.0 by 0.1,
    }
    remembers Memory
}

#[derive(Clone, Copy, Debug, Default, Visit)]
#[visit(optional)]
struct Memory {
    /// As shares of what keeps her in the safe frame, so that she stays there when the arm is cut short.
    aside: Eased,
    lift: Eased,
    drawn_back: Eased,
}

/// The shapes of screen on which she, and the group, are to fit.
const NARROW: f32 = 4.0 / 3.0;
const USUAL: f32 = 16.0 / 9.0;

/// The free-look rig keeps this node in view along with her, while it looks this way.
#[derive(Clone, Debug, Reflect, Visit, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "6f0b0a57-30d4-4f0c-9b39-1f6c1c0a7e03")]
#[visit(optional)]
pub struct Framed {
    /// How much it draws the middle of the view. She counts for 1.
    #[reflect(min_value = 0.0, max_value = 100.0, step = 0.1)]
    pub weight: InheritableVariable<f32>,
    /// How many metres round it are to be seen too.
    #[reflect(min_value = 0.0, max_value = 100.0, step = 0.1)]
    pub radius: InheritableVariable<f32>,
}

impl Default for Framed {
    fn default() -> Self {
        Self { weight: 1.0.into(), radius: 1.0.into() }
    }
}

impl ScriptTrait for Framed {}

impl Behaviour for Framed {
    fn tick(&mut self, node: Handle<Node>, tick: &mut Tick) {
        let centre = position_of(tick.graph, node);
        tick.camera_orders.framed.push(Group { centre, radius: *self.radius, weight: *self.weight });
    }
}

impl GroupFraming {
    pub(super) fn carry_on_from(&mut self, other: &Self) {
        *self.memory = *other.memory;
    }

    /// From 0 to 1, by how near a thing is and how squarely the camera looks at it.
    fn interest(&self, cx: &CameraContext, pose: &Pose, length: f32, thing: &Group) -> f32 {
        let gap = flat(thing.centre - cx.subject.feet);
        // From the camera, so that a flock all round her counts as in view.
        let off = wrapped(yaw_of(gap + forward(pose.yaw, 0.0) * length / 2.0) - pose.yaw).abs();
        let fade = |share: f32| Ease::Smooth.at(share.clamp(0.0, 1.0));
        fade((*self.none_beyond - off) / (*self.none_beyond - *self.full_within).max(1.0))
            * fade((*self.range - gap.norm()) / 10.0)
    }

    /// Moves the Focus Point, and returns how long the arm should be in place of `length`.
    pub(super) fn apply(&mut self, cx: &CameraContext, pose: &mut Pose, length: f32) -> f32 {
        let is_wanted = |it: &&Group| {
            !cx.assists.calm_camera && it.weight > 0.0 && (it.centre.sum() + it.radius + it.weight).is_finite()
        };
        // Each as seen from her feet, with its weight and the camera's interest in it.
        let things = cx.framed.iter().filter(is_wanted).map(|it| {
            (it.centre - cx.subject.feet, it.radius, *self.weight * it.weight, self.interest(cx, pose, length, it))
        });
        let (sum, weights) = things.clone().fold((Vec3::zeros(), 1.0), |(sum, weights), (gap, _, weight, interest)| {
            (sum + gap * weight * interest, weights + weight * interest)
        });
        let (mean, across, along) = (sum / weights, right(pose.yaw), forward(pose.yaw, 0.0));

        let room_aside = |length: f32| *self.safe_frame * cx.half_view * NARROW * length.max(0.01);
        let pan = mean.dot(&across).clamp(-room_aside(length), room_aside(length));
        let to_fit = |(gap, radius, weight, interest): (Vec3, f32, f32, f32)| {
            let needed = ((gap.dot(&across) - pan).abs() + radius + 1.5) / (cx.half_view * USUAL) - gap.dot(&along);
            (needed - length).clamp(0.0, *self.most_drawn_back) * interest * weight.min(1.0)
        };
        let drawn_back = things.map(to_fit).fold(0.0, f32::max);
        let room_above = |pose: &Pose| (pose.room_on_screen(-*self.safe_frame * cx.half_view) - 1.4).max(0.0);
        let lift = mean.dot(&along) * pose.pitch.to_radians().tan() + mean.y;

        let wanted = Pose { length: length + drawn_back, ..*pose };
        let goals = [mean.dot(&across) / room_aside(wanted.length), lift.max(0.0) / room_above(&wanted).max(0.01)];
        let (memory, seconds) = (&mut *self.memory, if cx.is_cut { 0.0 } else { *self.time });
        let [aside, lift] = [(&mut memory.aside, goals[0]), (&mut memory.lift, goals[1])]
            .map(|(eased, goal)| eased.follow(goal.clamp(-1.0, 1.0), seconds, cx.dt));
        (pose.pan, pose.pivot) = (aside * room_aside(pose.length), pose.pivot + UP * lift * room_above(pose));
        length + memory.drawn_back.follow(drawn_back, seconds, cx.dt)
    }
}
