//! A scene that the kit runs, or has run.

use crate::{free_camera::FreeCamera, lighting::LightBlend};
use fyrox::scene::{Scene, SceneContainer};
use magpie_core::{FrameRequest, Registry, SceneRun, tuning::prelude::*};
use magpie_story::Story;
use std::sync::Arc;

#[derive(Debug, Default, Visit)]
#[visit(optional)]
pub struct ActiveScene {
    pub scene: Handle<Scene>,
    pub run: SceneRun,
    pub holds_physics: bool,
    /// What its scripts lack has been reported.
    pub is_checked: bool,
    /// The hold switched physics off, and so has to switch it on again.
    stopped_physics: bool,
    pub(crate) light: LightBlend,
    pub free_camera: FreeCamera,
}

impl ActiveScene {
    pub fn new(scene: Handle<Scene>, registry: Arc<Registry>) -> Self {
        Self { scene, run: SceneRun::new(registry), ..Default::default() }
    }

    /// Whether it is on screen, with a player in it.
    pub fn is_watched(&self, scenes: &SceneContainer) -> bool {
        self.run.has_player() && scenes.try_get(self.scene).is_ok_and(|scene| *scene.enabled)
    }

    /// Leaves alone a scene whose physics the game itself has turned off.
    pub fn hold_physics(&mut self, graph: &mut Graph, hold: bool) {
        self.holds_physics = hold;
        if *graph.physics.enabled == hold && (hold || self.stopped_physics) {
            *graph.physics.enabled = !hold;
            self.stopped_physics = true;
        }
        self.stopped_physics &= hold;
    }

    pub(crate) fn draw(&mut self, graph: &mut Graph, request: FrameRequest) {
        let is_from_outside = self.free_camera.is_on();
        let is_mouse_taken = is_from_outside || self.run.states.get_mut::<Story>().is_holding();
        let mouse = if is_mouse_taken { Default::default() } else { request.mouse };
        self.run.draw(graph, FrameRequest { mouse, is_from_outside, ..request });
    }
}
