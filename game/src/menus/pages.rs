//! What is on each page.

use crate::{
    goal::goal,
    saves::Save,
    scores::{Entry, Scores, Signing},
    settings::{Kind, Setting, Settings},
    trials::{Records, TRIALS, TrialOutcome, stopwatch, title_of},
    trinkets::Trinkets,
};
use magpie_kit::{Control, Device, Host, tooling::platform::IS_A_BROWSER};
use serde::{Deserialize, Serialize};

const CREDITS: &str = "Magpie is free software, under the MIT licence,
and runs on the Fyrox engine.

The client's voice is synthetic. It was made with
Piper's LJSpeech voice, which is trained on Keith
Ito's public-domain LJ Speech Dataset.";

const TRIALS_ABOUT: &str = "Race the ghost of her best run. The medals
are set from a bot's times: bronze by the
plain ways, and gold by the fast ones.";

/// Each with its level.
const PLACES: [(&str, &str); 8] = [
    ("The gym", "gym"),
    ("The courtyard", "courtyard"),
    ("The Keep", "keep"),
    ("The rope gardens", "gardens"),
    ("The pasture", "pasture"),
    ("The skyway", "skyway"),
    ("The study (spoilers)", "study"),
    ("The escape (the ending)", "escape"),
];

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Page {
    Title,
    StartOver,
    Pause,
    Ending,
    Settings,
    Camera,
    Keyboard,
    Gamepad,
    Display,
    Sound,
    Assists,
    Places,
    Arcade,
    /// Her name, for the table.
    Signing,
    RunOver,
    Credits,
    Trials,
    TrialPause,
    TrialOver,
}

