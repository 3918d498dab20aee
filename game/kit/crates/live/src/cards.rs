//! What the level tells the player: lessons, hints, prompts and captions.

use crate::{Mode, host::HostState};
use fyrox::{
    core::{algebra::Vector2, color::Color, visitor::prelude::*},
    gui::{
        HorizontalAlignment::{Center, Left, Right},
        UiContainer,
        vector_image::Primitive,
    },
};
use magpie_core::{
    Action, Event, Registry, ViaSerde,
    overlay::{Overlay, Painter},
};
use magpie_story::Prompt;

const SECONDS_SHOWN: f32 = 9.0;
/// Seconds in which the black bars of a shot come and go.
const BARS_TIME: f32 = 0.3;
const PALE: Color = Color::opaque(170, 180, 215);

/// What there is to tell of now.
#[derive(Default)]
pub struct Shown<'a> {
    pub hint: Option<&'a str>,
    pub prompt: Option<Prompt<'a>>,
    /// The speaker, and the words.
    pub caption: Option<(&'a str, &'a str)>,
    pub can_skip: bool,
}

#[derive(Debug, Default, Visit)]
#[visit(optional)]
pub struct Cards {
    overlay: Overlay,
    /// The title and the text of the move that was unlocked last.
    lesson: ViaSerde<Option<(String, String)>>,
    seconds_left: f32,
    /// From 0 to 1.
    bars: f32,
}

impl Cards {
    pub fn put_away(&mut self) {
        *self.lesson = None;
    }

    pub fn update(&mut self, host: &HostState, registry: &Registry, shown: Shown, dt: f32, uis: &mut UiContainer) {
        for event in &host.events {
            let unlocked = match event {
                Event::Unlock(ability) => ability.name(),
                Event::UnlockMove(name) => name,
                _ => continue,
            };
            if let Some(info) = registry.moves().iter().find(|info| info.name == unlocked) {
                (*self.lesson, self.seconds_left) = (Some((info.title.into(), info.text.into())), SECONDS_SHOWN);
            }
        }
        if host.mode != Mode::Playing {
            return self.overlay.clear(uis);
        }
        self.seconds_left -= dt;
        self.bars = (self.bars + if host.status.is_in_a_shot { dt } else { -dt } / BARS_TIME).clamp(0.0, 1.0);
        let lesson = self.lesson.as_ref().filter(|_| self.seconds_left > 0.0);
        let is_holding = shown.prompt == Some(Prompt::Held);
        let hint = shown.hint.filter(|_| shown.caption.is_none() && !is_holding && self.bars == 0.0);
        let (prompt, has_dot) = (shown.prompt.filter(|_| !is_holding), host.status.is_first_person && !is_holding);
        let (bars, size) = ((self.bars * 56.0).round(), host.preferences.caption_size);
        let words = (lesson, hint, prompt, shown.caption, host.buttons_mark());
        let all = (words, shown.can_skip, is_holding, has_dot, bars.to_bits(), size.to_bits());
        self.overlay.show(uis, all, |painter| {
            let lesson = lesson.map(|(title, text)| (title.as_str(), host.with_buttons(text)));
            let hint = hint.map(|it| host.with_buttons(it));
            let prompt = prompt.map(|prompt| (prompt, host.button(host.status.device, Action::Interact.into())));
            let skip = shown.can_skip.then(|| host.with_buttons("{jump} skip"));
            let handling = is_holding.then(|| host.with_buttons("{look} turn it over      {interact} put it down"));
            let [width, height] = painter.size.into();
            for top in [0.0, height - bars].into_iter().filter(|_| bars > 0.0) {
                painter.plate([0.0, top, width, bars], Color::BLACK, 0.0);
            }
            if let Some(skip) = &skip {
                painter.label([width - 324.0, height - 42.0, 300.0, 28.0], (skip, 17.0, PALE), Right);
            }
            if let Some(handling) = &handling {
                painter.card(-8.0, 460.0, Painter::NIGHT, Center, &[(handling, 17.0, Color::WHITE)]);
            }
            for (colour, radius) in [(Painter::NIGHT, 3.5), (Color::WHITE, 2.0)].into_iter().filter(|_| has_dot) {
                painter.shapes(colour, [Primitive::Circle { center: painter.size / 2.0, radius, segments: 12 }]);
            }
            if let Some((title, text)) = &lesson {
                painter.card(
                    40.0,
                    600.0,
                    Painter::NIGHT,
                    Center,
                    &[(title, 30.0, Painter::GOLD), (text, 19.0, Color::WHITE)],
                );
            }
            if let Some(hint) = &hint {
                painter.card(-48.0, 720.0, Painter::NIGHT, Center, &[(hint, 19.0, Color::WHITE)]);
            }
            if let Some((speaker, words)) = shown.caption {
                let rows = [(speaker, 15.0 * size, Painter::GOLD), (words, 21.0 * size, Color::WHITE)];
                let rows = &rows[usize::from(speaker.is_empty())..];
                painter.card(-62.0, (780.0 * size).min(width - 80.0), Painter::NIGHT, Center, rows);
            }
            if let Some((prompt, button)) = &prompt {
                draw_prompt(painter, *prompt, button);
            }
        });
    }
}

/// To the right of her, so that it hides neither her nor the thing.
fn draw_prompt(painter: &mut Painter, prompt: Prompt, button: &str) {
    let center = Vector2::new(painter.size.x / 2.0 + 130.0, painter.size.y * 0.56);
    let words = match prompt {
        Prompt::Ready { verb } => format!("Press {button} to {verb}"),
        Prompt::Used | Prompt::Held => String::new(),
        Prompt::NotYet(why) => why.to_owned(),
    };
    let width = if words.is_empty() { 0.0 } else { (18.0 + 9.6 * words.chars().count() as f32).min(460.0) };
    painter.plate([center.x - 22.0, center.y - 22.0, 44.0 + width, 44.0], Painter::NIGHT, 22.0);
    let colour = if let Prompt::NotYet(_) = prompt { PALE } else { Painter::GOLD };
    let line = |from: [f32; 2], to: [f32; 2]| Primitive::Line {
        begin: center + Vector2::from(from),
        end: center + Vector2::from(to),
        thickness: 3.0,
    };
    let sign = match prompt {
        Prompt::Ready { .. } => vec![Primitive::Circle { center, radius: 6.0, segments: 16 }],
        Prompt::Used | Prompt::Held => vec![line([-7.0, 0.0], [-2.0, 6.0]), line([-2.0, 6.0], [7.0, -6.0])],
        Prompt::NotYet(_) => vec![line([-9.0, 9.0], [9.0, -9.0])],
    };
    painter.shapes(
        colour,
        sign.into_iter().chain([Primitive::WireCircle { center, radius: 13.0, thickness: 2.5, segments: 24 }]),
    );
    painter.label([center.x + 22.0, center.y - 22.0, width, 44.0], (&words, 19.0, Color::WHITE), Left);
}
