//! The skyway as an endless game, and its table of scores.

use super::{Shell, TROUBLE_TIME, level_start_for};
use crate::{menus::Page, saves::Save};
use fyrox::{
    engine::GraphicsContext,
    event::{Ime, WindowEvent},
    keyboard::NamedKey,
};
use magpie_kit::{
    Host, Progress, StartState,
    flight::{Cockpit, RunOver},
};

const LEVEL: &str = "skyway";
/// With its story done, a run is endless. The level puts her aboard for the last of these.
const QUESTS: [&str; 8] = [
    "skyway_entered",
    "skyway_boarded",
    "skyway_complaint",
    "skyway_first_parcel",
    "skyway_second_parcel",
    "skyway_third_parcel",
    "skyway_seal",
    "skyway_arcade",
];

impl Shell {
    /// Returns what is wrong with their file.
    pub(super) fn load_scores(&mut self) -> Option<String> {
        let (scores, fault) = self.score_store.load();
        self.scores = scores.unwrap_or_default();
        fault
    }

    pub(super) fn begin_arcade(&mut self, host: &Host) {
        // She is aboard already, at the start of a new run, or beside the craft in a game that has to go on being saved.
        if self.state.menus.first() == Some(Page::RunOver) && (self.cockpit.is_some() || self.state.is_story) {
            return self.state.menus.open(None);
        }
        self.save_and_wait();
        let progress = Progress { quests: QUESTS.map(str::to_owned).into(), ..Default::default() };
        self.play(level_start_for(LEVEL, StartState { progress, ..Default::default() }), Save::default(), false, host);
    }

    pub(super) fn follow_runs(&mut self, cockpit: Option<Cockpit>, host: &Host, graphics: &GraphicsContext) {
        for event in &host.events() {
            // To step off with nothing scored is no run.
            if let Some(&RunOver { score, was_endless: true, .. }) = event.get()
                && (score > 0 || cockpit.is_some())
            {
                self.enter(score);
                let page = if self.state.signing.place.is_some() { Page::Signing } else { Page::RunOver };
                self.state.menus.break_in(page);
            }
        }
        self.cockpit = cockpit;
        let is_signing = self.state.menus.first() == Some(Page::Signing);
        if let GraphicsContext::Initialized(graphics) = graphics
            && std::mem::replace(&mut self.takes_text, is_signing) != is_signing
        {
            graphics.window.set_ime_allowed(is_signing);
        }
        if self.state.menus.first().is_some() {
            let names = self.scores.table.iter().map(|entry| &entry.name).chain([&self.state.signing.name]);
            names.for_each(|name| self.lettering.provide_for(name));
        }
        self.report_scores(false);
    }

    fn enter(&mut self, score: u32) {
        // Another game may have added to it.
        self.report_scores(true);
        self.scores = self.score_store.load().0.unwrap_or_else(|| self.scores.clone());
        self.state.signing = self.scores.enter(score);
        self.score_store.amend(move |scores| _ = scores.enter(score));
    }

    pub(super) fn type_name(&mut self, event: &WindowEvent) {
        let text = match event {
            // A browser gives it no text.
            WindowEvent::KeyboardInput { event, .. } if event.logical_key == NamedKey::Backspace => {
                event.state.is_pressed().then_some("\u{8}")
            }
            // A key that was down to fly her is no part of it.
            WindowEvent::KeyboardInput { event, .. } if event.state.is_pressed() => {
                event.text.as_deref().filter(|_| !event.repeat)
            }
            WindowEvent::Ime(Ime::Commit(text)) => Some(text.as_str()),
            _ => None,
        };
        if let Some(text) = text.filter(|_| self.takes_text && !self.state.menus.is_deaf()) {
            self.state.signing.type_in(text);
        }
    }

    pub(super) fn sign(&mut self) {
        let signing = self.state.signing.clone();
        self.scores.sign(&signing);
        self.score_store.amend(move |scores| scores.sign(&signing));
        self.state.menus.open(Some(Page::RunOver));
    }

    /// For leaving. A run that is under way counts as it stands.
    pub(super) fn keep_score(&mut self) {
        if let Some(cockpit) = self.cockpit.take().filter(|cockpit| cockpit.deliveries.is_none() && cockpit.score > 0) {
            self.enter(cockpit.score);
        }
        self.score_store.try_again();
    }

    fn report_scores(&mut self, wait: bool) {
        if let Some(Err(why)) = self.score_store.outcome(wait) {
            self.notice.complain(&why, TROUBLE_TIME);
        }
    }
}
