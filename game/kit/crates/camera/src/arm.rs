//! Collision. The camera keeps its angle and moves along its arm, and only for things that it
//! would hit itself: what merely hides her is left to the silhouette.

use super::{
    CAMERA, CameraContext, LEAST_CLEARANCE, LENS,
    foresight::{Foresight, FutureLength},
};
use fyrox::core::algebra::Vector2;
use magpie_core::{
    Pose,
    smoothing::Eased,
    space::{Shift, UP, Vec3},
    tuning::prelude::*,
    world::{Mobility, Probe, World},
};

tuning! {
    /// How the camera comes in for terrain, and goes out again.
    Arm {
        /// Seconds by which it sees a collision coming.
        foresight = 0.6 "s" in 0.05..=2.0 by 0.05,
        /// Its fastest glide away from something that it has seen coming, in m/s.
        glide_speed = 19.0 "m/s" in 1.0..=60.0 by 1.0,
        /// Its fastest slide along something that it touches, in m/s. If that is too slow, it cuts.
        dodge_speed = 29.0 "m/s" in 1.0..=60.0 by 1.0,
        /// Seconds for which it stays in after the way is clear, so as not to pump.
        wait_time = 0.35 "s" in 0.0..=3.0 by 0.05,
        /// Seconds to ease back out.
        return_time = 0.9 "s" in 0.1..=5.0 by 0.05,
        /// Seconds for which she may be hidden before it comes over to her side.
        patience = 2.5 "s" in 0.0..=600.0 by 0.1,
        /// The same, when what hides her is a moving thing such as a door.
        door_patience = 0.7 "s" in 0.0..=600.0 by 0.1,
    }
    remembers Memory
}

#[derive(Clone, Copy, Debug, Default, Visit)]
#[visit(optional)]
struct Memory {
    length: Eased,
    position: Vec3,
    wait_left: f32,
    /// From 0 to 1, when patience is used up.
    impatience: f32,
    last_look: ClearForecast,
}

/// A look ahead that found no reason to come in, and what it went by.
#[derive(Clone, Copy, Debug, Default, Visit)]
#[visit(optional)]
struct ClearForecast {
    ticks_left: u32,
    turning: Vector2<f32>,
    velocity: Vec3,
    shortest: f32,
}

struct Forecast {
    /// The longest arm that stays on her side of everything for as far as it can see.
    shortest: f32,
    /// How fast the camera has to come in, if it has to; in m/s.
    urgency: Option<f32>,
}

/// Looking ahead is most of the camera's cost.
const TICKS_BETWEEN_LOOKS: u32 = 3;

/// A glide aims to be in place after this share of the time that it has.
const HASTE: f32 = 0.6;
/// Seconds in which it aims to be in place, for something that is in the way already.
const PROMPTLY: f32 = 0.1;
/// How fast a glide gathers speed, in m/s².
const GLIDE_ACCELERATION: f32 = 240.0;
/// Coming in faster than this many m/s is a glide, and is seen through.
const GLIDING: f32 = 1.0;
/// An arm of fewer metres than this is too short to show her.
const CRAMPED: f32 = 0.6;
/// Lengths that differ by less than this many metres count as the same.
const SLACK: f32 = 0.01;

impl Arm {
    pub(super) fn carry_on_from(&mut self, other: &Self, shift: Shift) {
        *self.memory = Memory { position: shift.point(other.memory.position), ..*other.memory };
        self.memory.last_look.velocity = shift.vector(self.memory.last_look.velocity);
    }

    /// `rising` is the Focus Point's upward speed.
    pub(super) fn apply(&mut self, cx: &CameraContext, pose: &mut Pose, rising: f32) {
        let open = open_length(cx.world, pose, cx.full_length);
        if cx.is_cut {
            *self.memory = Memory { length: Eased::at(open), ..Default::default() };
        } else {
            let before = self.memory.length.confine(0.0, cx.full_length);
            let is_overdue = self.is_out_of_patience(cx, open < before - SLACK);
            let forecast = self.forecast(cx, pose, open, rising, is_overdue);
            self.steer(cx, pose, open, forecast);
            self.make_safe(cx, pose, before, open, is_overdue);
        }
        pose.length = self.memory.length.value;
        self.memory.position = pose.position();
    }

    fn is_out_of_patience(&mut self, cx: &CameraContext, is_behind_something: bool) -> bool {
        let (camera, subject) = (self.memory.position, &cx.subject);
        let blocker = |point: Vec3| cx.world.cast(Probe::Ray, camera, point - camera);
        let hidden_by = is_behind_something
            .then(|| blocker(subject.head()).and(blocker(subject.feet + UP * subject.height * 0.7)))
            .flatten();
        let patience =
            hidden_by.map(|hit| if hit.mobility == Mobility::Driven { *self.door_patience } else { *self.patience });
        self.memory.impatience = patience.map_or(0.0, |seconds| self.memory.impatience + cx.dt / seconds.max(cx.dt));
        self.memory.impatience >= 1.0
    }

