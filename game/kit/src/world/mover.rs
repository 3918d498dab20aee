//! Platforms that travel and turn.

use crate::{
    space::{Vec3, position_of},
    tuning::prelude::*,
};
use fyrox::{
    core::log::Log,
    scene::rigidbody::{RigidBody, RigidBodyType},
};
use std::f32::consts::TAU;

/// Moves a rigid body out and back, slowing at each end, and turns it about the vertical.
#[derive(Clone, Debug, Reflect, Visit, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "6f0b0a57-30d4-4f0c-9b39-1f6c1c0a7a04")]
#[visit(optional)]
pub struct Mover {
    /// From where it is placed to the far end of its path, in metres along the world's axes.
    travel: InheritableVariable<Vec3>,
    /// Seconds to go out and come back.
    #[reflect(min_value = 0.5, max_value = 600.0, step = 0.5)]
    round_trip: InheritableVariable<f32>,
    /// Degrees a second about the vertical; negative turns the other way.
    spin: InheritableVariable<f32>,
    #[reflect(hidden)]
    home: Live<Option<Vec3>>,
    /// Share of the round trip that is done.
    #[reflect(hidden)]
    phase: Live<f32>,
}

impl Default for Mover {
    fn default() -> Self {
        Self {
            travel: Vec3::zeros().into(),
            round_trip: 6.0.into(),
            spin: 0.0.into(),
            home: Live(None),
            phase: Live(0.0),
        }
    }
}

impl ScriptTrait for Mover {}

impl Mover {
    pub(crate) fn step(&mut self, node: Handle<Node>, graph: &mut Graph, dt: f32) {
        let here = position_of(graph, node);
        let home = *self.home.get_or_insert(here);
        *self.phase = (*self.phase + dt / self.round_trip.max(dt)).fract();
        let goal = home + *self.travel * (0.5 - 0.5 * (*self.phase * TAU).cos());
        if let Ok(body) = graph.try_get_mut_of_type::<RigidBody>(node) {
            if body.body_type() != RigidBodyType::KinematicVelocityBased {
                body.set_body_type(RigidBodyType::KinematicVelocityBased);
            }
            body.set_lin_vel((goal - here) / dt);
            body.set_ang_vel(Vec3::y() * self.spin.to_radians());
        } else {
            Log::err_once(
                node.index() as usize,
                format!("The Mover script is on {}, which is not a rigid body.", graph[node].name()),
            );
        }
    }
}
