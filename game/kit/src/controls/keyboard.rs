//! Keys. They are read by position, so WASD keeps its shape on any layout.

use super::{Action, Buttons, Request};
use fyrox::{
    core::{algebra::Vector2, visitor::prelude::*},
    keyboard::KeyCode,
};

const STEERING: [(KeyCode, f32, f32); 4] =
    [(KeyCode::KeyW, 0.0, 1.0), (KeyCode::KeyA, -1.0, 0.0), (KeyCode::KeyS, 0.0, -1.0), (KeyCode::KeyD, 1.0, 0.0)];

const LOOKING: [(KeyCode, f32, f32); 4] = [
    (KeyCode::ArrowUp, 0.0, -1.0),
    (KeyCode::ArrowLeft, -1.0, 0.0),
    (KeyCode::ArrowDown, 0.0, 1.0),
    (KeyCode::ArrowRight, 1.0, 0.0),
];

/// The key for an action, and what the player calls it.
pub fn binding(action: Action) -> (KeyCode, &'static str) {
    match action {
        Action::Jump => (KeyCode::Space, "Space"),
        Action::Plunge => (KeyCode::ShiftLeft, "Left Shift"),
        Action::Interact => (KeyCode::KeyE, "E"),
    }
}

#[derive(Debug, Default)]
pub struct Keyboard {
    down: Vec<KeyCode>,
    struck: Buttons,
}

/// Keys stay down across a reload of the code, so she runs on.
impl Visit for Keyboard {
    fn visit(&mut self, name: &str, visitor: &mut Visitor) -> VisitResult {
        let mut region = visitor.enter_region(name)?;
        for key in
            STEERING.iter().chain(&LOOKING).map(|(key, ..)| *key).chain(Action::ALL.map(|action| binding(action).0))
        {
            let mut is_down = self.down.contains(&key);
            is_down.visit(&format!("{key:?}"), &mut region)?;
            if is_down && region.is_reading() {
                self.down.push(key);
            }
        }
        Ok(())
    }
}

impl Keyboard {
    pub fn set(&mut self, key: KeyCode, down: bool) {
        if !down {
            self.down.retain(|held| *held != key);
        } else if !self.down.contains(&key) {
            self.down.push(key);
            for action in Action::ALL.into_iter().filter(|action| binding(*action).0 == key) {
                self.struck.add(action);
            }
        }
    }

    pub fn read(&mut self) -> Request {
        let mut request = Request {
            movement: self.stick(&STEERING),
            look_stick: self.stick(&LOOKING),
            struck: std::mem::take(&mut self.struck),
            ..Default::default()
        };
        for action in Action::ALL.into_iter().filter(|action| self.down.contains(&binding(*action).0)) {
            request.held.add(action);
        }
        request
    }

    fn stick(&self, keys: &[(KeyCode, f32, f32)]) -> Vector2<f32> {
        keys.iter().filter(|(key, ..)| self.down.contains(key)).map(|(_, x, y)| Vector2::new(*x, *y)).sum()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_tap_between_two_ticks_is_not_lost() {
        let mut keyboard = Keyboard::default();
        keyboard.set(KeyCode::Space, true);
        keyboard.set(KeyCode::Space, false);
        let request = keyboard.read();
        assert!(request.struck.has(Action::Jump) && !request.held.has(Action::Jump));
        assert!(!keyboard.read().struck.has(Action::Jump));
    }

    #[test]
    fn key_repeat_is_no_new_press() {
        let mut keyboard = Keyboard::default();
        keyboard.set(KeyCode::Space, true);
        keyboard.read();
        keyboard.set(KeyCode::Space, true);
        assert!(!keyboard.read().struck.has(Action::Jump));
    }
}
