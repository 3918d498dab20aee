//! What is always true of her, judged from a trace with geometry that the game does not share.

use super::trial::{MOVES, Solid, Trial};
use crate::{running::Line, worlds::Point};
use std::fmt;

const RADIUS: f64 = 0.35;
/// The heights above her feet between which her capsule's axis runs.
const SPINE: [f64; 2] = [0.7, 1.235];
const DEEPEST: f64 = 0.03;
/// A ledge that her capsule catches lifts her by up to this many metres.
const LIFT: f64 = 0.5;
const HELD: [&str; 5] = ["ledge_grab", "ledge_climb", "dash_bubble", "dash", "swing"];

pub struct Fault {
    pub kind: &'static str,
    pub seconds: f64,
    feet: Point,
}

impl fmt::Display for Fault {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "at {:.3} s and {:.3?}, {}", self.seconds, self.feet.as_slice(), self.kind)
    }
}

/// A tick, with the solids that are near enough to matter.
struct Tick<'a> {
    line: &'a Line,
    feet: Point,
    near: Vec<&'a Solid>,
    /// Nothing that moves is among them, and she has not been brought back.
    is_calm: bool,
}

type Rule = fn(&Trial, &[Tick]) -> bool;

/// Each is given the ticks so far, and says whether the last breaks it.
const RULES: [(&str, Rule); 10] = [
    ("she is in a solid", is_in_a_solid),
    ("her feet are in a solid", has_sunk),
    ("she has passed through a solid", has_passed_through),
    ("she hangs", hangs),
    ("she has flown higher than her moves allow", has_flown_too_high),
    ("she has walked up a wall", has_walked_up_a_wall),
    ("she is brought back with no cause", is_brought_back_for_nothing),
    ("she shakes", shakes),
    ("the lens is in a solid", has_lens_in_a_solid),
    ("she uses a locked move", uses_a_locked_move),
];

pub fn judge(trial: &Trial, run: &[Line]) -> Option<Fault> {
    let ticks: Vec<_> = run.iter().map(|line| Tick::of(line, trial)).collect();
    ticks.iter().enumerate().find_map(|(index, Tick { line, feet, .. })| {
        let (kind, _) = RULES.iter().find(|(_, is_broken)| is_broken(trial, &ticks[..=index]))?;
        Some(Fault { kind, seconds: line.t, feet: *feet })
    })
}

impl<'a> Tick<'a> {
    fn of(line: &'a Line, trial: &'a Trial) -> Self {
        let feet = Point::from(line.feet);
        let near = Vec::from_iter(trial.solids.iter().filter(|it| it.distance(feet + Point::y() * 0.8, line.t) < 1.6));
        let is_calm = !line.events.iter().any(|it| it == "respawn") && !near.iter().any(|solid| solid.moves());
        Self { line, feet, near, is_calm }
    }

    fn at(&self, height: f64) -> Point {
        self.feet + Point::y() * height
    }

    fn spine(&self) -> impl Iterator<Item = Point> {
        let [hips, neck] = self.spine_ends();
        (0..=6u8).map(move |part| self.at(hips + (neck - hips) * f64::from(part) / 6.0))
    }

    fn spine_ends(&self) -> [f64; 2] {
        let neck = SPINE[1] - self.line.all.get("stoop").and_then(|it| it.as_f64()).unwrap_or_default();
        [SPINE[0].min(neck), neck]
    }

    fn has(&self, event: &str) -> bool {
        self.line.events.iter().any(|it| it == event)
    }

    fn is_grounded(&self) -> bool {
        self.line.all["grounded"] == true
    }

    fn is_held(&self) -> bool {
        HELD.contains(&self.line.state.as_str())
    }
}

/// The last `count`, if there are as many and they are all like this.
fn last<'a, 'b>(ticks: &'a [Tick<'b>], count: usize, is_like: impl Fn(&Tick) -> bool) -> Option<&'a [Tick<'b>]> {
    Some(&ticks[ticks.len().checked_sub(count)?..]).filter(|last| last.iter().rev().all(is_like))
}

fn steps(ticks: &[Tick]) -> Vec<Point> {
    ticks.windows(2).map(|two| two[1].feet - two[0].feet).collect()
}

fn is_in_a_solid(_: &Trial, ticks: &[Tick]) -> bool {
    let is_in =
        |it: &Tick| it.near.iter().any(|solid| it.spine().any(|at| solid.distance(at, it.line.t) < RADIUS - DEEPEST));
    last(ticks, 1, is_in).is_some()
}

/// In the air they may cut a corner that she is about to stand on.
fn has_sunk(_: &Trial, ticks: &[Tick]) -> bool {
    let is_sunk = |it: &Tick| {
        let [toes, hips] = [0.05, it.spine_ends()[0]].map(|height| (it.at(height), it.line.t));
        it.is_calm && !it.is_held() && it.near.iter().any(|solid| solid.divides(toes, hips))
    };
    last(ticks, 2, |it| it.is_grounded() && is_sunk(it)).or_else(|| last(ticks, 15, is_sunk)).is_some()
}

fn has_passed_through(_: &Trial, ticks: &[Tick]) -> bool {
    let [.., before, now] = ticks else { return false };
    let height = before.spine_ends()[1].min(now.spine_ends()[1]).min(1.0);
    let [from, to] = [before, now].map(|it| (it.at(height), it.line.t));
    !now.has("respawn") && now.near.iter().any(|solid| solid.divides(from, to))
}

fn hangs(_: &Trial, ticks: &[Tick]) -> bool {
    let stretch = last(ticks, 45, |it| it.is_calm && !it.is_grounded() && !it.is_held());
    stretch.is_some_and(|stretch| stretch.iter().all(|it| (it.feet.y - stretch[0].feet.y).abs() < 0.3))
}

