//! A second player, on the first gamepad. In `data/two_players.rgs` each camera has half of the screen.

use magpie_kit::{InputContext, InputFrame, InputSource, Registry, prelude::*};

pub fn register(registry: &mut Registry) {
    registry.script::<SecondPlayer>("Second Player").role::<dyn InputSource>();
    registry.measure("second_x", |now| now.position_of("Second body").map_or(f32::NAN, |feet| feet.x));
    registry.measure("second_y", |now| now.position_of("Second body").map_or(f32::NAN, |feet| feet.y));
}

#[derive(Clone, Debug, Default, Reflect, Visit, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "2c1d7d0e-5b0a-4c55-8a53-0d3f4be1a007")]
#[visit(optional)]
pub struct SecondPlayer;

impl ScriptTrait for SecondPlayer {}

impl InputSource for SecondPlayer {
    fn read(&mut self, cx: &InputContext) -> InputFrame {
        cx.gamepad(0)
    }
}
