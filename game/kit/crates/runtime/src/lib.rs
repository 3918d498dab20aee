//! The main loop of `magpie-kit`, and one world with no loading screens: scenes that lie dormant, and the ways between
//! them.

mod active_scene;
mod cache;
mod fetching;
mod free_camera;
mod landing_place;
mod light_zone;
mod lighting;
mod loading;
mod lost_scripts;
mod main_loop;
mod models;
mod passage;
mod reflections;
mod scene_files;
mod start_state;

pub use active_scene::ActiveScene;
pub use cache::LevelCache;
pub use light_zone::LightZone;
pub use loading::{LevelLoader, THIEF_PREFAB};
pub use lost_scripts::LOST_SCRIPT;
pub use main_loop::{Driver, FramePlan, MainLoop, Plan, Turn, screen_size};
pub use models::replace_gltf_loader;
pub use passage::travel;
pub use scene_files::StoredScene;
pub use start_state::{LevelStart, StartState};
