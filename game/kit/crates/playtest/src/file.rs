//! Reading a playtest file.

use super::{expect::Expectation, goal::Goal, letter_case};
use crate::{
    goal::{self, Order},
    names::{DEED, gather_words, names_in},
};
use fyrox::{core::algebra::Vector2, scene::graph::Graph};
use magpie_core::{
    Ability, Buttons, GAMEPADS, Gaze, InputFrame, Name, Progress, Registry,
    events::{known_events, known_states},
    files::read_text,
    playtest::number::{Degrees, Exactly, Number, Point, Seconds, Within, ticks_before},
    spelling::{find_named, suggestion},
    world::{Layer, Outline},
};
use magpie_runtime::StartState;
use serde::Deserialize;
use std::{
    collections::{BTreeMap, BTreeSet},
    ops::Range,
    path::{Path, PathBuf},
};
use toml::{
    Spanned,
    de::{DeTable, DeValue, ValueDeserializer},
};

/// Room for two hours of recorded play.
const MOST_BYTES: u64 = 128 << 20;
const MOST_BLOCKS: usize = 20_000;
const MOST_STEPS: usize = 100_000;
const MOST_DEPTH: usize = 4;

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Playtest {
    pub seconds: Spanned<Seconds>,
    pub scene: Option<Spanned<PathBuf>>,
    pub level: Option<Spanned<String>>,
    /// A model for her, in place of her own.
    pub character: Option<PathBuf>,
    pub start: Option<Point>,
    pub yaw: Option<Degrees>,
    pub pitch: Option<Within<-90, 90>>,
    #[serde(default)]
    abilities: Vec<Spanned<String>>,
    /// A game's own values, each as JSON text.
    #[serde(default)]
    saved: BTreeMap<String, String>,
    /// She starts there, unless there is a `start`.
    checkpoint: Option<Spanned<String>>,
    #[serde(default)]
    trinkets: Vec<Spanned<String>>,
    #[serde(default)]
    gates: Vec<Spanned<String>>,
    #[serde(default)]
    quests: Vec<Spanned<String>>,
    #[serde(default)]
    rooms: BTreeMap<Spanned<String>, bool>,
    #[serde(default)]
    deeds_done: Vec<Spanned<String>>,
    #[serde(default)]
    pub check_saves: bool,
    #[serde(default)]
    pub check_unseen: bool,
    #[serde(default)]
    pub gaze: Gaze,
    /// Of the first scene.
    pub rig: Option<magpie_core::Rig>,
    pub seed: Option<Number>,
    /// False leaves the thief and her camera at rest, to measure a tick without them.
    pub scripts: Option<bool>,
    /// Scripts to add, by the name of their node.
    #[serde(default)]
    pub attach: BTreeMap<Spanned<String>, Vec<String>>,
    #[serde(default)]
    pub set: BTreeMap<Spanned<String>, toml::Value>,
    #[serde(default)]
    pub block: Vec<Spanned<Block>>,
    #[serde(default)]
    pub place: Vec<Spanned<Place>>,
    #[serde(default)]
    pub input: Vec<Input>,
    #[serde(default)]
    pub step: Vec<Spanned<Goal>>,
    #[serde(default)]
    pub expect: Vec<Spanned<Expectation>>,
    #[serde(skip)]
    pub source: Source,
    /// In lower case, all in it and in its routes that may be the name of a node.
    #[serde(skip)]
    pub words: BTreeSet<String>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Block {
    #[serde(default)]
    pub centre: Point,
    pub size: Option<Exactly<Within<0, 20_000>, 3>>,
    #[serde(default)]
    pub rotate: Exactly<Degrees, 3>,
    #[serde(default)]
    pub layer: Layer,
    #[serde(default)]
    pub outline: Outline,
    #[serde(default)]
    pub velocity: Exactly<Within<-100, 100>, 3>,
    #[serde(default)]
    pub spin: Within<-3600, 3600>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Place {
    pub prefab: String,
    pub name: Option<String>,
    #[serde(default)]
    pub at: Point,
    pub scale: Option<Exactly<Within<0, 10_000>, 3>>,
}

#[derive(Debug, Default, Deserialize)]
#[serde(deny_unknown_fields, default)]
pub struct Input {
    at: Seconds,
    /// To the end, if left out.
    seconds: Option<Seconds>,
    #[serde(rename = "move")]
    movement: Exactly<Within<-1000, 1000>, 2>,
    look: Exactly<Degrees, 2>,
    stick: Exactly<Within<-100, 100>, 2>,
    /// Counts on each tick.
    mouse: Exactly<Within<-10_000_000, 10_000_000>, 2>,
    /// Notches on each tick.
    wheel: Within<-1000, 1000>,
    pointer: Option<Exactly<Within<-2, 2>, 2>>,
    /// It is on this gamepad, which a second player may have.
    pub gamepad: Option<Spanned<usize>>,
    hold: Actions,
    /// Goes down afresh on each tick, whether or not it is held.
    press: Actions,
    retry: bool,
    blind_watchers: bool,
    no_time_limits: bool,
    calm_camera: bool,
    follow_behind: bool,
    steady_head: bool,
    aim_assist: Within<0, 1>,
    wider_view: Within<-100, 100>,
}

/// By their names, which only the game's registry can vouch for.
#[derive(Debug, Default, Deserialize)]
#[serde(transparent)]
pub struct Actions(Vec<Spanned<String>>);

impl Actions {
    pub fn buttons(&self) -> Buttons {
        self.0.iter().map(|name| Name::new(name.get_ref())).collect()
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }
}

/// The first of a key's `words` that is not `known`.
fn check_words(key: &str, words: &[Spanned<String>], known: &[&str]) -> Result<(), (Range<usize>, String)> {
    match words.iter().find(|word| !known.contains(&word.get_ref().as_str())) {
        Some(word) => Err((word.span(), format!("{key}: `{word}` is not known{}", suggestion(word.get_ref(), known)))),
        None => Ok(()),
    }
}

impl Input {
    /// Never empty, so that the briefest press is felt.
    pub fn ticks(&self) -> Range<u32> {
        let first = ticks_before(self.at.0);
        first..self.seconds.map_or(u32::MAX, |seconds| ticks_before(self.at.0 + seconds.0).max(first + 1))
    }

    pub fn add_to(&self, input: &mut InputFrame) {
        input.movement += Vector2::from(self.movement.0.map(Within::get));
        input.look += Vector2::from(self.look.0.map(Within::get));
        input.look_stick += Vector2::from(self.stick.0.map(Within::get));
        input.look_mouse += Vector2::from(self.mouse.0.map(Within::get));
        (input.held, input.struck) = (input.held.and(self.hold.buttons()), input.struck.and(self.press.buttons()));
        input.wheel += self.wheel.get();
        input.retry |= self.retry;
        input.assists.blind_watchers |= self.blind_watchers;
        input.assists.no_time_limits |= self.no_time_limits;
        input.assists.calm_camera |= self.calm_camera;
        input.assists.follow_behind |= self.follow_behind;
        input.assists.steady_head |= self.steady_head;
        input.pointer = self.pointer.map(|place| place.0.map(Within::get).into()).or(input.pointer);
        input.assists.aim_assist += self.aim_assist.get();
        input.assists.wider_view += self.wider_view.get();
    }
}

/// A playtest's name and text, for saying where something is.
#[derive(Debug, Default)]
pub struct Source {
    pub path: PathBuf,
    text: String,
    line_ends: Vec<usize>,
}

impl Source {
    /// A message that starts with the file and the line.
    pub fn at(&self, span: Range<usize>, message: impl std::fmt::Display) -> String {
        format!("{}: {message}", self.place(span))
    }

    pub fn place(&self, span: Range<usize>) -> String {
        format!("{}:{}", self.path.display(), self.line_ends.partition_point(|end| *end < span.start) + 1)
    }

    /// `step_keys` are those that features have added.
    fn explain(&self, error: &toml::de::Error, step_keys: &[&str]) -> String {
        let span = error.span().unwrap_or_default();
        let mut quoted = error.message().split('`').skip(1).step_by(2);
        let message = match (error.message().starts_with("unknown "), quoted.next()) {
            (true, Some(name)) => {
                let mut known = Vec::from_iter(quoted);
                known.extend(if known == goal::KEYS { step_keys } else { &[] });
                format!("`{name}` is not known{}", suggestion(name, known))
            }
            _ => error.message().replace("missing field", "missing key"),
        };
        let before = self.text.get(..span.start).unwrap_or_default();
        match before.rsplit('\n').next().and_then(|line| line.rsplit_once('=')) {
            Some((key, _)) => self.at(span, format!("{}: {message}", key.trim())),
            None => self.at(span, message),
        }
    }
}

/// Takes the keys that features have added out of each step. Of several, the first that was registered counts.
fn take_orders(table: &mut DeTable, registry: &Registry) -> Result<Vec<Option<Order>>, toml::de::Error> {
    let Some(DeValue::Array(steps)) = table.get_mut("step").map(Spanned::get_mut) else { return Ok(Vec::new()) };
    let order_of = |step: &mut Spanned<DeValue>| {
        let DeValue::Table(step) = step.get_mut() else { return Ok(None) };
        let given = registry.playtest_words().steps.iter().filter_map(|kind| Some((kind, step.remove(kind.key)?)));
        let orders = given.map(|(kind, value)| Ok((kind.key, (kind.read)(ValueDeserializer::from(value))?)));
        Ok(orders.collect::<Result<Vec<_>, toml::de::Error>>()?.into_iter().next())
    };
    steps.iter_mut().map(order_of).collect()
}

impl Playtest {
    /// The error names the file, the line or key, and the cause.
    pub fn read(path: &Path, registry: &Registry) -> Result<Self, String> {
        Self::read_at(path, registry, 0)
    }

    fn read_at(path: &Path, registry: &Registry, depth: usize) -> Result<Self, String> {
        let mut playtest = Self::parse(path, &read_text(path, MOST_BYTES)?, registry)?;
        playtest.take_in_routes(registry, depth).map(|()| playtest)
    }

    pub fn parse(path: &Path, text: &str, registry: &Registry) -> Result<Self, String> {
        let line_ends = text.match_indices('\n').map(|(end, _)| end).collect();
        let source = Source { path: path.to_owned(), text: text.to_owned(), line_ends };
        let step_keys = Vec::from_iter(registry.playtest_words().steps.iter().map(|kind| kind.key));
        let explain = |why| source.explain(&why, &step_keys);
        let mut table = DeTable::parse(text).map_err(explain)?;
        letter_case::fold(table.get_mut()).map_err(|(span, why)| source.at(span, why))?;
        let mut words = BTreeSet::new();
        gather_words(table.get_ref(), &mut words);
        let orders = take_orders(table.get_mut(), registry).map_err(explain)?;
        let mut playtest = Self::deserialize(toml::Deserializer::from(table)).map_err(explain)?;
        playtest.step.iter_mut().zip(orders).for_each(|(goal, order)| goal.get_mut().order = order);
        playtest.check(registry).map_err(|(span, why)| source.at(span, why))?;
        playtest.step.iter_mut().for_each(|goal| goal.get_mut().place = source.place(goal.span()));
        (playtest.source, playtest.words) = (source, words);
        playtest.input.sort_by_key(|input| input.ticks().start);
        Ok(playtest)
    }

    pub fn ticks(&self) -> u32 {
        ticks_before(self.seconds.get_ref().0)
    }

    /// With its ids as the level spells them.
    pub fn start_state(&self, level: &Graph, registry: &Registry) -> StartState {
        let known = names_in(level, registry);
        let spelt = |kind: &str, id: &str| match find_named(&format!("{kind}:{id}"), &known) {
            Some(index) => known[index][kind.len() + 1..].to_owned(),
            None => id.to_owned(),
        };
        let ids = |kind, list: &[Spanned<String>]| list.iter().map(|id| spelt(kind, id.get_ref())).collect();
        let built_in = |name: &str| Ability::ALL.iter().copied().find(|ability| ability.name() == name);
        let unlocked = self.abilities.iter().map(Spanned::get_ref);
        let progress = Progress {
            checkpoints: self.checkpoint.iter().map(|id| spelt("checkpoint", id.get_ref())).collect(),
            abilities: unlocked.clone().filter_map(|name| built_in(name)).collect(),
            moves: unlocked.filter(|name| built_in(name).is_none()).cloned().collect(),
            saved: self.saved.clone(),
            trinkets: ids("trinket", &self.trinkets),
            gates: ids("gate", &self.gates),
            quests: ids("quest", &self.quests),
            rooms: self.rooms.iter().map(|(room, is_active)| (spelt("level", room.get_ref()), *is_active)).collect(),
            deeds_done: ids(DEED, &self.deeds_done),
            ..Default::default()
        };
        let (yaw, pitch) = (self.yaw.map(Within::get), self.pitch.map(Within::get));
        StartState { progress, start: self.start.map(Point::get), yaw, pitch }
    }

    /// What she has from the start, by its kind. Quests may have been done anywhere.
    pub fn given_ids(&self) -> impl Iterator<Item = (&str, &Spanned<String>)> {
        let lists = [
            ("checkpoint", self.checkpoint.as_slice()),
            ("trinket", &self.trinkets),
            ("gate", &self.gates),
            (DEED, &self.deeds_done),
        ];
        let listed = lists.into_iter().flat_map(|(kind, ids)| ids.iter().map(move |id| (kind, id)));
        listed.chain(self.rooms.keys().map(|room| ("level", room)))
    }

    /// Puts the steps of each `route` in its place. `depth` counts the routes that have led to this one.
    fn take_in_routes(&mut self, registry: &Registry, depth: usize) -> Result<(), String> {
        for goal in std::mem::take(&mut self.step) {
            let Some(route) = &goal.get_ref().route else {
                self.step.push(goal);
                continue;
            };
            if depth == MOST_DEPTH || self.step.len() > MOST_STEPS {
                let limits = format!("routes go at most {MOST_DEPTH} deep, and have {MOST_STEPS} steps in all");
                return Err(self.source.at(goal.span(), limits));
            }
            let file = self.source.path.with_file_name("").join(route);
            let route = Self::read_at(&file, registry, depth + 1).map_err(|why| self.source.at(goal.span(), why))?;
            self.step.extend(route.step);
            self.words.extend(route.words);
        }
        Ok(())
    }

    fn check_names(&self, registry: &Registry) -> Result<(), (Range<usize>, String)> {
        let moves =
            Ability::ALL.iter().map(|ability| ability.name()).chain(registry.moves().iter().map(|info| info.name));
        check_words("abilities", &self.abilities, &Vec::from_iter(moves))?;
        let actions = Vec::from_iter(registry.bindings().actions().map(|action| action.name()));
        let of_steps = self.step.iter().map(|goal| (&goal.get_ref().hold, &goal.get_ref().press));
        for (hold, press) in self.input.iter().map(|input| (&input.hold, &input.press)).chain(of_steps) {
            check_words("hold", &hold.0, &actions).and_then(|()| check_words("press", &press.0, &actions))?;
        }
        match self.input.iter().filter_map(|input| input.gamepad.as_ref()).find(|it| *it.get_ref() >= GAMEPADS) {
            Some(index) => Err((index.span(), format!("gamepad: {index} is not from 0 to {}", GAMEPADS - 1))),
            None => Ok(()),
        }
    }

    fn check(&self, registry: &Registry) -> Result<(), (Range<usize>, String)> {
        self.check_names(registry)?;
        if self.ticks() == 0 {
            return Err((self.seconds.span(), "seconds: it must be more than 0".to_owned()));
        }
        if let (Some(level), Some(_)) = (&self.level, &self.scene) {
            return Err((level.span(), "give either `level` or `scene`, not both".to_owned()));
        }
        if let Some(block) = self.block.get(MOST_BLOCKS) {
            return Err((block.span(), format!("this is past the limit of {MOST_BLOCKS} blocks")));
        }
        let sizes = self.block.iter().map(|block| (block.span(), "size", block.get_ref().size));
        let scales = self.place.iter().map(|place| {
            (place.span(), "scale", place.get_ref().scale.map(|scale| Exactly(scale.0.map(|n| Within(n.0)))))
        });
        if let Some((span, key, _)) =
            sizes.chain(scales).find(|(.., size)| size.is_some_and(|size| size.get().min() < 1e-3))
        {
            return Err((span, format!("{key}: each of the three must be at least 0.001")));
        }
        let words = [known_states(registry), known_events(registry)].concat();
        for goal in &self.step {
            goal.get_ref().check(&words, registry).map_err(|why| (goal.span(), why))?;
        }
        for expectation in &self.expect {
            expectation.get_ref().check(self.seconds.get_ref().0, registry).map_err(|why| (expectation.span(), why))?;
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn parse(text: &str) -> Result<Playtest, String> {
        Playtest::parse(Path::new("try.toml"), text, &Registry::default())
    }

    #[test]
    fn a_fault_is_named_with_its_line_and_cause() {
        for (text, wanted) in [
            ("yaw = 3", "try.toml:1: missing key `seconds`"),
            ("seconds = 1\nptich = 3", "try.toml:2: `ptich` is not known; did you mean `pitch`?"),
            ("seconds = 1\nSeconds = 2", "try.toml:1: `seconds` is given twice"),
            ("seconds = 0", "try.toml:1: seconds: it must be more than 0"),
            ("seconds = 1e9", "try.toml:1: seconds: 1000000000 is not from 0 to 7200"),
            ("seconds = nan", "try.toml:1: seconds: nan is not a number"),
            ("seconds = '2'", "try.toml:1: seconds: \"2\" is not a number"),
            ("seconds = 1\nstart = [1, 2, 3, 4]", "try.toml:2: start: expected 3 numbers, found 4"),
            ("seconds = 1\n[[block]]\nsize = [1, -1, 1]", "try.toml:3: size: -1 is not from 0 to 20000"),
            ("seconds = 1\n[[block]]\nsize = [1, 0, 1]", "try.toml:2: size: each of the three must be at least 0.001"),
            (
                "seconds = 1\nabilities = ['plung']",
                "try.toml:2: abilities: `plung` is not known; did you mean `plunge`?",
            ),
            ("seconds = 1\n[[input]]\ngamepad = 4", "try.toml:3: gamepad: 4 is not from 0 to 3"),
            ("seconds = 1\n[[input]]\nhold = ['jupm']", "try.toml:3: hold: `jupm` is not known; did you mean `jump`?"),
        ] {
            assert_eq!(parse(text).unwrap_err(), wanted);
        }
    }

    #[test]
    fn windows_line_ends_are_accepted() {
        assert_eq!(parse("seconds\t= 2\r\nyaw = 1.5\r\n").unwrap().ticks(), 120);
    }

    #[test]
    fn damage_is_refused_by_line_or_gives_a_playtest_within_its_limits() {
        use rand::{Rng, SeedableRng, rngs::StdRng, seq::IndexedRandom};
        let whole = "seconds = 9\nstart = [1, 2, 3]\nrig = 'keep'\n[set]\nThief.run.max_speed = 8\n[[block]]\nsize = [1, 2, 3]\n\
            [[input]]\nat = 1\nhold = ['jump']\n[[step]]\nto = 'é'\nuntil = 'quest:é'\n[[expect]]\nalways = [0, 2]\ny = [0, inf]";
        let scraps = ["-", "9", "e9", "nan", "'", "[", "]", "\n", "=", ".", "İ", ":", "\r", "\0", ""];
        let (dice, mut accepted) = (&mut StdRng::seed_from_u64(13), 0);
        for _ in 0..5000 {
            let mut letters: Vec<_> = whole.chars().map(String::from).collect();
            for _ in 0..dice.random_range(1..3) {
                let at = dice.random_range(0..letters.len());
                letters[at] = (*scraps.choose(dice).unwrap()).to_owned();
            }
            match parse(&letters.concat()) {
                Ok(playtest) => accepted += u32::from(playtest.ticks() > 0 && playtest.ticks() <= 7200 * 60),
                Err(why) => assert!(why.starts_with("try.toml:"), "{why}"),
            }
        }
        assert!(accepted > 100);
    }

    #[test]
    fn inputs_cover_whole_ticks_and_at_least_one() {
        let text = "seconds = 9\n[[input]]\nat = 0.5\nseconds = 2\n[[input]]\nat = 3.001\nseconds = 0.001\n[[input]]\nat = 4.01667";
        let ticks: Vec<_> = parse(text).unwrap().input.iter().map(Input::ticks).collect();
        assert_eq!(ticks, [30..150, 181..182, 241..u32::MAX]);
    }
}
