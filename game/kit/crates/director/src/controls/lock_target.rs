//! What the camera can lock on to.

use fyrox::core::color::Color;
use magpie_core::{
    Behaviour, FollowCamera, GameEvent, Gizmos, Tick,
    scripts::script,
    space::{UP, Vec3, position_of},
    tuning::prelude::*,
};
use std::fmt;

/// Marks a node that the camera can lock on to. The button for that comes with the feature `camera::aiming_buttons`.
#[derive(Clone, Debug, Reflect, Visit, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "6f0b0a57-30d4-4f0c-9b39-1f6c1c0a7e02")]
#[visit(optional)]
pub struct LockTarget {
    /// How far above this node the point to look at is, in metres.
    #[reflect(min_value = -100.0, max_value = 100.0, step = 0.1)]
    height: InheritableVariable<f32>,
    /// What is within this many metres of that point is its own body, and does not hide it.
    #[reflect(min_value = 0.0, max_value = 100.0, step = 0.1)]
    pub(super) radius: InheritableVariable<f32>,
    /// A node that is visible only while a camera is locked on.
    marker: InheritableVariable<Handle<Node>>,
}

/// A change in what the player's camera is locked on to. Read it with `event.get::<LockEvent>()`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LockEvent {
    /// It has taken this target, or switched to it.
    On(Handle<Node>),
    /// It has let go.
    Off,
}

impl fmt::Display for LockEvent {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(if *self == Self::Off { "lock_off" } else { "lock_on" })
    }
}

impl GameEvent for LockEvent {}

impl Default for LockTarget {
    fn default() -> Self {
        Self { height: 0.0.into(), radius: 1.0.into(), marker: Default::default() }
    }
}

impl ScriptTrait for LockTarget {}

impl Behaviour for LockTarget {
    fn tick(&mut self, node: Handle<Node>, tick: &mut Tick) {
        let graph = &*tick.graph;
        let mut locked_on = tick
            .index
            .cameras()
            .filter_map(|camera| tick.registry.role::<dyn FollowCamera>(graph, camera)?.report().locked_on);
        // Several targets may share one marker.
        let is_ours =
            |target| target == node || script::<Self>(graph, target).is_some_and(|it| *it.marker == *self.marker);
        let is_locked_on = locked_on.any(is_ours);
        drop(locked_on);
        if let Some(marker) =
            tick.graph.try_get_node_mut(*self.marker).ok().filter(|it| it.visibility() != is_locked_on)
        {
            marker.set_visibility(is_locked_on);
        }
    }
}

impl LockTarget {
    /// For a target that has been let go, since a disabled one no longer ticks.
    pub fn hide_marker(node: Handle<Node>, graph: &mut Graph) {
        let marker = script::<Self>(graph, node).map(|it| *it.marker).unwrap_or_default();
        _ = graph.try_get_node_mut(marker).map(|marker| marker.set_visibility(false));
    }

    pub(super) fn point(&self, node: Handle<Node>, graph: &Graph) -> Vec3 {
        position_of(graph, node) + UP * *self.height
    }

    pub(crate) fn draw_gizmo(&self, node: Handle<Node>, graph: &Graph, gizmos: &mut Gizmos) {
        gizmos.ball(self.point(node, graph), *self.radius, Color::opaque(255, 110, 110));
    }
}
