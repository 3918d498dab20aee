//! `[[step]]`: what the bot is to do, and when that is done.

use super::file::Actions;
use magpie_core::{
    Character, Registry, StepContext,
    playtest::{
        StepOrder, Target,
        number::{Degrees, Exactly, Seconds, Within, ticks_before},
    },
    space::{self, DOWN, UP, Vec3, bounds_of, direction, flat, position_of},
    spelling::suggestion,
    tuning::prelude::*,
    world::{Probe, STOPS_THIEF, SceneWorld, World},
};
use magpie_story::Watcher;
use serde::Deserialize;

const SENSES: [&str; 8] = ["arrived", "edge", "wall", "apex", "grounded", "control", "aimed", "in_reach"];
/// Those that a step has in any game.
pub const KEYS: [&str; 14] = [
    "to", "within", "look_at", "look", "press", "hold", "until", "wait", "watcher", "round", "use", "climb", "timeout",
    "route",
];
const DEFAULT_TIMEOUT: f64 = 15.0;
/// Seconds for which a watcher, or a feature's step, is waited for.
const ROUND_TIMEOUT: f64 = 120.0;
/// A watcher has passed a point of its round for this share of it afterwards.
const ROUND_WINDOW: f32 = 0.02;
/// The view is aimed within this many degrees.
const AIMED: f32 = 1.5;
/// Metres by which a jump off a rope has to clear its goal.
const CLEARANCE: f32 = 0.4;

