//! The rigs, and the blends between them.

use crate::{
    running::{Line, Scratch, assert_ends, executor, root},
    worlds::{Block, FLOOR},
};
use fyrox::core::algebra::Vector3;
use rand::{Rng, SeedableRng, rngs::StdRng};

fn in_the_parlour(rest: &str) -> String {
    format!("scene = {:?}\n{rest}", root().join("playtests/parlour/parlour.rgs"))
}

#[test]
fn a_change_of_rig_never_jumps_at_any_display_rate() {
    let playtest = in_the_parlour("seconds = 6\nstart = [97.8, 0, -23]\n[[input]]\nmove = [0, 1]");
    for flags in [&[][..], &["--frame-rate", "144"]] {
        let lines = Scratch::new().trace(&playtest, flags);
        let arm = |index: usize| lines[index].feet[2] - lines[index].camera[2];
        assert!(arm(0) < 0.01 && (0..lines.len()).any(|index| arm(index) > 4.0) && arm(lines.len() - 1) < 0.01);
        for index in 1..lines.len() {
            let speed = (arm(index) - arm(index - 1)).abs() / (lines[index].t - lines[index - 1].t);
            assert!(speed < 12.0, "{speed} m/s: {:?}", lines[index]);
        }
    }
}

#[test]
fn a_change_in_plain_view_is_named() {
    let scratch = Scratch::new();
    let walk = |yaw, way| {
        in_the_parlour(&format!(
            "seconds = 2\ncheck_unseen = true\nstart = [80, 0, 0]\nyaw = {yaw}\n[[input]]\nmove = [0, {way}]\n[[expect]]\nsometime = [0, 2]\nevent = 'level:Alcove'"
        ))
    };
    assert_ends(
        executor().arg("playtest").arg(scratch.write("try.toml", walk(0, 1))),
        1,
        "with `level:Alcove`, Statue in Alcove",
    );
    assert_ends(executor().arg("playtest").arg(scratch.write("try.toml", walk(180, -1))), 0, "1 passed");
}

/// How the camera turned on each tick, in degrees, as she walks to the right past these trunks.
fn turns_past(trunks: &[[f64; 2]], rest: &str) -> Vec<f64> {
    let trunk = |[x, z]: &[f64; 2]| format!("[[block]]\ncentre = [{x}, 3, {z}]\nsize = [1, 6, 1]\nlayer = 'prop'\n");
    let trunks: String = trunks.iter().map(trunk).collect();
    let lines = Scratch::new().trace(&format!("rig = 'free_look'\nseconds = 5\n{FLOOR}{trunks}{rest}"), &[]);
    let yaw = |line: &Line| {
        line.all["forward"][0].as_f64().unwrap().atan2(line.all["forward"][2].as_f64().unwrap()).to_degrees()
    };
    lines.windows(2).map(|two| yaw(&two[1]) - yaw(&two[0])).collect()
}

#[test]
fn whiskers_yield_on_the_tick_on_which_the_player_takes_a_hand() {
    let walk = "[[input]]\nmove = [0.5, 0]\n";
    assert!(turns_past(&[[-5.0, -3.0]], walk)[78..100].iter().all(|turn| *turn < -0.1));
    let turns = turns_past(&[[-5.0, -3.0]], &format!("{walk}[[input]]\nat = 1.4\nseconds = 0.01\nmouse = [0, 1]"));
    assert!(turns[82] < -0.1 && turns[83..140].iter().all(|turn| turn.abs() < 1e-3));
}

#[test]
fn whiskers_do_not_dither_between_two_trunks() {
    let to_and_fro: String = (0..16)
        .map(|turn| {
            format!(
                "[[input]]\nat = {}\nseconds = 0.3\nmove = [{}, 0]\n",
                f64::from(turn) * 0.3,
                [0.3, -0.3][turn as usize % 2]
            )
        })
        .collect();
    let turns = turns_past(&[[-1.5, -4.0], [1.1, -4.0]], &to_and_fro);
    let moving: Vec<_> = turns.iter().enumerate().filter(|(_, turn)| turn.abs() > 0.02).collect();
    let reversals: Vec<_> = moving.windows(2).filter(|two| two[0].1 * two[1].1 < 0.0).map(|two| two[1].0).collect();
    assert!(!moving.is_empty() && reversals.windows(2).all(|two| two[1] - two[0] >= 60), "{reversals:?}");
}

const THIRD_PERSON: [&str; 5] = ["keep", "spring_arm", "free_look", "shoulder", "custom"];

fn point(line: &Line, key: &str) -> [f64; 3] {
    [0, 1, 2].map(|axis| line.all[key][axis].as_f64().unwrap())
}

fn arm(line: &Line) -> f64 {
    (0..3).map(|axis| (line.camera[axis] - point(line, "focus")[axis]).powi(2)).sum::<f64>().sqrt()
}

