//! The rigs, and the blends between them.

use crate::{
    running::{Line, Scratch, assert_ends, executor, root},
    worlds::FLOOR,
};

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
