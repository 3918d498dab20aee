//! The level that the camera looks at: her ground, and not her feet.

use super::CameraContext;
use magpie_core::{Pose, smoothing::Eased, tuning::prelude::*};

tuning! {
    /// How the Focus Point follows her up and down.
    VerticalPan {
        /// It moves in a jump or a fall only to keep her inside this share of the screen's height.
        safe_frame = 0.65 "×" in 0.1..=0.95 by 0.05,
        /// However fast she goes, she stays inside this share of the screen's height.
        outer_frame = 0.92 "×" in 0.2..=1.0 by 0.01,
        /// Seconds to return above her head once she stands.
        settle_time = 0.45 "s" in 0.05..=3.0 by 0.05,
        /// Seconds to follow her when she would leave the safe frame.
        follow_time = 0.45 "s" in 0.05..=3.0 by 0.05,
        /// Seconds to reach the level of a ledge that her jump will take her to.
        ledge_time = 0.85 "s" in 0.1..=4.0 by 0.05,
        /// A landing less than this many metres higher is not treated as a ledge.
        least_ledge = 0.4 "m" in 0.0..=3.0 by 0.05,
        /// Seconds to return to her when a ledge or a bubble holds her.
        recentre_time = 0.28 "s" in 0.05..=2.0 by 0.01,
    }
    remembers Memory
}

#[derive(Clone, Copy, Debug, Default, Visit)]
#[visit(optional)]
struct Memory {
    level: Eased,
    /// The level to stay at in the air: where she took off, unless she has since gone far from it.
    anchor: f32,
    /// Her mean upward speed over the ground, and the height that it was last taken at.
    climb: Eased,
    last_height: Option<f32>,
    ledge: Option<f32>,
}

/// Up or down stairs faster than this many m/s, the level leads her instead of trailing further.
const FASTEST_TRAILED_CLIMB: f32 = 3.0;

/// How far her feet may be above and below the level.
struct DeadZone {
    above: f32,
    below: f32,
}

impl VerticalPan {
    pub(super) fn carry_on_from(&mut self, other: &Self, shift: magpie_core::space::Shift) {
        let (old, moved) = (*other.memory, |height| shift.height(height));
        *self.memory = Memory {
            level: Eased { value: moved(old.level.value), ..old.level },
            anchor: moved(old.anchor),
            last_height: old.last_height.map(moved),
            ledge: old.ledge.map(moved),
            ..old
        };
    }

    /// The height at which the Focus Point treats her feet as being.
    pub(super) fn level(&mut self, cx: &CameraContext, pose: &Pose, above_head: f32, sees_ledges: bool) -> f32 {
        let subject = &cx.subject;
        if cx.is_cut {
            *self.memory = Memory { level: Eased::at(subject.feet.y), anchor: subject.feet.y, ..Default::default() };
        }
        let lead = self.lead(cx);
        self.memory.ledge = None;
        let (goal, seconds) = if subject.grounded || subject.held {
            self.memory.anchor = subject.feet.y;
            (subject.feet.y + lead, if subject.held { *self.recentre_time } else { *self.settle_time })
        } else {
            self.goal_in_the_air(cx, dead_zone(cx, pose, above_head, *self.safe_frame, 1.0), sees_ledges)
        };
        let level = &mut self.memory.level;
        // A lift carries the camera as it carries her, with no lag.
        level.value += subject.carried.y * cx.dt;
        level.follow(goal, seconds, cx.dt);

        let most = dead_zone(cx, pose, above_head, self.outer_frame.max(*self.safe_frame), 0.5);
        self.memory.level.confine(subject.feet.y - most.above, subject.feet.y + most.below)
    }

    /// Without this, steep stairs would pin her to the outer frame, where every step shows.
    fn lead(&mut self, cx: &CameraContext) -> f32 {
        let (subject, memory) = (&cx.subject, &mut *self.memory);
        let before = std::mem::replace(&mut memory.last_height, subject.grounded.then_some(subject.feet.y))
            .filter(|_| subject.grounded);
        let rate = before.map_or(0.0, |before| (subject.feet.y - before) / cx.dt - subject.carried.y);
        let climb = memory.climb.follow(rate, 0.25, cx.dt);
        (climb - climb.clamp(-FASTEST_TRAILED_CLIMB, FASTEST_TRAILED_CLIMB)) * Eased::lag(*self.settle_time)
    }

    fn goal_in_the_air(&mut self, cx: &CameraContext, dead_zone: DeadZone, sees_ledges: bool) -> (f32, f32) {
        let subject = &cx.subject;
        let falling = (subject.velocity.y - subject.carried.y).min(0.0);
        let soon = (subject.feet.y + falling * Eased::lag(*self.follow_time))
            .max(subject.landing.unwrap_or(f32::MIN).min(subject.feet.y));
        // Going by the top of her arc, the rise starts at take-off and never has to race.
        let anchor = (self.memory.anchor + subject.carried.y * cx.dt)
            .max(subject.apex - dead_zone.above)
            .min(subject.apex + dead_zone.below);
        self.memory.anchor = if falling < 0.0 { anchor.min(soon + dead_zone.below) } else { anchor };
        self.memory.ledge =
            subject.landing.filter(|ledge| sees_ledges && *ledge > self.memory.anchor + *self.least_ledge);
        match self.memory.ledge {
            Some(ledge) => (ledge, *self.ledge_time),
            None => (self.memory.anchor, *self.follow_time),
        }
    }

    pub(super) fn ledge(&self) -> Option<f32> {
        self.memory.ledge
    }

    pub(super) fn speed(&self) -> f32 {
        self.memory.level.speed
    }
}

/// Keeps the top of her head inside `frame`, and as much as `body_share` of her below it.
fn dead_zone(cx: &CameraContext, pose: &Pose, above_head: f32, frame: f32, body_share: f32) -> DeadZone {
    let to_edge = |side: f32| pose.room_on_screen(side * frame * cx.half_view);
    let below = to_edge(-1.0);
    let body = (cx.subject.height * body_share).min(0.6 * below);
    DeadZone { above: to_edge(1.0) + above_head, below: (below - above_head - body).max(0.0) }
}
