//! An earlier run, made visible.

use crate::track::Moment;
use magpie_core::{
    Subject, Tick,
    look::set_visible,
    scripts::script_mut,
    space::{Vec3, rotation, set_pose},
    tuning::prelude::*,
};
use magpie_figure::Puppet;

/// Within this many metres of the player it would hide her.
const TOO_NEAR: f32 = 0.5;
const ON_THE_GROUND: [&str; 5] = ["idle", "run", "slide", "crouch", "crawl"];
const IN_THE_AIR: [&str; 4] = ["jump", "fall", "swing", "caught"];

/// A Trial takes this node along the best run, and a Figure below it is animated to suit. Leave the node disabled.
#[derive(Clone, Debug, Default, Reflect, Visit, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "6f0b0a57-30d4-4f0c-9b39-1f6c1c0a7f33")]
#[visit(optional)]
pub struct Ghost {
    #[reflect(hidden)]
    #[visit(skip)]
    shown: Option<(Subject, &'static str)>,
}

impl ScriptTrait for Ghost {}

impl Puppet for Ghost {
    fn pose(&self) -> Option<(Subject, &'static str)> {
        self.shown
    }
}

/// With no moment, it is put away.
pub(crate) fn show(node: Handle<Node>, moment: Option<Moment>, tick: &mut Tick) {
    let Ok(ghost) = tick.graph.try_get_node_mut(node) else { return };
    if ghost.is_enabled() != moment.is_some() {
        ghost.set_enabled(moment.is_some());
    }
    let Some(Moment { feet, velocity, yaw, state }) = moment else { return };
    // A move that has since been taken out of the game is shown as a fall.
    let moves = tick.registry.moves().iter().flat_map(|info| [info.name].into_iter().chain(info.later_part));
    let state =
        ON_THE_GROUND.into_iter().chain(IN_THE_AIR).chain(moves).find(|known| *known == state).unwrap_or("fall");
    let her = tick.character().map(|her| her.subject(Vec3::zeros())).unwrap_or_default();
    let subject = Subject {
        feet,
        velocity,
        facing: yaw,
        grounded: ON_THE_GROUND.contains(&state),
        height: her.height,
        ..Default::default()
    };
    tick.interpolate(node);
    set_pose(tick.graph, node, feet, rotation(0.0, yaw, 0.0));
    set_visible(tick.graph, node, (feet - tick.player.feet).norm() > TOO_NEAR);
    if let Some(ghost) = script_mut::<Ghost>(tick.graph, node) {
        ghost.shown = Some((subject, state));
    }
}
