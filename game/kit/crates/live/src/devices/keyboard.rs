//! Keys and mouse buttons. Keys are read by position, so WASD keeps its shape on any layout.

use fyrox::core::{algebra::Vector2, visitor::prelude::*};
use magpie_core::{Bindings, Control, Device, InputFrame};

/// Keys stay down across a reload of the code, so she runs on.
#[derive(Debug, Default, Visit)]
#[visit(optional)]
pub struct Keyboard {
    down: Vec<String>,
    /// Since the last tick.
    struck: Vec<String>,
}

impl Keyboard {
    pub fn set(&mut self, key: &str, down: bool) {
        if !down {
            self.down.retain(|held| held != key);
        } else if !self.down.iter().any(|held| held == key) {
            self.down.push(key.to_owned());
            self.struck.push(key.to_owned());
        }
    }

    pub fn read(&mut self, bindings: &Bindings) -> InputFrame {
        let is_among = |keys: &[String], control| keys.iter().any(|key| key == bindings.get(Device::Keyboard, control));
        let axis = |more, less| f32::from(is_among(&self.down, more)) - f32::from(is_among(&self.down, less));
        let mut input = InputFrame {
            movement: Vector2::new(axis(Control::Right, Control::Left), axis(Control::Forward, Control::Back)),
            look_stick: Vector2::new(
                axis(Control::LookRight, Control::LookLeft),
                axis(Control::LookDown, Control::LookUp),
            ),
            ..Default::default()
        };
        for action in bindings.actions() {
            for (keys, buttons) in [(&self.down, &mut input.held), (&self.struck, &mut input.struck)] {
                if is_among(keys, action.into()) {
                    buttons.add(action);
                }
            }
        }
        self.struck.clear();
        input
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use magpie_core::Action;
    use magpie_core::controls::names::key_name;

    #[test]
    fn a_tap_between_two_ticks_is_not_lost() {
        let (mut keyboard, bindings) = (Keyboard::default(), Bindings::default());
        keyboard.set("Space", true);
        keyboard.set("Space", false);
        let input = keyboard.read(&bindings);
        assert!(input.struck.has(Action::Jump) && !input.held.has(Action::Jump));
        assert!(!keyboard.read(&bindings).struck.has(Action::Jump));
    }

    #[test]
    fn key_repeat_is_no_new_press() {
        let (mut keyboard, bindings) = (Keyboard::default(), Bindings::default());
        keyboard.set("Space", true);
        keyboard.read(&bindings);
        keyboard.set("Space", true);
        assert!(!keyboard.read(&bindings).struck.has(Action::Jump));
    }

    #[test]
    fn a_rebound_key_takes_over_from_the_old_one() {
        let (mut keyboard, mut bindings) = (Keyboard::default(), Bindings::default());
        bindings.bind(Device::Keyboard, Control::Forward, &key_name("Digit8")).unwrap();
        keyboard.set("W", true);
        assert_eq!(keyboard.read(&bindings).movement.y, 0.0);
        keyboard.set("8", true);
        assert_eq!(keyboard.read(&bindings).movement.y, 1.0);
    }
}
