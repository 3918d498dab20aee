//! The inputs since the level began, and the playtest that repeats them.

use fyrox::core::algebra::Vector2;
use magpie_core::{Bindings, Buttons, InputFrame, playtest::number::TICKS_A_SECOND, space::Vec3};
use magpie_runtime::LevelStart;
use serde::{Deserialize, Serialize};
use std::{
    collections::{BTreeMap, BTreeSet},
    path::Path,
};
use toml::Value;

/// The longest that a playtest may be.
const MOST_TICKS: u32 = 7200 * TICKS_A_SECOND;

/// Each input with the tick before which it ends.
#[derive(Debug, Default, Serialize, Deserialize)]
pub struct Recording(Vec<(u32, InputFrame)>);

impl Recording {
    pub fn ticks(&self) -> u32 {
        self.0.last().map_or(0, |(end, _)| *end)
    }

    pub fn is_full(&self) -> bool {
        self.ticks() >= MOST_TICKS
    }

    pub fn push(&mut self, input: InputFrame) {
        let end = self.ticks() + 1;
        match self.0.last_mut() {
            _ if end > MOST_TICKS => {}
            Some(last) if last.1 == input => last.0 = end,
            _ => self.0.push((end, input)),
        }
    }

    pub fn get(&self, tick: u32) -> InputFrame {
        self.0.get(self.0.partition_point(|(end, _)| *end <= tick)).map(|(_, input)| *input).unwrap_or_default()
    }

    pub fn keep_first(&mut self, ticks: u32) {
        let (last, whole) = (self.get(ticks), self.0.partition_point(|(end, _)| *end <= ticks));
        if whole < self.0.len() {
            self.0.truncate(whole);
            self.0.extend((ticks > self.ticks()).then_some((ticks, last)));
        }
    }

    /// Of its first `ticks`. With `feet`, the playtest expects her to end there.
    pub fn to_playtest(&self, ticks: u32, level_start: &LevelStart, feet: Option<Vec3>, bindings: &Bindings) -> String {
        let seconds = |ticks: u32| format!("{:.5}", f64::from(ticks) / f64::from(TICKS_A_SECOND));
        let mut text = format!(
            "# A recording. It repeats exactly while the code and the tuning are unchanged.\nseconds = {}\n",
            seconds(ticks.max(1))
        );
        text += &heading(level_start);
        // Inputs add up, so each kind has stretches of its own.
        let mut stretches = Vec::new();
        for kind in KINDS {
            let (mut from, mut start, mut lines) = (0, 0, String::new());
            for (end, next) in
                self.0.iter().map(|(end, input)| (*end, kind(input, bindings))).chain([(u32::MAX, String::new())])
            {
                if next != lines {
                    stretches.push((from, start.min(ticks), std::mem::replace(&mut lines, next)));
                    from = start;
                }
                start = end;
            }
        }
        stretches.sort();
        for (from, to, lines) in stretches.into_iter().filter(|(from, to, lines)| from < to && !lines.is_empty()) {
            text += &format!("\n[[input]]\nat = {}\nseconds = {}\n{lines}", seconds(from), seconds(to - from));
        }
        if let Some(feet) = feet {
            text += "\n[[expect]]\n";
            text.extend(
                ["x", "y", "z"].iter().zip(&feet).map(|(axis, along)| format!("{axis} = [{along:?}, {along:?}]\n")),
            );
        }
        text
    }
}

const KINDS: [fn(&InputFrame, &Bindings) -> String; 6] = [
    |input, _| pair("move", input.movement),
    |input, _| pair("mouse", input.look_mouse) + &pair("stick", input.look_stick) + &pair("look", input.look),
    |input, _| number("wheel", input.wheel),
    |input, bindings| buttons("hold", input.held, bindings),
    |input, bindings| buttons("press", input.struck, bindings) + &switch("retry", input.retry),
    |InputFrame { assists, .. }, _| {
        switch("blind_watchers", assists.blind_watchers)
            + &switch("no_time_limits", assists.no_time_limits)
            + &switch("calm_camera", assists.calm_camera)
            + &switch("follow_behind", assists.follow_behind)
            + &switch("steady_head", assists.steady_head)
            + &number("wider_view", assists.wider_view)
            + &number("aim_assist", assists.aim_assist)
    },
];

/// Debug writes as many digits as it takes to read the same number back.
fn pair(key: &str, pair: Vector2<f32>) -> String {
    if pair == Vector2::zeros() { String::new() } else { format!("{key} = [{:?}, {:?}]\n", pair.x, pair.y) }
}

fn number(key: &str, number: f32) -> String {
    if number == 0.0 { String::new() } else { format!("{key} = {number:?}\n") }
}

fn switch(key: &str, is_on: bool) -> String {
    if is_on { format!("{key} = true\n") } else { String::new() }
}

fn buttons(key: &str, buttons: Buttons, bindings: &Bindings) -> String {
    list(key, bindings.actions().filter(|action| buttons.has(*action)).map(|action| action.name()))
}

fn list<'a>(key: &str, words: impl Iterator<Item = &'a str>) -> String {
    let words: Vec<_> = words.collect();
    if words.is_empty() { String::new() } else { format!("{key} = {}\n", Value::from(words)) }
}

