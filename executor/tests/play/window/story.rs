//! From the title into play, and back by way of the save.

use super::{
    complaint, her,
    screen::{Screen, eventually, patch},
};
use crate::running::{Scratch, assert_ends, executor, root};
use image::RgbImage;
use std::fs;

/// The gold bar of a menu's chosen row.
fn is_menu(picture: &RgbImage) -> bool {
    patch(picture, |colour| colour == [255, 214, 130]).0 > 3000
}

#[test]
fn from_the_title_into_play_and_on_from_the_save() {
    let (screen, scratch) = (Screen::new(), Scratch::new());
    let save = || fs::read_to_string(scratch.path("user/save.json")).unwrap_or_default();
    let game = screen.open(&mut executor(), &scratch);
    screen.wait_for("the title", is_menu);
    screen.xdotool("key Return");
    screen.wait_for("a new game", |picture| !is_menu(picture) && her(picture).0 > 40);
    let start = game.record().feet;
    screen.xdotool("keydown w");
    eventually("a save at the first checkpoint", || save().contains("checksum").then_some(()));
    screen.xdotool("keyup w");
    game.quit();

    let game = screen.open(&mut executor(), &scratch);
    screen.wait_for("the title again", is_menu);
    // By mouse this time; the first row is Continue.
    let [x, y] = patch(&screen.picture(), |colour| colour == [255, 214, 130]).1;
    screen.xdotool(&format!("mousemove {x:.0} {:.0} click 1", y + 4.0));
    screen.wait_for("the game continued", |picture| !is_menu(picture) && her(picture).0 > 40);
    let continued = game.record_when("her at the checkpoint", |now| now.ticks > 0);
    let id = continued.text.lines().find_map(|line| line.strip_prefix("checkpoint = ")).unwrap();
    assert!(save().contains(id) && (continued.feet[2] - start[2]).abs() > 1.0, "{continued:?}");
    assert_ends(executor().arg("playtest").arg(continued.file), 0, "1 passed");
    game.quit();

    scratch.write("user/save.json", &save()[..40]);
    let _game = screen.open(&mut executor(), &scratch);
    screen.wait_for("word of the damaged save", |picture| is_menu(picture) && complaint(picture) > 500);
}

#[test]
fn the_prize_leads_to_the_ending_and_her_time_is_saved() {
    let (screen, scratch) = (Screen::new(), Scratch::with_data());
    // The ending is no part of any level, so a small one will do. The heirloom is behind her, to the right.
    fs::copy(root().join("playtests/heist/room.rgs"), scratch.path("data/levels/keep.rgs")).unwrap();
    let _game = screen.open(executor().current_dir(scratch.path("")), &scratch);
    screen.wait_for("the small level's title", is_menu);
    screen.xdotool("key Return");
    screen.wait_for("her in the small level", |picture| !is_menu(picture));
    screen.xdotool("keydown s keydown d");
    screen.wait_for("the ending", is_menu);
    let save: serde_json::Value = serde_json::from_slice(&fs::read(scratch.path("user/save.json")).unwrap()).unwrap();
    assert!(
        save["game"]["progress"]["quests"][0] == "keep_seal" && save["game"]["best"].as_u64() > Some(100),
        "{save}"
    );
}
