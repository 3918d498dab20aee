//! Capturing the mouse pointer.

use fyrox::{
    engine::GraphicsContext,
    window::{CursorGrabMode, Window},
};

#[derive(Debug, Default)]
pub struct Cursor {
    captured: bool,
}

impl Cursor {
    pub fn is_captured(&self) -> bool {
        self.captured
    }

    /// Captures or releases the pointer. A capture can be refused while the window is still
    /// appearing, so this is called on every tick.
    pub fn set(&mut self, capture: bool, graphics: &GraphicsContext) {
        let GraphicsContext::Initialized(graphics) = graphics else { return };
        if capture != self.captured {
            self.captured = grab(&graphics.window, capture);
            graphics.window.set_cursor_visible(!self.captured);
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
