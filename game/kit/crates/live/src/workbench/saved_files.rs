//! Notices when the level, or anything in `data/`, is saved, and loads it afresh.

use super::watch::{FileChange, Watch, watch};
use fyrox::{
    asset::{manager::ResourceManager, untyped::UntypedResource},
    graph::NodeMapping,
    resource::model::{Model, ModelResource},
    scene::Scene,
};
use magpie_runtime::LevelLoader;
use std::path::Path;

#[derive(Debug, Default)]
pub struct SavedFiles(Option<Watch>);

impl SavedFiles {
    /// What was saved, and the level as it now is.
    pub fn poll(
        &mut self,
        level: &Path,
        loader: &LevelLoader,
        resources: &ResourceManager,
    ) -> Option<(FileChange, Result<Scene, String>)> {
        let start = || watch(vec!["data".into(), level.to_owned()], &["rgs", "glb", "gltf", "material", "png"]);
        // One save can be noticed twice, as the file is emptied and as it is filled.
        let change = self.0.get_or_insert_with(start).changes.try_iter().reduce(|mut earlier, later| {
            earlier.files.retain(|file| !later.files.contains(file));
            FileChange { files: [later.files, earlier.files].concat(), saved: later.saved }
        })?;
        resources.update_or_load_registry();
        let refreshed = change.files.iter().try_for_each(|file| refresh(file, loader, resources));
        Some((change, refreshed.and_then(|()| loader.settled(level))))
    }
}

/// Brings the engine's copy of a file up to date, if it has one.
fn refresh(file: &Path, loader: &LevelLoader, resources: &ResourceManager) -> Result<(), String> {
    let loaded: Vec<_> = resources.state().iter().cloned().collect();
    let is_the_file = |resource: &&UntypedResource| resources.resource_path(*resource).as_deref() == Some(file);
    let Some(resource) = loaded.iter().find(is_the_file).cloned() else { return Ok(()) };
    let Some(prefab) = resource.try_cast::<Model>().filter(|_| file.extension().is_some_and(|end| end == "rgs")) else {
        resources.state().reload_resource(resource);
        return Ok(());
    };
    // Read here and now: the engine would read it later, and say nothing if it is broken.
    let scene = loader.read_scene(file)?.scene;
    prefab.header().state.commit_ok(Model::new(NodeMapping::UseHandles, scene));
    let all: Vec<_> = loaded.iter().filter_map(|resource| resource.try_cast::<Model>()).collect();
    let holds_it = |outer: &&ModelResource| {
        outer.is_ok()
            && outer.data_ref().get_scene().graph.linear_iter().any(|node| node.resource().as_ref() == Some(&prefab))
    };
    all.iter()
        .filter(|outer| **outer != prefab)
        .filter(holds_it)
        .filter_map(|outer| resources.resource_path(outer))
        .try_for_each(|outer| refresh(&outer, loader, resources))
}
