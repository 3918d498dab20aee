//! Repairs to the tree of nodes.

use crate::document::{Document, index, items, items_mut, remove};
use fyrox::{
    core::pool::Handle,
    graph::SceneGraph,
    scene::{graph::Graph, node::Node},
};
use serde_json::{Value, json};
use std::collections::HashMap;

const MOST_NODES: usize = 200_000;
/// The engine walks the tree by recursion.
const MOST_DEPTH: usize = 200;

pub fn tidy(document: &mut Document) -> Result<(), String> {
    keep_one_scene(document)?;
    spell_out_instances(document)?;
    tell_namesakes_apart(document);
    for node in items_mut(&mut document.json, "nodes") {
        // A light's extension would otherwise have to be valid.
        remove(node, "extensions");
        remove(node, "camera");
        // The engine draws a skinned mesh without its node's transform, as it should, but culls it with that.
        if node.get("skin").is_some() && items(&node["children"]).is_empty() {
            ["translation", "rotation", "scale", "matrix"].into_iter().for_each(|key| _ = remove(node, key));
        }
    }
    remove(&mut document.json, "cameras");
    Ok(())
}

fn children(node: &Value) -> impl Iterator<Item = usize> {
    items(&node["children"]).iter().filter_map(index)
}

/// The engine merges all the file's scenes, and any nodes that are in none.
fn keep_one_scene(document: &mut Document) -> Result<(), String> {
    let (mut nodes, scenes) = (document.take_list("nodes"), document.take_list("scenes"));
    if nodes.len() > MOST_NODES {
        return Err(format!("it has more than the limit of {MOST_NODES} nodes"));
    }
    let mut parents = vec![None; nodes.len()];
    for (parent, child) in
        nodes.iter().enumerate().flat_map(|(parent, it)| children(it).map(move |child| (parent, child)))
    {
        let known = parents.get_mut(child).ok_or_else(|| format!("its node {child} does not exist"))?;
        if known.replace(parent).is_some() || child == parent {
            return Err(format!("its node {child} has two parents, or is its own"));
        }
    }
    let top_of = |node: usize| {
        let mut line = std::iter::successors(Some(node), |node| parents[*node]).enumerate().take(MOST_DEPTH + 1);
        let top = line.find(|(_, node)| parents[*node].is_none()).map(|(_, top)| top);
        top.ok_or_else(|| format!("its node {node} is its own ancestor, or is over the limit of {MOST_DEPTH} deep"))
    };
    let tops = (0..nodes.len()).map(top_of).collect::<Result<Vec<_>, _>>()?;

    let scene = scenes.get(index(&remove(&mut document.json, "scene")).unwrap_or(0));
    let mut is_shown = vec![scene.is_none(); nodes.len()];
    let listed = scene.iter().flat_map(|scene| items(&scene["nodes"])).filter_map(index);
    listed.filter_map(|node| tops.get(node)).for_each(|top| is_shown[*top] = true);
    // A skeleton may lie outside the scene.
    let mut is_kept = is_shown.clone();
    for (node, _) in nodes.iter().zip(&tops).filter(|(_, top)| is_shown[**top]) {
        let joints = index(&node["skin"]).map_or(&[][..], |skin| items(&document.json["skins"][skin]["joints"]));
        joints.iter().filter_map(|joint| tops.get(index(joint)?)).for_each(|top| is_kept[*top] = true);
    }
    let mut next = 0..;
    let numbers = Vec::from_iter(tops.iter().map(|top| is_kept[*top].then(|| next.next()).flatten()));
    let renumbered = |old: &Value| numbers.get(index(old)?).copied().flatten().map(Value::from);
    let renumber_list = |owner: &mut Value, key: &str| {
        if let Some(list) = owner.get_mut(key) {
            *list = items(list).iter().filter_map(renumbered).collect::<Vec<Value>>().into();
        }
    };
    for (node, top) in nodes.iter_mut().zip(&tops) {
        renumber_list(node, "children");
        if !is_shown[*top] {
            remove(node, "mesh");
        }
    }
    for skin in items_mut(&mut document.json, "skins") {
        renumber_list(skin, "joints");
        remove(skin, "skeleton");
    }
    for channel in items_mut(&mut document.json, "animations").iter_mut().flat_map(|it| items_mut(it, "channels")) {
        if let Some(target) = channel.pointer_mut("/target/node") {
            *target = renumbered(target).unwrap_or_default();
        }
    }
    let kept = nodes.into_iter().zip(&numbers).filter(|(_, number): &(_, &Option<usize>)| number.is_some());
    document.json["nodes"] = kept.map(|(node, _)| node).collect();
    Ok(())
}

