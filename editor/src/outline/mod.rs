//! Scenes as text. `docs/scenes.md` describes the format.
//!
//! An outline shows the values that differ from a baseline: a node's prefab, or else its defaults.
//! Applying one writes only what differs from the scene as it is, so all else stays untouched.

mod describe;
mod edit;
mod entry;
pub mod links;
mod parse;
mod read;
mod slots;
mod value;
mod write;

pub use read::number_in;

use crate::{faults, workshop::Workshop};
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
    let (scene, file) = workshop.library.read_scene(path)?;
    let lost = faults::lost_scripts(&scene, &file, workshop);
    let warnings: String = lost.iter().map(|fault| format!("# {}\n", fault.escape_debug())).collect();
    Ok(warnings + &describe::scene(&scene, workshop).to_string())
}

/// Returns whether the scene's file was written.
pub fn apply(workshop: &Workshop, outline: &Path, path: &Path) -> Result<bool, String> {
    let about_outline = |why: std::io::Error| format!("{}: {why}", outline.display());
    if std::fs::metadata(outline).map_err(about_outline)?.len() > MOST_BYTES {
        return Err(format!("{}: it is over the limit of {} MiB", outline.display(), MOST_BYTES >> 20));
    }
    if !path.extension().is_some_and(|end| end.eq_ignore_ascii_case("rgs")) {
        return Err(format!("{}: a scene's name ends in .rgs", path.display()));
    }
    let refused = |Refusal { line, why }| format!("{}:{line}: {why}", outline.display());
    let wanted = parse::outline(&std::fs::read_to_string(outline).map_err(about_outline)?).map_err(refused)?;

    let existing = path.exists().then(|| workshop.library.read_scene(path)).transpose()?;
    if let Some(lost) = existing.as_ref().and_then(|(scene, file)| faults::lost_scripts(scene, file, workshop).pop()) {
        return Err(format!("{}: {lost}; saving the scene would lose it", path.display()));
    }
    let (mut scene, changed) =
        edit::apply(existing.map(|(scene, _)| scene), &wanted, path, workshop).map_err(refused)?;
    if changed {
        // The editor saves text too, but the engine misreads it if there is a backslash in it.
        let has_backslash = describe::scene(&scene, workshop).to_string().contains("\\\\");
        workshop.library.save_scene(&mut scene, path, !has_backslash)?;
    }
    Ok(changed)
}
