//! Moves of momentum, and ground that answers her. All of it is written on the seams that any game has.
#![warn(missing_docs)]

mod air_jump;
mod crouch;
mod crumbling;
mod declare;
mod long_jump;
mod skid_flip;
mod slide;
mod spring;
mod steering;
mod surfaces;
mod wall_slide;

pub use air_jump::AirJump;
pub use crouch::Crouch;
pub use crumbling::Crumbling;
pub use long_jump::LongJump;
pub use skid_flip::SkidFlip;
pub use slide::Slide;
pub use spring::Spring;
pub use surfaces::{Conveyor, Ice, OneWay};
pub use wall_slide::WallSlide;

use declare::{needs_a_solid, needs_a_thief};
use magpie_character::Move;
use magpie_core::{Phase, Registry, Unsaved};

/// The six moves, and the five kinds of ground.
pub fn register(registry: &mut Registry) {
    registry.script::<Slide>("Slide").role::<dyn Move>().needs(needs_a_thief);
    registry.script::<LongJump>("Long Jump").role::<dyn Move>().needs(needs_a_thief);
    registry.script::<Crouch>("Crouch").role::<dyn Move>().needs(needs_a_thief);
    registry.script::<SkidFlip>("Skid Flip").role::<dyn Move>().needs(needs_a_thief);
    registry.script::<AirJump>("Air Jump").role::<dyn Move>().needs(needs_a_thief);
    registry.script::<WallSlide>("Wall Slide").role::<dyn Move>().needs(needs_a_thief);
    registry.script::<Spring>("Spring").behaviour(Phase::Props).needs(needs_a_solid).gizmo(Spring::draw_gizmo);
    registry.script::<Crumbling>("Crumbling").behaviour(Phase::Props).needs(needs_a_solid).unsaved(Unsaved::Everything);
    registry.script::<OneWay>("One Way").behaviour(Phase::Props).needs(needs_a_solid);
    registry.script::<Ice>("Ice").behaviour(Phase::Props).needs(needs_a_solid);
    registry.script::<Conveyor>("Conveyor").behaviour(Phase::Props).needs(needs_a_solid).gizmo(Conveyor::draw_gizmo);
    registry.trace_field("stoop", crouch::traced_stoop);
    registry.draw_system(spring::draw_all);
    registry.draw_system(crumbling::draw_all);
    [skid_flip::SKID, spring::SPRING, crumbling::CRACK, crumbling::CRUMBLE].into_iter().for_each(|word| {
        registry.event_word(word);
    });
}
