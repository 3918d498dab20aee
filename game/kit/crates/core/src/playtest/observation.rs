//! What a game's own measures and conditions are worked out from.

use crate::{Player, Progress, Sample, States, space::Vec3, tuning::prelude::*};

/// One moment of a playtest, after a tick.
pub struct Observation<'a> {
    /// The scene.
    pub graph: &'a Graph,
    /// What a saved game would hold.
    pub progress: &'a Progress,
    /// The player.
    pub player: Player,
    /// What features keep for the scene.
    pub states: &'a States,
    /// Her motion, her camera and the tick's events.
    pub sample: &'a Sample,
}

impl Observation<'_> {
    /// Where the node of this name is, if there is just one.
    pub fn position_of(&self, name: &str) -> Option<Vec3> {
        crate::space::named(self.graph, name).ok().map(|node| crate::space::position_of(self.graph, node))
    }
}
