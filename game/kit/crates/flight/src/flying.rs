//! Two ways to fly. Each is a limited force on the same body, so a change between them keeps its momentum.

use fyrox::core::algebra::{UnitQuaternion, Vector2};
use magpie_core::{
    space::{UP, Vec3, along_surface, direction, forward, right, rotation, wrapped},
    tuning::prelude::*,
    world::{Probe, World},
};

tuning! {
    /// Fast and banking, towards the pointer.
    Jet {
        /// With no steering forward or back, in m/s.
        cruise_speed = 26.0 "m/s" in 5.0..=100.0 by 1.0,
        /// Steered forward, in m/s.
        top_speed = 34.0 "m/s" in 5.0..=100.0 by 1.0,
        /// Steered back, in m/s.
        least_speed = 15.0 "m/s" in 0.0..=100.0 by 1.0,
        /// In m/s².
        thrust = 16.0 "m/s²" in 1.0..=100.0 by 1.0,
        /// The rate at which its wings turn a sideways slip into flight, per second.
        grip = 4.0 "/s" in 0.1..=20.0 by 0.1,
        /// With the pointer at its furthest, in degrees a second.
        turn_speed = 85.0 "°/s" in 10.0..=360.0 by 5.0,
        /// Its steepest climb or dive, in degrees.
        steepest = 65.0 "°" in 10.0..=80.0 by 1.0,
        /// How far it leans into its tightest turn, in degrees.
        bank = 50.0 "°" in 0.0..=80.0 by 1.0,
    }
}

tuning! {
    /// Slow and exact.
    Hover {
        /// On the level, in m/s.
        speed = 9.0 "m/s" in 1.0..=30.0 by 0.5,
        /// Up and down, in m/s.
        climb_speed = 7.0 "m/s" in 1.0..=30.0 by 0.5,
        /// In m/s².
        thrust = 18.0 "m/s²" in 1.0..=100.0 by 1.0,
        /// With the pointer at its furthest, in degrees a second.
        turn_speed = 110.0 "°/s" in 10.0..=360.0 by 5.0,
        /// The share of the pointer's range in which it only aims, and does not turn.
        aiming_room = 0.35 "×" in 0.0..=0.9 by 0.05,
        /// With the pointer at its highest or lowest, the view tips by this many degrees.
        tip = 40.0 "°" in 0.0..=65.0 by 1.0,
    }
}

/// The gap that it keeps from what it hits, in metres.
const SKIN: f32 = 0.02;
/// The share of its speed into a wall with which it comes back.
const BOUNCE: f32 = 0.3;

/// What the pilot asks for, each from -1 to 1.
#[derive(Clone, Copy, Default)]
pub struct Stick {
    /// Right and up.
    pub pointer: Vector2<f32>,
    /// Right and forward.
    pub movement: Vector2<f32>,
    pub climb: f32,
}

#[derive(Clone, Copy, Debug, Default, Visit)]
#[visit(optional)]
pub struct Airframe {
    pub velocity: Vec3,
    /// Of the way that it flies, in degrees.
    pub yaw: f32,
    pub pitch: f32,
    /// Degrees a second of both.
    turning: Vector2<f32>,
    /// Pitch and roll that are only for show.
    lean: Vector2<f32>,
}

fn beyond(room: f32, along: f32) -> f32 {
    (along - along.clamp(-room, room)) / (1.0 - room)
}

impl Airframe {
    pub fn facing(yaw: f32) -> Self {
        Self { yaw, ..Default::default() }
    }

    pub fn attitude(&self) -> UnitQuaternion<f32> {
        rotation(self.pitch + self.lean.x, self.yaw, self.lean.y)
    }

    fn turn(&mut self, rates: Vector2<f32>, lean: Vector2<f32>, dt: f32) {
        self.turning = self.turning.lerp(&rates, (8.0 * dt).min(1.0));
        self.lean = self.lean.lerp(&lean, (5.0 * dt).min(1.0));
        (self.yaw, self.pitch) = (wrapped(self.yaw + self.turning.x * dt), self.pitch + self.turning.y * dt);
    }

