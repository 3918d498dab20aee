//! Notices when the level, or anything in `data/`, is saved, and takes that up.

use super::{
    saved_values,
    watch::{FileChange, Watch, watch},
};
use fyrox::{
    asset::{manager::ResourceManager, untyped::UntypedResource},
    core::log::Log,
    graph::NodeMapping,
    resource::model::{Model, ModelResource},
    scene::{Scene, graph::Graph},
};
use magpie_core::Registry;
use magpie_runtime::LevelLoader;
use std::{
    collections::HashMap,
    fs,
    path::{Path, PathBuf},
};

#[derive(Debug, Default)]
pub struct SavedFiles {
    watch: Option<Watch>,
    /// Of the level and of the prefabs, as the running level has them.
    texts: HashMap<PathBuf, String>,
    level: PathBuf,
}

/// What has come of a save.
pub enum Saved {
    /// They have been set in the running level.
    Values,
    Level(Box<Scene>),
}

impl SavedFiles {
    /// What was saved, and what has come of it.
    pub fn poll(
        &mut self,
        (level, graph): (&Path, &mut Graph),
        loader: &LevelLoader,
        registry: &Registry,
        resources: &ResourceManager,
    ) -> Option<(FileChange, Result<Saved, String>)> {
        let start = || watch(vec!["data".into(), level.to_owned()], &["rgs", "glb", "gltf", "material", "png"]);
        // One save can be noticed twice, as the file is emptied and as it is filled.
        let change = self.watch.get_or_insert_with(start).changes.try_iter().reduce(|mut earlier, later| {
            earlier.files.retain(|file| !later.files.contains(file));
            FileChange { files: [later.files, earlier.files].concat(), saved: later.saved }
        });
        let Some(change) = change else {
            if self.level != level {
                self.note_texts(level, resources);
            }
            return None;
        };
        let are_values =
            change.files.iter().all(|file| self.set_values(file, graph, loader, registry, resources).is_some());
        if !are_values {
            resources.update_or_load_registry();
        }
        let saved =
            change.files.iter().try_for_each(|file| refresh(file, loader, resources)).and_then(|()| match are_values {
                true => Ok(Saved::Values),
                false => loader.settled(level).map(|scene| Saved::Level(Box::new(scene))),
            });
        match saved {
            Ok(Saved::Values) => {}
            Ok(Saved::Level(_)) => self.note_texts(level, resources),
            // The level is now behind its files, in ways that no later comparison would show.
            Err(_) => self.texts.clear(),
        }
        Some((change, saved))
    }

    fn note_texts(&mut self, level: &Path, resources: &ResourceManager) {
        let loaded = all_loaded(resources);
        let files = loaded.iter().filter_map(|resource| resources.resource_path(resource)).chain([level.to_owned()]);
        let scenes = files.filter(|file| file.extension().is_some_and(|end| end == "rgs"));
        self.texts = scenes.filter_map(|file| Some((file.clone(), fs::read_to_string(file).ok()?))).collect();
        level.clone_into(&mut self.level);
    }

    /// None if the level has to be loaded again.
    fn set_values(
        &mut self,
        file: &Path,
        graph: &mut Graph,
        loader: &LevelLoader,
        registry: &Registry,
        resources: &ResourceManager,
    ) -> Option<()> {
        let (known, now) = (self.texts.get_mut(file)?, fs::read_to_string(file).ok()?);
        let values = saved_values::between(&std::mem::replace(known, now), known, loader, registry)?;
        let are_set = match file == self.level {
            true => values.iter().all(|value| value.set_in_level(graph)),
            false => {
                let prefab = loaded(file, resources)?.try_cast::<Model>()?;
                values.iter().all(|value| value.set_in_instances(&prefab, graph))
            }
        };
        are_set.then_some(())
    }
}

/// A list of its own, so that the engine's is not locked while each of them is.
fn all_loaded(resources: &ResourceManager) -> Vec<UntypedResource> {
    resources.state().iter().cloned().collect()
}

/// The engine's copy of a file.
fn loaded(file: &Path, resources: &ResourceManager) -> Option<UntypedResource> {
    all_loaded(resources).into_iter().find(|resource| resources.resource_path(resource).as_deref() == Some(file))
}

/// Brings the engine's copy of a file up to date, if it has one.
fn refresh(file: &Path, loader: &LevelLoader, resources: &ResourceManager) -> Result<(), String> {
    let Some(resource) = loaded(file, resources) else { return Ok(()) };
    let Some(prefab) = resource.try_cast::<Model>() else {
        resources.state().reload_resource(resource);
        return Ok(());
    };
    // Read here and now. The engine would read it after the scenery is merged, and say nothing if it is broken.
    let model = if file.extension().is_some_and(|end| end == "rgs") {
        let mut scene = loader.read_scene(file)?.scene;
        scene.set_skybox(None);
        Model::new(NodeMapping::UseHandles, scene)
    } else {
        let (scene, warnings) = loader.read_model(file)?;
        warnings.iter().for_each(|why| Log::warn(format!("{}: {why}", file.display())));
        Model::new(NodeMapping::UseNames, scene)
    };
    prefab.header().state.commit_ok(model);
    let all: Vec<_> = all_loaded(resources).iter().filter_map(|resource| resource.try_cast::<Model>()).collect();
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
