//! What the player asks for. Devices, playtests and the bot write it; gameplay reads nothing else.

mod action;
mod bindings;
pub mod names;
mod source;

pub use action::{Action, Buttons, MOST_DOWN};
pub use bindings::{Bindings, Control, Device};
pub use source::{GAMEPADS, Gamepads, InputContext, InputSource};

use crate::space::{Vec3, flat, yaw_of};
use fyrox::core::algebra::Vector2;
use serde::{Deserialize, Serialize};

/// Help that the player has asked for. It is part of the input, so that a recording holds it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Assists {
    /// They neither see nor hear her.
    pub blind_watchers: bool,
    /// No countdown runs.
    pub no_time_limits: bool,
    /// The camera does not pan, turn, widen or shake by itself.
    pub calm_camera: bool,
    /// The camera swings round behind her as she runs.
    pub follow_behind: bool,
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
pub struct InputFrame {
    /// Right and forward.
    pub movement: Vector2<f32>,
    /// Degrees a second of yaw and pitch.
    pub look: Vector2<f32>,
    /// The yaw that is forward, if not the camera's.
    pub heading: Option<f32>,
    /// Right and down; 1 is full tilt at the usual sensitivity.
    pub look_stick: Vector2<f32>,
    /// Right and down, in counts of the mouse.
    pub look_mouse: Vector2<f32>,
    /// Notches of the mouse's wheel, away from the player.
    pub wheel: f32,
    /// Puts the pointer here: right and up, in halves of the screen's height.
    pub pointer: Option<Vector2<f32>>,
    pub held: Buttons,
    /// Went down since the last tick, even if it was also down then, or is up again by now.
    pub struck: Buttons,
    /// Back to the last checkpoint.
    pub retry: bool,
    pub assists: Assists,
}

impl InputFrame {
    /// Steers along a direction of the world, whatever any camera does. A length of 1 or more is full speed.
    pub fn towards(way: Vec3) -> Self {
        Self { movement: Vector2::y() * flat(way).norm(), heading: Some(yaw_of(way)), ..Default::default() }
    }

    /// With a button down, if `is_down`. It counts as pressed on the first such tick.
    pub fn holding(mut self, action: Action, is_down: bool) -> Self {
        self.held = self.held.and(is_down.then_some(action).into_iter().collect());
        self
    }

    /// Takes in another source's sticks and buttons.
    pub fn add(&mut self, other: &Self) {
        (self.movement, self.look) = (self.movement + other.movement, self.look + other.look);
        (self.look_stick, self.heading) = (self.look_stick + other.look_stick, other.heading.or(self.heading));
        self.wheel += other.wheel;
        (self.held, self.struck) = (self.held.and(other.held), self.struck.and(other.struck));
    }

    pub fn is_finite(&self) -> bool {
        ((self.movement + self.look).sum() + self.wheel + self.heading.unwrap_or_default()).is_finite()
    }
}

/// The player's input for the current tick.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct Controls {
    pub input: InputFrame,
    pub pressed: Buttons,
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
    pub fn muted(&self) -> Self {
        let InputFrame { assists, retry, .. } = self.input;
        Self { input: InputFrame { assists, retry, ..Default::default() }, ..Default::default() }
    }

    /// With this share of the steering left.
    pub fn restrained(&self, pace: f32, can_jump: bool) -> Self {
        let barred = [Action::Jump, Action::Plunge].into_iter().filter(|_| !can_jump).collect();
        let (movement, held) = (self.input.movement * pace, self.input.held.without(barred));
        Self { input: InputFrame { movement, held, ..self.input }, pressed: self.pressed.without(barred) }
    }

    /// For an update in which time stands still.
    pub fn forget_presses(&mut self) {
        self.pressed = Buttons::default();
    }

    pub fn latch(&mut self, input: InputFrame) {
        self.pressed = input.held.without(self.input.held).and(input.struck);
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
