//! What can be wrong with a scene that loads all the same.

use crate::{
    outline::links,
    resources::{is_resource, resource_in},
    workshop::{Workshop, kind_of},
};
use fyrox::{
    asset::untyped::UntypedResource,
    core::{pool::Handle, reflect::prelude::*},
    graph::{NodeMapping, PrefabData, SceneGraph},
    material::{Material, MaterialResourceBinding},
    scene::{collider::Collider, graph::Graph, node::Node, rigidbody::RigidBody},
};
use magpie_kit::{
    Event, achievements,
    tooling::{StoredScene, wiring_faults},
};
use std::{collections::HashMap, path::Path};

/// Longer lists are bulk data, such as particles or the vertices of a navigation mesh.
const LONGEST_LIST: usize = 1000;

/// Each as "node: what is wrong".
pub fn all(stored: &StoredScene, path: &Path, workshop: &Workshop) -> Vec<String> {
    let (mut faults, scene, graph) = (lost_scripts(stored), &stored.scene, &stored.scene.graph);
    faults.extend(workshop.loader.model_warnings(scene));
    faults.extend(shared_ids(graph));
    faults.extend(wiring(graph, path, workshop));
    let mut search = Search { graph, workshop, found: Vec::new() };
    if let Some(sky) = scene.skybox_ref() {
        search.look(sky, "sky_box");
        faults.extend(search.found.drain(..).map(|fault| format!("the scene: {fault}")));
    }
    for (handle, node) in graph.traverse_iter(graph.get_root()) {
        let is_missing = |prefab: &UntypedResource| workshop.loader.fault_of(prefab);
        if let Some(fault) = node.resource().and_then(|prefab| is_missing(&prefab.into_untyped())) {
            // All else about it comes from the prefab, and would only be noise.
            search.found.extend(node.is_resource_instance_root().then(|| format!("its prefab is {fault}")));
        } else {
            search.look(node, "");
            node.scripts().for_each(|script| search.look(script, kind_of(script)));
            search.found.extend(scaled_body(graph, handle));
            search.found.extend(renamed_part(node));
            let is_flat = node.local_transform().scale().iter().any(|along| *along == 0.0);
            search.found.extend(is_flat.then(|| "its scale is 0 along an axis".to_owned()));
        }
        faults.extend(search.found.drain(..).map(|fault| format!("{}: {fault}", links::full_path(graph, handle))));
    }
    faults
}

/// A saved game could not tell them apart. A quest may well be completed in more than one place.
fn shared_ids(graph: &Graph) -> Vec<String> {
    let mut first_with = HashMap::new();
    let own = achievements(graph).filter(|(_, event)| !matches!(event, Event::Quest(_)));
    own.filter_map(|(node, event)| {
        let first = *first_with.entry(event.to_string()).or_insert(node);
        let [name, other] = [node, first].map(|node| links::full_path(graph, node));
        (first != node).then(|| format!("{name}: `{event}` is also the id of {other}"))
    })
    .collect()
}

/// Quests and levels are looked for in the scenes beside this one, or for a prefab in the game's levels.
fn wiring(graph: &Graph, path: &Path, workshop: &Workshop) -> Vec<String> {
    let folder = if path.starts_with("data/prefabs") { "data/levels".into() } else { path.with_file_name(".") };
    let files = std::fs::read_dir(&folder).into_iter().flatten().flatten();
    let mut others: Vec<_> =
        files.filter_map(|file| Some(file.file_name().to_str()?.strip_suffix(".rgs")?.to_owned())).collect();
    others.sort();
    let read = |name: &str, look: &mut dyn FnMut(&Graph)| {
        _ = workshop.loader.read_scene(&folder.join(format!("{name}.rgs"))).map(|other| look(&other.scene.graph));
    };
    let faults =
        wiring_faults(graph, &workshop.registry, &others, read).into_iter().chain(workshop.registry.unmet_needs(graph));
    faults.map(|(node, fault)| format!("{}: {fault}", links::full_path(graph, node))).collect()
}

