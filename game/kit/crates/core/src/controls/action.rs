//! What buttons do.

use crate::Name;
use serde::{Deserialize, Serialize};

/// Something that the player does with a button. Add your own with [`Registry::action`](crate::Registry::action).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Action {
    pub id: Name,
    name: &'static str,
}

#[expect(non_upper_case_globals, reason = "they are used as an enum's variants are")]
impl Action {
    /// Jump, kick off a wall, climb a ledge, or leave a bubble or a rope.
    pub const Jump: Self = Self::new("jump");
    /// Drop straight down, or let go of a ledge or a rope.
    pub const Plunge: Self = Self::new("plunge");
    /// Use what is in front of her, or climb a rope.
    pub const Interact: Self = Self::new("interact");
    /// Its name is in small letters, digits and `_`.
    pub const fn new(name: &'static str) -> Self {
        Self { id: Name::new(name), name }
    }

    /// As settings, playtests and `{braces}` in hints write it.
    pub const fn name(self) -> &'static str {
        self.name
    }
}

impl From<Action> for Name {
    fn from(action: Action) -> Self {
        action.id
    }
}

/// How many buttons count as down at one time.
pub const MOST_DOWN: usize = 12;

/// A set of actions. It is kept in order, with its empty places first, so that equal sets compare equal.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Buttons([Name; MOST_DOWN]);

impl Buttons {
    pub fn has(self, action: impl Into<Name>) -> bool {
        self.0.contains(&action.into())
    }

    pub fn add(&mut self, action: impl Into<Name>) {
        let action = action.into();
        if !self.has(action) && self.0[0] == Name::default() {
            self.0[0] = action;
            self.0.sort_unstable();
        }
    }

    pub fn iter(self) -> impl Iterator<Item = Name> {
        self.0.into_iter().filter(|action| *action != Name::default())
    }

    pub fn and(self, others: Self) -> Self {
        self.iter().chain(others.iter()).collect()
    }

    pub fn without(self, others: Self) -> Self {
        self.iter().filter(|action| !others.has(*action)).collect()
    }
}

impl<A: Into<Name>> FromIterator<A> for Buttons {
    fn from_iter<Actions: IntoIterator<Item = A>>(actions: Actions) -> Self {
        let mut buttons = Self::default();
        actions.into_iter().for_each(|action| buttons.add(action));
        buttons
    }
}
