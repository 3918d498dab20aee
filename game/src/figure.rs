//! Brings the thief's simple figure to life: she strides, leans, reaches and tucks.

use fyrox::{
    core::{
        algebra::{UnitQuaternion, Vector3},
        pool::Handle,
        reflect::prelude::*,
        type_traits::prelude::*,
        variable::InheritableVariable,
        visitor::prelude::*,
    },
    graph::SceneGraph,
    plugin::error::GameResult,
    scene::node::Node,
    script::{ScriptContext, ScriptTrait},
};
use magpie_kit::Thief;
use std::f32::consts::TAU;

/// Metres covered by a step with each foot.
const STRIDE: f32 = 2.6;
/// How fast a joint closes on its pose, per second.
const SNAP: f32 = 22.0;
/// How fast she catches up with her body after it has gone up or down a step, per second.
const STEP_EASE: f32 = 18.0;

/// Poses a figure that hangs below a Thief. Each limb is a node at its joint, hanging along -Y.
#[derive(Clone, Debug, Default, Reflect, Visit, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "6f0b0a57-30d4-4f0c-9b39-1f6c1c0a7c01")]
#[visit(optional)]
pub struct Figure {
    /// Pivots at the hip.
    left_leg: InheritableVariable<Handle<Node>>,
    /// Pivots at the hip.
    right_leg: InheritableVariable<Handle<Node>>,
    /// Pivots at the shoulder.
    left_arm: InheritableVariable<Handle<Node>>,
    /// Pivots at the shoulder.
    right_arm: InheritableVariable<Handle<Node>>,
    /// Pivots at the small of her back.
    tail: InheritableVariable<Handle<Node>>,
    #[reflect(hidden)]
    #[visit(skip)]
    memory: Memory,
}

#[derive(Clone, Debug, Default)]
struct Memory {
    phase: f32,
    /// The height of the ground that she stood on a tick ago.
    ground: Option<f32>,
    step_lag: f32,
}

/// In degrees; positive swings a limb back, and leans her forward.
struct Pose {
    legs: [f32; 2],
    arms: [f32; 2],
    tail: f32,
    lean: f32,
}

fn pose(state: &str, pace: f32, swing: f32) -> Pose {
    let (legs, arms, tail, lean) = match state {
        "idle" | "run" => ([50.0 * swing, -50.0 * swing], [-55.0 * swing, 55.0 * swing], 30.0 * pace, 11.0 * pace),
        "ledge_grab" => ([-8.0, 10.0], [-150.0, -150.0], -15.0, 4.0),
        "ledge_climb" => ([-70.0, 20.0], [-50.0, -50.0], 10.0, 18.0),
        "plunge" => ([0.0, 0.0], [175.0, 175.0], 95.0, 0.0),
        "dash_bubble" => ([-85.0, -75.0], [-60.0, -60.0], 20.0, 10.0),
        "dash" => ([40.0, 50.0], [70.0, 70.0], 10.0, 28.0),
        "fall" => ([-20.0, 15.0], [110.0, 125.0], 65.0, 3.0),
        _ => ([-55.0, 25.0], [55.0, -95.0], -5.0, 6.0),
    };
    Pose { legs, arms, tail, lean }
}

impl ScriptTrait for Figure {
    fn on_update(&mut self, ctx: &mut ScriptContext) -> GameResult {
        let graph = &mut ctx.scene.graph;
        let Some((_, body)) = graph.find_up(ctx.handle, &mut |node| node.has_script::<Thief>()) else { return Ok(()) };
        let Some(thief) = body.try_get_script::<Thief>() else { return Ok(()) };
        let (memory, speed) = (&mut self.memory, thief.velocity().xz().norm());
        memory.phase = (memory.phase + speed * ctx.dt / STRIDE).fract();
        let pace = (speed / 6.0).min(1.0);
        let swing = (memory.phase * TAU).sin() * pace.sqrt();
        let pose = pose(thief.state(), pace, swing);

        // Her body takes a step in one tick. Slopes and lifts move it less, and need no easing.
        let ground = thief.is_grounded().then(|| body.local_transform().position().y);
        let step = ground
            .zip(memory.ground)
            .map(|(now, before)| now - before)
            .filter(|step| (0.15..0.7).contains(&step.abs()));
        memory.ground = ground;
        memory.step_lag = (memory.step_lag - step.unwrap_or(0.0)) * (-STEP_EASE * ctx.dt).exp();
        let bob = if thief.is_grounded() { 0.05 * swing.abs() } else { 0.0 };
        graph[ctx.handle].local_transform_mut().set_position(Vector3::y() * (memory.step_lag + bob));

        let joints = [*self.left_leg, *self.right_leg, *self.left_arm, *self.right_arm, *self.tail, ctx.handle];
        let angles = [pose.legs[0], pose.legs[1], pose.arms[0], pose.arms[1], pose.tail, pose.lean];
        for (joint, degrees) in joints.into_iter().zip(angles) {
            let transform = graph.try_get_node_mut(joint)?.local_transform_mut();
            let goal = UnitQuaternion::from_axis_angle(&Vector3::x_axis(), degrees.to_radians());
            let eased = transform.rotation().try_slerp(&goal, 1.0 - (-SNAP * ctx.dt).exp(), 1e-6);
            transform.set_rotation(eased.unwrap_or(goal));
        }
        Ok(())
    }
}
