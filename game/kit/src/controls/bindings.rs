//! Which key or button does what. Both go by the names that a player reads.

use super::{gamepad, keyboard};
use crate::spelling::suggestion;

/// What a key or a button can be given to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "the names say it all")]
pub enum Control {
    Forward,
    Back,
    Left,
    Right,
    Jump,
    Plunge,
    Interact,
    LookUp,
    LookDown,
    LookLeft,
    LookRight,
    Heel,
    GoThere,
    FollowFlock,
    StopFlock,
    Fire,
    SwitchFlight,
}

/// What a binding is for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Device {
    /// With the mouse's buttons.
    #[default]
    Keyboard,
    /// Its sticks cannot be bound.
    Gamepad,
}

/// Each control with its name in files, its key and its button, in the order of the enum.
const CONTROLS: [(Control, &str, &str, Option<&str>); 17] = [
    (Control::Forward, "forward", "W", None),
    (Control::Back, "back", "S", None),
    (Control::Left, "left", "A", None),
    (Control::Right, "right", "D", None),
    (Control::Jump, "jump", "Space", Some("A")),
    (Control::Plunge, "plunge", "Left Shift", Some("X")),
    (Control::Interact, "interact", "E", Some("Y")),
    (Control::LookUp, "look_up", "Up Arrow", None),
    (Control::LookDown, "look_down", "Down Arrow", None),
    (Control::LookLeft, "look_left", "Left Arrow", None),
    (Control::LookRight, "look_right", "Right Arrow", None),
    (Control::Heel, "heel", "1", Some("Pad Down")),
    (Control::GoThere, "go_there", "2", Some("Pad Up")),
    (Control::FollowFlock, "follow_flock", "3", Some("Pad Right")),
    (Control::StopFlock, "stop_flock", "4", Some("Pad Left")),
    (Control::Fire, "fire", "Left Click", Some("RT")),
    (Control::SwitchFlight, "switch_flight", "Q", Some("LT")),
];

impl Control {
    /// Those that can be bound on a device.
    pub fn on(device: Device) -> impl Iterator<Item = Self> {
        CONTROLS.iter().filter(move |(.., button)| device == Device::Keyboard || button.is_some()).map(|row| row.0)
    }

    /// As files write it.
    pub fn name(self) -> &'static str {
        CONTROLS[self as usize].1
    }
}

/// No two controls share a key or a button.
#[derive(Clone, Debug, PartialEq)]
pub struct Bindings([[String; CONTROLS.len()]; 2]);

impl Default for Bindings {
    fn default() -> Self {
        Self([CONTROLS.map(|row| row.2.to_owned()), CONTROLS.map(|row| row.3.unwrap_or_default().to_owned())])
    }
}

impl Bindings {
    /// The name of the key or button.
    pub fn get(&self, device: Device, control: Control) -> &str {
        &self.0[device as usize][control as usize]
    }

    /// A control that had this key or button gets the other's old one.
    pub fn bind(&mut self, device: Device, control: Control, name: &str) -> Result<(), String> {
        let known = match device {
            Device::Keyboard => keyboard::bindable_names(),
            Device::Gamepad => gamepad::bindable_names(),
        };
        let Some(name) = known.iter().find(|known| known.eq_ignore_ascii_case(name.trim())) else {
            return Err(format!("`{name}` cannot be used{}", suggestion(name, known)));
        };
        let names = &mut self.0[device as usize];
        match names.iter().position(|taken| taken == name) {
            Some(other) => names.swap(other, control as usize),
            None => names[control as usize].clone_from(name),
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_default_is_a_real_key_or_button() {
        let mut bindings = Bindings::default();
        for device in [Device::Keyboard, Device::Gamepad] {
            for control in Control::on(device) {
                bindings.bind(device, control, Bindings::default().get(device, control)).unwrap();
            }
        }
        assert_eq!(bindings, Bindings::default());
        assert!(CONTROLS.iter().enumerate().all(|(index, row)| row.0 as usize == index));
    }

    #[test]
    fn taking_anothers_key_swaps_the_two() {
        let mut bindings = Bindings::default();
        bindings.bind(Device::Keyboard, Control::Jump, "left shift").unwrap();
        assert_eq!(bindings.get(Device::Keyboard, Control::Jump), "Left Shift");
        assert_eq!(bindings.get(Device::Keyboard, Control::Plunge), "Space");
    }

    #[test]
    fn keys_that_the_game_needs_and_misspelt_ones_are_refused() {
        let bind = |name| Bindings::default().bind(Device::Keyboard, Control::Jump, name);
        assert_eq!(bind("Spaec").unwrap_err(), "`Spaec` cannot be used; did you mean `Space`?");
        assert!(bind("Escape").is_err() && bind("F5").is_err() && bind("Right Click").is_ok());
    }
}