fn scaled_body(graph: &Graph, node: Handle<Node>) -> Option<String> {
    let scale = graph.global_scale(node);
    let is_scaled = |node| !graph.global_scale(node).iter().all(|along| (along - 1.0).abs() < 1e-3);
    let is_body = graph[node].cast::<RigidBody>().is_some();
    let is_own_fault = is_body || graph[node].cast::<Collider>().is_some() && !is_scaled(graph[node].parent());
    let kind = if is_body { "body" } else { "collider" };
    (is_own_fault && is_scaled(node))
        .then(|| format!("the {kind} is scaled by [{}, {}, {}], which physics ignores", scale.x, scale.y, scale.z))
}

/// Each as "node: what is wrong".
pub fn lost_scripts(stored: &StoredScene) -> Vec<String> {
    let named = |(node, why): &(_, String)| format!("{}: {why}", links::full_path(&stored.scene.graph, *node));
    stored.lost_scripts.iter().map(named).collect()
}

/// The engine finds a model's nodes by name, and draws nothing for one that it does not find.
fn renamed_part(node: &Node) -> Option<String> {
    let model = node.resource().filter(|it| it.is_ok() && !node.is_resource_instance_root())?;
    let model = model.data_ref();
    let is_lost =
        model.mapping() == NodeMapping::UseNames && model.graph().find_by_name_from_root(node.name()).is_none();
    is_lost.then(|| "its model has no node of this name; only a model's root may be renamed".to_owned())
}

struct Search<'a> {
    graph: &'a Graph,
    workshop: &'a Workshop,
    found: Vec<String>,
}

impl Search<'_> {
    fn look(&mut self, value: &dyn Reflect, path: &str) {
        value.as_reflect(&mut |value| {
            if is_resource(value) {
                return resource_in(value).into_iter().for_each(|resource| self.look_at_resource(&resource, path));
            }
            if let Some(handle) = links::handle_in(value) {
                let fault = if handle.is_none() { "is an empty handle" } else { "refers to a node that is gone" };
                return self.found.extend((!self.graph.is_valid_handle(handle)).then(|| format!("{path} {fault}")));
            }
            value.downcast_ref::<f32>(&mut |number| {
                self.found.extend(number.filter(|number| number.is_nan()).map(|_| format!("{path} is not a number")));
            });
            value.as_array(&mut |list| {
                let items = list.into_iter().flat_map(|list| {
                    (0..list.reflect_len().min(LONGEST_LIST)).map(|index| (index, list.reflect_index(index)))
                });
                items
                    .filter_map(|(index, item)| Some((index, item?)))
                    .for_each(|(index, item)| self.look(item, &format!("{path}.{index}")));
            });
            value.fields_ref(&mut |fields| {
                for field in fields.iter().filter(|field| !field.read_only && field.name != "scripts") {
                    self.look_at_field(field, path);
                }
            });
        });
    }

    fn look_at_field(&mut self, field: &FieldRef, parent: &str) {
        let name = field.name.replace("@0", "").replace('@', ".");
        let path = match (parent, name.as_str()) {
            (_, "base" | "base_light" | "0") => parent.to_owned(),
            ("", _) => name,
            _ => format!("{parent}.{name}"),
        };
        let value = field.value.field_value_as_reflect();
        let (least, most) = (field.min_value.unwrap_or(f64::NEG_INFINITY), field.max_value.unwrap_or(f64::INFINITY));
        if let Some(number) = crate::outline::number_in(value)
            .filter(|number| (*number as f32) < least as f32 || *number as f32 > most as f32)
        {
            self.found.push(format!("{path} is {number}, out of its range of {least} to {most}"));
        }
        self.look(value, &path);
    }

    fn look_at_resource(&mut self, resource: &UntypedResource, path: &str) {
        if let Some(fault) = self.workshop.loader.fault_of(resource) {
            return self.found.push(format!("{path} is {fault}"));
        }
        let Some(material) = resource.try_cast::<Material>().filter(|material| material.is_ok()) else { return };
        let material = material.data_ref();
        self.look_at_resource(&material.shader().clone().into_untyped(), &format!("the shader of {path}"));
        for (name, binding) in material.bindings() {
            if let Some(texture) = MaterialResourceBinding::as_texture(binding) {
                self.look_at_resource(&texture.into_untyped(), &format!("{name} of {path}"));
            }
        }
    }
}
