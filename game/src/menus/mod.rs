//! Moving through the menus, by mouse, keyboard and gamepad alike.

mod pages;
mod sheet;

pub use pages::{Order, Page, PageContext};

use crate::settings::{Kind, Settings, default_bindings};
use fyrox::core::{algebra::Vector2, instant::Instant};
use magpie_kit::{Control, Device, MenuInput, Press};
use pages::Act;
use serde::{Deserialize, Serialize};
use sheet::{Sheet, Spot};
use std::time::Duration;

/// Seconds for which a new button is waited for, so that someone without that device is not stuck.
const LISTEN_TIME: f32 = 6.0;
/// A press this soon after a page has opened by itself was meant for the game.
const DEAF_TIME: Duration = Duration::from_millis(800);

#[derive(Debug, Default, Serialize, Deserialize)]
pub struct Menus {
    /// Each with its chosen row.
    stack: Vec<(Page, usize)>,
    /// Seconds left in which the next press is bound to the chosen row.
    listening: f32,
    /// On the page, and whether it has moved since it last chose a row.
    pointer: (Vector2<f32>, bool),
    #[serde(skip)]
    broke_in: Option<Instant>,
}

/// What a press came to.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Outcome {
    Moved,
    Opened,
    Closed,
    Changed,
    Ordered(Order),
}

impl Menus {
    /// In place of whatever is open.
    pub fn open(&mut self, page: Option<Page>) {
        (self.stack, self.listening, self.pointer.1) = (page.map(|page| (page, 0)).into_iter().collect(), 0.0, false);
    }

    /// For a page that the player has not asked for.
    pub fn break_in(&mut self, page: Page) {
        self.open(Some(page));
        self.broke_in = Some(Instant::now());
    }

    pub fn is_deaf(&self) -> bool {
        self.broke_in.is_some_and(|then| then.elapsed() < DEAF_TIME)
    }

    /// The page that the others were opened from.
    pub fn first(&self) -> Option<Page> {
        self.stack.first().map(|(page, _)| *page)
    }

    /// The page that is shown.
    pub fn top(&self) -> Option<Page> {
        self.stack.last().map(|(page, _)| *page)
    }

    pub fn point_at(&mut self, point: Vector2<f32>) {
        self.pointer = (point, (point - self.pointer.0).norm() > 0.5);
    }

    pub fn sheet(&self, settings: &Settings, facts: &PageContext) -> Option<Sheet> {
        let (page, chosen) = *self.stack.last()?;
        let ((heading, words), rows) = (page.words(facts), page.rows(settings, facts));
        let mut rows: Vec<_> = rows.into_iter().map(|row| row.look).collect();
        let footer = match (facts.host.status().device, self.listening > 0.0) {
            (Device::Keyboard, false) => "[Arrows] or mouse: move      [Enter] choose      [Esc] back",
            (Device::Gamepad, false) => "[Left Stick] move      [A] choose      [B] back",
            (Device::Keyboard, true) => "[Esc] leaves it as it is",
            (Device::Gamepad, true) => "[Start] leaves it as it is",
        };
        if let Some(row) = rows.get_mut(chosen).filter(|_| self.listening > 0.0) {
            row.value = format!(
                "Press a {}... {}",
                if page == Page::Gamepad { "button" } else { "key" },
                self.listening.ceil()
            );
        }
        let (is_title, (loaded, all)) = (page == Page::Title, facts.host.status().loading);
        let loading = Some((loaded, all)).filter(|_| is_title && loaded < all);
        Some(Sheet { heading, words, rows, chosen, footer: footer.to_owned(), is_title, loading })
    }

    /// Lets time pass, and follows the pointer. `screen` is the size of the page.
    pub fn update(
        &mut self,
        dt: f32,
        settings: &Settings,
        facts: &PageContext,
        screen: Vector2<f32>,
    ) -> Option<Outcome> {
        self.listening -= dt;
        let has_moved = std::mem::take(&mut self.pointer.1) && self.listening <= 0.0;
        let (row, _) = has_moved.then(|| self.sheet(settings, facts)?.under(self.pointer.0, screen))??;
        (std::mem::replace(&mut self.stack.last_mut()?.1, row) != row).then_some(Outcome::Moved)
    }

