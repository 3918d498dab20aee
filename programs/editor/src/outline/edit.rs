//! Makes a scene match an outline: first its nodes, then their values.

use super::{
    Refusal,
    describe::{self, Baseline},
    entry::{Entry, Origin, Outline},
    links,
    read::Reader,
    refuse, slots,
    tally::Tally,
    value::{Table, Value},
    write::{self, Change},
};
use crate::{
    resources,
    workshop::{Workshop, kind_of},
};
use fyrox::{
    core::{pool::Handle, reflect::Reflect, variable::mark_inheritable_properties_modified},
    graph::SceneGraph,
    resource::model::{Model, ModelResource, ModelResourceExtension},
    scene::{Scene, node::Node},
};
use magpie_kit::tooling::{find_named, is_alike, suggestion};
use std::{
    collections::{HashMap, HashSet},
    path::Path,
};

/// A node, and what the outline says of it. An unlisted part of a prefab has no entry.
type Match<'a> = (Handle<Node>, Option<&'a Entry>, usize);

struct Edit<'a> {
    scene: Scene,
    path: &'a Path,
    workshop: &'a Workshop,
    /// The nodes that the outline names by id.
    by_id: HashMap<u32, Handle<Node>>,
    /// Each node's values before anything was moved or renamed.
    before: HashMap<Handle<Node>, Table>,
    matches: Vec<Match<'a>>,
    claimed: HashSet<Handle<Node>>,
    /// Otherwise what is removed is only being counted, and may well be referred to.
    prunes: bool,
    tally: Tally,
}

/// `path` is where the scene will be saved.
pub fn apply(
    existing: Option<Scene>,
    outline: &Outline,
    path: &Path,
    prunes: bool,
    workshop: &Workshop,
) -> Result<(Scene, Tally), Refusal> {
    // A default scene would have no root.
    let (is_new, scene) = existing.map_or_else(|| (true, Scene::new()), |scene| (false, scene));
    let graph = &scene.graph;
    let values_of = |(owner, node)| (owner, slots::node_values(node, Reader { workshop, graph, owner }));
    let before = graph.pair_iter().map(values_of).collect();
    let (by_id, claimed, tally) = Default::default();
    let mut edit = Edit { scene, path, workshop, by_id, before, matches: Vec::new(), claimed, prunes, tally };
    edit.find_ids(&outline.root, &mut HashMap::new())?;
    let root = edit.root(&outline.root, is_new)?;
    edit.tally.added.extend(is_new.then_some(root));
    edit.arrange(root, Some(&outline.root), outline.root.line)?;
    edit.remove_the_rest();
    for (node, entry, line) in std::mem::take(&mut edit.matches) {
        edit.set_values(node, entry, line)?;
    }
    edit.set_settings(&outline.settings)?;
    Ok((edit.scene, edit.tally))
}

impl<'a> Edit<'a> {
    fn find_ids(&mut self, parent: &Entry, lines: &mut HashMap<u32, usize>) -> Result<(), Refusal> {
        for entry in &parent.children {
            if let Some(id) = entry.id {
                if let Some(first) = lines.insert(id, entry.line) {
                    return refuse(
                        entry.line,
                        format!("the node at line {first} has the id {id} too; a copy needs no id"),
                    );
                }
                let node = self.scene.graph.handle_from_index(id);
                if self.scene.graph.is_valid_handle(node) && node != self.scene.graph.get_root() {
                    self.by_id.insert(id, node);
                }
            }
            self.find_ids(entry, lines)?;
        }
        Ok(())
    }

    fn root(&mut self, entry: &Entry, is_new: bool) -> Result<Handle<Node>, Refusal> {
        let old = self.scene.graph.get_root();
        match &entry.origin {
            origin if *origin == Origin::Part || *origin == describe::origin(&self.scene.graph[old], self.workshop) => {
                Ok(old)
            }
            Origin::Type(kind) if is_new => {
                let mut root = self.blank_node(kind, entry.line)?;
                root.set_name(self.scene.graph[old].name());
                self.scene.graph.change_root_node(root);
                self.scene.graph.remove_node(old);
                Ok(self.scene.graph.get_root())
            }
            _ => refuse(entry.line, "only the editor can change what the root is, or make it a prefab's instance"),
        }
    }

