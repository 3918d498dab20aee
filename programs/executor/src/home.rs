//! Finds the folder that holds `data/`. The engine reads resources only from below the working directory.

use crate::cache;
use std::{
    env, fs,
    path::{Path, PathBuf},
};

/// The files of `data/`, built into a program. Magpie's `executor/build.rs` makes them.
#[derive(Clone, Copy, Default)]
pub struct PackedData {
    /// Sixteen hexadecimal digits that change when any file does.
    pub edition: &'static str,
    /// Each with its path from the folder that holds `data/`.
    pub files: &'static [(&'static str, &'static [u8])],
}

#[derive(Default)]
pub struct Home {
    /// None if it is the working directory.
    pub folder: Option<PathBuf>,
    /// Keeps another edition from removing it.
    _in_use: Option<fs::File>,
}

impl Home {
    pub fn find(title: &str, first_scene: &str, data: PackedData) -> Result<Self, String> {
        // Any Fyrox project has a `data` folder, so it takes more than that.
        let holds_the_game = |folder: &Path| folder.join(first_scene).is_file();
        let program = env::current_exe().and_then(fs::canonicalize).unwrap_or_default();
        match program.parent().filter(|folder| holds_the_game(folder)) {
            Some(beside) => Ok(Self { folder: Some(beside.to_owned()), _in_use: None }),
            None if holds_the_game(Path::new("")) => Ok(Self::default()),
            None if data.files.is_empty() => {
                Err(format!("there is no data folder with {first_scene} here, or beside the program"))
            }
            None => {
                let all = directories::ProjectDirs::from("", "", &title.to_lowercase())
                    .ok_or("there is no home folder for its data")?;
                let folder = all.cache_dir().join(data.edition);
                let in_use = cache::unpack(data.files, &folder)
                    .map_err(|why| format!("its data cannot be put in {}: {why}", folder.display()))?;
                Ok(Self { folder: Some(folder), _in_use: Some(in_use) })
            }
        }
    }
}
