//! Small inputs that break character controllers, each tried across its whole kind.

use crate::{
    running::{Scratch, assert_all_hold},
    worlds::{Block, FLOOR, turned},
};

pub const HEADINGS: [f64; 3] = [0.0, 37.0, 180.0];
pub const FORWARD: &str = "[[input]]\nmove = [0, 1]\n";

/// The same playtest in worlds that are turned to each heading. `aside` turns her, and not the world.
pub fn at_each_heading(
    name: String,
    seconds: f64,
    blocks: &[Block],
    aside: f64,
    rest: String,
) -> [(String, String); 3] {
    HEADINGS.map(|heading| {
        let blocks: String = [FLOOR].iter().chain(blocks).map(|block| block.headed(heading).to_string()).collect();
        (
            format!("{name} heading {heading}"),
            format!("seconds = {seconds}\nyaw = {}\n{rest}\n{blocks}", heading + aside),
        )
    })
}

#[test]
fn pushing_into_a_steep_slope_keeps_her_on_the_floor() {
    let stays =
        "[[expect]]\nalways = [0, 3]\ngrounded = true\ny = [-0.01, 0.01]\n[[expect]]\nnever = [0, 3]\nevent = 'land'";
    let cases =
        [52.0, 55.0, 60.0, 70.0, 85.0, 110.0].into_iter().flat_map(|slope| [0.0, 40.0].map(|aside| (slope, aside)));
    assert_all_hold(cases.flat_map(|(slope, aside)| {
        at_each_heading(
            format!("slope {slope} aside {aside}"),
            3.0,
            &[Block::ramp(slope, 2.0)],
            aside,
            format!("{FORWARD}{stays}"),
        )
    }));
}

#[test]
fn hopping_gets_her_no_higher_up_a_steep_slope() {
    let hops: String = (0..16)
        .map(|hop| format!("[[input]]\nat = {}\nseconds = 0.2\nhold = ['jump']\n", f64::from(hop) / 4.0))
        .collect();
    let rest = format!("{FORWARD}{hops}[[expect]]\nalways = [0, 4]\ny = [-0.03, 2.05]");
    assert_all_hold([52.0, 60.0, 75.0].into_iter().flat_map(|slope| {
        at_each_heading(format!("slope {slope}"), 4.0, &[Block::ramp(slope, 2.0)], 0.0, rest.clone())
    }));
}

#[test]
fn she_runs_up_any_slope_that_she_can_stand_on() {
    let rest = format!("{FORWARD}[[expect]]\nalways = [0.2, 2]\ngrounded = true\nspeed = [6.8, 7.05]");
    assert_all_hold([5.0, 30.0, 45.0, 50.0].into_iter().flat_map(|slope| {
        at_each_heading(format!("slope {slope}"), 2.0, &[Block::ramp(slope, 2.0)], 0.0, rest.clone())
    }));
}

#[test]
fn along_a_wall_she_keeps_the_inputs_share_of_speed() {
    let wall = Block::between([-50.0, 0.0, 1.0], [50.0, 5.0, 2.0]);
    assert_all_hold([5.0, 15.0, 45.0, 75.0, 85.0f64].into_iter().flat_map(|to_wall| {
        let share = 7.0 * to_wall.to_radians().cos();
        let rest = format!("{FORWARD}[[expect]]\nalways = [1.5, 3]\nspeed = [{}, {}]", 0.95 * share, 1.05 * share);
        at_each_heading(format!("{to_wall} degrees to it"), 3.0, &[wall], 90.0 - to_wall, rest)
    }));
}

#[test]
fn after_any_rest_she_moves_on_the_first_tick() {
    assert_all_hold([2.0, 30.0, 120.0].map(|rest| {
        let first_tick = format!("[[expect]]\nat = {}\nz = [0.005, 0.02]", rest + 1.0 / 60.0);
        (
            format!("rest {rest}"),
            format!("seconds = {}\n{FLOOR}[[input]]\nat = {rest}\nmove = [0, 1]\n{first_tick}", rest + 0.1),
        )
    }));
}

#[test]
fn a_ramp_adds_nothing_to_a_jump() {
    let scratch = Scratch::new();
    for slope in [10.0, 30.0, 45.0] {
        // She lets go at take-off, or the ramp would catch her before the top of the jump.
        let inputs = "[set]\nSkidFlip.is_on = false\n[[input]]\nseconds = 1\nmove = [0, 1]\n[[input]]\nat = 1\nmove = [0, -1]\nhold = ['jump']";
        let run = scratch.trace(&format!("seconds = 1.6\n{FLOOR}{}{inputs}", Block::ramp(slope, 1.0)), &[]);
        let gained = run.iter().map(|line| line.feet[1]).fold(0.0, f64::max) - run[59].feet[1];
        assert!((gained - 2.0).abs() < 0.01, "{gained} m on {slope} degrees");
    }
}

