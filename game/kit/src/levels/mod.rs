//! One world with no loading screens: scenes that lie dormant, rooms within one, and the ways between them.

mod cache;
mod doorway;
mod lighting;
mod loading;
mod passage;
mod rooms;

pub(crate) use cache::LevelCache;
pub use doorway::Doorway;
pub(crate) use lighting::LightBlend;
pub use loading::LevelLoader;
pub(crate) use loading::{THIEF_PREFAB, settle};
pub(crate) use passage::{Passage, arrival_in, travel};
pub use rooms::Level;
pub(crate) use rooms::Rooms;
