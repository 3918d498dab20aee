//! Writing files so that a crash or a full disk never leaves half of one.

use std::{
    fs::{self, File},
    io::{self, Write},
    path::Path,
};

/// Makes its folder if need be, and follows a link. The error names the file and the cause.
pub fn replace_file(path: &Path, bytes: &[u8]) -> Result<(), String> {
    let write = || -> io::Result<()> {
        let path = path.canonicalize().unwrap_or_else(|_| path.to_owned());
        let folder = path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
        fs::create_dir_all(folder)?;
        let mut draft = tempfile::Builder::new().make_in(folder, |name| File::create_new(name))?;
        draft.as_file_mut().write_all(bytes)?;
        draft.as_file().sync_all()?;
        draft.persist(path)?;
        Ok(())
    };
    write().map_err(|why| format!("{}: {why}", path.display()))
}
