//! The character of `magpie-kit`: how she runs and jumps, her moves, and the things that only she meets.
#![warn(missing_docs)]

mod abilities;
mod hazard;
mod movement;
mod needs;
mod rope;
mod surface;
mod systems;

pub use abilities::{Bubble, Crystal};
pub use hazard::Hazard;
pub use movement::{Body, Freedom, Gait, Jump, Motion, Move, Run, Senses, State, Step, Thief};
pub use rope::Rope;
pub use surface::Surface;

use abilities::Abilities;
use magpie_core::{Ability, Character, Phase, Registry, Unsaved, register_groups};
use movement::Swing;

/// [`Thief`], her four moves, crystals, bubbles, ropes and hazards.
pub fn register(registry: &mut Registry) {
    registry
        .script::<Thief>("Thief")
        .role::<dyn Character>()
        .needs(needs::a_body)
        .needs(needs::a_camera)
        .gizmo(Thief::draw_gizmo)
        .unsaved(Unsaved::Everything);
    registry.script::<Crystal>("Crystal").behaviour(Phase::Props).gizmo(Crystal::draw_gizmo).unsaved(Unsaved::Poses);
    registry.script::<Bubble>("Bubble").behaviour(Phase::Props).gizmo(Bubble::draw_gizmo).unsaved(Unsaved::Everything);
    registry.script::<Rope>("Rope").behaviour(Phase::Props).gizmo(Rope::draw_gizmo);
    registry.script::<Hazard>("Hazard").behaviour(Phase::Props).gizmo(Hazard::draw_gizmo);
    Ability::ALL.iter().for_each(|ability| registry.move_info(Abilities::default().get(*ability).info()));
    registry.system(Phase::Props, systems::forget_nearby);
    registry.system(Phase::Props, systems::note_abilities);
    registry.system(Phase::Move, systems::step_characters);
    registry.system(Phase::Move, systems::note_abilities);
    registry.draw_system(rope::draw_all);
    registry.editors(|editors| {
        register_groups!(editors: Body, Run, Jump, Swing);
        Abilities::register_editors(editors);
    });
}
