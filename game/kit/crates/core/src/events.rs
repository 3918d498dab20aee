//! Things that happen in a tick, for traces and for whatever reacts to them.

use crate::{Ability, Registry};
use fyrox::core::visitor::prelude::*;
use std::{any::Any, collections::BTreeSet, fmt, sync::Arc};

/// Something that happened. It is displayed as traces name it.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Event {
    /// She left the ground by her own force.
    Jump,
    /// She came down on the ground.
    Land,
    /// A foot of her animated figure struck the ground.
    Footstep,
    /// She was brought back, to a safe place or a checkpoint.
    Respawn,
    /// She took a crystal.
    Unlock(Ability),
    /// An ability, or a part of one, began: `wall_kick`, `plunge_jump`, `dash` and so on.
    Move(&'static str),
    /// A plunge hit the ground, which watchers hear.
    Thud,
    /// She fell into deep water. A respawn follows on the same tick.
    Splash,
    /// A watcher caught her. A respawn follows.
    Caught,
    /// A watcher changed its mind.
    Watcher(Alertness),
    /// She reached the checkpoint with this id.
    Checkpoint(String),
    /// She took the trinket with this id.
    Trinket(String),
    /// She opened the gate with this id.
    Gate(String),
    /// She completed the quest of this name.
    Quest(String),
    /// The quest of this name is undone again.
    QuestReset(String),
    /// The level of this name has woken.
    Level(String),
    /// She used the thing whose node has this name.
    Use(String),
    /// The line whose node has this name began.
    Line(String),
    /// The camera took up the shot whose node has this name.
    Shot(String),
    /// The change whose node has this name was made behind her back.
    Unseen(String),
    /// She took the crystal of a move that is a game's own script.
    UnlockMove(String),
    /// One of a feature's own; see [`Event::custom`].
    Custom(CustomEvent),
}

/// A watcher's state of mind, from the least worried to the most.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Visit)]
#[non_exhaustive]
pub enum Alertness {
    /// It goes its round.
    #[default]
    Calm,
    /// It has glimpsed or heard something, and stops to look.
    Suspicious,
    /// It has lost her, and looks about where she was.
    Searching,
    /// It has her in sight, and is about to catch her.
    Alarmed,
}

impl Alertness {
    const ALL: [Self; 4] = [Self::Calm, Self::Suspicious, Self::Searching, Self::Alarmed];

    /// As in the event `watcher:NAME`.
    pub fn name(self) -> &'static str {
        ["calm", "suspicious", "searching", "alarmed"][self as usize]
    }
}

/// An event of your own. It is displayed as the word that traces and playtests call it by.
pub trait GameEvent: Any + fmt::Debug + fmt::Display + Send + Sync {}

/// Holds a [`GameEvent`]. Two are equal if they are displayed alike.
#[derive(Clone, Debug)]
pub struct CustomEvent(Arc<dyn GameEvent>);

impl PartialEq for CustomEvent {
    fn eq(&self, other: &Self) -> bool {
        self.0.to_string() == other.0.to_string()
    }
}

/// What an id from the level follows.
pub const PREFIXES: [&str; 10] =
    ["checkpoint:", "trinket:", "gate:", "quest:", "reset:", "level:", "use:", "line:", "shot:", "unseen:"];

impl fmt::Display for Event {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Jump => out.write_str("jump"),
            Self::Land => out.write_str("land"),
            Self::Footstep => out.write_str("footstep"),
            Self::Respawn => out.write_str("respawn"),
            Self::Unlock(ability) => write!(out, "unlock:{}", ability.name()),
            Self::UnlockMove(name) => write!(out, "unlock:{name}"),
            Self::Custom(event) => write!(out, "{}", event.0),
            Self::Move(name) => out.write_str(name),
            Self::Thud => out.write_str("thud"),
            Self::Splash => out.write_str("splash"),
            Self::Caught => out.write_str("caught"),
            Self::Watcher(alertness) => write!(out, "watcher:{}", alertness.name()),
            Self::Checkpoint(id) => write!(out, "checkpoint:{id}"),
            Self::Trinket(id) => write!(out, "trinket:{id}"),
            Self::Gate(id) => write!(out, "gate:{id}"),
            Self::Quest(name) => write!(out, "quest:{name}"),
            Self::QuestReset(name) => write!(out, "reset:{name}"),
            Self::Level(name) => write!(out, "level:{name}"),
            Self::Use(name) => write!(out, "use:{name}"),
            Self::Line(name) => write!(out, "line:{name}"),
            Self::Shot(name) => write!(out, "shot:{name}"),
            Self::Unseen(name) => write!(out, "unseen:{name}"),
        }
    }
}

impl Event {
    /// Wraps an event of your own.
    pub fn custom(event: impl GameEvent) -> Self {
        Self::Custom(CustomEvent(Arc::new(event)))
    }

    /// The event of your own that it holds, if that is an `E`.
    pub fn get<E: GameEvent>(&self) -> Option<&E> {
        let Self::Custom(CustomEvent(event)) = self else { return None };
        (&**event as &dyn Any).downcast_ref()
    }

    /// Whether a playtest means this by `word`. A bare prefix such as `unseen:` stands for all of its kind.
    pub fn is_called(&self, word: &str) -> bool {
        let name = self.to_string();
        crate::spelling::is_alike(&name, word) || word.ends_with(':') && name.starts_with(word)
    }
}

/// Whether only the level can say if there is such an event.
pub fn has_id(word: &str) -> bool {
    PREFIXES.iter().any(|prefix| word.starts_with(prefix))
}

/// Every state of hers, so that a misspelt one is not waited for in vain.
pub fn known_states(registry: &Registry) -> Vec<String> {
    let own = ["idle", "run", "jump", "fall", "caught", "swing"];
    let added = registry.playtest_words().states.iter().copied();
    own.into_iter().chain(states_of_moves(registry)).chain(added).map(str::to_owned).collect()
}

/// Likewise every event that has no id, and the bare prefixes of those.
pub fn known_events(registry: &Registry) -> Vec<String> {
    let own = ["jump", "land", "footstep", "respawn", "thud", "splash", "caught", "swing"];
    let mut words = Vec::from_iter(own.into_iter().chain(states_of_moves(registry)).map(str::to_owned));
    words.extend(Alertness::ALL.map(|alertness| Event::Watcher(alertness).to_string()));
    words.extend(registry.moves().iter().map(|info| format!("unlock:{}", info.name)));
    words.extend(registry.playtest_words().events.iter().cloned());
    let prefixes = BTreeSet::from_iter(words.iter().filter_map(|word| Some(format!("{}:", word.split_once(':')?.0))));
    words.into_iter().chain(prefixes).collect()
}

fn states_of_moves(registry: &Registry) -> impl Iterator<Item = &'static str> {
    registry.moves().iter().flat_map(|info| [info.name].into_iter().chain(info.later_part))
}
