//! What is special about a piece of ground.

use crate::movement::Nearby;
use fyrox::{
    core::math::Matrix4Ext,
    scene::collider::{Collider, ColliderShape},
};
use magpie_core::{
    Tick,
    space::{UP, Vec3, direction, transform_of},
    tuning::prelude::*,
    world::Solid,
};

/// How a solid behaves under her feet. She is never brought back to one that has any.
#[derive(Clone, Copy, Debug, Visit)]
#[visit(optional)]
pub struct Surface {
    /// The share of her force that she can use on it, from 0 to 1.
    pub grip: f32,
    /// The velocity at which it carries her, in m/s.
    pub drift: Vec3,
    /// It stops her only from above its top face.
    pub is_one_way: bool,
}

impl Default for Surface {
    fn default() -> Self {
        Self { grip: 1.0, drift: Vec3::zeros(), is_one_way: false }
    }
}

/// One collider's surface, for a tick.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Laid {
    collider: Handle<Node>,
    surface: Surface,
    /// Only of one that is one-way.
    top: Option<(Vec3, Vec3)>,
}

impl Surface {
    /// Gives it to the solids at and below a node, for this tick. Call it in [`Phase::Props`](magpie_core::Phase).
    pub fn lay(self, node: Handle<Node>, tick: &mut Tick) {
        let (graph, nearby) = (&*tick.graph, tick.states.get_mut::<Nearby>());
        Solid::each_collider(node, graph, &mut |solid, collider| {
            let top = self.is_one_way.then(|| top_of(solid, collider, graph));
            nearby.surfaces.push(Laid { collider, surface: self, top });
        });
    }
}

/// A point of a solid's top face, and the way up from there.
fn top_of(solid: Handle<Node>, collider: Handle<Node>, graph: &Graph) -> (Vec3, Vec3) {
    let transform = transform_of(graph, collider);
    let up = direction(transform.up()).unwrap_or(UP);
    let height = match graph[collider].cast::<Collider>().map(Collider::shape) {
        Some(ColliderShape::Cuboid(cuboid)) => cuboid.half_extents.y,
        Some(ColliderShape::Cylinder(cylinder)) => cylinder.half_height,
        _ => highest(solid, graph, &|point| (point - transform.position()).dot(&up)).unwrap_or_default(),
    };
    (transform.position() + up * height, up)
}

/// Of the boxes of the meshes at and below a node.
fn highest(node: Handle<Node>, graph: &Graph, height_of: &impl Fn(Vec3) -> f32) -> Option<f32> {
    let own = graph[node].is_mesh().then(|| {
        let transform = transform_of(graph, node);
        graph[node].local_bounding_box().corners().map(|it| height_of(transform.transform_point(&it.into()).coords))
    });
    let below = graph[node].children().iter().filter_map(|child| highest(*child, graph, height_of));
    own.into_iter().flatten().chain(below).reduce(f32::max)
}

impl Nearby {
    /// All that has been laid on a collider, together.
    pub fn surface_of(&self, collider: Handle<Node>) -> Option<Surface> {
        let all = self.surfaces.iter().filter(|laid| laid.collider == collider).map(|laid| laid.surface);
        all.reduce(|one, other| Surface {
            grip: one.grip * other.grip,
            drift: one.drift + other.drift,
            is_one_way: one.is_one_way || other.is_one_way,
        })
    }

    /// Whether a collider is one-way, and its top is above a point.
    pub fn lets_through(&self, collider: Handle<Node>, point: Vec3) -> bool {
        let is_above = |(top, up): (Vec3, Vec3)| (top - point).dot(&up) > 0.0;
        self.surfaces.iter().any(|laid| laid.collider == collider && laid.top.is_some_and(is_above))
    }
}