    pub fn press(
        &mut self,
        press: &Press,
        settings: &mut Settings,
        facts: &PageContext,
        screen: Vector2<f32>,
    ) -> Option<Outcome> {
        let under = self.sheet(settings, facts).filter(|_| !self.is_deaf())?.under(self.pointer.0, screen);
        let (page, chosen) = self.stack.last_mut()?;
        let rows = page.rows(settings, facts);
        *chosen = (*chosen).min(rows.len() - 1);
        let act = rows[*chosen].act;
        // Keys spell her name there.
        if *page == Page::Signing
            && press.device == Device::Keyboard
            && !press.name.ends_with("Enter")
            && press.name != "Left Click"
        {
            return None;
        }
        if let (Act::Bind(device, control), true) = (act, self.listening > 0.0) {
            return self.bind(press, device, control, settings);
        }
        match (press.menu, press.name.as_str()) {
            (Some(way @ (MenuInput::Up | MenuInput::Down)), _) => {
                *chosen = (*chosen + if way == MenuInput::Up { rows.len() - 1 } else { 1 }) % rows.len();
                Some(Outcome::Moved)
            }
            (Some(MenuInput::Left), _) if matches!(act, Act::Change(_)) => self.act(act, Spot::Less, settings),
            (Some(MenuInput::Right), _) if matches!(act, Act::Change(_)) => self.act(act, Spot::Elsewhere, settings),
            (Some(MenuInput::Choose), _) => self.act(act, Spot::Elsewhere, settings),
            (Some(MenuInput::Back | MenuInput::Pause), _) | (_, "Right Click") => {
                self.act(Act::Back, Spot::Elsewhere, settings)
            }
            (_, "Left Click") => {
                let (row, spot) = under?;
                *chosen = row;
                self.act(rows[row].act, spot, settings)
            }
            _ => None,
        }
    }

    fn bind(&mut self, press: &Press, device: Device, control: Control, settings: &mut Settings) -> Option<Outcome> {
        let mut bindings = settings.bindings.clone();
        let is_bound = press.device == device && bindings.bind(device, control, &press.name).is_ok();
        if !is_bound && !matches!(press.menu, Some(MenuInput::Pause | MenuInput::Back)) {
            return None;
        }
        self.listening = 0.0;
        settings.set_bindings(bindings);
        Some(if is_bound { Outcome::Changed } else { Outcome::Closed })
    }

    fn act(&mut self, act: Act, spot: Spot, settings: &mut Settings) -> Option<Outcome> {
        match act {
            Act::Give(order) => return Some(Outcome::Ordered(order)),
            Act::Open(page) => self.stack.push((page, 0)),
            Act::Back if self.stack.len() > 1 => return self.stack.pop().map(|_| Outcome::Closed),
            Act::Back => {
                return matches!(self.first(), Some(Page::Pause | Page::TrialPause))
                    .then_some(Outcome::Ordered(Order::Resume));
            }
            Act::Bind(..) => self.listening = LISTEN_TIME,
            Act::Change(setting) => {
                let (kind, value) = (setting.about().kind, settings.get(setting));
                settings.set(
                    setting,
                    match (kind, spot) {
                        (Kind::Number(least, most, ..), Spot::Along(share)) => {
                            kind.step(least + (most - least) * share, 0.0)
                        }
                        _ => kind.step(value, if spot == Spot::Less { -1.0 } else { 1.0 }),
                    },
                );
                return Some(Outcome::Changed);
            }
            Act::ResetButtons(device) => {
                let (mut bindings, defaults) = (settings.bindings.clone(), default_bindings());
                defaults
                    .controls(device)
                    .try_for_each(|it| bindings.bind(device, it, defaults.get(device, it)))
                    .ok()?;
                settings.set_bindings(bindings);
                return Some(Outcome::Changed);
            }
        }
        Some(Outcome::Opened)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        saves::Save,
        scores::{Scores, Signing},
        settings::Setting,
        trials::{Records, TrialOutcome},
        trinkets::Trinkets,
    };
    use magpie_kit::{Action, Host, overlay::Painter};

    #[derive(Default)]
    struct Player {
        menus: Menus,
        settings: Settings,
        host: Host,
        save: Option<Save>,
        scores: Scores,
        signing: Signing,
        trinkets: Trinkets,
        records: Records,
        trial_outcome: TrialOutcome,
    }

    impl Player {
        fn at(page: Page) -> Self {
            let mut player = Self { host: magpie_kit::Kit::default().host(), ..Self::default() };
            player.menus.open(Some(page));
            player
        }

        fn press(&mut self, device: Device, name: &str, menu: Option<MenuInput>) -> Option<Outcome> {
            let facts = PageContext {
                save: self.save.as_ref(),
                trinkets: &self.trinkets,
                host: &self.host,
                scores: &self.scores,
                signing: &self.signing,
                records: &self.records,
                trial_outcome: &self.trial_outcome,
            };
            self.menus.press(
                &Press { device, name: name.to_owned(), menu, letter: None },
                &mut self.settings,
                &facts,
                Painter::PAGE,
            )
        }

