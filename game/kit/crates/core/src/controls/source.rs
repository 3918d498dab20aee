//! Input for a character that the first player does not steer.

use super::InputFrame;
use crate::{space::Vec3, tuning::prelude::*};
use std::cell::Cell;

/// How many gamepads can be told apart.
pub const GAMEPADS: usize = 4;

/// Steers the `Thief` on the same node, as an NPC's mind or a second player does.
pub trait InputSource {
    /// Called once a tick, before the character moves.
    fn read(&mut self, cx: &InputContext) -> InputFrame;
}

crate::role!(InputSource);

/// What an [`InputSource`] may know.
pub struct InputContext<'a> {
    /// Seconds.
    pub dt: f32,
    /// The character's body.
    pub node: Handle<Node>,
    /// The player's body, if there is one.
    pub player: Handle<Node>,
    /// The scene.
    pub graph: &'a Graph,
    pub(crate) gamepads: &'a Gamepads,
}

impl InputContext<'_> {
    /// Where a node is, or the character itself if there is no such node.
    pub fn position_of(&self, node: Handle<Node>) -> Vec3 {
        crate::space::position_of(self.graph, if self.graph.is_valid_handle(node) { node } else { self.node })
    }

    /// What one gamepad asks for, counting from 0 to 3. While it is read here, it does not steer the first player.
    pub fn gamepad(&self, index: usize) -> InputFrame {
        self.gamepads.claimed.get(index).inspect(|is_claimed| is_claimed.set(true));
        self.gamepads.frames.get(index).copied().unwrap_or_default()
    }
}

/// Each gamepad on its own.
#[derive(Clone, Debug, Default)]
pub struct Gamepads {
    pub frames: [InputFrame; GAMEPADS],
    /// Those that a source has read on the last tick.
    pub claimed: [Cell<bool>; GAMEPADS],
}
