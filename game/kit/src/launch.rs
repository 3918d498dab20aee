//! The executor's command line, as a game gets it.

use crate::{LevelStart, StartState, tooling::replace_file};
use fyrox::core::algebra::Vector3;
use serde::{Deserialize, Serialize};
use std::{
    fs,
    path::{Path, PathBuf},
};

/// The editor's Play passes nothing but the scene, so a start is left in this file.
const START_FILE: &str = ".play_from";

/// What the executor was asked to do.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Launch {
    /// From `--level`, or from the editor.
    pub level: Option<PathBuf>,
    /// From the editor's Play Here.
    pub start: Option<Start>,
    /// A model for her, in place of her own.
    pub character: Option<PathBuf>,
    /// From `--user-dir`, for saves and settings.
    pub user_dir: Option<PathBuf>,
    /// Its data is beside the program or inside it, and not in the working directory.
    pub is_packaged: bool,
}

impl Launch {
    /// The level that was asked for, if any.
    pub fn level_start(&self) -> Option<LevelStart> {
        let (start, yaw) = self.start.map(|start| (start.feet, start.yaw)).unzip();
        Some(LevelStart { level: self.level.clone()?, start_state: StartState { start, yaw, ..Default::default() } })
    }
}

/// Where the editor wants her to start.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Start {
    /// Her lowest point.
    pub feet: Vector3<f32>,
    /// In degrees.
    pub yaw: f32,
}

impl Start {
    /// For the next game that the editor starts.
    pub fn leave(&self) -> Result<(), String> {
        replace_file(Path::new(START_FILE), &serde_json::to_vec(self).unwrap_or_default())
    }

    /// It is used once.
    pub fn take() -> Option<Self> {
        let left = fs::read(START_FILE).ok()?;
        let _ = fs::remove_file(START_FILE);
        serde_json::from_slice(&left).ok()
    }
}
