//! Hands a change to a prefab's scripts down to its instances. Each instance stores a list of its own, and the engine
//! leaves that as it is. It has to be done as the prefab is saved: later, a script that an instance has never had looks
//! just like one that has been taken off it.

use crate::check::all_scenes;
use fyrox::{
    core::{Uuid, pool::Handle, reflect::prelude::*, variable},
    graph::{NodeHandleMap, SceneGraph},
    scene::{
        base::{Base, ScriptRecord},
        graph::Graph,
        node::Node,
    },
    script::Script,
};
use magpie_kit::tooling::{LevelLoader, StoredScene};
use std::{
    collections::HashMap,
    path::{Path, PathBuf},
};

/// The kinds of script on each node.
pub type ScriptLists = HashMap<Handle<Node>, Vec<Uuid>>;

pub fn script_lists(graph: &Graph) -> ScriptLists {
    graph.pair_iter().map(|(handle, node)| (handle, kinds_on(node))).collect()
}

fn kinds_on(node: &Node) -> Vec<Uuid> {
    node.scripts().map(|script| script.id()).collect()
}

/// A node's own calls only mark a script for a removal that a running game carries out.
pub fn set_scripts(node: &mut Base, scripts: Vec<Script>) {
    let record = |script| {
        let mut record = ScriptRecord::default();
        *record = Some(script);
        record
    };
    node.set_field("scripts", Box::new(Vec::from_iter(scripts.into_iter().map(record))), &mut |_| {});
}

pub fn has_changed(prefab: &Graph, before: &ScriptLists) -> bool {
    prefab.pair_iter().any(|(handle, node)| before.get(&handle).is_some_and(|kinds| *kinds != kinds_on(node)))
}

/// To every scene below `data/`, and on from those that are prefabs themselves. Returns the files that it has written.
pub fn to_files(
    file: &Path,
    prefab: &Graph,
    before: &ScriptLists,
    loader: &LevelLoader,
) -> Result<Vec<PathBuf>, String> {
    let mut written = Vec::new();
    let scenes = if has_changed(prefab, before) { all_scenes()? } else { Vec::new() };
    let is_used = |bytes: &[u8], id: &str| !bytes.starts_with(b"FTAX") || String::from_utf8_lossy(bytes).contains(id);
    let Some(id) = loader.id_of(file) else { return Ok(written) };
    for other in scenes.into_iter().filter(|it| std::fs::read(it).is_ok_and(|bytes| is_used(&bytes, &id.to_string()))) {
        let left_out = |why| format!("{} is written, but its scripts have not reached {why}", file.display());
        let StoredScene { mut scene, bytes, lost_scripts } = loader.read_scene(&other).map_err(left_out)?;
        let own_before = script_lists(&scene.graph);
        if !to_instances(&mut scene.graph, id, prefab, before) {
            continue;
        }
        if let Some((_, why)) = lost_scripts.first() {
            return Err(left_out(format!("{}: {why}", other.display())));
        }
        loader.save_scene(&mut scene, &other, bytes.starts_with(b"FTAX")).map_err(left_out)?;
        written.extend(to_files(&other, &scene.graph, &own_before, loader)?);
        written.push(other);
    }
    Ok(written)
}

/// Returns whether any has changed. `id` is the prefab's.
pub fn to_instances(graph: &mut Graph, id: Uuid, prefab: &Graph, before: &ScriptLists) -> bool {
    let is_of_it = |node: &Node| node.resource().is_some_and(|it| it.resource_uuid() == id);
    let roots = graph.pair_iter().filter(|(_, node)| node.is_resource_instance_root() && is_of_it(node));
    let mut has_changed = false;
    for root in Vec::from_iter(roots.map(|(root, _)| root)) {
        let parts = graph.traverse_iter(root).filter(|(_, node)| is_of_it(node));
        let parts = Vec::from_iter(parts.map(|(part, node)| (node.original_handle_in_resource(), part)));
        let mut places = NodeHandleMap::default();
        parts.iter().rev().for_each(|(original, part)| _ = places.insert(*original, *part));
        for (original, part) in parts {
            if let Some((original, kinds)) = prefab.try_get_node(original).ok().zip(before.get(&original)) {
                has_changed |= follow(&mut graph[part], original, kinds, &places);
            }
        }
    }
    has_changed
}

/// One that had the prefab's scripts has them again. One that has a list of its own keeps that, and gains what is new.
fn follow(node: &mut Node, original: &Node, before: &[Uuid], places: &NodeHandleMap<Node>) -> bool {
    let had = kinds_on(node);
    if kinds_on(original) == before || kinds_on(original) == had {
        return false;
    }
    let (is_alike, mut own) = (had == before, Vec::from_iter(node.scripts().cloned()));
    let mut scripts = if is_alike { Vec::new() } else { std::mem::take(&mut own) };
    for script in original.scripts().filter(|it| is_alike || !before.contains(&it.id()) && !had.contains(&it.id())) {
        let kept = own.iter().position(|it| it.id() == script.id()).map(|index| own.remove(index));
        scripts.push(kept.unwrap_or_else(|| {
            let mut new = script.clone();
            places.remap_handles_any(&mut new, node.name(), &[]);
            // The engine hands a prefab's values down only to the very same list of scripts.
            match is_alike {
                true => variable::mark_inheritable_properties_non_modified(&mut new, &[]),
                false => variable::mark_inheritable_properties_modified(&mut new, &[]),
            }
            new
        }));
    }
    set_scripts(node, scripts);
    kinds_on(node) != had
}
