//! Source and prefabs are really edited, in a copy, under the running game.

use super::{
    LEVEL, complaint, her,
    screen::{Game, Screen, patch},
};
use crate::running::{Scratch, executor, root};
use std::{fs, path::Path, process::Command};

const TICK: f64 = 1.0 / 60.0;

fn edit(file: &Path, old: &str, new: &str) {
    let text = fs::read_to_string(file).unwrap();
    assert!(text.contains(old), "{} has no `{old}`", file.display());
    fs::write(file, text.replacen(old, new, 1)).unwrap();
}

/// Leaves the game paused, with her at top speed and the key still down.
fn pause_in_full_flight(screen: &Screen, game: &Game) {
    screen.wait_for("her before any change", |picture| her(picture).0 > 40);
    screen.xdotool("key F9 key F9 keydown w");
    game.record_when("her running", |now| now.feet[2] > 0.8);
    screen.xdotool("key F7");
}

/// How far she goes along Z in the next few ticks, in m/s.
fn step(screen: &Screen, game: &Game, ticks: u32) -> f64 {
    let before = game.record();
    screen.xdotool(&format!("key --repeat {ticks} F8"));
    let after = game.record_when("the steps taken", |now| now.ticks == before.ticks + ticks);
    (after.feet[2] - before.feet[2]) / (f64::from(ticks) * TICK)
}

#[test]
fn a_prefab_is_saved_three_times_once_broken_and_play_goes_on() {
    let (screen, scratch) = (Screen::new(), Scratch::with_data());
    let game = screen.open(executor().current_dir(scratch.path("")).arg("--level").arg(root().join(LEVEL)), &scratch);
    pause_in_full_flight(&screen, &game);
    let (prefab, paused) = (scratch.path("data/prefabs/thief.rgs"), game.record().feet);
    let (far, wings) = (screen.picture(), |picture: &_| patch(picture, |[red, _, blue]| red > 200 && blue > 195).0);

    edit(&prefab, "Distance[Value<f32:5>", "Distance[Value<f32:2.5>");
    game.wait_to_say("reloaded ");
    assert_eq!(game.record().feet, paused);
    assert!((step(&screen, &game, 8) - 7.0).abs() < 0.01);
    screen.wait_for("the camera closer", |picture| her(picture).0 > 40 && wings(picture) > 2 * wings(&far));

    let whole = fs::read_to_string(&prefab).unwrap();
    fs::write(&prefab, &whole[..whole.len() / 2]).unwrap();
    screen.wait_for("a complaint, and her still there", |picture| complaint(picture) > 500 && her(picture).0 > 40);
    assert!((step(&screen, &game, 1) - 7.0).abs() < 0.01);

    fs::write(&prefab, whole.replacen("MaxSpeed[Value<f32:7>", "MaxSpeed[Value<f32:8>", 1)).unwrap();
    game.wait_to_say("reloaded ");
    step(&screen, &game, 2);
    assert!((step(&screen, &game, 1) - 8.0).abs() < 0.01);
    screen.wait_for("the complaint gone", |picture| complaint(picture) == 0);
}

#[test]
fn a_level_with_voices_is_reloaded_and_looped() {
    let (screen, scratch) = (Screen::new(), Scratch::with_data());
    let game = screen.open(executor().current_dir(scratch.path("")).args(["--level", "courtyard"]), &scratch);
    screen.wait_for("the courtyard", |picture| patch(picture, |[.., blue]| blue > 150).0 > 5000);
    let mark = game.record_when("the opening under way", |now| now.ticks > 5);
    screen.xdotool("key F6");
    game.record_when("a stretch", |now| now.ticks > mark.ticks + 40);
    screen.xdotool("key F6");
    edit(&scratch.path("data/prefabs/thief.rgs"), "MaxSpeed[Value<f32:7>", "MaxSpeed[Value<f32:8>");
    game.wait_to_say("reloaded ");
    assert_eq!(game.record().feet.map(f64::round), mark.feet.map(f64::round));
    game.quit();
}

/// It shares the engine's build, and is named apart so that it replaces nothing of ours there.
fn copy_of_the_source() -> Scratch {
    let copy = Scratch::with_data();
    let parts =
        ["Cargo.toml", "Cargo.lock", "editor", "examples", "executor", "executor-wasm", "game", "programs", "tools"];
    assert!(
        Command::new("cp").current_dir(root()).arg("-r").args(parts).arg(copy.path("")).status().unwrap().success()
    );
    let manifest = copy.path("Cargo.toml");
    fs::write(&manifest, fs::read_to_string(&manifest).unwrap().replace("0.1.0\"", "0.1.999\"")).unwrap();
    edit(&copy.path("game/dylib/Cargo.toml"), "[lib]", "[lib]\nname = \"tested_dylib\"");
    copy
}

#[test]
fn the_source_is_saved_three_times_once_with_an_error_and_play_goes_on() {
    let (screen, copy) = (Screen::new(), copy_of_the_source());
    let target = Path::new(env!("CARGO_TARGET_TMPDIR")).parent().unwrap();
    let mut command = executor();
    command.current_dir(copy.path("")).env("CARGO_TARGET_DIR", target).env("CARGO_NET_OFFLINE", "true");
    let game = screen.open(command.args(["--tune", "--level"]).arg(root().join(LEVEL)), &copy);
    game.wait_to_say("watching");
    pause_in_full_flight(&screen, &game);
    let (paused, seen) = (game.record().feet, her(&screen.picture()));
    let source = copy.path("game/kit/crates/character/src/movement/gait.rs");
    let original = fs::read_to_string(&source).unwrap();
    let pull = "self.gravity()\n            * match";

    // A new field, and a jump in which that makes her float.
    let field = "/// New.\nfloat = 0.001 \"×\" in 0.0..=1.0 by 0.1,\n/// Her fastest fall";
    let floating =
        original.replacen("/// Her fastest fall", field, 1).replacen(pull, &format!("*self.float * {pull}"), 1);
    fs::write(&source, &floating).unwrap();
    game.wait_to_say("reloaded the code in ");
    assert_eq!(game.record().feet, paused);
    screen.wait_for("the camera as it was", |picture| (her(picture).1[1] - seen.1[1]).abs() < 15.0);
    assert!((step(&screen, &game, 1) - 7.0).abs() < 0.01);
    screen.xdotool("keyup w keydown space");
    step(&screen, &game, 24);
    assert!(game.record().feet[1] > 3.9, "she should be twice as high as any real jump");

    fs::write(&source, floating.replacen("*self.float", "*self.flaot", 1)).unwrap();
    screen.wait_for("the compile error", |picture| complaint(picture) > 2000);
    step(&screen, &game, 6);
    assert!(game.record().feet[1] > 4.9, "the old code should still be running");

    // The field is gone again, and she is pulled down from where she was, at the speed that she had.
    fs::write(&source, original).unwrap();
    game.wait_to_say("reloaded the code in ");
    screen.wait_for("the error gone", |picture| complaint(picture) == 0);
    let high = game.record().feet[1];
    step(&screen, &game, 24);
    assert!((game.record().feet[1] - high - 2.0).abs() < 0.05);
    game.quit();
}
