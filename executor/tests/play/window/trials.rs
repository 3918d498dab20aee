//! A time trial, from the menu to its record and its ghost.

use super::{
    her,
    screen::{Screen, eventually, patch},
    story::is_menu,
};
use crate::running::{Scratch, executor, root};
use image::RgbImage;
use serde_json::Value;
use std::fs;

/// Its pale wings, ahead of her.
fn ghost(picture: &RgbImage) -> usize {
    let ahead = image::imageops::crop_imm(picture, 270, 90, 100, 75).to_image();
    patch(&ahead, |[red, green, blue]| red > 190 && green > 200 && blue > 225).0
}

#[test]
fn a_run_is_recorded_and_then_raced_as_a_ghost() {
    let (screen, scratch) = (Screen::new(), Scratch::with_data());
    fs::copy(root().join("playtests/trials/sprint.rgs"), scratch.path("data/levels/keep.rgs")).unwrap();
    fs::remove_file(scratch.path("data/levels/world.rgs")).unwrap();
    let best = || {
        let mut file: Value = serde_json::from_slice(&fs::read(scratch.path("user/trials.json")).ok()?).ok()?;
        Some(file["game"]["best"]["keep"].take())
    };
    let _game = screen.open(executor().current_dir(scratch.path("")), &scratch);
    screen.wait_for("the title before the trial", is_menu);
    screen.xdotool("key Down key Down key Return key Return");
    screen.wait_for("her at the start", |picture| !is_menu(picture) && her(picture).0 > 40);
    screen.xdotool("keydown w");
    let first = eventually("a record", best);
    screen.xdotool("keyup w");
    assert!(first["medal"] == "silver" && first["splits"]["checkpoint:halfway"].as_u64() < first["ticks"].as_u64());

    screen.wait_for("the page of her run", is_menu);
    screen.xdotool("key BackSpace");
    let again = screen.wait_for("her at the start again", |picture| !is_menu(picture) && her(picture).0 > 40);
    // One hop sets the clock and the ghost going, and leaves her behind.
    screen.xdotool("key space");
    screen.wait_for("the ghost ahead of her", |picture| ghost(picture) > ghost(&again) + 25);
    screen.xdotool("keydown w");
    screen.wait_for("the page of a slower run", is_menu);
    assert_eq!(best(), Some(first));
    assert!(!scratch.path("user/save.json").exists());
}
