//! Builds `game_dylib` whenever its source is saved.

use super::watch::{Change, watch};
use std::{
    process::Command,
    sync::mpsc::{Receiver, channel},
    time::{Duration, SystemTime},
};

const MOST_LINES: usize = 14;

pub enum News {
    Working,
    /// What, and how long after it was saved.
    Reloaded(String, Duration),
    Failed(String),
}

enum Build {
    Began,
    Done { saved: SystemTime },
    Failed(String),
}

pub struct Compiler(Receiver<Build>);

impl Compiler {
    pub fn start() -> Self {
        let changes = watch(vec!["game".into()], &["rs", "shader", "toml"]);
        let (sender, builds) = channel();
        std::thread::spawn(move || {
            while let Ok(first) = changes.recv() {
                let Change { saved, .. } = changes.try_iter().last().unwrap_or(first);
                let _ = sender.send(Build::Began);
                let _ = sender.send(build().map_or_else(Build::Failed, |()| Build::Done { saved }));
            }
        });
        println!("watching game/ and data/");
        Self(builds)
    }

    /// The engine swaps a finished build in at the end of the same tick, if it has not yet.
    pub fn news(&self) -> impl Iterator<Item = News> {
        self.0.try_iter().map(|build| match build {
            Build::Began => News::Working,
            Build::Done { saved } => News::Reloaded("the code".to_owned(), saved.elapsed().unwrap_or_default()),
            Build::Failed(why) => News::Failed(format!("The old code keeps running.\n{why}")),
        })
    }
}

fn build() -> Result<(), String> {
    let mut cargo = Command::new(std::env::var_os("CARGO").unwrap_or_else(|| "cargo".into()));
    let output = cargo.args(["build", "--quiet", "--color", "never", "--package", "game_dylib"]).output();
    let output = output.map_err(|why| format!("cargo cannot be run: {why}"))?;
    if output.status.success() {
        return Ok(());
    }
    let said = String::from_utf8_lossy(&output.stderr);
    Err(said.lines().skip_while(|line| !line.starts_with("error")).take(MOST_LINES).collect::<Vec<_>>().join("\n"))
}
