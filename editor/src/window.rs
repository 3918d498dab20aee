//! The editor proper.

use crate::{gizmos::Gizmos, play_here::PlayHere, shot_preview::ShotPreview, tuning::Tuning};
use fyroxed_base::{Editor, StartupData};
use magpie::Game;
use magpie_kit::tooling::event_loop;
use reload::Code;
use std::path::PathBuf;

pub fn open(scenes: Vec<PathBuf>, tune: bool) -> Result<(), String> {
    let working_directory = std::env::current_dir().map_err(|why| why.to_string())?;
    // On Windows that is spelt otherwise.
    let top = working_directory.canonicalize().map_err(|why| why.to_string())?;
    // The engine panics on a path that leaves the working directory.
    let inside = |scene: PathBuf| {
        let whole = scene.canonicalize().map_err(|why| format!("{}: {why}", scene.display()))?;
        let outside = |_| format!("{}: the editor opens only scenes below the working directory", scene.display());
        whole.strip_prefix(&top).map(PathBuf::from).map_err(outside)
    };
    let scenes = scenes.into_iter().map(inside).collect::<Result<_, _>>()?;
    let events = event_loop()?;
    let mut editor = Editor::new(Some(StartupData { working_directory, scenes, named_objects: false }));
    // The engine's profiles for hot reloading need features that we do not have.
    editor.settings.build.profiles.retain(|profile| !profile.name.ends_with("(HR)"));
    let mut code = None;
    if tune {
        let (running, plugins) = Code::start("")?;
        plugins.into_iter().try_for_each(|plugin| editor.add_dynamic_plugin_custom(plugin))?;
        code = Some(running);
    } else {
        editor.add_game_plugin(magpie::kit());
        editor.add_game_plugin(Game::default());
    }
    editor.add_editor_plugin(Gizmos(code.clone()));
    editor.add_editor_plugin(crate::arrows::Arrows(code.clone()));
    code.iter().for_each(|code| editor.add_editor_plugin(Tuning::new(code.clone())));
    editor.add_editor_plugin(PlayHere::default());
    editor.add_editor_plugin(ShotPreview::new(code));
    editor.run(events);
    Ok(())
}
