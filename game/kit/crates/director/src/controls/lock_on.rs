//! Keeping a target in view along with her.

use super::{LOCK_ON, LockTarget};
use crate::{CameraContext, CameraStage};
use magpie_core::{
    Pose,
    scripts::script,
    smoothing::Eased,
    space::{Vec3, flat, pitch_of, wrapped, yaw_of},
    tuning::prelude::*,
    world::Probe,
};

tuning! {
    /// How it locks on to a LockTarget.
    LockOn {
        /// The furthest from her that it takes one, in metres. It lets go at a quarter more.
        range = 22.0 "m" in 1.0..=500.0 by 1.0,
        /// It takes one within this many degrees of the middle of the view, and flicks to one within twice that.
        within = 50.0 "°" in 1.0..=180.0 by 1.0,
        /// Seconds to come round to it.
        turn_time = 0.35 "s" in 0.05..=3.0 by 0.05,
        /// Degrees by which it looks past her, so that she does not cover it.
        aside = 16.0 "°" in 0.0..=45.0 by 1.0,
        /// How far it looks down while that keeps the target in view, in degrees.
        pitch = 15.0 "°" in 0.0..=80.0 by 1.0,
        /// A quick turn of this many degrees by the player switches to the next target that way.
        flick = 8.0 "°" in 1.0..=90.0 by 1.0,
        /// Seconds for which a target may be hidden before it lets go.
        patience = 2.0 "s" in 0.0..=60.0 by 0.1,
    }
    remembers Memory
}

#[derive(Clone, Copy, Debug, Default, Visit)]
#[visit(optional)]
struct Memory {
    target: Handle<Node>,
    /// The yaw from her to that.
    bearing: Option<f32>,
    hidden_for: f32,
    /// Degrees a second of yaw and pitch.
    rates: [f32; 2],
    /// Degrees of yaw that the player has lately asked for.
    swept: f32,
    /// One flick switches once, however long it goes on.
    is_spent: bool,
}

#[derive(Clone, Copy)]
struct Sighting {
    node: Handle<Node>,
    point: Vec3,
    radius: f32,
}

/// Seconds for which a turn counts towards a flick.
const FLICK_TIME: f32 = 0.2;
/// The target is kept within this share of the screen's height.
const FRAME: f32 = 0.6;
/// Within this many metres of her on the level, a target has no bearing to speak of.
const OVERHEAD: f32 = 0.8;
/// It turns by no more than this many degrees a second for each metre beyond that, so as not to whip round as she passes.
const FASTEST_TURN: f32 = 110.0;
/// The most of a rig's slide to one side that it allows for, in metres.
const WIDEST_SLIDE: f32 = 0.75;

impl Sighting {
    fn of(node: Handle<Node>, graph: &Graph) -> Option<Self> {
        let mark = script::<LockTarget>(graph, node).filter(|_| graph[node].is_globally_enabled())?;
        Some(Self { node, point: mark.point(node, graph), radius: *mark.radius })
    }

    /// From her, or from the camera.
    fn is_seen(&self, cx: &CameraContext, pose: &Pose) -> bool {
        [cx.subject.core(), pose.position()].into_iter().any(|eye| {
            cx.cast(Probe::Ray, eye, self.point - eye).is_none_or(|hit| (hit.point - self.point).norm() <= self.radius)
        })
    }

    fn distance(&self, cx: &CameraContext) -> f32 {
        (self.point - cx.subject.core()).norm()
    }
}

impl LockOn {
    pub fn target(&self) -> Option<Handle<Node>> {
        Some(self.memory.target).filter(|target| target.is_some())
    }

    pub fn bearing(&self) -> Option<f32> {
        self.memory.bearing
    }

    pub fn set_target(&mut self, target: Option<Handle<Node>>) {
        *self.memory = Memory { target: target.unwrap_or_default(), ..Default::default() };
    }

    /// Of those in range and in sight, the one with the least `score`.
    fn best(&self, cx: &CameraContext, pose: &Pose, score: impl Fn(&Sighting) -> Option<f32>) -> Option<Handle<Node>> {
        let all = cx.scripted.iter().filter_map(|node| Sighting::of(*node, cx.graph));
        let scored = all.filter(|it| it.distance(cx) <= *self.range).filter_map(|it| Some((score(&it)?, it)));
        let seen = scored.filter(|(_, it)| it.is_seen(cx, pose));
        seen.min_by(|one, other| one.0.total_cmp(&other.0)).map(|(_, it)| it.node)
    }

