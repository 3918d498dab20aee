//! `editor outline`, `apply` and `check`, tested from outside on a copy of the game's data.

mod bake;
mod check;
mod models;
mod outline;
mod prefabs;

use fyrox::walkdir::WalkDir;
use std::{
    fs,
    path::{Path, PathBuf},
    process::Command,
};

struct Project(tempfile::TempDir);

impl Project {
    fn new() -> Self {
        let (project, root) =
            (Self(tempfile::tempdir().unwrap()), Path::new(env!("CARGO_MANIFEST_DIR")).parent().unwrap());
        for entry in WalkDir::new(root.join("data")).into_iter().map(Result::unwrap) {
            let copy = project.0.path().join(entry.path().strip_prefix(root).unwrap());
            if entry.file_type().is_dir() {
                fs::create_dir(copy).unwrap();
            } else {
                fs::copy(entry.path(), copy).unwrap();
            }
        }
        project
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    /// Changes a file as a text editor would.
    #[track_caller]
    fn replace(&self, name: &str, old: &str, new: &str) {
        fs::write(self.path(name), replaced(&self.read(name), old, new)).unwrap();
    }

    fn scenes(&self) -> Vec<String> {
        let files = WalkDir::new(self.path("data")).into_iter().map(|entry| entry.unwrap().into_path());
        let names = files.map(|file| file.strip_prefix(self.0.path()).unwrap().to_str().unwrap().to_owned());
        names.filter(|name| name.ends_with(".rgs")).collect()
    }

    /// The exit status, and all that was printed.
    #[track_caller]
    fn editor(&self, words: &[&str]) -> (i32, String) {
        let mut editor = Command::new(env!("CARGO_BIN_EXE_editor"));
        let output = editor.current_dir(self.0.path()).env_remove("DISPLAY").args(words).output().unwrap();
        let said = String::from_utf8_lossy(&[output.stdout, output.stderr].concat()).into_owned();
        assert!(!said.contains("panicked"), "{said}");
        (output.status.code().unwrap(), said)
    }

    #[track_caller]
    fn outline(&self, scene: &str) -> String {
        let (status, said) = self.editor(&["outline", scene]);
        assert_eq!(status, 0, "{said}");
        said
    }

    fn try_apply(&self, outline: &str, scene: &str) -> (i32, String) {
        fs::write(self.path("edit.toml"), outline).unwrap();
        self.editor(&["apply", "--prune", "edit.toml", scene])
    }

    #[track_caller]
    fn apply(&self, outline: &str, scene: &str) {
        let (status, said) = self.try_apply(outline, scene);
        assert_eq!(status, 0, "{said}");
    }

    /// Applies an edit of the scene's outline, and returns the edited outline.
    #[track_caller]
    fn edit(&self, scene: &str, old: &str, new: &str) -> String {
        let outline = replaced(&self.outline(scene), old, new);
        self.apply(&outline, scene);
        outline
    }
}

#[track_caller]
fn replaced(text: &str, old: &str, new: &str) -> String {
    assert!(text.contains(old), "there is no {old:?} in:\n{text:.2000}");
    text.replacen(old, new, 1)
}
