//! How a game's own menus work the kit. The engine gives one plugin no way to reach another.

use crate::{Preferences, Press};
use fyrox::{core::pool::Handle, scene::Scene};
use magpie_core::{Control, Device, Event, Progress};
use magpie_runtime::LevelStart;
use std::{
    cell::{RefCell, RefMut},
    collections::BTreeMap,
    path::PathBuf,
    rc::Rc,
};

/// Who has the devices.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Mode {
    /// The player.
    #[default]
    Playing,
    /// A menu, and time stands still.
    Paused,
    /// A menu, and the level goes on behind it.
    Backdrop,
}

/// How play stood at the end of the kit's last update.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Status {
    /// The one that the player is in.
    pub scene: Handle<Scene>,
    /// The name of that scene's file. It is empty if the game's own plugin loaded that.
    pub level: String,
    /// How many of the world's other scenes are loaded, and how many there are.
    pub loading: (usize, usize),
    /// A tick of play passed in that update.
    pub has_ticked: bool,
    /// A shot has locked her input.
    pub is_in_a_shot: bool,
    /// Values have been changed with the tuning panel.
    pub is_tuned: bool,
    /// The screen shows what her eyes see.
    pub is_first_person: bool,
    /// The one that the player used last.
    pub device: Device,
    /// The pointer has been let go of, and a click will take it back.
    pub awaits_click: bool,
}

/// What the game and the kit leave for each other.
#[derive(Debug, Default)]
pub(crate) struct HostState {
    pub preferences: Preferences,
    pub mode: Mode,
    /// A level to play in place of the present one.
    pub wanted: Option<LevelStart>,
    pub retry: bool,
    pub hides_workbench: bool,
    pub keeps_a_spare: bool,
    pub character: Option<PathBuf>,
    /// Where recordings go, if not to `recordings/`.
    pub recordings: Option<PathBuf>,
    /// Why the wanted level could not be opened.
    pub failure: Option<String>,
    pub status: Status,
    pub level_file: PathBuf,
    pub progress: Progress,
    pub events: Vec<Event>,
    pub presses: Vec<Press>,
    /// What is printed on the keys, as far as that is known.
    pub letters: BTreeMap<String, char>,
}

impl HostState {
    pub fn button(&self, device: Device, control: Control) -> String {
        let name = self.preferences.bindings.get(device, control);
        let letter = self.letters.get(name).filter(|_| device == Device::Keyboard);
        letter.map_or_else(|| name.to_owned(), |letter| letter.to_ascii_uppercase().to_string())
    }

    pub fn with_buttons(&self, text: &str) -> String {
        let button = |control| self.button(self.status.device, control);
        let (steer, look) = match self.status.device {
            Device::Gamepad => ("Left Stick".to_owned(), "Right Stick"),
            Device::Keyboard => {
                ([Control::Forward, Control::Left, Control::Back, Control::Right].map(button).join(" "), "Mouse")
            }
        };
        let sticks = [("move", steer), ("look", look.to_owned())];
        let buttons =
            self.preferences.bindings.controls(self.status.device).map(|control| (control.name(), button(control)));
        let put = |text: String, (name, button)| text.replace(&format!("{{{name}}}"), &format!("[{button}]"));
        buttons.chain(sticks).fold(text.to_owned(), put)
    }
}

/// A handle on one `Kit`, which can be cloned and kept. Commands act on the kit's next update, and
/// queries tell of its last. A playtest takes no commands.
#[derive(Clone, Debug, Default)]
pub struct Host(Rc<RefCell<HostState>>);

impl Host {
    pub(crate) fn state(&self) -> RefMut<'_, HostState> {
        self.0.borrow_mut()
    }

    /// Who has the devices.
    pub fn mode(&self) -> Mode {
        self.state().mode
    }

    /// Pauses or goes on, and frees the pointer for a menu.
    pub fn set_mode(&self, mode: Mode) {
        self.state().mode = mode;
    }

    /// Plays a level in place of the scene that the player is in, whoever loaded that. If it cannot be opened, play
    /// goes on, and [`Host::take_failure`] says why.
    pub fn open_level(&self, start: LevelStart) {
        self.state().wanted = Some(start);
    }

    /// Whether a fresh copy of her level is kept loaded, so that opening it again takes no time. It has to be listed in
    /// `world.rgs`.
    pub fn set_spare_level(&self, is_kept: bool) {
        self.state().keeps_a_spare = is_kept;
    }

    /// Gives the player this `.glb` or `.gltf` model, or with `None` her own, in each level that is opened from now on.
    pub fn set_character(&self, model: Option<PathBuf>) {
        self.state().character = model;
    }

    /// Why the last level could not be opened, once.
    pub fn take_failure(&self) -> Option<String> {
        self.state().failure.take()
    }

    /// Sends her back to the last checkpoint.
    pub fn retry(&self) {
        self.state().retry = true;
    }

    /// What she has achieved. Save it, and continue with [`LevelStart::with_progress`].
    pub fn progress(&self) -> Progress {
        self.state().progress.clone()
    }

    /// The file of the scene that she is in, unless the game's own plugin loaded that.
    pub fn level_file(&self) -> Option<PathBuf> {
        Some(self.state().level_file.clone()).filter(|file| !file.as_os_str().is_empty())
    }

    /// Where F5 saves recordings, in place of `recordings/` in the working directory.
    pub fn set_recordings_folder(&self, folder: PathBuf) {
        self.state().recordings = Some(folder);
    }

    /// Whether the function keys fly the camera and tune, and saved scenes are loaded again. They do at first.
    pub fn set_workbench(&self, is_on: bool) {
        self.state().hides_workbench = !is_on;
    }

    /// How play stands.
    pub fn status(&self) -> Status {
        self.state().status.clone()
    }

    /// What happened in the last update.
    pub fn events(&self) -> Vec<Event> {
        self.state().events.clone()
    }

    /// The keys and buttons that went down in the last update, in any mode.
    pub fn presses(&self) -> Vec<Press> {
        self.state().presses.clone()
    }

    /// The player's settings. They begin with the default bindings of this game's features.
    pub fn preferences(&self) -> Preferences {
        self.state().preferences.clone()
    }

    /// Give it a changed copy of [`Host::preferences`].
    pub fn set_preferences(&self, preferences: Preferences) {
        self.state().preferences = preferences;
    }

    /// Gives a control the key or button of this [`Press::name`]. One that had it gets the other's old one.
    pub fn bind(&self, device: Device, control: impl Into<Control>, name: &str) -> Result<(), String> {
        self.state().preferences.bindings.bind(device, control, name)
    }

    /// A control's key or button, as it is printed on the player's own keyboard.
    pub fn button(&self, device: Device, control: impl Into<Control>) -> String {
        self.state().button(device, control.into())
    }

    /// Puts the player's real buttons in place of `{jump}`, `{move}`, `{look}` and the like.
    pub fn with_buttons(&self, text: &str) -> String {
        self.state().with_buttons(text)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use magpie_core::Action;

    #[test]
    fn hints_name_the_real_buttons() {
        let (mut host, hint) = (HostState::default(), "{move} runs, {jump} jumps, {x} stays");
        host.preferences.bindings.bind(Device::Keyboard, Action::Jump, "Right Click").unwrap();
        host.letters.extend([("W".to_owned(), 'z'), ("A".to_owned(), 'q')]);
        assert_eq!(host.with_buttons(hint), "[Z Q S D] runs, [Right Click] jumps, {x} stays");
        host.status.device = Device::Gamepad;
        assert_eq!(host.with_buttons(hint), "[Left Stick] runs, [A] jumps, {x} stays");
    }
}
