//! Shortcuts that open behind her.

use super::id_or_name;
use fyrox::{
    core::{color::Color, math::Matrix4Ext},
    scene::rigidbody::{RigidBody, RigidBodyType},
};
use magpie_core::{
    Behaviour, Event, Gizmos, Tick,
    smoothing::Ease,
    space::{self, UP, Vec3, direction, position_of, transform_of},
    tuning::prelude::*,
};

/// She must be this many metres clear of the bars, on the side that opens them.
const INSIDE: f32 = 0.4;
/// Bars that are this many metres from their place are put there, not driven.
const FAR_OFF: f32 = 0.5;

/// Opens for good when she comes near it on its +Z side.
#[derive(Clone, Debug, Reflect, Visit, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "6f0b0a57-30d4-4f0c-9b39-1f6c1c0a7a0f")]
#[visit(optional)]
pub struct Gate {
    /// Its name in events and playtests. If empty, the node's name.
    id: InheritableVariable<String>,
    /// How near she must come, in metres. At 0, only the deed Open opens it.
    #[reflect(min_value = 0.0, max_value = 30.0, step = 0.5)]
    reach: InheritableVariable<f32>,
    /// The rigid body that moves. Shut, it is at this node's origin.
    bars: InheritableVariable<Handle<Node>>,
    /// How far it rises, in metres.
    #[reflect(min_value = -30.0, max_value = 30.0, step = 0.1)]
    rise: InheritableVariable<f32>,
    /// Seconds that it takes.
    #[reflect(min_value = 0.5, max_value = 30.0, step = 0.1)]
    open_time: InheritableVariable<f32>,
    /// From 0 to 1.
    #[reflect(hidden)]
    opened: Transient<f32>,
}

impl Default for Gate {
    fn default() -> Self {
        let (id, bars, opened) = Default::default();
        Self { id, reach: 3.0.into(), bars, rise: 3.2.into(), open_time: 1.5.into(), opened }
    }
}

impl ScriptTrait for Gate {}

impl Behaviour for Gate {
    fn tick(&mut self, node: Handle<Node>, tick: &mut Tick) {
        let (graph, player, dt) = (&mut *tick.graph, &*tick.player, tick.dt);
        let (id, place) = (id_or_name(&self.id, &graph[node]), transform_of(graph, node));
        let (foot, inwards) = (place.position(), direction(place.look()).unwrap_or_default());
        let is_open = tick.progress.gates.contains(id);
        let is_news = !is_open
            && *self.reach > 0.0
            && (player.feet - foot).dot(&inwards) > INSIDE
            && player.is_near(foot + inwards * INSIDE, *self.reach, graph);
        if is_news {
            tick.progress.gates.insert(id.to_owned());
        }
        *self.opened = match is_open || is_news {
            false => 0.0,
            true if *self.opened == 0.0 && !is_news => 1.0,
            true => (*self.opened + dt / self.open_time.max(dt)).min(1.0),
        };
        let goal = foot + UP * *self.rise * Ease::Smooth.at(*self.opened);
        let gap = goal - position_of(graph, *self.bars);
        if let Ok(bars) = graph.try_get_mut_of_type::<RigidBody>(*self.bars) {
            if bars.body_type() != RigidBodyType::KinematicVelocityBased {
                bars.set_body_type(RigidBodyType::KinematicVelocityBased);
            }
            let velocity = if (1e-3..FAR_OFF).contains(&gap.norm()) { gap / dt } else { Vec3::zeros() };
            if bars.lin_vel() != velocity {
                bars.set_lin_vel(velocity);
            }
            if gap.norm() >= FAR_OFF {
                space::set_position(graph, *self.bars, goal);
            }
        }
        tick.events.extend(is_news.then(|| self.event(&graph[node])));
    }
}

impl Gate {
    /// For a gate that is opened by a deed. Without this it would be open at once, as from a saved game.
    pub(crate) fn begin_to_open(&mut self) {
        *self.opened = f32::EPSILON;
    }

    pub(crate) fn event(&self, node: &Node) -> Event {
        Event::Gate(id_or_name(&self.id, node).to_owned())
    }

    pub(crate) fn draw_gizmo(&self, node: Handle<Node>, graph: &Graph, gizmos: &mut Gizmos) {
        let (place, colour) = (transform_of(graph, node), Color::opaque(120, 220, 255));
        let (foot, yaw) = (place.position() + UP * 0.1, space::yaw_of(place.look()));
        let rim = (0..=12u8).map(|part| foot + space::forward(yaw - 90.0 + f32::from(part) * 15.0, 0.0) * *self.reach);
        gizmos.path([foot].into_iter().chain(rim).chain([foot]), colour);
        gizmos.arrow(foot, UP * *self.rise, colour);
    }
}
