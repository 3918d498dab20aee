//! What the executor was asked to do.

use fyrox::core::algebra::Vector3;
use magpie_kit::{LevelStart, StartState, tooling::replace_file};
use serde::{Deserialize, Serialize};
use std::{
    fs,
    path::{Path, PathBuf},
};

/// The editor's Play passes nothing but the scene, so a start is left in this file.
const START_FILE: &str = ".play_from";

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Launch {
    /// With none, the game opens at its title.
    pub level: Option<PathBuf>,
    pub start: Option<Start>,
    /// A model for her, in place of her own.
    pub character: Option<PathBuf>,
    pub user_dir: Option<PathBuf>,
}

impl Launch {
    pub fn to_text(&self) -> String {
        serde_json::to_string(self).unwrap_or_default()
    }

    pub fn from_text(text: &str) -> Option<Self> {
        serde_json::from_str(text).ok()
    }

    pub(crate) fn level_start(&self) -> Option<LevelStart> {
        let (start, yaw) = self.start.map(|start| (start.feet, start.yaw)).unzip();
        Some(LevelStart { level: self.level.clone()?, start_state: StartState { start, yaw, ..Default::default() } })
    }
}

/// Where the editor wants her to start.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Start {
    pub feet: Vector3<f32>,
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
