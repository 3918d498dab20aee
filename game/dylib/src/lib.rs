//! The kit and the game as a library, which `executor --tune` loads again after each build.

// The executor's engine, and not a second copy of it.
#[cfg(debug_assertions)]
use fyrox_dylib as _;

use fyrox::plugin::Plugin;

#[unsafe(no_mangle)]
pub fn kit_plugin() -> Box<dyn Plugin> {
    Box::new(magpie_kit::Kit::default())
}

#[unsafe(no_mangle)]
pub fn game_plugin() -> Box<dyn Plugin> {
    Box::new(magpie::Game::default())
}
