//! The kit and the game as a library, which `--tune` loads again after each build.

// The executor's engine, and not a second copy of it.
#[cfg(debug_assertions)]
use fyrox_dylib as _;

magpie_kit::reloadable!(magpie::Game);
