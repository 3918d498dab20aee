//! Finds the folder that holds `data/`. The engine reads resources only from below the working directory.

use std::{
    env, fs, io,
    path::{Path, PathBuf},
};

include!(concat!(env!("OUT_DIR"), "/packed_data.rs"));

/// Any Fyrox project has a `data` folder, so it takes more than that.
fn holds_the_game(folder: &Path) -> bool {
    ["data/levels/backdrop.rgs", "data/prefabs/thief.rgs"].iter().all(|file| folder.join(file).is_file())
}

/// None if it is the working directory.
pub fn find() -> Result<Option<PathBuf>, String> {
    let program = env::current_exe().and_then(fs::canonicalize).unwrap_or_default();
    match program.parent().filter(|folder| holds_the_game(folder)) {
        Some(beside) => Ok(Some(beside.to_owned())),
        None if holds_the_game(Path::new("")) => Ok(None),
        None if FILES.is_empty() => Err("there is no data folder of Magpie's here, or beside the program".to_owned()),
        None => {
            let cache =
                directories::ProjectDirs::from("", "", "magpie").ok_or("there is no home folder for its data")?;
            let folder = cache.cache_dir().join(EDITION);
            unpack(FILES, &folder).map_err(|why| format!("its data cannot be put in {}: {why}", folder.display()))?;
            Ok(Some(folder))
        }
    }
}

/// Writes only what is missing or cut short. Two games may do so at once.
fn unpack(files: &[(&str, &[u8])], folder: &Path) -> io::Result<()> {
    let draft = folder.join(format!("draft-{}", std::process::id()));
    for (name, bytes) in files {
        let file = folder.join(name);
        if !fs::metadata(&file).is_ok_and(|about| about.len() == bytes.len() as u64) {
            fs::create_dir_all(file.with_file_name(""))?;
            fs::write(&draft, bytes)?;
            fs::rename(&draft, file)?;
        }
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn unpacking_mends_what_a_cleaner_or_a_crash_has_left() {
        let folder = tempfile::tempdir().unwrap();
        let files: [(&str, &[u8]); 2] = [("data/levels/a.rgs", b"level"), ("data/b.png", b"picture")];
        unpack(&files, folder.path()).unwrap();
        fs::remove_dir_all(folder.path().join("data/levels")).unwrap();
        fs::write(folder.path().join("data/b.png"), "pic").unwrap();
        unpack(&files, folder.path()).unwrap();
        files.iter().for_each(|(name, bytes)| assert_eq!(fs::read(folder.path().join(name)).unwrap(), *bytes));
    }
}
