//! The values of movement and the camera, by paths such as `Thief.run.max_speed`, and the changes
//! that the panel has made to them.

use fyrox::{asset::manager::ResourceManager, script::Script};
use magpie_core::{
    files::replace_file,
    tuning::{kind_of, prelude::*},
};
use magpie_playtest::set;
use magpie_runtime::{LevelLoader, StoredScene, THIEF_PREFAB};
use serde::{Deserialize, Serialize};
use std::{
    collections::BTreeMap,
    path::{Path, PathBuf},
};
use toml::Value;

pub const SCRIPTS: [&str; 2] = ["Thief", "PlayerCamera"];

pub fn script<'a>(graph: &'a Graph, kind: &str) -> Option<(&'a Node, &'a Script)> {
    graph.linear_iter().find_map(|node| Some((node, node.scripts().find(|script| kind_of(*script) == kind)?)))
}

/// A number or a switch.
pub fn plain(value: &dyn Reflect) -> Option<Value> {
    let mut found = None;
    value.downcast_ref::<f32>(&mut |number| found = number.map(|number| Value::from(*number)));
    value.downcast_ref::<bool>(&mut |switch| found = found.take().or(switch.map(|switch| Value::from(*switch))));
    found
}

/// Calls `work` with what is at `path`, if anything.
pub fn at<T>(graph: &Graph, path: &str, work: impl FnOnce(&dyn Reflect) -> T) -> Option<T> {
    let Some((kind, rest)) = path.split_once('.') else { return script(graph, path).map(|(_, it)| work(it)) };
    let (mut work, mut result) = (Some(work), None);
    script(graph, kind)?
        .1
        .resolve_path(rest, &mut |found| result = found.ok().zip(work.take()).map(|(it, work)| work(it)));
    result
}

/// For each path, its value as saved and its value now.
#[derive(Debug, Default, Serialize, Deserialize)]
pub struct Changes(BTreeMap<String, (Value, Value)>);

impl Changes {
    pub fn count(&self) -> usize {
        self.0.len()
    }

    pub fn make(&mut self, graph: &mut Graph, path: &str, value: Value) {
        let Some(before) = at(graph, path, plain).flatten() else { return };
        if set::apply(graph, path, &value).is_ok() {
            let saved = self.0.remove(path).map_or(before, |(saved, _)| saved);
            self.0.extend((saved != value).then(|| (path.to_owned(), (saved, value))));
        }
    }

    /// For a level that has been loaded again.
    pub fn make_again(&mut self, graph: &mut Graph) {
        for (path, (_, value)) in std::mem::take(&mut self.0) {
            self.make(graph, &path, value);
        }
    }

    pub fn revert(&mut self, graph: &mut Graph) {
        for (path, (saved, _)) in std::mem::take(&mut self.0) {
            let _ = set::apply(graph, &path, &saved);
        }
    }

    /// Writes them into the prefab, and into the level where that has a value of its own. Returns the files.
    pub fn save(
        &mut self,
        graph: &Graph,
        level: &Path,
        loader: &LevelLoader,
        resources: &ResourceManager,
    ) -> Result<Vec<PathBuf>, String> {
        let prefab = script(graph, SCRIPTS[0]).and_then(|(node, _)| node.resource());
        let prefab = prefab.and_then(|prefab| resources.resource_path(&prefab)).filter(|file| file.is_file());
        let level = Some(level.to_owned()).filter(|file| file.extension().is_some_and(|end| end == "rgs"));
        let mut written = Vec::new();
        for file in prefab.iter().chain(level.iter().filter(|level| prefab.as_ref() != Some(level))) {
            let is_wanted = |stored: &dyn Reflect| {
                let mut is_own = prefab.as_ref().is_none_or(|prefab| prefab == file);
                stored.as_inheritable_variable(&mut |variable| is_own |= variable.is_some_and(|it| it.is_modified()));
                is_own
            };
            written.extend(self.write(file, loader, is_wanted)?.then(|| file.clone()));
        }
        if written.is_empty() {
            return Err(format!("there is no prefab to save into; make {THIEF_PREFAB}"));
        }
        self.0.clear();
        Ok(written)
    }

    fn write(
        &self,
        file: &Path,
        loader: &LevelLoader,
        is_wanted: impl Fn(&dyn Reflect) -> bool,
    ) -> Result<bool, String> {
        let StoredScene { mut scene, bytes: before, lost_scripts } = loader.read_scene(file)?;
        let wanted: Vec<_> =
            self.0.iter().filter(|(path, _)| at(&scene.graph, path, &is_wanted) == Some(true)).collect();
        if wanted.is_empty() {
            return Ok(false);
        }
        wanted.into_iter().try_for_each(|(path, (_, value))| set::apply(&mut scene.graph, path, value))?;
        let after = LevelLoader::scene_bytes(&mut scene, before.starts_with(b"FTAX"));
        let after = after.map_err(|why| format!("{}: {why}", file.display()))?;
        if !lost_scripts.is_empty() {
            return Err(format!("{}: saving would lose a script that failed to load", file.display()));
        }
        replace_file(file, &after).map(|()| true)
    }
}
