//! A saved game, while other things happen to its folder and its levels.

use super::{complaint, screen::Screen, story::is_menu};
use crate::running::{Scratch, executor, root};
use serde_json::{Value, json};
use std::fs::{self, File};

#[test]
fn a_released_save_waits_for_another_game_and_outlasts_renames_and_the_end() {
    let (screen, scratch) = (Screen::new(), Scratch::with_data());
    let level = |name: &str| scratch.path(&format!("data/levels/{name}"));
    let rename = |file: &str, old: &str, new: &str| {
        let scene = fs::read_to_string(level(file)).unwrap();
        fs::write(level(file), scene.replace(&format!("{old:?}"), &format!("{new:?}"))).unwrap();
    };
    let saved =
        || serde_json::from_slice::<Value>(&fs::read(scratch.path("user/save.json")).unwrap()).unwrap()["game"].take();
    // Nothing else need be loaded.
    fs::copy(root().join(super::LEVEL), level("keep.rgs")).unwrap();
    fs::remove_file(level("world.rgs")).unwrap();
    fs::create_dir(scratch.path("user")).unwrap();
    fs::copy(root().join("fixtures/1/save.json"), scratch.path("user/save.json")).unwrap();
    let (before, other_game) = (saved(), File::create(scratch.path("user/save.lock")).unwrap());
    other_game.lock().unwrap();
    rename("study.rgs", "First round", "Opening");
    rename("study.rgs", "Fourth round", "Finale");
    rename("study.rgs", "study_anteroom", "study_lobby");
    let move_level = |old: &str, new: &str| {
        for end in ["rgs", "rgs.meta"] {
            fs::rename(level(&format!("{old}.{end}")), level(&format!("{new}.{end}"))).unwrap();
        }
    };
    move_level("study", "office");

    let game = screen.open(executor().current_dir(scratch.path("")), &scratch);
    screen.wait_for("the title of a second game", is_menu);
    screen.xdotool("key Return");
    screen.wait_for("word of the other game", |picture| is_menu(picture) && complaint(picture) > 500);
    other_game.unlock().unwrap();
    screen.xdotool("key Return");
    screen.wait_for("the study continued", |picture| !is_menu(picture));
    let played = game.record_when("time in the study", |now| now.ticks > 30);
    assert!(played.text.contains("rooms = { Finale = true, Opening = false }"), "{}", played.text);
    assert!(other_game.try_lock().is_err());
    // It saves only as its event loop ends, which is all that the system's own Quit brings about.
    game.quit();
    let after = saved();
    assert!(after["ticks"].as_u64() >= before["ticks"].as_u64().map(|ticks| ticks + u64::from(played.ticks)));
    assert_eq!(after["progress"]["rooms"], json!({ "Finale": true, "Opening": false }));
    assert_eq!(after["progress"]["checkpoints"], json!(["courtyard_monument", "study_lobby"]));

    rename("office.rgs", "Finale", "Last round");
    move_level("office", "den");
    let game = screen.open(executor().current_dir(scratch.path("")), &scratch);
    screen.wait_for("the title after the renames", is_menu);
    screen.xdotool("key Return");
    screen.wait_for("the den continued", |picture| !is_menu(picture));
    let text = game.record_when("time in the den", |now| now.ticks > 0).text;
    assert!(text.contains("level = \"den\"") && text.contains("\"Last round\" = true"), "{text}");
}
