//! A game's levels, by name.

use crate::tooling::{platform, scene_named, suggestion};
use std::path::{Path, PathBuf};

const FOLDER: &str = "data/levels";

/// The file for `--level`: a name stands for a scene in `data/levels`, and a file for itself.
pub fn find_level(level: &Path) -> Result<PathBuf, String> {
    let name = level.to_string_lossy();
    let file = scene_named(FOLDER, &name);
    if platform::is_file(&file) {
        return Ok(file);
    }
    if level.extension().is_some() {
        return Ok(level.to_owned());
    }
    let files = platform::names_in(Path::new(FOLDER));
    let mut names: Vec<_> =
        files.iter().filter_map(|file| Some(file.to_str()?.strip_suffix(".rgs")?.to_owned())).collect();
    names.sort();
    Err(format!("there is no level `{name}` in {FOLDER}{}", suggestion(&name, names)))
}
