//! `[set]`: overriding tuning values, such as `Thief.run.max_speed = 8`.

use magpie_core::{
    space::named,
    spelling::{find_named, is_alike, suggestion},
    tuning::{kind_of, prelude::*},
};
use toml::Value;

/// Sets a value, or a table of them, on every script of the kind that `key` starts with, or with
/// `KIND on NODE` on that node's alone.
pub fn apply(graph: &mut Graph, key: &str, value: &Value) -> Result<(), String> {
    let path: Vec<_> = key.split('.').collect();
    let mut kinds = Vec::new();
    let (only, path) = match path[0].split_once(" on ") {
        Some((kind, node)) => (Some(named(graph, node)?), [&[kind], &path[1..]].concat()),
        None => (None, path),
    };
    let nodes = graph.linear_iter_mut().filter(|node| only.is_none_or(|only| only == node.handle()));
    for script in nodes.flat_map(|node| node.scripts_mut()) {
        let kind = kind_of(script);
        kinds.push(kind);
        if is_alike(kind, path[0]) {
            set_within(script, kind, &path[1..], value)?;
        }
    }
    kinds.sort_unstable();
    kinds.dedup();
    match kinds.iter().any(|kind| is_alike(kind, path[0])) {
        true => Ok(()),
        false => Err(format!("the scene has no script `{}`{}", path[0], suggestion(path[0], kinds))),
    }
}

fn set_within(group: &mut dyn Reflect, group_name: &str, path: &[&str], value: &Value) -> Result<(), String> {
    let Some((name, rest)) = path.split_first() else {
        let table = value.as_table().ok_or_else(|| format!("{group_name} is a group of values; name one of them"))?;
        return table
            .iter()
            .try_for_each(|(key, value)| set_within(group, group_name, &key.split('.').collect::<Vec<_>>(), value));
    };
    let mut result = Ok(());
    group.fields_mut(&mut |fields| {
        let Some(index) = find_named(name, fields.iter().map(|field| field.name)) else {
            result =
                Err(format!("{group_name} has no `{name}`{}", suggestion(name, fields.iter().map(|field| field.name))));
            return;
        };
        let (about, full_name) = (fields[index].metadata, format!("{group_name}.{name}"));
        let field = fields[index].value.field_value_as_reflect_mut();
        result = if rest.is_empty() && !value.is_table() {
            set_value(field, about, value).map_err(|why| format!("{full_name}: {why}"))
        } else {
            set_within(field, &full_name, rest, value)
        };
    });
    result
}

fn set_value(field: &mut dyn Reflect, about: &FieldMetadata, value: &Value) -> Result<(), String> {
    let number_of = |value: &Value| {
        let number = value.as_float().or(value.as_integer().map(|whole| whole as f64));
        number
            .map(|number| number as f32)
            .filter(|number| number.is_finite())
            .ok_or_else(|| format!("{value} is not a number"))
    };
    let new: Box<dyn Reflect> = match (kind_of(field), value) {
        ("bool", _) => Box::new(value.as_bool().ok_or_else(|| format!("{value} is not true or false"))?),
        ("u32", _) => {
            let (min, max) = (about.min_value.unwrap_or(0.0), about.max_value.unwrap_or(1e6));
            let count = number_of(value).ok().filter(|it| it.fract() == 0.0 && (min as f32..=max as f32).contains(it));
            Box::new(count.ok_or_else(|| format!("{value} is not a whole number from {min} to {max}"))? as u32)
        }
        ("f32", _) => {
            let (number, min, max) =
                (number_of(value)?, about.min_value.unwrap_or(-1e6), about.max_value.unwrap_or(1e6));
            if !(min as f32..=max as f32).contains(&number) {
                return Err(format!("{number} is not from {min} to {max}"));
            }
            Box::new(number)
        }
        (_, Value::Array(list)) if list.len() == 3 => {
            Box::new(magpie_core::space::Vec3::new(number_of(&list[0])?, number_of(&list[1])?, number_of(&list[2])?))
        }
        _ => Box::new(()),
    };
    field
        .set(new)
        .map(drop)
        .map_err(|_| "only a number, a switch or a vector can be set, each to its own kind".to_owned())
}
