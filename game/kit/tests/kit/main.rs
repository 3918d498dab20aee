//! Tests of the kit in a real scene, for what a playtest cannot set up or see.

mod allocations;
mod camera;
mod extended;
mod gizmos;
mod other_code;
mod platforms;
mod registry;
mod several_on_a_node;
mod under_fire;

use fyrox::{
    core::{algebra::Vector2, pool::Handle, reflect::prelude::*},
    scene::{
        Scene,
        base::BaseBuilder,
        graph::Graph,
        mesh::{
            MeshBuilder,
            surface::{CUBE, SurfaceBuilder},
        },
        node::Node,
        transform::TransformBuilder,
    },
};
use magpie_character::Thief;
use magpie_core::{
    Controls, InputFrame, SceneRun,
    space::{Vec3, position_of},
    world::{Layer, Outline, Solid},
};
use magpie_kit::{Kit, add_thief};

const DT: f32 = 1.0 / 60.0;
const FLOOR: Block = ([0.0, -1.0, 0.0], [80.0, 2.0, 80.0]);

/// Its centre and its size.
type Block = ([f32; 3], [f32; 3]);

fn new_run() -> SceneRun {
    SceneRun::new(Kit::default().registry())
}

fn scene_of(blocks: &[Block]) -> Scene {
    let mut scene = Scene::new();
    blocks.iter().for_each(|block| _ = add_block(*block, &mut scene.graph));
    scene
}

fn add_block((centre, size): Block, graph: &mut Graph) -> Handle<Node> {
    let place = TransformBuilder::new().with_local_position(centre.into()).with_local_scale(size.into());
    let base =
        BaseBuilder::new().with_local_transform(place.build()).with_script(Solid::new(Outline::Box, Layer::Solid));
    MeshBuilder::new(base).with_surfaces(vec![SurfaceBuilder::new(CUBE.resource()).build()]).build(graph).to_base()
}

/// Sets a field as the Inspector would.
fn with<S: Reflect>(mut script: S, path: &str, value: impl Reflect + Clone) -> S {
    script.resolve_path_mut(path, &mut |field| assert!(field.unwrap().set(Box::new(value.clone())).is_ok()));
    script
}

struct Game {
    scene: Scene,
    run: SceneRun,
    body: Handle<Node>,
}

impl Game {
    /// With the kit's thief at rest on a floor.
    fn new() -> Self {
        let mut scene = scene_of(&[FLOOR]);
        let root = add_thief(&mut scene.graph);
        let (body, _) = scene.graph.find_first_by_script::<Thief>(root).unwrap();
        let mut game = Self { scene, run: new_run(), body };
        game.play(10, 0.0);
        game
    }

    /// Returns where her feet are at the end.
    fn play(&mut self, ticks: u32, forward: f32) -> Vec3 {
        (0..ticks).for_each(|_| self.tick(InputFrame { movement: Vector2::y() * forward, ..Default::default() }));
        position_of(&self.scene.graph, self.body)
    }

    fn tick(&mut self, input: InputFrame) {
        let mut controls = Controls::default();
        controls.latch(input);
        self.run.begin(&mut self.scene.graph, &controls, DT, true);
        self.scene.update(Vector2::new(16.0, 9.0), DT, Default::default());
        self.run.finish(&mut self.scene.graph, 16.0 / 9.0);
    }
}
