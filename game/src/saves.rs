//! The saved game.

use crate::{find_level, store::Stored};
use fyrox::{
    asset::manager::ResourceManager,
    core::{SafeLock, Uuid},
};
use magpie_kit::{LevelStart, Progress, StartState, tooling::platform::is_file};
use serde::{Deserialize, Serialize};
use std::{collections::BTreeMap, path::Path};

/// Which files and nodes bore the names in the first saves, which do not say.
#[derive(Default, Deserialize)]
struct FirstIdentities {
    levels: BTreeMap<String, Uuid>,
    nodes: BTreeMap<String, String>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Save {
    /// By its name in `data/levels`.
    pub level: String,
    /// The id in that file's `.meta`, by which it is found if it has been renamed.
    pub level_id: Option<Uuid>,
    pub progress: Progress,
    /// Sixty to a second of play.
    pub ticks: u64,
    pub times_caught: u32,
    /// The ticks that it took to reach the ending.
    pub finished_in: Option<u64>,
    /// She has the prize, and the ending has yet to be shown.
    pub is_ending_due: bool,
    /// The least of those, over all games.
    pub best: Option<u64>,
}

impl Stored for Save {
    const NAME: &'static str = "save";
}

impl Save {
    /// One that was finished before the game had its escape keeps that time.
    pub fn finish(&mut self) {
        (self.finished_in, self.is_ending_due) = (self.finished_in.or(Some(self.ticks)), true);
        self.best = self.best.into_iter().chain(self.finished_in).min();
    }

    pub fn move_to(&mut self, level: &str, resources: &ResourceManager) {
        let registry = resources.state().resource_registry.clone();
        self.level_id = find_level(Path::new(level)).ok().and_then(|file| registry.safe_lock().path_to_uuid(&file));
        level.clone_into(&mut self.level);
    }

    /// Where and how it goes on.
    pub fn level_start(&self, resources: &ResourceManager) -> Result<LevelStart, String> {
        let (mut progress, mut level_id) = (self.progress.clone(), self.level_id);
        if progress.identities.is_empty() {
            let first: FirstIdentities =
                serde_json::from_str(include_str!("first_identities.json")).unwrap_or_default();
            (progress.identities, level_id) = (first.nodes, level_id.or(first.levels.get(&self.level).copied()));
        }
        let by_id = level_id.and_then(|id| resources.uuid_to_resource_path(id)).filter(|file| is_file(file));
        let level = by_id.map_or_else(|| find_level(Path::new(&self.level)), Ok)?;
        Ok(LevelStart { level, start_state: StartState { progress, ..Default::default() } })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_finished_game_stays_finished_in_its_own_time() {
        let mut save = Save { ticks: 900, best: Some(1000), ..Default::default() };
        save.finish();
        assert_eq!((save.finished_in, save.best, save.is_ending_due), (Some(900), Some(900), true));
        save.ticks = 5000;
        save.finish();
        assert_eq!((save.finished_in, save.best), (Some(900), Some(900)));
    }
}
