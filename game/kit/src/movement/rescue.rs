//! Notices when she has to be brought back, and remembers where to.

use super::{Motion, Senses};
use crate::{
    space::{DOWN, UP, Vec3, forward},
    tuning::prelude::*,
    world::Probe,
};

/// Metres below everything at which a fall ends.
const ABYSS: f32 = 50.0;
/// Metres that a safe place keeps from edges and hazards.
const MARGIN: f32 = 0.6;
/// Pressed this many metres into the ground, she is crushed.
const MOST_SUNK: f32 = 0.1;

#[derive(Clone, Copy, Debug, Default, Visit)]
#[visit(optional)]
pub struct Rescue {
    /// Or the last checkpoint.
    pub start: Vec3,
    safe_place: Option<Vec3>,
    /// Where she last looked for a safe place.
    last_tried: Option<Vec3>,
    /// Where she last stood; the scene is searched for its bottom only once she is far below.
    last_height: f32,
}

impl Rescue {
    pub fn starting_at(start: Vec3) -> Self {
        Self { start, last_height: start.y, ..Default::default() }
    }

    /// She is not brought back to where she was before.
    pub fn start_over(&mut self) {
        *self = Self::starting_at(self.start);
    }

    /// Where to return her to, if she is in trouble.
    pub fn watch(
        &mut self,
        senses: &Senses,
        motion: &Motion,
        feet: Vec3,
        was_pushed: bool,
        lowest_point: impl FnOnce() -> Option<f32>,
    ) -> Option<Vec3> {
        if feet.y < self.last_height - ABYSS {
            self.last_height = lowest_point().unwrap_or(self.start.y).min(self.start.y);
            if feet.y < self.last_height - ABYSS {
                return Some(self.start);
            }
        }
        let body = senses.gait.body;
        let core = Probe::Capsule { radius: *body.radius / 2.0, half_length: body.half_length() };
        let is_flattened = motion.ground.is_some_and(|ground| ground.sunk > MOST_SUNK);
        let is_crushed = was_pushed && (is_flattened || senses.world.overlaps(core, body.centre(feet)));
        if is_crushed || senses.is_hazardous(feet, 0.0) {
            let whole = Probe::Capsule { radius: *body.radius - 0.02, half_length: body.half_length() };
            // Something may have moved onto the safe place since.
            let is_clear =
                |place: &Vec3| !senses.is_hazardous(*place, 0.0) && !senses.world.overlaps(whole, body.centre(*place));
            let on_top =
                (1..40).map(|half_metres| self.safe_place.unwrap_or(self.start) + UP * half_metres as f32 / 2.0);
            return self.safe_place.into_iter().chain([self.start]).chain(on_top.filter(|_| is_crushed)).find(is_clear);
        }
        if let Some(ground) = motion.ground {
            self.last_height = feet.y;
            if ground.is_fixed && self.last_tried.is_none_or(|tried| (tried - feet).norm() > MARGIN) {
                self.last_tried = Some(feet);
                if is_safe(senses, feet) {
                    self.safe_place = Some(feet);
                }
            }
        }
        None
    }
}

fn is_safe(senses: &Senses, feet: Vec3) -> bool {
    let has_floor = |quarter: u8| {
        let above = feet + forward(f32::from(quarter) * 90.0, 0.0) * MARGIN + UP;
        senses.world.cast(Probe::Ray, above, DOWN * 2.0).is_some()
    };
    !senses.is_hazardous(feet, MARGIN) && (0..4).all(has_floor)
}
