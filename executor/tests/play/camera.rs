//! The camera glides, across whole kinds of place.

use crate::{
    running::{Line, Scratch},
    worlds::{Block, FLOOR},
};

const FORWARD: &str = "[[input]]\nmove = [0, 1]\n";

fn longest_move(run: &[Line]) -> f64 {
    let apart =
        |pair: &[Line]| (0..3).map(|axis| (pair[1].camera[axis] - pair[0].camera[axis]).powi(2)).sum::<f64>().sqrt();
    run.windows(2).map(apart).fold(0.0, f64::max)
}

#[test]
fn it_glides_into_a_passage_of_any_height() {
    let scratch = Scratch::new();
    for (ceiling, roof) in [(1.7, 9.0), (2.0, 9.0), (2.0, 3.0), (2.6, 3.2), (3.0, 9.0)] {
        let slab = Block::between([-9.0, ceiling, 8.0], [9.0, roof, 40.0]);
        let run = scratch.trace(&format!("seconds = 3\n{FLOOR}{slab}{FORWARD}"), &[]);
        assert!(longest_move(&run) < 0.5, "{} m in a tick, under {ceiling} to {roof}", longest_move(&run));
        assert!(run.last().unwrap().camera[1] < ceiling);
    }
}

#[test]
fn no_stairs_shake_it() {
    let scratch = Scratch::new();
    for (rise, tread) in [(0.15, 0.3), (0.25, 0.6), (0.34, 0.4), (0.3, 0.2)] {
        let step = |index: u8| {
            Block::between([-3.0, 0.0, 2.0 + f64::from(index) * tread], [3.0, f64::from(index + 1) * rise, 60.0])
        };
        let stairs: String = (0..24).map(|index| step(index).to_string()).collect();
        let run = scratch.trace(&format!("seconds = 3\n{FLOOR}{stairs}{FORWARD}"), &[]);
        let jolt = |three: &[Line]| (three[2].camera[1] - 2.0 * three[1].camera[1] + three[0].camera[1]).abs() * 60.0;
        let worst = run.windows(3).map(jolt).fold(0.0, f64::max);
        assert!(
            worst < 2.0 && run.last().unwrap().feet[1] > 23.9 * rise,
            "{worst} m/s gained in a tick on {rise} by {tread}"
        );
    }
}
