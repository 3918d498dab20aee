//! A flock, a dog and the fields that steer them, on the engine's navmesh.
#![warn(missing_docs)]

mod animal;
mod dog;
mod drover;
mod event;
mod flock;
mod flow_field;
mod fold;
mod ground;
mod herding;
mod huddle;
mod measures;
mod models;
mod neighbours;
mod path;
mod sheep;
mod wiring;

pub use dog::{Dog, Order};
pub use event::HerdingEvent;
pub use flock::Flock;
pub use flow_field::{FlowField, turn_arrow};
pub use fold::Fold;

use fyrox::gui::inspector::editors::{
    collection::VecCollectionPropertyEditorDefinition, inherit::InheritablePropertyEditorDefinition,
};
use ground::{Ground, NavPoint};
use huddle::Huddle;
use magpie_core::{Action, Phase, Registry, Unsaved, register_groups};
use magpie_story::Wired;
use path::Path;

/// Calls the dog to her side.
pub const HEEL: Action = Action::new("heel");
/// Sends the dog the way that the camera looks.
pub const GO_THERE: Action = Action::new("go_there");
/// Has the dog drive the flock.
pub const FOLLOW_FLOCK: Action = Action::new("follow_flock");
/// Has the dog hold the flock.
pub const STOP_FLOCK: Action = Action::new("stop_flock");

/// Flocks, and a dog with a button for each of its four orders.
pub fn register(registry: &mut Registry) {
    registry
        .script::<Flock>("Flock")
        .role::<dyn Wired>()
        .needs(wiring::needs_a_navmesh)
        .needs(wiring::needs_a_sheep)
        .gizmo(Flock::draw_gizmo)
        .unsaved(Unsaved::Everything);
    registry.script::<Dog>("Dog").needs(wiring::needs_a_navmesh).unsaved(Unsaved::Everything);
    registry.script::<Fold>("Fold").role::<dyn Wired>().needs(wiring::needs_to_be_the_only_pen).gizmo(Fold::draw_gizmo);
    registry.script::<FlowField>("Flow Field").gizmo(FlowField::draw_gizmo);
    registry.system(Phase::Creatures, herding::herd);
    registry.system(Phase::Follow, herding::frame_flock);
    registry.draw_system(herding::draw_animals);
    registry.editors(|editors| {
        register_groups!(editors: sheep::Temper, dog::Training);
        // Inserted, since the game may have registered these too, and registering twice asserts.
        editors.insert(VecCollectionPropertyEditorDefinition::<f32>::new());
        editors.insert(InheritablePropertyEditorDefinition::<Vec<f32>>::new());
    });
    registry.action(HEEL, "1", "Pad Down");
    registry.action(GO_THERE, "2", "Pad Up");
    registry.action(FOLLOW_FLOCK, "3", "Pad Right");
    registry.action(STOP_FLOCK, "4", "Pad Left");
    HerdingEvent::all().for_each(|event| registry.event_word(&event.to_string()));
    measures::register(registry);
    registry.step::<drover::Drover>("drive");
}
