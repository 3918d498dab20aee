//! The limited force with which she steers, and gravity.

use super::Gait;
use magpie_core::space::{UP, Vec3, flat};

/// How much force she has, in m/s².
struct Accelerations {
    push: f32,
    brake: f32,
    surplus_drag: f32,
}

pub fn on_ground(velocity: Vec3, wish: Vec3, gait: Gait, grip: f32, dt: f32) -> Vec3 {
    let (run, top) = (gait.run, *gait.run.max_speed);
    let force =
        Accelerations { push: top / *run.start_time, brake: top / *run.stop_time, surplus_drag: *run.surplus_drag };
    steer(flat(velocity), wish, top, force, dt * grip)
}

fn in_air(velocity: Vec3, wish: Vec3, gait: Gait, dt: f32) -> Vec3 {
    let (run, top) = (gait.run, *gait.run.max_speed);
    let grip = Accelerations {
        push: top / *run.air_start_time,
        brake: top / *run.air_stop_time,
        surplus_drag: *run.air_surplus_drag,
    };
    steer(flat(velocity), wish, top, grip, dt)
}

fn steer(velocity: Vec3, wish: Vec3, top: f32, grip: Accelerations, dt: f32) -> Vec3 {
    let speed = velocity.norm();
    if wish.norm() < 1e-3 {
        velocity - velocity.cap_magnitude(grip.brake * dt)
    } else if speed > top * 1.001 {
        // Speed from elsewhere is hers to turn or to brake, but not to add to.
        (velocity + wish * grip.push * dt).cap_magnitude((speed - grip.surplus_drag * dt).max(top))
    } else {
        velocity + (wish * top - velocity).cap_magnitude(grip.push * dt)
    }
}

/// A stretch of free flight.
pub struct AirStep {
    pub velocity: Vec3,
    pub path: Vec3,
}

/// Flies for `dt`. With no `wish` she neither steers nor brakes.
pub fn fly(velocity: Vec3, wish: Option<Vec3>, released: bool, gait: Gait, dt: f32) -> AirStep {
    let level = wish.map_or(flat(velocity), |wish| in_air(velocity, wish, gait, dt));
    let fastest_fall = (-*gait.jump.max_fall_speed).min(velocity.y);
    let rising = (velocity.y - gait.jump.pull(velocity.y, released) * dt).max(fastest_fall);
    // The mean of the two speeds makes a jump exactly as high as tuned, at any time step.
    AirStep { velocity: level + UP * rising, path: (level + UP * (velocity.y + rising) / 2.0) * dt }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::movement::{Body, Jump, Run};
    use magpie_core::space::forward;
    use rand::{Rng, SeedableRng, rngs::StdRng};

    fn with_gait(test: impl FnOnce(Gait)) {
        test(Gait { body: &Body::default(), run: &Run::default(), jump: &Jump::default() });
    }

    #[test]
    fn no_input_takes_her_past_top_speed_or_adds_to_a_surplus() {
        with_gait(|gait| {
            let mut dice = StdRng::seed_from_u64(1);
            for _ in 0..5000 {
                let mut any_way =
                    |most: f32| forward(dice.random_range(0.0..360.0), 0.0) * dice.random_range(0.0..most);
                let (velocity, wish) = (any_way(20.0), any_way(1.0));
                let limit = velocity.norm().max(*gait.run.max_speed) + 1e-4;
                assert!(on_ground(velocity, wish, gait, 1.0, 1.0 / 60.0).norm() <= limit);
                assert!(in_air(velocity, wish, gait, 1.0 / 60.0).norm() <= limit);
            }
        });
    }

    #[test]
    fn speed_from_elsewhere_wears_off_and_is_not_clipped() {
        with_gait(|gait| {
            let after = in_air(Vec3::z() * 18.0, Vec3::z(), gait, 0.1);
            assert!((after.z - (18.0 - 0.1 * *gait.run.air_surplus_drag)).abs() < 1e-4);
        });
    }

    #[test]
    fn a_held_jump_reaches_its_height_at_any_time_step() {
        with_gait(|gait| {
            for rate in [30.0, 60.0, 240.0] {
                let (mut velocity, mut height) = (UP * gait.jump.speed_for(2.0), 0.0);
                while velocity.y > 1e-3 {
                    let flight = fly(velocity, None, false, gait, 1.0 / rate);
                    (velocity, height) = (flight.velocity, height + flight.path.y);
                }
                assert!((height - 2.0f32).abs() < 0.01, "{height} m at {rate} Hz");
            }
        });
    }
}
