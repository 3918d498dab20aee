//! Things that happen in a tick, for traces and for whatever reacts to them.

use crate::abilities::{Abilities, Ability};
use std::fmt;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Event {
    Jump,
    Land,
    Respawn,
    Unlock(Ability),
    /// An ability, or a part of one, began.
    Move(&'static str),
}

impl fmt::Display for Event {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Jump => out.write_str("jump"),
            Self::Land => out.write_str("land"),
            Self::Respawn => out.write_str("respawn"),
            Self::Unlock(ability) => write!(out, "unlock:{}", ability.name()),
            Self::Move(name) => out.write_str(name),
        }
    }
}

/// The name of every state and event, so that a misspelt one is not waited for in vain.
pub fn known_words() -> Vec<String> {
    let abilities = Abilities::default();
    let mut words: Vec<_> = ["idle", "run", "jump", "fall", "land", "respawn"].map(str::to_owned).into();
    for &ability in Ability::ALL {
        words.extend([ability.name().to_owned(), Event::Unlock(ability).to_string()]);
        words.extend(abilities.get(ability).later_part().map(str::to_owned));
    }
    words
}
