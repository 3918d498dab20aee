//! Collide and slide: moves her along a path, and along whatever she meets on it.

use super::{
    Senses,
    bounds::Bounds,
    ground::{self, Ground},
};
use magpie_core::{
    space::{DOWN, UP, Vec3, direction, flat},
    world::{Hit, Mobility},
};

/// The gap that she keeps from walls, in metres.
pub const SKIN: f32 = 0.005;
/// Metres into that gap that she does not mind.
pub const SLACK: f32 = 1e-3;
/// How far she leans into a loose body in a tick, for the physics engine to push it; in metres.
const SHOVE: f32 = 0.06;
/// What holds her up lets her sink by no more than this many metres.
const PLAY: f32 = 0.02;
/// Steered so squarely into a wall that only this share is along it, and slower than this many m/s, she does not creep.
const STICTION: (f32, f32) = (0.02, 0.15);
const MOST_SURFACES: usize = 6;

#[derive(Clone, Copy, PartialEq)]
pub enum SlideMode {
    /// Under gravity. Her legs count too, and she comes to rest wherever she is held up.
    Free,
    /// The same, from rest. Even one edge will do, so that she is not tipped off what she has come to rest on.
    Resting,
    /// By a ledge, a bubble or a rope. Only her capsule counts.
    Held,
}

#[derive(Clone, Copy, Default)]
struct Surface {
    normal: Vec3,
    /// It is level enough to stand on, though it may be no more than a corner that her capsule touches.
    is_gentle: bool,
    /// Otherwise she is about to pass over it, and keeps her speed.
    stops_her: bool,
}

/// Where a slide ended, and the surfaces that turned it.
#[derive(Default)]
pub struct Slide {
    pub feet: Vec3,
    /// If they hold her up between them, though she could stand on none alone.
    pub cradle: Option<Ground>,
    surfaces: [Surface; MOST_SURFACES],
    count: usize,
}

impl Slide {
    fn surfaces(&self) -> impl Iterator<Item = &Surface> + Clone {
        self.surfaces[..self.count].iter()
    }

    /// What is left of a velocity after meeting the same walls.
    pub fn deflect(&self, velocity: Vec3) -> Vec3 {
        deflect(velocity, self.surfaces().filter(|surface| surface.stops_her))
    }

    /// The normal of something beneath her that she has not slid down.
    pub fn perch(&self) -> Option<Vec3> {
        self.surfaces().find(|surface| surface.is_gentle).map(|surface| surface.normal)
    }

    /// The one slope that the surfaces amount to, if it takes more than one of them to make it.
    fn joint_support(&self) -> Option<Vec3> {
        let way_down = Bounds::from_iter(self.surfaces().map(|it| it.normal)).nearest(DOWN).unwrap_or_default();
        direction(way_down - DOWN).filter(|normal| self.surfaces().all(|it| it.normal.dot(normal) < 0.9999))
    }
}

fn deflect<'a>(motion: Vec3, surfaces: impl Iterator<Item = &'a Surface> + Clone) -> Vec3 {
    // A steep slope is first met as an upright wall, so that no push carries her up it.
    let slopes = surfaces.clone().filter(|it| !it.is_gentle && it.normal.y > 0.0);
    let upright = Bounds::from_iter(slopes.filter_map(|slope| direction(flat(slope.normal))));
    let motion = upright.nearest(flat(motion)).unwrap_or_default() + UP * motion.y;
    let mut bounds = Bounds::from_iter(surfaces.clone().map(|it| it.normal));
    if !surfaces.clone().any(|it| it.is_gentle) {
        // Nor up a crease between two.
        bounds.add(DOWN, -motion.y.max(0.0));
    }
    bounds.nearest(motion).unwrap_or_default()
}

/// Goes as far along `path` as she can. Returns what she has met, with the share of the path that is left, and
/// whether it is her legs that have met it.
fn advance(senses: &Senses, feet: &mut Vec3, path: Vec3, mode: SlideMode) -> Option<(Hit, f32, bool)> {
    let (body, way, length) = (senses.gait.body, direction(path)?, path.norm());
    let wall = senses.world.cast(body.capsule().wider_by(SKIN), body.centre(*feet), path);
    let ((legs, knees), open) = (body.legs(*feet), wall.map_or(path, |wall| way * wall.distance));
    let low = (mode != SlideMode::Held).then(|| senses.world.cast(legs, knees, open)).flatten();
    let ends_clear = || !ground::catches_legs(senses, *feet + open) || ground::lifts_her_clear(senses, *feet + open);
    let low = low.filter(|low| !(ground::lifts_her_clear(senses, *feet + way * low.distance) && ends_clear()));
    let hit = low.or(wall);
    if let Some(loose) = hit.filter(|hit| hit.mobility == Mobility::Loose && !body.can_stand_on(hit.normal)) {
        *feet += way * length.min(loose.distance + SHOVE);
        return None;
    }
    *feet += hit.map_or(path, |hit| way * hit.distance);
    hit.map(|hit| (hit, 1.0 - hit.distance / length, low.is_some()))
}