pub type Order = (&'static str, Box<dyn StepOrder>);

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Goal {
    /// What to steer towards.
    to: Option<Target>,
    /// What a feature's bot is to do instead.
    #[serde(skip)]
    pub order: Option<Order>,
    /// How near counts as `arrived`, on the level, in metres.
    pub within: Option<Within<0, 1000>>,
    /// What to turn the camera to.
    look_at: Option<Target>,
    /// Degrees a second by which to turn it instead.
    pub look: Option<Exactly<Degrees, 2>>,
    /// Pressed afresh as the step begins, and held until it ends.
    #[serde(default)]
    pub press: Actions,
    /// Kept down from the step before.
    #[serde(default)]
    pub hold: Actions,
    /// One of `SENSES`, or a state or an event.
    until: Option<String>,
    /// Ends after this long instead.
    wait: Option<Seconds>,
    /// Ends instead when the watcher of this name passes the share `round` of its round.
    watcher: Option<String>,
    #[serde(default)]
    round: Within<0, 1>,
    /// Ends instead when she has used the thing of this name.
    #[serde(rename = "use")]
    thing: Option<String>,
    /// Ends instead when she has climbed to this many metres from her rope's anchor.
    pub climb: Option<Within<1, 60>>,
    timeout: Option<Seconds>,
    /// Stands for all the steps of this other playtest.
    pub route: Option<std::path::PathBuf>,
    /// Its file and line.
    #[serde(skip)]
    pub place: String,
}

/// Where a step's nodes are now; they may move.
#[derive(Clone, Copy, Default)]
pub struct Aims {
    /// For her feet.
    pub to: Option<Vec3>,
    pub look_at: Option<Vec3>,
    pub thing: Option<Handle<Node>>,
    /// Of the watcher.
    share_of_round: Option<f32>,
}

fn named(graph: &Graph, key: &str, name: &str) -> Result<Handle<Node>, String> {
    space::named(graph, name).map_err(|why| format!("{key}: {why}"))
}

impl Goal {
    pub fn until(&self) -> std::borrow::Cow<'_, str> {
        match (&self.until, &self.thing) {
            (Some(until), _) => until.into(),
            (_, Some(thing)) => format!("use:{thing}").into(),
            _ if let Some((_, order)) = &self.order => order.until().into(),
            _ if self.climb.is_some() => "climbed".into(),
            _ if self.look_at.is_some() && self.to.is_none() => "aimed".into(),
            _ => "arrived".into(),
        }
    }

    /// None if it ends by the clock.
    pub fn timeout(&self) -> Option<f64> {
        let usual = if self.watcher.is_some() || self.order.is_some() { ROUND_TIMEOUT } else { DEFAULT_TIMEOUT };
        self.wait.is_none().then(|| self.timeout.map_or(usual, |timeout| timeout.0))
    }

    pub fn check(&self, words: &[String], registry: &Registry) -> Result<(), String> {
        let conditions = registry.playtest_words().conditions.iter().map(|(name, _)| *name);
        let words = Vec::from_iter(words.iter().map(String::as_str).chain(SENSES).chain(conditions));
        let other_ends = [self.wait.is_some(), self.watcher.is_some(), self.thing.is_some(), self.climb.is_some()];
        let ends = other_ends.into_iter().chain([self.until.is_some()]).filter(|is| *is).count();
        let acts = self.to.is_some()
            || self.order.is_some()
            || self.look_at.is_some()
            || self.look.is_some()
            || !(self.press.is_empty() && self.hold.is_empty());
        match &*self.until() {
            _ if self.route.is_some() && (acts || ends > 0) => Err("a step with `route` takes nothing else".to_owned()),
            _ if ends > 1 => Err("give only one of `wait`, `until`, `watcher`, `use` and `climb`".to_owned()),
            _ if self.route.is_some() || other_ends.contains(&true) => Ok(()),
            until if self.order.as_ref().is_some_and(|(_, order)| order.until() == until) => Ok(()),
            until @ ("arrived" | "edge" | "wall" | "in_reach") if self.to.is_none() => {
                Err(format!("a step that lasts until `{until}` needs `to`"))
            }
            "aimed" if self.look_at.is_none() => Err("a step that lasts until `aimed` needs `look_at`".to_owned()),
            until if !words.contains(&until) && !magpie_core::events::has_id(until) => {
                Err(format!("until: `{until}` is not known{}", suggestion(until, words)))
            }
            _ => Ok(()),
        }
    }

    /// `height` is the character's.
    pub fn aims(&self, graph: &Graph, character: Option<&dyn Character>, height: f32) -> Result<Aims, String> {
        let handhold = |node| Some(character?.handhold(node, graph)? + DOWN * height);
        let for_her_feet = |node| handhold(node).unwrap_or_else(|| position_of(graph, node));
        let middle = |node| bounds_of(graph, node).center();
        let share_of = |name: &String| {
            let watcher = graph[named(graph, "watcher", name)?].try_get_script::<Watcher>();
            watcher.map(Watcher::share_of_round).ok_or_else(|| format!("watcher: `{name}` has no Watcher script"))
        };
        let thing = self.thing.as_ref().map(|name| named(graph, "use", name)).transpose()?;
        let to = self.to.as_ref().map(|to| to.position_by(graph, for_her_feet)).transpose();
        let look_at = self.look_at.as_ref().map(|at| at.position_by(graph, middle)).transpose();
        self.order.iter().try_for_each(|(key, order)| order.check(graph).map_err(|why| format!("{key}: {why}")))?;
        Ok(Aims {
            to: to.map_err(|why| format!("to: {why}"))?,
            look_at: look_at.map_err(|why| format!("look_at: {why}"))?.or(thing.map(middle)),
            thing,
            share_of_round: self.watcher.as_ref().map(share_of).transpose()?,
        })
    }

    /// After its buttons have been down for `ticks`.
    pub fn is_reached(&self, cx: &StepContext, aims: Aims, ticks: u32, character: Option<&dyn Character>) -> bool {
        let (now, world) = (cx.sample, SceneWorld::plain(cx.graph, STOPS_THIEF, cx.player.node));
        if let Some(share) = aims.share_of_round {
            return (share - self.round.get()).rem_euclid(1.0) < ROUND_WINDOW;
        }
        if let Some(wait) = self.wait {
            return ticks >= ticks_before(wait.0);
        }
        if let Some(metres) = self.climb {
            return character.and_then(Character::grip).is_some_and(|(_, grip)| (grip - metres.get()).abs() < 0.06);
        }
        let gap = aims.to.map(|target| target - now.feet).unwrap_or_default();
        let way = direction(flat(gap)).unwrap_or_default();
        let stride = flat(now.velocity).norm() / 60.0;
        // What she was doing before this step's first input is no answer to it.
        let has_acted = ticks > 0;
        match &*self.until() {
            "arrived" => flat(gap).norm() <= self.within.map_or(0.4, Within::get) && gap.y.abs() < 2.0 && now.grounded,
            "edge" => now.grounded && world.cast(Probe::Ray, now.feet + way * stride + UP * 0.5, DOWN * 1.1).is_none(),
            "wall" => {
                let reach = self.within.map_or(0.15, Within::get);
                world.cast(Probe::Ball(now.radius), now.feet + UP * now.height * 0.6, way * reach).is_some()
            }
            "apex" => has_acted && !now.grounded && now.velocity.y <= 0.5,
            "grounded" => has_acted && now.grounded,
            "control" => has_acted && !now.is_locked,
            "aimed" => aims
                .look_at
                .is_some_and(|at| (at - now.pose.position()).angle(&now.pose.forward()).to_degrees() < AIMED),
            "in_reach" => {
                character.is_some_and(|character| character.leap_reaches(now.feet, now.feet + gap + UP * CLEARANCE))
            }
            // From one rope to the next, the state may be the same before and after.
            "swing" => has_acted && now.has_event("swing"),
            name if self.order.as_ref().is_some_and(|(_, order)| order.until() == name && order.is_done(cx)) => true,
            name if now.conditions.contains(&name) => true,
            name => has_acted && (now.state == name || now.has_event(name)),
        }
    }
}