#[test]
fn rising_past_a_corner_is_no_landing() {
    let rest = "abilities = ['wall_kick']\n[[input]]\nmove = [0, 1]\n[[input]]\nat = 0.5\nhold = ['jump']\n\
                [[expect]]\nnever = [0.52, 0.88]\ngrounded = true\n[[expect]]\nsometime = [0.88, 0.92]\ny = [1.99, 2.15]";
    assert_all_hold([0.6, 1.0, 1.4, 1.8].into_iter().flat_map(|top| {
        at_each_heading(
            format!("ledge {top}"),
            1.0,
            &[Block::between([-9.0, 0.0, 1.0], [9.0, top, 9.0])],
            0.0,
            rest.to_owned(),
        )
    }));
}

#[test]
fn a_corner_refills_no_kicks() {
    // Each kick carries her past a narrow shelf on the other wall.
    let walls = [-1.0, 1.0f64].map(|side| Block::between([side * 1.9 - 0.5, 0.0, -9.0], [side * 1.9 + 0.5, 40.0, 9.0]));
    let shelves = (1..9).map(|index| {
        let (side, top) = (if index % 2 == 0 { -1.0 } else { 1.0 }, f64::from(index) * 1.7 - 0.9);
        Block::between([side * 1.4 - 0.1, top - 0.5, -9.0], [side * 1.4 + 0.1, top, 9.0])
    });
    let blocks: String = [FLOOR].into_iter().chain(walls).chain(shelves).map(|block| block.to_string()).collect();
    let kicks: String =
        [9, -9, 9, -9].map(|x| format!("[[step]]\nto = [{x}, 0, 0]\npress = ['jump']\nuntil = 'wall'\n")).concat();
    let judge = "[[step]]\npress = ['jump']\nwait = 0.1\n[[expect]]\nsometime = [0, 4]\nevent = 'wall_kick'\ntimes = 3";
    assert_all_hold([(
        "shelves".to_owned(),
        format!("seconds = 4\nabilities = ['wall_kick']\n{blocks}{kicks}{judge}"),
    )]);
}

#[test]
fn a_step_is_taken_only_up_to_its_height_and_with_headroom() {
    let cases = [
        (0.1, 9.0, true),
        (0.35, 9.0, true),
        (0.3, 1.95, true),
        (0.42, 9.0, false),
        (0.6, 9.0, false),
        (0.3, 1.75, false),
    ];
    assert_all_hold(cases.into_iter().flat_map(|(top, ceiling, is_taken)| {
        let blocks = [
            Block::between([-9.0, 0.0, 2.0], [9.0, top, 30.0]),
            Block::between([-9.0, ceiling, -1.0], [9.0, 10.0, 30.0]),
        ];
        let end = if is_taken { top } else { 0.0 };
        let judge =
            format!("[[expect]]\nalways = [0, 2]\ngrounded = true\n[[expect]]\ny = [{}, {}]", end - 0.01, end + 0.01);
        at_each_heading(format!("step {top} under {ceiling}"), 2.0, &blocks, 0.0, format!("{FORWARD}{judge}"))
    }));
}

/// Eight courses that rise from the floor at z = 2, at this pitch.
fn courses(rise: f64, degrees: f64, is_hollow: bool) -> Vec<Block> {
    let tread = rise / degrees.to_radians().tan();
    let course = |it: f64| Block::between([-30.0, it * rise, 2.0 + it * tread], [30.0, (it + 1.0) * rise, 40.0]);
    (0..8u8).map(|index| Block { is_hollow, ..course(index.into()) }).collect()
}

#[test]
fn courses_are_stairs_up_to_a_little_past_the_slope_limit_and_a_wall_beyond() {
    let hops: String = (0..8)
        .map(|hop| format!("[[input]]\nat = {}\nhold = ['jump']\nseconds = 0.02\n", f64::from(hop) / 4.0))
        .collect();
    let mut cases = Vec::new();
    for (rise, is_hollow, aside) in [(0.12, false, 0.0), (0.18, true, 30.0), (0.25, false, 0.0), (0.34, true, 0.0)] {
        for pitch in [30.0, 50.0, 56.0, 67.0, 75.0, 83.0, 88.0] {
            let (top, name) = (8.0 * rise, format!("rise {rise} pitch {pitch}"));
            let judge = match pitch < 60.0 {
                true => {
                    format!("grounded = true\nspeed = [6.9, 7.05]\n[[expect]]\ny = [{}, {}]", top - 0.01, top + 0.01)
                }
                false => "grounded = true\ny = [-0.01, 0.01]".to_owned(),
            };
            let blocks = courses(rise, pitch, is_hollow);
            cases.extend(at_each_heading(
                name.clone(),
                2.0,
                &blocks,
                aside,
                format!("{FORWARD}[[expect]]\nalways = [0.2, 2]\n{judge}"),
            ));
            if pitch > 60.0 && rise > 0.2 {
                let rest = format!("{FORWARD}{hops}[[expect]]\nalways = [0, 2]\ny = [-0.01, 1]");
                cases.extend(at_each_heading(format!("{name} hopping"), 2.0, &blocks, aside, rest));
            }
        }
    }
    assert_all_hold(cases);
}

