//! The line of controls at the foot of the screen.

use fyrox::{
    core::{algebra::Vector2, color::Color, pool::Handle, visitor::prelude::*},
    event::{Event, WindowEvent},
    gui::{
        HorizontalAlignment, Thickness, UiContainer, UserInterface, VerticalAlignment, brush::Brush,
        screen::ScreenBuilder, text::TextBuilder, widget::WidgetBuilder,
    },
    keyboard::KeyCode,
};

const CONTROLS: &str = "WASD  run      Space  jump      Mouse  look      F1  free camera      Esc  free the pointer";
const POINTER_IS_FREE: &str = "Click to look around again";
const SECONDS_SHOWN: f32 = 20.0;

#[derive(Debug, Default, Visit)]
#[visit(optional)]
pub struct Help {
    seconds: f32,
    pointer_is_free: bool,
    has_had_focus: bool,
    shown: String,
    ui: Handle<UserInterface>,
}

impl Help {
    pub fn handle(&mut self, event: &Event<()>) {
        let Event::WindowEvent { event, .. } = event else { return };
        match event {
            WindowEvent::KeyboardInput { event, .. } if event.physical_key == KeyCode::Escape => {
                self.pointer_is_free = true
            }
            WindowEvent::Focused(true) => self.has_had_focus = true,
            WindowEvent::Focused(false) => self.pointer_is_free |= self.has_had_focus,
            WindowEvent::MouseInput { .. } => self.pointer_is_free = false,
            _ => {}
        }
    }

    pub fn update(&mut self, uis: &mut UiContainer, dt: f32) {
        self.seconds += dt;
        let wanted = match (self.pointer_is_free, self.seconds < SECONDS_SHOWN) {
            (true, _) => format!("{POINTER_IS_FREE}\n{CONTROLS}"),
            (false, true) => CONTROLS.to_owned(),
            (false, false) => String::new(),
        };
        if wanted != self.shown {
            if uis.is_valid_handle(self.ui) {
                uis.remove(self.ui);
            }
            self.ui = uis.add(build(&wanted));
            self.shown = wanted;
        }
    }
}

fn build(text: &str) -> UserInterface {
    let mut ui = UserInterface::new(Vector2::new(1280.0, 720.0));
    let ctx = &mut ui.build_ctx();
    let line = WidgetBuilder::new()
        .with_margin(Thickness::bottom(18.0))
        .with_foreground(Brush::Solid(Color::opaque(255, 240, 210)).into());
    let line = TextBuilder::new(line)
        .with_text(text)
        .with_font_size(17.0.into())
        .with_shadow(true)
        .with_vertical_text_alignment(VerticalAlignment::Bottom)
        .with_horizontal_text_alignment(HorizontalAlignment::Center)
        .build(ctx);
    ScreenBuilder::new(WidgetBuilder::new().with_child(line)).build(ctx);
    ui
}
