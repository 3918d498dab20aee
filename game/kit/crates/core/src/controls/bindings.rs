//! Which key or button does what. Both go by the names that a player reads.

use super::{Action, names};
use crate::spelling::suggestion;

/// What a key or a button can be given to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "the names say it all")]
pub enum Control {
    Forward,
    Back,
    Left,
    Right,
    LookUp,
    LookDown,
    LookLeft,
    LookRight,
    Action(Action),
}

/// What a binding is on.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Device {
    /// With the mouse's buttons.
    #[default]
    Keyboard,
    /// Its sticks cannot be bound.
    Gamepad,
}

impl Control {
    /// As files write it.
    pub fn name(self) -> &'static str {
        match self {
            Self::Forward => "forward",
            Self::Back => "back",
            Self::Left => "left",
            Self::Right => "right",
            Self::LookUp => "look_up",
            Self::LookDown => "look_down",
            Self::LookLeft => "look_left",
            Self::LookRight => "look_right",
            Self::Action(action) => action.name(),
        }
    }
}

impl From<Action> for Control {
    fn from(action: Action) -> Self {
        Self::Action(action)
    }
}

/// Each control of a game, with its key and its gamepad button. No two share one.
#[derive(Clone, Debug, PartialEq)]
pub struct Bindings(Vec<(Control, [String; 2])>);

impl Default for Bindings {
    /// Those that every game has.
    fn default() -> Self {
        let all = [
            (Control::Forward, ["W", ""]),
            (Control::Back, ["S", ""]),
            (Control::Left, ["A", ""]),
            (Control::Right, ["D", ""]),
            (Action::Jump.into(), ["Space", "A"]),
            (Action::Plunge.into(), ["Left Shift", "X"]),
            (Action::Interact.into(), ["E", "Y"]),
            (Control::LookUp, ["Up Arrow", ""]),
            (Control::LookDown, ["Down Arrow", ""]),
            (Control::LookLeft, ["Left Arrow", ""]),
            (Control::LookRight, ["Right Arrow", ""]),
        ];
        Self(all.map(|(control, names)| (control, names.map(str::to_owned))).into())
    }
}

impl Bindings {
    pub(crate) fn add(&mut self, action: Action, defaults: [(Device, &str); 2]) -> Result<(), String> {
        let taken = self.controls(Device::Keyboard).map(Control::name).chain(["move", "look"]);
        if taken.map(Action::new).any(|other| other.id == action.id) {
            return Err("that name is taken".to_owned());
        }
        let [key, button] = defaults.map(|(device, name)| {
            let name = spelt(device, name)?;
            let owner = self.controls(device).find(|control| self.get(device, *control) == name);
            owner.map_or(Ok(name.clone()), |owner| Err(format!("`{name}` is taken by `{}`", owner.name())))
        });
        self.0.push((action.into(), [key?, button?]));
        Ok(())
    }

    /// If one of `spare` has this key or button, it moves to a free one, or to none if all are taken.
    pub(crate) fn vacate(&mut self, device: Device, name: &str, spare: &[Action]) {
        let is_free = |name: &String| self.controls(device).all(|control| self.get(device, control) != name);
        let free = match device {
            Device::Keyboard => ('A'..='Z').rev().map(String::from).find(is_free),
            Device::Gamepad => names::BUTTONS.into_iter().rev().map(String::from).find(is_free),
        };
        let has_it = |(control, names): &&mut (Control, [String; 2])| {
            spare.iter().any(|action| *control == (*action).into())
                && names[device as usize].eq_ignore_ascii_case(name.trim())
        };
        if let Some((_, names)) = self.0.iter_mut().find(has_it) {
            names[device as usize] = free.unwrap_or_default();
        }
    }

    /// Those that can be bound on a device, in the order for a menu.
    pub fn controls(&self, device: Device) -> impl Iterator<Item = Control> {
        self.0.iter().filter(move |(_, names)| !names[device as usize].is_empty()).map(|(control, _)| *control)
    }

    /// Those of its controls that are buttons.
    pub fn actions(&self) -> impl Iterator<Item = Action> {
        self.0
            .iter()
            .filter_map(|(control, _)| if let Control::Action(action) = control { Some(*action) } else { None })
    }

    /// The name of the key or button. It is empty for a control that has none on that device.
    pub fn get(&self, device: Device, control: impl Into<Control>) -> &str {
        let control = control.into();
        self.0.iter().find(|(known, _)| *known == control).map_or("", |(_, names)| &names[device as usize])
    }

    /// A control that had this key or button gets the other's old one.
    pub fn bind(&mut self, device: Device, control: impl Into<Control>, name: &str) -> Result<(), String> {
        let (control, new) = (control.into(), spelt(device, name)?);
        let old = self.get(device, control).to_owned();
        if old.is_empty() {
            return Err(format!("`{}` cannot be bound on that device in this game", control.name()));
        }
        for (known, names) in &mut self.0 {
            let name = &mut names[device as usize];
            if *known == control || *name == new {
                name.clone_from(if *known == control { &new } else { &old });
            }
        }
        Ok(())
    }
}

/// As the device spells it.
fn spelt(device: Device, name: &str) -> Result<String, String> {
    let known = match device {
        Device::Keyboard => names::bindable_keys(),
        Device::Gamepad => names::BUTTONS.map(str::to_owned).into(),
    };
    let found = known.iter().find(|known| known.eq_ignore_ascii_case(name.trim())).cloned();
    found.ok_or_else(|| format!("`{name}` cannot be used{}", suggestion(name, known)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_default_is_a_real_key_or_button() {
        let mut bindings = Bindings::default();
        for device in [Device::Keyboard, Device::Gamepad] {
            for control in Bindings::default().controls(device) {
                bindings.bind(device, control, Bindings::default().get(device, control)).unwrap();
            }
        }
        assert_eq!(bindings, Bindings::default());
    }

    #[test]
    fn taking_anothers_key_swaps_the_two() {
        let mut bindings = Bindings::default();
        bindings.bind(Device::Keyboard, Action::Jump, "left shift").unwrap();
        assert_eq!(bindings.get(Device::Keyboard, Action::Jump), "Left Shift");
        assert_eq!(bindings.get(Device::Keyboard, Action::Plunge), "Space");
    }

    #[test]
    fn keys_that_the_game_needs_and_misspelt_ones_are_refused() {
        let bind = |name| Bindings::default().bind(Device::Keyboard, Action::Jump, name);
        assert_eq!(bind("Spaec").unwrap_err(), "`Spaec` cannot be used; did you mean `Space`?");
        assert!(bind("Escape").is_err() && bind("F5").is_err() && bind("Right Click").is_ok());
    }
}
