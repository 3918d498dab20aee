//! `[[step]]`: goals that a bot reaches with a stick, a camera and buttons, as a player would.

use super::{
    number::{Point, Seconds, Within, ticks_before},
    sample::Sample,
};
use crate::{
    Watcher,
    controls::{Action, Buttons, Request},
    space::{self, DOWN, UP, Vec3, direction, flat, position_of, wrapped, yaw_of},
    spelling::suggestion,
    tuning::prelude::*,
    world::{Probe, World},
};
use fyrox::core::algebra::Vector2;
use serde::Deserialize;
use toml::Spanned;

const SENSES: [&str; 6] = ["arrived", "edge", "wall", "apex", "grounded", "control"];
const DEFAULT_TIMEOUT: f64 = 15.0;
/// Seconds for which a watcher is waited for.
const ROUND_TIMEOUT: f64 = 120.0;
/// A watcher has passed a point of its round for this share of it afterwards.
const ROUND_WINDOW: f32 = 0.02;

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Goal {
    /// What to steer towards.
    to: Option<Target>,
    /// How near counts as `arrived`, on the level, in metres.
    within: Option<Within<0, 1000>>,
    /// Pressed afresh as the step begins, and held until it ends.
    #[serde(default)]
    press: Vec<Action>,
    /// Kept down from the step before.
    #[serde(default)]
    hold: Vec<Action>,
    /// One of `SENSES`, or a state or an event. By default `arrived`.
    until: Option<String>,
    /// Ends after this long instead.
    wait: Option<Seconds>,
    /// Ends instead when the watcher of this name passes the share `round` of its round.
    watcher: Option<String>,
    #[serde(default)]
    round: Within<0, 1>,
    timeout: Option<Seconds>,
    /// Stands for all the steps of this other playtest.
    pub route: Option<std::path::PathBuf>,
    /// Its file and line.
    #[serde(skip)]
    pub place: String,
}

#[derive(Debug, Deserialize)]
#[serde(untagged, expecting = "expected a node's name or [x, y, z]")]
enum Target {
    Node(String),
    Point(Point),
}

impl Goal {
    pub fn until(&self) -> &str {
        self.until.as_deref().unwrap_or("arrived")
    }

    pub fn check(&self) -> Result<(), String> {
        let mut words = crate::events::known_words();
        words.extend(SENSES.map(str::to_owned));
        let acts = self.to.is_some() || !self.press.is_empty() || !self.hold.is_empty() || self.until.is_some();
        match self.until() {
            _ if self.route.is_some() && (acts || self.wait.is_some() || self.watcher.is_some()) => {
                Err("a step with `route` takes nothing else".to_owned())
            }
            _ if self.route.is_some() => Ok(()),
            _ if [self.wait.is_some(), self.until.is_some(), self.watcher.is_some()]
                .iter()
                .filter(|is| **is)
                .count()
                > 1 =>
            {
                Err("give only one of `wait`, `until` and `watcher`".to_owned())
            }
            _ if self.wait.is_some() || self.watcher.is_some() => Ok(()),
            until @ ("arrived" | "edge" | "wall") if self.to.is_none() => {
                Err(format!("a step that lasts until `{until}` needs `to`"))
            }
            until if !words.iter().any(|word| word == until) && !crate::events::has_id(until) => {
                Err(format!("until: `{until}` is not known{}", suggestion(until, words)))
            }
            _ => Ok(()),
        }
    }

    /// Where it leads now; a node may move.
    pub fn target(&self, graph: &Graph) -> Result<Option<Vec3>, String> {
        self.share_of_round(graph)?;
        match &self.to {
            Some(Target::Node(name)) => Ok(Some(position_of(graph, named(graph, "to", name)?))),
            Some(Target::Point(point)) => Ok(Some(point.get())),
            None => Ok(None),
        }
    }

    fn share_of_round(&self, graph: &Graph) -> Result<Option<f32>, String> {
        let Some(name) = &self.watcher else { return Ok(None) };
        let watcher = graph[named(graph, "watcher", name)?].try_get_script::<Watcher>();
        Ok(Some(watcher.ok_or_else(|| format!("watcher: `{name}` has no Watcher script"))?.share_of_round()))
    }

