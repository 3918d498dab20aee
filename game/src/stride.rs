//! A sentry's stiff legs.

use fyrox::{
    core::{
        algebra::{UnitQuaternion, Vector3},
        pool::Handle,
        reflect::prelude::*,
        type_traits::prelude::*,
        variable::InheritableVariable,
        visitor::prelude::*,
    },
    engine::GraphicsContext,
    graph::SceneGraph,
    plugin::error::GameResult,
    scene::node::Node,
    script::{ScriptContext, ScriptTrait},
};
use magpie_kit::Kit;
use std::f32::consts::PI;

/// Metres to a step.
const STEP: f32 = 0.7;
/// Degrees each way.
const SWING: f32 = 26.0;

/// Swings two legs as this node moves.
#[derive(Clone, Debug, Default, Reflect, Visit, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "6f0b0a57-30d4-4f0c-9b39-1f6c1c0a7c03")]
#[visit(optional)]
pub struct Stride {
    /// Pivots at the hip.
    left_leg: InheritableVariable<Handle<Node>>,
    /// Pivots at the hip.
    right_leg: InheritableVariable<Handle<Node>>,
    #[reflect(hidden)]
    #[visit(skip)]
    last_place: Vector3<f32>,
    #[reflect(hidden)]
    #[visit(skip)]
    steps: f32,
}

impl Stride {
    /// How often a foot has struck the ground.
    pub fn steps(&self) -> u32 {
        (self.steps + 0.5) as u32
    }
}

impl ScriptTrait for Stride {
    fn on_update(&mut self, ctx: &mut ScriptContext) -> GameResult {
        if matches!(ctx.graphics_context, GraphicsContext::Uninitialized(_)) {
            return Ok(());
        }
        let dt = ctx.dt * ctx.plugins.get::<Kit>().pace();
        let graph = &mut ctx.scene.graph;
        let place = **graph[ctx.handle].local_transform().position();
        let gone = (place - std::mem::replace(&mut self.last_place, place)).norm();
        // Standing, it brings its feet together.
        let steps = if gone > 1e-4 {
            (gone / STEP).min(0.2)
        } else {
            (self.steps.round() - self.steps).clamp(-2.0 * dt, 2.0 * dt)
        };
        self.steps = (self.steps + steps) % 1000.0;
        for (leg, side) in [(*self.left_leg, 1.0), (*self.right_leg, -1.0)] {
            let angle = side * SWING.to_radians() * (self.steps * PI).sin();
            if let Some(leg) = graph.try_get_node_mut(leg).ok().filter(|_| steps != 0.0) {
                leg.local_transform_mut().set_rotation(UnitQuaternion::from_axis_angle(&Vector3::x_axis(), angle));
            }
        }
        Ok(())
    }
}
