//! Noticing that files have changed. Looking at their times needs no system service, and is not
//! fooled by programs that save by replacing the file.

use fyrox::walkdir::WalkDir;
use std::{
    collections::HashMap,
    path::PathBuf,
    sync::{
        Arc,
        mpsc::{Receiver, channel},
    },
    time::{Duration, SystemTime},
};

const INTERVAL: Duration = Duration::from_millis(100);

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
    _wanted: Arc<()>,
}

/// Reports new and changed files with one of these extensions, at or below the given paths.
pub fn watch(roots: Vec<PathBuf>, extensions: &'static [&str]) -> Watch {
    let look = move || -> HashMap<_, _> {
        let files = roots.iter().flat_map(WalkDir::new).flatten();
        let watched = files
            .filter(|file| file.path().extension().is_some_and(|end| extensions.iter().any(|wanted| end == *wanted)));
        let stamp = |about: std::fs::Metadata| Some((about.modified().ok()?, about.len()));
        watched.filter_map(|file| Some((file.path().to_owned(), stamp(file.metadata().ok()?)?))).collect()
    };
    let (sender, changes) = channel();
    let (mut before, wanted) = (look(), Arc::new(()));
    let is_wanted = Arc::downgrade(&wanted);
    std::thread::spawn(move || {
        while is_wanted.strong_count() > 0 {
            std::thread::sleep(INTERVAL);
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
    Watch { changes, _wanted: wanted }
}
