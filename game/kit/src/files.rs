//! Where files are, and writing them so that a crash or a full disk never leaves half of one.

use std::{
    fs::{self, File},
    io::{self, Write},
    path::{Path, PathBuf},
};

const DRAFT: &str = ".draft";

/// Whether this is what was left when the writing of the file `name` was cut short.
pub fn is_draft_of(file: &Path, name: &str) -> bool {
    let found = file.file_name().unwrap_or_default().to_string_lossy();
    found.starts_with(&format!("{name}.")) && found.ends_with(DRAFT)
}

/// Makes its folder if need be, and follows a link. The error names the file and the cause.
pub fn replace_file(path: &Path, bytes: &[u8]) -> Result<(), String> {
    let write = || -> io::Result<()> {
        let path = path.canonicalize().unwrap_or_else(|_| path.to_owned());
        let folder = path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
        fs::create_dir_all(folder)?;
        let name = format!("{}.", path.file_name().unwrap_or_default().display());
        let mut draft =
            tempfile::Builder::new().prefix(&name).suffix(DRAFT).make_in(folder, |name| File::create_new(name))?;
        draft.as_file_mut().write_all(bytes)?;
        draft.as_file().sync_all()?;
        draft.persist(path)?;
        Ok(())
    };
    write().map_err(|why| format!("{}: {why}", path.display()))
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
