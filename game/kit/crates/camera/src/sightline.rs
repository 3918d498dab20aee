//! How long the arm can be, by casts from the Focus Point backwards.

use super::{CAMERA, CameraContext, LEAST_CLEARANCE, LENS};
use magpie_core::{
    Pose,
    space::{Vec3, right},
    world::{Hit, Probe, World},
};

/// An arm of fewer metres than this is too short to show her.
const CRAMPED: f32 = 0.6;
/// The camera passes behind a post only with this many metres to spare.
const BERTH: f32 = 0.4;

/// How a rig looks along its arm.
#[derive(Clone, Copy)]
pub(super) struct Sightline {
    pub ball: Probe,
    /// What is no wider than this many metres is a post.
    pub slim: f32,
}

impl Sightline {
    /// The longest arm that is on her side of everything.
    pub fn open(&self, world: &dyn World, pose: &Pose, full_length: f32) -> f32 {
        let roomy = world.cast(self.ball, pose.focus(), -pose.forward() * full_length);
        uncramped(world, pose, roomy.map_or(full_length, |hit| hit.distance), full_length)
    }

    /// The same, but for a post that a camera `length` away passes behind.
    pub fn past_posts(&self, cx: &CameraContext, pose: &Pose, length: f32) -> f32 {
        let Some(hit) = cx.world.cast(self.ball, pose.focus(), -pose.forward() * cx.full_length) else {
            return cx.full_length;
        };
        let behind = hit.distance + 2.0 * self.slim + BERTH;
        let from = pose.position_at(behind);
        if behind < length && self.is_a_post(cx.world, pose, &hit) && !cx.world.overlaps(self.ball, from) {
            return behind + cx.world.room(self.ball, from, -pose.forward() * (cx.full_length - behind));
        }
        uncramped(cx.world, pose, hit.distance, cx.full_length)
    }

    /// Whether she can see past it on both sides, or above and below.
    fn is_a_post(&self, world: &dyn World, pose: &Pose, hit: &Hit) -> bool {
        let (focus, across) = (pose.focus(), right(pose.yaw));
        let is_clear = |aside: Vec3| {
            let path = hit.point + aside * self.slim - focus;
            world.cast(Probe::Ray, focus, path + path.normalize() * (2.0 * self.slim + BERTH)).is_none()
        };
        self.slim > 0.0
            && [across, across.cross(&pose.forward())].into_iter().any(|way| is_clear(way) && is_clear(-way))
    }
}

/// Rather than end up in her head, it gives up most of its gap from the wall.
fn uncramped(world: &dyn World, pose: &Pose, roomy: f32, full_length: f32) -> f32 {
    if roomy >= CRAMPED {
        return roomy;
    }
    roomy.max(world.room(Probe::Ball(LEAST_CLEARANCE + 0.02), pose.focus(), -pose.forward() * CRAMPED.min(full_length)))
}

/// With the usual gap from surfaces.
pub(super) fn open_length(world: &dyn World, pose: &Pose, full_length: f32) -> f32 {
    Sightline { ball: CAMERA, slim: 0.0 }.open(world, pose, full_length)
}

/// Very rarely, the engine's search misses an edge. With a ball of another size
/// it does not make the same mistake.
pub(super) fn double_check(cx: &CameraContext, pose: &mut Pose) {
    if cx.world.overlaps(LENS, pose.position()) {
        let (core, ball) = (cx.subject.core(), |radius| Probe::Ball(LEAST_CLEARANCE + radius));
        (pose.pivot, pose.pan) = (cx.world.reach(ball(0.16), core, pose.pivot - core), 0.0);
        pose.length = cx.world.room(ball(0.03), pose.pivot, -pose.forward() * pose.length);
    }
}

pub(super) fn can_move(world: &dyn World, from: Vec3, to: Vec3) -> bool {
    world.cast(LENS, from, to - from).is_none() && !world.overlaps(LENS, to)
}

/// For a pose that no stage has seen, such as one drawn between two ticks. `safe` is near it.
pub(super) fn keep_clear(world: &dyn World, pose: &mut Pose, safe: Vec3) {
    let open = open_length(world, pose, pose.length);
    if open < pose.length && !can_move(world, safe, pose.position()) {
        pose.length = open;
    }
}
