//! Plays Magpie, or a playtest.

// In a development build the engine is a shared library, so that reloaded code uses the same one.
#[cfg(debug_assertions)]
use fyrox_dylib as _;

mod cache;
mod frame_log;
mod home;
mod tuning;

use clap::Parser;
use home::Home;
use magpie::{Game, Launch};
use magpie_kit::tooling::{conclude, move_home, with_options};
use std::{path::PathBuf, process::ExitCode};

/// Magpie, a heist platformer.
#[derive(Parser)]
#[command(version, after_help = "To play playtest files instead, see `executor playtest --help`.")]
struct Options {
    /// Skip the title and play this, unsaved: a level in data/levels by name, or a .rgs, .glb or .gltf file
    #[arg(long, value_name = "NAME|FILE")]
    level: Option<PathBuf>,
    /// Play in this .glb or .gltf model, in place of her own
    #[arg(long, value_name = "FILE")]
    character: Option<PathBuf>,
    /// Keep saves, settings and recordings here, and not in the platform's user folder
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

fn main() -> ExitCode {
    let only_asks =
        std::env::args_os().any(|word| ["-h", "--help", "-V", "--version"].iter().any(|flag| word == *flag));
    let home = match if only_asks { Ok(Home::default()) } else { Home::find() } {
        Ok(home) => home,
        Err(why) => return conclude(Err(why)),
    };
    magpie::kit()
        .run_playtests_in(home.folder.as_deref(), |executor| executor.add_plugin(Game::default()))
        .unwrap_or_else(|| with_options(std::env::args_os(), |options| play(options, &home)))
}

fn play(mut options: Options, home: &Home) -> Result<ExitCode, String> {
    let level_file = options.level.iter_mut().filter(|level| level.extension().is_some());
    move_home(
        home.folder.as_deref(),
        level_file.chain(&mut options.user_dir).chain(&mut options.override_scene).chain(&mut options.character),
    )?;
    let mut launch = Launch { user_dir: options.user_dir, character: options.character, ..Default::default() };
    if let Some(scene) = options.override_scene {
        (launch.level, launch.start) = (Some(scene), magpie::Start::take());
    } else {
        let level = options.level.or(options.tune.then(|| "gym".into()));
        launch.level = level.as_deref().map(magpie::find_level).transpose()?;
    }
    let mut executor = magpie_kit::open_window("Magpie")?;
    if options.tune {
        let (code, [kit, game]) = reload::Code::start(&launch.to_text())?;
        executor.add_dynamic_plugin_custom(kit);
        executor.add_dynamic_plugin_custom(game);
        executor.add_plugin(tuning::Tuning::new(code));
    } else {
        let (kit, game) = magpie::plugins(Some(launch));
        executor.add_plugin(kit);
        executor.add_plugin(game);
    }
    if options.log_frames {
        executor.add_plugin(frame_log::FrameLog::default());
    }
    magpie_kit::tooling::run_window(executor)?;
    Ok(ExitCode::SUCCESS)
}
