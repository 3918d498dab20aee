//! The space that a node stands for.

use crate::{
    space::{Vec3, transform_of},
    tuning::prelude::*,
};
use fyrox::core::{
    algebra::{Matrix4, Point3},
    math::Matrix4Ext,
};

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