        fn sheet(&self) -> Sheet {
            self.menus
                .sheet(
                    &self.settings,
                    &PageContext {
                        save: self.save.as_ref(),
                        trinkets: &self.trinkets,
                        host: &self.host,
                        scores: &self.scores,
                        signing: &self.signing,
                        records: &self.records,
                        trial_outcome: &self.trial_outcome,
                    },
                )
                .unwrap()
        }

        fn row(&self, label: &str) -> usize {
            self.sheet().rows.iter().position(|row| row.label == label).unwrap()
        }

        fn choose_by_pad(&mut self, label: &str) -> Option<Outcome> {
            while self.sheet().chosen != self.row(label) {
                self.press(Device::Gamepad, "Pad Up", Some(MenuInput::Up));
            }
            self.press(Device::Gamepad, "A", Some(MenuInput::Choose))
        }

        fn click(&mut self, label: &str, from_the_right: f32) -> Option<Outcome> {
            let [left, top, width, height] = self.sheet().row_box(self.row(label), Painter::PAGE);
            self.menus.point_at(Vector2::new(left + width - from_the_right, top + height / 2.0));
            self.press(Device::Keyboard, "Left Click", None)
        }
    }

    #[test]
    fn every_setting_can_be_changed_by_gamepad_and_by_mouse() {
        for &setting in Setting::ALL {
            let about = setting.about();
            let page = ["Camera", "Display", "Volume", "Assists"]
                [["camera", "display", "sound", "assists"].iter().position(|it| *it == about.section).unwrap()];
            let (mut by_pad, mut by_mouse) = (Player::at(Page::Pause), Player::at(Page::Title));
            for label in ["Settings", page] {
                assert_eq!(by_pad.choose_by_pad(label), by_mouse.click(label, 300.0));
            }
            (0..by_pad.row(about.label)).for_each(|_| _ = by_pad.press(Device::Gamepad, "", Some(MenuInput::Down)));
            by_pad.press(Device::Gamepad, "", Some(MenuInput::Left));
            by_mouse.click(about.label, 185.0);
            assert!(by_pad.settings.get(setting) != about.default, "{setting:?}");
            assert_eq!(by_pad.settings.get(setting), by_mouse.settings.get(setting));
            let foot = by_pad.sheet().row_box(by_pad.row("Back") + 1, Painter::PAGE)[1];
            assert!(foot < Painter::PAGE.y - 50.0, "{page} runs into its footer");
        }
    }

    #[test]
    fn a_button_is_rebound_by_pressing_it_even_if_it_means_back() {
        let mut player = Player::at(Page::Gamepad);
        player.choose_by_pad("Plunge");
        assert_eq!(player.press(Device::Keyboard, "K", None), None);
        assert_eq!(player.press(Device::Gamepad, "B", Some(MenuInput::Back)), Some(Outcome::Changed));
        player.choose_by_pad("Jump");
        assert_eq!(player.press(Device::Gamepad, "", Some(MenuInput::Pause)), Some(Outcome::Closed));
        assert_eq!(
            [Action::Plunge, Action::Jump].map(|it| player.settings.bindings.get(Device::Gamepad, it)),
            ["B", "A"]
        );
        player.choose_by_pad("Reset these");
        assert_eq!(player.settings.bindings, default_bindings());
    }

    #[test]
    fn every_page_fits_above_its_footer() {
        for page in [Page::Title, Page::Keyboard, Page::Places, Page::Arcade, Page::RunOver, Page::Ending] {
            let mut player = Player { save: Some(Save::default()), ..Player::at(page) };
            (1..20).for_each(|score| _ = player.scores.enter(score));
            let sheet = player.sheet();
            let [_, top, _, height] = sheet.row_box(sheet.rows.len() - 1, Painter::PAGE);
            assert!(top + height <= Painter::PAGE.y - 50.0 && height >= 24.0, "{page:?}");
        }
    }

    #[test]
    fn a_saved_game_is_not_replaced_without_asking() {
        let mut player = Player { save: Some(Save::default()), ..Player::at(Page::Title) };
        assert_eq!(player.choose_by_pad("New game"), Some(Outcome::Opened));
        assert_eq!(player.press(Device::Keyboard, "Enter", Some(MenuInput::Choose)), Some(Outcome::Closed));
        player.choose_by_pad("New game");
        assert_eq!(player.choose_by_pad("Start a new game"), Some(Outcome::Ordered(Order::NewGame)));
    }
}
