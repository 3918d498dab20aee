//! Gamepads, which the engine does not read. They may come and go at any time.

use crate::{MenuInput, Press};
use fyrox::core::{algebra::Vector2, log::Log};
use gilrs::{
    Axis, Button, EventType, Filter, Gamepad, GamepadId, Gilrs, GilrsBuilder, MappingSource,
    ev::filter::axis_dpad_to_button,
};
use magpie_core::{Action, Bindings, Buttons, Device, Gamepads, InputFrame, controls::names};
use std::cell::Cell;

/// Share of a stick's travel that counts as centred.
const DEAD_ZONE: f32 = 0.15;
/// Shares of a trigger's travel at which it is pressed, and let go again.
const TRIGGER: (f32, f32) = (0.2, 0.1);
/// Seconds before a held direction moves through a menu again: at first, and then.
const REPEAT: (f32, f32) = (0.4, 0.12);

/// In the order of [`names::BUTTONS`].
const CODES: [Button; names::BUTTONS.len()] = [
    Button::South,
    Button::East,
    Button::West,
    Button::North,
    Button::LeftTrigger,
    Button::RightTrigger,
    Button::LeftTrigger2,
    Button::RightTrigger2,
    Button::LeftThumb,
    Button::RightThumb,
    Button::DPadUp,
    Button::DPadDown,
    Button::DPadLeft,
    Button::DPadRight,
];

fn buttons() -> impl Iterator<Item = (Button, &'static str)> {
    CODES.into_iter().zip(names::BUTTONS)
}

/// What all the pads are doing, taken together.
#[derive(Debug, Default)]
pub struct Pads {
    movement: Vector2<f32>,
    look: Vector2<f32>,
    held: Buttons,
    struck: Buttons,
    /// The way that the left stick is pushed, and the seconds until that counts again.
    pushed: Option<(MenuInput, f32)>,
    /// The one of the player's that was touched last.
    pub in_hand: Option<GamepadId>,
}

/// Without the library's filters, since one of them is a dead zone that would lie under ours.
fn builder() -> GilrsBuilder {
    GilrsBuilder::new().with_default_filters(false).set_update_state(false).set_axis_to_btn(TRIGGER.0, TRIGGER.1)
}

pub fn open() -> Option<Gilrs> {
    builder().build().map_err(|why| Log::warn(format!("Gamepads are unavailable: {why}"))).ok()
}

/// The library takes the first axes of any device for a left stick, and pedals rest at one end of theirs.
fn is_laid_out_as_a_pad(
    source: MappingSource,
    has_axis: impl Fn(Axis) -> bool,
    has_button: impl Fn(Button) -> bool,
) -> bool {
    let sticks = [Axis::LeftStickX, Axis::LeftStickY, Axis::RightStickX, Axis::RightStickY];
    source == MappingSource::SdlMappings
        || sticks.into_iter().all(has_axis) && [Button::South, Button::East, Button::Start].into_iter().all(has_button)
}

fn is_a_pad(it: &Gamepad) -> bool {
    is_laid_out_as_a_pad(
        it.mapping_source(),
        |axis| it.axis_code(axis).is_some(),
        |button| it.button_code(button).is_some(),
    )
}

fn connected(all: &Gilrs) -> impl Iterator<Item = Gamepad<'_>> {
    all.gamepads().map(|(_, pad)| pad).filter(is_a_pad)
}

impl Pads {
    /// Returns whether a pad is in use. Each is also put into `apart`, and those claimed there steer nobody here.
    pub fn poll(
        &mut self,
        all: &mut Gilrs,
        apart: &mut Gamepads,
        bindings: &Bindings,
        dt: f32,
        presses: &mut Vec<Press>,
    ) -> bool {
        let is_claimed = |index: usize| apart.claimed.get(index).is_some_and(Cell::get);
        let before = presses.len();
        while let Some(event) = all.next_event().filter_ev(&axis_dpad_to_button, all) {
            all.update(&event);
            if is_a_pad(&all.gamepad(event.id)) {
                let struck = self.struck;
                self.handle(event.event, bindings, presses);
                if connected(all).position(|pad| pad.id() == event.id).is_some_and(is_claimed) {
                    self.struck = struck;
                } else {
                    self.in_hand = Some(event.id);
                }
            }
        }
        self.let_go();
        apart.frames = Default::default();
        for (index, pad) in connected(all).enumerate() {
            let mut alone = Self::default();
            for pads in [&mut alone].into_iter().chain((!is_claimed(index)).then_some(&mut *self)) {
                pads.add_pad(|axis| pad.value(axis), |button| pad.is_pressed(button), bindings);
            }
            apart.frames.get_mut(index).into_iter().for_each(|frame| alone.add_to(frame));
        }
        presses.extend(self.stick_in_a_menu(dt).map(|menu| Press::new(Device::Gamepad, "Left Stick", Some(menu))));
        presses.len() > before || self.movement != Vector2::zeros() || self.look != Vector2::zeros()
    }

    pub fn add_to(&mut self, input: &mut InputFrame) {
        input.movement += self.movement;
        input.look_stick += self.look;
        (input.held, input.struck) = (input.held.and(self.held), input.struck.and(std::mem::take(&mut self.struck)));
    }

    fn let_go(&mut self) {
        *self = Self { struck: self.struck, pushed: self.pushed, in_hand: self.in_hand, ..Default::default() };
    }

