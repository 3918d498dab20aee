//! Spikes, deep water and whatever else sends her back.

use crate::{
    gizmos::Gizmos,
    space::{Vec3, transform_of},
    tuning::prelude::*,
};
use fyrox::core::{
    algebra::{Matrix4, Point3},
    color::Color,
    math::Matrix4Ext,
};

/// Touching this node's volume, a one-metre cube under its transform, returns the thief to the
/// last safe place on which she stood.
#[derive(Clone, Debug, Default, Reflect, Visit, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "6f0b0a57-30d4-4f0c-9b39-1f6c1c0a7a05")]
#[non_exhaustive]
pub struct Hazard {}

impl ScriptTrait for Hazard {}

impl Hazard {
    pub(crate) fn sketch(&self, node: Handle<Node>, graph: &Graph, sketch: &mut Gizmos) {
        sketch.volume(node, graph, Color::ORANGE);
    }
}

/// A box in the world.
#[derive(Clone, Copy, Debug)]
pub struct Volume {
    to_unit_cube: Matrix4<f32>,
    pub size: Vec3,
}

impl Volume {
    pub fn of(node: Handle<Node>, graph: &Graph) -> Option<Self> {
        let transform = transform_of(graph, node);
        let size = Vec3::new(transform.side().norm(), transform.up().norm(), transform.look().norm());
        Some(Self { to_unit_cube: transform.try_inverse()?, size })
    }

    pub fn distance(&self, point: Vec3) -> f32 {
        let local = self.to_unit_cube.transform_point(&Point3::from(point)).coords;
        local.map(|along| (along.abs() - 0.5).max(0.0)).component_mul(&self.size).norm()
    }
}
