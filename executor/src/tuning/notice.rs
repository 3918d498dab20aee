//! Says on screen what is being reloaded, or why it cannot be.

use super::compiler::News;
use fyrox::{
    core::{algebra::Vector2, color::Color, pool::Handle},
    gui::{
        Thickness, UiContainer, UserInterface, border::BorderBuilder, brush::Brush, text::TextBuilder,
        widget::WidgetBuilder,
    },
};

#[derive(Default)]
pub struct Notice {
    ui: Handle<UserInterface>,
    seconds_left: f32,
}

impl Notice {
    pub fn show(&mut self, news: &News, uis: &mut UiContainer) {
        let calm = Color::from_rgba(14, 18, 40, 225);
        let (text, backing, seconds) = match news {
            News::Working => ("Compiling...".to_owned(), calm, f32::INFINITY),
            News::Reloaded(what, _) => (format!("Reloaded {what}"), calm, 2.0),
            News::Failed(why) => (why.clone(), Color::opaque(120, 16, 24), f32::INFINITY),
        };
        let mut ui = UserInterface::new(Vector2::new(1280.0, 720.0));
        let ctx = &mut ui.build_ctx();
        let words = WidgetBuilder::new()
            .with_margin(Thickness::uniform(8.0))
            .with_foreground(Brush::Solid(Color::WHITE).into());
        let words = TextBuilder::new(words).with_text(text).with_font_size(16.0.into()).build(ctx);
        let frame = WidgetBuilder::new()
            .with_desired_position(Vector2::repeat(12.0))
            .with_background(Brush::Solid(backing).into());
        BorderBuilder::new(frame.with_child(words)).build(ctx);
        self.hide(uis);
        *self = Self { ui: uis.add(ui), seconds_left: seconds };
    }

    pub fn update(&mut self, dt: f32, uis: &mut UiContainer) {
        self.seconds_left -= dt;
        if self.seconds_left <= 0.0 {
            self.hide(uis);
        }
    }

    fn hide(&mut self, uis: &mut UiContainer) {
        if uis.is_valid_handle(self.ui) {
            uis.remove(std::mem::take(&mut self.ui));
        }
    }
}