    /// Looks ahead, or goes by the last look while that found nothing and little has changed.
    fn forecast(&mut self, cx: &CameraContext, pose: &Pose, open: f32, rising: f32, is_overdue: bool) -> Forecast {
        let (length, last) = (self.memory.length.value, self.memory.last_look);
        let struck_in = cx.world.time_until_struck(CAMERA, pose.position_at(length), *self.foresight);
        // A glide that stopped halfway would leave the camera behind the thing that it was avoiding.
        let is_gliding = self.memory.length.speed < -GLIDING && length <= open + SLACK;
        let is_pressed = is_overdue || is_gliding || struck_in.is_some();
        let is_as_foreseen =
            (cx.turning - last.turning).norm() < 10.0 && (cx.subject.velocity - last.velocity).norm() < 2.0;
        if !is_pressed && last.ticks_left > 0 && is_as_foreseen {
            self.memory.last_look.ticks_left -= 1;
            return Forecast { shortest: last.shortest.min(open), urgency: None };
        }

        let ahead = Foresight::new(cx, *pose, rising, *self.foresight);
        let must_come_in = is_pressed || ahead.strikes(cx, length);
        let (mut shortest, mut urgency) = (cx.full_length, 0.0f32);
        if must_come_in || length < cx.full_length {
            let now = FutureLength { seconds_away: PROMPTLY, length: open };
            let moving_thing = struck_in.map(|seconds| FutureLength {
                seconds_away: seconds.max(PROMPTLY),
                length: cx.world.room_after(seconds + 0.1, CAMERA, pose.focus(), -pose.forward() * cx.full_length),
            });
            for opening in ahead.openings(cx).chain([now]).chain(moving_thing) {
                shortest = shortest.min(opening.length);
                urgency = urgency.max((length - opening.length) / (opening.seconds_away * HASTE));
            }
        }
        let urgency = Some(urgency).filter(|_| must_come_in && shortest < length);
        let ticks_left = if urgency.is_some() { 0 } else { TICKS_BETWEEN_LOOKS };
        self.memory.last_look =
            ClearForecast { ticks_left, turning: cx.turning, velocity: cx.subject.velocity, shortest };
        Forecast { shortest, urgency }
    }

    /// Moves the length the way it should go, gently.
    fn steer(&mut self, cx: &CameraContext, pose: &Pose, open: f32, Forecast { shortest, urgency }: Forecast) {
        let memory = &mut *self.memory;
        let length = memory.length.value;
        memory.wait_left -= cx.dt;
        if let Some(urgency) = urgency {
            let attainable = (-memory.length.speed).max(0.0) + GLIDE_ACCELERATION * cx.dt;
            let speed = urgency.min(attainable).min(*self.glide_speed);
            memory.length = Eased { value: (length - speed * cx.dt).max(shortest), speed: -speed };
            memory.wait_left = *self.wait_time;
            return;
        }
        if length >= cx.full_length {
            memory.length.speed = 0.0;
            return;
        }
        let is_beyond = length > open + SLACK;
        let limit = if is_beyond {
            length + cx.world.room(CAMERA, pose.position_at(length), -pose.forward() * (cx.full_length - length))
        } else {
            shortest
        };
        if limit < length + SLACK && limit < cx.full_length {
            memory.wait_left = *self.wait_time;
        }
        // It coasts to a stop rather than stopping dead.
        let goal = if memory.wait_left > 0.0 { length } else { limit };
        let seconds = if memory.wait_left > 0.0 { PROMPTLY } else { *self.return_time };
        memory.length.follow(goal, seconds, cx.dt);
        memory.length.confine(length.min(shortest), if is_beyond { limit } else { open.max(length) });
    }

    /// Keeps the steered length if the camera can get there, and otherwise takes the nearest that
    /// it can get to. Failing that it cuts to her side.
    fn make_safe(&mut self, cx: &CameraContext, pose: &Pose, before: f32, open: f32, is_overdue: bool) {
        let (steered, from) = (self.memory.length.value, self.memory.position);
        let is_safe = |length: &f32| *length <= open || can_move(cx.world, from, pose.position_at(*length));
        if is_safe(&steered) {
            return;
        }
        let stride = *self.dodge_speed * cx.dt;
        let others = [0.0, 0.25, 0.5, 0.75, 1.0].map(|share| (before - stride * share).max(open));
        let length = others.into_iter().filter(|_| !is_overdue).find(is_safe).unwrap_or(open);
        let is_cut = before - length > stride + SLACK;
        let speed = if is_cut { 0.0 } else { ((length - before) / cx.dt).min(self.memory.length.speed) };
        self.memory.length = Eased { value: length, speed };
        self.memory.wait_left = *self.wait_time;
    }
}

/// The place found by a cast from the Focus Point backwards.
pub(super) fn open_length(world: &dyn World, pose: &Pose, full_length: f32) -> f32 {
    let room =
        |probe, length| world.cast(probe, pose.focus(), -pose.forward() * length).map_or(length, |hit| hit.distance);
    let roomy = room(CAMERA, full_length);
    // Rather than end up in her head, it gives up most of its gap from the wall.
    if roomy < CRAMPED { roomy.max(room(Probe::Ball(LEAST_CLEARANCE + 0.02), CRAMPED.min(full_length))) } else { roomy }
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
