//! The copy of `data/` that an installed game unpacks for itself. Each edition has a folder of its own.

use fyrox::walkdir::WalkDir;
use magpie_kit::tooling::complain;
use std::{
    fs::{self, File},
    io,
    path::{Path, PathBuf},
};

/// Each game that uses the edition holds a shared lock on it.
const IN_USE: &str = "in-use";

/// Writes what is missing or cut short, and clears other editions away. Two games may do so at once.
/// Keep what it returns for as long as the folder is used.
pub fn unpack(files: &[(&str, &[u8])], folder: &Path) -> io::Result<File> {
    fs::create_dir_all(folder)?;
    let (in_use, draft) = (File::create(folder.join(IN_USE))?, folder.join(format!("draft-{}", std::process::id())));
    // Where there are no locks, the game still runs.
    _ = in_use.lock_shared();
    for (file, bytes) in files.iter().map(|(name, bytes)| (folder.join(name), bytes)) {
        // One that differs in any other way holds what the player has saved into it.
        let is_cut_short =
            |length| length < bytes.len() as u64 && fs::read(&file).is_ok_and(|it| bytes.starts_with(&it));
        if fs::metadata(&file).map_or(true, |about| is_cut_short(about.len())) {
            fs::create_dir_all(file.with_file_name(""))?;
            fs::write(&draft, bytes)?;
            fs::rename(&draft, file)?;
        }
    }
    let others = fs::read_dir(folder.with_file_name(""))?.flatten().map(|entry| entry.path());
    for other in others.filter(|other| other != folder && is_an_edition(other)) {
        clear_away(&other).unwrap_or_else(|why| complain(format_args!("{} cannot be removed: {why}", other.display())));
    }
    Ok(in_use)
}

fn is_an_edition(folder: &Path) -> bool {
    let name = folder.file_name().unwrap_or_default().to_string_lossy();
    name.len() == 16 && name.chars().all(|sign| sign.is_ascii_hexdigit()) && folder.join("data").is_dir()
}

/// A scene is unpacked just before its `.meta` file, which is never written again.
fn is_saved_by_the_player(file: &Path) -> bool {
    let [own, unpacked] = [file, &file.with_added_extension("meta")].map(|it| fs::metadata(it).ok()?.modified().ok());
    file.extension().is_some_and(|end| end == "rgs") && own > unpacked
}

/// All but the scenes that the player has saved, unless a game is using it.
fn clear_away(edition: &Path) -> io::Result<()> {
    if File::open(edition.join(IN_USE)).is_ok_and(|in_use| in_use.try_lock().is_err()) {
        return Ok(());
    }
    let all = WalkDir::new(edition).contents_first(true).into_iter().map(|entry| Ok(entry?.into_path()));
    let all = all.collect::<io::Result<Vec<PathBuf>>>()?;
    let kept = Vec::from_iter(all.iter().filter(|file| is_saved_by_the_player(file)));
    let mut unwanted = all.iter().filter(|path| !kept.iter().any(|file| file.starts_with(path))).peekable();
    for file in kept.iter().filter(|_| unwanted.peek().is_some()) {
        complain(format_args!("What you saved in an earlier edition is kept, and is not used: {}", file.display()));
    }
    unwanted.try_for_each(|path| if path.is_dir() { fs::remove_dir(path) } else { fs::remove_file(path) })
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::time::{Duration, SystemTime};

    const FILES: [(&str, &[u8]); 3] =
        [("data/b.png", b"picture"), ("data/levels/a.rgs", b"level"), ("data/levels/a.rgs.meta", b"id")];

    fn save_into(file: &Path, text: &str) {
        fs::write(file, text).unwrap();
        File::open(file).unwrap().set_modified(SystemTime::now() + Duration::from_secs(5)).unwrap();
    }

    #[test]
    fn unpacking_mends_what_a_cleaner_or_a_crash_has_left_and_keeps_what_was_saved() {
        let cache = tempfile::tempdir().unwrap();
        let folder = cache.path().join("edition");
        unpack(&FILES, &folder).unwrap();
        fs::remove_dir_all(folder.join("data/levels")).unwrap();
        fs::write(folder.join("data/b.png"), "pic").unwrap();
        unpack(&FILES, &folder).unwrap();
        FILES.iter().for_each(|(name, bytes)| assert_eq!(fs::read(folder.join(name)).unwrap(), *bytes));
        for saved in ["new", "a longer level"] {
            save_into(&folder.join(FILES[1].0), saved);
            unpack(&FILES, &folder).unwrap();
            assert_eq!(fs::read_to_string(folder.join(FILES[1].0)).unwrap(), saved);
        }
    }

    #[test]
    fn old_editions_go_but_for_one_in_use_and_what_was_saved() {
        let cache = tempfile::tempdir().unwrap();
        let [plain, tuned, running, new] = ["a", "b", "c", "d"].map(|digit| cache.path().join(digit.repeat(16)));
        let foreign = cache.path().join("notes/data");
        fs::create_dir_all(&foreign).unwrap();
        let [first, second, _in_use] = [&plain, &tuned, &running].map(|folder| unpack(&FILES, folder).unwrap());
        save_into(&tuned.join(FILES[1].0), "tuned");
        drop((first, second));
        (0..2).for_each(|_| drop(unpack(&FILES, &new).unwrap()));
        let left = |folder: &Path| FILES.map(|(name, _)| folder.join(name).exists());
        assert!(!plain.exists() && foreign.exists());
        assert_eq!([&tuned, &running, &new].map(|it| left(it)), [[false, true, false], [true; 3], [true; 3]]);
    }
}
