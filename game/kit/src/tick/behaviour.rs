//! Scripts that the kit calls at a fixed point of each tick, and what they are given.

use super::{SceneRun, script_mut};
use crate::{Controls, Deed, Event, Progress, Thief, story::Story, tuning::prelude::*};
use fyrox::core::log::Log;

/// When in a tick a [`Behaviour`] runs. Within a phase, nodes take turns in the order in which they are stored.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Phase {
    /// After the kit's platforms, pickups and watchers, and before triggers and deeds.
    Props,
    /// After the story and the turning of cameras, and before characters move.
    Creatures,
    /// After physics, and before cameras follow. Its events count as the next tick's.
    Follow,
}

/// A script that runs once a tick. Unlike the engine's `on_update`, it pauses and slows with the game.
pub trait Behaviour {
    /// The script is out of `node` meanwhile, so it may change the graph freely.
    fn tick(&mut self, node: Handle<Node>, tick: &mut Tick);
}

/// A script that [`Deed::Run`] sets off.
pub trait DeedScript {
    /// With `is_catching_up`, as a level wakes with this deed in its past, do only what lasts and is not saved.
    fn perform(&mut self, node: Handle<Node>, tick: &mut Tick, is_catching_up: bool);
}

/// One tick of one scene.
pub struct Tick<'a> {
    /// Seconds.
    pub dt: f32,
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
    /// The player's body, if there is one.
    pub player: Handle<Node>,
    story: &'a mut Story,
}

impl Tick<'_> {
    /// Does a deed at the story's next turn.
    pub fn perform(&mut self, deed: Deed) {
        self.story.order(deed);
    }
}

impl SceneRun {
    pub(super) fn run_phase(&mut self, phase: Phase, graph: &mut Graph) {
        if !self.registry.uses(phase) {
            return;
        }
        let registry = self.registry.clone();
        for index in 0..self.index.scripted.len() {
            let (node, is_due) = (self.index.scripted[index], |script: &_| registry.runs_in(phase, script));
            registry.lend_each::<dyn Behaviour>(graph, node, is_due, |script, graph| {
                self.with_tick(graph, |tick| script.tick(node, tick));
            });
        }
        self.forget_removed_nodes(graph);
    }

    /// Those that the story has just come to.
    pub(super) fn run_deed_scripts(&mut self, graph: &mut Graph) {
        if self.story.scripts_due.is_empty() {
            return;
        }
        let registry = self.registry.clone();
        for (node, is_catching_up) in std::mem::take(&mut self.story.scripts_due) {
            if let Some(misfit) = graph.try_get_node(node).ok().filter(|it| !registry.has_role::<dyn DeedScript>(it)) {
                Log::err(format!("The deed Run names {}, which has no script that is a DeedScript.", misfit.name()));
            }
            registry.lend_each::<dyn DeedScript>(
                graph,
                node,
                |_| true,
                |script, graph| {
                    self.with_tick(graph, |tick| script.perform(node, tick, is_catching_up));
                },
            );
        }
        self.forget_removed_nodes(graph);
    }

    fn with_tick(&mut self, graph: &mut Graph, work: impl FnOnce(&mut Tick)) {
        let (thief, player) = (self.thief(), self.player(graph));
        // The Thief stays in the scene for the script to see, so only her progress is lent.
        let keeper = script_mut::<Thief>(graph, thief).unwrap_or(&mut self.stand_in);
        let mut progress = std::mem::take(&mut **keeper.progress);
        let Self { dt, events, last_events, controls, story, .. } = self;
        work(&mut Tick { dt: *dt, graph, events, last_events, progress: &mut progress, controls, player, story });
        **script_mut::<Thief>(graph, thief).unwrap_or(&mut self.stand_in).progress = progress;
    }

    fn forget_removed_nodes(&mut self, graph: &Graph) {
        if !self.index.nodes().all(|node| graph.is_valid_handle(node)) {
            self.index.find(graph, &self.registry);
        }
    }
}
