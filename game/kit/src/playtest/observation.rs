//! What a game's own measures and conditions are worked out from.

use crate::{Event, Progress, space::Vec3, tuning::prelude::*};

/// One moment of a playtest, after a tick.
pub struct Observation<'a> {
    /// The scene.
    pub graph: &'a Graph,
    /// What a saved game would hold.
    pub progress: &'a Progress,
    /// Those of the tick.
    pub events: &'a [Event],
    /// The player's body.
    pub player: Handle<Node>,
}

impl Observation<'_> {
    /// Where the node of this name is, if there is just one.
    pub fn position_of(&self, name: &str) -> Option<Vec3> {
        crate::space::named(self.graph, name).ok().map(|node| crate::space::position_of(self.graph, node))
    }
}
