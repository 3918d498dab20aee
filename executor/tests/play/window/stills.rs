//! The last frames of playtests, compared pixel by pixel.

use super::screen::{Screen, patch};
use crate::running::{Line, Scratch, assert_ends, executor, root};
use image::{
    RgbImage,
    imageops::{FilterType, crop_imm, resize},
};
use std::collections::BTreeSet;

const SIZE: (u32, u32) = (640, 360);

/// It is left in the build's folder for temporary files, under this name.
fn still(screen: &Screen, name: &str, playtest: &str) -> RgbImage {
    let (scratch, file) = (Scratch::new(), format!("{}/{name}.png", env!("CARGO_TARGET_TMPDIR")));
    let mut game = executor();
    game.env("DISPLAY", &screen.display).env("WINIT_X11_SCALE_FACTOR", "0.5");
    assert_ends(
        game.arg("playtest").arg(scratch.write("still.toml", playtest)).args(["--screenshot", &file]),
        0,
        "1 passed",
    );
    let picture = image::open(file).unwrap().to_rgb8();
    assert_eq!(picture.dimensions(), SIZE);
    picture
}

/// The share of the pixels between these two columns that plainly differ.
fn difference(one: &RgbImage, other: &RgbImage, [left, right]: [u32; 2]) -> f64 {
    let [one, other] = [one, other].map(|picture| crop_imm(picture, left, 0, right - left, SIZE.1).to_image());
    let differ =
        one.pixels().zip(other.pixels()).filter(|(one, other)| (0..3).any(|part| one[part].abs_diff(other[part]) > 12));
    differ.count() as f64 / one.pixels().len() as f64
}

#[test]
fn the_frames_on_either_side_of_the_studys_loop_match() {
    let screen = Screen::new();
    // She is taken across once she is 0.01 m past the middle of the passage.
    let at = |name: &str, past: f64, yaw: i32, is_across: bool| {
        let x = if is_across { -9.0 } else { 9.0 };
        let start = [9.0, 0.0, 30.0 + past];
        let expect = format!("[[expect]]\nx = [{}, {}]", x - 0.5, x + 0.5);
        still(
            &screen,
            name,
            &format!("level = 'study'\nseconds = 0.3\nstart = {start:?}\nyaw = {yaw}\npitch = 0\n{expect}"),
        )
    };
    for yaw in [25, -155] {
        let (before, after) = (at("before the loop", 0.00998, yaw, false), at("after the loop", 0.01002, yaw, true));
        let (seam, a_step) = (
            difference(&before, &after, [0, SIZE.0]),
            difference(&before, &at("a step before the loop", -0.047, yaw, false), [0, SIZE.0]),
        );
        println!(
            "at yaw {yaw}, {:.3}% of the pixels differ across the loop, and {:.3}% in a tick of walking",
            seam * 100.0,
            a_step * 100.0
        );
        assert!(seam < 0.002 && a_step > 10.0 * seam && a_step > 0.01);
    }
}

#[test]
fn a_tree_that_hides_her_fades_and_comes_back_and_its_twin_does_not() {
    let screen = Screen::new();
    let behind_a_tree = |name: &str, rest: &str| {
        let trees = "[[place]]\nprefab = 'pasture_tree'\nat = [0, 0, -2.5]\n[[place]]\nprefab = 'pasture_tree'\nat = [-7, 0, 3]";
        let rig = "rig = 'free_look'\npitch = 5\nseconds = 2.5\nset.PlayerCamera.free_look.whiskers.turn_speed = 0";
        still(&screen, name, &format!("{rig}\n{rest}\n{trees}\n{}", crate::worlds::FLOOR))
    };
    let (solid, faded) = (behind_a_tree("a solid tree", "set.Fading.opacity = 1"), behind_a_tree("a faded tree", ""));
    let (near, twin) = ([280, 360], [560, 640]);
    assert!(difference(&solid, &faded, near) > 0.3 && difference(&solid, &faded, twin) == 0.0);
    assert!(faded == behind_a_tree("a faded tree again", ""), "a playtest should give the same picture every time");
    let is_bark = |[red, green, blue]: [i32; 3]| red > green + 8 && red > blue + 4;
    assert!(
        patch(&crop_imm(&solid, twin[0] - 40, 0, 120, SIZE.1).to_image(), is_bark).0 > 500,
        "the twin should be in view"
    );

    let walk = "[[input]]\nat = 0.6\nseconds = 0.4\nmove = [1, 0]";
    let (solid, back) = (
        behind_a_tree("a solid tree, passed", &format!("set.Fading.opacity = 1\n{walk}")),
        behind_a_tree("a faded tree, passed", walk),
    );
    assert!(difference(&solid, &back, [0, SIZE.0]) < 0.01);
}

#[test]
fn a_trunk_just_before_the_lens_fades_though_it_does_not_hide_her() {
    let screen = Screen::new();
    let beside_a_tree = |name: &str, opacity: f32| {
        let rig = "rig = 'free_look'\npitch = 5\nseconds = 1\nset.PlayerCamera.free_look.whiskers.turn_speed = 0";
        let tree = "[[place]]\nprefab = 'pasture_tree'\nat = [1, 0, -3.4]\n[[expect]]\nhidden = false";
        still(&screen, name, &format!("{rig}\nset.Fading.opacity = {opacity}\n{tree}\n{}", crate::worlds::FLOOR))
    };
    let (solid, faded) = (beside_a_tree("a solid trunk", 1.0), beside_a_tree("a faded trunk", 0.25));
    assert!(difference(&solid, &faded, [0, SIZE.0]) > 0.05);
}

