//! Tests of the kit in a real scene, for what a playtest cannot set up or see.

pub mod allocations;
mod other_code;
mod under_fire;

use crate::world::{Layer, Outline, Solid};
use fyrox::scene::{
    Scene,
    base::BaseBuilder,
    mesh::{
        MeshBuilder,
        surface::{CUBE, SurfaceBuilder},
    },
    transform::TransformBuilder,
};

const DT: f32 = 1.0 / 60.0;
const FLOOR: Block = ([0.0, -1.0, 0.0], [80.0, 2.0, 80.0]);

/// Its centre and its size.
type Block = ([f32; 3], [f32; 3]);

fn scene_of(blocks: &[Block]) -> Scene {
    let mut scene = Scene::new();
    for &(centre, size) in blocks {
        let place = TransformBuilder::new().with_local_position(centre.into()).with_local_scale(size.into());
        let base =
            BaseBuilder::new().with_local_transform(place.build()).with_script(Solid::new(Outline::Box, Layer::Solid));
        MeshBuilder::new(base)
            .with_surfaces(vec![SurfaceBuilder::new(CUBE.resource()).build()])
            .build(&mut scene.graph);
    }
    scene
}
