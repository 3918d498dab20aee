//! Walls, corners, ridges and things that push, each tried across its whole kind.

use crate::{
    ground::{FORWARD, HEADINGS, at_each_heading},
    running::{Scratch, assert_all_hold},
    worlds::{Block, FLOOR, Point, Triangle, turned},
};

const NO_RESPAWN: &str = "[[expect]]\nnever = [0, 3]\nevent = 'respawn'\n";

/// Its face passes through z = 2 at the floor, and it leans towards her.
fn leaning_wall(degrees: f64, is_hollow: bool) -> Block {
    let [x, y, z] = turned([0.0, 0.0, 0.5], 0, -degrees);
    Block {
        centre: [x, y, z + 2.0],
        size: [90.0, 16.0, 1.0],
        rotate: [-degrees, 0.0, 0.0],
        is_hollow,
        ..Default::default()
    }
}

#[test]
fn a_jump_against_a_leaning_wall_ends_on_the_floor() {
    let jump = "[[input]]\nat = 0.6\nseconds = 0.5\nhold = ['jump']\n";
    let rest = format!("{FORWARD}{jump}[[expect]]\nalways = [0, 3]\ny = [-0.005, 2.1]\n[[expect]]\ngrounded = true");
    let cases = [0.5, 2.0, 10.0, 25.0, 40.0].into_iter().flat_map(|lean| [(lean, false, 0.0), (lean, true, 25.0)]);
    assert_all_hold(cases.flat_map(|(lean, is_hollow, aside)| {
        at_each_heading(
            format!("lean {lean} aside {aside}"),
            3.0,
            &[leaning_wall(lean, is_hollow)],
            aside,
            rest.clone(),
        )
    }));
}

#[test]
fn she_climbs_stairs_while_she_leans_on_a_leaning_wall() {
    let step = |it: f64| Block::between([3.0 + 0.5 * it, 0.0, -9.0], [40.0, 0.2 + 0.2 * it, 9.0]);
    let rest = format!("{FORWARD}[[expect]]\ny = [0.79, 0.81]");
    assert_all_hold([0.3, 3.0, 15.0].into_iter().flat_map(|lean| {
        let blocks = [step(0.0), step(1.0), step(2.0), step(3.0), leaning_wall(lean, false)];
        at_each_heading(format!("lean {lean}"), 3.0, &blocks, 50.0, rest.clone())
    }));
}

#[test]
fn she_is_still_in_any_corner() {
    let rest = format!("{FORWARD}[[expect]]\nalways = [2.5, 3]\nspeed = [0, 0.005]");
    let cases =
        [20.0, 90.0, 135.0, 150.0, 160.0, 170.0].into_iter().flat_map(|it| [(it, 0.0), (it, 12.0), (it, -20.0)]);
    assert_all_hold(cases.flat_map(|(angle, lean): (f64, f64)| {
        let wall = |side: f64| Block {
            centre: [0.0, 0.0, 8.0],
            size: [30.0, 8.0, 0.2],
            rotate: [lean, side * (90.0 - angle / 2.0), 0.0],
            is_hollow: side > 0.0,
            ..Default::default()
        };
        at_each_heading(format!("corner {angle} lean {lean}"), 3.0, &[wall(1.0), wall(-1.0)], 2.0, rest.clone())
    }));
}

#[test]
fn along_a_wall_of_any_length_she_keeps_her_distance() {
    let scratch = Scratch::new();
    for (length, heading) in [(200.0, 0.0), (1000.0, 37.0), (2000.0, 251.0), (9000.0, 180.0)] {
        let block = Block::between([-length / 2.0, -1.0, 1.0], [length / 2.0, 9.0, 2.0]).headed(heading);
        let face =
            Triangle::quad([[-0.5, -1.0], [0.5, -1.0], [0.5, 9.0], [-0.5, 9.0]].map(|[x, y]| [x * length, y, 1.0]));
        let model = scratch.write_model("wall", &face.map(|half| half.headed(heading)));
        for wall in [block.to_string(), model] {
            let start = format!("seconds = 8\nstart = [0, 0, 0]\nyaw = {}", heading + 60.0);
            let run = scratch.trace(&format!("{start}\n{wall}{FLOOR}{FORWARD}"), &[]);
            let places = Vec::from_iter(run[60..].iter().map(|line| turned(line.feet, 1, -heading)));
            assert!(places.iter().all(|[.., z]| (z - 0.645).abs() < 0.002), "{wall}");
            assert!(places.windows(2).all(|two| (two[1][0] - two[0][0] - 0.101).abs() < 0.002), "{wall}");
        }
    }
}

