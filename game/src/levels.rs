//! The game's levels, by name.

use magpie_kit::internal::suggestion;
use std::path::{Path, PathBuf};

const FOLDER: &str = "data/levels";

/// The file for `--level`: a name stands for a scene in `data/levels`, and a file for itself.
pub fn find_level(level: &Path) -> Result<PathBuf, String> {
    let exact = Path::new(FOLDER).join(format!("{}.rgs", level.display()));
    if exact.is_file() {
        return Ok(exact);
    }
    if level.extension().is_some() {
        return Ok(level.to_owned());
    }
    let name = level.to_string_lossy().to_lowercase();
    let file = Path::new(FOLDER).join(&name).with_extension("rgs");
    if file.is_file() {
        return Ok(file);
    }
    let files = std::fs::read_dir(FOLDER).into_iter().flatten().flatten();
    let mut names: Vec<_> =
        files.filter_map(|file| Some(file.file_name().to_str()?.strip_suffix(".rgs")?.to_owned())).collect();
    names.sort();
    Err(format!("there is no level `{name}` in {FOLDER}{}", suggestion(&name, names)))
}
