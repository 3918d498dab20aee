//! Scenes as text. `docs/scenes.md` describes the format.
//!
//! An outline shows the values that differ from a baseline: a node's prefab, or else its defaults.
//! Applying one writes only what differs from the scene as it is, so all else stays untouched.

mod curve;
mod describe;
mod edit;
mod entry;
pub mod links;
mod model;
mod parse;
mod read;
mod reference;
mod slots;
mod tally;
mod value;
mod write;

pub use read::number_in;
pub use reference::reference;

use crate::{faults, handing_down, workshop::Workshop};
use magpie_kit::tooling::{is_model_file, read_text};
use std::path::Path;

const MOST_BYTES: u64 = 32 << 20;

/// Something wrong with an outline.
#[derive(Debug, PartialEq)]
struct Refusal {
    line: usize,
    why: String,
}

fn refuse<T>(line: usize, why: impl Into<String>) -> Result<T, Refusal> {
    Err(Refusal { line, why: why.into() })
}

pub fn print(workshop: &Workshop, path: &Path) -> Result<String, String> {
    if is_model_file(path) {
        return model::print(workshop, path);
    }
    let stored = workshop.loader.read_scene(path)?;
    let lost = faults::lost_scripts(&stored);
    let warnings: String = lost.iter().map(|fault| format!("# {}\n", fault.escape_debug())).collect();
    Ok(warnings + &describe::scene(&stored.scene, workshop).to_string())
}

/// Returns what was done. Only with `prune` is a node removed.
pub fn apply(workshop: &Workshop, outline: &Path, path: &Path, prune: bool) -> Result<String, String> {
    let text = read_text(outline, MOST_BYTES)?;
    if !path.extension().is_some_and(|end| end.eq_ignore_ascii_case("rgs")) {
        return Err(format!("{}: a scene's name ends in .rgs", path.display()));
    }
    let refused = |Refusal { line, why }| format!("{}:{line}: {why}", outline.display());
    let wanted = parse::outline(&text).map_err(refused)?;

    let existing = path.exists().then(|| workshop.loader.read_scene(path)).transpose()?;
    if let Some(lost) = existing.as_ref().and_then(|stored| faults::lost_scripts(stored).pop()) {
        return Err(format!("{}: {lost}; saving the scene would lose it", path.display()));
    }
    let before = existing.as_ref().map(|stored| handing_down::script_lists(&stored.scene.graph)).unwrap_or_default();
    let (mut scene, tally) =
        edit::apply(existing.map(|stored| stored.scene), &wanted, path, prune, workshop).map_err(refused)?;
    let (name, outline) = (path.display(), outline.display());
    if !prune && !tally.removed.is_empty() {
        let list = tally.removed.join("\n  ");
        return Err(format!(
            "{name} is unchanged, since {outline} leaves out these nodes:\n  {list}\nWith --prune it would have {tally}."
        ));
    }
    if tally.is_any() {
        // The editor saves text too, but the engine misreads it if there is a backslash in it.
        let has_backslash = describe::scene(&scene, workshop).to_string().contains("\\\\");
        workshop.loader.save_scene(&mut scene, path, !has_backslash)?;
    }
    let others = handing_down::to_files(path, &scene.graph, &before, &workshop.loader)?;
    let others = String::from_iter(others.iter().map(|file| format!("{} has the new scripts too\n", file.display())));
    Ok(format!("{others}{name} is {}: {tally}", if tally.is_any() { "written" } else { "unchanged" }))
}
