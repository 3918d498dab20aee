//! The tools on the function keys.

use super::{
    LEVEL, her,
    screen::{Screen, patch},
};
use crate::running::{Scratch, assert_ends, executor, root};
use image::RgbImage;
use std::fs;

#[test]
fn a_recording_repeats_exactly_through_the_mouse_slow_time_and_menus() {
    let (screen, scratch) = (Screen::new(), Scratch::new());
    fs::create_dir(scratch.path("user")).unwrap();
    scratch.write("user/settings.toml", "[camera]\nmouse_x = 130\ninvert_stick_x = true\n[keyboard]\nforward = 'I'");
    let game = screen.open(executor().args(["--level", "gym"]), &scratch);
    screen.wait_for("her in the gym", |picture| her(picture).0 > 40);
    let moves = [
        "keydown i",
        "mousemove_relative 77 9 key space",
        "key F9 keydown Left keydown space",
        "key Escape",
        "key Escape keyup Left key F1",
        "key F1 keydown a",
    ];
    for words in moves {
        let before = game.record().ticks;
        screen.xdotool(words);
        game.record_when("time passing", |now| words == "key Escape" || now.ticks > before + 25);
    }
    let recorded = game.record();
    for input in ["move = [-1.0, 1.0]", "mouse = [100.1", "stick = [1.0, 0.0]", "press = [\"jump\"]"] {
        assert!(recorded.text.contains(input), "no {input} in {}", recorded.text);
    }
    // It expects her to end on the very spot.
    assert_ends(executor().arg("playtest").arg(recorded.file), 0, "1 passed");
}

#[test]
fn a_marked_stretch_loops_with_its_platform_and_takes_new_values() {
    let (screen, scratch) = (Screen::new(), Scratch::with_data());
    let lift = root().join("executor/tests/play/window/lift.rgs");
    let game = screen.open(executor().current_dir(scratch.path("")).arg("--level").arg(lift), &scratch);
    screen.wait_for("her on the lift", |picture| her(picture).0 > 40);
    game.record_when("the lift under way", |now| now.feet[1] > 0.1);
    screen.xdotool("key F7 key F6 keydown space");
    let mark = game.record();
    let round = || {
        screen.xdotool("key --repeat 20 F8");
        game.record_when("the 20th tick", |now| now.ticks == mark.ticks + 20).feet
    };
    let played = round();
    assert!(played[1] > mark.feet[1] + 1.9 && played[0] > mark.feet[0]);
    screen.xdotool("keyup space key F6");
    let again = || {
        screen.xdotool("key F8");
        game.record_when("the mark again", |now| now.ticks == mark.ticks && now.feet[1] < played[1]);
        screen.xdotool("key --repeat 20 F8");
        game.record_when("the 20th tick again", |now| now.ticks == mark.ticks + 20).feet
    };
    for looped in [again(), again()] {
        assert!((0..3).all(|axis| (looped[axis] - played[axis]).abs() < 1e-3), "{looped:?} is not {played:?}");
    }

    let prefab = fs::read_to_string(scratch.path("data/prefabs/thief.rgs")).unwrap();
    scratch.write("data/prefabs/thief.rgs", prefab.replacen("Height[Value<f32:2>", "Height[Value<f32:3>", 1));
    game.wait_to_say("reloaded ");
    let higher = again();
    assert!(
        (higher[1] - played[1] - 0.97).abs() < 0.05 && (higher[0] - played[0]).abs() < 1e-3,
        "{higher:?} after {played:?}"
    );
}

#[test]
fn the_panel_changes_a_value_at_once_reverts_it_and_saves_it_into_the_prefab() {
    let (screen, scratch) = (Screen::new(), Scratch::with_data());
    let game = screen.open(executor().current_dir(scratch.path("")).arg("--level").arg(root().join(LEVEL)), &scratch);
    // So wide that the panel does not cover her, with the window's left end off the screen.
    screen.xdotool(&format!("windowsize {0} 1000 360 windowmove {0} -360 0", game.window));
    let short =
        her(&screen.wait_for("her without the panel", |picture| her(picture).0 > 40 && her(picture).1[0] < 200.0)).1[1];
    let gold =
        |picture: &RgbImage| patch(picture, |[red, green, blue]| red > 160 && red > blue + 60 && green > blue + 30).0;
    screen.xdotool("key F2");
    screen.wait_for("the panel", |picture| gold(picture) > 20);
    // Her height is its first value. The camera looks above her head, so she sinks on screen.
    let make_her_tall = || {
        screen.xdotool("mousemove 540 101 click 1 key End key --repeat 5 BackSpace key 2 key period key 5 key Return");
        screen.wait_for("the camera higher", |picture| her(picture).1[1] > short + 25.0);
    };
    make_her_tall();
    screen.xdotool("mousemove 400 17 click 1");
    screen.wait_for("the camera back", |picture| (her(picture).1[1] - short).abs() < 10.0);
    let before = fs::read_to_string(scratch.path("data/prefabs/thief.rgs")).unwrap();
    make_her_tall();
    screen.xdotool("mousemove 320 17 click 1");
    assert_eq!(game.wait_to_say("saved "), "data/prefabs/thief.rgs");
    game.wait_to_say("reloaded ");
    let after = fs::read_to_string(scratch.path("data/prefabs/thief.rgs")).unwrap();
    let count = |text: &str| text.matches("Height[Value<f32:2.5>").count();
    assert_eq!((count(&before), count(&after)), (0, 1));
}