    pub fn jet(&mut self, jet: &Jet, stick: Stick, dt: f32) {
        let aside = (beyond(0.04, stick.pointer.x) + stick.movement.x).clamp(-1.0, 1.0);
        let up = (beyond(0.04, stick.pointer.y) + stick.climb).clamp(-1.0, 1.0);
        self.turn(Vector2::new(-aside, -0.8 * up) * *jet.turn_speed, Vector2::y() * aside * *jet.bank, dt);
        self.pitch = self.pitch.clamp(-*jet.steepest, *jet.steepest);

        let extreme = if stick.movement.y > 0.0 { *jet.top_speed } else { *jet.least_speed };
        let wanted = *jet.cruise_speed + (extreme - *jet.cruise_speed) * stick.movement.y.abs();
        let (nose, speed) = (forward(self.yaw, self.pitch), self.velocity.norm());
        let ahead = self.velocity.dot(&nose);
        let slip = (self.velocity - nose * ahead) * (-*jet.grip * dt).exp();
        let ahead = ahead + (wanted - ahead).clamp(-*jet.thrust * dt, *jet.thrust * dt);
        self.velocity = (nose * ahead + slip).cap_magnitude(speed.max(jet.top_speed.max(*jet.cruise_speed)));
    }

    pub fn hover(&mut self, hover: &Hover, stick: Stick, dt: f32) {
        let (ahead, aside) = (forward(self.yaw, 0.0), right(self.yaw));
        let wanted = (aside * stick.movement.x + ahead * stick.movement.y) * *hover.speed
            + UP * stick.climb * *hover.climb_speed;
        let push = (wanted - self.velocity).cap_magnitude(*hover.thrust * dt);
        self.velocity += push;
        let tilt = |way: Vec3| 10.0 * wanted.dot(&way) / *hover.speed + 12.0 * push.dot(&way) / (*hover.thrust * dt);
        let past = stick.pointer.map(|along| beyond(*hover.aiming_room, along));
        let rates = Vector2::new(-past.x * *hover.turn_speed, -2.0 * (self.pitch + past.y * *hover.tip));
        // The craft itself stays nearly level.
        self.turn(rates, Vector2::new(tilt(ahead) - 0.7 * self.pitch, tilt(aside)), dt);
    }
}

/// Sweeps a ball along its velocity, which no speed takes through anything. Returns how hard it hit, in m/s.
pub fn sweep(centre: &mut Vec3, velocity: &mut Vec3, radius: f32, world: &dyn World, dt: f32) -> f32 {
    let (mut path, mut impact) = (*velocity * dt, 0.0f32);
    for _ in 0..3 {
        let Some(way) = direction(path) else { break };
        let Some(hit) = world.cast(Probe::Ball(radius), *centre, path + way * SKIN) else {
            *centre += path;
            break;
        };
        let gone = way * (hit.distance - SKIN).clamp(0.0, path.norm());
        let into = (-velocity.dot(&hit.normal)).max(0.0);
        *centre += gone;
        // A touch is no bounce, or nothing would come to rest.
        *velocity += hit.normal * into * if into > 2.0 { 1.0 + BOUNCE } else { 1.0 };
        // Slightly away, or it may be found to hit the same surface again.
        path = along_surface(path - gone, hit.normal)
            + hit.normal * if hit.distance < SKIN / 2.0 { SKIN / 4.0 } else { 0.0 };
        impact = impact.max(into);
    }
    impact
}

#[cfg(test)]
mod tests {
    use super::*;
    use rand::{Rng, SeedableRng, rngs::StdRng};

    #[test]
    fn no_input_passes_top_speed_and_no_change_of_mode_jolts() {
        let (mut dice, jet, hover) = (StdRng::seed_from_u64(12), Jet::default(), Hover::default());
        let (mut frame, mut stick, mut is_jet) = (Airframe::default(), Stick::default(), false);
        for tick in 0..20_000 {
            if tick % 70 == 0 {
                let mut any = || Vector2::from_fn(|_, _| dice.random_range(-1.0..1.0f32));
                stick = Stick { pointer: any(), movement: any().cap_magnitude(1.0), climb: any().x };
                is_jet = dice.random_bool(0.7);
            }
            let before = frame.velocity;
            if is_jet {
                frame.jet(&jet, stick, 1.0 / 60.0)
            } else {
                frame.hover(&hover, stick, 1.0 / 60.0)
            }
            assert!(frame.velocity.norm() < 34.001 && (frame.velocity - before).norm() < 1.2, "on tick {tick}");
        }
    }
}