/// Whether her head or her chest is on screen.
fn shows_her(line: &Line) -> bool {
    let (ahead, half_view) =
        (Vector3::from(point(line, "forward")), line.all["fov"].as_f64().unwrap().to_radians() / 2.0);
    let across = ahead.cross(&Vector3::y()).normalize();
    [1.6, 1.12].into_iter().map(|up| Vector3::from(line.feet) + Vector3::y() * up - Vector3::from(line.camera)).any(
        |seen| {
            (seen.dot(&across).abs() * 9.0 / 16.0).max(seen.dot(&across.cross(&ahead)).abs())
                < seen.dot(&ahead) * half_view.tan()
        },
    )
}

fn cuts(lines: &[Line]) -> usize {
    lines.windows(2).filter(|two| (arm(&two[1]) - arm(&two[0])).abs() > 0.5).count()
}

#[test]
fn every_rig_keeps_her_head_in_view_with_her_back_to_a_wall() {
    let (scratch, wall) = (Scratch::new(), Block::between([-10.0, 0.0, -2.0], [10.0, 10.0, -0.36]));
    for rig in THIRD_PERSON {
        let playtest =
            format!("rig = '{rig}'\nseconds = 1\n{FLOOR}{wall}[[expect]]\nscreen_y = [-1, 1]\nclipping = false");
        assert_ends(executor().arg("playtest").arg(scratch.write("try.toml", playtest)), 0, "1 passed");
    }
}

#[test]
fn no_rig_cuts_on_the_way_down_steep_stairs() {
    for (rig, tread) in THIRD_PERSON.into_iter().flat_map(|rig| [(rig, 0.3), (rig, 0.4)]).chain([("keep", 0.2)]) {
        let step =
            |index: u8| Block::between([-3.0, 0.0, -9.0], [3.0, f64::from(30 - index) * 0.3, f64::from(index) * tread]);
        let stairs: String = (0..30).map(|index| step(index).to_string()).collect();
        let playtest =
            format!("rig = '{rig}'\nseconds = 3\nstart = [0, 9, -3]\n{FLOOR}{stairs}[[input]]\nmove = [0, 1]");
        let lines = Scratch::new().trace(&playtest, &[]);
        assert!(cuts(&lines) == 0 && lines.last().unwrap().feet[1] < 0.1, "{rig} on treads of {tread} m");
    }
}

#[test]
fn every_rig_is_calm_for_a_restless_player_among_walls() {
    let mut dice = StdRng::seed_from_u64(3);
    let mut world = String::new();
    for _ in 0..70 {
        let [x, z] = [(); 2].map(|()| dice.random_range(2.0..22.0) * if dice.random() { 1.0 } else { -1.0 });
        let [wide, deep, low] = [0.3..4.0, 0.3..4.0, -9.0..3.0].map(|range| dice.random_range::<f64, _>(range));
        world += &Block::between([x, low.max(0.0), z], [x + wide, 5.0, z + deep]).to_string();
    }
    for second in 0..60 {
        let ([x, y], turn) = ([(); 2].map(|()| dice.random_range(-1..=1)), dice.random_range(-150..150));
        world += &format!("[[input]]\nat = {second}\nseconds = 1\nmove = [{x}, {y}]\nlook = [{turn}, 0]\n");
    }
    for rig in THIRD_PERSON {
        let playtest = format!("rig = '{rig}'\nseconds = 60\n{FLOOR}{world}");
        let lines = Scratch::new().trace(&playtest, &[]);
        assert!(cuts(&lines) <= 3 && lines.iter().any(|line| arm(line) < 1.0), "{rig}: {} cuts", cuts(&lines));
        assert!(lines.iter().filter(|line| !shows_her(line)).count() <= 18, "{rig}");
        let frames = Scratch::new().trace(&playtest, &["--frame-rate", "144"]);
        assert!(lines.iter().chain(&frames).all(|line| line.all["clipping"] == false), "{rig}");
    }
}

#[test]
fn a_shake_moves_the_traced_camera_and_not_the_focus() {
    let plunge = "[[input]]\nseconds = 0.4\nhold = ['jump']\n[[input]]\nat = 0.4\nhold = ['plunge']";
    let [shaken, still] = [0.8, 0.0].map(|strength| {
        let set = format!("[set]\nPlayerCamera.shake.plunge_strength = {strength}");
        Scratch::new().trace(&format!("seconds = 2\nabilities = ['plunge']\n{set}\n{FLOOR}{plunge}"), &[])
    });
    let differ = |key| shaken.iter().zip(&still).any(|(one, other)| point(one, key) != point(other, key));
    assert_eq!(["camera", "forward", "focus", "feet"].map(differ), [true, true, false, false]);
}

#[test]
fn whiskers_work_while_it_follows_behind() {
    let walk = "[set]\nPlayerCamera.recentre.follow = 0.01\n[[input]]\nmove = [0.5, 0]\nfollow_behind = true\n";
    assert!(turns_past(&[[-5.0, -3.0]], walk)[78..100].iter().all(|turn| *turn < -0.1));
}
