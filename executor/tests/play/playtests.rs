//! The files in `playtests/`, and what holds for every playtest.

use crate::running::{Scratch, assert_all_hold, assert_ends, executor, root};
use std::fs;

fn gym_route() -> String {
    fs::read_to_string(root().join("playtests/routes/gym.toml")).unwrap()
}

#[test]
fn every_playtest_holds() {
    let inside = |folder| fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let files: Vec<_> =
        inside(root().join("playtests")).flat_map(inside).filter(|file| file.extension().unwrap() == "toml").collect();
    assert_ends(executor().arg("playtest").args(&files), 0, &format!("{} passed", files.len()));
}

#[test]
fn the_gym_route_survives_retuning() {
    assert_all_hold([(1.05, 1.05), (1.05, 1.0), (1.0, 1.05), (0.97, 0.97)].map(|(speed, height)| {
        let set = format!("[set]\nThief.run.max_speed = {}\nThief.jump.height = {}\n", 7.0 * speed, 2.0 * height);
        (format!("speed {speed} height {height}"), gym_route() + &set)
    }));
}

#[test]
fn a_playtest_gives_the_same_trace_every_time() {
    let scratch = Scratch::new();
    let first = scratch.trace_text(&gym_route(), &[]);
    assert!(first.lines().count() > 1000 && first == scratch.trace_text(&gym_route(), &[]));
}

#[test]
fn a_playtest_means_the_same_however_it_is_typed_and_saved() {
    let plain = "level = 'keep'\nseconds = 3.0\ncheckpoint = 'ward'\nabilities = ['plunge']\nrig = 'spring_arm'\n\
        [set]\nThief.run.max_speed = 5.0\n[[place]]\nprefab = 'block'\nname = 'Oddment'\nat = [0.0, 90.0, 0.0]\n\
        [[step]]\nto = 'oddment'\npress = ['jump']\nuntil = 'apex'\n[[step]]\npress = ['plunge']\nuntil = 'thud'\n\
        [[expect]]\nsometime = [0.0, 3.0]\nstate = 'plunge'";
    let scratch = Scratch::new();
    let typed = format!("\u{feff}{}", plain.to_uppercase().replace(".0", "").replace(' ', "\t").replace('\n', "\r\n"));
    assert!(scratch.trace_text(plain, &[]) == scratch.trace_text(&typed, &[]));
}

#[test]
fn drawing_is_even_at_any_display_rate_and_changes_nothing() {
    let scratch = Scratch::new();
    let playtest =
        "seconds = 2\n[[block]]\ncentre = [0, -1, 0]\nsize = [60, 2, 60]\n[[input]]\nmove = [0, 1]\nlook = [40, 0]";
    let ticks = scratch.trace(playtest, &[]);
    for rate in [24, 60, 75, 144] {
        let frames = scratch.trace(playtest, &["--frame-rate", &rate.to_string()]);
        assert_eq!(frames.len(), 2 * rate);
        // A frame is one tick behind.
        assert_eq!(
            frames[rate - 1].feet.map(|along| (along * 1e3).round()),
            ticks[58].feet.map(|along| (along * 1e3).round())
        );
        for pair in frames[rate / 2..].windows(2) {
            let step = (pair[1].feet[0] - pair[0].feet[0]).hypot(pair[1].feet[2] - pair[0].feet[2]);
            assert!((step * rate as f64 - 7.0).abs() < 0.02, "{step} m in a frame at {rate} Hz");
        }
    }
}

#[test]
fn a_recording_of_format_1_plays() {
    // Where exactly she ends is promised only while the tuning is unchanged.
    let recording = fs::read_to_string(root().join("fixtures/1/recording.toml")).unwrap();
    let lines = Scratch::new().trace(recording.split_once("[[expect]]").unwrap().0, &[]);
    let [first, last] = [&lines[0], lines.last().unwrap()];
    assert!(lines.iter().any(|line| line.events.iter().any(|event| event == "jump")));
    assert!((last.feet[2] - first.feet[2]).abs() > 3.0 && last.all["forward"] != first.all["forward"]);
}

#[test]
fn a_room_a_deed_or_a_checkpoint_that_no_level_has_is_refused() {
    let scratch = Scratch::new();
    for (line, saying) in [
        ("rooms = { Atic = true }", ":3: the level has no `level:Atic`"),
        ("deeds_done = ['nonsense']", ":3: the level has no `deed:nonsense`"),
        ("checkpoint = 'nowhere'", ":3: the level has no `checkpoint:nowhere`"),
    ] {
        let playtest = scratch.write("try.toml", format!("seconds = 1\nlevel = 'study'\n{line}"));
        assert_ends(executor().arg("playtest").arg(playtest), 2, saying);
    }
}
