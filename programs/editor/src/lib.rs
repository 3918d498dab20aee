//! The Fyrox editor for any game that uses `magpie-kit`, and commands that work on its scenes with no display.
#![warn(missing_docs)]

mod aids;
mod arrows;
mod bake;
mod check;
mod faults;
mod gizmos;
mod handing_down;
mod menu_bar;
mod needs;
mod outline;
mod play_here;
mod prefab_saves;
mod resources;
mod shot_preview;
mod tuning;
mod window;
mod workshop;

use clap::{Parser, Subcommand};
use fyrox::core::log::Log;
use fyrox_build_tools::export::cli_export;
use magpie_kit::{
    Project,
    tooling::{conclude, print, quietly, say, with_options},
};
use std::{
    path::{Path, PathBuf},
    process::ExitCode,
};
use workshop::Workshop;

/// The Fyrox editor with the game's scripts. Run it from the folder that holds data/.
#[derive(Parser)]
#[command(name = "editor", version, args_conflicts_with_subcommands = true)]
struct Options {
    #[command(subcommand)]
    command: Option<Command>,
    /// The scenes to open, if not the game's first
    #[arg(value_name = "SCENE")]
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
    /// Print every script, field, deed, event and action of the game as Markdown
    Reference,
    /// Build the game for release, and put it with its data into an archive in dist/
    Package {
        /// Make a site for browsers in dist/web instead
        #[arg(long)]
        web: bool,
    },
}

/// The whole of an editor's `main`.
pub fn run<G: Project>() -> ExitCode {
    with_options(std::env::args_os(), obey::<G>)
}

/// The whole of the `main` of an `export-cli`, which is Fyrox's own exporter with the game's scripts.
pub fn export<G: Project>() -> ExitCode {
    // It would make a site with no page, and with nothing compressed.
    if std::env::args_os().any(|word| word == "wasm" || word == "--target-platform=wasm") {
        return conclude(Err("a site for browsers is made by `cargo run -p editor -- package --web`".to_owned()));
    }
    let workshop = Workshop::of::<G>();
    Log::enable_writing_to_stdout(true);
    conclude(quietly(|| cli_export(workshop.engine.resource_manager.clone())).map(|()| ExitCode::SUCCESS))
}

fn obey<G: Project>(options: Options) -> Result<ExitCode, String> {
    if !Path::new("data").is_dir() {
        return Err("there is no data folder here; start the editor from the folder that holds data/".to_owned());
    }
    match options.command {
        None => window::open::<G>(options.scenes, options.tune)?,
        Some(Command::Outline { scene }) => print(outline::print(&Workshop::of::<G>(), &scene)?),
        Some(Command::Apply { outline, scene, prune }) => {
            say(outline::apply(&Workshop::of::<G>(), &outline, &scene, prune)?)
        }
        Some(Command::Bake { scene, walker }) => say(bake::bake(&Workshop::of::<G>(), &scene, walker)?),
        Some(Command::Check { scenes, here: true }) => return Ok(check::here(&Workshop::of::<G>(), &scenes)),
        Some(Command::Check { scenes, .. }) => return check::each(scenes),
        Some(Command::Reference) => print(outline::reference(&Workshop::of::<G>())),
        Some(Command::Package { web: true }) => say(magpie_package::site(G::NAME)?.display()),
        Some(Command::Package { web: false }) => say(magpie_package::package(G::NAME)?.display()),
    }
    Ok(ExitCode::SUCCESS)
}
