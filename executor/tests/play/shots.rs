//! Shots that are laid over one another.

use crate::running::{Line, Scratch, root};

/// Where the shots of the triggers A, B and C put the camera. She enters them in that order.
const CAMERAS: [[f64; 3]; 3] = [[0.0, 8.0, -14.0], [-14.0, 8.0, 0.0], [10.0, 8.0, 10.0]];
/// For each order of leaving them, where she stands after leaving each.
const WAYS_OUT: [([usize; 3], [[f64; 2]; 3]); 6] = [
    ([0, 1, 2], [[5.0, 1.0], [6.0, 6.0], [16.0, 6.0]]),
    ([0, 2, 1], [[5.0, 1.0], [10.0, 0.0], [10.0, -6.0]]),
    ([1, 0, 2], [[1.0, 5.0], [6.0, 6.0], [16.0, 6.0]]),
    ([1, 2, 0], [[1.0, 5.0], [0.0, 10.0], [-6.0, 10.0]]),
    ([2, 0, 1], [[3.5, -3.5], [6.0, -3.0], [6.0, -6.0]]),
    ([2, 1, 0], [[3.5, -3.5], [3.0, -6.0], [6.0, -6.0]]),
];

fn gap(one: [f64; 3], other: [f64; 3]) -> f64 {
    (0..3).map(|axis| (one[axis] - other[axis]).powi(2)).sum::<f64>().sqrt()
}

fn play(rest: &str, flags: &[&str]) -> Vec<Line> {
    let scene = root().join("playtests/shots/stage.rgs");
    Scratch::new().trace(&format!("scene = {scene:?}\nstart = [6, 0, -12]\n{rest}"), flags)
}

/// A blend of 0.6 s between the two furthest shots is this fast at the most, in m/s.
#[track_caller]
fn assert_no_jump(lines: &[Line]) {
    for pair in lines.windows(2) {
        assert!(gap(pair[0].camera, pair[1].camera) / (pair[1].t - pair[0].t) < 70.0, "a jump at {} s", pair[1].t);
    }
}

#[test]
fn three_nested_triggers_left_in_every_order_fall_back_to_the_latest_that_is_left() {
    for (order, way_out) in WAYS_OUT {
        let stops = [[0.0, -10.0], [3.5, -3.5], [0.0, 0.0]].into_iter().chain(way_out);
        let steps =
            stops.clone().map(|[x, z]| format!("[[step]]\nto = [{x}, 0, {z}]\nwithin = 0.1\n[[step]]\nwait = 1.5\n"));
        let lines = play(&format!("seconds = 40\n{}", steps.collect::<String>()), &[]);
        assert_no_jump(&lines);
        let latest_after = |left: usize| (0..3).rev().find(|shot| !order[..left].contains(shot));
        let wanted = [Some(0), Some(1), Some(2), latest_after(1), latest_after(2), None];
        let mut rest = &lines[..];
        for ([x, z], wanted) in stops.zip(wanted) {
            rest = &rest[rest.iter().position(|line| gap(line.feet, [x, 0.0, z]) < 0.11).unwrap() + 80..];
            match wanted {
                Some(shot) => assert!(gap(rest[0].camera, CAMERAS[shot]) < 0.01, "{order:?}: {:?}", rest[0]),
                None => assert!(gap(rest[0].camera, rest[0].feet) < 6.5, "{order:?}: {:?}", rest[0]),
            }
        }
    }
}

#[test]
fn reversing_in_the_middle_of_a_blend_does_not_jump_at_any_display_rate() {
    let dither = "[[step]]\nto = [3.2, 0, -12]\n[[step]]\nto = [5, 0, -12]\n".repeat(5);
    for flags in [&[][..], &["--frame-rate", "144"]] {
        let lines = play(&format!("seconds = 20\n{dither}"), flags);
        assert_eq!(lines.iter().filter(|line| line.events.contains(&"shot:A".to_owned())).count(), 5);
        assert!(lines.iter().all(|line| gap(line.camera, CAMERAS[0]) > 0.01), "the blend should never finish");
        assert_no_jump(&lines);
    }
}
