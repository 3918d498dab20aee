//! Turns the window's events and the gamepads into one input a tick.

mod cursor;
mod gamepad;
mod keyboard;
mod layout;
mod motion;
mod rumble;

pub use layout::key_letters;

use crate::Preferences;
use cursor::Cursor;
use fyrox::{
    core::{algebra::Vector2, visitor::prelude::*},
    engine::GraphicsContext,
    event::{DeviceEvent, Event, KeyEvent, MouseScrollDelta, WindowEvent},
    keyboard::{Key, PhysicalKey},
    utils::translate_key_to_ui,
};
use gamepad::Pads;
use gilrs::Gilrs;
use keyboard::Keyboard;
use magpie_core::{Device, Gamepads, InputFrame, controls::names};
use motion::MotionReports;
use rumble::Rumble;

/// How far a touchpad scrolls for one notch of a wheel.
const PIXELS_A_NOTCH: f32 = 60.0;

/// What a press means in a menu.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "the names say it all")]
pub enum MenuInput {
    Up,
    Down,
    Left,
    Right,
    Choose,
    Back,
    Pause,
    /// The window has lost focus, or a gamepad has been pulled out.
    Interrupted,
}

/// A key or a button that went down.
#[derive(Clone, Debug, PartialEq)]
pub struct Press {
    /// What it is on.
    pub device: Device,
    /// As bindings name it.
    pub name: String,
    /// What it means in a menu.
    pub menu: Option<MenuInput>,
    /// What the player's layout prints on the key, if that is a letter.
    pub letter: Option<char>,
}

impl Press {
    pub(super) fn new(device: Device, name: &str, menu: Option<MenuInput>) -> Self {
        Self { device, name: name.to_owned(), menu, letter: None }
    }
}

#[derive(Debug, Default, Visit)]
#[visit(optional)]
pub struct Devices {
    keyboard: Keyboard,
    #[visit(skip)]
    gamepads: Option<Option<Gilrs>>,
    #[visit(skip)]
    pads: Pads,
    #[visit(skip)]
    pub each_pad: Gamepads,
    #[visit(skip)]
    rumble: Rumble,
    #[visit(skip)]
    cursor: Cursor,
    #[visit(skip)]
    reports: MotionReports,
    #[visit(skip)]
    knows_layout: bool,
    #[visit(skip)]
    presses: Vec<Press>,
    mouse: Vector2<f32>,
    wheel: f32,
    unfocused: bool,
    has_had_focus: bool,
    /// The player has asked for the pointer back, or has gone to another window.
    pub released: bool,
    gamepad_used_last: bool,
}

impl Devices {
    pub fn handle(&mut self, event: &Event<()>) {
        match event {
            Event::WindowEvent { event, .. } => self.handle_window(event),
            // The engine keeps only the last motion of a tick.
            Event::DeviceEvent { event: DeviceEvent::MouseMotion { delta }, .. }
                if self.has_pointer() && !self.cursor.is_echo(*delta) =>
            {
                self.mouse += self.reports.motion(Vector2::new(delta.0 as f32, delta.1 as f32));
            }
            _ => {}
        }
    }

    fn handle_window(&mut self, event: &WindowEvent) {
        match event {
            WindowEvent::KeyboardInput { event, is_synthetic, .. } => self.handle_key(event, *is_synthetic),
            WindowEvent::MouseInput { state, button, .. } => {
                let Some(name) = names::click_name(*button) else { return };
                // The click that takes the pointer back is not also a jump.
                self.keyboard.set(name, state.is_pressed() && self.has_pointer());
                if state.is_pressed() {
                    (self.released, self.gamepad_used_last) = (false, false);
                    self.presses.push(Press::new(Device::Keyboard, name, None));
                }
            }
            WindowEvent::MouseWheel { delta, .. } if self.has_pointer() => match delta {
                MouseScrollDelta::LineDelta(_, notches) => self.wheel += notches,
                MouseScrollDelta::PixelDelta(pixels) => self.wheel += pixels.y as f32 / PIXELS_A_NOTCH,
            },
            WindowEvent::CursorMoved { position, .. } if self.has_pointer() => {
                let pointer = self.cursor.corner + Vector2::new(position.x as f32, position.y as f32);
                let miscounted = self.reports.take_back(pointer);
                // What a tick has spent already is left as it is.
                if self.mouse != Vector2::zeros() {
                    self.mouse -= miscounted;
                }
            }
            WindowEvent::Focused(focused) => {
                // The layout may have been changed meanwhile.
                (self.unfocused, self.knows_layout) = (!focused, self.knows_layout && !focused);
                self.has_had_focus |= focused;
                // A new window may be told that it has no focus before it has ever had it.
                if !focused && self.has_had_focus {
                    self.released = true;
                    self.presses.push(Press::new(Device::Keyboard, "", Some(MenuInput::Interrupted)));
                }
                if !focused {
                    // Their releases will go to another window.
                    self.keyboard = Keyboard::default();
                }
            }
            _ => {}
        }
    }