    fn blank_node(&self, kind: &str, line: usize) -> Result<Node, Refusal> {
        let mut blanks = self.workshop.blank_nodes();
        // The engine has a 2D collider, joint and body of the same names.
        blanks.sort_by_key(|node| Reflect::type_name(node).contains("dim2"));
        match find_named(kind, blanks.iter().map(|node| kind_of(node))) {
            Some(index) => Ok(blanks.swap_remove(index)),
            None => refuse(
                line,
                format!(
                    "type: `{kind}` is not a kind of node{}",
                    suggestion(kind, blanks.iter().map(|node| kind_of(node)))
                ),
            ),
        }
    }

    /// Gives `node` its name and the children that its entry lists.
    fn arrange(&mut self, node: Handle<Node>, entry: Option<&'a Entry>, line: usize) -> Result<(), Refusal> {
        self.claimed.insert(node);
        self.matches.push((node, entry, line));
        let name = match entry {
            Some(entry) => entry.name.clone(),
            None => Baseline::of(&self.scene.graph, node, self.workshop).name,
        };
        if let Some(name) = name.filter(|name| name != self.scene.graph[node].name()) {
            self.scene.graph[node].set_name(name);
            self.tally.changed.insert(node);
        }
        let mut listed = Vec::new();
        for child in entry.iter().flat_map(|entry| &entry.children) {
            let found = self.find(node, child)?;
            let handle = found.map_or_else(|| self.create(node, child), Ok)?;
            if found.is_none() {
                self.tally.added.insert(handle);
                self.tally.new_parts.extend(self.scene.graph.traverse_handle_iter(handle).skip(1));
            }
            self.claimed.insert(handle);
            listed.push((handle, child));
        }
        let order: Vec<_> =
            listed.iter().filter(|(_, entry)| entry.origin != Origin::Part).map(|(handle, _)| *handle).collect();
        let present = Vec::from_iter(self.scene.graph[node].children().iter().filter(|it| order.contains(it)).copied());
        if present != order {
            // One that has come from elsewhere is changed, and so is a parent whose children are in a new order.
            let is_old = |child: &&Handle<Node>| present.contains(child) && !self.tally.added.contains(*child);
            let is_reordered = !present.iter().filter(is_old).eq(order.iter().filter(is_old));
            let moved = order.iter().copied().filter(|child| !present.contains(child));
            self.tally.changed.extend(moved.chain(is_reordered.then_some(node)));
            order.iter().for_each(|child| self.scene.graph.link_nodes(*child, node));
        }
        for part in self.scene.graph[node].children().to_vec() {
            if !self.claimed.contains(&part) && describe::origin(&self.scene.graph[part], self.workshop) == Origin::Part
            {
                self.arrange(part, None, line)?;
            }
        }
        listed.into_iter().try_for_each(|(handle, child)| self.arrange(handle, Some(child), child.line))
    }

    /// By id, or else by name among the parent's children.
    fn find(&self, parent: Handle<Node>, entry: &Entry) -> Result<Option<Handle<Node>>, Refusal> {
        let graph = &self.scene.graph;
        let origin = |node: Handle<Node>| describe::origin(&graph[node], self.workshop);
        match entry.id.and_then(|id| self.by_id.get(&id)) {
            Some(&node) if origin(node) != entry.origin => {
                let what = links::full_path(graph, node);
                refuse(
                    entry.line,
                    format!(
                        "this id belongs to {what}, which has another type or prefab; leave the id out to make a new node"
                    ),
                )
            }
            Some(&node) if entry.origin == Origin::Part && graph[node].parent() != parent => refuse(
                entry.line,
                "a part of a prefab cannot be moved or copied; change the prefab, or leave the id out",
            ),
            Some(&node) => Ok(Some(node)),
            None => {
                let is_free =
                    |node: &Handle<Node>| !self.claimed.contains(node) && self.by_id.get(&node.index()) != Some(node);
                let children = graph[parent].children().iter().copied().filter(is_free);
                let children: Vec<_> = children.filter(|node| origin(*node) == entry.origin).collect();
                let names = children.iter().map(|node| graph[*node].name());
                Ok(entry.name.as_deref().and_then(|name| find_named(name, names)).map(|index| children[index]))
            }
        }
    }

