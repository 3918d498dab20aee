//! What moves are known by, wherever they are spoken of: in crystals, hints, saves and playtests.

use crate::tuning::prelude::*;
use fyrox::core::color::Color;
use serde::{Deserialize, Serialize};
use strum_macros::{AsRefStr, EnumString, VariantNames};

/// A move that a crystal unlocks.
// Stored by position, so only append.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Reflect,
    Visit,
    TypeUuidProvider,
    AsRefStr,
    EnumString,
    VariantNames,
    Serialize,
    Deserialize,
)]
#[serde(rename_all = "snake_case")]
#[type_uuid(id = "6f0b0a57-30d4-4f0c-9b39-1f6c1c0a7a07")]
#[non_exhaustive]
pub enum Ability {
    /// `wall_kick` in playtests and traces.
    #[default]
    WallKick,
    /// `plunge` in playtests and traces.
    Plunge,
    /// `ledge_grab` in playtests and traces.
    LedgeGrab,
    /// `dash_bubble` in playtests and traces.
    DashBubble,
}

impl Ability {
    /// Every one, in the order in which they were added.
    pub const ALL: &[Self] = &[Self::WallKick, Self::Plunge, Self::LedgeGrab, Self::DashBubble];

    /// As playtests and traces write it.
    pub fn name(self) -> &'static str {
        ["wall_kick", "plunge", "ledge_grab", "dash_bubble"][self as usize]
    }

    /// The colour of its crystal, and of the things that it unlocks.
    pub fn hue(self) -> Color {
        match self {
            Self::WallKick => Color::opaque(109, 255, 142),
            Self::Plunge => Color::opaque(255, 177, 61),
            Self::LedgeGrab => Color::opaque(231, 155, 255),
            Self::DashBubble => Color::opaque(106, 212, 255),
        }
    }
}

/// What a move is called, and what its card says when a crystal unlocks it.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct MoveInfo {
    /// Her state while it lasts. Crystals, playtests and saved games use it too.
    pub name: &'static str,
    /// Her state in its second part, if it has one.
    pub later_part: Option<&'static str>,
    /// She needs a crystal for it.
    pub starts_locked: bool,
    /// It gives way to the kit's four moves.
    pub is_tried_last: bool,
    /// The card's heading.
    pub title: &'static str,
    /// The card's text, in which `{jump}` and the like stand for the player's buttons.
    pub text: &'static str,
}

impl MoveInfo {
    /// A move that she has from the start. The name is in small letters, digits and `_`.
    pub const fn new(name: &'static str) -> Self {
        Self { name, later_part: None, starts_locked: false, is_tried_last: false, title: "", text: "" }
    }

    /// It needs a crystal, which then shows a card with these words.
    pub const fn locked(self, title: &'static str, text: &'static str) -> Self {
        Self { starts_locked: true, title, text, ..self }
    }

    /// It is tried after the kit's four moves, so that one of those wins a press which both could use.
    pub const fn tried_last(self) -> Self {
        Self { is_tried_last: true, ..self }
    }

    /// It has a second part, with a state of this name.
    pub const fn with_later_part(self, name: &'static str) -> Self {
        Self { later_part: Some(name), ..self }
    }
}
