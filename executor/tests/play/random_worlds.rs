//! Random inputs in random worlds of blocks. `MAGPIE_WORLDS=1000` tries more of them.

use crate::{
    running::{Line, Scratch},
    worlds::{Block, FLOOR},
};
use rand::{Rng, SeedableRng, rngs::StdRng};
use std::fmt::Write;

/// Each ability, with the states and events that it alone allows.
const MOVES: [(&str, &[&str]); 4] = [
    ("wall_kick", &["wall_kick"]),
    ("plunge", &["plunge", "plunge_jump"]),
    ("ledge_grab", &["ledge_grab", "ledge_climb"]),
    ("dash_bubble", &["dash_bubble", "dash"]),
];
const SECONDS: f64 = 20.0;

fn blocks(dice: &mut StdRng) -> Vec<Block> {
    let fence = Block::between([-11.0, 0.0, 10.0], [11.0, 30.0, 11.0]);
    let mut blocks = vec![FLOOR];
    blocks.extend([0.0, 90.0, 180.0, 270.0].map(|heading| fence.headed(heading)));
    while blocks.len() < 35 {
        let mut between = |low: f64, high: f64| dice.random_range(low..high);
        let tilt = if between(0.0, 1.0) < 0.4 { 80.0 } else { 1e-9 };
        let block = Block {
            centre: [between(-10.0, 10.0), between(-1.0, 5.0), between(-10.0, 10.0)],
            size: [between(0.05, 5.0), between(0.05, 4.0), between(0.05, 5.0)],
            rotate: [between(-tilt, tilt), between(0.0, 360.0), between(-tilt, tilt)],
            velocity: if between(0.0, 1.0) < 0.1 {
                [between(-1.0, 1.0), between(-0.3, 0.3), between(-1.0, 1.0)]
            } else {
                [0.0; 3]
            },
        };
        if block.distance([0.0, 1.0, 0.0], 0.0) > 1.2 {
            blocks.push(block);
        }
    }
    blocks
}

fn playtest(dice: &mut StdRng, blocks: &[Block], unlocked: &[&str]) -> String {
    let mut text = format!("seconds = {SECONDS}\nabilities = {unlocked:?}\n");
    blocks.iter().for_each(|block| text += &block.to_string());
    for _ in 0..4 {
        let at = [dice.random_range(-9.0..9.0), dice.random_range(0.3..4.0), dice.random_range(-9.0..9.0f64)];
        writeln!(text, "[[place]]\nprefab = 'dash_bubble'\nat = {at:?}").unwrap();
    }
    let mut ropes = dice.clone();
    for _ in 0..3 {
        let at = [ropes.random_range(-8.0..8.0), ropes.random_range(6.5..9.0), ropes.random_range(-8.0..8.0f64)];
        writeln!(text, "[[place]]\nprefab = 'rope'\nat = {at:?}").unwrap();
    }
    for _ in 0..90 {
        let (at, seconds) = (dice.random_range(0.0..SECONDS), dice.random_range(0.02..0.9));
        let mut pair = |most: f64| [dice.random_range(-most..most), dice.random_range(-most..most)];
        let (steer, look) = (pair(1.5), pair(150.0));
        let hold = [&["jump"][..], &["jump"], &["plunge"], &[], &[]][dice.random_range(0..5)];
        writeln!(text, "[[input]]\nat = {at}\nseconds = {seconds}\nmove = {steer:?}\nlook = {look:?}\nhold = {hold:?}")
            .unwrap();
    }
    text
}

fn fault(line: &Line, blocks: &[Block], locked: &[&str]) -> Option<String> {
    let [x, y, z] = line.feet;
    let depth = |block: &Block| {
        [0.7, 0.97, 1.235].map(|up| 0.35 - block.distance([x, y + up, z], line.t)).into_iter().fold(0.0, f64::max)
    };
    // What moves can squeeze her for a few ticks, until she counts as crushed and is sent back.
    let is_squeezed = blocks.iter().any(|block| block.velocity != [0.0; 3] && depth(block) > 0.0);
    let deepest = blocks.iter().map(depth).fold(0.0, f64::max);
    if deepest > if is_squeezed { 0.3 } else { 0.03 } {
        return Some(format!("she is {deepest:.3} m into a solid"));
    }
    // The corners of the near plane are 0.077 m from the camera.
    if !is_squeezed && blocks.iter().any(|block| block.distance(line.camera, line.t) < 0.077) {
        return Some("the lens is in a solid".to_owned());
    }
    line.events
        .iter()
        .chain([&line.state])
        .find(|word| locked.contains(&word.as_str()))
        .map(|word| format!("{word} is locked"))
}

#[test]
fn she_is_never_in_a_solid_and_uses_no_locked_move() {
    let scratch = Scratch::new();
    let worlds = std::env::var("MAGPIE_WORLDS").map_or(32, |count| count.parse().unwrap());
    let (mut faults, mut seen) = (Vec::new(), std::collections::BTreeSet::new());
    // In the 73rd, the engine's own cast misses an edge.
    for seed in (0..worlds).chain([73]) {
        let mut dice = StdRng::seed_from_u64(seed);
        let (unlocked, locked): (Vec<_>, Vec<_>) = (0..4).partition(|index| seed >> index & 1 == 1);
        let locked: Vec<_> = locked.into_iter().flat_map(|index| MOVES[index].1).copied().collect();
        let blocks = blocks(&mut dice);
        let text = playtest(&mut dice, &blocks, &unlocked.into_iter().map(|index| MOVES[index].0).collect::<Vec<_>>());
        let rig = ["keep", "spring_arm", "keep", "free_look", "keep", "spring_arm", "first_person"][seed as usize % 7];
        let text = format!("rig = '{}'\n{text}", if seed == 73 { "keep" } else { rig });
        let run = scratch.trace(&text, &[]);
        if let Some(fault) = run.iter().find_map(|line| Some(format!("{}: {line:?}", fault(line, &blocks, &locked)?))) {
            let kept = format!("{}/world-{seed}.toml", env!("CARGO_TARGET_TMPDIR"));
            std::fs::write(&kept, &text).unwrap();
            faults.push(format!("{kept}: {fault}"));
        }
        seen.extend(run.into_iter().map(|line| line.state));
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
    let unseen: Vec<_> = MOVES.iter().flat_map(|(_, states)| *states).filter(|state| !seen.contains(**state)).collect();
    assert!(seen.contains("swing") && unseen.is_empty(), "these were never tried: {unseen:?}");
}
