//! Collision, for every rig. The camera keeps its angle and moves along its arm: ahead of what it would hit itself, and
//! for what merely hides her once its patience is used up.

use super::{
    CameraContext,
    foresight::{Foresight, FutureLength},
    sightline::{Sightline, can_move},
};
use fyrox::core::algebra::Vector2;
use magpie_core::{
    Pose,
    smoothing::Eased,
    space::{Shift, Vec3, flat},
    tuning::prelude::*,
    world::{Mobility, Probe},
};

tuning! {
    /// How the camera comes in for terrain, and goes out again.
    Arm {
        /// The gap that it keeps from surfaces by choice, in metres.
        radius = 0.2 "m" in 0.12..=0.23 by 0.01,
        /// Seconds by which it sees a collision coming.
        foresight = 0.6 "s" in 0.05..=2.0 by 0.05,
        /// Its fastest glide away from something that it has seen coming, in m/s.
        glide_speed = 19.0 "m/s" in 1.0..=60.0 by 1.0,
        /// Its fastest slide along something that it touches, in m/s. If that is too slow, it cuts.
        dodge_speed = 29.0 "m/s" in 1.0..=60.0 by 1.0,
        /// Seconds in which it comes in for something that is in the way already.
        adjust_time = 0.1 "s" in 0.0..=2.0 by 0.01,
        /// Seconds for which it stays in after the way is clear, so as not to pump.
        wait_time = 0.35 "s" in 0.0..=3.0 by 0.05,
        /// Seconds to ease back out.
        return_time = 0.9 "s" in 0.0..=5.0 by 0.05,
        /// Seconds for which she may be hidden before it comes over to her side. With less than its foresight, it comes
        /// in ahead of whatever is about to hide her.
        patience = 2.5 "s" in 0.0..=600.0 by 0.1,
        /// The same, when what hides her is a moving thing such as a door.
        door_patience = 0.7 "s" in 0.0..=600.0 by 0.1,
        /// A post or a beam of up to this many metres across never counts as hiding her.
        slim = 0.6 "m" in 0.0..=2.0 by 0.05,
    }
    remembers Memory
}

#[derive(Clone, Copy, Debug, Default, Visit)]
#[visit(optional)]
struct Memory {
    length: Eased,
    position: Vec3,
    /// The length in the open, which follows the rig's at no more than the glide's speed.
    full_length: f32,
    /// Seconds since the way was last blocked.
    clear_for: f32,
    /// From 0 to 1, as the player turns the view briskly.
    unrest: f32,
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
    /// The longest arm from which it can keep to her side of everything, for as far as it can see.
    shortest: f32,
    /// How fast the camera has to come in, if it has to; in m/s.
    urgency: Option<f32>,
}

/// Looking ahead is most of the camera's cost.
const TICKS_BETWEEN_LOOKS: u32 = 3;

/// A glide aims to be in place after this share of the time that it has.
const HASTE: f32 = 0.6;
/// It puts off a glide until that has to be this share of its fastest: with a steady view, if it would otherwise come in
/// for everything ahead, and with one that turns briskly. A turn hides the arm's motion, and often ends before the wall.
const LEISURE: (f32, f32) = (0.35, 0.8);
/// The share of that which is left once it is under way, or it would come in by fits and starts.
const UNDER_WAY: f32 = 0.4;
/// Seconds that a glide needs to gather speed.
const RUN_UP: f32 = 0.03;
/// The shares of its waiting and of its easing out that it saves while the view turns briskly.
const HURRY: (f32, f32) = (0.5, 0.45);
/// That is this many degrees a second, and counts for so many seconds after.
const BRISK: f32 = 40.0;
const CALMING_TIME: f32 = 0.5;
/// In a row of columns it stays in if the next is within this many metres, and so many seconds, of her run.
const ROW: (f32, f32) = (7.5, 2.0);
/// Seconds in which it coasts to a stop.
const COAST_TIME: f32 = 0.1;
/// How fast a glide gathers speed, in m/s².
const GLIDE_ACCELERATION: f32 = 240.0;
/// Coming in faster than this many m/s is a glide, and is seen through.
const GLIDING: f32 = 1.0;
/// With the arm less than this many metres too long, the camera is against a thing and not behind it.
const GRAZING: f32 = 0.2;
/// Lengths that differ by less than this many metres count as the same.
const SLACK: f32 = 0.01;

