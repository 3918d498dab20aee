//! Capturing the mouse pointer.

use fyrox::{
    core::algebra::Vector2,
    engine::GraphicsContext,
    raw_window_handle::{HasWindowHandle, RawWindowHandle},
    window::{CursorGrabMode, Window},
};
use magpie_core::platform::IS_A_BROWSER;

#[derive(Debug, Default)]
pub struct Cursor {
    captured: bool,
    /// X11 reports each motion of a captured mouse twice.
    echoes: bool,
    awaited_echo: Option<(f64, f64)>,
    /// Of the window on the screen, in pixels.
    pub corner: Vector2<f32>,
}

impl Cursor {
    pub fn is_captured(&self) -> bool {
        self.captured
    }

    /// Whether a report of motion only repeats the one before.
    pub fn is_echo(&mut self, motion: (f64, f64)) -> bool {
        let is_echo = self.echoes && self.awaited_echo == Some(motion);
        self.awaited_echo = (!is_echo).then_some(motion);
        is_echo
    }

    /// Captures or releases the pointer. A capture can be refused while the window is still
    /// appearing, so this is called on every tick.
    pub fn set(&mut self, capture: bool, graphics: &GraphicsContext) {
        let GraphicsContext::Initialized(graphics) = graphics else { return };
        if capture != self.captured {
            self.captured = grab(&graphics.window, capture);
            let system = graphics.window.window_handle().map(|handle| handle.as_raw());
            self.echoes = matches!(system, Ok(RawWindowHandle::Xlib(_) | RawWindowHandle::Xcb(_)));
            let corner = graphics.window.inner_position().unwrap_or_default();
            self.corner = Vector2::new(corner.x as f32, corner.y as f32);
            // A browser hides a locked pointer itself, and winit would panic here while a tab is being hidden.
            if !IS_A_BROWSER {
                graphics.window.set_cursor_visible(!self.captured);
            }
        }
    }
}

/// Returns whether the pointer is held afterwards.
fn grab(window: &Window, capture: bool) -> bool {
    if !capture {
        let _ = window.set_cursor_grab(CursorGrabMode::None);
        return false;
    }
    // Each platform has only one of the two.
    [CursorGrabMode::Locked, CursorGrabMode::Confined].into_iter().any(|mode| window.set_cursor_grab(mode).is_ok())
}
