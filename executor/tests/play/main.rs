//! The executor, tested from outside as players and designers use it.

mod camera;
mod characters;
mod command_line;
mod contacts;
mod flight;
mod ground;
mod herding;
mod levels;
mod models;
mod playtests;
mod random_worlds;
mod rigs;
mod rope;
mod running;
mod shots;
mod soak;
mod window;
mod worlds;