impl Arm {
    /// One that comes in for a wall between the camera and her, and goes out again over `return_time`.
    pub(super) fn spring(return_time: f32) -> Self {
        let (adjust_time, wait_time, patience) = (0.12.into(), 0.15.into(), 0.5.into());
        Self { adjust_time, wait_time, return_time: return_time.into(), patience, ..Default::default() }
    }

    /// An arm that shortens by more than this many m/s has cut.
    pub(super) fn fastest_slide(&self) -> f32 {
        self.dodge_speed.max(*self.glide_speed)
    }

    pub(super) fn carry_on_from(&mut self, other: &Self, shift: Shift) {
        *self.memory = Memory { position: shift.point(other.memory.position), ..*other.memory };
        self.memory.last_look.velocity = shift.vector(self.memory.last_look.velocity);
    }

    fn sightline(&self) -> Sightline {
        Sightline { ball: Probe::Ball(*self.radius), slim: *self.slim }
    }

    /// `rising` is the Focus Point's upward speed.
    pub(super) fn apply(&mut self, cx: &CameraContext, pose: &mut Pose, rising: f32) {
        if cx.is_cut {
            let length = Eased::at(self.sightline().open(cx.world, pose, cx.full_length));
            *self.memory =
                Memory { length, full_length: cx.full_length, clear_for: *self.wait_time, ..Default::default() };
        } else {
            let (last, stride) = (self.memory.full_length, *self.glide_speed * cx.dt);
            let cx = &CameraContext { full_length: cx.full_length.max(last - stride).min(last + stride), ..*cx };
            let open = self.sightline().open(cx.world, pose, cx.full_length);
            let memory = &mut *self.memory;
            let before = memory.length.confine(0.0, cx.full_length);
            if before >= last {
                // All the way out, it stays so, and zooming does not lag.
                memory.length.value = open.max(before);
            }
            memory.full_length = cx.full_length;
            memory.unrest = (cx.hand.norm() / BRISK).min(1.0).max(memory.unrest - cx.dt / CALMING_TIME);
            let length = memory.length.value;
            let past_posts = if open < length - SLACK { self.sightline().past_posts(cx, pose, length) } else { open };
            let is_overdue = self.is_out_of_patience(cx, past_posts < length - SLACK);
            let forecast = self.forecast(cx, pose, past_posts, rising, is_overdue);
            self.steer(cx, pose, open, forecast);
            self.make_safe(cx, pose, before, open, is_overdue);
        }
        pose.length = self.memory.length.value;
        self.memory.position = pose.position();
    }

    fn is_out_of_patience(&mut self, cx: &CameraContext, is_behind_something: bool) -> bool {
        let (camera, subject) = (self.memory.position, &cx.subject);
        let blocker = |point: Vec3| cx.world.cast(Probe::Ray, camera, point - camera);
        let hidden_by = is_behind_something.then(|| blocker(subject.head()).and(blocker(subject.at(0.7)))).flatten();
        let for_a_door = self.door_patience.min(*self.patience);
        let patience = hidden_by.map(|hit| if hit.mobility == Mobility::Driven { for_a_door } else { *self.patience });
        self.memory.impatience = patience.map_or(0.0, |seconds| self.memory.impatience + cx.dt / seconds.max(cx.dt));
        self.memory.impatience >= 1.0
    }

