//! The one kind of weapon, hers and the drones', and how it is aimed.

use fyrox::core::math::ray::Ray;
use magpie_core::{
    space::{Vec3, direction},
    tuning::prelude::*,
    world::{Probe, World},
};

tuning! {
    /// A gun.
    Gun {
        /// Shots a second.
        rate = 12.0 "/s" in 0.1..=60.0 by 0.5,
        /// Of a shot, in m/s.
        speed = 200.0 "m/s" in 10.0..=2000.0 by 5.0,
        /// What a hit takes, in hundredths of a hull, a parcel or a drone.
        damage = 20.0 "%" in 0.0..=100.0 by 1.0,
        /// How far a shot flies, in metres.
        range = 300.0 "m" in 10.0..=2000.0 by 10.0,
    }
    remembers f32
}

/// With nothing nearer under the pointer, her shots join its ray this many metres beyond the barrel.
const CONVERGENCE: f32 = 12.0;
/// With all the aim assist, a target this many degrees from the pointer draws her aim.
const ASSIST_ANGLE: f32 = 9.0;

/// Something that a shot can hit.
#[derive(Clone, Copy, Debug, Default)]
pub struct Target {
    pub node: Handle<Node>,
    pub centre: Vec3,
    pub radius: f32,
    pub velocity: Vec3,
}

/// A shot's course: from the barrel to a point, and on from there along a way.
#[derive(Clone, Copy, Debug)]
pub struct Course {
    pub barrel: Vec3,
    pub bend: Vec3,
    pub way: Vec3,
}

impl Gun {
    /// Whether a shot leaves on this tick.
    pub fn fires(&mut self, is_held: bool, dt: f32) -> bool {
        *self.memory = (*self.memory - dt).max(if is_held { -dt } else { 0.0 });
        let fires = is_held && *self.memory <= 0.0;
        *self.memory += if fires { 1.0 / *self.rate } else { 0.0 };
        fires
    }

    /// Where a shot from `barrel` would meet a target that flies straight on.
    pub fn lead(&self, barrel: Vec3, target: &Target) -> Vec3 {
        let seconds = (0..4).fold(0.0, |seconds: f32, _| {
            ((target.centre + target.velocity * seconds - barrel).norm() / *self.speed).min(*self.range / *self.speed)
        });
        target.centre + target.velocity * seconds
    }

    /// Her shots join the ray from the camera through the pointer before they come to what that covers.
    /// `assist` is from 0 to 1.
    pub fn course(&self, barrel: Vec3, sight: Ray, assist: f32, targets: &[Target], world: &dyn World) -> Course {
        let (camera, way) = (sight.origin, sight.dir);
        let off = |target: &&Target| (target.centre - camera).angle(&way).to_degrees();
        let near = targets
            .iter()
            .filter(|it| off(it) < ASSIST_ANGLE * assist.min(1.0) && (it.centre - barrel).norm() < *self.range);
        let led = near.min_by(|one, other| off(one).total_cmp(&off(other))).map(|target| self.lead(barrel, target));
        let way = led.and_then(|point| direction(point - camera)).unwrap_or(way);
        let from = camera + way * (barrel - camera).dot(&way);
        let covered = targets.iter().filter_map(|target| target.distance_along(from, way));
        let bend = from + way * covered.fold(world.room(Probe::Ray, from, way * CONVERGENCE), f32::min);
        Course { barrel, bend, way }
    }
}

impl Target {
    /// To where a ray enters it; 0 from inside.
    pub fn distance_along(&self, from: Vec3, way: Vec3) -> Option<f32> {
        let (ahead, gap) = ((self.centre - from).dot(&way), (self.centre - from).norm_squared());
        let half_chord = Some(self.radius.powi(2) - (gap - ahead.powi(2))).filter(|square| *square >= 0.0)?.sqrt();
        (ahead + half_chord >= 0.0).then_some((ahead - half_chord).max(0.0))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_keeps_its_rate_however_the_trigger_is_worked() {
        for period in [1, 2, 7] {
            let mut gun = Gun::default();
            let shots = (0..600).filter(|tick| gun.fires(tick % period == 0, 1.0 / 60.0)).count();
            assert!(shots <= 121 && (period > 1 || shots >= 119), "{shots} with a press on one tick in {period}");
        }
    }

    #[test]
    fn a_led_shot_and_its_target_get_there_together() {
        let (gun, velocity) = (Gun { speed: 70.0.into(), ..Default::default() }, Vec3::new(26.0, 0.0, -5.0));
        let target = Target { centre: Vec3::new(10.0, 5.0, 60.0), velocity, ..Default::default() };
        let point = gun.lead(Vec3::zeros(), &target);
        assert!((target.centre + velocity * point.norm() / 70.0 - point).norm() < 0.2);
    }
}
