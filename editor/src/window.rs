//! The editor proper.

use fyrox::event_loop::EventLoop;
use fyroxed_base::{Editor, StartupData};
use magpie::Game;
use magpie_kit::Kit;
use std::path::PathBuf;

pub fn open(scenes: Vec<PathBuf>) -> Result<(), String> {
    let working_directory = std::env::current_dir().map_err(|why| why.to_string())?;
    // The engine panics on a path that leaves the working directory.
    let inside = |scene: PathBuf| {
        let whole = scene.canonicalize().map_err(|why| format!("{}: {why}", scene.display()))?;
        let outside = |_| format!("{}: the editor opens only scenes below the working directory", scene.display());
        whole.strip_prefix(&working_directory).map(PathBuf::from).map_err(outside)
    };
    let scenes = scenes.into_iter().map(inside).collect::<Result<_, _>>()?;
    let events =
        EventLoop::new().map_err(|_| "there is no display to open a window on; check DISPLAY or WAYLAND_DISPLAY")?;
    let mut editor = Editor::new(Some(StartupData { working_directory, scenes, named_objects: false }));
    // The engine's profiles for hot reloading need features that we do not have.
    editor.settings.build.profiles.retain(|profile| !profile.name.ends_with("(HR)"));
    editor.add_game_plugin(Kit::default());
    editor.add_game_plugin(Game::default());
    editor.run(events);
    Ok(())
}