    fn is_reached(&self, now: &Sample, target: Option<Vec3>, ticks: u32, graph: &Graph, world: &dyn World) -> bool {
        if let Ok(Some(share)) = self.share_of_round(graph) {
            return (share - self.round.get()).rem_euclid(1.0) < ROUND_WINDOW;
        }
        if let Some(wait) = self.wait {
            return ticks >= ticks_before(wait.0);
        }
        let gap = target.map(|target| target - now.feet).unwrap_or_default();
        let way = direction(flat(gap)).unwrap_or_default();
        let stride = flat(now.velocity).norm() / 60.0;
        // What she was doing before this step's first input is no answer to it.
        let has_acted = ticks > 0;
        match self.until() {
            "arrived" => flat(gap).norm() <= self.within.map_or(0.4, Within::get) && gap.y.abs() < 2.0 && now.grounded,
            "edge" => now.grounded && world.cast(Probe::Ray, now.feet + way * stride + UP * 0.5, DOWN * 1.1).is_none(),
            "wall" => {
                let reach = self.within.map_or(0.15, Within::get);
                world.cast(Probe::Ball(now.radius), now.feet + UP * now.height * 0.6, way * reach).is_some()
            }
            "apex" => has_acted && !now.grounded && now.velocity.y <= 0.5,
            "grounded" => has_acted && now.grounded,
            "control" => has_acted && !now.is_locked,
            name => has_acted && (now.state == name || now.has_event(name)),
        }
    }
}

fn named(graph: &Graph, key: &str, name: &str) -> Result<Handle<Node>, String> {
    let mut named = graph.pair_iter().filter(|(_, node)| node.name() == name);
    match (named.next(), named.next()) {
        (Some((node, _)), None) => Ok(node),
        (Some(_), Some(_)) => Err(format!("{key}: more than one node is named `{name}`")),
        _ => Err(format!(
            "{key}: there is no node `{name}`{}",
            suggestion(name, graph.linear_iter().map(|node| node.name()))
        )),
    }
}

#[derive(Debug, Default)]
pub struct Bot {
    step: usize,
    ticks: u32,
    held: Buttons,
    /// Ticks for which this step's buttons have been down.
    acted: u32,
}

pub enum Decision {
    Act(Request),
    Finished,
    /// The index of the step, and why.
    Stuck(usize, String),
}

impl Bot {
    /// The report for a run that is out of time.
    pub fn unfinished(&self, now: &Sample) -> (usize, String) {
        (self.step, format!("step {} was not done when the playtest's time ran out; {}", self.step + 1, now.describe()))
    }

    pub fn decide(&mut self, goals: &[Spanned<Goal>], now: &Sample, graph: &Graph, world: &dyn World) -> Decision {
        while let Some(goal) = goals.get(self.step).map(Spanned::get_ref) {
            let stuck =
                |why: &str| Decision::Stuck(self.step, format!("step {} {why}; {}", self.step + 1, now.describe()));
            let target = match goal.target(graph) {
                Ok(target) => target,
                // It has stayed behind in the level that she has just left.
                Err(_) if now.has_event(goal.until()) => None,
                Err(why) => return stuck(&format!("lost its way: {why}")),
            };
            if goal.is_reached(now, target, self.acted, graph, world) {
                *self = Self { step: self.step + 1, held: self.held, ..Default::default() };
                continue;
            }
            if self.ticks > 0 && now.has_event("caught") {
                return stuck("ended with her caught");
            }
            if self.ticks > 0 && now.has_event("respawn") {
                return stuck("ended in a respawn");
            }
            let timeout = goal
                .timeout
                .map_or(if goal.watcher.is_some() { ROUND_TIMEOUT } else { DEFAULT_TIMEOUT }, |timeout| timeout.0);
            if goal.wait.is_none() && self.ticks >= ticks_before(timeout) {
                return stuck(&format!("did not reach `{}` in {timeout} s", goal.until()));
            }
            return Decision::Act(self.act(goal, target, now));
        }
        Decision::Finished
    }

    fn act(&mut self, goal: &Goal, target: Option<Vec3>, now: &Sample) -> Request {
        let mut request = target.map(|target| steer(flat(target - now.feet), now)).unwrap_or_default();
        // A button that is down has to come up for a tick before it can be pressed.
        let must_let_go = self.ticks == 0 && goal.press.iter().any(|action| self.held.has(*action));
        goal.hold.iter().chain(goal.press.iter().filter(|_| !must_let_go)).for_each(|action| request.held.add(*action));
        self.held = request.held;
        self.ticks += 1;
        self.acted += u32::from(!must_let_go);
        request
    }
}

/// Full tilt from afar, easing off so as to stop on the spot; and the camera is swung to look that way.
fn steer(gap: Vec3, now: &Sample) -> Request {
    let braking_time = if now.grounded { 0.05 } else { 0.12 };
    let wish = ((gap - flat(now.velocity) * braking_time) * 1.5).cap_magnitude(1.0);
    let turn = if gap.norm() > 2.0 { (wrapped(yaw_of(gap) - now.pose.yaw) * 2.5).clamp(-150.0, 150.0) } else { 0.0 };
    let yaw = now.heading + turn / 60.0;
    Request {
        movement: Vector2::new(wish.dot(&space::right(yaw)), wish.dot(&space::forward(yaw, 0.0))),
        look: Vector2::new(turn, 0.0),
        ..Default::default()
    }
}
