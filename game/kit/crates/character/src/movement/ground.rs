//! Ground detection.

use super::{
    Senses,
    slide::{SKIN, SLACK},
};
use crate::Surface;
use magpie_core::{
    space::{DOWN, UP, Vec3, direction, flat},
    tuning::prelude::*,
    world::{Hit, Mobility, Probe},
};
use std::ops::RangeInclusive;

/// Allowance for the error of a cast, in metres.
pub const TOLERANCE: f32 = 0.02;
/// Metres of tread that are enough however high the next step is.
const FULL_TREAD: f32 = 0.2;
/// Stairs may be this many degrees steeper than a slope.
const STAIRS_ALLOWANCE: f32 = 10.0;

#[derive(Clone, Copy, Debug, Default, Visit)]
#[visit(optional)]
pub struct Ground {
    /// Where her feet belong.
    pub height: f32,
    pub normal: Vec3,
    pub body: Handle<Node>,
    pub collider: Handle<Node>,
    pub is_fixed: bool,
    pub surface: Option<Surface>,
}

impl Ground {
    pub fn on(hit: &Hit, height: f32, normal: Vec3, senses: &Senses) -> Self {
        let (is_fixed, surface) = (hit.mobility == Mobility::Fixed, senses.nearby.surface_of(hit.collider));
        Self { height, normal, body: hit.body, collider: hit.collider, is_fixed, surface }
    }
}

#[derive(Clone, Copy, Default)]
pub struct GroundProbe {
    pub ground: Option<Ground>,
    /// Ground above her feet that leaves no room for her head.
    pub cramped: Option<LowHeadroom>,
}

#[derive(Clone, Copy)]
pub struct LowHeadroom {
    pub height: f32,
    /// Level, and zero if no way is better than another.
    pub way_out: Vec3,
    /// Then her feet are in it, and it is her ground all the same. Otherwise she is only at its edge.
    pub is_beneath: bool,
}

/// Ground from a step above `feet` to `depth` below them.
pub fn find(senses: &Senses, feet: Vec3, depth: f32) -> Option<Ground> {
    feel(senses, feet, -depth..=*senses.gait.body.step_height + TOLERANCE).ground
}

/// Whether her legs, at `feet`, are in nothing but a step or a ledge that she is about to stand on.
pub fn lifts_her_clear(senses: &Senses, feet: Vec3) -> bool {
    let above = find(senses, feet, 0.0).filter(|ground| ground.height > feet.y + SKIN);
    above.is_some_and(|ground| !catches_legs(senses, flat(feet) + UP * ground.height))
}

pub fn catches_legs(senses: &Senses, feet: Vec3) -> bool {
    let (legs, knees) = senses.gait.body.legs(feet);
    senses.world.overlaps(legs.wider_by(-SLACK), knees)
}

/// Looks for ground at these `heights` above `feet`.
pub fn feel(senses: &Senses, feet: Vec3, heights: RangeInclusive<f32>) -> GroundProbe {
    let body = senses.gait.body;
    let start = feet + UP * (*body.step_height + *body.radius);
    let path = UP * (feet.y + heights.start() - start.y);
    let ground_at = |surface: Hit| {
        // Followed down its slope to beneath her, but never up: it may end there, as at a ridge.
        let drop = flat(feet - surface.point).dot(&surface.normal) / surface.normal.y;
        let (height, normal) = (surface.point.y - drop.max(0.0), if drop < -TOLERANCE { UP } else { surface.normal });
        let ground = Ground::on(&surface, height, normal, senses);
        (body.can_stand_on(surface.normal) && heights.contains(&(height - feet.y))).then_some(ground)
    };
    let beneath = senses.world.cast(Probe::Ray, start, path).and_then(ground_at);
    // Narrower than she is, so that it passes walls that she leans on. It finds edges and steps.
    let touch = senses.world.cast(Probe::Ball(*body.radius - 0.025), start, path);
    let around = touch.and_then(|touch| {
        let is_higher = |ground: &Ground| beneath.is_none_or(|beneath| ground.height > beneath.height + 1e-4);
        let surface = surface_at(senses, &touch, feet)?;
        let is_face = surface.normal.dot(&touch.normal) > 0.9999;
        let ground = ground_at(surface).filter(is_higher).filter(|_| is_face || has_tread(senses, touch.point))?;
        Some((ground, flat(touch.normal)))
    });

    let cramped = |ground: Ground, off_it: Vec3, is_beneath| {
        let rise = Some(ground.height - feet.y).filter(|rise| *rise > SLACK / 4.0)?;
        let ceiling = senses.world.cast(body.capsule().wider_by(SKIN - SLACK / 2.0), body.centre(feet), UP * rise)?;
        let way_out = direction(flat(ceiling.normal)).or(direction(off_it)).unwrap_or_default();
        Some(LowHeadroom { height: ground.height, way_out, is_beneath })
    };
    let at_edge = around.and_then(|(ground, off_it)| cramped(ground, off_it, false));
    match around.filter(|_| at_edge.is_none()) {
        Some((ground, _)) => GroundProbe { ground: Some(ground), cramped: None },
        None => GroundProbe {
            ground: beneath,
            cramped: beneath.and_then(|it| cramped(it, flat(it.normal), true)).or(at_edge),
        },
    }
}

/// Whether what rises beyond an edge is set back like stairs, and not like the courses of a wall.
fn has_tread(senses: &Senses, edge: Vec3) -> bool {
    // The ball rests in a cone, of the steepest stairs' pitch, that stands on the edge.
    let pitch = (*senses.gait.body.max_slope + STAIRS_ALLOWANCE).to_radians();
    !senses.world.overlaps(Probe::Ball(FULL_TREAD), edge + UP * (FULL_TREAD / pitch.cos() + TOLERANCE / 2.0))
}

/// The face that a rounded probe has touched. On an edge, the touch's own normal is that of
/// neither face, and this is the upper one.
pub fn surface_at(senses: &Senses, touch: &Hit, feet: Vec3) -> Option<Hit> {
    let inward = direction(flat(touch.point - feet)).unwrap_or_default();
    // The first finds the top of a thin pane, and the second what lies beyond a small bevel.
    [TOLERANCE / 10.0, TOLERANCE].into_iter().find_map(|depth| {
        let top = senses.world.cast(Probe::Ray, touch.point + inward * depth + UP * 0.1, DOWN * 0.2);
        top.filter(|top| senses.gait.body.can_stand_on(top.normal))
    })
}
