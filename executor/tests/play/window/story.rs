//! From the title into play, and back by way of the save.

use super::{
    complaint, her,
    screen::{Screen, eventually, patch},
};
use crate::running::{Scratch, assert_ends, executor, root};
use image::RgbImage;
use std::fs;

/// The gold bar of a menu's chosen row.
fn gold(picture: &RgbImage) -> usize {
    patch(picture, |colour| colour == [255, 214, 130]).0
}

pub fn is_menu(picture: &RgbImage) -> bool {
    gold(picture) > 3000
}

/// The black bar along the top.
fn is_in_a_shot(picture: &RgbImage) -> bool {
    (0..picture.width()).all(|x| picture.get_pixel(x, 20).0 == [0; 3]) && picture.get_pixel(20, 180).0 != [0; 3]
}

/// White letters where captions are, to the left of her.
fn caption(picture: &RgbImage) -> usize {
    patch(&image::imageops::crop_imm(picture, 200, 305, 95, 22).to_image(), |colour| {
        colour.iter().all(|part| *part > 150)
    })
    .0
}

#[test]
fn from_the_title_into_play_and_on_from_the_save() {
    let (screen, scratch) = (Screen::new(), Scratch::new());
    let save = || fs::read_to_string(scratch.path("user/save.json")).unwrap_or_default();
    let saved = |key: &str| {
        let save: serde_json::Value = serde_json::from_str(&save()).unwrap_or_default();
        save["game"]["progress"][key].to_string()
    };
    let game = screen.open(&mut executor(), &scratch);
    screen.wait_for("the title", is_menu);
    screen.xdotool("key Return");
    screen.wait_for("the opening", |picture| is_in_a_shot(picture) && caption(picture) > 20);
    eventually("the opening skipped", || {
        screen.xdotool("key space");
        saved("quests").contains("briefed").then_some(())
    });
    screen.wait_for("a new game", |picture| !is_in_a_shot(picture) && her(picture).0 > 40);
    let start = game.record().feet;
    // Over the parapet, towards the foot of the monument.
    screen.xdotool("keydown w");
    eventually("a save at the next checkpoint", || {
        screen.xdotool("keydown space sleep 0.7 keyup space");
        saved("checkpoints").contains("courtyard_monument").then_some(())
    });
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
    assert!(saved("checkpoints").contains(id) && (continued.feet[2] - start[2]).abs() > 1.0, "{continued:?}");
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
    let room = fs::read(root().join("playtests/heist/room.rgs")).unwrap();
    let prize = fs::read_to_string(scratch.path("data/prefabs/heirloom.rgs")).unwrap();
    scratch.write("data/prefabs/heirloom.rgs", prize.replace("heirloom_stolen", "escaped"));
    ["keep", "courtyard", "gardens", "pasture", "skyway", "study", "escape", "lofts"]
        .iter()
        .for_each(|level| _ = scratch.write(&format!("data/levels/{level}.rgs"), &room));
    let _game = screen.open(executor().current_dir(scratch.path("")), &scratch);
    screen.wait_for("the small level's title", is_menu);
    screen.xdotool("key Return");
    screen.wait_for("her in the small level", |picture| !is_menu(picture));
    screen.xdotool("keydown s keydown d");
    screen.wait_for("the ending", is_menu);
    let save: serde_json::Value = serde_json::from_slice(&fs::read(scratch.path("user/save.json")).unwrap()).unwrap();
    assert!(save["game"]["progress"]["quests"][0] == "escaped" && save["game"]["best"].as_u64() > Some(100), "{save}");
}

#[test]
fn a_thing_is_outlined_and_used_and_a_recording_through_a_doorway_repeats() {
    let (screen, scratch) = (Screen::new(), Scratch::with_data());
    let play_from = |x: f32, z: f32| {
        scratch.write(".play_from", format!(r#"{{"feet": [{x}, 0, {z}], "yaw": 0}}"#));
        let hall = root().join("playtests/story/hall.rgs");
        screen.open(executor().current_dir(scratch.path("")).arg("--override-scene").arg(hall), &scratch)
    };
    // Above her head, where no prompt is.
    let outline = |picture: &RgbImage| gold(&image::imageops::crop_imm(picture, 280, 100, 80, 95).to_image());
    let game = play_from(0.0, 0.0);
    assert_eq!(outline(&screen.wait_for("her far from the lever", |picture| her(picture).0 > 40)), 0);
    screen.xdotool("keydown w");
    screen.wait_for("the lever outlined", |picture| outline(picture) > 40);
    screen.xdotool("keyup w key e");
    screen.wait_for("the lever used", |picture| outline(picture) == 0 && her(picture).0 > 40);
    drop(game);

    let game = play_from(80.0, 0.0);
    screen.wait_for("her before the doorway", |picture| her(picture).0 > 40);
    screen.xdotool("keydown w");
    game.record_when("her in the annex", |now| now.feet[0] > 202.0);
    // Further on is a trigger that resets the scene which she has left.
    let beyond = game.record_when("her past the reset", |now| now.feet[0] > 216.0);
    assert_ends(executor().arg("playtest").arg(beyond.file), 0, "1 passed");
}

#[test]
fn an_arcade_run_ends_in_a_name_on_the_table() {
    let (screen, scratch) = (Screen::new(), Scratch::with_data());
    let scores = || fs::read_to_string(scratch.path("user/scores.json")).unwrap_or_default();
    // Its first parcel lies on its customer's doorstep, and the rest are late at once.
    let small = fs::read(root().join("playtests/flight/short_run.rgs")).unwrap();
    ["keep", "skyway"].iter().for_each(|level| _ = scratch.write(&format!("data/levels/{level}.rgs"), &small));
    fs::remove_file(scratch.path("data/levels/world.rgs")).unwrap();
    screen.set_layout("ru");
    let _game = screen.open(executor().current_dir(scratch.path("")), &scratch);
    screen.wait_for("the title before the arcade", is_menu);
    screen.xdotool("key Down key Return key Return");
    eventually("an unsigned score", || scores().contains("Magpie").then_some(()));
    let with_a_name = gold(&screen.wait_for("the page for her name", is_menu));
    // The page takes no keys at first.
    screen.wait_for("the name rubbed out", |picture| {
        screen.xdotool("key --repeat 6 BackSpace");
        gold(picture) > with_a_name + 100
    });
    // These are in the places of W, A, S and D, which work other menus.
    screen.xdotool("key Cyrillic_tse Cyrillic_ef Cyrillic_yeru Cyrillic_ve BackSpace minus Return");
    eventually("a signed score", || scores().contains("\"цфы-\"").then_some(()));
    assert_eq!(scores().matches("\"score\"").count(), 1, "{}", scores());
}
