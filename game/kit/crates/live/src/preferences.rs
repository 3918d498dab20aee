//! The player's settings.

use fyrox::core::algebra::Vector2;
use magpie_core::{Assists, Bindings};

/// The player's settings, as far as the kit acts on them.
#[derive(Clone, Debug, PartialEq)]
pub struct Preferences {
    /// Keys and buttons.
    pub bindings: Bindings,
    /// Sensitivity across and up; negative inverts.
    pub mouse_look: Vector2<f32>,
    /// The same for a stick or keys.
    pub stick_look: Vector2<f32>,
    /// How hard a gamepad rumbles, from 0 to 1.
    pub rumble: f32,
    /// As a share of real time.
    pub game_speed: f32,
    /// From 0 to 1.
    pub voice_volume: f32,
    /// As a multiple of the usual size.
    pub caption_size: f32,
    /// Those that change what happens in a tick.
    pub assists: Assists,
}

impl Default for Preferences {
    /// With only the buttons that every game has. `Host::preferences` starts with those of the game's features too.
    fn default() -> Self {
        Self {
            bindings: Bindings::default(),
            mouse_look: Vector2::repeat(1.0),
            stick_look: Vector2::repeat(1.0),
            rumble: 1.0,
            game_speed: 1.0,
            voice_volume: 1.0,
            caption_size: 1.0,
            assists: Assists::default(),
        }
    }
}