    fn choose(&self, cx: &CameraContext, pose: &Pose) -> Option<Handle<Node>> {
        self.best(cx, pose, |it| {
            let off = (it.point - pose.position()).angle(&pose.forward()).to_degrees();
            // A metre counts for as much as a degree.
            (off <= *self.within).then(|| off + it.distance(cx))
        })
    }

    fn heed_a_flick(&mut self, cx: &CameraContext, pose: &Pose, now: Sighting) {
        let memory = &mut *self.memory;
        let before = memory.swept.clamp(-*self.flick, *self.flick);
        memory.swept = before * (-cx.dt / FLICK_TIME).exp() + cx.hand.x * cx.dt;
        memory.is_spent &= memory.swept * before.signum() > *self.flick / 2.0;
        if memory.is_spent || memory.swept.abs() < *self.flick {
            return;
        }
        let (way, yaw_to) = (memory.swept.signum(), |it: &Sighting| yaw_of(it.point - pose.position()));
        let further = |it: &Sighting| {
            let degrees = wrapped(yaw_to(it) - yaw_to(&now)) * way;
            (it.node != now.node && (0.0..2.0 * *self.within).contains(&degrees)).then_some(degrees)
        };
        (self.memory.target, self.memory.is_spent) = (self.best(cx, pose, further).unwrap_or(now.node), true);
    }

    fn turn_to(&mut self, cx: &CameraContext, pose: &Pose, point: Vec3) -> [f32; 2] {
        let (from_her, memory) = (flat(point - cx.subject.feet), &mut *self.memory);
        memory.bearing = if from_her.norm() < OVERHEAD { memory.bearing } else { Some(yaw_of(from_her)) };
        // In first person, or standing aside, it sees past her already and looks straight at the target.
        let pan = pose.pan.clamp(-WIDEST_SLIDE, WIDEST_SLIDE);
        let centred = if cx.full_length == 0.0 { 0.0 } else { (1.0 - 2.0 * pan.abs()).max(0.0) };
        let straight = point - Pose { pan, ..*pose }.focus();
        let yaw = yaw_of(straight) + *self.aside * centred;
        let pitch = pitch_of(straight) + (*self.pitch - pitch_of(straight)) * centred;
        let (down, leeway) = (pitch_of(point - pose.position()), (FRAME * cx.half_view).atan().to_degrees());
        let gaps = [wrapped(pose.yaw - yaw), pose.pitch - pitch.min(down + leeway).max(down - leeway)];
        let seconds = *self.turn_time * if cx.assists.calm_camera { 2.0 } else { 1.0 };
        if cx.is_cut {
            return gaps.map(|gap| -gap);
        }
        let fastest = FASTEST_TURN * (from_her.norm() - OVERHEAD).max(0.0);
        [(0, fastest), (1, f32::MAX)].map(|(axis, fastest)| {
            let mut gap = Eased { value: gaps[axis], speed: memory.rates[axis] };
            gap.follow(0.0, seconds, cx.dt);
            memory.rates[axis] = gap.speed.min(fastest).max(-fastest);
            (gap.value - gaps[axis]).min(fastest * cx.dt).max(-fastest * cx.dt)
        })
    }
}

impl CameraStage for LockOn {
    fn turn(&mut self, cx: &CameraContext, pose: &Pose) -> [f32; 2] {
        if cx.controls.is_pressed(LOCK_ON) {
            self.set_target(self.target().is_none().then(|| self.choose(cx, pose)).flatten());
        }
        let Some(target) = self.target() else { return [0.0; 2] };
        let sighting = Sighting::of(target, cx.graph).filter(|it| it.distance(cx) <= *self.range * 1.25);
        let is_seen = sighting.is_some_and(|it| it.is_seen(cx, pose));
        self.memory.hidden_for = if is_seen { 0.0 } else { self.memory.hidden_for + cx.dt };
        let is_kept = self.memory.hidden_for <= *self.patience && cx.subject.ride.is_none();
        let Some(sighting) = sighting.filter(|_| is_kept) else {
            self.set_target(None);
            return [0.0; 2];
        };
        self.heed_a_flick(cx, pose, sighting);
        self.turn_to(cx, pose, sighting.point)
    }
}
