//! What a game's menus and the kit leave for each other.

use crate::{
    Event, Progress,
    controls::{Assists, Bindings, Control, Device, Press},
    start_state::StartState,
};
use fyrox::{
    core::{algebra::Vector2, pool::Handle},
    scene::Scene,
};
use serde::{Deserialize, Serialize};
use std::{collections::BTreeMap, path::PathBuf};

/// The player's settings, as far as the kit acts on them.
#[derive(Clone, Debug, PartialEq)]
pub struct Preferences {
    /// Keys and buttons.
    pub bindings: Bindings,
    /// Sensitivity across and up; negative inverts.
    pub mouse_look: Vector2<f32>,
    /// The same for a stick or keys.
    pub stick_look: Vector2<f32>,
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
    fn default() -> Self {
        Self {
            bindings: Bindings::default(),
            mouse_look: Vector2::repeat(1.0),
            stick_look: Vector2::repeat(1.0),
            game_speed: 1.0,
            voice_volume: 1.0,
            caption_size: 1.0,
            assists: Assists::default(),
        }
    }
}

/// Who has the devices.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Mode {
    /// The thief.
    #[default]
    Playing,
    /// A menu, and time stands still.
    Paused,
    /// A menu, and the level goes on behind it.
    Backdrop,
}

/// A level, and how play begins in it.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct LevelStart {
    /// A `.rgs`, `.glb` or `.gltf` file.
    pub level: PathBuf,
    /// Where she is, and what she has.
    pub start_state: StartState,
}

impl LevelStart {
    /// From the level's own start, with nothing achieved.
    pub fn new(level: impl Into<PathBuf>) -> Self {
        Self { level: level.into(), ..Default::default() }
    }

    /// With all that she had, at the last of her checkpoints that the level has.
    pub fn with_progress(mut self, progress: Progress) -> Self {
        self.start_state.progress = progress;
        self
    }
}

/// What the two leave for each other.
#[derive(Debug, Default)]
pub struct Exchange {
    /// From the game.
    pub preferences: Preferences,
    /// From the game.
    pub mode: Mode,
    /// From the game: a level to play in place of the present one.
    pub wanted: Option<LevelStart>,
    /// From the game: back to the last checkpoint.
    pub retry: bool,
    /// From the game: where recordings go, if not to `recordings/`.
    pub recordings: Option<PathBuf>,
    /// From the kit: why the wanted level could not be opened.
    pub failure: Option<String>,
    /// From the kit: the level that is being played.
    pub scene: Handle<Scene>,
    /// From the kit: the name of that scene's file.
    pub level: String,
    /// From the kit: that file, if the kit opened it.
    pub(crate) level_file: PathBuf,
    /// From the kit: the player's.
    pub(crate) progress: Progress,
    /// From the kit: how many of the world's other scenes are loaded, and how many there are.
    pub loading: (usize, usize),
    /// From the kit: a shot has locked her input.
    pub is_in_a_shot: bool,
    /// From the kit: the screen shows what her eyes see.
    pub is_first_person: bool,
    /// From the kit: whether a tick passed in this update.
    pub ticked: bool,
    /// From the kit: those of this update.
    pub events: Vec<Event>,
    /// From the kit: those of this update.
    pub presses: Vec<Press>,
    /// From the kit: the one that the player used last.
    pub device: Device,
    /// From the kit: the pointer has been let go of, and a click will take it back.
    pub awaits_click: bool,
    /// What is printed on the keys, as far as that is known.
    pub(crate) letters: BTreeMap<String, char>,
}

impl Exchange {
    /// The control's key or button, as the player knows it.
    pub fn button(&self, device: Device, control: Control) -> String {
        let name = self.preferences.bindings.get(device, control);
        let letter = self.letters.get(name).filter(|_| device == Device::Keyboard);
        letter.map_or_else(|| name.to_owned(), |letter| letter.to_ascii_uppercase().to_string())
    }

    /// Puts the player's real buttons in place of `{jump}`, `{move}`, `{look}` and the like.
    pub fn with_buttons(&self, text: &str) -> String {
        let button = |control| self.button(self.device, control);
        let (steer, look) = match self.device {
            Device::Gamepad => ("Left Stick".to_owned(), "Right Stick"),
            Device::Keyboard => {
                ([Control::Forward, Control::Left, Control::Back, Control::Right].map(button).join(" "), "Mouse")
            }
        };
        let sticks = [("move", steer), ("look", look.to_owned())];
        let buttons = self.preferences.bindings.controls(self.device).map(|control| (control.name(), button(control)));
        let put = |text: String, (name, button)| text.replace(&format!("{{{name}}}"), &format!("[{button}]"));
        buttons.chain(sticks).fold(text.to_owned(), put)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Action;

    #[test]
    fn hints_name_the_real_buttons() {
        let (mut exchange, hint) = (Exchange::default(), "{move} runs, {jump} jumps, {x} stays");
        exchange.preferences.bindings.bind(Device::Keyboard, Action::Jump, "Right Click").unwrap();
        exchange.letters.extend([("W".to_owned(), 'z'), ("A".to_owned(), 'q')]);
        assert_eq!(exchange.with_buttons(hint), "[Z Q S D] runs, [Right Click] jumps, {x} stays");
        exchange.device = Device::Gamepad;
        assert_eq!(exchange.with_buttons(hint), "[Left Stick] runs, [A] jumps, {x} stays");
    }
}
