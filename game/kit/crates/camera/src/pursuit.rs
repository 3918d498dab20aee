//! Swings round behind her craft, and widens the view with its speed.

use super::CameraContext;
use magpie_core::{
    Pose,
    smoothing::Eased,
    space::{flat, wrapped},
    tuning::prelude::*,
};

tuning! {
    /// How it keeps behind her craft.
    Pursuit {
        /// Seconds to come round after a turn.
        turn_time = 0.45 "s" in 0.05..=3.0 by 0.05,
        /// How far it looks down while she hovers, in degrees.
        hover_pitch = 22.0 "°" in 0.0..=60.0 by 1.0,
        /// The same when she is over her parcel or its customer, so that she sees where she comes down.
        landing_pitch = 46.0 "°" in 0.0..=80.0 by 1.0,
        /// At this speed the view is at its widest, in m/s.
        fast = 34.0 "m/s" in 1.0..=200.0 by 1.0,
        /// Degrees that are then added to the field of view.
        widening = 16.0 "°" in 0.0..=50.0 by 1.0,
        /// Seconds to widen, and to narrow again.
        widening_time = 1.2 "s" in 0.05..=10.0 by 0.05,
    }
    remembers Memory
}

#[derive(Clone, Copy, Debug, Default, Visit)]
#[visit(optional)]
struct Memory {
    /// Degrees a second of yaw and pitch.
    rates: [f32; 2],
    wider: Eased,
    tilt: Eased,
}

/// She is landing within this many metres above her goal, and about this many to one side.
const LANDING: (f32, f32) = (20.0, 14.0);

impl Pursuit {
    pub(super) fn wider(&self) -> f32 {
        self.memory.wider.value
    }

    pub(super) fn apply(&mut self, cx: &CameraContext, pose: &mut Pose) {
        let (memory, subject) = (&mut *self.memory, &cx.subject);
        let within = |seconds: f32| if cx.is_cut { 0.0 } else { seconds };
        let speed = if cx.assists.calm_camera { 0.0 } else { (subject.velocity.norm() / *self.fast).min(1.0) };
        memory.wider.follow(*self.widening * speed.powi(2), within(*self.widening_time), cx.dt);
        let Some(ride) = subject.ride else { return };
        let below = ride.bound_for.map(|goal| goal - subject.feet).filter(|gap| (-LANDING.0..0.0).contains(&gap.y));
        let nearness = below.map_or(0.0, |gap| (1.25 - flat(gap).norm() / LANDING.1).clamp(0.0, 1.0));
        let tilt = memory.tilt.follow(
            if ride.is_jet { 0.0 } else { *self.hover_pitch + (*self.landing_pitch - *self.hover_pitch) * nearness },
            within(*self.widening_time),
            cx.dt,
        );
        let gaps = [wrapped(pose.yaw - ride.yaw), pose.pitch - ride.pitch - tilt];
        let [yaw, pitch] = [0, 1].map(|axis| {
            let mut gap = Eased { value: gaps[axis], speed: memory.rates[axis] };
            gap.follow(0.0, within(*self.turn_time), cx.dt);
            memory.rates[axis] = gap.speed;
            gap.value
        });
        (pose.yaw, pose.pitch) = (wrapped(ride.yaw + yaw), (ride.pitch + tilt + pitch).clamp(-85.0, 85.0));
    }
}
