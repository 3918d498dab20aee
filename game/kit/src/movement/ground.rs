//! Feeling for the ground beneath her.

use super::Senses;
use crate::{
    space::{DOWN, UP, Vec3, direction, flat},
    tuning::prelude::*,
    world::{Hit, Mobility, Probe},
};

/// Allowance for the error of a cast, in metres.
const TOLERANCE: f32 = 0.02;

#[derive(Clone, Copy, Debug, Default, Visit)]
#[visit(optional)]
pub struct Ground {
    /// Where her feet belong.
    pub height: f32,
    pub normal: Vec3,
    pub body: Handle<Node>,
    pub is_fixed: bool,
    /// Metres by which a ceiling holds her feet below the surface.
    pub sunk: f32,
}

pub enum Footing {
    Firm(Ground),
    /// A slope too steep to stand on, with this normal, rises above her feet.
    Barred(Vec3),
    Air,
}

/// Looks for ground from a step above `feet` to `depth` below them.
pub fn feel(senses: &Senses, feet: Vec3, depth: f32) -> Footing {
    let body = senses.gait.body;
    let start = feet + UP * (*body.step_height + *body.radius);
    let ground_at = |surface: Hit| {
        // Carried along its slope to beneath her, so that she neither hovers nor sinks.
        let height = surface.point.y - flat(feet - surface.point).dot(&surface.normal) / surface.normal.y;
        let in_range = (-depth..=*body.step_height + TOLERANCE).contains(&(height - feet.y));
        (body.can_stand_on(surface.normal) && in_range).then_some(Ground {
            height,
            normal: surface.normal,
            body: surface.body,
            sunk: 0.0,
            is_fixed: surface.mobility == Mobility::Fixed,
        })
    };
    let beneath = senses.world.cast(Probe::Ray, start, DOWN * (start.y - feet.y + depth));
    // Narrower than she is, so that it passes walls that she leans on. It finds edges and steps.
    let sole = *body.radius - 0.025;
    let around = senses
        .world
        .cast(Probe::Ball(sole), start, DOWN * (start.y - feet.y + depth))
        .and_then(|touch| surface_at(senses, &touch, feet));
    let highest =
        [around, beneath].into_iter().flatten().filter_map(ground_at).max_by(|a, b| a.height.total_cmp(&b.height));
    match (highest, beneath) {
        (Some(ground), _) => Footing::Firm(ground),
        (None, Some(slope)) if slope.point.y > feet.y - TOLERANCE && !body.can_stand_on(slope.normal) => {
            Footing::Barred(slope.normal)
        }
        _ => Footing::Air,
    }
}

/// The face that a rounded probe has touched. On an edge, the touch's own normal is that of
/// neither face, and this is the upper one.
pub fn surface_at(senses: &Senses, touch: &Hit, feet: Vec3) -> Option<Hit> {
    let inward = direction(flat(touch.point - feet)).unwrap_or_default();
    senses.world.cast(Probe::Ray, touch.point + inward * TOLERANCE + UP * 0.1, DOWN * 0.2)
}
