//! Where a watcher is on its round while nothing disturbs it.

use magpie_core::{
    space::{Vec3, direction, flat, yaw_of},
    tuning::prelude::*,
};
use std::f32::consts::TAU;

tuning! {
    /// What it does while it is calm.
    Round {
        /// Along its path, in m/s.
        speed = 1.6 "m/s" in 0.2..=10.0 by 0.1,
        /// Seconds for which it stands at each waypoint.
        pause_time = 1.5 "s" in 0.0..=30.0 by 0.1,
        /// How far it looks to each side, in degrees.
        sweep = 0.0 "°" in 0.0..=180.0 by 1.0,
        /// Seconds to look to both sides and back.
        sweep_time = 7.0 "s" in 1.0..=120.0 by 0.5,
        /// The share of its round that is already done when the level begins.
        head_start = 0.0 "×" in 0.0..=1.0 by 0.05,
    }
}

pub struct Waypoint {
    pub place: Vec3,
    pub yaw: f32,
    /// Of the whole round.
    pub share: f32,
}

impl Round {
    /// `stops` ends where it begins. With no path to walk, it faces `yaw`.
    pub fn post(&self, seconds: f64, stops: &[Vec3], yaw: f32) -> Waypoint {
        let time_for = |(from, to): (Vec3, Vec3)| *self.pause_time + (to - from).norm() / self.speed.max(0.01);
        let legs = stops.windows(2).map(|leg| (leg[0], leg[1]));
        let walk: f32 = legs.clone().map(time_for).sum();
        let whole = if walk > 0.0 { walk } else { self.sweep_time.max(0.1) };
        let seconds = seconds + f64::from(*self.head_start * whole);
        let share_of = |period: f32| (seconds / f64::from(period.max(0.1))).fract() as f32;
        let (share, sweep) = (share_of(whole), *self.sweep * (share_of(*self.sweep_time) * TAU).sin());
        let mut left = share * whole;
        for (from, to) in legs {
            if left < time_for((from, to)) {
                let place = from + (to - from).cap_magnitude((left - *self.pause_time).max(0.0) * *self.speed);
                return Waypoint { place, yaw: direction(flat(to - from)).map_or(yaw, yaw_of) + sweep, share };
            }
            left -= time_for((from, to));
        }
        Waypoint { place: stops.last().copied().unwrap_or_default(), yaw: yaw + sweep, share }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_pauses_walks_and_comes_back() {
        let round = Round { speed: 2.0.into(), pause_time: 1.0.into(), ..Default::default() };
        let stops = [Vec3::zeros(), Vec3::x() * 8.0, Vec3::zeros()];
        for (seconds, x, yaw) in
            [(0.5, 0.0, 90.0), (3.0, 4.0, 90.0), (5.5, 8.0, -90.0), (9.0, 2.0, -90.0), (13.0, 4.0, 90.0)]
        {
            let post = round.post(seconds, &stops, 0.0);
            assert!((post.place.x - x).abs() < 1e-4 && post.yaw == yaw, "at {seconds} s");
        }
    }

    #[test]
    fn with_no_path_its_round_is_its_sweep() {
        let round = Round { sweep: 40.0.into(), sweep_time: 8.0.into(), head_start: 0.25.into(), ..Default::default() };
        let post = round.post(4.0, &[Vec3::y()], 10.0);
        assert!(post.place == Vec3::y() && post.share == 0.75 && (post.yaw + 30.0).abs() < 1e-3);
    }
}
