//! Where files are, reading what people have typed into them, and writing them so that a crash or a full disk never leaves half of one.

use std::{
    fs::{self, File},
    io::{self, Read, Write},
    path::{Path, PathBuf},
};

const DRAFT: &str = ".draft";

/// Whether this is what was left when the writing of the file `name` was cut short.
pub fn is_draft_of(file: &Path, name: &str) -> bool {
    let found = file.file_name().unwrap_or_default().to_string_lossy();
    found.starts_with(&format!("{name}.")) && found.ends_with(DRAFT)
}

/// UTF-8, or what its byte-order mark says. With it comes whether any bytes were not text, and have been replaced.
pub fn decode(bytes: &[u8]) -> (String, bool) {
    let (text, _, is_faulty) = encoding_rs::UTF_8.decode(bytes);
    (text.into_owned(), is_faulty)
}

/// The error names the file and the cause.
pub fn read_text(path: &Path, most_bytes: u64) -> Result<String, String> {
    let (name, mut bytes) = (path.display(), Vec::new());
    let too_large = || format!("{name}: it is over the limit of {} MiB", most_bytes >> 20);
    let file = File::open(path).map_err(|why| format!("{name}: {why}"))?;
    if file.metadata().is_ok_and(|about| about.len() > most_bytes) {
        return Err(too_large());
    }
    file.take(most_bytes + 1).read_to_end(&mut bytes).map_err(|why| format!("{name}: {why}"))?;
    match decode(&bytes) {
        _ if bytes.len() as u64 > most_bytes => Err(too_large()),
        (text, false) => Ok(text),
        (text, true) => {
            let line = text.lines().position(|line| line.contains(char::REPLACEMENT_CHARACTER)).unwrap_or(0) + 1;
            Err(format!("{name}:{line}: this is not UTF-8 or UTF-16; save the file as one of those"))
        }
    }
}

/// Makes its folder if need be, and follows a link. The error names the file and the cause.
pub fn replace_file(path: &Path, bytes: &[u8]) -> Result<(), String> {
    replace(path, bytes, sync_folder).map_err(|why| format!("{}: {why}", path.display()))
}

fn replace(path: &Path, bytes: &[u8], mut sync: impl FnMut(&Path) -> io::Result<()>) -> io::Result<()> {
    // A pipe or a device is written to, and stays what it is.
    if fs::metadata(path).is_ok_and(|about| !about.is_file()) {
        return fs::write(path, bytes);
    }
    let path = path.canonicalize().or_else(|_| std::path::absolute(path))?;
    let folder = path.parent().unwrap_or(&path);
    let new_folders = folder.ancestors().take_while(|folder| !folder.exists()).count();
    fs::create_dir_all(folder)?;
    let name = format!("{}.", path.file_name().unwrap_or_default().display());
    let mut draft =
        tempfile::Builder::new().prefix(&name).suffix(DRAFT).make_in(folder, |name| File::create_new(name))?;
    draft.as_file_mut().write_all(bytes)?;
    draft.as_file().sync_all()?;
    draft.persist(&path)?;
    // A name is on the disk only once the folder that lists it is.
    folder.ancestors().take(new_folders + 1).try_for_each(&mut sync)
}

fn sync_folder(folder: &Path) -> io::Result<()> {
    use io::ErrorKind::{InvalidInput, PermissionDenied, Unsupported};
    // Windows cannot, nor can some network drives.
    match File::open(folder).and_then(|folder| folder.sync_all()) {
        Err(why) if matches!(why.kind(), InvalidInput | PermissionDenied | Unsupported) => Ok(()),
        outcome => outcome,
    }
}

/// Makes `home` the working directory. The paths that were `given` still mean the same files.
pub fn move_home<'a>(home: Option<&Path>, given: impl Iterator<Item = &'a mut PathBuf>) -> Result<(), String> {
    let Some(home) = home else { return Ok(()) };
    for path in given {
        *path = std::path::absolute(&*path).map_err(|why| format!("{}: {why}", path.display()))?;
    }
    std::env::set_current_dir(home).map_err(|why| format!("{}: {why}", home.display()))
}

/// `FOLDER/NAME.rgs`, or the scene there whose name differs from that only in letter case.
pub fn scene_named(folder: &str, name: &str) -> PathBuf {
    let wanted = format!("{name}.rgs");
    let names: Vec<_> = fs::read_dir(folder).into_iter().flatten().flatten().map(|file| file.file_name()).collect();
    let found = crate::spelling::find_named(&wanted, names.iter().map(|name| name.to_string_lossy()));
    found.map_or_else(|| Path::new(folder).join(&wanted), |index| Path::new(folder).join(&names[index]))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_write_is_over_only_once_every_folder_that_it_has_changed_is_synced() {
        let top = tempfile::tempdir().unwrap();
        let (file, mut synced) = (top.path().join("new/save.json"), Vec::new());
        let note = |folder: &Path| fs::read(&file).map(|bytes| synced.push((folder.to_owned(), bytes)));
        replace(&file, b"whole", note).unwrap();
        assert_eq!(synced, [top.path().join("new"), top.path().to_owned()].map(|it| (it, b"whole".to_vec())));
        assert!(replace(&file, b"", |_| Err(io::ErrorKind::StorageFull.into())).is_err());
    }

    #[test]
    fn what_is_not_text_is_refused_by_its_line() {
        let folder = tempfile::tempdir().unwrap();
        let file = folder.path().join("old.toml");
        fs::write(&file, b"a = 1\nb = 'caf\xe9'").unwrap();
        assert!(read_text(&file, 1 << 20).unwrap_err().contains("old.toml:2: this is not UTF-8"));
    }
}
