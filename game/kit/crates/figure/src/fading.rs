//! Things that turn see-through while they hide her.

use crate::dither::Dither;
use fyrox::core::math::ray::Ray;
use magpie_core::{
    Subject, Tick,
    space::{UP, Vec3, bounds_of, visit_shown},
    tuning::prelude::*,
    world::{meshes_below, triangles_of},
};
use std::collections::HashMap;

/// Seconds for which it stays faded after she is clear of it, so that it does not flicker.
pub(crate) const LINGER: f32 = 0.25;
/// In metres. What is this close in front of the lens hides much of the view, if not her.
const IN_THE_FACE: f32 = 3.0;
/// In metres. What is this close behind the lens starts to fade, so as not to fill the view when the camera backs into it.
const AT_ITS_BACK: f32 = 1.0;

/// The meshes at and below this node fade while they are between the camera and her, or just in front of the
/// camera. Other instances of the same model do not. It works with any deferred material.
#[derive(Clone, Debug, Reflect, Visit, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "6f0b0a57-30d4-4f0c-9b39-1f6c1c0a7a38")]
#[visit(optional)]
pub struct Fading {
    /// How much of it is left to see, from 0 to 1.
    #[reflect(min_value = 0.0, max_value = 1.0, step = 0.05)]
    opacity: InheritableVariable<f32>,
    /// Seconds to fade, and to come back.
    #[reflect(min_value = 0.0, max_value = 5.0, step = 0.05)]
    fade_time: InheritableVariable<f32>,
    /// From 0 to 1.
    #[reflect(hidden)]
    faded: Transient<f32>,
    #[reflect(hidden)]
    linger_left: Transient<f32>,
}

impl Default for Fading {
    fn default() -> Self {
        Self { opacity: 0.25.into(), fade_time: 0.3.into(), faded: Transient(0.0), linger_left: Transient(0.0) }
    }
}

impl ScriptTrait for Fading {}

/// The fading things of one scene.
#[derive(Debug, Default, Visit)]
struct Fades {
    /// Of each thing that has been near her, with where it then was.
    #[visit(skip)]
    triangles: HashMap<Handle<Node>, (Vec3, Vec<[Vec3; 3]>)>,
}

pub(crate) fn fade_all(tick: &mut Tick) {
    let report = tick.camera().map(|camera| camera.report());
    if let Some((lens, subject)) = report.and_then(|it| Some((it.pose.position(), it.subject?))) {
        tick.with_state(|fades: &mut Fades, tick| fades.step(tick, lens, &subject));
    }
}

impl Fades {
    fn step(&mut self, tick: &mut Tick, camera: Vec3, subject: &Subject) {
        let (graph, dt) = (&mut *tick.graph, tick.dt);
        for &node in tick.index.all_with::<Fading>() {
            let hides_her = self.hides(graph, node, camera, subject);
            let Some(script) = graph[node].try_get_script_mut::<Fading>() else { continue };
            *script.linger_left = if hides_her { LINGER } else { (*script.linger_left - dt).max(0.0) };
            let change = if *script.linger_left > 0.0 { dt } else { -dt } / script.fade_time.max(dt);
            let faded = (*script.faded + change).clamp(0.0, 1.0);
            if std::mem::replace(&mut *script.faded, faded) != faded {
                let share = faded * (1.0 - *script.opacity);
                let dither = tick.states.get_mut::<Dither>();
                meshes_below(graph, node).into_iter().for_each(|mesh| dither.paint(graph, mesh, share));
            }
        }
    }

    fn hides(&mut self, graph: &Graph, node: Handle<Node>, camera: Vec3, subject: &Subject) -> bool {
        let (bounds, place) = (bounds_of(graph, node), graph[node].global_position());
        let beside = (subject.feet - camera).cross(&UP).cap_magnitude(subject.radius);
        let chest = subject.at(0.55);
        let ahead = (chest - camera).cap_magnitude(IN_THE_FACE);
        let [left, right] = [-0.35, 0.35].map(|slant| camera + ahead + ahead.cross(&UP) * slant);
        let behind = camera - ahead.cap_magnitude(AT_ITS_BACK);
        let rays = [subject.head(), chest + beside, chest - beside, left, right, behind]
            .map(|point| Ray::from_two_points(camera, point));
        if !bounds.is_contains_point(camera) && rays.iter().all(|ray| ray.aabb_intersection(&bounds).is_none()) {
            return false;
        }
        if self.triangles.get(&node).is_none_or(|(then, _)| *then != place) {
            let mut triangles = Vec::new();
            visit_shown(graph, node, &mut |part, it| {
                if it.visibility() {
                    triangles.extend(triangles_of(graph, part));
                }
            });
            self.triangles.insert(node, (place, triangles));
        }
        self.triangles[&node].1.iter().any(|triangle| rays.iter().any(|ray| crosses(ray, triangle)))
    }
}

/// Whether a ray passes through a triangle, from either side, before its end.
pub(crate) fn crosses(ray: &Ray, [a, b, c]: &[Vec3; 3]) -> bool {
    let (first, second, from) = (b - a, c - a, ray.origin - a);
    let (across, along) = (ray.dir.cross(&second), from.cross(&first));
    let [u, v, far] = [from.dot(&across), ray.dir.dot(&along), second.dot(&along)].map(|it| it / first.dot(&across));
    u >= 0.0 && v >= 0.0 && u + v <= 1.0 && (0.0..1.0).contains(&far)
}