    fn create(&mut self, parent: Handle<Node>, entry: &Entry) -> Result<Handle<Node>, Refusal> {
        match &entry.origin {
            Origin::Type(kind) => Ok(self.scene.graph.add_node(self.blank_node(kind, entry.line)?)),
            Origin::Prefab(name) => {
                let resource =
                    resources::load(name, self.workshop).or_else(|why| refuse(entry.line, format!("prefab: {why}")))?;
                match resource.try_cast::<Model>() {
                    None => refuse(entry.line, format!("prefab: {name} is not a scene or a model")),
                    Some(prefab) if self.is_used_by(&prefab) => {
                        refuse(entry.line, format!("prefab: {name} is, or holds, this very scene"))
                    }
                    Some(prefab) => Ok(prefab.instantiate(&mut self.scene)),
                }
            }
            Origin::Part => {
                let (graph, name) = (&self.scene.graph, entry.name.as_deref().unwrap_or_default());
                let parts = graph[parent]
                    .children()
                    .iter()
                    .map(|child| &graph[*child])
                    .filter(|child| child.resource().is_some());
                let help = suggestion(name, parts.map(|part| part.name()));
                refuse(
                    entry.line,
                    format!("`{name}` needs a `type` or a `prefab`, since it is no part of a prefab here{help}"),
                )
            }
        }
    }

    /// Such a scene would never finish loading.
    fn is_used_by(&self, prefab: &ModelResource) -> bool {
        let file = self.workshop.engine.resource_manager.resource_path(prefab.as_ref());
        let mut inner: Vec<_> =
            prefab.data_ref().get_scene().graph.linear_iter().filter_map(|node| node.resource()).collect();
        inner.dedup();
        file.and_then(|file| file.canonicalize().ok())
            .is_some_and(|file| self.path.canonicalize().is_ok_and(|own| own == file))
            || inner.iter().any(|inner| inner.is_ok() && self.is_used_by(inner))
    }

    fn remove_the_rest(&mut self) {
        let graph = &mut self.scene.graph;
        let unlisted: Vec<_> =
            graph.traverse_handle_iter(graph.get_root()).filter(|it| !self.claimed.contains(it)).collect();
        let is_whole = |node: &&Handle<Node>| describe::origin(&graph[**node], self.workshop) != Origin::Part;
        self.tally.removed = unlisted.iter().filter(is_whole).map(|node| links::full_path(graph, *node)).collect();
        for node in unlisted {
            if graph.is_valid_handle(node) {
                graph.remove_node(node);
            }
        }
    }

    fn as_scripts_are_spelt(&self, kinds: &[String]) -> Vec<String> {
        let known = describe::kinds(self.workshop.blank_scripts().iter());
        kinds.iter().map(|kind| known.iter().find(|known| is_alike(known, kind)).unwrap_or(kind).clone()).collect()
    }

    fn set_scripts(
        &mut self,
        node: Handle<Node>,
        kinds: &[String],
        baseline: &Baseline,
        line: usize,
    ) -> Result<(), Refusal> {
        let mut at_hand: Vec<_> = self.scene.graph[node].scripts().chain(&baseline.scripts).cloned().collect();
        let blanks = self.workshop.blank_scripts();
        let mut scripts = Vec::new();
        for kind in kinds {
            let kept = at_hand.iter().position(|script| kind_of(script) == kind).map(|index| at_hand.remove(index));
            match kept.or_else(|| blanks.iter().find(|script| kind_of(*script) == kind).cloned()) {
                Some(script) => scripts.push(script),
                None => {
                    return refuse(
                        line,
                        format!(
                            "scripts: there is no script `{kind}`{}",
                            suggestion(kind, describe::kinds(blanks.iter()))
                        ),
                    );
                }
            }
        }
        // The engine hands a prefab's values down only to the very same list of scripts.
        if kinds != baseline.script_kinds() {
            scripts.iter_mut().for_each(|script| mark_inheritable_properties_modified(script, &[]));
        }
        crate::handing_down::set_scripts(&mut self.scene.graph[node], scripts);
        self.tally.changed.insert(node);
        Ok(())
    }

