//! How a game's own menus work the kit. The engine gives one plugin no way to reach another.

use crate::{Preferences, Press};
use fyrox::{core::pool::Handle, scene::Scene};
use magpie_core::{Control, Device, Event, Progress};
use magpie_runtime::LevelStart;
use std::{
    cell::{RefCell, RefMut},
    collections::BTreeMap,
    hash::{DefaultHasher, Hash, Hasher},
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
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Status {
    /// The one that the player is in.
    pub scene: Handle<Scene>,
    /// The name of that scene's file. It is empty if the game's own plugin loaded that.
    pub level: String,
    /// How many of the world's other scenes are loaded, and how many there are.
    pub loading: (usize, usize),
    /// Time stands still until a browser has downloaded the level that is to be opened, or that she is going to.
    pub awaits_level: bool,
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
    pub progress: Rc<Progress>,
    /// What [`Host::shared_status`] last gave out.
    shared_status: Rc<Status>,
    pub events: Vec<Event>,
    pub presses: Vec<Press>,
    /// What is printed on the keys, as far as that is known.
    pub letters: BTreeMap<String, char>,
}

impl HostState {
    pub fn buttons_mark(&self) -> u64 {
        let (device, bindings, mut hasher) = (self.status.device, &self.preferences.bindings, DefaultHasher::new());
        bindings.controls(device).for_each(|control| bindings.get(device, control).hash(&mut hasher));
        (device == Device::Keyboard, &self.letters).hash(&mut hasher);
        hasher.finish()
    }

    pub fn button(&self, device: Device, control: Control) -> String {
        let name = self.preferences.bindings.get(device, control);
        let letter = self.letters.get(name).filter(|_| device == Device::Keyboard);
        letter.map_or_else(|| name.to_owned(), |letter| letter.to_ascii_uppercase().to_string())
    }

    pub fn with_buttons(&self, text: &str) -> String {
        let button = |control| self.button(self.status.device, control);
        let button_for = |name: &str| match (name, self.status.device) {
            ("move", Device::Gamepad) => Some("Left Stick".to_owned()),
            ("move", _) => Some([Control::Forward, Control::Left, Control::Back, Control::Right].map(button).join(" ")),
            ("look", Device::Gamepad) => Some("Right Stick".to_owned()),
            ("look", _) => Some("Mouse".to_owned()),
            (_, device) => self.preferences.bindings.controls(device).find(|it| it.name() == name).map(button),
        };
        let mut parts = text.split('{');
        let mut said = parts.next().unwrap_or_default().to_owned();
        for part in parts {
            match part.split_once('}').and_then(|(name, rest)| Some((button_for(name)?, rest))) {
                Some((button, rest)) => said.extend(["[", &button, "]", rest]),
                None => said.extend(["{", part]),
            }
        }
        said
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
        Progress::clone(&self.state().progress)
    }

    /// The same with no copy made, for what reads it on every update.
    pub fn shared_progress(&self) -> Rc<Progress> {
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

    /// The same with nothing allocated, for what reads it on every update.
    pub fn shared_status(&self) -> Rc<Status> {
        let HostState { status, shared_status, .. } = &mut *self.state();
        if **shared_status != *status {
            let shared = Rc::make_mut(shared_status);
            shared.level.clone_from(&status.level);
            *shared = Status { level: std::mem::take(&mut shared.level), ..*status };
        }
        shared_status.clone()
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

    /// A number that changes whenever [`Self::with_buttons`] may say something else. Give it to an `Overlay` with the
    /// text, and call that only when drawing.
    pub fn buttons_mark(&self) -> u64 {
        self.state().buttons_mark()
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