fn has_flown_too_high(_: &Trial, ticks: &[Tick]) -> bool {
    let [earlier @ .., now] = ticks else { return false };
    let Some(left) = earlier.iter().rposition(|it| it.is_grounded() || it.is_held() || it.has("respawn")) else {
        return false;
    };
    let flight = &ticks[left..];
    // What a rope, a bubble or something that moves has thrown has no such limit.
    if flight.len() < 3 || !flight.iter().all(|it| it.is_calm && !it.is_held()) {
        return false;
    }
    let heights = [("jump", 2.0), ("skid_flip", 2.5), ("wall_kick", 1.8), ("plunge_jump", 4.2)];
    let tops =
        flight.windows(2).flat_map(|two| heights.iter().filter(|it| two[1].has(it.0)).map(|it| two[0].feet.y + it.1));
    now.feet.y > tops.fold(flight[0].feet.y, f64::max) + LIFT
}

fn has_walked_up_a_wall(_: &Trial, ticks: &[Tick]) -> bool {
    (2..12).filter_map(|count| last(ticks, count, |it| it.is_calm && it.is_grounded())).any(|walk| {
        let (rise, run) = steps(walk).iter().fold((0.0, 0.0), |(rise, run), it| (rise + it.y, run + it.xz().norm()));
        // A step is taken at once, from a stride before it.
        rise > 0.38 + (run + 0.15) * 65f64.to_radians().tan()
    })
}

/// The causes are a fall from the world, and being between two solids of which one moves.
fn is_brought_back_for_nothing(trial: &Trial, ticks: &[Tick]) -> bool {
    let [.., before, now] = ticks else { return false };
    if !now.has("respawn") || before.feet.y < -50.0 {
        return false;
    }
    let reach = RADIUS
        + 0.3
        + steps(&ticks[ticks.len().saturating_sub(3)..ticks.len() - 1]).iter().map(Point::norm).sum::<f64>();
    let mut pushes = Vec::new();
    for (solid, seconds) in trial.solids.iter().flat_map(|solid| [(solid, before.line.t), (solid, now.line.t)]) {
        for point in before.spine().chain([before.at(RADIUS)]).filter(|it| solid.distance(*it, seconds) < reach) {
            let slope =
                |axis, _| solid.distance(point + Point::ith(axis, 1e-4), seconds) - solid.distance(point, seconds);
            pushes.push((solid, Point::from_fn(slope).normalize()));
        }
    }
    let is_opposed = |(mover, push): &(&Solid, Point)| {
        // Inside a hollow block, its own sides are the two.
        let is_other =
            |other: &Solid| !std::ptr::eq(*mover, other) || matches!(other, Solid::Block(it) if it.is_hollow);
        mover.moves() && pushes.iter().any(|(other, back)| is_other(other) && push.dot(back) < -0.1)
    };
    !pushes.iter().any(is_opposed)
}

/// Under one steady push she may be still, or on her way somewhere, but not go to and fro.
fn shakes(trial: &Trial, ticks: &[Tick]) -> bool {
    let Some(Tick { line: now, .. }) = ticks.last() else { return false };
    let edges = trial.inputs.iter().flat_map(|input| [input.at, input.at + input.seconds]);
    let is_steady = |it: &Tick| {
        let forward =
            |line: &Line| line.all["forward"][0].as_f64().unwrap().atan2(line.all["forward"][2].as_f64().unwrap());
        it.is_calm && !it.is_held() && (forward(it.line) - forward(now)).abs() < 1e-3
    };
    let is_changing = edges.into_iter().any(|edge| (now.t - 1.2..now.t).contains(&edge));
    let Some(stretch) = last(ticks, 36, |it| !is_changing && is_steady(it)) else { return false };
    // Where the way leads up, over an edge and back down a slope, she rightly goes round and round.
    if stretch.windows(6).any(|six| six.iter().all(|it| !it.is_grounded()) && six[0].feet.y - six[5].feet.y > 0.05) {
        return false;
    }
    let steps = steps(stretch);
    let is_turn = |two: &&[Point]| two[0].xz().dot(&two[1].xz()) < 0.0 && two.iter().all(|it| it.xz().norm() > 0.005);
    let (way, gone) = (steps.iter().map(Point::norm).sum::<f64>(), steps.iter().sum::<Point>().norm());
    let spread = stretch.iter().map(|it| (it.feet - stretch[0].feet).norm()).fold(0.0, f64::max);
    // Her speed may carry her past the nook that she comes to rest in, and past it again on the way back.
    let has_settled = steps.iter().rev().take(6).all(|it| it.norm() < 1e-4);
    let landings = stretch.iter().filter(|it| it.has("land")).count();
    steps.windows(2).filter(is_turn).count() > 3
        || spread > 0.005 && way > 3.0 * spread + 3.0 * gone && !has_settled
        || landings > 2 && gone < 0.1
}

fn has_lens_in_a_solid(trial: &Trial, ticks: &[Tick]) -> bool {
    // The corners of the near plane are 0.077 m from the camera.
    let is_in = |it: &Tick| trial.solids.iter().any(|solid| solid.distance(it.line.camera.into(), it.line.t) < 0.077);
    last(ticks, 1, is_in).is_some()
}

fn uses_a_locked_move(trial: &Trial, ticks: &[Tick]) -> bool {
    let locked = MOVES.iter().filter(|(name, _)| !trial.abilities.contains(name)).flat_map(|(_, words)| *words);
    last(ticks, 1, |it| locked.clone().any(|word| it.has(word) || it.line.state == *word)).is_some()
}