    /// Looks ahead, or goes by the last look while that found nothing and little has changed.
    fn forecast(&mut self, cx: &CameraContext, pose: &Pose, open: f32, rising: f32, is_overdue: bool) -> Forecast {
        let (length, last, sightline) = (self.memory.length.value, self.memory.last_look, self.sightline());
        let struck_in = cx.world.time_until_struck(sightline.ball, pose.position_at(length), *self.foresight);
        // A glide that stopped halfway would leave the camera behind the thing that it was avoiding.
        let is_gliding = self.memory.length.speed < -GLIDING && length <= open + SLACK;
        let shuns_cover = *self.patience < *self.foresight;
        let is_pressed = is_overdue || is_gliding || struck_in.is_some() || shuns_cover && open < length - SLACK;
        let is_as_foreseen =
            (cx.turning - last.turning).norm() < 10.0 && (cx.subject.velocity - last.velocity).norm() < 2.0;
        if !is_pressed && last.ticks_left > 0 && is_as_foreseen {
            self.memory.last_look.ticks_left -= 1;
            return Forecast { shortest: last.shortest.min(open), urgency: None };
        }

        let ahead = Foresight::new(cx, *pose, rising, *self.foresight);
        let must_come_in = is_pressed || shuns_cover || ahead.strikes(cx, length, *self.radius);
        let (mut shortest, mut urgency, mut goal) = (cx.full_length, 0.0f32, length);
        if must_come_in || length < cx.full_length {
            let promptly = self.adjust_time.max(cx.dt);
            let now = FutureLength { seconds_away: promptly, length: open };
            let moving_thing = struck_in.map(|seconds| FutureLength {
                seconds_away: seconds.max(promptly),
                length: cx.world.room_after(
                    seconds + 0.1,
                    sightline.ball,
                    pose.focus(),
                    -pose.forward() * cx.full_length,
                ),
            });
            let at_rest = if shuns_cover { LEISURE.0 } else { 0.0 };
            let leisure = *self.glide_speed * (at_rest + (LEISURE.1 - at_rest) * self.memory.unrest);
            let leisure = leisure * if is_gliding { UNDER_WAY } else { 1.0 };
            let foreseen = ahead.openings(cx, sightline, length).map(|opening| (opening, leisure));
            for (opening, leisure) in foreseen.chain([now].into_iter().chain(moving_thing).map(|it| (it, 0.0))) {
                let seconds = opening.seconds_away * HASTE;
                let allowed = opening.length + leisure * (seconds - RUN_UP).max(0.0);
                shortest = shortest.min(allowed);
                if allowed < length {
                    (urgency, goal) = (urgency.max((length - opening.length) / seconds), goal.min(opening.length));
                }
            }
        }
        let urgency = Some(urgency).filter(|_| must_come_in && goal < length);
        let ticks_left = if urgency.is_some() { 0 } else { TICKS_BETWEEN_LOOKS };
        self.memory.last_look =
            ClearForecast { ticks_left, turning: cx.turning, velocity: cx.subject.velocity, shortest };
        Forecast { shortest: if urgency.is_some() { goal } else { shortest }, urgency }
    }

    /// Moves the length the way it should go, gently.
    fn steer(&mut self, cx: &CameraContext, pose: &Pose, open: f32, Forecast { shortest, urgency }: Forecast) {
        let (ball, memory) = (self.sightline().ball, &mut *self.memory);
        let length = memory.length.value;
        memory.clear_for += cx.dt;
        if let Some(urgency) = urgency {
            let attainable = (-memory.length.speed).max(0.0) + GLIDE_ACCELERATION * cx.dt;
            let speed = urgency.min(attainable).min(*self.glide_speed);
            memory.length = Eased { value: (length - speed * cx.dt).max(shortest), speed: -speed };
            memory.clear_for = 0.0;
            return;
        }
        if length >= cx.full_length {
            memory.length.speed = 0.0;
            return;
        }
        let is_beyond = length > open + SLACK;
        if is_beyond && length < open + GRAZING {
            // It has stopped closer to a surface than it likes to be.
            memory.length.follow(open, 2.0 * COAST_TIME, cx.dt);
            memory.length.confine(open, length);
            memory.clear_for = 0.0;
            return;
        }
        let limit = if is_beyond {
            length + cx.world.room(ball, pose.position_at(length), -pose.forward() * (cx.full_length - length))
        } else {
            shortest
        };
        let is_held_in = limit < length + SLACK && limit < cx.full_length;
        if is_held_in
            || memory.length.speed < GLIDING && memory.unrest < 0.5 && is_another_coming(cx, pose, length, ball)
        {
            memory.clear_for = 0.0;
        }
        let is_waiting = memory.clear_for < *self.wait_time * (1.0 - HURRY.0 * memory.unrest);
        // It coasts to a stop rather than stopping dead.
        let (goal, seconds) = if is_waiting {
            (length, COAST_TIME)
        } else {
            (limit, *self.return_time * (1.0 - HURRY.1 * memory.unrest))
        };
        memory.length.follow(goal, seconds, cx.dt);
        let fastest = length + *self.glide_speed * cx.dt;
        memory.length.confine(length.min(shortest), fastest.min(if is_beyond { limit } else { open.max(length) }));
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
        self.memory.clear_for = 0.0;
    }
}

/// Whether, as she runs on, something else will pass just behind the camera.
fn is_another_coming(cx: &CameraContext, pose: &Pose, length: f32, ball: Probe) -> bool {
    let (speed, behind) = (flat(cx.subject.velocity).norm(), pose.position_at((length + 0.25).min(cx.full_length)));
    speed > 1.0 && cx.world.cast(ball, behind, cx.run_ahead((ROW.0 / speed).min(ROW.1))).is_some()
}
