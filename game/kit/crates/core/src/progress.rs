//! What a saved game holds.

use crate::{Ability, Event};
use fyrox::core::log::Log;
use serde::{Deserialize, Serialize, de::DeserializeOwned};
use std::collections::{BTreeMap, BTreeSet};

/// What she has achieved, by the ids that the level gives things.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Progress {
    /// Each once, and the last that she touched at the end.
    pub checkpoints: Vec<String>,
    /// The kit's own moves that she has.
    pub abilities: Vec<Ability>,
    /// Taken.
    pub trinkets: BTreeSet<String>,
    /// Opened.
    pub gates: BTreeSet<String>,
    /// Completed.
    pub quests: BTreeSet<String>,
    /// Whether each level within a scene is active, if that has been changed.
    pub rooms: BTreeMap<String, bool>,
    /// Listeners' deeds whose outcome is saved here, and so must not be done again on waking.
    pub deeds_done: BTreeSet<String>,
    /// For each node that any of these may name, the name that it last had.
    pub identities: BTreeMap<String, String>,
    /// Unlocked moves that are a game's own scripts, by name.
    #[serde(skip_serializing_if = "BTreeSet::is_empty")]
    pub moves: BTreeSet<String>,
    /// A game's own [`Saved`] values by their keys, each as JSON text. Those that no code asks for are kept.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub saved: BTreeMap<String, String>,
}

/// State of your own that goes with her through doorways, and into saved games and recordings.
pub trait Saved: Default + Serialize + DeserializeOwned {
    /// What it is saved under, so never change it.
    const KEY: &'static str;
}

/// Among the checkpoints, this and a node's name stand for the place at which a deed has put her.
pub const ARRIVAL: &str = "arrival:";

impl Progress {
    /// The default if none is stored, and with an error in the log if what is stored cannot be read as a `T`.
    pub fn load<T: Saved>(&self) -> T {
        let Some(text) = self.saved.get(T::KEY) else { return T::default() };
        let complain = |why: &_| Log::err_once(T::KEY.as_ptr().addr(), format!("`{}` cannot be read: {why}", T::KEY));
        serde_json::from_str(text).inspect_err(|why| _ = complain(why)).unwrap_or_default()
    }

    /// It allocates, so call it on a change and not on every tick.
    pub fn store<T: Saved>(&mut self, value: &T) {
        match serde_json::to_string(value) {
            Ok(text) => _ = self.saved.insert(T::KEY.to_owned(), text),
            Err(why) => Log::err(format!("`{}` cannot be saved: {why}", T::KEY)),
        }
    }

    /// Whether a quest is done. Having a move counts as the quest `unlock:MOVE`, having touched a checkpoint as
    /// `checkpoint:ID`, and having at least N trinkets as `trinkets:N`.
    pub fn is_done(&self, quest: &str) -> bool {
        self.quests.contains(quest)
            || match quest.split_once(':') {
                Some(("unlock", name)) => {
                    self.abilities.iter().any(|it| it.name() == name) || self.moves.contains(name)
                }
                Some(("checkpoint", id)) => self.checkpoints.iter().any(|reached| reached == id),
                Some(("trinkets", count)) => count.parse().is_ok_and(|count: usize| self.trinkets.len() >= count),
                _ => false,
            }
    }

    /// Nothing happens if the quest has no name, or is done already.
    pub fn complete(&mut self, quest: &str, events: &mut Vec<Event>) {
        if !quest.is_empty() && !self.quests.contains(quest) {
            self.quests.insert(quest.to_owned());
            events.push(Event::Quest(quest.to_owned()));
        }
    }

    /// Makes it the last that she touched.
    pub fn note_checkpoint(&mut self, id: &str) {
        self.checkpoints.retain(|earlier| earlier != id);
        self.checkpoints.push(id.to_owned());
    }
}
