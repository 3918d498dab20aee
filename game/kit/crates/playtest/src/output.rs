//! The kinds of file that a playtest writes. Each is written only over its own kind.

use magpie_core::files::decode;
use std::{
    fs::{self, File},
    io::Read,
    path::Path,
};

#[derive(Clone, Copy)]
pub enum Output {
    Trace,
    Plot,
    Screenshot,
}

impl Output {
    /// The error says why it must not be written there.
    pub fn check(self, path: &Path) -> Result<(), String> {
        let refuse = |why: &str| Err(format!("{}: {why}, and nothing is written over that", path.display()));
        let end = path.extension().unwrap_or_default();
        if ["toml", "rgs", "glb", "gltf"].iter().any(|source| end.eq_ignore_ascii_case(source)) {
            return refuse("it is the name of a playtest or a level");
        }
        // A pipe or a device holds nothing to lose.
        if !fs::metadata(path).is_ok_and(|about| about.is_file() && about.len() > 0) {
            return Ok(());
        }
        let mut head = Vec::new();
        let read = File::open(path).and_then(|file| file.take(256).read_to_end(&mut head));
        read.map_err(|why| format!("{}: {why}", path.display()))?;
        let text = decode(&head).0;
        match self {
            Self::Trace if text.starts_with("{\"format\":") && text.contains(",\"dt\":") => Ok(()),
            Self::Trace => refuse("it holds something other than a trace"),
            Self::Plot if text.starts_with(super::plot::OPENING) => Ok(()),
            Self::Plot => refuse("it holds something other than a plot"),
            Self::Screenshot if head.starts_with(b"\x89PNG") => Ok(()),
            Self::Screenshot => refuse("it holds something other than a PNG picture"),
        }
    }
}
