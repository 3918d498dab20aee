//! The pasture: its route at other seeds, and what each aid is worth, off and on.

use crate::running::{Line, Scratch, assert_all_hold, root};
use std::fs;

fn playtest(name: &str) -> String {
    fs::read_to_string(root().join("playtests").join(name)).unwrap()
}

/// Without its expectations, with this set and as it is.
#[expect(clippy::print_stdout, reason = "the figures are shown with --nocapture")]
fn off_and_on(name: &str, off: &str, measure: fn(&[Line]) -> f64) -> (f64, f64) {
    let text = playtest(name);
    let text = text.split("[[expect]]").next().unwrap();
    let [off, on] = [off, ""].map(|set| measure(&Scratch::new().trace(&format!("{text}[set]\n{set}"), &[])));
    println!("{name}: {off:.2} off, {on:.2} on");
    (off, on)
}

#[test]
fn the_route_holds_at_three_more_seeds() {
    let route = playtest("routes/pasture.toml").replace("check_saves = true", "");
    assert_all_hold([1, 2, 3].map(|seed| (format!("seed {seed}"), format!("seed = {seed}\n{route}"))));
}

#[test]
fn a_seed_repeats_exactly_and_another_differs() {
    let trace =
        |seed| Scratch::new().trace_text(&format!("seed = {seed}\n{}", playtest("herding/fence_field.toml")), &[]);
    let first = trace(1);
    assert!(first == trace(1) && first != trace(2));
}

#[test]
fn whiskers_at_least_halve_the_time_that_she_is_hidden() {
    let hidden = |lines: &[Line]| lines.iter().filter(|line| line.all["hidden"] == true).count() as f64 / 60.0;
    let (off, on) = off_and_on("herding/whiskers.toml", "PlayerCamera.free_look.whiskers.turn_speed = 0", hidden);
    assert!(off > 1.0 && on <= off / 2.0);
}

#[test]
fn group_framing_keeps_more_sheep_on_screen() {
    let mean = |lines: &[Line]| {
        lines.iter().map(|line| line.all["sheep"]["on_screen"].as_f64().unwrap()).sum::<f64>() / lines.len() as f64
    };
    let (off, on) = off_and_on("herding/group_framing.toml", "PlayerCamera.free_look.framing.weight = 0", mean);
    assert!(on > off * 1.25);
}

#[test]
fn the_fence_field_gets_the_flock_through_sooner() {
    let (off, on) = off_and_on("herding/fence_field.toml", "'FlowField on First gap field'.pull = 0", |lines| {
        lines.last().unwrap().t
    });
    assert!(on < off * 0.8);
}
