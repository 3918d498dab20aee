//! A flying machine, the parcels that she delivers with it, and the drones that hunt her.
#![warn(missing_docs)]

mod cockpit;
mod craft;
mod deliveries;
mod drone;
mod event;
mod flight;
mod flying;
mod gun;
mod landing;
mod measures;
mod mooring;
mod parcel;
mod pilot;
mod pointer;
mod projectiles;
mod rotors;

pub use cockpit::{Cockpit, DeliveryJob};
pub use craft::Craft;
pub use deliveries::{Deliveries, Post};
pub use drone::Drone;
pub use event::{FlightEvent, RunOver};

use magpie_core::{Action, Phase, Registry, Unsaved, register_groups};
use magpie_story::Wired;
use strum::VariantNames;

/// Fires her craft's gun.
pub const FIRE: Action = Action::new("fire");
/// Changes between jet and hover.
pub const SWITCH_FLIGHT: Action = Action::new("switch_flight");

/// A flying machine with two buttons, drones and deliveries.
pub fn register(registry: &mut Registry) {
    registry.script::<Craft>("Craft").gizmo(Craft::draw_gizmo).unsaved(Unsaved::Everything);
    registry.script::<Drone>("Drone").gizmo(Drone::draw_gizmo).unsaved(Unsaved::Everything);
    registry.script::<Deliveries>("Deliveries").role::<dyn Wired>().unsaved(Unsaved::Everything);
    registry.script::<Post>("Post").gizmo(Post::draw_gizmo);
    registry.system(Phase::Vehicles, flight::fly);
    registry.draw_system(flight::draw);
    registry.editors(|editors| {
        register_groups!(editors: flying::Jet, flying::Hover, craft::Hull, gun::Gun, drone::Hunting, parcel::Handling);
    });
    registry.action(FIRE, "Left Click", "RT");
    registry.action(SWITCH_FLIGHT, "Q", "LT");
    FlightEvent::VARIANTS.iter().chain(&[RunOver::WORD]).for_each(|word| registry.event_word(word));
    ["hover", "jet"].into_iter().for_each(|word| registry.state_word(word));
    measures::register(registry);
    registry.step::<pilot::Fly>("fly");
    registry.step::<pilot::Courier>("courier");
    registry.step::<pilot::Shoot>("shoot");
}
