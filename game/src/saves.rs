//! The saved game.

use crate::store::Stored;
use magpie_kit::internal::Progress;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Save {
    /// By its name in `data/levels`.
    pub level: String,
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
