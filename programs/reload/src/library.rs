//! One build of a game's library, loaded.

use magpie_kit::tooling::{Entries, platform::names_in};
use std::{env::consts::DLL_SUFFIX, error::Error, fs, path::Path};

const COPY: &str = "reloaded-";

pub fn load(path: &Path) -> Result<Entries, String> {
    load_copy(path).map_err(|why| format!("{}: {why}", path.display()))
}

fn load_copy(path: &Path) -> Result<Entries, Box<dyn Error>> {
    // Under a new name each time, or the system would hand back the library that it has.
    let folder = path.parent().ok_or("it has no folder")?;
    if cfg!(windows) {
        remove_old_copies(folder);
    }
    let copy = tempfile::Builder::new().prefix(COPY).suffix(DLL_SUFFIX).tempfile_in(folder)?.into_temp_path();
    fs::copy(path, &copy)?;
    // SAFETY: the library is the game's own, built by the same compiler against the same engine, and `reloadable!` gives
    // the symbol this type. It is never unloaded, so its entries stay valid.
    unsafe {
        let library = Box::leak(Box::new(libloading::Library::new(copy.as_os_str())?));
        let entries = library.get::<*const Entries>("MAGPIE_ENTRIES");
        Ok(**entries.map_err(|_| "it does not call `magpie_kit::reloadable!`")?)
    }
}

/// Windows keeps a library's file for as long as it is loaded, so it is left to a later run. Those in use stay.
fn remove_old_copies(folder: &Path) {
    let copies = names_in(folder).into_iter().filter(|name| name.to_string_lossy().starts_with(COPY));
    copies.for_each(|name| _ = fs::remove_file(folder.join(name)));
}
