//! Builds `game_dylib` whenever its source is saved.

use magpie_kit::tooling::{FileChange, watch};
use std::{
    path::PathBuf,
    process::{Child, Command, Stdio},
    sync::{
        Arc, Mutex, PoisonError,
        mpsc::{Receiver, channel},
    },
    time::SystemTime,
};

const MOST_LINES: usize = 14;
/// Every package below `game/` but `magpie-gltf`, which uses none of the others and makes levels load slowly if unoptimised.
const RELOADED: [&str; 13] = [
    "game_dylib",
    "magpie",
    "magpie-camera",
    "magpie-character",
    "magpie-core",
    "magpie-figure",
    "magpie-flight",
    "magpie-herding",
    "magpie-kit",
    "magpie-live",
    "magpie-playtest",
    "magpie-runtime",
    "magpie-story",
];

pub enum Build {
    Began,
    Done { saved: SystemTime },
    Failed(String),
}

pub struct Compiler {
    pub builds: Receiver<Build>,
    running: Running,
}

type Running = Arc<Mutex<Option<Child>>>;

impl Compiler {
    pub fn start() -> Self {
        let source = watch(vec!["game".into()], &["rs", "shader", "toml"]);
        let ((sender, builds), running) = (channel(), Running::default());
        let cargo = running.clone();
        std::thread::spawn(move || {
            let source = source;
            while let Ok(first) = source.changes.recv() {
                let FileChange { saved, .. } = source.changes.try_iter().last().unwrap_or(first);
                let _ = sender.send(Build::Began);
                let _ = sender.send(build(&cargo).map_or_else(Build::Failed, |()| Build::Done { saved }));
            }
        });
        Self { builds, running }
    }
}

/// No build outlives the program.
impl Drop for Compiler {
    fn drop(&mut self) {
        if let Some(mut cargo) = self.running.lock().unwrap_or_else(PoisonError::into_inner).take() {
            let _ = cargo.kill();
            let _ = cargo.wait();
        }
    }
}

fn cargo() -> Command {
    let mut cargo = Command::new(std::env::var_os("CARGO").unwrap_or_else(|| "cargo".into()));
    cargo.args(["build", "--package", "game_dylib"]);
    // Optimising takes from 3 s for a changed number to a minute for a changed function. The engine keeps its build.
    for package in RELOADED {
        cargo.arg(format!("--config=profile.dev.package.{package}.opt-level=0"));
    }
    cargo
}

/// The first build, with cargo's own progress and errors in the terminal. Returns the library's file.
pub fn build_now() -> Result<PathBuf, String> {
    let output = cargo().arg("--message-format=json-render-diagnostics").stderr(Stdio::inherit()).output();
    let output = output.map_err(|why| format!("cargo cannot be run: {why}"))?;
    let said = String::from_utf8_lossy(&output.stdout);
    let mut messages = said.lines().filter_map(|line| serde_json::from_str::<serde_json::Value>(line).ok());
    let library = messages.rfind(|message| message["target"]["kind"][0] == "cdylib");
    let file =
        library.filter(|_| output.status.success()).and_then(|it| it["filenames"][0].as_str().map(PathBuf::from));
    file.ok_or_else(|| "the game's code cannot be built".to_owned())
}

fn build(running: &Running) -> Result<(), String> {
    let cargo = cargo().args(["--quiet", "--color", "never"]).stderr(Stdio::piped()).spawn();
    let mut cargo = cargo.map_err(|why| format!("cargo cannot be run: {why}"))?;
    let (complaints, running) = (cargo.stderr.take(), || running.lock().unwrap_or_else(PoisonError::into_inner));
    *running() = Some(cargo);
    let said = complaints.and_then(|said| std::io::read_to_string(said).ok()).unwrap_or_default();
    if running().take().is_some_and(|mut cargo| cargo.wait().is_ok_and(|status| status.success())) {
        return Ok(());
    }
    let lines = said.lines().skip_while(|line| !line.starts_with("error"));
    Err(lines.take(MOST_LINES).collect::<Vec<_>>().join("\n"))
}
