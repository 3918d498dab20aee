//! Her craft against walls, and drones among towers.

use crate::{
    running::{Line, Scratch, assert_all_hold, root},
    worlds::{Block, Point},
};

fn over_the_range(rest: &str) -> Vec<Line> {
    let scene = root().join("playtests/flight/range.rgs");
    Scratch::new().trace(&format!("scene = {scene:?}\n{rest}"), &[])
}

const JET: &str = "[[input]]\nat = 0.1\nseconds = 0.01\npress = ['switch_flight']\n[[input]]\nmove = [0, 1]\n";

#[test]
fn no_wall_is_too_thin_or_too_slanted_to_stop_her_or_the_camera() {
    for (speed, rotate) in [(34, [0.0; 3]), (100, [0.0; 3]), (100, [0.0, 50.0, 0.0]), (34, [40.0, -70.0, 0.0])] {
        let wall = Block { centre: [0.0, 50.0, 90.0], size: [900.0, 900.0, 0.01], rotate, ..Default::default() };
        let lines = over_the_range(&format!(
            "seconds = 7\n[set]\nCraft.jet = {{ top_speed = {speed}, thrust = 100 }}\nCraft.hull.crash_damage = 0.2\n{wall}{JET}"
        ));
        assert!(lines.iter().any(|line| line.events.contains(&"crash".to_owned())));
        for two in lines.windows(2) {
            let between = |share: f64| {
                [0, 1, 2].map(|axis| {
                    two[0].feet[axis] + (two[1].feet[axis] - two[0].feet[axis]) * share + [0.0, 0.8, 0.0][axis]
                })
            };
            assert!([0.0, 0.5].iter().all(|share| wall.distance(between(*share), 0.0) > 1.25), "{:?}", two[1]);
            assert!(wall.distance(two[1].camera, 0.0) > 0.08 && two[1].all["clipping"] == false);
        }
    }
}

#[test]
fn a_drone_comes_round_a_tower_without_touching_it() {
    let tower = Block::between([-8.0, 0.0, 25.0], [8.0, 120.0, 41.0]);
    let lines = over_the_range(&format!(
        "seconds = 40\nquests = ['first', 'second']\nset.Drone.gun.damage = 0\n{tower}[[place]]\nprefab = 'drone'\nat = [30, 50, 90]"
    ));
    let drone =
        |line: &Line| Some([0, 1, 2].map(|axis| line.all["flight"]["drones"][0][0][axis].as_f64().unwrap_or(f64::MAX)));
    let places: Vec<_> = lines[10..].iter().filter_map(drone).collect();
    let nearest = places.iter().map(|place| tower.distance(*place, 0.0)).fold(f64::MAX, f64::min);
    assert!((1.6..8.0).contains(&nearest), "{nearest} m from the tower");
    assert!(places.iter().filter(|place| place[2] < -20.0).count() > 100, "it should go right round her");
}

#[test]
fn the_route_holds_at_three_more_seeds() {
    let route =
        std::fs::read_to_string(root().join("playtests/routes/skyway.toml")).unwrap().replace("check_saves = true", "");
    assert_all_hold([1, 2, 3].map(|seed| (format!("seed {seed}"), format!("seed = {seed}\n{route}"))));
}

#[test]
fn the_craft_lands_from_any_side_and_neither_she_nor_the_camera_jumps() {
    let scratch = Scratch::new();
    for from in [[0, 64, 228], [-6, 63, 234], [5, 66, 230], [0, 59, 224]] {
        let board =
            "[[step]]\nwait = 2.2\n[[step]]\nto = [0, 60, 233.2]\n[[step]]\nuse = 'Craft'\n[[step]]\nwait = 0.2";
        let land = "[[step]]\npress = ['interact']\nuntil = 'alight'\ntimeout = 4\n[[step]]\nwait = 1.5";
        let out = format!("[[step]]\nfly = [0, 64, 224]\n[[step]]\nfly = {from:?}");
        let run = scratch.trace(&format!("level = 'skyway'\nseconds = 40\n{board}\n{out}\n{land}"), &[]);
        let boarded = run.iter().position(|line| line.state == "hover").unwrap();
        let gap = |one: [f64; 3], other: [f64; 3]| (Point::from(one) - Point::from(other)).norm();
        for two in run[boarded + 1..].windows(2) {
            assert!(gap(two[0].feet, two[1].feet) < 0.25 && gap(two[0].camera, two[1].camera) < 0.5, "{two:?}");
        }
        let end = run.last().unwrap();
        assert!(end.state == "idle" && gap(end.feet, run[boarded - 1].feet) < 0.1, "from {from:?}: {end:?}");
    }
}
