//! How a game's own menus work the kit. The engine gives one plugin no way to reach another.

use crate::{Control, Device, Event, LevelStart, Mode, Preferences, Press, Progress, exchange::Exchange};
use std::{
    cell::{RefCell, RefMut},
    rc::Rc,
};

/// A handle on one [`Kit`](crate::Kit), which can be cloned and kept. Commands act on the kit's next update, and
/// queries tell of its last. A playtest takes no commands.
#[derive(Clone, Debug, Default)]
pub struct Host(Rc<RefCell<Exchange>>);

impl Host {
    /// Shared with Magpie's own menus. Let go of it before the kit's next turn.
    #[doc(hidden)]
    pub fn exchange(&self) -> RefMut<'_, Exchange> {
        self.0.borrow_mut()
    }

    /// Who has the devices.
    pub fn mode(&self) -> Mode {
        self.exchange().mode
    }

    /// Pauses or goes on, and frees the pointer for a menu.
    pub fn set_mode(&self, mode: Mode) {
        self.exchange().mode = mode;
    }

    /// Plays a level in place of the scene that the player is in, whoever loaded that. If it cannot be opened, play
    /// goes on, and [`Host::take_failure`] says why.
    pub fn open_level(&self, start: LevelStart) {
        self.exchange().wanted = Some(start);
    }

    /// Why the last level could not be opened, once.
    pub fn take_failure(&self) -> Option<String> {
        self.exchange().failure.take()
    }

    /// Sends her back to the last checkpoint.
    pub fn retry(&self) {
        self.exchange().retry = true;
    }

    /// What she has achieved. Save it, and continue with [`LevelStart::with_progress`].
    pub fn progress(&self) -> Progress {
        self.exchange().progress.clone()
    }

    /// The file of the scene that she is in, unless the game's own plugin loaded that.
    pub fn level_file(&self) -> Option<std::path::PathBuf> {
        Some(self.exchange().level_file.clone()).filter(|file| !file.as_os_str().is_empty())
    }

    /// What happened in the last update.
    pub fn events(&self) -> Vec<Event> {
        self.exchange().events.clone()
    }

    /// The keys and buttons that went down in the last update, in any mode.
    pub fn presses(&self) -> Vec<Press> {
        self.exchange().presses.clone()
    }

    /// The player's settings. They begin with the default bindings of this game's features.
    pub fn preferences(&self) -> Preferences {
        self.exchange().preferences.clone()
    }

    /// Give it a changed copy of [`Host::preferences`].
    pub fn set_preferences(&self, preferences: Preferences) {
        self.exchange().preferences = preferences;
    }

    /// Gives a control the key or button of this [`Press::name`]. One that had it gets the other's old one.
    pub fn bind(&self, device: Device, control: impl Into<Control>, name: &str) -> Result<(), String> {
        self.exchange().preferences.bindings.bind(device, control, name)
    }

    /// Puts the player's real buttons in place of `{jump}`, `{move}`, `{look}` and the like.
    pub fn with_buttons(&self, text: &str) -> String {
        self.exchange().with_buttons(text)
    }
}
