//! From a scene to its outline.

use super::{
    entry::{Entry, Origin, Outline},
    read::Reader,
    slots,
    value::Table,
};
use crate::{
    resources,
    workshop::{Workshop, kind_of},
};
use fyrox::{
    core::pool::Handle,
    graph::SceneGraph,
    scene::{Scene, graph::Graph, node::Node},
    script::Script,
};

pub fn scene(scene: &Scene, workshop: &Workshop) -> Outline {
    let (graph, root) = (&scene.graph, scene.graph.get_root());
    let root = entry(graph, root, workshop).unwrap_or_default();
    Outline {
        settings: settings(scene, workshop).minus(&settings(&Scene::new(), workshop)),
        root: Entry { id: None, ..root },
    }
}

pub fn settings(scene: &Scene, workshop: &Workshop) -> Table {
    slots::values(scene, Reader { workshop, graph: &scene.graph, owner: scene.graph.get_root() })
}

pub fn origin(node: &Node, workshop: &Workshop) -> Origin {
    match node.resource() {
        Some(prefab) if node.is_resource_instance_root() => {
            Origin::Prefab(resources::name_of(&prefab.into_untyped(), workshop))
        }
        Some(_) => Origin::Part,
        None => Origin::Type(kind_of(node).to_owned()),
    }
}

/// What a node is before anything is changed about it: as in its prefab, or else new.
pub struct Baseline {
    pub name: Option<String>,
    pub scripts: Vec<Script>,
    values: Table,
}

impl Baseline {
    pub fn of(graph: &Graph, handle: Handle<Node>, workshop: &Workshop) -> Self {
        let node = &graph[handle];
        let in_prefab = node.resource().filter(|prefab| prefab.is_ok()).and_then(|prefab| {
            let prefab = prefab.data_ref();
            let (graph, owner) = (&prefab.get_scene().graph, node.original_handle_in_resource());
            let original = graph.try_get_node(owner).ok()?;
            let values = slots::node_values(original, Reader { workshop, graph, owner });
            Some(Self { name: Some(original.name_owned()), scripts: original.scripts().cloned().collect(), values })
        });
        let reader = Reader { workshop, graph, owner: handle };
        let blank = || workshop.blank_node_like(node).map(|blank| slots::values(&blank, reader)).unwrap_or_default();
        in_prefab.unwrap_or_else(|| Self { name: None, scripts: Vec::new(), values: blank() })
    }

    pub fn script_kinds(&self) -> Vec<String> {
        kinds(self.scripts.iter())
    }

    /// For the scripts that the node has now; one that its prefab lacks has its defaults.
    pub fn values(&self, reader: Reader) -> Table {
        let node = &reader.graph[reader.owner];
        let keys = slots::script_keys(node.scripts());
        let mut values = self.values.clone();
        values.0.retain(|field| !field.key.starts_with(char::is_uppercase) || keys.contains(&field.key));
        for (key, script) in keys.into_iter().zip(node.scripts()) {
            if let Some(blank) = reader.workshop.blank_script_like(script).filter(|_| values.get(&key).is_none()) {
                values.push(key, slots::script_values(&blank, reader));
            }
        }
        values
    }
}

pub fn kinds<'a>(scripts: impl Iterator<Item = &'a Script>) -> Vec<String> {
    scripts.map(|script| kind_of(script).to_owned()).collect()
}

/// `None` for a part of a prefab in which, and below which, nothing has been changed.
fn entry(graph: &Graph, handle: Handle<Node>, workshop: &Workshop) -> Option<Entry> {
    let (node, reader) = (&graph[handle], Reader { workshop, graph, owner: handle });
    let baseline = Baseline::of(graph, handle, workshop);
    let entry = Entry {
        line: 0,
        name: Some(node.name_owned()),
        id: Some(handle.index()),
        origin: origin(node, workshop),
        scripts: Some(kinds(node.scripts())).filter(|kinds| *kinds != baseline.script_kinds()),
        values: slots::node_values(node, reader).minus(&baseline.values(reader)),
        children: node.children().iter().filter_map(|child| entry(graph, *child, workshop)).collect(),
    };
    let is_as_in_prefab = entry.name == baseline.name
        && entry.scripts.is_none()
        && entry.values.0.is_empty()
        && entry.children.is_empty();
    (entry.origin != Origin::Part || !is_as_in_prefab).then_some(entry)
}
