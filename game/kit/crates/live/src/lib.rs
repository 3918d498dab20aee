//! Play by a person, for `magpie-kit`: the devices, what menus may ask for, what the level tells the player, and the
//! designer's keys.

mod cards;
mod clock;
mod devices;
mod driver;
mod host;
mod opening;
mod preferences;
mod workbench;

pub use devices::{MenuInput, Press, key_letters};
pub use driver::LiveDriver;
pub use host::{Host, Mode, Status};
pub use preferences::Preferences;
pub use workbench::{FileChange, Notice, Watch, watch};
