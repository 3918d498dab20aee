// The executor's engine, and not a second copy of it.
#[cfg(debug_assertions)]
use fyrox_dylib as _;

magpie_kit::reloadable!(game::Game);
