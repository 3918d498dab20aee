//! When a prefab is saved in the editor, its instances follow its scripts: in files, and in the other open scenes.

use crate::handing_down::{ScriptLists, has_changed, script_lists, to_files, to_instances};
use fyrox::{
    core::{Uuid, log::Log},
    engine::ApplicationLoopController,
};
use fyroxed_base::{Editor, Message, plugin::EditorPlugin, scene::GameScene};
use magpie_kit::tooling::LevelLoader;
use std::collections::HashMap;

#[derive(Default)]
pub struct PrefabSaves {
    /// Of each open scene, as its file has them.
    saved: HashMap<Uuid, ScriptLists>,
    is_saving: bool,
}

impl EditorPlugin for PrefabSaves {
    fn on_message(&mut self, message: &Message, _: &mut Editor) {
        self.is_saving |= matches!(message, Message::SaveScene { .. } | Message::SaveAllScenes);
    }

    fn on_post_update(&mut self, editor: &mut Editor, _: ApplicationLoopController) {
        let is_saving = std::mem::take(&mut self.is_saving);
        let open =
            editor.scenes.entries.iter().filter_map(|it| Some((it, it.controller.downcast_ref::<GameScene>()?.scene)));
        for (entry, scene) in open.clone() {
            let graph = &editor.engine.scenes[scene].graph;
            let before = self.saved.entry(entry.id).or_insert_with(|| script_lists(graph));
            let Some(file) = entry.path.as_ref().filter(|_| is_saving && !entry.has_unsaved_changes) else { continue };
            let before = std::mem::replace(before, script_lists(graph));
            if !has_changed(graph, &before) {
                continue;
            }
            let loader = LevelLoader::of(&editor.engine, Default::default());
            match to_files(file, graph, &before, &loader) {
                Ok(files) => files.iter().for_each(|it| Log::warn(format!("{} has the new scripts too", it.display()))),
                Err(why) => Log::err(why),
            }
            let Some(id) = loader.id_of(file) else { continue };
            let prefab = std::mem::take(&mut editor.engine.scenes[scene].graph);
            for (_, other) in open.clone().filter(|(_, other)| *other != scene) {
                to_instances(&mut editor.engine.scenes[other].graph, id, &prefab, &before);
            }
            editor.engine.scenes[scene].graph = prefab;
        }
    }
}
