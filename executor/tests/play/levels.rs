//! Doorways, routes that are made of routes, and the check of saves.

use crate::running::{Scratch, assert_ends, executor, root};
use std::fs;

/// She runs, jumps and turns the camera a little on her way through.
fn run_from(x: f64) -> String {
    let scene = root().join("playtests/story/hall.rgs");
    let inputs = "[[input]]\nmove = [0.1, 1]\nlook = [4, 3]\n[[input]]\nat = 0.6\nseconds = 0.5\nhold = ['jump']";
    format!("scene = {scene:?}\nseconds = 2\nstart = [{x}, 0, 0]\n{inputs}")
}

#[test]
fn through_a_doorway_she_and_the_camera_go_on_as_if_it_were_not_there() {
    type Back = fn([f64; 3]) -> [f64; 3];
    let from_the_annex: Back = |[x, y, z]| [70.0 - (z + 100.0), y - 30.0, 5.0 + x - 200.0];
    let from_the_loop: Back = |[x, y, z]| [x - 20.0, y, z + 10.0];
    for flags in [&[][..], &["--frame-rate", "144"]] {
        let plain = Scratch::new().trace(&run_from(70.0), flags);
        for (x, back) in [(80.0, from_the_annex), (90.0, from_the_loop)] {
            let lines = Scratch::new().trace(&run_from(x), flags);
            let crossed = 1 + lines.windows(2).position(|two| (two[0].feet[2] - two[1].feet[2]).abs() > 5.0).unwrap();
            assert!(lines[crossed].feet[1] % 30.0 > 0.5, "she should be in the air");
            for (line, wanted) in lines.iter().zip(&plain).skip(crossed) {
                for (got, wanted) in [(back(line.feet), wanted.feet), (back(line.camera), wanted.camera)] {
                    assert!((0..3).all(|axis| (got[axis] - wanted[axis]).abs() < 0.002), "{got:?}, not {wanted:?}");
                }
            }
        }
    }
}

#[test]
fn a_playtest_loads_a_level_only_when_she_comes_to_it() {
    let scratch = Scratch::new();
    for name in ["hall.rgs", "world.rgs"] {
        fs::copy(root().join("playtests/story").join(name), scratch.path(name)).unwrap();
    }
    scratch.write("annex.rgs", "damaged");
    let playtest =
        |seconds| format!("scene = 'hall.rgs'\nseconds = {seconds}\nstart = [80, 0, 0]\n[[input]]\nmove = [0, 1]");
    assert_ends(executor().arg("playtest").arg(scratch.write("short.toml", playtest(0.5))), 0, "1 passed");
    assert_ends(
        executor().arg("playtest").arg(scratch.write("long.toml", playtest(2.0))),
        2,
        "annex.rgs: it cannot be read",
    );
}

#[test]
fn a_save_that_would_not_restore_the_world_is_named() {
    let scratch = Scratch::new();
    let hall = fs::read_to_string(root().join("playtests/story/hall.rgs")).unwrap();
    scratch.write("hall.rgs", hall.replacen("FiresOnWaking<bool:true>", "FiresOnWaking<bool:false>", 1));
    let steps = "[[step]]\nto = 'Lever'\nuntil = 'wall'\n[[step]]\npress = ['interact']\nwait = 4";
    let playtest = scratch.write("try.toml", format!("scene = 'hall.rgs'\nseconds = 9\ncheck_saves = true\n{steps}"));
    assert_ends(executor().arg("playtest").arg(playtest), 1, "continued from the save at `lever`");
}

#[test]
fn a_fault_in_a_route_names_its_own_file_and_a_circle_of_routes_is_refused() {
    let scratch = Scratch::new();
    let whole = scratch.write("whole.toml", "seconds = 9\n[[step]]\nwait = 0.1\n[[step]]\nroute = 'part.toml'");
    scratch.write("part.toml", "seconds = 9\n\n[[step]]\nuntil = 'jump'\ntimeout = 0.2");
    assert_ends(executor().arg("playtest").arg(&whole), 1, "part.toml:3: step 2 did not reach `jump`");
    scratch.write("part.toml", "seconds = 9\n[[step]]\nroute = 'whole.toml'");
    assert_ends(executor().arg("playtest").arg(&whole), 2, "routes go at most 4 deep");
}
