//! `check_unseen`: nothing may change on screen when an Unseen fires or a room wakes.
//!
//! It shares no method with that script: it compares every mesh from tick to tick, and casts rays.

use fyrox::core::{algebra::Matrix4, math::aabb::AxisAlignedBoundingBox};
use magpie_core::{
    Event, Sample,
    space::Vec3,
    tuning::prelude::*,
    world::{Probe, STOPS_CAMERA, SceneWorld, World},
};

/// Points along each side of a mesh's box.
const GRID: u8 = 5;

#[derive(Clone, Copy, Debug, Default)]
struct Sighting {
    /// None while it is not drawn.
    place: Option<Matrix4<f32>>,
    has_changed: bool,
}

#[derive(Debug, Default)]
pub struct Sightings {
    /// On the last tick, by the nodes' indices.
    meshes: Vec<Sighting>,
    before: Option<Sample>,
}

impl Sightings {
    /// Call it after every tick. Returns what was seen to change.
    pub fn watch(&mut self, graph: &Graph, now: &Sample, player: Handle<Node>) -> Option<String> {
        let before = self.before.replace(now.clone());
        let cause = now.events.iter().find(|event| matches!(event, Event::Unseen(_) | Event::Level(_)));
        self.meshes.resize(graph.capacity() as usize, Sighting::default());
        let mut seen = None;
        for (handle, mesh) in graph.pair_iter().filter(|(_, node)| node.is_mesh()) {
            let place = (mesh.is_globally_enabled() && mesh.global_visibility()).then(|| mesh.global_transform());
            let last = &mut self.meshes[handle.index() as usize];
            let last = std::mem::replace(last, Sighting { place, has_changed: place != last.place });
            // What changed on the tick before as well is on the move for all to see.
            let is_sudden = place != last.place && !(last.has_changed && place.is_some() && last.place.is_some());
            let Some((cause, before)) = cause.zip(before.as_ref()).filter(|_| is_sudden && seen.is_none()) else {
                continue;
            };
            let shows = |place| {
                [before, now].iter().any(|view| is_on_screen(mesh.local_bounding_box(), place, view, graph, player))
            };
            if graph.find_up(handle, &mut |node| node.handle() == player).is_none()
                && [last.place, place].into_iter().flatten().any(shows)
            {
                let line: Vec<_> = std::iter::successors(Some(mesh), |it| graph.try_get_node(it.parent()).ok())
                    .map(|it| it.name())
                    .collect();
                seen = Some(format!("with `{cause}`, {} changed on screen; {}", line.join(" in "), now.describe()));
            }
        }
        seen
    }
}

fn is_on_screen(
    bounds: AxisAlignedBoundingBox,
    place: Matrix4<f32>,
    view: &Sample,
    graph: &Graph,
    player: Handle<Node>,
) -> bool {
    let (world, eye) = (SceneWorld::plain(graph, STOPS_CAMERA, player), view.pose.position());
    let mut whole = bounds.transform(&place);
    whole.inflate(Vec3::repeat(0.02));
    (0..GRID.pow(3)).any(|index| {
        let shares = [1, GRID, GRID * GRID].map(|unit| f32::from(index / unit % GRID) / f32::from(GRID - 1));
        let local = bounds.min + (bounds.max - bounds.min).component_mul(&Vec3::from(shares));
        let point = place.transform_point(&local.into()).coords;
        view.on_screen(point).iter().all(|along| along.abs() <= 1.0)
            && world.cast(Probe::Ray, eye, point - eye).is_none_or(|hit| whole.is_contains_point(hit.point))
    })
}
