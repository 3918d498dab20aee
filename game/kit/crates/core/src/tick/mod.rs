//! One tick of one scene. `docs/development.md` draws its order.
//!
//! The engine would run scripts in whatever order their nodes happen to be stored, and knows no pause, so the kit runs
//! its own.

mod census;
mod frame;
mod index;
mod run;
mod states;

pub use frame::{Frame, FrameRequest, Shown};
pub use index::{SceneIndex, player_in};
pub use run::{SceneRun, WARM_UP_TICKS};
pub use states::{SceneState, States};

use crate::{
    CameraOrders, Character, Controls, Deed, Event, FollowCamera, Player, Progress, Registry, View,
    look::Interpolation, scripts::HasGraph, space::Vec3, tuning::prelude::*,
};
use fyrox::core::rand::{SeedableRng, rngs::StdRng};

/// The parts of a tick, in their order. In each, systems run first. Then behaviours do, node by node in the order in
/// which the nodes are stored.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Phase {
    /// Rooms wake, and go dormant.
    Prepare,
    /// Platforms, pickups, ropes and watchers.
    Props,
    /// Triggers, things to use, listeners and deeds.
    Story,
    /// Cameras turn, and then changes are made out of their sight.
    Look,
    /// Flocks and dogs.
    Creatures,
    /// Whatever moves the player in place of her own step.
    Vehicles,
    /// Characters move. Physics comes next.
    Move,
    /// After physics. Its events count as the next tick's.
    Follow,
    /// Cameras follow. Its events count as the next tick's too.
    Cameras,
}

/// A script that runs once a tick. Unlike the engine's `on_update`, it pauses and slows with the game.
pub trait Behaviour {
    /// The script is out of `node` meanwhile, so it may change the graph freely.
    fn tick(&mut self, node: Handle<Node>, tick: &mut Tick);
}

crate::role!(Behaviour);

/// What characters are steered by on a tick. Each phase before [`Phase::Move`] may change it.
#[derive(Debug, Default)]
pub struct Steering {
    /// What is left of the player's input, after a shot or a thing in her hand has had its share.
    pub controls: Controls,
    /// What the player sees. It is set in [`Phase::Look`].
    pub view: View,
    /// The same before this tick's turning.
    pub view_before: View,
    /// The direction that she is steered by.
    pub forward: Vec3,
    /// The yaw that she is to face wherever she goes, while she strafes.
    pub faces: Option<f32>,
    /// A vehicle has moved her on this tick.
    pub is_carried: bool,
    /// The other characters, each with what its source of input asks for.
    pub others: Vec<(Handle<Node>, Controls)>,
}

/// One tick of one scene. Its fields are public so that they can be borrowed apart.
pub struct Tick<'a> {
    /// Seconds.
    pub dt: f32,
    /// How many ticks the scene has had, with this one.
    pub number: u32,
    /// The scene.
    pub graph: &'a mut Graph,
    /// What has happened on this tick so far. Push your own.
    pub events: &'a mut Vec<Event>,
    /// All that happened on the tick before.
    pub last_events: &'a [Event],
    /// What a saved game holds.
    pub progress: &'a mut Progress,
    /// The player's input.
    pub controls: &'a Controls,
    /// As of the start of this phase.
    pub player: &'a mut Player,
    /// What features keep for the scene.
    pub states: &'a mut States,
    /// What characters are steered by.
    pub steering: &'a mut Steering,
    /// What is asked of the player's camera.
    pub camera_orders: &'a mut CameraOrders,
    /// Deeds that wait for the story's next turn.
    pub deeds: &'a mut Vec<Deed>,
    /// The nodes that take part, and the world that they make for casts.
    pub index: &'a SceneIndex,
    /// For calling scripts by their roles.
    pub registry: &'a Registry,
    /// Of the screen. Only the near plane may depend on it, or a recording would not repeat on another.
    pub aspect: f32,
    interpolation: &'a mut Interpolation,
    seed: u64,
    is_index_stale: bool,
}

impl HasGraph for Tick<'_> {
    fn graph_mut(&mut self) -> &mut Graph {
        self.graph
    }
}

impl Tick<'_> {
    /// Does a deed at the story's next turn.
    pub fn perform(&mut self, deed: Deed) {
        self.deeds.push(deed);
    }

    /// Lends out one of the scene's [`States`], so that it can be given the rest of the tick.
    pub fn with_state<S: SceneState, T>(&mut self, work: impl FnOnce(&mut S, &mut Self) -> T) -> T {
        let mut state = self.states.take();
        let result = work(&mut state, self);
        self.states.put(state);
        result
    }

    /// The player's camera, if she has one.
    pub fn camera(&self) -> Option<&dyn FollowCamera> {
        self.registry.role(self.graph, self.index.camera)
    }

    /// The player's character, if she is one.
    pub fn character(&self) -> Option<&dyn Character> {
        self.registry.role(self.graph, self.index.character)
    }

    /// Changes that, given its node, and brings `player` up to date.
    pub fn change_character(&mut self, mut change: impl FnMut(&mut dyn Character, Handle<Node>, &mut Graph)) {
        let node = self.index.character;
        self.registry
            .lend_each::<dyn Character, _>(self.graph, node, |character, graph| change(character, node, graph));
        *self.player = self.index.player(self.graph, self.registry);
    }

    /// The same for each who asks on this tick, and in each run of a playtest. It needs no saving.
    pub fn dice(&self) -> StdRng {
        StdRng::seed_from_u64(self.seed ^ u64::from(self.number) << 32)
    }

    /// Has what hangs from a node drawn on its way between this tick and the next, as that of a body is. Call it before
    /// moving the node.
    pub fn interpolate(&mut self, node: Handle<Node>) {
        self.interpolation.note_pose(self.graph, node);
    }

    /// Has a node drawn where it is now, however it got there.
    pub fn skip_interpolation(&mut self, node: Handle<Node>) {
        self.interpolation.skip(node);
    }

    /// For nodes that have been enabled or added, and are to take part from the next system on.
    pub fn find_nodes_again(&mut self) {
        self.is_index_stale = true;
    }
}
