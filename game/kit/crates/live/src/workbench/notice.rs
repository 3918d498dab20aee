//! Says on screen and in the terminal what was done, or why it cannot be.

use fyrox::{
    core::{color::Color, visitor::prelude::*},
    gui::{HorizontalAlignment, UiContainer},
};
use magpie_core::{
    console::{complain, say},
    overlay::{Overlay, Painter},
};
use std::time::SystemTime;

/// A message in the top left corner.
#[derive(Debug, Default, Visit)]
#[visit(optional)]
pub struct Notice {
    overlay: Overlay,
    text: String,
    is_trouble: bool,
    seconds_left: f32,
}

impl Notice {
    /// On screen alone.
    pub fn show(&mut self, text: &str, seconds: f32) {
        (self.text, self.is_trouble, self.seconds_left) = (text.to_owned(), false, seconds);
    }

    /// In the terminal too.
    pub fn tell(&mut self, text: &str) {
        say(text);
        self.show(text, 6.0);
    }

    /// With the time since it was saved.
    pub fn reloaded(&mut self, what: &str, saved: SystemTime) {
        say(format_args!("reloaded {what} in {:.2} s", saved.elapsed().unwrap_or_default().as_secs_f32()));
        self.show(&format!("Reloaded {what}"), 2.0);
    }

    /// In red, and in the terminal too.
    pub fn complain(&mut self, why: &str, seconds: f32) {
        complain(why);
        self.show(why, seconds);
        self.is_trouble = true;
    }

    /// Whether this text is on screen.
    pub fn is_showing(&self, text: &str) -> bool {
        self.seconds_left > 0.0 && self.text == text
    }

    /// Call it on every update.
    pub fn update(&mut self, dt: f32, uis: &mut UiContainer) {
        self.seconds_left -= dt;
        if self.seconds_left <= 0.0 {
            return self.overlay.clear(uis);
        }
        let longest = self.text.lines().map(|line| line.chars().count()).max().unwrap_or(0);
        let fill = if self.is_trouble { Painter::TROUBLE } else { Painter::NIGHT };
        self.overlay.show(uis, &self.text, |painter| {
            let width = (30.0 + 7.6 * longest as f32).min(860.0);
            painter.card(12.0, width, fill, HorizontalAlignment::Left, &[(&self.text, 16.0, Color::WHITE)]);
        });
    }
}
