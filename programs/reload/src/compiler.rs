//! Builds the game's library whenever its source is saved.

use magpie_kit::tooling::{FileChange, watch};
use magpie_package::workspace::{Member, cargo, members};
use std::{
    path::{Path, PathBuf},
    process::{Child, Stdio},
    sync::{
        Arc, Mutex, PoisonError,
        mpsc::{Receiver, channel},
    },
    time::SystemTime,
};

const MOST_LINES: usize = 14;
/// It uses none of the kit's other crates, and makes levels load slowly if it is not optimised.
const KEPT_OPTIMISED: &str = "magpie-gltf";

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
    /// Returns the library's file too, once that has been built.
    pub fn start() -> Result<(Self, PathBuf), String> {
        let words = build_words()?;
        let source = watch(vec!["game".into()], &["rs", "shader", "frag", "vert", "glsl", "toml"]);
        let file = build_now(&words)?;
        let ((sender, builds), running) = (channel(), Running::default());
        let cargo = running.clone();
        std::thread::spawn(move || {
            let source = source;
            while let Ok(first) = source.changes.recv() {
                let FileChange { saved, .. } = source.changes.try_iter().last().unwrap_or(first);
                let _ = sender.send(Build::Began);
                let _ = sender.send(build(&words, &cargo).map_or_else(Build::Failed, |()| Build::Done { saved }));
            }
        });
        Ok((Self { builds, running }, file))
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

fn build_words() -> Result<Vec<String>, String> {
    let members = members()?;
    let in_game = |member: &&Member| member.folder.starts_with("game") || member.folder == Path::new("game-dylib");
    let library = members.iter().filter(in_game).find(|member| member.is_a_cdylib);
    let library = library.ok_or("--tune needs a `cdylib` crate in game-dylib/ that calls `magpie_kit::reloadable!`")?;
    // Optimising takes from 3 s for a changed number to a minute for a changed function. The engine keeps its build.
    let reloaded = members.iter().filter(in_game).filter(|member| member.name != KEPT_OPTIMISED);
    let plain = reloaded.map(|member| format!("--config=profile.dev.package.{}.opt-level=0", member.name));
    Ok(["build", "--package", &library.name].map(str::to_owned).into_iter().chain(plain).collect())
}

/// The first build, with cargo's own progress and errors in the terminal. Returns the library's file.
fn build_now(words: &[String]) -> Result<PathBuf, String> {
    let output = cargo().args(words).arg("--message-format=json-render-diagnostics").stderr(Stdio::inherit()).output();
    let output = output.map_err(|why| format!("cargo cannot be run: {why}"))?;
    let said = String::from_utf8_lossy(&output.stdout);
    let mut messages = said.lines().filter_map(|line| serde_json::from_str::<serde_json::Value>(line).ok());
    let library = messages.rfind(|message| message["target"]["kind"][0] == "cdylib");
    let file =
        library.filter(|_| output.status.success()).and_then(|it| it["filenames"][0].as_str().map(PathBuf::from));
    file.ok_or_else(|| "the game's code cannot be built".to_owned())
}

fn build(words: &[String], running: &Running) -> Result<(), String> {
    let cargo = cargo().args(words).args(["--quiet", "--color", "never"]).stderr(Stdio::piped()).spawn();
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
