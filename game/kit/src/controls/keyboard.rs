//! Keys and mouse buttons. Keys are read by position, so WASD keeps its shape on any layout.

use super::{Bindings, Control, Device, InputFrame};
use fyrox::{
    core::{algebra::Vector2, visitor::prelude::*},
    event::MouseButton,
    gui::message::KeyCode,
};
use strum::VariantNames;

const CLICKS: [(MouseButton, &str); 5] = [
    (MouseButton::Left, "Left Click"),
    (MouseButton::Right, "Right Click"),
    (MouseButton::Middle, "Middle Click"),
    (MouseButton::Back, "Back Click"),
    (MouseButton::Forward, "Forward Click"),
];

/// `KeyW` is "W", and `ShiftLeft` is "Left Shift".
pub fn key_name(code: &str) -> String {
    if let Some(sign) = ["Key", "Digit"].iter().find_map(|kind| code.strip_prefix(kind)).filter(|rest| rest.len() == 1)
    {
        return sign.to_owned();
    }
    if let Some(way) = code.strip_prefix("Arrow") {
        return format!("{way} Arrow");
    }
    let sided = ["Left", "Right"].iter().find_map(|side| Some(format!("{side} {}", code.strip_suffix(side)?)));
    sided.unwrap_or_else(|| code.to_owned())
}

pub fn click_name(button: MouseButton) -> Option<&'static str> {
    CLICKS.iter().find(|(known, _)| *known == button).map(|(_, name)| *name)
}

/// All but those that pause the game or work its tools.
pub fn bindable_names() -> Vec<String> {
    let is_taken = |code: &str| {
        matches!(code, "Escape" | "Unknown") || code.strip_prefix('F').is_some_and(|rest| rest.parse::<u8>().is_ok())
    };
    let keys = KeyCode::VARIANTS.iter().filter(|code| !is_taken(code)).map(|code| key_name(code));
    keys.chain(CLICKS.map(|(_, name)| name.to_owned())).collect()
}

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
    use crate::Action;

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
