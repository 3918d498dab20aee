//! A volume that notices her.

use super::{Cue, When};
use fyrox::core::color::Color;
use magpie_core::{Gizmos, Tick, space::position_of, tuning::prelude::*, world::Volume};

/// She has left once she is this many metres outside, so that it does not flicker at its edge.
const MARGIN: f32 = 0.25;

/// Holds a camera shot while she is inside this node's volume, a one-metre cube under its
/// transform, and makes things happen as she comes in.
#[derive(Clone, Debug, Default, Reflect, Visit, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "6f0b0a57-30d4-4f0c-9b39-1f6c1c0a7a25")]
#[visit(optional)]
pub struct Trigger {
    /// The stretch of the story in which it works.
    pub(super) when: When,
    /// It works only the first time since the level was loaded. For once in a saved game, use `until`.
    once: InheritableVariable<bool>,
    /// A node with the Shot script.
    shot: InheritableVariable<Option<Handle<Node>>>,
    /// What happens as she comes in.
    pub(super) cues: InheritableVariable<Vec<Cue>>,
    /// Above 0, the cues happen instead each time that she has been inside for this many seconds: a nudge.
    #[reflect(min_value = 0.0, max_value = 600.0, step = 1.0)]
    patience: InheritableVariable<f32>,
    #[reflect(hidden)]
    waited: Transient<f32>,
    #[reflect(hidden)]
    is_inside: Transient<bool>,
    #[reflect(hidden)]
    has_fired: Transient<bool>,
}

impl ScriptTrait for Trigger {}

impl Trigger {
    /// The node with the shot that it holds.
    pub fn shot(&self) -> Option<Handle<Node>> {
        *self.shot
    }

    pub(super) fn step(&mut self, node: Handle<Node>, tick: &mut Tick) -> Vec<Cue> {
        let (graph, player, dt) = (&*tick.graph, &*tick.player, tick.dt);
        let (progress, was_inside) = (&*tick.progress, *self.is_inside);
        let is_spent = *self.once && *self.has_fired && !was_inside;
        let is_too_late = player.is_caught && !was_inside;
        let volume = Volume::of(node, graph).filter(|_| self.when.is_now(progress) && !is_spent && !is_too_late);
        let volume = volume.filter(|volume| volume.distance(player.at(0.5)) <= if was_inside { MARGIN } else { 0.0 });
        *self.is_inside = volume.is_some();
        tick.camera_orders.held_shots.extend(self.shot.zip(volume.map(|volume| volume.size.product())));
        *self.waited = if *self.is_inside { *self.waited + dt } else { 0.0 };
        let is_due = match *self.patience > 0.0 {
            true => *self.waited >= *self.patience && !(*self.once && *self.has_fired),
            false => *self.is_inside && !was_inside,
        };
        if !is_due {
            return Vec::new();
        }
        (*self.has_fired, *self.waited) = (true, 0.0);
        self.cues.to_vec()
    }

    pub(crate) fn draw_gizmo(&self, node: Handle<Node>, graph: &Graph, gizmos: &mut Gizmos) {
        let colour = Color::opaque(130, 255, 160);
        gizmos.volume(node, graph, colour);
        if let Some(shot) = self.shot.filter(|shot| graph.is_valid_handle(*shot)) {
            gizmos.path([position_of(graph, node), position_of(graph, shot)], colour);
        }
    }
}