#[test]
fn every_sheep_of_the_flock_is_drawn() {
    let screen = Screen::new();
    let wool = |count: u32| {
        let playtest = format!("level = 'pasture'\nseconds = 1\nstart = [26, 0.8, 1]\nset.Flock.count = {count}");
        let picture = still(&screen, &format!("{count} sheep"), &playtest);
        let meadow = crop_imm(&picture, 0, SIZE.1 * 35 / 100, SIZE.0, SIZE.1 / 4).to_image();
        patch(&meadow, |[red, green, blue]| blue > 170 && red >= green && green >= blue).0
    };
    let (one, thirty) = (wool(1), wool(30));
    assert!(thirty > one + 1000, "{one} and {thirty} pixels");
}

#[test]
fn a_letter_in_her_hand_fills_the_view_and_is_put_back() {
    let screen = Screen::new();
    let gold = |name: &str, steps: &str| {
        let scene = root().join("playtests/parlour/parlour.rgs");
        let picture = still(
            &screen,
            name,
            &format!("scene = {scene:?}\nseconds = 9\n[[step]]\nuse = 'Letter'\n{steps}\n[[step]]\nwait = 0.6"),
        );
        patch(&picture, |[red, green, blue]| red > blue + 50 && green > blue + 30).0
    };
    let (held, put_back) = (
        gold("a letter held", ""),
        gold("a letter put back", "[[step]]\nwait = 0.6\n[[step]]\npress = ['interact']\nwait = 0.1"),
    );
    assert!(held > 20_000 && (200..4000).contains(&put_back), "{held} and {put_back} pixels");
}

#[test]
fn a_series_of_screenshots_shows_her_way_and_leaves_the_trace_as_it_is() {
    let (screen, scratch) = (Screen::new(), Scratch::new());
    let playtest = "level = 'gym'\nseconds = 2.5\n[[input]]\nmove = [0, 1]\nlook = [40, 0]";
    let feet = |text: &str| text.lines().skip(1).map(|line| Line::parse(line).feet).collect::<Vec<_>>();
    let unseen = feet(&scratch.trace_text(playtest, &[]));
    let mut game = executor();
    game.env("DISPLAY", &screen.display).env("WINIT_X11_SCALE_FACTOR", "0.5").arg("playtest");
    game.arg(scratch.path("playtest.toml")).arg("--trace").arg(scratch.path("seen.jsonl"));
    assert_ends(game.args(["--every", "1", "--screenshot"]).arg(scratch.path("way.png")), 0, "1 passed");
    assert_eq!(feet(&std::fs::read_to_string(scratch.path("seen.jsonl")).unwrap()), unseen);
    let stills = ["way-0001.png", "way-0002.png", "way.png"].map(|it| image::open(scratch.path(it)).unwrap().to_rgb8());
    assert!(stills.windows(2).all(|two| difference(&two[0], &two[1], [0, SIZE.0]) > 0.1));
}

#[test]
fn a_split_screen_shows_each_character_once_in_the_middle_of_its_half() {
    let scene = root().join("playtests/camera/split_screen.rgs");
    let picture = still(&Screen::new(), "split screen", &format!("scene = {scene:?}\nseconds = 0.5"));
    for left in [0, SIZE.0 / 2] {
        let half = crop_imm(&picture, left, SIZE.1 / 2, SIZE.0 / 2, SIZE.1 / 2).to_image();
        let is_cloak = |[red, green, blue]: [i32; 3]| blue > green + 60 && red < 90;
        let middle = crop_imm(&half, 130, 0, 60, SIZE.1 / 2).to_image();
        let (all, in_the_middle) = (patch(&half, is_cloak).0, patch(&middle, is_cloak).0);
        assert!(all > 700 && in_the_middle == all, "from {left}: {in_the_middle} of {all}");
    }
}

#[test]
fn merged_scenery_looks_as_its_meshes_do() {
    let (screen, level) = (Screen::new(), std::fs::read_to_string(root().join("data/levels/courtyard.rgs")).unwrap());
    // What a playtest names is not merged.
    let names = level.split("Name<str:\"").skip(1).filter_map(|rest| rest.split_once('"')).map(|(name, _)| name);
    let spared = String::from_iter(BTreeSet::from_iter(names).iter().map(|name| format!("saved.{name:?} = '0'\n")));
    let playtest = "level = 'courtyard'\nseconds = 0.2\nstart = [0, 0, -10.8]\nyaw = 0\n";
    let (merged, apart) = (still(&screen, "merged", playtest), still(&screen, "apart", &format!("{playtest}{spared}")));
    let share = difference(&merged, &apart, [0, SIZE.0]);
    assert!(merged != apart && share < 0.005, "{share}");
}

#[test]
fn the_low_preset_lights_a_room_as_the_engine_does() {
    let on = |preset: &str| {
        let (screen, scratch) = (Screen::new(), Scratch::new());
        std::fs::create_dir(scratch.path("user")).unwrap();
        scratch.write("user/settings.toml", format!("display.graphics = '{preset}'"));
        let game = screen.open(executor().args(["--level", "study"]), &scratch);
        screen.wait_for(&format!("the study on {preset}"), |picture| picture.iter().any(|level| *level > 80));
        game.record_when("the darkness gone", |now| now.ticks > 90);
        resize(&screen.picture(), 16, 9, FilterType::Triangle)
    };
    let (low, medium) = (on("low"), on("medium"));
    let gaps = Vec::from_iter(low.iter().zip(medium.iter()).map(|(low, medium)| low.abs_diff(*medium)));
    let close = gaps.iter().filter(|gap| **gap <= 6).count();
    assert!(low.iter().any(|level| *level > 80) && close > gaps.len() * 8 / 10, "{gaps:?}");
}