    fn handle_key(&mut self, event: &KeyEvent, is_synthetic: bool) {
        let PhysicalKey::Code(key) = event.physical_key else { return };
        let name = names::key_name(translate_key_to_ui(key).as_ref());
        self.keyboard.set(&name, event.state.is_pressed());
        let menu = match name.as_str() {
            "Up Arrow" | "W" => Some(MenuInput::Up),
            "Down Arrow" | "S" => Some(MenuInput::Down),
            "Left Arrow" | "A" => Some(MenuInput::Left),
            "Right Arrow" | "D" => Some(MenuInput::Right),
            "Enter" | "NumpadEnter" | "Space" => Some(MenuInput::Choose),
            "Backspace" => Some(MenuInput::Back),
            "Escape" => Some(MenuInput::Pause),
            _ => None,
        };
        let repeats =
            name == "F8" || matches!(menu, Some(MenuInput::Up | MenuInput::Down | MenuInput::Left | MenuInput::Right));
        if event.state.is_pressed() && !is_synthetic && (repeats || !event.repeat) {
            self.gamepad_used_last = false;
            self.released |= name == "Escape";
            let letter = match &event.logical_key {
                Key::Character(text) => text.chars().next().filter(char::is_ascii_alphabetic),
                _ => None,
            };
            self.presses.push(Press { device: Device::Keyboard, name, menu, letter });
        }
    }

    /// What is printed on the keys, if that has yet to be told.
    pub fn new_letters(&mut self) -> Vec<(String, char)> {
        if std::mem::replace(&mut self.knows_layout, true) { Vec::new() } else { key_letters(None) }
    }

    pub fn has_pointer(&self) -> bool {
        self.cursor.is_captured() && !self.released
    }

    /// Holds the pointer while there is a camera to turn with it, unless the player has let go.
    pub fn capture_pointer(&mut self, useful: bool, graphics: &GraphicsContext) {
        self.cursor.set(useful && !self.released && !self.unfocused, graphics);
    }

    /// Called on every update, whether or not time passes. Returns what went down since the last.
    pub fn poll(&mut self, preferences: &Preferences, dt: f32) -> Vec<Press> {
        if let Some(gamepads) = self.gamepads.get_or_insert_with(gamepad::open) {
            let before = self.presses.len();
            self.gamepad_used_last |=
                self.pads.poll(gamepads, &mut self.each_pad, &preferences.bindings, dt, &mut self.presses);
            if self.unfocused {
                self.presses.truncate(before);
                self.each_pad.frames = Default::default();
            }
        }
        std::mem::take(&mut self.presses)
    }

    /// Everything asked for since the last call. A stick that `points` keeps its whole reach at any sensitivity.
    pub fn read(&mut self, preferences: &Preferences, points: bool) -> InputFrame {
        let mut input = self.keyboard.read(&preferences.bindings);
        self.pads.add_to(&mut input);
        let scale = if points { preferences.stick_look.map(f32::signum) } else { preferences.stick_look };
        input.look_stick = input.look_stick.cap_magnitude(1.0).component_mul(&scale);
        input.look_mouse = self.pending_mouse(preferences);
        (self.mouse, input.wheel) = (Vector2::zeros(), std::mem::take(&mut self.wheel).clamp(-1000.0, 1000.0));
        InputFrame { assists: preferences.assists, ..if self.unfocused { InputFrame::default() } else { input } }
    }

    /// Mouse motion that no tick has taken yet.
    pub fn pending_mouse(&self, preferences: &Preferences) -> Vector2<f32> {
        self.mouse.component_mul(&preferences.mouse_look)
    }

    /// From 0 to 1. A pad that lies on the desk keeps still.
    pub fn rumble(&mut self, strength: f32) {
        if let Some(Some(gamepads)) = &mut self.gamepads {
            self.rumble.set(
                strength,
                self.pads.in_hand.filter(|_| self.gamepad_used_last && !self.unfocused),
                gamepads,
            );
        }
    }

    pub fn used_last(&self) -> Device {
        if self.gamepad_used_last { Device::Gamepad } else { Device::Keyboard }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn losing_focus_leaves_no_key_stuck() {
        let (mut devices, preferences) = (Devices::default(), Preferences::default());
        devices.keyboard.set("W", true);
        assert_eq!(devices.read(&preferences, false).movement.y, 1.0);
        devices.handle_window(&WindowEvent::Focused(false));
        devices.handle_window(&WindowEvent::Focused(true));
        assert_eq!(devices.read(&preferences, false), InputFrame::default());
    }

    #[test]
    fn each_axis_has_its_own_sensitivity_and_inversion() {
        let preferences = Preferences {
            mouse_look: Vector2::new(2.0, -0.5),
            stick_look: Vector2::new(-3.0, 1.0),
            ..Default::default()
        };
        let mut devices = Devices { mouse: Vector2::repeat(10.0), ..Default::default() };
        devices.keyboard.set("Right Arrow", true);
        let input = devices.read(&preferences, false);
        assert_eq!((input.look_mouse, input.look_stick), (Vector2::new(20.0, -5.0), Vector2::new(-3.0, 0.0)));
    }
}
