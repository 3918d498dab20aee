//! Prediction: where the camera will be shortly, if she runs and the player turns as they do now.

use super::{CLEARANCE, CameraContext, pan, sightline::Sightline};
use magpie_core::{
    Pose,
    space::{UP, Vec3, direction, flat},
    world::Probe,
};

/// Shares of the time that is foreseen. Closer together at first, where they matter most.
const MOMENTS: [f32; 5] = [0.12, 0.28, 0.48, 0.72, 1.0];
/// A flick of the mouse does not go on for long, so no more turning than this is foreseen.
const MOST_TURN: f32 = 75.0;

/// About how far above her head the Focus Point trails in a fall, in metres.
const DRAG_SLACK: f32 = 0.8;
/// About how much further than it has to the Focus Point ducks, in metres.
const DUCK: f32 = 0.1;

/// Turning fewer degrees than this within the foresight, she counts as running straight on.
const STRAIGHT_ON: f32 = 30.0;
/// A strike is looked for with this many metres less than the camera's own gap, so that resting against something is none.
const GRAZE: f32 = 0.03;

pub(super) struct Foresight {
    seconds: f32,
    now: Pose,
    poses: [Pose; MOMENTS.len()],
    is_still: bool,
}

/// How long the arm can be at some moment, and still be on her side of everything.
#[derive(Clone, Copy)]
pub(super) struct FutureLength {
    pub seconds_away: f32,
    pub length: f32,
}

impl Foresight {
    /// `rising` is the Focus Point's upward speed.
    pub fn new(cx: &CameraContext, now: Pose, rising: f32, seconds: f32) -> Self {
        let subject = &cx.subject;
        let turn = (cx.turning * seconds).cap_magnitude(MOST_TURN);
        let ball = Probe::Ball((subject.radius * 0.85).max(CLEARANCE));
        let wanted = flat(subject.velocity) * seconds;
        let run = cx.world.room(ball, subject.core(), wanted);
        // In a fall the Focus Point will be dragged down, however still it is now.
        let dragged = (subject.head().y + DRAG_SLACK + subject.fall(seconds) - now.pivot.y).min(0.0);
        let falls = dragged < (rising * seconds).min(0.0);
        let rise = if falls { dragged } else { rising * seconds };
        let rise = cx.world.room(ball, subject.core() + wanted.cap_magnitude(run), UP * rise) * rise.signum();
        // From inside her, so that it ducks under a lintel as the Focus Point will.
        let pivot_at = |share: f32| {
            let core = subject.core() + (wanted * share).cap_magnitude(run) + UP * rise * share;
            let lift = now.pivot - subject.core();
            cx.world
                .cast(ball, core, lift)
                .map_or(core + lift, |hit| core + lift.cap_magnitude((hit.distance - DUCK).max(0.0)))
        };
        let poses = MOMENTS.map(|share| Pose {
            pivot: pivot_at(share),
            yaw: now.yaw + turn.x * share,
            pitch: (now.pitch + turn.y * share).min(cx.pitch_limits.1).max(cx.pitch_limits.0),
            ..now
        });
        Self { seconds, now, poses, is_still: run + rise.abs() < 1e-3 && turn.norm() < 1e-2 }
    }

    /// Whether the camera itself would hit something, were the arm to stay this long.
    pub fn strikes(&self, cx: &CameraContext, length: f32, radius: f32) -> bool {
        let ball = Probe::Ball(radius - GRAZE);
        let mut from = self.now.position_at(length);
        let is_straight = self.poses[0].yaw == self.now.yaw && self.poses[0].pitch == self.now.pitch;
        let corners: &[usize] = if is_straight { &[4] } else { &[1, 3, 4] };
        let hits = |corner: &usize| {
            let to = self.poses[*corner].position_at(length);
            let path: Vec3 = to - std::mem::replace(&mut from, to);
            cx.world.cast(ball, to - path, path).is_some()
        };
        !self.is_still && (corners.iter().any(hits) || self.strikes_in_her_wake(cx, length, ball))
    }

    /// The camera gets to a doorway an arm's length after she does. By the time that is within
    /// the foresight, the lintel is already between them, and only a cut would get it through.
    fn strikes_in_her_wake(&self, cx: &CameraContext, length: f32, ball: Probe) -> bool {
        let (last, subject) = (self.poses[MOMENTS.len() - 1], &cx.subject);
        let Some(way) = direction(flat(subject.velocity)).filter(|_| (last.yaw - self.now.yaw).abs() < STRAIGHT_ON)
        else {
            return false;
        };
        let wake = way * length * way.dot(&last.forward()).max(0.0);
        let core = subject.core() + flat(last.pivot - self.now.pivot);
        let wake = wake.cap_magnitude(cx.world.room(Probe::Ball(subject.radius * 0.85), core, wake));
        cx.world.cast(ball, last.position_at(length), wake).is_some()
    }

    /// For a camera that is now `length` away.
    pub fn openings<'a>(
        &'a self,
        cx: &'a CameraContext,
        sightline: Sightline,
        length: f32,
    ) -> impl Iterator<Item = FutureLength> + 'a {
        self.poses.iter().zip(MOMENTS).filter(|_| !self.is_still).map(move |(pose, share)| {
            let mut pose = *pose;
            pan::keep_clear(cx.world, &mut pose);
            let length = sightline.past_posts(cx, &pose, length);
            FutureLength { seconds_away: share * self.seconds, length }
        })
    }
}
