//! Writing files so that a crash or a full disk never leaves half of one.

use std::{
    fs::{self, File},
    io::{self, Write},
    path::Path,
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