#[test]
fn on_any_ridge_point_or_groove_she_soon_stands_or_slides_off() {
    let scratch = Scratch::new();
    let side = |z: f64| Triangle::quad([[-9.0, 3.0, 0.0], [9.0, 3.0, 0.0], [9.0, 5.0, z], [-9.0, 5.0, z]]);
    let ridges = [51.0, 63.0, 80.0, 90.0].map(|pitch| Triangle::ridge(9.0, 3.0, pitch));
    let spikes = [(3, 55.0), (4, 70.0), (7, 88.0)].map(|(sides, pitch)| Triangle::spike(sides, 3.0, pitch));
    let grooves = [0.5, 1.1, 1.5].map(|width| [side(width), side(-width)].concat());
    for (index, shape) in ridges.iter().chain(&spikes).chain(&grooves).enumerate() {
        for heading in HEADINGS {
            let model = scratch.write_model("shape", &Vec::from_iter(shape.iter().map(|it| it.headed(heading))));
            let run = scratch.trace(&format!("seconds = 2\nstart = [0, 4.6, 0]\n{model}{FLOOR}"), &[]);
            // She comes to it within a quarter of a second.
            let (soon, end) = (&run[59], &run[119]);
            assert!(soon.all["grounded"] == true || soon.feet[1] < 2.0, "shape {index} at {heading}: {soon:?}");
            assert!(end.state == "idle" && run[100].feet == end.feet, "shape {index} at {heading}: {end:?}");
        }
    }
}

#[test]
fn a_wall_at_any_speed_pushes_her_along_and_crushes_her_only_against_another() {
    let scratch = Scratch::new();
    for (speed, thickness, is_hollow) in [(2.0, 2.0, false), (10.0, 2.0, true), (30.0, 0.02, false), (90.0, 0.5, true)]
    {
        let wall = Block::between([-9.0, 0.0, 2.0], [9.0, 4.0, 2.0 + thickness]);
        let wall = Block { velocity: [0.0, 0.0, -speed], is_hollow, ..wall };
        let floor = Block { size: [900.0, 2.0, 900.0], ..FLOOR };
        for line in scratch.trace(&format!("seconds = 3\n{floor}{wall}{NO_RESPAWN}"), &[]) {
            let gap = 2.0 - speed * line.t - line.feet[2];
            assert!(gap > 0.34 && line.feet[1].abs() < 1e-3, "at {speed} m/s: {line:?}");
        }
        let back = Block::between([-9.0, 0.0, -3.0], [9.0, 4.0, -2.0]);
        let run = scratch.trace(&format!("seconds = 2\n{floor}{wall}{back}"), &[]);
        let crush = run.iter().position(|line| line.events.iter().any(|it| it == "respawn")).unwrap();
        assert!(
            (4.0 - speed * run[crush].t) < 0.7 && run[..crush].iter().all(|line| line.feet[2] > -1.68),
            "at {speed} m/s"
        );
    }
}

#[test]
fn with_a_way_out_she_is_squeezed_out_and_not_crushed() {
    let back = Block::between([-30.0, 0.0, -2.0], [30.0, 4.0, -0.5]);
    let coming = |size, rotate| Block {
        centre: [0.05, 1.0, 2.0],
        size,
        rotate,
        velocity: [0.0, 0.0, -1.5],
        ..Default::default()
    };
    let roof =
        Block { centre: [0.0, 3.0, 0.0], velocity: [0.0, -1.0, 0.0], ..coming([20.0, 0.2, 20.0], [0.0, 0.0, 15.0]) };
    let cases = [
        ("slanted wall", coming([8.0, 4.0, 0.2], [0.0, 20.0, 0.0])),
        ("post", coming([0.1, 4.0, 0.1], [0.0, 45.0, 0.0])),
        ("roof", roof),
    ];
    assert_all_hold(
        cases
            .into_iter()
            .flat_map(|(name, it)| at_each_heading(name.to_owned(), 3.0, &[back, it], 0.0, NO_RESPAWN.to_owned())),
    );
}

#[test]
fn a_start_on_a_platform_goes_where_that_goes() {
    let scratch = Scratch::new();
    let inputs = "[[input]]\nat = 0.5\nseconds = 1.5\nmove = [0, 1]\n[[input]]\nat = 8\nseconds = 0.01\nretry = true";
    for (velocity, spin) in
        [([3.0, 0.0, 0.0], 0.0), ([0.0, -4.0, -2.0], 0.0), ([0.0, 2.0, 0.0], 0.0), ([1.0, 0.0, 0.0], 40.0)]
    {
        let platform = Block { velocity, spin, ..Block::between([-2.0, -0.5, -2.0], [2.0, 0.0, 2.0]) };
        let run = scratch.trace(&format!("seconds = 9\nstart = [1, 0, 0]\n{platform}{inputs}"), &[]);
        let returns = run.iter().enumerate().filter(|(_, line)| line.events.iter().any(|it| it == "respawn"));
        let after = Vec::from_iter(returns.map(|(index, _)| &run[index + 30]));
        assert_eq!(after.len(), 2, "{platform}");
        for line in after {
            let start = Point::from(turned([1.0, 0.0, 0.0], 1, spin * line.t)) + Point::from(velocity) * line.t;
            assert!((Point::from(line.feet) - start).norm() < 0.03, "{platform}{line:?}");
        }
    }
}
