//! What the level tells the player: how to use a new ability, and the hint that she stands in.

use crate::{
    Ability, Event,
    abilities::Abilities,
    overlay::{Overlay, Pen},
    remote::{Exchange, Mode},
};
use fyrox::{
    core::{color::Color, visitor::prelude::*},
    gui::{HorizontalAlignment::Center, UiContainer},
};

const SECONDS_SHOWN: f32 = 9.0;

#[derive(Debug, Default, Visit)]
#[visit(optional)]
pub struct Cards {
    overlay: Overlay,
    lesson: Option<Ability>,
    seconds_left: f32,
}

impl Cards {
    pub fn put_away(&mut self) {
        self.lesson = None;
    }

    pub fn update(&mut self, exchange: &Exchange, hint: Option<&str>, dt: f32, uis: &mut UiContainer) {
        for event in &exchange.events {
            if let Event::Unlock(ability) = event {
                (self.lesson, self.seconds_left) = (Some(*ability), SECONDS_SHOWN);
            }
        }
        if exchange.mode != Mode::Playing {
            return self.overlay.clear(uis);
        }
        self.seconds_left -= dt;
        let lesson = self.lesson.filter(|_| self.seconds_left > 0.0).map(|new| Abilities::default().get(new).lesson());
        let lesson = lesson.map(|lesson| (lesson.title, exchange.with_buttons(lesson.text)));
        let hint = hint.map(|hint| exchange.with_buttons(hint));
        self.overlay.show(uis, (&lesson, &hint), |pen| {
            if let Some((title, text)) = &lesson {
                pen.card(40.0, 600.0, Pen::NIGHT, Center, &[(title, 30.0, Pen::GOLD), (text, 19.0, Color::WHITE)]);
            }
            if let Some(hint) = &hint {
                pen.card(-48.0, 720.0, Pen::NIGHT, Center, &[(hint, 19.0, Color::WHITE)]);
            }
        });
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_lesson_names_its_real_buttons() {
        for &ability in Ability::ALL {
            let text = Exchange::default().with_buttons(Abilities::default().get(ability).lesson().text);
            assert!(text.contains("[Space]") && !text.contains('{'), "{text}");
        }
    }
}
