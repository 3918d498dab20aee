//! Arranging a scene for a frame between two ticks.

use super::{SceneIndex, States};
use crate::{Player, Pose, Registry, look::Interpolation, scripts::HasGraph, space::Vec3, tuning::prelude::*};
use fyrox::core::algebra::Vector2;

/// The frame that is wanted.
#[derive(Clone, Copy, Debug, Default)]
pub struct FrameRequest {
    /// How far through the last tick it is, from 0 to 1.
    pub share: f32,
    /// In pixels.
    pub screen: Vector2<f32>,
    /// Motion that no tick has taken yet.
    pub mouse: Vector2<f32>,
    /// It is seen through some other camera than the player's.
    pub is_from_outside: bool,
}

/// What the player's camera shows in a frame.
#[derive(Clone, Copy, Debug, Default)]
pub struct Shown {
    /// Of the camera.
    pub pose: Pose,
    /// Vertical, in radians.
    pub field_of_view: f32,
    /// The player's, as they are drawn.
    pub feet: Vec3,
    /// The camera is one that follows her, and not just any that is switched on.
    pub is_followed: bool,
}

/// One frame of one scene, for [`Registry::draw_system`].
pub struct Frame<'a> {
    /// Which frame it is.
    pub request: FrameRequest,
    /// Since the scene began.
    pub seconds: f32,
    /// The camera's own system, which is the first, sets this.
    pub shown: Shown,
    /// The scene.
    pub graph: &'a mut Graph,
    /// As of the last tick.
    pub player: Player,
    /// What features keep for the scene.
    pub states: &'a mut States,
    /// The nodes that take part.
    pub index: &'a SceneIndex,
    /// For calling scripts by their roles.
    pub registry: &'a Registry,
    /// Moves and hides nodes for this frame only.
    pub interpolation: &'a mut Interpolation,
}

impl HasGraph for Frame<'_> {
    fn graph_mut(&mut self) -> &mut Graph {
        self.graph
    }
}

impl Frame<'_> {
    /// Where a node is drawn.
    pub fn position_of(&self, node: Handle<Node>) -> Vec3 {
        self.interpolation.pose(self.graph, node, self.request.share).translation.vector
    }
}
