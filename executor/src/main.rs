//! Plays Magpie, or a playtest.

// In a development build the engine is a shared library, so that reloaded code uses the same one.
#[cfg(debug_assertions)]
use fyrox_dylib as _;

mod tuning;

use clap::Parser;
use magpie::Game;
use magpie_kit::Kit;
use std::{
    path::{Path, PathBuf},
    process::ExitCode,
};

/// Magpie, a heist platformer.
#[derive(Parser)]
#[command(version, after_help = "To play playtest files instead, see `executor playtest --help`.")]
struct Options {
    /// A level in data/levels by name, or a .rgs, .glb or .gltf file
    #[arg(long, value_name = "NAME|FILE", default_value = "gym")]
    level: PathBuf,
    /// The scene that the editor's Play button asks for
    #[arg(long, value_name = "FILE", conflicts_with = "level")]
    override_scene: Option<PathBuf>,
    /// Rebuild and reload the game's code whenever it is saved; `tools/tune` prepares this
    #[arg(long)]
    tune: bool,
}

fn main() -> ExitCode {
    run().unwrap_or_else(|why| {
        eprintln!("error: {why}");
        ExitCode::from(2)
    })
}

fn run() -> Result<ExitCode, String> {
    let only_asks =
        std::env::args_os().any(|word| ["-h", "--help", "-V", "--version"].iter().any(|flag| word == *flag));
    if !only_asks && !Path::new("data/levels").is_dir() {
        return Err("there is no data folder here; start the game from the folder that holds data/".to_owned());
    }
    if let Some(status) = magpie_kit::run_playtests(|executor| executor.add_plugin(Game::default())) {
        return Ok(status);
    }
    let options = Options::parse();
    let level = options.override_scene.map_or_else(|| magpie::find_level(&options.level), Ok)?;
    let mut executor = magpie_kit::open_window("Magpie")?;
    if options.tune {
        tuning::add_plugins(&mut executor)?;
    } else {
        executor.add_plugin(Kit::default());
        executor.add_plugin(Game::default());
    }
    let scene = magpie_kit::load_level(&executor, &level)?;
    let scene = executor.scenes.add(scene);
    let tuning = tuning::Tuning::new(&executor, &level, scene, options.tune);
    executor.add_plugin(tuning);
    magpie_kit::internal::run_window(executor)?;
    Ok(ExitCode::SUCCESS)
}
