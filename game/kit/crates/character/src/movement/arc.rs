//! Trajectory prediction: where her flight will take her, if the player keeps doing what she does now.

use super::{Motion, Moves, Senses, ground, steering};
use magpie_core::{
    space::{UP, Vec3, along_surface, direction, flat},
    world::Probe,
};

const STRIDE: f32 = 0.1;
const STRIDES: usize = 10;

/// How high her feet will get.
pub fn apex(senses: &Senses, motion: &Motion, feet: Vec3) -> f32 {
    let rising = (motion.velocity.y + motion.carried.y).max(0.0);
    feet.y + rising.powi(2) / (2.0 * senses.gait.jump.pull(rising, motion.released))
}

/// Where her feet will pass, a stride apart.
#[derive(Clone, Copy, Debug, Default)]
pub struct Trail {
    points: [Vec3; STRIDES + 1],
    count: usize,
}

impl Trail {
    pub fn points(&self) -> &[Vec3] {
        &self.points[..self.count]
    }

    fn push(&mut self, feet: Vec3) {
        self.points[self.count] = feet;
        self.count += 1;
    }
}

/// The height at which her feet will come to rest, if that is within a second.
pub fn landing(senses: &Senses, motion: &Motion, moves: &mut Moves, mut feet: Vec3, trail: &mut Trail) -> Option<f32> {
    *trail = Trail::default();
    trail.push(feet);
    let body = senses.gait.body;
    // A ball where her feet are stands in for her whole body, at a tenth of the cost.
    let radius = *body.radius * 0.95;
    let (ball, lift) = (Probe::Ball(radius), UP * (radius + 0.02));
    let mut velocity = motion.velocity;
    for _ in 0..STRIDES {
        let flight = steering::fly(velocity, Some(senses.wish), motion.released, senses.gait, STRIDE);
        let path = flight.path + motion.carried * STRIDE;
        velocity = flight.velocity;
        let Some(hit) = senses.world.cast(ball, feet + lift, path) else {
            feet += path;
            trail.push(feet);
            continue;
        };
        let gone = path.cap_magnitude((hit.distance - 0.01).max(0.0));
        feet += gone;
        trail.push(feet);
        if velocity.y <= 0.0 {
            let over_the_edge = feet - flat(hit.normal) * 0.15;
            if let Some(ground) = ground::find(senses, over_the_edge, 0.15) {
                return Some(ground.height);
            }
            if let Some(height) = moves.would_catch(senses, feet) {
                return Some(height);
            }
        }
        let wall = direction(flat(hit.normal)).filter(|_| hit.normal.y > -0.5).unwrap_or(hit.normal);
        velocity = along_surface(velocity, wall);
        feet = senses.world.reach(ball, feet + lift, along_surface(path - gone, wall)) - lift;
    }
    None
}
