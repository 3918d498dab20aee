//! What a level holds besides walls: things to find, and watchers to evade.

mod alertness;
mod checkpoint;
mod cone;
mod gate;
mod hint;
mod identity;
mod round;
mod treasure;
mod watcher;

pub use alertness::Alertness;
pub use checkpoint::Checkpoint;
pub(crate) use cone::Cones;
pub use gate::Gate;
pub use hint::Hint;
pub use treasure::Treasure;
pub(crate) use watcher::Signs;
pub use watcher::Watcher;

use crate::{
    Ability, Event, Thief,
    space::{UP, Vec3},
    tuning::prelude::*,
    world::{Probe, STOPS_THIEF, SceneWorld, World},
};
use fyrox::core::log::Log;
use serde::{Deserialize, Serialize, de::DeserializeOwned};
use std::collections::{BTreeMap, BTreeSet};

/// What she has achieved, by the ids that the level gives things.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Progress {
    /// Each once, and the last that she touched at the end.
    pub checkpoints: Vec<String>,
    /// Those that she began with, or had when it was saved. [`Thief::has`] tells of the present.
    pub abilities: Vec<Ability>,
    /// Taken.
    pub trinkets: BTreeSet<String>,
    /// Opened.
    pub gates: BTreeSet<String>,
    /// Completed.
    pub quests: BTreeSet<String>,
    /// Whether each level within a scene is active, if that has been changed.
    pub rooms: BTreeMap<String, bool>,
    /// Listeners' deeds whose outcome is saved here, and so must not be done again on waking.
    pub deeds_done: BTreeSet<String>,
    /// For each node that any of these may name, the name that it last had.
    pub identities: BTreeMap<String, String>,
    /// Unlocked moves that are a game's own scripts, by name.
    #[serde(skip_serializing_if = "BTreeSet::is_empty")]
    pub moves: BTreeSet<String>,
    /// A game's own [`Saved`] values by their keys, each as JSON text. Those that no code asks for are kept.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub saved: BTreeMap<String, String>,
}

/// State of your own that goes with her through doorways, and into saved games and recordings.
pub trait Saved: Default + Serialize + DeserializeOwned {
    /// What it is saved under, so never change it.
    const KEY: &'static str;
}

/// Among the checkpoints, this and a node's name stand for the place at which a deed has put her.
pub(crate) const ARRIVAL: &str = "arrival:";

impl Progress {
    /// The default if none is stored, and with an error in the log if what is stored cannot be read as a `T`.
    pub fn load<T: Saved>(&self) -> T {
        let Some(text) = self.saved.get(T::KEY) else { return T::default() };
        let complain = |why: &_| Log::err_once(T::KEY.as_ptr().addr(), format!("`{}` cannot be read: {why}", T::KEY));
        serde_json::from_str(text).inspect_err(|why| _ = complain(why)).unwrap_or_default()
    }

    /// It allocates, so call it on a change and not on every tick.
    pub fn store<T: Saved>(&mut self, value: &T) {
        match serde_json::to_string(value) {
            Ok(text) => _ = self.saved.insert(T::KEY.to_owned(), text),
            Err(why) => Log::err(format!("`{}` cannot be saved: {why}", T::KEY)),
        }
    }

    pub(crate) fn note_checkpoint(&mut self, id: &str) {
        self.checkpoints.retain(|earlier| earlier != id);
        self.checkpoints.push(id.to_owned());
    }
}

/// Every event that carries an id from this level, with the node that it comes from.
pub fn achievements(graph: &Graph) -> impl Iterator<Item = (Handle<Node>, Event)> {
    graph.pair_iter().flat_map(|(handle, node)| {
        let events = [
            node.try_get_script::<Checkpoint>().map(|checkpoint| checkpoint.event(node)),
            node.try_get_script::<Treasure>().map(|treasure| treasure.event(node)),
            node.try_get_script::<Gate>().map(|gate| gate.event(node)),
        ];
        events.into_iter().flatten().map(move |event| (handle, event))
    })
}

fn id_or_name<'a>(id: &'a str, node: &'a Node) -> &'a str {
    if id.is_empty() { node.name() } else { id }
}

/// The thief, as the things round her see her.
pub(crate) struct Her<'a> {
    pub thief: &'a mut Thief,
    pub body: Handle<Node>,
    pub feet: Vec3,
}

impl Her<'_> {
    /// From her side, in metres.
    pub fn distance_to(&self, point: Vec3) -> f32 {
        let nearest = self.feet + UP * (point.y - self.feet.y).min(*self.thief.body.height).max(0.0);
        (point - nearest).norm() - *self.thief.body.radius
    }

    /// This share of the way up her.
    pub fn at(&self, share: f32) -> Vec3 {
        self.feet + UP * *self.thief.body.height * share
    }

    pub fn is_clear(&self, from: Vec3, to: Vec3, graph: &Graph) -> bool {
        SceneWorld::plain(graph, STOPS_THIEF, self.body).cast(Probe::Ray, from, to - from).is_none()
    }

    /// Whether she is this near a spot on the floor, with no wall or floor between.
    pub fn is_near(&self, spot: Vec3, metres: f32, graph: &Graph) -> bool {
        self.distance_to(spot) < metres && self.is_clear(self.at(0.7), spot + UP * 0.8, graph)
    }
}
