//! Where files are, reading what people have typed into them, and writing them so that a crash or a full disk never leaves half of one.

use magpie_platform::DRAFT;
use std::{
    io::Read,
    path::{Path, PathBuf},
};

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
    if magpie_platform::size(path).is_ok_and(|size| size > most_bytes) {
        return Err(too_large());
    }
    let read = magpie_platform::open(path).and_then(|file| file.take(most_bytes + 1).read_to_end(&mut bytes));
    read.map_err(|why| format!("{name}: {why}"))?;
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
    magpie_platform::replace(path, bytes).map_err(|why| format!("{}: {why}", path.display()))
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
    let names = magpie_platform::names_in(Path::new(folder));
    let found = crate::spelling::find_named(&wanted, names.iter().map(|name| name.to_string_lossy()));
    found.map_or_else(|| Path::new(folder).join(&wanted), |index| Path::new(folder).join(&names[index]))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn what_is_not_text_is_refused_by_its_line() {
        let folder = tempfile::tempdir().unwrap();
        let file = folder.path().join("old.toml");
        std::fs::write(&file, b"a = 1\nb = 'caf\xe9'").unwrap();
        assert!(read_text(&file, 1 << 20).unwrap_err().contains("old.toml:2: this is not UTF-8"));
    }
}
