//! A random player in every level. `MAGPIE_SOAK=10` makes it ten minutes in each.

use crate::running::{Line, Scratch, root};
use rand::{Rng, SeedableRng, rngs::StdRng, seq::IndexedRandom};
use std::{fmt::Write, fs, path::Path};

const LEVELS: [&str; 9] = ["gym", "courtyard", "keep", "gardens", "pasture", "skyway", "study", "escape", "lofts"];
const BUTTONS: [(&str, f64); 8] = [
    ("jump", 0.5),
    ("plunge", 0.1),
    ("interact", 0.2),
    ("fire", 0.2),
    ("switch_flight", 0.1),
    ("go_there", 0.05),
    ("follow_flock", 0.05),
    ("stop_flock", 0.05),
];
/// She is stuck if she stays within half a metre for this many ticks, and out of the world if she falls for as long.
const TOO_LONG: usize = 15 * 60;

/// The beginnings of the level's own playtests, which lie all over it and all through its story.
fn beginnings(level: &str) -> Vec<String> {
    let mut files: Vec<_> =
        fs::read_dir(root().join("playtests").join(level)).unwrap().map(|file| file.unwrap().path()).collect();
    files.sort();
    let beginning = |text: String| {
        let keys = ["start", "checkpoint", "abilities", "quests", "rooms", "gates"];
        let lines = text.lines().take_while(|line| !line.starts_with('['));
        let kept = lines.filter(|line| line.split_once(" =").is_some_and(|(key, _)| keys.contains(&key)));
        kept.collect::<Vec<_>>().join("\n")
    };
    files.iter().map(|file| beginning(fs::read_to_string(file).unwrap())).collect()
}

fn random_play(level: &str, seed: u64) -> String {
    let dice = &mut StdRng::seed_from_u64(seed);
    let beginning = beginnings(level).choose(dice).unwrap().clone();
    let (mut text, mut at) = (format!("level = '{level}'\nseconds = 60\nseed = {seed}\n{beginning}\n"), 0.0);
    while at < 60.0 {
        let seconds: f64 = dice.random_range(0.3..1.5);
        let way = [*[-1, 0, 1].choose(dice).unwrap(), *[-1, 0, 1, 1].choose(dice).unwrap()];
        let look = [dice.random_range(-150..150), dice.random_range(-25..25)];
        let pointer = [dice.random_range(-1.0..1.0f32), dice.random_range(-0.6..0.6)];
        let held: Vec<_> = BUTTONS.iter().filter(|(_, odds)| dice.random_bool(*odds)).map(|(name, _)| name).collect();
        let during = |seconds: f64| format!("[[input]]\nat = {at:.3}\nseconds = {seconds:.3}");
        writeln!(text, "{}\nmove = {way:?}\nlook = {look:?}\npointer = {pointer:?}", during(seconds)).unwrap();
        writeln!(text, "{}\nhold = {held:?}", during(seconds - 0.05)).unwrap();
        at += seconds;
    }
    text
}

fn fault(lines: &[Line]) -> Option<String> {
    let is_near = |one: &Line, other: &Line| (0..3).all(|axis| (one.feet[axis] - other.feet[axis]).abs() < 0.5);
    let lasting = |holds: &dyn Fn(&Line, &Line) -> bool| {
        lines.windows(TOO_LONG).find(|span| span.iter().all(|line| holds(&span[0], line))).map(|span| &span[0])
    };
    let faults = [
        ("the lens is in a surface", lines.iter().find(|line| line.all["clipping"] == true)),
        ("she is stuck", lasting(&is_near)),
        ("she is out of the world", lasting(&|_, line| line.state == "fall")),
    ];
    faults.into_iter().find_map(|(what, line)| line.map(|line| format!("{what} at {} s, at {:?}", line.t, line.feet)))
}

#[test]
fn a_random_player_comes_to_no_harm() {
    let minutes = std::env::var("MAGPIE_SOAK").map_or(1, |minutes| minutes.parse().unwrap());
    let (scratch, mut faults) = (Scratch::new(), Vec::new());
    for (level, seed) in LEVELS.into_iter().flat_map(|level| (0..minutes).map(move |seed| (level, seed))) {
        println!("{level}: minute {} of {minutes}", seed + 1);
        let playtest = random_play(level, seed);
        if let Some(fault) = fault(&scratch.trace(&playtest, &[])) {
            let kept = Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("soak_{level}_{seed}.toml"));
            fs::write(&kept, playtest).unwrap();
            faults.push(format!("{}: {fault}", kept.display()));
        }
    }
    assert!(faults.is_empty(), "{faults:#?}");
}
