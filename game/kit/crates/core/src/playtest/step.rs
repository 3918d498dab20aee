//! Kinds of `[[step]]` that features add.

use super::{Gaze, Observation, approach, number::Point, stick};
use crate::{
    InputFrame,
    space::{Vec3, flat, named, position_of},
    tuning::prelude::*,
};
use serde::{Deserialize, de::DeserializeOwned};
use std::{any::Any, fmt};
use toml::de::{Error, ValueDeserializer};

/// Plays the steps that have one key. One value plays all those of a playtest, and so may remember things.
pub trait BotStep: Default + 'static {
    /// The value of that key.
    type Order: DeserializeOwned + 'static;

    /// What such a step lasts until, unless it says otherwise. It may be an event's word.
    const UNTIL: &'static str = "done";

    /// Whether the order makes sense in this scene. It is asked before the playtest starts, and on each tick.
    fn check(_order: &Self::Order, _graph: &Graph) -> Result<(), String> {
        Ok(())
    }

    /// Whether [`BotStep::UNTIL`] has been reached, other than by an event.
    fn is_done(_order: &Self::Order, _now: &StepContext) -> bool {
        false
    }

    /// The input for the next tick. An error fails the playtest, and ends the sentence "step 3 ...".
    fn act(&mut self, order: &Self::Order, now: &StepContext) -> Result<InputFrame, String>;
}

/// What a [`BotStep`] may know. It dereferences to its [`Observation`].
pub struct StepContext<'a> {
    /// How things stand.
    pub now: &'a Observation<'a>,
    /// The step's `within`, in metres.
    pub within: Option<f32>,
    /// The playtest's.
    pub gaze: Gaze,
}

impl<'a> std::ops::Deref for StepContext<'a> {
    type Target = Observation<'a>;

    fn deref(&self) -> &Observation<'a> {
        self.now
    }
}

impl StepContext<'_> {
    /// The input that takes her straight to a place, and stops her there, while the camera minds another.
    pub fn walk_to(&self, place: Vec3, minded: Vec3) -> InputFrame {
        let now = self.sample;
        stick(approach(flat(place - now.feet), now), self.gaze.look_round(flat(minded - now.feet), now), now)
    }
}

/// A place, as a step gives it.
#[derive(Debug, Deserialize)]
#[serde(untagged, expecting = "expected a node's name or [x, y, z]")]
pub enum Target {
    /// By its name. It may move.
    Node(String),
    /// In the world.
    Point(Point),
}

impl Target {
    /// Where it is now.
    pub fn position(&self, graph: &Graph) -> Result<Vec3, String> {
        self.position_by(graph, |node| position_of(graph, node))
    }

    /// The same, for a node that counts as being somewhere other than at its origin.
    pub fn position_by(&self, graph: &Graph, place_of: impl Fn(Handle<Node>) -> Vec3) -> Result<Vec3, String> {
        match self {
            Self::Node(name) => named(graph, name).map(place_of),
            Self::Point(point) => Ok(point.get()),
        }
    }
}

/// One of each [`BotStep`] that has acted in a playtest.
pub type BotMemory = Vec<Box<dyn Any>>;

/// A [`BotStep`] with its order, of whichever type.
pub trait StepOrder {
    fn until(&self) -> &'static str;
    fn check(&self, graph: &Graph) -> Result<(), String>;
    fn is_done(&self, now: &StepContext) -> bool;
    fn act(&self, memory: &mut BotMemory, now: &StepContext) -> Result<InputFrame, String>;
}

impl fmt::Debug for dyn StepOrder {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "until {}", self.until())
    }
}

struct OrderFor<S: BotStep>(S::Order);

impl<S: BotStep> StepOrder for OrderFor<S> {
    fn until(&self) -> &'static str {
        S::UNTIL
    }

    fn check(&self, graph: &Graph) -> Result<(), String> {
        S::check(&self.0, graph)
    }

    fn is_done(&self, now: &StepContext) -> bool {
        S::is_done(&self.0, now)
    }

    fn act(&self, memory: &mut BotMemory, now: &StepContext) -> Result<InputFrame, String> {
        if let Some(step) = memory.iter_mut().find_map(|step| step.downcast_mut::<S>()) {
            return step.act(&self.0, now);
        }
        memory.push(Box::new(S::default()));
        self.act(memory, now)
    }
}

/// A key of `[[step]]`, and how to read its value.
#[derive(Clone, Copy)]
pub struct StepKind {
    pub key: &'static str,
    pub read: fn(ValueDeserializer) -> Result<Box<dyn StepOrder>, Error>,
}

impl StepKind {
    pub(crate) fn of<S: BotStep>(key: &'static str) -> Self {
        Self { key, read: |value| Ok(Box::new(OrderFor::<S>(S::Order::deserialize(value)?))) }
    }
}
