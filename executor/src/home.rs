//! Finds the folder that holds `data/`. The engine reads resources only from below the working directory.

use crate::cache;
use std::{
    env, fs,
    path::{Path, PathBuf},
};

include!(concat!(env!("OUT_DIR"), "/packed_data.rs"));

/// Any Fyrox project has a `data` folder, so it takes more than that.
fn holds_the_game(folder: &Path) -> bool {
    ["data/levels/backdrop.rgs", "data/prefabs/thief.rgs"].iter().all(|file| folder.join(file).is_file())
}

#[derive(Default)]
pub struct Home {
    /// None if it is the working directory.
    pub folder: Option<PathBuf>,
    /// Keeps another edition from removing it.
    _in_use: Option<fs::File>,
}

impl Home {
    pub fn find() -> Result<Self, String> {
        let program = env::current_exe().and_then(fs::canonicalize).unwrap_or_default();
        match program.parent().filter(|folder| holds_the_game(folder)) {
            Some(beside) => Ok(Self { folder: Some(beside.to_owned()), _in_use: None }),
            None if holds_the_game(Path::new("")) => Ok(Self::default()),
            None if FILES.is_empty() => {
                Err("there is no data folder of Magpie's here, or beside the program".to_owned())
            }
            None => {
                let all =
                    directories::ProjectDirs::from("", "", "magpie").ok_or("there is no home folder for its data")?;
                let folder = all.cache_dir().join(EDITION);
                let in_use = cache::unpack(FILES, &folder)
                    .map_err(|why| format!("its data cannot be put in {}: {why}", folder.display()))?;
                Ok(Self { folder: Some(folder), _in_use: Some(in_use) })
            }
        }
    }
}
