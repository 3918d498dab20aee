//! Noticing that files have changed. The system says when to look, and their times say which they are, so that a program
//! which saves by replacing a file fools nothing.

use fyrox::{
    core::notify::{self, Event, RecommendedWatcher, RecursiveMode, Watcher},
    walkdir::WalkDir,
};
use std::{
    collections::HashMap,
    path::{Path, PathBuf},
    sync::mpsc::{Receiver, RecvTimeoutError, Sender, channel},
    time::{Duration, SystemTime},
};

/// For a save to be finished.
const PAUSE: Duration = Duration::from_millis(20);
/// From one look to the next, where the system has no watches left to give.
const INTERVAL: Duration = Duration::from_millis(250);

/// A folder that is shared with another machine takes a watch, and then tells of nothing.
const LONGEST_WAIT: Duration = Duration::from_secs(2);

/// Files that were saved together.
pub struct FileChange {
    /// New or changed.
    pub files: Vec<PathBuf>,
    /// When the last of them was.
    pub saved: SystemTime,
}

/// It stops looking when it is dropped.
#[derive(Debug)]
pub struct Watch {
    /// As they are noticed.
    pub changes: Receiver<FileChange>,
    _watcher: Option<RecommendedWatcher>,
    _wanted: Sender<()>,
}

/// None if the system cannot tell of changes.
fn watcher_of(roots: &[PathBuf], stirs: Sender<()>) -> Option<RecommendedWatcher> {
    // Looking is an access too.
    let stir =
        move |event: notify::Result<Event>| _ = event.is_ok_and(|it| it.kind.is_access()) || stirs.send(()).is_ok();
    let mut watcher = notify::recommended_watcher(stir).ok()?;
    // Folders come last, since a second watch of one replaces the first.
    for file in roots.iter().filter(|root| root.is_file()) {
        watcher.watch(Path::new(".").join(file).parent()?, RecursiveMode::NonRecursive).ok()?;
    }
    for folder in roots.iter().filter(|root| root.is_dir()) {
        watcher.watch(folder, RecursiveMode::Recursive).ok()?;
    }
    Some(watcher)
}

/// Reports new and changed files with one of these extensions, at or below the given paths.
pub fn watch(roots: Vec<PathBuf>, extensions: &'static [&str]) -> Watch {
    let (wanted, stirs) = channel();
    let watcher = watcher_of(&roots, wanted.clone());
    let look = move || -> HashMap<_, _> {
        let files = roots.iter().flat_map(WalkDir::new).flatten();
        let watched = files
            .filter(|file| file.path().extension().is_some_and(|end| extensions.iter().any(|wanted| end == *wanted)));
        let stamp = |about: std::fs::Metadata| Some((about.modified().ok()?, about.len()));
        watched.filter_map(|file| Some((file.path().to_owned(), stamp(file.metadata().ok()?)?))).collect()
    };
    let (sender, changes) = channel();
    let (mut before, patience) = (look(), if watcher.is_some() { LONGEST_WAIT } else { INTERVAL });
    std::thread::spawn(move || {
        while stirs.recv_timeout(patience) != Err(RecvTimeoutError::Disconnected) {
            std::thread::sleep(PAUSE);
            stirs.try_iter().for_each(drop);
            let now = look();
            let changed: Vec<_> = now.iter().filter(|(file, stamp)| before.get(*file) != Some(stamp)).collect();
            if let Some(saved) = changed.iter().map(|(_, (time, _))| *time).max() {
                // A file that is moved into place keeps an old time.
                let saved = saved.max(SystemTime::now() - INTERVAL);
                let _ = sender
                    .send(FileChange { files: changed.into_iter().map(|(file, _)| file.clone()).collect(), saved });
            }
            before = now;
        }
    });
    Watch { changes, _watcher: watcher, _wanted: wanted }
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::fs;

    #[test]
    fn files_are_noticed_however_they_are_saved() {
        let (folder, elsewhere) = (tempfile::tempdir().unwrap(), tempfile::tempdir().unwrap());
        let (below, alone) = (folder.path().join("new/a.rgs"), elsewhere.path().join("b.rgs"));
        fs::write(&alone, "").unwrap();
        let watch = watch(vec![folder.path().to_owned(), alone.clone()], &["rgs"]);
        fs::create_dir(folder.path().join("new")).unwrap();
        for (file, text) in [(&below, "1"), (&alone, "1"), (&alone, "22"), (&below, "22")] {
            magpie_core::files::replace_file(file, text.as_bytes()).unwrap();
            assert_eq!(watch.changes.recv_timeout(Duration::from_secs(60)).unwrap().files, std::slice::from_ref(file));
        }
    }
}
