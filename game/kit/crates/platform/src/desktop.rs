//! Linux, Windows and macOS.

use crate::DRAFT;
use std::{
    ffi::OsString,
    fs::{self, File, TryLockError},
    io::{self, Write},
    path::Path,
    thread::{self, JoinHandle},
    time::Duration,
};

/// How often a rename is tried on Windows, and the pause between two tries.
const RENAME_TRIES: u32 = if cfg!(windows) { 40 } else { 1 };
const RENAME_PAUSE: Duration = Duration::from_millis(50);

/// Makes a file ready for [`read`].
pub async fn fetch(_: &Path) {}

/// None in a browser, if it is not ready at once.
pub fn wait_for<T>(work: impl Future<Output = T>) -> Option<T> {
    Some(fyrox::core::futures::executor::block_on(work))
}

pub fn read(path: &Path) -> io::Result<Vec<u8>> {
    fs::read(path)
}

/// For what may have no end, as a pipe may not.
pub fn open(path: &Path) -> io::Result<impl io::Read + use<>> {
    File::open(path)
}

/// In bytes.
pub fn size(path: &Path) -> io::Result<u64> {
    Ok(fs::metadata(path)?.len())
}

pub fn is_file(path: &Path) -> bool {
    path.is_file()
}

/// Empty if the folder cannot be read.
pub fn names_in(folder: &Path) -> Vec<OsString> {
    fs::read_dir(folder).into_iter().flatten().flatten().map(|file| file.file_name()).collect()
}

pub fn remove(path: &Path) -> io::Result<()> {
    fs::remove_file(path)
}

/// On Windows a virus scanner holds a new file for a moment, and that is waited out.
pub fn rename(from: &Path, to: &Path) -> io::Result<()> {
    while_held(RENAME_TRIES, || fs::rename(from, to))
}

fn while_held(tries: u32, mut work: impl FnMut() -> io::Result<()>) -> io::Result<()> {
    const SHARING_VIOLATION: i32 = 32;
    let is_held = |why: &io::Error| {
        why.kind() == io::ErrorKind::PermissionDenied || why.raw_os_error() == Some(SHARING_VIOLATION)
    };
    for _ in 1..tries {
        match work() {
            Err(why) if is_held(&why) => thread::sleep(RENAME_PAUSE),
            outcome => return outcome,
        }
    }
    work()
}

/// Whole or not at all. It makes its folder if need be, and follows a link.
pub fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    replace_and_sync(path, bytes, sync_folder)
}

fn replace_and_sync(path: &Path, bytes: &[u8], mut sync: impl FnMut(&Path) -> io::Result<()>) -> io::Result<()> {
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
    let mut draft = draft.into_temp_path();
    rename(&draft, &path)?;
    draft.disable_cleanup(true);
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

pub fn write_output(text: &str) -> io::Result<()> {
    let mut out = io::stdout().lock();
    out.write_all(text.as_bytes()).and_then(|()| out.flush())
}

pub fn write_complaint(line: &str) -> io::Result<()> {
    writeln!(io::stderr(), "{line}")
}

/// For when much has been freed. glibc would keep the holes in its heaps for ever.
pub fn give_back_memory() {
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    {
        unsafe extern "C" {
            safe fn malloc_trim(kept_at_the_top: usize) -> i32;
        }
        malloc_trim(0);
    }
}

/// Work on another thread. A browser does it at once.
#[derive(Debug)]
pub struct Task<T>(JoinHandle<T>);

impl<T: Send + 'static> Task<T> {
    pub fn spawn(work: impl FnOnce() -> T + Send + 'static) -> Self {
        Self(thread::spawn(work))
    }

    pub fn is_finished(&self) -> bool {
        self.0.is_finished()
    }

    /// None if it has panicked.
    pub fn join(self) -> Option<T> {
        self.0.join().ok()
    }
}

/// Keeps other copies of the game from something, until it is dropped. If the file cannot be locked at all, it keeps
/// nobody out.
#[derive(Debug)]
pub struct Lock(Option<File>);

impl Lock {
    /// None if another has it.
    pub fn try_take(path: &Path) -> Option<Self> {
        let file = Self::open(path);
        let is_taken = file.as_ref().is_some_and(|file| matches!(file.try_lock(), Err(TryLockError::WouldBlock)));
        (!is_taken).then(|| Self(file))
    }

    pub fn take_in_turn(path: &Path) -> Self {
        Self(Self::open(path).inspect(|file| _ = file.lock()))
    }

    fn open(path: &Path) -> Option<File> {
        fs::create_dir_all(path.with_file_name("")).and_then(|()| File::create(path)).ok()
    }
}

impl Drop for Lock {
    fn drop(&mut self) {
        // A program that this one has just started may share the file for a moment.
        self.0.iter().for_each(|file| _ = file.unlock());
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_write_is_over_only_once_every_folder_that_it_has_changed_is_synced() {
        let top = tempfile::tempdir().unwrap();
        let (file, mut synced) = (top.path().join("new/save.json"), Vec::new());
        let note = |folder: &Path| fs::read(&file).map(|bytes| synced.push((folder.to_owned(), bytes)));
        replace_and_sync(&file, b"whole", note).unwrap();
        assert_eq!(synced, [top.path().join("new"), top.path().to_owned()].map(|it| (it, b"whole".to_vec())));
        assert!(replace_and_sync(&file, b"", |_| Err(io::ErrorKind::StorageFull.into())).is_err());
    }

    #[test]
    fn a_file_that_is_held_is_tried_again_for_a_while_and_a_missing_one_is_not() {
        use io::ErrorKind::{NotFound, PermissionDenied};
        for (failures, kind, wanted) in
            [(2, PermissionDenied, (true, 3)), (9, PermissionDenied, (false, 4)), (9, NotFound, (false, 1))]
        {
            let mut tries = 0;
            let outcome = while_held(4, || {
                tries += 1;
                if tries > failures { Ok(()) } else { Err(kind.into()) }
            });
            assert_eq!((outcome.is_ok(), tries), wanted);
        }
    }
}
