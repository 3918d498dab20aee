//! A rope is a true pendulum.

use crate::{
    running::{Line, Scratch, root},
    worlds::Block,
};
use std::f64::consts::TAU;

const GRAVITY: f64 = 25.0;
const ANCHOR: [f64; 3] = [0.0, 30.0, 0.0];

fn on_a_rope(length: f64, seconds: f64, rest: &str) -> Vec<Line> {
    let rope = format!("[set]\nRope.length = {length}\n[[place]]\nprefab = 'rope'\nat = {ANCHOR:?}\n");
    Scratch::new().trace(
        &format!("seconds = {seconds}\nrig = 'spring_arm'\n{}", rest.replacen("[[", &format!("{rope}[["), 1)),
        &[],
    )
}

fn from_anchor(line: &Line, anchor: [f64; 3]) -> f64 {
    (line.feet[0] - anchor[0]).hypot(line.feet[1] + 1.6 - anchor[1]).hypot(line.feet[2] - anchor[2])
}

/// Of each stretch of three ticks, for each kilogram.
fn energies(lines: &[Line]) -> Vec<f64> {
    let speed =
        |three: &[Line]| (0..3).map(|axis| ((three[2].feet[axis] - three[0].feet[axis]) * 30.0).powi(2)).sum::<f64>();
    lines.windows(3).map(|three| speed(three) / 2.0 + GRAVITY * three[1].feet[1]).collect()
}

#[test]
fn a_small_swing_has_the_period_of_a_pendulum_and_only_loses_energy() {
    for length in [3.0, 12.0] {
        let start = ANCHOR[1] - length - 1.6;
        let lines =
            on_a_rope(length, 25.0, &format!("start = [0, {start}, 0]\n[[input]]\nseconds = 0.2\nmove = [0, 1]"));
        let crossings: Vec<_> =
            lines.windows(2).filter(|two| two[0].feet[2] > 0.0 && two[1].feet[2] <= 0.0).map(|two| two[1].t).collect();
        let period = (crossings[4] - crossings[0]) / 4.0;
        let wanted = TAU * (length / GRAVITY).sqrt();
        println!("{length} m: {period:.3} s, and {wanted:.3} s by the formula");
        assert!((period / wanted - 1.0).abs() < 0.01, "{period} s on {length} m, not {wanted}");
        let swings: Vec<_> = lines[30..]
            .chunks_exact((period * 60.0) as usize)
            .map(|swing| swing.iter().map(|it| it.feet[1]).fold(0.0, f64::max))
            .collect();
        assert!(swings.is_sorted_by(|earlier, later| later < earlier), "{swings:?}");
    }
}

/// A bubble throws her at the end of the rope.
fn dash_at(length: f64, rest: &str) -> Vec<Line> {
    let feet = ANCHOR[1] - length - 1.6;
    let bubble = format!(
        "[[place]]\nprefab = 'dash_bubble'\nat = [0, {}, -3]\n[[input]]\nat = 0.3\nseconds = 0.05\nmove = [0, 1]\nhold = ['jump']\n",
        feet + 0.8
    );
    let lines =
        on_a_rope(length, 8.0, &format!("start = [0, {feet}, -3]\nabilities = ['dash_bubble']\n{bubble}{rest}"));
    let swing: Vec<_> = lines.into_iter().skip_while(|line| line.state != "swing").skip(3).collect();
    assert!(
        swing.len() > 400
            && swing.iter().all(|line| line.state == "swing" && from_anchor(line, ANCHOR) < length + 0.02)
    );
    let energies = energies(&swing);
    assert!(energies.iter().all(|energy| *energy < energies[0] + 0.5));
    swing
}

#[test]
fn over_the_top_it_goes_slack() {
    let swing = dash_at(4.5, "");
    let slack: Vec<_> = swing.iter().filter(|line| from_anchor(line, ANCHOR) < 4.0).collect();
    assert!(slack.len() > 10 && slack[0].feet[1] + 1.6 > ANCHOR[1], "{:?}", slack.first());
}

#[test]
fn a_wall_at_dash_speed_neither_stretches_it_nor_throws_her() {
    for (gap, rotate) in
        [(0.5, [0.0; 3]), (2.0, [0.0; 3]), (2.0, [0.0, 40.0, 0.0]), (2.5, [-15.0, 10.0, 0.0]), (3.0, [20.0, 0.0, 0.0])]
    {
        let wall = Block { centre: [0.0, 23.0, gap + 0.5], size: [30.0, 9.0, 1.0], rotate, ..Default::default() };
        for line in dash_at(6.0, &wall.to_string()) {
            assert!(wall.distance([line.feet[0], line.feet[1] + 1.0, line.feet[2]], 0.0) > 0.32, "{line:?}");
        }
    }
}

#[test]
fn a_moving_anchor_takes_her_along_until_a_wall_brushes_her_off() {
    let scene = root().join("playtests/rope/crane.rgs");
    let play =
        |rest: &str| Scratch::new().trace(&format!("scene = {scene:?}\nseconds = 6\nstart = [0, 2.4, 0]\n{rest}"), &[]);
    let lines = play("");
    for line in &lines {
        let anchor = [10.0 - 10.0 * ((line.t + 0.05) / 12.0 * TAU).cos(), 10.0, 0.0];
        assert!(line.state == "swing" && (from_anchor(line, anchor) - 6.0).abs() < 0.03, "{line:?}");
    }
    assert!(lines.last().unwrap().feet[0] > 18.0);
    let lines = play(&Block::between([5.0, 0.0, -9.0], [6.0, 30.0, 9.0]).to_string());
    assert!(lines.iter().all(|line| line.feet[0] < 4.66) && lines.last().unwrap().state == "idle");
}
