//! Platforms that travel and turn.

use crate::{
    Behaviour, Gizmos, Placed, Tick,
    scripts::script_mut,
    space::{self, Vec3, position_of, rotation, rotation_of},
    tuning::prelude::*,
};
use fyrox::{
    core::{algebra::UnitQuaternion, color::Color},
    scene::rigidbody::{RigidBody, RigidBodyMassPropertiesType, RigidBodyType},
};
use std::f32::consts::TAU;

/// In kilograms: so much that what the body carries counts for nothing beside it.
const BALLAST: f32 = 1e12;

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
    /// Never carried over, since the level that is loaded next may have it elsewhere.
    #[reflect(hidden)]
    #[visit(skip)]
    home: Option<Vec3>,
    /// Share of the round trip that is done.
    #[reflect(hidden)]
    phase: Transient<f32>,
    /// How it is to be turned when this tick is over.
    #[reflect(hidden)]
    #[visit(skip)]
    goal_rotation: Option<UnitQuaternion<f32>>,
}

impl Default for Mover {
    fn default() -> Self {
        let (travel, spin, home, phase, goal_rotation) = Default::default();
        Self { travel, round_trip: 6.0.into(), spin, home, phase, goal_rotation }
    }
}

impl ScriptTrait for Mover {}

impl Mover {
    fn offset(&self) -> Vec3 {
        *self.travel * (0.5 - 0.5 * (*self.phase * TAU).cos())
    }

    pub(super) fn needs_a_body(&self, placed: &Placed) -> Result<(), String> {
        let body = placed.graph[placed.node].cast::<RigidBody>();
        body.map(drop).ok_or_else(|| "to be on a rigid body, with its meshes below that".to_owned())
    }

    /// Where it was placed.
    pub fn home(&mut self, node: Handle<Node>, graph: &Graph) -> Vec3 {
        let offset = self.offset();
        *self.home.get_or_insert_with(|| position_of(graph, node) - offset)
    }

    /// Goes straight to where its round trip has got to.
    pub fn catch_up(&mut self, node: Handle<Node>, graph: &mut Graph) {
        let goal = self.home(node, graph) + self.offset();
        space::set_position(graph, node, goal);
        self.goal_rotation = None;
    }

    pub fn draw_gizmo(&self, node: Handle<Node>, graph: &Graph, gizmos: &mut Gizmos) {
        let (from, colour) = (position_of(graph, node), Color::opaque(120, 220, 255));
        gizmos.path([from, from + *self.travel], colour);
        for (_, part) in graph.traverse_iter(node).filter(|(_, part)| part.is_mesh()) {
            let there = part.global_transform().append_translation(&self.travel);
            gizmos.lines.draw_oob(&part.local_bounding_box(), there, colour);
        }
    }
}

impl Behaviour for Mover {
    fn tick(&mut self, node: Handle<Node>, tick: &mut Tick) {
        let (graph, dt) = (&mut *tick.graph, tick.dt);
        let (here, home) = (position_of(graph, node), self.home(node, graph));
        *self.phase = (*self.phase + dt / self.round_trip.max(dt)).fract();
        let goal = home + self.offset();
        if let Ok(body) = graph.try_get_mut_of_type::<RigidBody>(node) {
            if body.body_type() != RigidBodyType::KinematicVelocityBased {
                body.set_body_type(RigidBodyType::KinematicVelocityBased);
            }
            if *self.spin != 0.0 && body.mass() != BALLAST {
                // The engine turns a body about its centre of mass, which this puts at its origin.
                let (center_of_mass, principal_inertia) = (Vec3::zeros(), Vec3::repeat(1.0));
                body.set_mass(BALLAST);
                body.set_mass_properties_type(RigidBodyMassPropertiesType::Additional {
                    center_of_mass,
                    principal_inertia,
                });
            }
            body.set_lin_vel((goal - here) / dt);
            body.set_ang_vel(Vec3::y() * self.spin.to_radians());
            self.goal_rotation = Some(rotation(0.0, *self.spin * dt, 0.0) * rotation_of(graph, node));
        }
    }
}

/// The rotation that the engine leaves on a body is an estimate, and at some angles is degrees out.
pub(super) fn correct_rotations(tick: &mut Tick) {
    for &node in &tick.index.driven {
        if let Some(rotation) = script_mut::<Mover>(tick.graph, node).and_then(|mover| mover.goal_rotation.take()) {
            space::set_rotation(tick.graph, node, space::fit_for_a_body(rotation));
        }
    }
}
