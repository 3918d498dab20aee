//! The editor proper.

use crate::{
    aids::Aids, arrows::Arrows, gizmos::Gizmos, needs::Needs, play_here::PlayHere, prefab_saves::PrefabSaves,
    shot_preview::ShotPreview, tuning::Tuning,
};
use fyroxed_base::{Editor, StartupData};
use magpie_kit::{
    Project,
    tooling::{EditorAids, event_loop},
};
use magpie_reload::Code;
use std::path::PathBuf;

pub fn open<G: Project>(mut scenes: Vec<PathBuf>, tune: bool) -> Result<(), String> {
    if scenes.is_empty() {
        scenes.push(G::FIRST_SCENE.into());
    }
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
    // They take it for granted that its crate is named as its folder is.
    let executor = magpie_package::workspace::package_in("executor").unwrap_or_else(|_| "executor".to_owned());
    for profile in &mut editor.settings.build.profiles {
        let words = profile.build_commands.iter_mut().chain([&mut profile.run_command]).flat_map(|it| &mut it.args);
        words.filter(|word| *word == "executor").for_each(|word| word.clone_from(&executor));
    }
    let aids = if tune {
        let (code, plugins) = Code::start(None)?;
        plugins.into_iter().try_for_each(|plugin| editor.add_dynamic_plugin_custom(plugin))?;
        editor.add_editor_plugin(Tuning::new(code.clone()));
        Aids::Reloaded(code)
    } else {
        editor.add_game_plugin(G::kit());
        editor.add_game_plugin(G::default());
        Aids::BuiltIn(EditorAids::of::<G>())
    };
    editor.add_editor_plugin(Gizmos(aids.clone()));
    editor.add_editor_plugin(Arrows(aids.clone()));
    editor.add_editor_plugin(Needs::new(aids.clone()));
    editor.add_editor_plugin(PrefabSaves::default());
    editor.add_editor_plugin(PlayHere::default());
    editor.add_editor_plugin(ShotPreview::new(aids));
    editor.run(events);
    Ok(())
}
