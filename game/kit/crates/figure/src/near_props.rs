//! Props fade while they are close to the lens and in its way. A prop is any smallish mesh that does not stop the camera.

use crate::{
    Fading,
    dither::Dither,
    fading::{LINGER, crosses},
};
use fyrox::core::math::{aabb::AxisAlignedBoundingBox, ray::Ray};
use magpie_core::{
    CameraReport, Character, FollowCamera, Frame,
    space::{UP, Vec3, nearest_in, right},
    tuning::prelude::*,
    world::{Probe, World, triangles_of},
};
use magpie_scenery::Scenery;

/// The share of its pixels that a faded prop loses.
const FADED: f32 = 0.8;
/// Seconds to fade, and to come back.
const FADE_TIME: f32 = 0.15;
/// Seconds from one look at every mesh to the next.
const SURVEY_TIME: f32 = 0.08;
/// A mesh that is longer than this many metres is scenery.
const LARGEST: f32 = 8.0;
/// What is within this many metres of a wall or a floor, along a ray, is a part of that.
const TRIM: f32 = 0.25;
/// The middle of the view, as tangents across and up. What is there within half the range is in the way, wherever she is.
const FAN: ([f32; 7], [f32; 4]) = ([-0.54, -0.36, -0.18, 0.0, 0.18, 0.36, 0.54], [-0.3, -0.1, 0.1, 0.3]);

#[derive(Debug, Default, Visit)]
struct NearProps {
    faded: Vec<Faded>,
    surveyed_at: f32,
    drawn_at: f32,
}

/// A mesh, or one piece of merged scenery.
#[derive(Clone, Copy, Debug, Default, PartialEq, Visit)]
struct Prop {
    node: Handle<Node>,
    piece: u32,
}

#[derive(Debug, Default, Visit)]
struct Faded {
    prop: Prop,
    /// From 0 to 1.
    share: f32,
    /// When it was last in the way.
    seen_at: f32,
}

pub(crate) fn fade_all(frame: &mut Frame) {
    let mut props = std::mem::take(frame.states.get_mut::<NearProps>());
    let (now, camera) = (frame.seconds, frame.registry.role::<dyn FollowCamera>(frame.graph, frame.index.camera));
    if !(0.0..SURVEY_TIME).contains(&(now - props.surveyed_at)) {
        props.surveyed_at = now;
        let camera = camera.map(|it| (it.report(), it.target())).filter(|_| !frame.request.is_from_outside);
        for prop in camera.map(|(report, target)| in_the_way(frame, &report, target)).unwrap_or_default() {
            match props.faded.iter_mut().find(|it| it.prop == prop) {
                Some(faded) => faded.seen_at = now,
                None => props.faded.push(Faded { prop, share: 0.0, seen_at: now }),
            }
        }
    }
    let step = (now - std::mem::replace(&mut props.drawn_at, now)).abs() / FADE_TIME;
    props.faded.retain_mut(|faded| {
        let is_wanted = (now - faded.seen_at).abs() < LINGER;
        faded.share = (faded.share + if is_wanted { step } else { -step }).clamp(0.0, 1.0);
        let (Prop { node, piece }, dither) = (faded.prop, frame.states.get_mut::<Dither>());
        if let Ok(scenery) = frame.graph.try_get_mut_of_type::<Scenery>(node) {
            match faded.share > 0.0 {
                true => scenery.repaint(piece as usize, |it| dither.paint_material(it, faded.share * FADED)),
                false => scenery.restore(piece as usize),
            }
        } else if faded.share > 0.0 {
            // Only for the frame, so that the game's code meets the mesh's own materials.
            frame.interpolation.borrow_materials(frame.graph, node);
            dither.paint(frame.graph, node, faded.share * FADED);
        }
        is_wanted || faded.share > 0.0
    });
    *frame.states.get_mut() = props;
}

fn in_the_way(frame: &Frame, report: &CameraReport, target: Handle<Node>) -> Vec<Prop> {
    let (graph, lens, range) = (&*frame.graph, frame.shown.pose.position(), report.fades_within);
    if report.is_first_person || range <= 0.0 || !frame.shown.is_followed {
        return Vec::new();
    }
    let is_near = |bounds: AxisAlignedBoundingBox| {
        (nearest_in(&bounds, lens) - lens).norm() < range && (bounds.max - bounds.min).max() < LARGEST
    };
    // She has her own way of dissolving, and a Fading script has its own values.
    let is_exempt = |node: &Node| {
        [target, frame.index.camera, frame.player.craft.unwrap_or(target)].contains(&node.handle())
            || node.has_script::<Fading>()
            || frame.registry.roles::<dyn Character>(node).next().is_some()
    };
    let mut near = Vec::new();
    for (node, it) in graph.pair_iter().filter(|(_, it)| it.global_visibility() && it.is_globally_enabled()) {
        if let Some(scenery) = it.cast::<Scenery>() {
            let pieces = (0..).zip(scenery.piece_bounds()).filter(|(_, bounds)| is_near(*bounds));
            near.extend(pieces.map(|(piece, bounds)| (Prop { node, piece }, bounds)));
        } else if it.is_mesh()
            && is_near(it.world_bounding_box())
            && graph.find_up(node, &mut |it| is_exempt(it)).is_none()
        {
            near.push((Prop { node, piece: 0 }, it.world_bounding_box()));
        }
    }
    let rays = if near.is_empty() { Vec::new() } else { rays(frame, report, target) };
    near.retain(|(Prop { node, piece }, bounds)| {
        let is_met = bounds.is_contains_point(lens) || rays.iter().any(|ray| ray.aabb_intersection(bounds).is_some());
        let triangles = || match graph[*node].cast::<Scenery>() {
            Some(scenery) => scenery.triangles_of(*piece as usize),
            None => triangles_of(graph, *node),
        };
        is_met && triangles().iter().any(|triangle| rays.iter().any(|ray| crosses(ray, triangle)))
    });
    near.into_iter().map(|(prop, _)| prop).collect()
}

/// To her and through the middle of the view, each ending before her and before anything that stops the camera.
fn rays(frame: &Frame, report: &CameraReport, target: Handle<Node>) -> Vec<Ray> {
    let (pose, subject) = (frame.shown.pose, report.subject.unwrap_or_default());
    let (lens, across, ahead) = (pose.position(), right(pose.yaw), pose.forward());
    let to_her = |share: f32, side: f32| frame.shown.feet + UP * subject.height * share + across * side - lens;
    let range = report.fades_within.min(to_her(0.7, 0.0).norm() - subject.radius).max(0.0);
    let her = [(0.95, 0.0), (0.6, 0.0), (0.6, -subject.radius), (0.6, subject.radius), (0.25, 0.0)];
    let fan = FAN.0.into_iter().flat_map(|x| FAN.1.map(|y| ahead + across * x + across.cross(&ahead) * y));
    let paths = her.into_iter().map(|(share, side)| to_her(share, side).cap_magnitude(range));
    let world = frame.index.world(frame.graph, report.stopped_by, target);
    let clipped = |path: Vec3| {
        let wall = world.cast(Probe::Ball(0.08), lens, path + path.normalize() * TRIM);
        Ray::new(lens, wall.map_or(path, |wall| path.cap_magnitude((wall.distance - TRIM).max(0.0))))
    };
    let paths = paths.chain(fan.map(|way| way * range.min(report.fades_within / 2.0)));
    paths.filter(|path| path.norm() > 1e-3).map(clipped).collect()
}