#[test]
fn she_catches_and_climbs_ledges_however_thin_or_sloped() {
    let eave = |degrees: f64| {
        let [x, y, z] = turned([0.0, -0.1, 3.0], 0, -degrees);
        Block {
            centre: [x, y + 3.0, z + 2.0],
            size: [9.0, 0.2, 6.0],
            rotate: [-degrees, 0.0, 0.0],
            ..Default::default()
        }
    };
    let ledges = [
        ("shelf", Block::between([-4.0, 2.9, 2.0], [4.0, 2.95, 6.0])),
        ("pane", Block::between([-4.0, 0.0, 2.0], [4.0, 3.0, 2.05])),
        ("eave 20", eave(20.0)),
        ("eave 35", eave(35.0)),
    ];
    let rest = "abilities = ['ledge_grab']\n[[input]]\nseconds = 0.7\nmove = [0, 1]\nhold = ['jump']\n\
                [[input]]\nat = 1.2\nhold = ['jump']\n[[expect]]\nat = 1.1\nstate = 'ledge_grab'\n\
                [[expect]]\ngrounded = true\ny = [2.9, 3.5]";
    assert_all_hold(
        ledges
            .into_iter()
            .flat_map(|(name, ledge)| at_each_heading(name.to_owned(), 2.0, &[ledge], 0.0, rest.to_owned())),
    );
}

#[test]
fn nothing_that_sinks_takes_her_into_the_floor() {
    assert_all_hold([0.3, 1.0, 3.0].into_iter().flat_map(|speed| {
        let sinking = |low, high| Block { velocity: [0.0, -speed, 0.0], ..Block::between(low, high) };
        let judge = "[[expect]]\nalways = [0, 9]\ny = [-0.03, 9]\n";
        let ledge = sinking([-4.0, 0.0, 1.0], [4.0, 2.8 + speed * 0.5, 5.0]);
        let grab = "abilities = ['ledge_grab']\n[[input]]\nseconds = 0.7\nmove = [0, 1]\nhold = ['jump']\n\
                    [[expect]]\nsometime = [0, 1]\nstate = 'ledge_grab'\n[[expect]]\ngrounded = true\n";
        let press = sinking([-4.0, 2.0, -4.0], [4.0, 3.0, 4.0]);
        [
            (format!("ledge {speed}"), format!("seconds = 9\n{grab}{judge}{FLOOR}{ledge}")),
            (
                format!("press {speed}"),
                format!("seconds = 9\n{judge}[[expect]]\nsometime = [0, 9]\nevent = 'respawn'\n{FLOOR}{press}"),
            ),
        ]
    }));
}

#[test]
fn a_gap_of_exactly_her_height_lets_her_through() {
    let rest = format!("{FORWARD}[[expect]]\nalways = [0.2, 2]\nspeed = [6.99, 7.01]");
    assert_all_hold(at_each_heading(
        "gap".to_owned(),
        2.0,
        &[Block::between([-9.0, 1.6, 2.0], [9.0, 3.0, 30.0])],
        0.0,
        rest,
    ));
}

#[test]
fn a_slow_push_does_not_make_her_run() {
    let pusher = Block { velocity: [0.0, 0.0, 1.0], ..Block::between([-2.0, 0.0, -2.0], [2.0, 3.0, -0.5]) };
    let judge = "[[expect]]\nalways = [0, 3]\nstate = 'idle'\n[[expect]]\nz = [2.7, 3]";
    assert_all_hold([("push".to_owned(), format!("seconds = 3\n{FLOOR}{pusher}{judge}"))]);
}

#[test]
fn no_speed_takes_her_through_a_thin_wall() {
    let scratch = Scratch::new();
    for heading in HEADINGS {
        let pane = Block::between([-60.0, 0.0, 40.0], [60.0, 9.0, 40.01]).headed(heading);
        let run = scratch.trace(
            &format!("seconds = 3\nyaw = {heading}\n[set]\nThief.run.max_speed = 30\n{FLOOR}{pane}{FORWARD}"),
            &[],
        );
        let farthest = run.iter().map(|line| turned(line.feet, 1, -heading)[2]).fold(0.0, f64::max);
        assert!((39.6..39.66).contains(&farthest), "{farthest} at heading {heading}");
    }
}