    fn handle(&mut self, event: EventType, bindings: &Bindings, presses: &mut Vec<Press>) {
        match event {
            EventType::ButtonPressed(button, _) => self.strike(button, bindings, presses),
            EventType::Disconnected => presses.push(Press::new(Device::Gamepad, "", Some(MenuInput::Interrupted))),
            _ => {}
        }
    }

    fn strike(&mut self, button: Button, bindings: &Bindings, presses: &mut Vec<Press>) {
        let menu = match button {
            Button::South => Some(MenuInput::Choose),
            Button::East => Some(MenuInput::Back),
            Button::Start => Some(MenuInput::Pause),
            Button::DPadUp => Some(MenuInput::Up),
            Button::DPadDown => Some(MenuInput::Down),
            Button::DPadLeft => Some(MenuInput::Left),
            Button::DPadRight => Some(MenuInput::Right),
            _ => None,
        };
        // Select cannot be bound, and so is free for a game's menus.
        let unbound = if button == Button::Select { "Select" } else { "" };
        let name = buttons().find(|(known, _)| *known == button).map_or(unbound, |(_, name)| name);
        presses.push(Press::new(Device::Gamepad, name, menu));
        actions_of(name, bindings).for_each(|action| self.struck.add(action));
    }

    fn add_pad(&mut self, axis: impl Fn(Axis) -> f32, is_down: impl Fn(Button) -> bool, bindings: &Bindings) {
        self.movement += stick(axis(Axis::LeftStickX), axis(Axis::LeftStickY));
        let look = stick(axis(Axis::RightStickX), -axis(Axis::RightStickY));
        // Squared, so that small tilts aim finely.
        self.look += look * look.norm();
        for (_, name) in buttons().filter(|(button, _)| is_down(*button)) {
            actions_of(name, bindings).for_each(|action| self.held.add(action));
        }
    }

    fn stick_in_a_menu(&mut self, dt: f32) -> Option<MenuInput> {
        let [x, y] = self.movement.into();
        let way = match (x.abs() > y.abs(), x > 0.0, y > 0.0) {
            (true, true, _) => MenuInput::Right,
            (true, false, _) => MenuInput::Left,
            (false, _, true) => MenuInput::Up,
            (false, _, false) => MenuInput::Down,
        };
        let (counts, wait) = match self.pushed.take().filter(|(before, _)| *before == way) {
            _ if self.movement.norm() < 0.5 => return None,
            None => (true, REPEAT.0),
            Some((_, wait)) if wait <= dt => (true, REPEAT.1),
            Some((_, wait)) => (false, wait - dt),
        };
        self.pushed = Some((way, wait));
        counts.then_some(way)
    }
}

fn actions_of(button: &str, bindings: &Bindings) -> impl Iterator<Item = Action> {
    bindings.actions().filter(move |action| bindings.get(Device::Gamepad, *action) == button)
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
    fn the_library_adds_no_dead_zone_and_a_light_pull_presses_a_trigger() {
        // It shows its set-up in no other way. A machine with no device manager has none to show.
        let Ok(all) = builder().build() else { return };
        let set_up = format!("{all:?}");
        assert!(set_up.contains("default_filters: false") && set_up.contains("axis_to_btn_pressed: 0.2,"));
    }

    #[test]
    fn pedals_and_flight_sticks_are_no_pads() {
        let left_only = |axis| matches!(axis, Axis::LeftStickX | Axis::LeftStickY);
        assert!(!is_laid_out_as_a_pad(MappingSource::Driver, left_only, |_| true));
        assert!(!is_laid_out_as_a_pad(MappingSource::Driver, |_| true, |_| false));
        assert!(is_laid_out_as_a_pad(MappingSource::Driver, |_| true, |_| true));
        assert!(is_laid_out_as_a_pad(MappingSource::SdlMappings, left_only, |_| true));
    }

    #[test]
    fn sticks_and_buttons_reach_the_controls_until_the_pad_is_pulled_out() {
        let (mut pads, mut input, mut presses) = (Pads::default(), InputFrame::default(), Vec::new());
        let bindings = Bindings::default();
        let both_up = |axis| f32::from(matches!(axis, Axis::LeftStickY | Axis::RightStickY));
        pads.add_pad(both_up, |button| button == Button::South, &bindings);
        pads.strike(Button::West, &bindings, &mut presses);
        pads.add_to(&mut input);
        assert_eq!((input.movement, input.look_stick), (Vector2::y(), -Vector2::y()));
        assert!(input.held.has(Action::Jump) && input.struck.has(Action::Plunge));

        pads.handle(EventType::Disconnected, &bindings, &mut presses);
        pads.let_go();
        let mut input = InputFrame::default();
        pads.add_to(&mut input);
        assert_eq!((input, presses[1].menu), (InputFrame::default(), Some(MenuInput::Interrupted)));
    }

    #[test]
    fn a_held_stick_steps_through_a_menu_once_and_then_repeats() {
        let mut pads = Pads { movement: -Vector2::y(), ..Default::default() };
        let steps: Vec<_> = (0..36).filter(|_| pads.stick_in_a_menu(1.0 / 60.0) == Some(MenuInput::Down)).collect();
        assert!(steps.len() == 3 && steps[0] == 0 && steps[1] >= 24, "{steps:?}");
    }
}
