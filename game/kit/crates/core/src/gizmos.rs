//! What the editor draws round a selected node: arcs, orbits, volumes, cones and paths.

use crate::{
    Registry,
    space::{UP, Vec3, direction, forward, transform_of},
    tuning::prelude::*,
};
use fyrox::{
    core::{color::Color, math::aabb::AxisAlignedBoundingBox},
    scene::debug::{Line, SceneDrawingContext},
};

/// What a script draws with while its node is selected in the editor.
pub struct Gizmos<'a> {
    /// The engine's own, for any other shape.
    pub lines: &'a mut SceneDrawingContext,
    /// For asking about other scripts.
    pub registry: &'a Registry,
}

impl Gizmos<'_> {
    /// Lines from each point to the next.
    pub fn path(&mut self, points: impl IntoIterator<Item = Vec3>, color: Color) {
        points.into_iter().reduce(|begin, end| {
            self.lines.add_line(Line { begin, end, color });
            end
        });
    }

    /// Of wire.
    pub fn ball(&mut self, centre: Vec3, radius: f32, colour: Color) {
        self.lines.draw_wire_sphere(centre, radius, 24, colour);
    }

    /// On the level.
    pub fn circle(&mut self, centre: Vec3, radius: f32, colour: Color) {
        self.path((0..=36u8).map(|tens| centre + forward(f32::from(tens) * 10.0, 0.0) * radius), colour);
    }

    /// A one-metre cube under the node's transform.
    pub fn volume(&mut self, node: Handle<Node>, graph: &Graph, colour: Color) {
        self.lines.draw_oob(&AxisAlignedBoundingBox::unit(), transform_of(graph, node), colour);
    }

    /// As long as `along` is.
    pub fn arrow(&mut self, from: Vec3, along: Vec3, colour: Color) {
        let (tip, aside) = (from + along, direction(along.cross(&UP)).unwrap_or(Vec3::x()) * 0.15);
        let back = tip - along.cap_magnitude(0.3);
        self.path([from, tip, back + aside, back - aside, tip], colour);
    }
}
