//! Loads the level afresh when it, or anything in `data/`, is saved, and carries the player over.
//!
//! Scripts are reached only by reflection here, since they may come from a newer build than this.

use super::{
    compiler::News,
    watch::{Change, watch},
};
use fyrox::{
    asset::{manager::ResourceManager, untyped::UntypedResource},
    core::{pool::Handle, reflect::Reflect},
    engine::Engine,
    graph::{NodeMapping, SceneGraph},
    resource::model::{Model, ModelResource},
    scene::{Scene, SceneContainer, graph::Graph, node::Node},
    script::Script,
};
use magpie_kit::internal::Library;
use std::{
    path::{Path, PathBuf},
    sync::mpsc::Receiver,
};

pub struct LiveLevel {
    path: PathBuf,
    scene: Handle<Scene>,
    library: Library,
    changes: Receiver<Change>,
}

impl LiveLevel {
    pub fn new(engine: &Engine, path: &Path, scene: Handle<Scene>) -> Self {
        let changes = watch(vec!["data".into(), path.to_owned()], &["rgs", "glb", "gltf", "material", "png"]);
        Self { path: path.to_owned(), scene, library: Library::of(engine), changes }
    }

    pub fn update(&mut self, scenes: &mut SceneContainer, resources: &ResourceManager) -> Option<News> {
        let Change { files, saved } = self.changes.try_recv().ok()?;
        resources.update_or_load_registry();
        let reloaded = files
            .iter()
            .try_for_each(|file| self.refresh(file, resources))
            .and_then(|()| self.library.playable(&self.path));
        Some(match reloaded {
            Ok(mut new) => {
                carry_over(&scenes[self.scene].graph, &mut new.graph);
                scenes.remove(self.scene);
                self.scene = scenes.add(new);
                News::Reloaded(files[0].display().to_string(), saved.elapsed().unwrap_or_default())
            }
            Err(why) => News::Failed(format!("The level stays as it was.\n{why}")),
        })
    }

    /// Brings the engine's copy of a file up to date, if it has one.
    fn refresh(&self, file: &Path, resources: &ResourceManager) -> Result<(), String> {
        let loaded: Vec<_> = resources.state().iter().cloned().collect();
        let is_the_file = |resource: &&UntypedResource| resources.resource_path(*resource).as_deref() == Some(file);
        let Some(resource) = loaded.iter().find(is_the_file).cloned() else { return Ok(()) };
        let Some(prefab) = resource.try_cast::<Model>().filter(|_| file.extension().is_some_and(|end| end == "rgs"))
        else {
            resources.state().reload_resource(resource);
            return Ok(());
        };
        // Read here and now: the engine would read it later, and say nothing if it is broken.
        let (scene, _) = self.library.read_scene(file)?;
        prefab.header().state.commit_ok(Model::new(NodeMapping::UseHandles, scene));
        let all: Vec<_> = loaded.iter().filter_map(|resource| resource.try_cast::<Model>()).collect();
        let holds_it = |outer: &&ModelResource| {
            outer.is_ok()
                && outer
                    .data_ref()
                    .get_scene()
                    .graph
                    .linear_iter()
                    .any(|node| node.resource().as_ref() == Some(&prefab))
        };
        all.iter()
            .filter(|outer| **outer != prefab)
            .filter(holds_it)
            .filter_map(|outer| resources.resource_path(outer))
            .try_for_each(|outer| self.refresh(&outer, resources))
    }
}

fn find(graph: &Graph, kind: &str) -> Option<(Handle<Node>, usize)> {
    let is_kind = |script: &Script| script.type_name().rsplit("::").next() == Some(kind);
    graph.pair_iter().find_map(|(handle, node)| Some((handle, node.scripts().position(is_kind)?)))
}

/// The thief and her camera keep their places and what they were doing, and take the new values.
fn carry_over(old: &Graph, new: &mut Graph) {
    for kind in ["Thief", "KeepCamera"] {
        let (Some((from, from_index)), Some((to, to_index))) = (find(old, kind), find(new, kind)) else { continue };
        let (Some(running), Some(fresh)) = (old[from].scripts().nth(from_index), new[to].scripts_mut().nth(to_index))
        else {
            continue;
        };
        let mut script = running.clone();
        copy_shown_values(fresh, &mut script);
        *fresh = script;
        let parent = old.try_get_node(old[from].parent()).map(|parent| parent.global_transform()).unwrap_or_default();
        new.set_global_position(to, (parent * old[from].local_transform().matrix()).column(3).xyz());
        new.set_global_rotation(to, old.global_rotation(from));
    }
}

/// What the Inspector shows is a script's set-up; its running state is hidden.
fn copy_shown_values(from: &dyn Reflect, to: &mut dyn Reflect) {
    from.fields_ref(&mut |sources| {
        to.fields_mut(&mut |targets| {
            for (source, target) in sources.iter().zip(targets) {
                let (source, target) =
                    (source.value.field_value_as_reflect(), target.value.field_value_as_reflect_mut());
                let mut value = None;
                source.as_inheritable_variable(&mut |variable| {
                    value = variable.map(|variable| variable.clone_value_box())
                });
                match value {
                    Some(value) => drop(target.set(value)),
                    None => copy_shown_values(source, target),
                }
            }
        });
    });
}