/// What the menus leave to the game.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Order {
    Continue,
    NewGame,
    /// A level by its name, with nothing saved.
    Visit(&'static str),
    Arcade,
    /// By its level.
    Trial(&'static str),
    StartAgain,
    Sign,
    Resume,
    Retry,
    Title,
    Quit,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Act {
    Give(Order),
    Open(Page),
    Back,
    Change(Setting),
    Bind(Device, Control),
    ResetButtons(Device),
}

#[derive(Debug, Hash)]
pub struct Look {
    pub label: String,
    pub value: String,
    /// Hundredths of the way along its range.
    pub bar: Option<u8>,
    pub has_arrows: bool,
}

pub struct Row {
    pub look: Look,
    pub act: Act,
}

/// What the pages tell of.
pub struct PageContext<'a> {
    /// On the title, the one on disk; otherwise the game so far.
    pub save: Option<&'a Save>,
    pub trinkets: &'a Trinkets,
    pub host: &'a Host,
    pub scores: &'a Scores,
    /// The run that ended last.
    pub signing: &'a Signing,
    pub records: &'a Records,
    /// Of the time trial that ended last.
    pub trial_outcome: &'a TrialOutcome,
}

pub fn clock(ticks: u64) -> String {
    match ticks / 60 {
        seconds @ 3600.. => format!("{}:{:02}:{:02}", seconds / 3600, seconds / 60 % 60, seconds % 60),
        seconds => format!("{}:{:02}", seconds / 60, seconds % 60),
    }
}

/// A tab sets the rest of a line to the right.
fn table(scores: &Scores, newest: Option<usize>) -> String {
    let line = |(place, entry): (usize, &Entry)| {
        let name: String = entry.name.chars().filter(|sign| !sign.is_control()).collect();
        format!("{}.  {name}\t{}{}\n", place + 1, if newest == Some(place) { "new     " } else { "" }, entry.score)
    };
    let lines: String = scores.table.iter().take(10).enumerate().map(line).collect();
    if lines.is_empty() { "Deliver until three strikes. No scores yet.".to_owned() } else { lines }
}

fn how_she_stands(save: &Save, facts: &PageContext) -> String {
    let progress = facts.host.progress();
    let goal = goal(&facts.host.status().level, &progress, save.finished_in.is_some())
        .map(|goal| format!("{goal}\n\n"))
        .unwrap_or_default();
    let line = |(level, found, all)| format!("\nTrinkets: {level}\t{found} of {all}");
    format!("{goal}Time\t{}{}", clock(save.ticks), String::from_iter(facts.trinkets.by_level(&progress).map(line)))
}

fn plain(label: &str, act: Act) -> Row {
    Row { look: Look { label: label.to_owned(), value: String::new(), bar: None, has_arrows: false }, act }
}

fn with_value(label: &str, value: String, act: Act) -> Row {
    Row { look: Look { value, ..plain(label, act).look }, act }
}

fn trial(label: &str, level: &'static str, records: &Records) -> Row {
    let best =
        records.best.get(level).map(|run| format!("{}  {}", run.medal.map_or("", title_of), stopwatch(run.ticks)));
    with_value(label, best.unwrap_or_default(), Act::Give(Order::Trial(level)))
}

fn section(name: &str, settings: &Settings) -> Vec<Row> {
    let row = |setting: &Setting| {
        let (about, value) = (setting.about(), settings.get(*setting));
        let bar = match about.kind {
            Kind::Number(least, most, ..) => Some(((value - least) / (most - least) * 100.0) as u8),
            _ => None,
        };
        let look = Look { label: about.label.to_owned(), value: about.kind.show(value), bar, has_arrows: true };
        Row { look, act: Act::Change(*setting) }
    };
    Setting::ALL.iter().filter(|setting| setting.about().section == name).map(row).collect()
}

fn buttons(device: Device, host: &Host) -> Vec<Row> {
    let row = |control: Control| {
        let name = control.name().replace('_', " ").replace("back", "backward");
        with_value(&(name[..1].to_uppercase() + &name[1..]), host.button(device, control), Act::Bind(device, control))
    };
    host.preferences()
        .bindings
        .controls(device)
        .map(row)
        .chain([plain("Reset these", Act::ResetButtons(device))])
        .collect()
}

impl Page {
    /// Whether time stands still behind it.
    pub fn pauses(self) -> bool {
        matches!(self, Self::Pause | Self::Signing | Self::RunOver | Self::TrialPause | Self::TrialOver)
    }

    /// Its heading, and the words below that.
    pub fn words(self, facts: &PageContext) -> (&'static str, String) {
        let tally = |save: &Save| match facts.trinkets.count(&save.progress) {
            (_, 0) => String::new(),
            (found, all) => format!("\nTrinkets: {found} of {all}"),
        };
        let of_save = |words: &dyn Fn(&Save) -> String| facts.save.map(words).unwrap_or_default();
        match self {
            Self::Title => ("Magpie", "A heist by moonlight".to_owned()),
            Self::Arcade => ("Skyway arcade", table(facts.scores, None)),
            Self::RunOver => (
                "The run is over",
                format!("Score: {}\n\n{}", facts.signing.score, table(facts.scores, facts.signing.place)),
            ),
            Self::Signing => {
                ("A high score", format!("Score: {}\n\nType your name, and press Enter.", facts.signing.score))
            }
            Self::Trials => ("Time trials", TRIALS_ABOUT.to_owned()),
            Self::TrialPause => ("Paused", String::new()),
            Self::TrialOver => {
                let TrialOutcome { medal, is_her_best, lines } = facts.trial_outcome;
                let praise = if *is_her_best { "Her best time yet.\n\n" } else { "" };
                (medal.map_or("Finished", title_of), format!("{praise}{lines}"))
            }
            Self::Places => ("Visit a place", "Your saved game is left as it is.".to_owned()),
            Self::Credits => ("Credits", CREDITS.to_owned()),
            Self::StartOver => ("Start over?", "The saved game will be replaced.".to_owned()),
            Self::Pause => ("Paused", of_save(&|save| how_she_stands(save, facts))),
            Self::Ending => (
                "Stolen away",
                of_save(&|save| {
                    let [time, best] = [save.finished_in, save.best].map(|ticks| clock(ticks.unwrap_or(save.ticks)));
                    let story = "The king's cage holds one black and white feather.\nHis heirloom is on the lake, watching the morning.";
                    format!(
                        "{story}\n\nHer time: {time}\nBest time: {best}{}\nTimes caught: {}",
                        tally(save),
                        save.times_caught
                    )
                }),
            ),
            Self::Settings => ("Settings", String::new()),
            Self::Camera => ("Camera", String::new()),
            Self::Keyboard => ("Keyboard and mouse", String::new()),
            Self::Gamepad => ("Gamepad", "The left stick runs, and the right stick looks.".to_owned()),
            Self::Display => ("Display", "Low is for a machine with no graphics card.".to_owned()),
            Self::Sound => ("Volume", String::new()),
            Self::Assists => ("Assists", "Use any of these at any time.".to_owned()),
        }
    }

    pub fn rows(self, settings: &Settings, facts: &PageContext) -> Vec<Row> {
        let (give, open) = (|label, order| plain(label, Act::Give(order)), |label, page| plain(label, Act::Open(page)));
        // A page is left by closing its tab.
        let quit = || (!IS_A_BROWSER).then(|| give("Quit", Order::Quit));
        let mut rows = match self {
            Self::Title => {
                let first = match facts.save {
                    Some(save) => vec![
                        with_value("Continue", clock(save.ticks), Act::Give(Order::Continue)),
                        open("New game", Self::StartOver),
                    ],
                    None => vec![give("New game", Order::NewGame)],
                };
                let rest = [
                    open("Skyway arcade", Self::Arcade),
                    open("Time trials", Self::Trials),
                    open("Visit a place", Self::Places),
                    open("Settings", Self::Settings),
                    open("Credits", Self::Credits),
                ];
                return first.into_iter().chain(rest).chain(quit()).collect();
            }
            Self::StartOver => return vec![plain("Keep it", Act::Back), give("Start a new game", Order::NewGame)],
            Self::Pause => {
                let rows = [
                    give("Resume", Order::Resume),
                    give("Back to the checkpoint", Order::Retry),
                    open("Settings", Self::Settings),
                    give("Title", Order::Title),
                ];
                return rows.into_iter().chain(quit()).collect();
            }
            Self::TrialPause => {
                return vec![
                    give("Resume", Order::Resume),
                    give("Start again", Order::StartAgain),
                    give("Back to the checkpoint", Order::Retry),
                    open("Settings", Self::Settings),
                    give("Title", Order::Title),
                ];
            }
            Self::TrialOver => {
                return vec![
                    give("Start again", Order::StartAgain),
                    open("Another trial", Self::Trials),
                    give("Title", Order::Title),
                ];
            }
            Self::Trials => TRIALS.map(|(label, level)| trial(label, level, facts.records)).into(),
            Self::Ending => {
                return vec![
                    open("Credits", Self::Credits),
                    give("Keep exploring", Order::Resume),
                    give("Title", Order::Title),
                ];
            }
            Self::Settings => {
                let pages = [Self::Camera, Self::Keyboard, Self::Gamepad, Self::Display, Self::Sound, Self::Assists];
                pages.map(|page| open(page.words(facts).0, page)).into()
            }
            Self::Arcade => vec![give("Fly", Order::Arcade)],
            Self::Signing => {
                return vec![with_value(
                    &format!("{}_", facts.signing.name),
                    "Sign".to_owned(),
                    Act::Give(Order::Sign),
                )];
            }
            Self::RunOver => {
                return vec![
                    give("Fly again", Order::Arcade),
                    give("Back to the terrace", Order::Retry),
                    give("Title", Order::Title),
                ];
            }
            Self::Places => PLACES.map(|(label, level)| give(label, Order::Visit(level))).into(),
            Self::Credits => Vec::new(),
            Self::Camera => section("camera", settings),
            Self::Keyboard => buttons(Device::Keyboard, facts.host),
            Self::Gamepad => buttons(Device::Gamepad, facts.host),
            Self::Display => section("display", settings),
            Self::Sound => section("sound", settings),
            Self::Assists => section("assists", settings),
        };
        rows.push(plain("Back", Act::Back));
        rows
    }
}
