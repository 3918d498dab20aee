//! Depenetration and riding. After her own move, what she rides carries her, and what moves pushes her aside.
//!
//! The physics engine would push her too, but a tick late, and into the floor as readily as along it.

use super::{
    Freedom, Senses, Step,
    bounds::Bounds,
    ground,
    slide::{SKIN, SLACK},
};
use magpie_core::{
    space::{UP, Vec3, forward},
    world::{Hit, Mobility, Traffic},
};

/// The tick is cut into parts in which nothing gains more than this many metres on her.
const STRIDE: f32 = 0.05;
const MOST_PARTS: f32 = 64.0;
/// Metres that she gives before she is crushed.
const GIVE: f32 = 0.025;

/// What has come of it.
#[derive(Default)]
pub struct Jostled {
    /// The velocity that she has been given.
    pub push: Vec3,
    /// She is caught between things, and has no way out.
    pub is_crushed: bool,
}

pub fn jostle(step: &mut Step, traffic: Traffic) -> Jostled {
    let (senses, mut jostled) = (step.senses, Jostled::default());
    let parts = ((traffic.speed * senses.dt + step.ride.norm()) / STRIDE).ceil().clamp(1.0, MOST_PARTS);
    let at_ease = if step.motion.freedom == Freedom::Held { Fit::Capsule } else { Fit::Whole };
    for share in (1..=parts as u8).map(|part| f32::from(part) / parts) {
        step.feet += step.ride / parts;
        let seconds = if traffic.speed > 0.0 { senses.dt * share } else { 0.0 };
        let moment = WorldAt { senses: &senses, seconds, ridden: step.ride * share };
        let Some(first) = moment.overlap(step.feet, at_ease) else { continue };
        if first.mobility == Mobility::Driven {
            let own_velocity = step.motion.velocity + step.motion.carried + jostled.push;
            let gain = senses.world.velocity_at(first.body, first.point, senses.dt) - own_velocity;
            jostled.push += first.normal * gain.dot(&first.normal).max(0.0);
        }
        match moment.way_out(step.feet, at_ease) {
            Some(feet) => step.feet = feet,
            None => return Jostled { is_crushed: true, ..jostled },
        }
    }
    jostled
}

/// The nearest place to `feet` with room for her, as the world is now.
pub fn room_near(senses: &Senses, feet: Vec3) -> Option<Vec3> {
    WorldAt { senses, seconds: 0.0, ridden: Vec3::zeros() }.nearest_room(feet, Fit::Whole)
}

/// How much of her there has to be room for.
#[derive(Clone, Copy, PartialEq)]
enum Fit {
    Whole,
    Capsule,
    Squeezed,
}

/// The world as it is some way through the tick.
struct WorldAt<'a> {
    senses: &'a Senses<'a>,
    seconds: f32,
    /// How far she has been carried by then.
    ridden: Vec3,
}

impl WorldAt<'_> {
    fn overlap(&self, feet: Vec3, fit: Fit) -> Option<Hit> {
        let body = self.senses.gait.body;
        let deepest = |(probe, at)| self.senses.world.deepest(probe, at, self.seconds).filter(|it| it.distance > SLACK);
        let capsule = body.capsule().wider_by(if fit == Fit::Squeezed { -GIVE } else { SKIN });
        deepest((capsule, body.centre(feet))).or_else(|| {
            let low = (fit == Fit::Whole).then(|| deepest(body.legs(feet))).flatten();
            low.filter(|_| !ground::lifts_her_clear(self.senses, feet - self.ridden))
        })
    }

    /// Within her radius, which cannot take her through anything.
    fn way_out(&self, feet: Vec3, at_ease: Fit) -> Option<Vec3> {
        let radius = *self.senses.gait.body.radius;
        let aside = |index: u8| forward(f32::from(index) * 22.5, 0.0) * radius * f32::from(1 + index / 16) / 3.0;
        let tries = [at_ease, Fit::Capsule, Fit::Squeezed].map(|fit| (Vec3::zeros(), fit)).into_iter();
        // Surfaces are taken to be flat, so a way round a corner is found only by trying it.
        tries.chain((0..48).map(|index| (aside(index), Fit::Squeezed))).find_map(|(aside, fit)| {
            self.nearest_room(feet + aside, fit).filter(|room| (room - feet).norm() < radius + SLACK)
        })
    }

    fn nearest_room(&self, feet: Vec3, fit: Fit) -> Option<Vec3> {
        let (mut bounds, mut shift) = (self.floor(feet), Vec3::zeros());
        for _ in 0..8 {
            let Some(overlap) = self.overlap(feet + shift, fit) else { return Some(feet + shift) };
            bounds.add(overlap.normal, overlap.normal.dot(&shift) + overlap.distance);
            shift = bounds.nearest(Vec3::zeros()).filter(|shift| shift.norm() < 2.0 * *self.senses.gait.body.radius)?;
        }
        None
    }

    /// Her capsule floats, so it would not keep her feet out of the ground.
    fn floor(&self, feet: Vec3) -> Bounds {
        let (mut bounds, before) = (Bounds::default(), feet - self.ridden);
        if let Some(ground) = ground::find(self.senses, before, *self.senses.gait.body.radius) {
            let moved = self.senses.world.velocity_at(ground.body, before, self.senses.dt) * self.seconds;
            let to_floor = UP * (ground.height - before.y) + moved - self.ridden;
            bounds.add(ground.normal, ground.normal.dot(&to_floor).min(0.0));
        }
        bounds
    }
}
