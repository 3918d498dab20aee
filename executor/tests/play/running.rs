//! Running the executor, and reading what it wrote.

use serde_json::Value;
use std::{
    fs,
    path::{Path, PathBuf},
    process::{Command, Output},
};

pub fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().unwrap()
}

pub fn executor() -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_executor"));
    command.current_dir(root()).env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY");
    command
}

pub fn said(output: &Output) -> String {
    format!("{}{}", String::from_utf8_lossy(&output.stdout), String::from_utf8_lossy(&output.stderr))
}

#[track_caller]
pub fn assert_ends(command: &mut Command, status: i32, saying: &str) {
    let output = command.output().unwrap();
    let said = said(&output);
    assert!(
        output.status.code() == Some(status) && said.contains(saying) && !said.contains("panicked"),
        "{}: {said}",
        output.status
    );
}

pub struct Scratch(tempfile::TempDir);

impl Scratch {
    pub fn new() -> Self {
        Self(tempfile::Builder::new().prefix("magpie é ").tempdir().unwrap())
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) -> PathBuf {
        fs::write(self.path(name), contents).unwrap();
        self.path(name)
    }

    /// With a copy of the game's data, for a test that changes it.
    pub fn with_data() -> Self {
        let scratch = Self::new();
        assert!(
            Command::new("cp").arg("-r").arg(root().join("data")).arg(scratch.path("")).status().unwrap().success()
        );
        scratch
    }

    pub fn trace_text(&self, playtest: &str, flags: &[&str]) -> String {
        let (file, trace) = (self.write("playtest.toml", playtest), self.path("trace.jsonl"));
        let output = executor().arg("playtest").arg(file).arg("--trace").arg(&trace).args(flags).output().unwrap();
        assert!(output.status.success(), "{}\n{playtest}", said(&output));
        fs::read_to_string(trace).unwrap()
    }

    pub fn trace(&self, playtest: &str, flags: &[&str]) -> Vec<Line> {
        self.trace_text(playtest, flags).lines().skip(1).map(Line::parse).collect()
    }
}

/// Plays each of these, given with its name, in one run.
#[track_caller]
pub fn assert_all_hold(playtests: impl IntoIterator<Item = (String, String)>) {
    let scratch = Scratch::new();
    let files: Vec<_> =
        playtests.into_iter().map(|(name, text)| scratch.write(&format!("{name}.toml"), text)).collect();
    assert_ends(executor().arg("playtest").args(&files), 0, &format!("{} passed", files.len()));
}

#[derive(Debug)]
pub struct Line {
    pub t: f64,
    pub feet: [f64; 3],
    pub camera: [f64; 3],
    pub state: String,
    pub events: Vec<String>,
    pub all: Value,
}

impl Line {
    pub fn parse(text: &str) -> Self {
        // JSON has no NaN or infinity; they are written as null.
        assert!(!text.contains("null"), "a non-number in {text}");
        let line: Value = serde_json::from_str(text).unwrap();
        let point = |key: &str| [0, 1, 2].map(|axis| line[key][axis].as_f64().unwrap());
        let word = |value: &Value| value.as_str().unwrap().to_owned();
        Self {
            t: line["t"].as_f64().unwrap(),
            feet: point("feet"),
            camera: point("camera"),
            state: word(&line["state"]),
            events: line["events"].as_array().unwrap().iter().map(word).collect(),
            all: line.clone(),
        }
    }
}