/// Moves her through the air.
pub fn slide(senses: &Senses, feet: Vec3, wish: Vec3, mode: SlideMode) -> Slide {
    let body = senses.gait.body;
    let (mut slide, mut path, mut left) = (Slide { feet, ..Default::default() }, wish, 1.0);
    while slide.count < MOST_SURFACES
        && let Some((hit, share, is_low)) = advance(senses, &mut slide.feet, path, mode)
    {
        let is_gentle = body.can_stand_on(hit.normal);
        let stops_her = !(is_gentle || is_low && wish.y > 0.0);
        slide.surfaces[slide.count] = Surface { normal: hit.normal, is_gentle, stops_her };
        (slide.count, left) = (slide.count + 1, left * share);
        let is_standable = |normal: &Vec3| body.can_stand_on(*normal);
        let support = match mode {
            SlideMode::Resting => slide.perch().or_else(|| slide.joint_support().filter(is_standable)),
            // She may have left one surface behind on her way to the next.
            SlideMode::Free if wish.y < 0.0 => {
                slide.joint_support().filter(|it| is_standable(it) && sag(senses, slide.feet).cradle.is_some())
            }
            _ => None,
        };
        if let Some(normal) = support {
            slide.cradle = Some(Ground::on(&hit, slide.feet.y, normal, senses));
            break;
        }
        path = deflect(wish, slide.surfaces()) * left;
    }
    // Nothing may draw her into a gap that her capsule fits and she does not.
    let is_cramped = |at| ground::feel(senses, at, 0.0..=*body.step_height).cramped.is_some_and(|it| it.is_beneath);
    if mode == SlideMode::Held && is_cramped(slide.feet) && !is_cramped(feet) {
        slide.feet = feet;
    }
    slide
}

/// Lets her sink a hair, to find whether she is cradled just where she is.
pub fn sag(senses: &Senses, feet: Vec3) -> Slide {
    slide(senses, feet, DOWN * PLAY, SlideMode::Resting)
}

/// Takes her down to `height` however she is turned aside, unless she is cradled on the way.
pub fn lower(senses: &Senses, feet: Vec3, height: f32) -> Slide {
    let mut down = Slide { feet, ..Default::default() };
    for _ in 0..8 {
        if down.cradle.is_none() && down.feet.y > height + SLACK {
            down = slide(senses, down.feet, UP * (height - down.feet.y), SlideMode::Free);
        }
    }
    down
}

/// Moves her over ground with this `normal` for a tick, between these level `walls` and any that she meets.
/// Returns her feet, and what is left of her level velocity.
pub fn walk(senses: &Senses, mut feet: Vec3, wish: Vec3, mut normal: Vec3, mut walls: Bounds) -> (Vec3, Vec3) {
    let (mut velocity, mut seconds) = (walls.nearest(wish).unwrap_or_default(), senses.dt);
    for _ in 0..MOST_SURFACES {
        let path = (velocity - UP * velocity.dot(&normal) / normal.y) * seconds;
        let Some((hit, share, _)) = advance(senses, &mut feet, path, SlideMode::Free) else { break };
        seconds *= share;
        // The corner of a block too high to step on can feel like a gentle slope.
        let is_face = || ground::surface_at(senses, &hit, feet).is_some_and(|it| it.normal.dot(&hit.normal) > 0.9999);
        if senses.gait.body.can_stand_on(hit.normal) && is_face() {
            normal = hit.normal;
        } else {
            // She follows the line along which it meets the ground.
            let Some(wall) = direction(flat(hit.normal) - flat(normal) * hit.normal.y / normal.y) else { break };
            walls.add(wall, 0.0);
            velocity = walls.nearest(wish).unwrap_or_default();
            let along = walls.nearest(senses.wish).unwrap_or_default().norm();
            if along < STICTION.0 * senses.wish.norm() && velocity.norm() < STICTION.1 {
                return (feet, Vec3::zeros());
            }
        }
    }
    (feet, velocity)
}