/// The engine ignores `EXT_mesh_gpu_instancing`. Each instance becomes a child.
fn spell_out_instances(document: &mut Document) -> Result<(), String> {
    let mut nodes = document.take_list("nodes");
    for owner in 0..nodes.len() {
        let attributes = nodes[owner]["extensions"]["EXT_mesh_gpu_instancing"]["attributes"].clone();
        let given = ["translation", "rotation", "scale"].map(|key| (key, &attributes[key.to_uppercase()]));
        let given = Vec::from_iter(given.into_iter().filter(|(_, accessor)| !accessor.is_null()));
        let Some(count) = given.iter().map(|(_, accessor)| document.count(accessor)).min() else { continue };
        if nodes.len().saturating_add(count) > MOST_NODES {
            return Err(format!("it has more than the limit of {MOST_NODES} nodes and instances"));
        }
        let (mesh, name) = (remove(&mut nodes[owner], "mesh"), nodes[owner]["name"].as_str().unwrap_or("Instance"));
        let mut instances =
            Vec::from_iter((1..=count).map(|number| json!({"name": format!("{name} {number}"), "mesh": mesh})));
        for (key, accessor) in given {
            let rows = document.rows(accessor).ok_or("a node's instances lie outside its data")?;
            instances.iter_mut().zip(rows.iter()).for_each(|(instance, row)| instance[key] = row.into());
        }
        nodes[owner]["children"] = children(&nodes[owner]).chain(nodes.len()..nodes.len() + count).collect();
        nodes.extend(instances);
    }
    document.json["nodes"] = nodes.into();
    Ok(())
}

/// A scene finds a model's nodes by name. The engine tells namesakes apart by their ancestors, and so not siblings.
fn tell_namesakes_apart(document: &mut Document) {
    let nodes = items_mut(&mut document.json, "nodes");
    let mut families = Vec::from_iter(nodes.iter().map(|node| Vec::from_iter(children(node))));
    let mut is_top = vec![true; nodes.len()];
    families.iter().flatten().for_each(|child| is_top[*child] = false);
    families.push((0..nodes.len()).filter(|node| is_top[*node]).collect());
    for siblings in families {
        let mut seen = HashMap::<String, u32>::new();
        for sibling in siblings {
            let name = nodes[sibling]["name"].as_str().unwrap_or_default().to_owned();
            if *seen.entry(name.clone()).and_modify(|times| *times += 1).or_insert(1) > 1 {
                nodes[sibling]["name"] = format!("{name}#{}", seen[&name]).into();
            }
        }
    }
}

/// The engine's node for each of the document's.
pub fn handles(document: &Document, graph: &Graph) -> Vec<Handle<Node>> {
    let (nodes, mut made) = (document.list("nodes"), graph.pair_iter().skip(1).peekable());
    let handle_of = |(number, node): (usize, &Value)| {
        let (own, _) = made.next()?;
        // A joint of several skins is followed by a child for each further bind pose, named `JOINT:SKIN`.
        let prefix = format!("{}:", node["name"].as_str().unwrap_or_default());
        let is_like_the_next = nodes.get(number + 1).and_then(|next| next["name"].as_str());
        let is_extra = |it: &Node| {
            it.parent() == own
                && it.name().starts_with(&prefix)
                && is_like_the_next.is_none_or(|next| !next.starts_with(&prefix))
        };
        while made.next_if(|(_, it)| is_extra(it)).is_some() {}
        Some(own)
    };
    nodes.iter().enumerate().map(handle_of).map(Option::unwrap_or_default).collect()
}
