//! Gamepads, which the engine does not read.

use super::{Action, Request};
use fyrox::core::{algebra::Vector2, log::Log};
use gilrs::{Axis, Button, EventType, Gilrs};

/// Share of a stick's travel that counts as centred.
const DEAD_ZONE: f32 = 0.15;

/// The button for an action, and what the player calls it.
pub fn binding(action: Action) -> (Button, &'static str) {
    match action {
        Action::Jump => (Button::South, "A"),
        Action::Plunge => (Button::West, "X"),
        Action::Interact => (Button::North, "Y"),
    }
}

#[derive(Debug)]
pub struct Gamepads(Gilrs);

impl Gamepads {
    pub fn open() -> Option<Self> {
        Gilrs::new().map_err(|why| Log::warn(format!("Gamepads are unavailable: {why}"))).ok().map(Self)
    }

    /// Adds every connected pad to `request`, and says whether any is in use.
    pub fn add_to(&mut self, request: &mut Request) -> bool {
        let before = *request;
        while let Some(event) = self.0.next_event() {
            if let EventType::ButtonPressed(button, _) = event.event {
                add_button(request, button);
            }
        }
        for (_, pad) in self.0.gamepads() {
            add_pad(request, |axis| pad.value(axis), |button| pad.is_pressed(button));
        }
        *request != before
    }
}

fn add_button(request: &mut Request, button: Button) {
    for action in Action::ALL.into_iter().filter(|action| binding(*action).0 == button) {
        request.struck.add(action);
    }
}

fn add_pad(request: &mut Request, axis: impl Fn(Axis) -> f32, is_down: impl Fn(Button) -> bool) {
    request.movement += stick(axis(Axis::LeftStickX), axis(Axis::LeftStickY));
    let look = stick(axis(Axis::RightStickX), -axis(Axis::RightStickY));
    // Squared, so that small tilts aim finely.
    request.look_stick += look * look.norm();
    for action in Action::ALL.into_iter().filter(|action| is_down(binding(*action).0)) {
        request.held.add(action);
    }
}

/// A round dead zone, so that no direction snaps to an axis and no speed is skipped.
fn stick(x: f32, y: f32) -> Vector2<f32> {
    let tilt = Vector2::new(x, y);
    let share = ((tilt.norm() - DEAD_ZONE) / (1.0 - DEAD_ZONE)).clamp(0.0, 1.0);
    tilt.try_normalize(1e-6).unwrap_or_default() * share
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_dead_zone_is_round_and_leaves_no_gap() {
        assert_eq!(stick(0.1, 0.1), Vector2::zeros());
        assert!(stick(0.16, 0.0).x < 0.02);
        let corner = stick(1.0, 1.0);
        assert!((corner.norm() - 1.0).abs() < 1e-6 && corner.x == corner.y);
    }

    #[test]
    fn sticks_and_buttons_reach_the_controls() {
        let mut request = Request::default();
        let both_up = |axis| f32::from(matches!(axis, Axis::LeftStickY | Axis::RightStickY));
        add_pad(&mut request, both_up, |button| button == Button::South);
        add_button(&mut request, Button::West);
        assert_eq!(request.movement, Vector2::new(0.0, 1.0));
        assert_eq!(request.look_stick, Vector2::new(0.0, -1.0));
        assert!(request.held.has(Action::Jump) && request.struck.has(Action::Plunge));
    }
}
