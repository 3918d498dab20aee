//! The card that teaches an ability when it is unlocked.

use super::{Abilities, Ability};
use crate::controls::Action;
use fyrox::{
    core::{algebra::Vector2, color::Color, pool::Handle},
    gui::{
        HorizontalAlignment, Thickness, UiContainer, UserInterface, VerticalAlignment, border::BorderBuilder,
        brush::Brush, screen::ScreenBuilder, stack_panel::StackPanelBuilder, text::TextBuilder, widget::WidgetBuilder,
    },
};

const SECONDS_SHOWN: f32 = 7.0;

#[derive(Debug, Default)]
pub struct Card {
    shown: Option<Shown>,
}

#[derive(Debug)]
struct Shown {
    ability: Ability,
    text: String,
    ui: Handle<UserInterface>,
    seconds_left: f32,
}

type ButtonName<'a> = &'a dyn Fn(Action) -> &'static str;

impl Card {
    pub fn show(&mut self, ability: Ability, button_name: ButtonName, uis: &mut UiContainer) {
        self.hide(uis);
        let text = instructions(ability, button_name);
        let ui = uis.add(build(Abilities::default().get(ability).lesson().title, &text));
        self.shown = Some(Shown { ability, text, ui, seconds_left: SECONDS_SHOWN });
    }

    /// Counts down, and names the other device's buttons if the player has changed over.
    pub fn update(&mut self, dt: f32, button_name: ButtonName, uis: &mut UiContainer) {
        let Some(shown) = &mut self.shown else { return };
        shown.seconds_left -= dt;
        let ability = shown.ability;
        if shown.seconds_left <= 0.0 {
            self.hide(uis);
        } else if shown.text != instructions(ability, button_name) {
            self.show(ability, button_name, uis);
        }
    }

    pub fn hide(&mut self, uis: &mut UiContainer) {
        if let Some(shown) = self.shown.take().filter(|shown| uis.is_valid_handle(shown.ui)) {
            uis.remove(shown.ui);
        }
    }
}

fn instructions(ability: Ability, button_name: ButtonName) -> String {
    let lesson = Abilities::default().get(ability).lesson();
    let name_next = |text: String, action: &Action| text.replacen("{}", &format!("[{}]", button_name(*action)), 1);
    lesson.buttons.iter().fold(lesson.text.to_owned(), name_next)
}

fn build(title: &str, text: &str) -> UserInterface {
    const GOLD: Color = Color::opaque(255, 214, 130);
    let mut ui = UserInterface::new(Vector2::new(1280.0, 720.0));
    let ctx = &mut ui.build_ctx();
    let lines = [(title, 30.0, GOLD), (text, 19.0, Color::WHITE)].map(|(line, size, colour)| {
        let widget =
            WidgetBuilder::new().with_margin(Thickness::uniform(6.0)).with_foreground(Brush::Solid(colour).into());
        TextBuilder::new(widget)
            .with_text(line)
            .with_font_size(size.into())
            .with_horizontal_text_alignment(HorizontalAlignment::Center)
            .build(ctx)
    });
    let stack = WidgetBuilder::new().with_margin(Thickness::uniform(12.0)).with_child(lines[0]).with_child(lines[1]);
    let frame = WidgetBuilder::new()
        .with_horizontal_alignment(HorizontalAlignment::Center)
        .with_vertical_alignment(VerticalAlignment::Top)
        .with_width(580.0)
        .with_margin(Thickness::top(40.0))
        .with_background(Brush::Solid(Color::from_rgba(14, 18, 40, 225)).into())
        .with_foreground(Brush::Solid(GOLD).into())
        .with_child(StackPanelBuilder::new(stack).build(ctx));
    let frame = BorderBuilder::new(frame).with_corner_radius(10.0.into()).build(ctx);
    ScreenBuilder::new(WidgetBuilder::new().with_child(frame)).build(ctx);
    ui
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_card_names_its_real_buttons() {
        let name = |action| if action == Action::Jump { "A" } else { "X" };
        for &ability in Ability::ALL {
            let text = instructions(ability, &name);
            assert!(text.contains("[A]") && !text.contains("{}"), "{text}");
        }
        assert!(instructions(Ability::Plunge, &name).starts_with("In the air, press [X]"));
    }
}
