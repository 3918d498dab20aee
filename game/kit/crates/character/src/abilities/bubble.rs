//! The bubble itself: where it is, whether it is formed, and how it looks.

use crate::{
    Thief,
    movement::{FormedBubble, Nearby},
};
use magpie_core::{
    Ability, Behaviour, Gizmos, Tick,
    scripts::script,
    smoothing::Eased,
    space::{self, Vec3, pitch_of, position_of, rotation, yaw_of},
    tuning::prelude::*,
};

/// Catches a thief who has the dash bubble ability, and re-forms after throwing her.
#[derive(Clone, Debug, Reflect, Visit, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "6f0b0a57-30d4-4f0c-9b39-1f6c1c0a7a08")]
#[visit(optional)]
pub struct Bubble {
    /// How near its centre she must come, in metres.
    #[reflect(min_value = 0.2, max_value = 5.0, step = 0.1)]
    radius: InheritableVariable<f32>,
    /// Seconds from throwing her until it can catch her again.
    #[reflect(min_value = 0.3, max_value = 30.0, step = 0.1)]
    reform_time: InheritableVariable<f32>,
    /// The child that shows it, two metres across when unscaled. It is small while the ability is locked.
    shell: InheritableVariable<Handle<Node>>,
    /// The child that shows where she will be thrown. It points along +Z.
    arrow: InheritableVariable<Handle<Node>>,
    #[reflect(hidden)]
    memory: Transient<Memory>,
}

#[derive(Clone, Copy, Debug, Default, Visit)]
#[visit(optional)]
struct Memory {
    holding: bool,
    gone_for: f32,
    size: Eased,
}

impl Default for Bubble {
    fn default() -> Self {
        Self {
            radius: 0.9.into(),
            reform_time: 0.8.into(),
            shell: Default::default(),
            arrow: Default::default(),
            memory: Default::default(),
        }
    }
}

impl ScriptTrait for Bubble {}

impl Bubble {
    pub(crate) fn draw_gizmo(&self, node: Handle<Node>, graph: &Graph, gizmos: &mut Gizmos) {
        gizmos.ball(position_of(graph, node), *self.radius, Ability::DashBubble.hue());
    }
}

impl Behaviour for Bubble {
    /// Catches up with what she did on the last tick, and says whether it is there to catch her.
    fn tick(&mut self, node: Handle<Node>, tick: &mut Tick) {
        let (graph, dt) = (&mut *tick.graph, tick.dt);
        let thief = script::<Thief>(graph, tick.index.character);
        let hold = thief.and_then(|thief| thief.abilities.holding_bubble(thief.motion()));
        let aim = hold.filter(|(bubble, _)| *bubble == node).map(|(_, aim)| aim);
        let memory = &mut *self.memory;
        memory.gone_for =
            if memory.holding && aim.is_none() { *self.reform_time } else { (memory.gone_for - dt).max(0.0) };
        memory.holding = aim.is_some();

        let size = match thief.is_some_and(|thief| thief.has(Ability::DashBubble)) {
            false => 0.35,
            true if memory.gone_for > 0.0 => 0.05,
            true if memory.holding => 1.2,
            true => 1.0,
        };
        let size = memory.size.follow(size, 0.15, dt) * *self.radius;
        let scale = Vec3::repeat(size.max(0.01));
        // The engine works out again all that is below a node that has been touched.
        if let Some(shell) =
            graph.try_get_node_mut(*self.shell).ok().filter(|it| **it.local_transform().scale() != scale)
        {
            shell.local_transform_mut().set_scale(scale);
        }
        if let Ok(arrow) = graph.try_get_node_mut(*self.arrow) {
            if arrow.visibility() != aim.is_some() {
                arrow.set_visibility(aim.is_some());
            }
            if let Some(aim) = aim {
                space::set_rotation(graph, *self.arrow, rotation(pitch_of(aim), yaw_of(aim), 0.0));
            }
        }
        tick.states.get_mut::<Nearby>().bubbles.extend((memory.gone_for == 0.0).then(|| FormedBubble {
            node,
            centre: position_of(graph, node),
            radius: *self.radius,
        }));
    }
}