fn heading(LevelStart { level, start_state }: &LevelStart) -> String {
    let whole = |path: &Path| path.canonicalize().unwrap_or_else(|_| path.to_owned());
    let is_ours =
        whole(level).parent() == Some(&whole(Path::new("data/levels"))) && level.extension() == Some("rgs".as_ref());
    let mut text = match level.file_stem().filter(|_| is_ours) {
        Some(name) => format!("level = {}\n", Value::from(&*name.to_string_lossy())),
        None => format!("scene = {}\n", Value::from(&*whole(level).to_string_lossy())),
    };
    let progress = &start_state.progress;
    text.extend(start_state.start.map(|feet| format!("start = [{:?}, {:?}, {:?}]\n", feet.x, feet.y, feet.z)));
    text.extend(start_state.yaw.map(|yaw| format!("yaw = {yaw:?}\n")));
    text.extend(start_state.pitch.map(|pitch| format!("pitch = {pitch:?}\n")));
    text.extend(progress.checkpoints.last().map(|id| format!("checkpoint = {}\n", Value::from(id.as_str()))));
    let ids = |key, ids: &BTreeSet<String>| list(key, ids.iter().map(String::as_str));
    let abilities = progress.abilities.iter().map(|ability| ability.name());
    text + &list("abilities", abilities.map(|name| -> &str { name }).chain(progress.moves.iter().map(String::as_str)))
        + &ids("trinkets", &progress.trinkets)
        + &ids("gates", &progress.gates)
        + &ids("quests", &progress.quests)
        + &ids("deeds_done", &progress.deeds_done)
        + &table("rooms", &progress.rooms)
        + &table("saved", &progress.saved)
}

fn table<T: Clone + Into<Value>>(key: &str, table: &BTreeMap<String, T>) -> String {
    if table.is_empty() { String::new() } else { format!("{key} = {}\n", Value::from(table.clone())) }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::file::Playtest;
    use magpie_core::Action;
    use rand::{Rng, SeedableRng, rngs::StdRng};

    fn at_random(ticks: usize) -> (Recording, Vec<InputFrame>) {
        let (mut dice, mut input, mut recording) =
            (StdRng::seed_from_u64(6), InputFrame::default(), Recording::default());
        let inputs = (0..ticks).map(|_| {
            let any = Vector2::new(dice.random_range(-1.0..1.0), dice.random::<f32>().powi(9));
            (input.look_mouse, input.struck, input.retry) = Default::default();
            match dice.random_range(0..20) {
                0 => input.movement = any,
                1 => input.look_stick = any,
                2 | 3 => input.look_mouse = any * 300.0,
                4 => input.held.add(Action::Jump),
                5 => input.struck.add(Action::Plunge),
                6 => (input.retry, input.assists.calm_camera, input.assists.wider_view) = (true, true, any.x),
                8 => (input.wheel, input.assists.follow_behind) = (any.x, true),
                7 => input = InputFrame::default(),
                _ => {}
            }
            recording.push(input);
            input
        });
        let inputs = inputs.collect();
        (recording, inputs)
    }

    #[test]
    fn any_input_is_read_back_exactly() {
        let (recording, inputs) = at_random(2000);
        let mut level_start = LevelStart { level: "a \"b\"\n\\.glb".into(), ..Default::default() };
        level_start.start_state.progress.trinkets.insert("'\"]\nseconds = 1".to_owned());
        let playtest = Playtest::parse(
            Path::new(""),
            &recording.to_playtest(1990, &level_start, Some(Vec3::x()), &Bindings::default()),
            &Default::default(),
        )
        .unwrap();
        assert_eq!(
            (playtest.ticks(), &playtest.start_state(&fyrox::scene::graph::Graph::new(), &Default::default()).progress),
            (1990, &level_start.start_state.progress)
        );
        for (tick, wanted) in (0..1990).zip(inputs) {
            let mut input = InputFrame::default();
            playtest.input.iter().filter(|input| input.ticks().contains(&tick)).for_each(|it| it.add_to(&mut input));
            assert_eq!(input, wanted, "on tick {tick}");
        }
    }

    #[test]
    fn it_can_be_cut_short_at_any_tick() {
        for ticks in 0..60 {
            let (mut recording, inputs) = at_random(50);
            recording.keep_first(ticks);
            let kept: Vec<_> = (0..recording.ticks()).map(|tick| recording.get(tick)).collect();
            assert_eq!(kept, inputs[..ticks.min(50) as usize]);
        }
    }

    #[test]
    fn a_games_own_buttons_and_saved_values_are_recorded() {
        const WAVE: Action = Action::new("wave");
        let (mut registry, mut recording, mut start) =
            (magpie_core::Registry::default(), Recording::default(), LevelStart::new("a.rgs"));
        registry.action(WAVE, "Q", "LB");
        recording.push(InputFrame::default().holding(WAVE, true));
        start.start_state.progress.saved.insert("Bells.rung".to_owned(), r#"{"by":"é\\"}"#.to_owned());
        let text = recording.to_playtest(1, &start, None, registry.bindings());
        let (playtest, mut input) = (Playtest::parse(Path::new(""), &text, &registry).unwrap(), InputFrame::default());
        playtest.input[0].add_to(&mut input);
        assert_eq!(
            (input, playtest.start_state(&Default::default(), &registry).progress),
            (recording.get(0), start.start_state.progress)
        );
        assert!(
            Playtest::parse(Path::new(""), &text, &magpie_core::Registry::default())
                .unwrap_err()
                .contains("`wave` is not known")
        );
    }
}
