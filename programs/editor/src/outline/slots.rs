//! The keys of a node or a scene. What the engine nests, such as `base.local_transform`, is laid flat.

use super::{
    read::Reader,
    value::{Table, Value},
};
use crate::workshop::kind_of;
use fyrox::{
    core::reflect::prelude::*,
    scene::{camera::Camera, node::Node},
    script::Script,
};
use fyroxed_base::scene::GameScene;

const LAID_FLAT: [&str; 5] = ["base", "base_light", "local_transform", "graph", "rendering_options"];
/// Shown in other ways, or not the designer's to set.
const LEFT_OUT: [&str; 7] = ["name", "instance_id", "scripts", "pool", "lightmap", "user_data", "render_target"];

pub struct Slot {
    pub key: String,
    /// The names of the fields that lead to it.
    pub path: Vec<String>,
}

pub fn of(object: &dyn Reflect) -> Vec<Slot> {
    let mut slots = Vec::new();
    collect(object, &[], &mut slots);
    let place = |slot: &Slot| ["position", "rotation", "scale"].iter().position(|key| *key == slot.key).unwrap_or(3);
    slots.sort_by_key(place);
    slots
}

fn collect(object: &dyn Reflect, above: &[String], slots: &mut Vec<Slot>) {
    object.fields_ref(&mut |fields| {
        for field in fields.iter().filter(|field| !field.read_only && !LEFT_OUT.contains(&field.name)) {
            let path = [above, &[field.name.to_owned()]].concat();
            if LAID_FLAT.contains(&field.name) {
                collect(field.value.field_value_as_reflect(), &path, slots);
                continue;
            }
            let is_transform = above.last().is_some_and(|name| name == "local_transform");
            let key = field.name.strip_prefix("local_").filter(|_| is_transform).unwrap_or(field.name);
            // A camera has an `enabled` of its own, beside the one that every node has.
            let is_taken = slots.iter().any(|slot| slot.key == key);
            let key = if is_taken { format!("{}_{key}", kind_of(object).to_lowercase()) } else { key.to_owned() };
            slots.push(Slot { key, path });
        }
    });
}

/// The key of each script's table: its kind, numbered if there are several of it.
pub fn script_keys<'a>(scripts: impl Iterator<Item = &'a Script>) -> Vec<String> {
    let kinds: Vec<_> = scripts.map(|script| kind_of(script)).collect();
    let key = |(index, kind): (usize, &&str)| match kinds[..index].iter().filter(|earlier| *earlier == kind).count() {
        0 => (*kind).to_owned(),
        before => format!("{kind}_{}", before + 1),
    };
    kinds.iter().enumerate().map(key).collect()
}

fn read_at(object: &dyn Reflect, path: &[String], reader: Reader) -> Option<Value> {
    let Some((first, rest)) = path.split_first() else { return reader.read(object) };
    let mut value = None;
    object.field(first, &mut |field| value = field.and_then(|field| read_at(field, rest, reader)));
    value
}

/// Every value that an outline can show.
pub fn values(object: &dyn Reflect, reader: Reader) -> Table {
    let mut table = Table::default();
    for slot in of(object) {
        if let Some(value) = read_at(object, &slot.path, reader) {
            table.push(slot.key, value);
        }
    }
    table
}

/// The same for a node, with a table for each of its scripts.
pub fn node_values(node: &Node, reader: Reader) -> Table {
    let mut table = values(node, reader);
    // Merely selecting a camera in the editor clears this bit, to keep gizmos out of its preview.
    if let Some(field) = table.0.iter_mut().find(|field| field.key == "render_mask" && node.cast::<Camera>().is_some())
    {
        field.value = Value::Number((node.render_mask.0 | GameScene::EDITOR_OBJECTS_MASK.0).into());
    }
    for (key, script) in script_keys(node.scripts()).into_iter().zip(node.scripts()) {
        table.push(key, script_values(script, reader));
    }
    table
}

pub fn script_values(script: &Script, reader: Reader) -> Value {
    reader.read(script).unwrap_or(Value::Table(Table::default()))
}
