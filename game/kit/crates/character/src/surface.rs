//! What is special about a piece of ground.

use crate::movement::Nearby;
use fyrox::core::math::Matrix4Ext;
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
    top: Vec3,
    up: Vec3,
}

impl Surface {
    /// Gives it to the solids at and below a node, for this tick. Call it in [`Phase::Props`](magpie_core::Phase).
    pub fn lay(self, node: Handle<Node>, tick: &mut Tick) {
        let (transform, nearby) = (transform_of(tick.graph, node), tick.states.get_mut::<Nearby>());
        let top = transform.position() + transform.up() * tick.graph[node].local_bounding_box().max.y;
        let up = direction(transform.up()).unwrap_or(UP);
        Solid::each_collider(node, tick.graph, &mut |collider| {
            nearby.surfaces.push(Laid { collider, surface: self, top, up });
        });
    }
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
        let is_above = |laid: &Laid| (laid.top - point).dot(&laid.up) > 0.0;
        self.surfaces.iter().any(|laid| laid.collider == collider && laid.surface.is_one_way && is_above(laid))
    }
}
