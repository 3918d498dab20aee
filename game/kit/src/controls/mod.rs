//! What the player asks for. Devices, playtests and the bot write it; gameplay reads nothing else.

mod bindings;
mod cursor;
mod devices;
mod gamepad;
mod keyboard;
mod layout;
mod motion;

pub use bindings::{Bindings, Control, Device};
pub(crate) use devices::Devices;
pub use devices::{MenuInput, Press};
pub use layout::key_letters;

use fyrox::core::algebra::Vector2;
use serde::{Deserialize, Serialize};

/// Something that the player does with a button.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Action {
    /// Jump, kick off a wall, climb a ledge, or leave a bubble or a rope.
    Jump,
    /// Drop straight down, or let go of a ledge or a rope.
    Plunge,
    /// Use what is in front of her, or climb a rope.
    Interact,
    /// Call the dog to her side.
    Heel,
    /// Send the dog the way that the camera looks.
    GoThere,
    /// Have the dog drive the flock.
    FollowFlock,
    /// Have the dog hold the flock.
    StopFlock,
    /// Fire her craft's gun.
    Fire,
    /// Change between jet and hover.
    SwitchFlight,
}

impl Action {
    pub(crate) const COUNT: usize = 9;
    pub(crate) const ALL: [Self; Self::COUNT] = [
        Self::Jump,
        Self::Plunge,
        Self::Interact,
        Self::Heel,
        Self::GoThere,
        Self::FollowFlock,
        Self::StopFlock,
        Self::Fire,
        Self::SwitchFlight,
    ];

    pub(crate) fn control(self) -> Control {
        match self {
            Self::Jump => Control::Jump,
            Self::Plunge => Control::Plunge,
            Self::Interact => Control::Interact,
            Self::Heel => Control::Heel,
            Self::GoThere => Control::GoThere,
            Self::FollowFlock => Control::FollowFlock,
            Self::StopFlock => Control::StopFlock,
            Self::Fire => Control::Fire,
            Self::SwitchFlight => Control::SwitchFlight,
        }
    }
}

/// A set of actions.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Buttons(u32);

impl Buttons {
    pub fn has(self, action: Action) -> bool {
        self.0 & (1 << action as u32) != 0
    }

    pub fn add(&mut self, action: Action) {
        self.0 |= 1 << action as u32;
    }
}

/// Help that the player has asked for. It is part of the input, so that a recording holds it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Assists {
    /// They neither see nor hear her.
    pub blind_watchers: bool,
    /// The camera neither pans sideways nor starts early towards a ledge.
    pub calm_camera: bool,
    /// Her head does not bob in first person.
    pub steady_head: bool,
    /// From 0 to 1: how far from the pointer a drone draws her aim.
    pub aim_assist: f32,
    /// Degrees added to the camera's field of view.
    pub wider_view: f32,
}

/// What one source of input asks for during one tick. Sources add up.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct InputFrame {
    /// Right and forward.
    pub movement: Vector2<f32>,
    /// Degrees a second of yaw and pitch.
    pub look: Vector2<f32>,
    /// Right and down; 1 is full tilt at the usual sensitivity.
    pub look_stick: Vector2<f32>,
    /// Right and down, in counts of the mouse.
    pub look_mouse: Vector2<f32>,
    /// Puts the pointer here: right and up, in halves of the screen's height.
    pub pointer: Option<Vector2<f32>>,
    pub held: Buttons,
    /// Went down since the last tick, even if it was also down then, or is up again by now.
    pub struck: Buttons,
    /// Back to the last checkpoint.
    pub retry: bool,
    pub assists: Assists,
}

/// The player's input for the current tick.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct Controls {
    pub(crate) input: InputFrame,
    pressed: Buttons,
}

impl Controls {
    /// Where she is steered: right and forward, relative to the camera; no longer than 1.
    pub fn movement(&self) -> Vector2<f32> {
        self.input.movement
    }

    /// Whether the action's button is down.
    pub fn is_held(&self, action: Action) -> bool {
        self.input.held.has(action)
    }

    /// Whether the action's button went down on this tick.
    pub fn is_pressed(&self, action: Action) -> bool {
        self.pressed.has(action)
    }

    /// For a tick on which her input is locked.
    pub(crate) fn muted(&self) -> Self {
        let InputFrame { assists, retry, .. } = self.input;
        Self { input: InputFrame { assists, retry, ..Default::default() }, ..Default::default() }
    }

    /// With this share of the steering left.
    pub(crate) fn restrained(&self, pace: f32, can_jump: bool) -> Self {
        let kept = if can_jump { u32::MAX } else { !(1 << Action::Jump as u32 | 1 << Action::Plunge as u32) };
        let (movement, held) = (self.input.movement * pace, Buttons(self.input.held.0 & kept));
        Self { input: InputFrame { movement, held, ..self.input }, pressed: Buttons(self.pressed.0 & kept) }
    }

    /// For an update in which time stands still.
    pub(crate) fn forget_presses(&mut self) {
        self.pressed = Buttons::default();
    }

    pub(crate) fn latch(&mut self, input: InputFrame) {
        self.pressed = Buttons(input.held.0 & !self.input.held.0 | input.struck.0);
        self.input = InputFrame { movement: input.movement.cap_magnitude(1.0), ..input };
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_held_button_is_pressed_once() {
        let mut input = InputFrame::default();
        input.held.add(Action::Jump);
        let mut controls = Controls::default();
        controls.latch(input);
        assert!(controls.is_pressed(Action::Jump) && !controls.is_pressed(Action::Plunge));
        controls.latch(input);
        assert!(controls.is_held(Action::Jump) && !controls.is_pressed(Action::Jump));
    }

    #[test]
    fn a_diagonal_is_no_faster() {
        let mut controls = Controls::default();
        controls.latch(InputFrame { movement: Vector2::new(1.0, 1.0), ..Default::default() });
        assert!((controls.movement().norm() - 1.0).abs() < 1e-6);
    }
}
