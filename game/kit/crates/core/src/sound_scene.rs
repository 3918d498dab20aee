//! Sounds that have no place. They live in a scene of their own, and so go on when the level changes.

use crate::tuning::prelude::*;
use fyrox::{
    core::algebra::Vector2,
    scene::{
        Scene, SceneContainer,
        base::BaseBuilder,
        sound::{Sound, SoundBufferResource, SoundBuilder, Status},
    },
};

/// The scene is disabled, so that it is never drawn. The engine plays its sounds all the same.
#[derive(Debug, Default, Visit)]
#[visit(optional)]
pub struct SoundScene {
    scene: Handle<Scene>,
}

impl SoundScene {
    /// Where its sounds are.
    pub fn graph<'a>(&mut self, scenes: &'a mut SceneContainer) -> &'a mut Graph {
        if !scenes.is_valid_handle(self.scene) {
            let mut scene = Scene::new();
            *scene.enabled = false;
            scene.set_skybox(None);
            self.scene = scenes.add(scene);
        }
        &mut scenes[self.scene].graph
    }

    /// Unless it `loops`, its node is removed when it ends.
    pub fn play(graph: &mut Graph, buffer: SoundBufferResource, gain: f32, loops: bool) -> Handle<Sound> {
        let sound = SoundBuilder::new(BaseBuilder::new())
            .with_buffer(Some(buffer))
            .with_gain(gain)
            .with_looping(loops)
            .with_play_once(!loops)
            .with_status(Status::Playing)
            .build(graph);
        // The engine leaves this out when it first makes a source, and takes it only as a change.
        graph[sound].set_spatial_blend(0.0);
        sound
    }

    /// Call it on every update, after any change to its sounds.
    pub fn update(&mut self, dt: f32, scenes: &mut SceneContainer) {
        self.graph(scenes).update(Vector2::repeat(1.0), dt, Default::default());
    }
}
