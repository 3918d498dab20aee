//! Where a flock is to be driven.

use fyrox::core::color::Color;
use magpie_core::{
    Gizmos,
    space::{Vec3, position_of},
    tuning::prelude::*,
    world::Volume,
};

/// Completes a quest once the flock is in this node's volume, a one-metre cube under its transform.
/// In a continued game the flock starts in the last of these, in the scene's order, whose quest is done.
#[derive(Clone, Debug, Reflect, Visit, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "6f0b0a57-30d4-4f0c-9b39-1f6c1c0a7a35")]
#[visit(optional)]
pub struct Fold {
    /// Its name in saved games, so never change it.
    pub(crate) quest: InheritableVariable<String>,
    /// The share of the flock that has to be inside.
    #[reflect(min_value = 0.01, max_value = 1.0, step = 0.05)]
    pub(super) share: InheritableVariable<f32>,
    /// A sheep that has come in stays. Off, this is only a milestone on the way.
    pub(super) keeps_them: InheritableVariable<bool>,
}

impl Default for Fold {
    fn default() -> Self {
        Self { quest: Default::default(), share: 1.0.into(), keeps_them: true.into() }
    }
}

impl ScriptTrait for Fold {}

/// A fold where it is.
#[derive(Clone, Copy)]
pub struct FoldArea {
    pub volume: Volume,
    pub middle: Vec3,
}

impl FoldArea {
    pub fn of(node: Handle<Node>, graph: &Graph) -> Option<Self> {
        Some(Self { volume: Volume::of(node, graph)?, middle: position_of(graph, node) })
    }

    pub fn holds(&self, point: Vec3) -> bool {
        self.volume.distance(point) == 0.0
    }

    /// Of a circle that is well inside it.
    pub fn radius(&self) -> f32 {
        (self.volume.size.xz().min() / 2.0 - 0.8).max(0.1)
    }
}

impl Fold {
    pub(crate) fn draw_gizmo(&self, node: Handle<Node>, graph: &Graph, gizmos: &mut Gizmos) {
        gizmos.volume(node, graph, Color::WHITE);
    }
}