    fn set_values(&mut self, node: Handle<Node>, entry: Option<&Entry>, line: usize) -> Result<(), Refusal> {
        let (workshop, baseline) = (self.workshop, Baseline::of(&self.scene.graph, node, self.workshop));
        let mut before = self.before.remove(&node);
        let kinds = entry.and_then(|entry| entry.scripts.as_deref());
        let kinds = kinds.map_or_else(|| baseline.script_kinds(), |kinds| self.as_scripts_are_spelt(kinds));
        if kinds != describe::kinds(self.scene.graph[node].scripts()) {
            self.set_scripts(node, &kinds, &baseline, line)?;
            before = None;
        }
        let graph = &self.scene.graph;
        let reader = Reader { workshop, graph, owner: node };
        let before = before.unwrap_or_else(|| slots::node_values(&graph[node], reader));
        let inherited = baseline.values(reader);
        let wanted = entry.map_or_else(|| inherited.clone(), |entry| inherited.plus(&entry.values));
        let keys = slots::script_keys(graph[node].scripts());
        let (of_scripts, own): (Vec<_>, Vec<_>) =
            wanted.0.iter().cloned().partition(|field| field.key.starts_with(char::is_uppercase));
        let [wanted, before, inherited] = [wanted, before, inherited].map(Value::Table);

        // Paths are resolved in the graph, so a copy is written to and then takes the node's place.
        let mut copy = graph[node].clone();
        let all = Change {
            wanted: &wanted,
            before: Some(&before),
            inherited: baseline.name.as_ref().map(|_| &inherited),
            line,
        };
        write::object(&mut copy, &Table(own), all, reader)?;
        for field in &of_scripts {
            match keys.iter().position(|key| *key == field.key).and_then(|index| copy.scripts_mut().nth(index)) {
                Some(script) => write::script(script, field, all, reader)?,
                None => {
                    return refuse(
                        field.line,
                        format!("`{}` is not in this node's `scripts`{}", field.key, suggestion(&field.key, &keys)),
                    );
                }
            }
        }
        let after = slots::node_values(&copy, reader);
        if let Some(key) = dangling(&after)
            .filter(|_| self.prunes && matches!(&before, Value::Table(before) if dangling(before).is_none()))
        {
            return refuse(line, format!("{key} refers to a node that the outline removes"));
        }
        self.tally.changed.extend((wanted != before && Value::Table(after) != before).then_some(node));
        self.scene.graph[node] = copy;
        Ok(())
    }

    fn set_settings(&mut self, changes: &Table) -> Result<(), Refusal> {
        let before = Value::Table(describe::settings(&self.scene, self.workshop));
        let blank = Scene::new();
        let wanted = describe::settings(&blank, self.workshop).plus(changes);
        let all = Change { wanted: &before, before: Some(&before), inherited: None, line: 1 };
        let reader = Reader { workshop: self.workshop, graph: &blank.graph, owner: blank.graph.get_root() };
        write::object(&mut self.scene, &wanted, all, reader)?;
        self.tally.has_new_settings = Value::Table(describe::settings(&self.scene, self.workshop)) != before;
        Ok(())
    }
}

/// The first key that holds a handle to a node that is gone.
fn dangling(values: &Table) -> Option<String> {
    let mut lines = String::new();
    values.write_lines("", &mut lines).ok()?;
    let line = lines.lines().find(|line| line.contains(&format!("\"{}\"", links::GONE)))?;
    line.split(" = ").next().map(str::to_owned)
}
