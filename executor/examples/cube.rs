//! The least that Fyrox can show: a window with one cube. `tools/benchmark` times the game's start beside this one's.

use fyrox::{
    core::{algebra::Vector3, reflect::prelude::*, visitor::prelude::*},
    plugin::{Plugin, PluginContext, error::GameResult},
    scene::{
        Scene,
        base::BaseBuilder,
        camera::CameraBuilder,
        mesh::{
            MeshBuilder,
            surface::{CUBE, SurfaceBuilder},
        },
        transform::TransformBuilder,
    },
};
// For the same shared build of the engine.
use magpie_executor as _;
use magpie_kit::tooling::{conclude, run_window, say};
use std::process::ExitCode;

#[derive(Debug, Default, Reflect, Visit)]
#[reflect(non_cloneable)]
struct Cube {
    has_drawn: bool,
}

impl Plugin for Cube {
    fn init(&mut self, _: Option<&str>, ctx: PluginContext) -> GameResult {
        let (mut scene, ahead) =
            (Scene::new(), TransformBuilder::new().with_local_position(Vector3::new(1.0, -1.0, 4.0)));
        CameraBuilder::new(BaseBuilder::new()).build(&mut scene.graph);
        MeshBuilder::new(BaseBuilder::new().with_local_transform(ahead.build()))
            .with_surfaces(vec![SurfaceBuilder::new(CUBE.resource()).build()])
            .build(&mut scene.graph);
        ctx.scenes.add(scene);
        Ok(())
    }

    /// As `--log-frames` does, it tells of each frame as the next begins.
    fn before_rendering(&mut self, _: PluginContext) -> GameResult {
        if std::mem::replace(&mut self.has_drawn, true) {
            say("frame");
        }
        Ok(())
    }
}

fn main() -> ExitCode {
    conclude(magpie_kit::open_window("A cube").and_then(|mut executor| {
        executor.add_plugin(Cube::default());
        run_window(executor).map(|()| ExitCode::SUCCESS)
    }))
}
