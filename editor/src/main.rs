//! The Fyrox editor with Magpie's scripts, and commands that work on scenes with no display.

// In a development build the engine is a shared library, so that reloaded code uses the same one.
#[cfg(debug_assertions)]
use fyrox_dylib as _;

mod arrows;
mod bake;
mod check;
mod faults;
mod gizmos;
mod menu_bar;
mod outline;
mod play_here;
mod resources;
mod shot_preview;
mod tuning;
mod window;
mod workshop;

use clap::{Parser, Subcommand};
use magpie_kit::tooling::{print, say, with_options};
use std::{
    path::{Path, PathBuf},
    process::ExitCode,
};
use workshop::Workshop;

/// The Fyrox editor with Magpie's scripts. Run it from the folder that holds data/.
#[derive(Parser)]
#[command(version, args_conflicts_with_subcommands = true)]
struct Options {
    #[command(subcommand)]
    command: Option<Command>,
    /// The scenes to open
    #[arg(value_name = "SCENE", default_value = "data/levels/gym.rgs")]
    scenes: Vec<PathBuf>,
    /// Rebuild and reload the game's code whenever it is saved
    #[arg(long)]
    tune: bool,
}

#[derive(Subcommand)]
enum Command {
    /// Print a scene or prefab as TOML, or list the nodes and clips of a glTF model
    Outline { scene: PathBuf },
    /// Create a scene from an outline, or write the outline's edits into it
    Apply {
        outline: PathBuf,
        scene: PathBuf,
        /// Remove the nodes that the outline does not list; without this, such an outline changes nothing
        #[arg(long)]
        prune: bool,
    },
    /// Make a scene's navmesh, for a flock and a dog, from its solids
    Bake {
        scene: PathBuf,
        #[command(flatten)]
        walker: bake::Walker,
    },
    /// Name what is wrong with every scene under data/, or with those given
    Check {
        scenes: Vec<PathBuf>,
        /// Check in this process, and not in one for each scene
        #[arg(long, hide = true)]
        here: bool,
    },
}

fn main() -> ExitCode {
    with_options(std::env::args_os(), run)
}

fn run(options: Options) -> Result<ExitCode, String> {
    if !Path::new("data").is_dir() {
        return Err("there is no data folder here; start the editor from the folder that holds data/".to_owned());
    }
    match options.command {
        None => window::open(options.scenes, options.tune)?,
        Some(Command::Outline { scene }) => print(outline::print(&Workshop::new(), &scene)?),
        Some(Command::Apply { outline, scene, prune }) => {
            say(outline::apply(&Workshop::new(), &outline, &scene, prune)?)
        }
        Some(Command::Bake { scene, walker }) => say(bake::bake(&Workshop::new(), &scene, walker)?),
        Some(Command::Check { scenes, here: true }) => return Ok(check::here(&scenes)),
        Some(Command::Check { scenes, .. }) => return check::each(scenes),
    }
    Ok(ExitCode::SUCCESS)
}
