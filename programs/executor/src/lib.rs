//! The executor of any game that uses `magpie-kit`: it plays, reloads code as that is saved, and runs playtests.
#![warn(missing_docs)]

mod allocator;
mod cache;
mod frame_log;
mod home;
mod terminal;
mod tuning;

pub use home::PackedData;

use clap::Parser;
use home::Home;
use magpie_kit::{
    Launch, Project,
    tooling::{Start, conclude, find_level, move_home, plugins_for_play, run_window, with_options},
};
use magpie_reload::Code;
use std::{path::PathBuf, process::ExitCode};

/// Plays the game.
#[derive(Parser)]
#[command(name = "executor", version, after_help = "To play playtest files instead, see `executor playtest --help`.")]
struct Options {
    /// Play this at once, unsaved: a level in data/levels by name, or a .rgs, .glb or .gltf file
    #[arg(long, value_name = "NAME|FILE")]
    level: Option<PathBuf>,
    /// Play in this .glb or .gltf model, in place of her own
    #[arg(long, value_name = "FILE")]
    character: Option<PathBuf>,
    /// Keep saves, settings and recordings in this folder
    #[arg(long, value_name = "FOLDER")]
    user_dir: Option<PathBuf>,
    /// The scene that the editor's Play button asks for
    #[arg(long, value_name = "FILE", conflicts_with = "level")]
    override_scene: Option<PathBuf>,
    /// Rebuild and reload the game's code whenever it is saved
    #[arg(long)]
    tune: bool,
    /// Print how long each frame takes
    #[arg(long)]
    log_frames: bool,
}

/// The whole of an executor's `main`. The game's `data/` is beside the program, or in the working directory.
pub fn run<G: Project>() -> ExitCode {
    run_with_data::<G>(PackedData::default())
}

/// The same, for a program that holds a copy of its data in case it finds none.
pub fn run_with_data<G: Project>(data: PackedData) -> ExitCode {
    terminal::attach();
    let only_asks =
        std::env::args_os().any(|word| ["-h", "--help", "-V", "--version"].iter().any(|flag| word == *flag));
    allocator::return_large_blocks();
    let home = match if only_asks { Ok(Home::default()) } else { Home::find(G::NAME, G::FIRST_SCENE, data) } {
        Ok(home) => home,
        Err(why) => return conclude(Err(why)),
    };
    G::kit()
        .run_playtests_in(home.folder.as_deref(), |executor| executor.add_plugin(G::default()))
        .unwrap_or_else(|| with_options(std::env::args_os(), |options| play::<G>(options, &home)))
}

fn play<G: Project>(mut options: Options, home: &Home) -> Result<ExitCode, String> {
    let level_file = options.level.iter_mut().filter(|level| level.extension().is_some());
    move_home(
        home.folder.as_deref(),
        level_file.chain(&mut options.user_dir).chain(&mut options.override_scene).chain(&mut options.character),
    )?;
    let mut launch = Launch::default();
    (launch.user_dir, launch.character, launch.is_packaged) =
        (options.user_dir, options.character, home.folder.is_some());
    if let Some(scene) = options.override_scene {
        (launch.level, launch.start) = (Some(scene), Start::take());
    } else {
        let level = options.level.or(options.tune.then(|| G::FIRST_SCENE.into()));
        launch.level = level.as_deref().map(find_level).transpose()?;
    }
    let mut executor = magpie_kit::open_window(G::NAME)?;
    if options.tune {
        let (code, [kit, game]) = Code::start(Some(&launch))?;
        executor.add_dynamic_plugin_custom(kit);
        executor.add_dynamic_plugin_custom(game);
        executor.add_plugin(tuning::Tuning::new(code));
    } else {
        let (kit, game) = plugins_for_play::<G>(launch, true);
        executor.add_plugin(kit);
        executor.add_plugin(game);
    }
    if options.log_frames {
        executor.add_plugin(frame_log::FrameLog::default());
    }
    run_window(executor).map(|()| ExitCode::SUCCESS)
}
