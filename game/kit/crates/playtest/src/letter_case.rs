//! Lets a playtest's keys and words be written in any letter case.

use std::ops::Range;
use toml::de::{DeTable, DeValue};

/// Their values are words of the format.
const WORDS: [&str; 8] = ["abilities", "gaze", "hold", "layer", "outline", "press", "rig", "state"];
/// Likewise up to a colon, after which comes a name from the level.
const EVENTS: [&str; 2] = ["event", "until"];
/// Their keys are names from the level.
const NAMED: [&str; 4] = ["attach", "rooms", "saved", "set"];

/// Puts them in lower case. The error is for a key that is then there twice.
pub fn fold(table: &mut DeTable) -> Result<(), (Range<usize>, String)> {
    for (mut key, mut value) in std::mem::take(table) {
        let name = key.get_ref().to_lowercase();
        if !NAMED.contains(&name.as_str()) {
            fold_value(&name, value.get_mut())?;
        }
        let span = key.span();
        *key.get_mut() = name.clone().into();
        if table.insert(key, value).is_some() {
            return Err((span, format!("`{name}` is given twice")));
        }
    }
    Ok(())
}

fn fold_value(key: &str, value: &mut DeValue) -> Result<(), (Range<usize>, String)> {
    match value {
        DeValue::Table(table) => return fold(table),
        DeValue::Array(items) => return items.iter_mut().try_for_each(|item| fold_value(key, item.get_mut())),
        DeValue::String(text) if WORDS.contains(&key) || EVENTS.contains(&key) => {
            let lower = text.to_ascii_lowercase();
            let id = lower.find(':').filter(|_| magpie_core::events::has_id(&lower)).unwrap_or(lower.len());
            *text = format!("{}{}", &lower[..id], &text[id..]).into();
        }
        _ => {}
    }
    Ok(())
}
