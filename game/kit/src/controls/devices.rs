//! Turns the window's events and the gamepads into one request a tick.

use super::{
    Action, Request,
    cursor::Cursor,
    gamepad::{self, Gamepads},
    keyboard::{self, Keyboard},
};
use fyrox::{
    core::{algebra::Vector2, visitor::prelude::*},
    engine::GraphicsContext,
    event::{DeviceEvent, ElementState, Event, WindowEvent},
    keyboard::{KeyCode, PhysicalKey},
};
use std::cell::OnceCell;

#[derive(Debug, Default, Visit)]
#[visit(optional)]
pub struct Devices {
    keyboard: Keyboard,
    #[visit(skip)]
    gamepads: OnceCell<Option<Gamepads>>,
    #[visit(skip)]
    cursor: Cursor,
    mouse: Vector2<f32>,
    unfocused: bool,
    has_had_focus: bool,
    /// The player has asked for the pointer back, or has gone to another window.
    released: bool,
    gamepad_used_last: bool,
    free_camera_asked: bool,
}

impl Devices {
    pub fn handle(&mut self, event: &Event<()>) {
        match event {
            Event::WindowEvent { event, .. } => self.handle_window(event),
            // The engine keeps only the last motion of a tick.
            Event::DeviceEvent { event: DeviceEvent::MouseMotion { delta }, .. }
                if self.has_pointer() && !self.cursor.is_echo(*delta) =>
            {
                self.mouse += Vector2::new(delta.0 as f32, delta.1 as f32);
            }
            _ => {}
        }
    }

    fn handle_window(&mut self, event: &WindowEvent) {
        match event {
            WindowEvent::KeyboardInput { event, is_synthetic, .. } => {
                let PhysicalKey::Code(key) = event.physical_key else { return };
                let down = event.state.is_pressed();
                self.keyboard.set(key, down);
                if down && !event.repeat && !is_synthetic {
                    self.gamepad_used_last = false;
                    self.released |= key == KeyCode::Escape;
                    self.free_camera_asked ^= key == KeyCode::F1;
                }
            }
            WindowEvent::MouseInput { state: ElementState::Pressed, .. } => self.released = false,
            WindowEvent::Focused(focused) => {
                self.unfocused = !focused;
                self.has_had_focus |= focused;
                if !focused {
                    // Their releases will go to another window.
                    self.keyboard = Keyboard::default();
                    // A new window may be told that it has no focus before it has ever had it.
                    self.released |= self.has_had_focus;
                }
            }
            _ => {}
        }
    }

    pub fn has_pointer(&self) -> bool {
        self.cursor.is_captured() && !self.released
    }

    /// Holds the pointer while there is a camera to turn with it, unless the player has let go.
    pub fn capture_pointer(&mut self, useful: bool, graphics: &GraphicsContext) {
        self.cursor.set(useful && !self.released && !self.unfocused, graphics);
    }

    /// Everything asked for since the last call.
    pub fn read(&mut self) -> Request {
        let mut request = self.keyboard.read();
        request.look_mouse = std::mem::take(&mut self.mouse);
        self.gamepads.get_or_init(Gamepads::open);
        if let Some(Some(gamepads)) = self.gamepads.get_mut() {
            self.gamepad_used_last |= gamepads.add_to(&mut request);
        }
        if self.unfocused { Request::default() } else { request }
    }

    /// Mouse motion that no tick has taken yet.
    pub fn pending_mouse(&self) -> Vector2<f32> {
        self.mouse
    }

    pub fn take_free_camera_switch(&mut self) -> bool {
        std::mem::take(&mut self.free_camera_asked)
    }

    /// The name of the action's button, on the device that the player used last.
    pub fn button_name(&self, action: Action) -> &'static str {
        if self.gamepad_used_last { gamepad::binding(action).1 } else { keyboard::binding(action).1 }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn losing_focus_leaves_no_key_stuck() {
        let mut devices = Devices::default();
        devices.keyboard.set(KeyCode::KeyW, true);
        assert_eq!(devices.read().movement.y, 1.0);
        devices.handle_window(&WindowEvent::Focused(false));
        devices.handle_window(&WindowEvent::Focused(true));
        assert_eq!(devices.read(), Request::default());
    }

    #[test]
    fn buttons_are_named_for_the_device_in_use() {
        let mut devices = Devices::default();
        assert_eq!(devices.button_name(Action::Jump), "Space");
        devices.gamepad_used_last = true;
        assert_eq!(devices.button_name(Action::Jump), "A");
    }
}
