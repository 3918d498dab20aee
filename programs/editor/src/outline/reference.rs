//! `editor reference`: all that a game's scenes and playtests can name, found by reflection.

use super::{
    read::{Reader, key_of, variant_of},
    value::Value,
};
use crate::workshop::{Workshop, kind_of};
use fyrox::{core::reflect::prelude::*, scene::graph::Graph};
use magpie_kit::{
    Deed, Device,
    tooling::{PREFIXES, known_events, known_states},
};
use std::any::TypeId;

const COLUMNS: &str = "| Field | Default | Range | Meaning |\n| --- | --- | --- | --- |\n";

pub fn reference(workshop: &Workshop) -> String {
    let (graph, registry) = (&Graph::new(), &workshop.registry);
    let reader = Reader { workshop, graph, owner: graph.get_root() };
    let mut text = "# Reference\n\nThis page is written by `editor reference`. Fields go by the names that outlines and playtests \
        use. Units are metres,\nseconds and degrees unless a field says otherwise.\n\n## Scripts\n".to_owned();
    let mut scripts = workshop.blank_scripts();
    scripts.retain(|script| !Reflect::type_name(script).starts_with("fyrox"));
    scripts.sort_by_key(|script| kind_of(script));
    text.extend(scripts.iter().map(|script| section(kind_of(script), Reflect::doc(script), script, reader)));
    text += "\n## Items of lists\n";
    text.extend(registry.blank_items().map(|item| section(kind_of(&*item), item.doc(), &*item, reader)));
    text += "\n## Deeds\n\n| Deed | Field | Meaning |\n| --- | --- | --- |\n";
    for deed in workshop.variants(TypeId::of::<Deed>()) {
        let name = variant_of(&*deed).unwrap_or_default();
        deed.fields_ref(&mut |fields| {
            text.extend(fields.is_empty().then(|| format!("| `{name}` | | |\n")));
            text.extend(fields.iter().map(|it| format!("| `{name}` | `{}` | {} |\n", key_of(it), one_line(it.doc))));
        });
    }
    text += "\n## Actions\n\n| Action | Keyboard | Gamepad |\n| --- | --- | --- |\n";
    for action in registry.bindings().actions() {
        let [key, button] = [Device::Keyboard, Device::Gamepad].map(|device| registry.bindings().get(device, action));
        text += &format!("| `{}` | {key} | {button} |\n", action.name());
    }
    let events = known_events(registry).into_iter().filter(|word| !word.ends_with(':'));
    let events = events.chain(PREFIXES.map(|prefix| format!("{prefix}NAME"))).collect();
    let measures = registry.playtest_words().measures.iter().map(|it| it.name.to_owned()).collect();
    for (title, words) in [("States", known_states(registry)), ("Events", events), ("Measures of features", measures)] {
        text += &format!("\n## {title}\n\n{}\n", Vec::from_iter(words.iter().map(|it| format!("`{it}`"))).join(", "));
    }
    text
}

fn one_line(doc: &str) -> String {
    Vec::from_iter(doc.split_whitespace()).join(" ").replace('|', "\\|")
}

fn section(name: &str, doc: &str, object: &dyn Reflect, reader: Reader) -> String {
    let rows = rows(object, "", reader);
    format!("\n### {name}\n\n{}\n", one_line(doc)) + &if rows.is_empty() { rows } else { format!("\n{COLUMNS}{rows}") }
}

fn rows(object: &dyn Reflect, above: &str, reader: Reader) -> String {
    let mut text = String::new();
    object.fields_ref(&mut |fields| {
        for field in fields.iter().filter(|field| !field.read_only) {
            let (path, value) = (format!("{above}{}", key_of(field)), field.value.field_value_as_reflect());
            let (variant, doc) = (variant_of(value), one_line(field.doc));
            let usual = reader.read(value);
            if variant.is_none() && matches!(usual, Some(Value::Table(_))) {
                text += &format!("| **`{path}`** | | | {doc} |\n{}", rows(value, &format!("{path}."), reader));
                continue;
            }
            let mut choices = Vec::new();
            if variant.is_some() {
                value.as_any(&mut |it| {
                    choices.extend(reader.workshop.variants(it.type_id()).filter_map(|it| variant_of(&*it)))
                });
            }
            let range = match field.min_value.zip(field.max_value) {
                Some((least, most)) => format!("{} to {}", least as f32, most as f32),
                None => choices.join(", "),
            };
            let usual = usual.map(|it| format!("`{}`", one_line(&it.to_string()))).unwrap_or_default();
            text += &format!("| `{path}` | {usual} | {range} | {doc} |\n");
        }
    });
    text
}
