//! The story's part in a tick, and in leaving and waking a scene.

use super::{SceneRun, WARM_UP_TICKS, script, with_script};
use crate::{
    Action, Controls, Event, PlayerCamera, Thief, Usable,
    camera::View,
    heist::Her,
    space::{Vec3, position_of},
    story::{Means, Prompt, Stage, Story, Unseen},
    tuning::prelude::*,
};

/// Where the story takes the player to be while there is none.
const NOWHERE: Vec3 = Vec3::new(0.0, 1e6, 0.0);

fn with_keeper<T: Default>(
    graph: &mut Graph,
    thief: Option<Handle<Node>>,
    stand_in: &mut Thief,
    work: impl FnOnce(&mut Thief, &mut Graph) -> T,
) -> T {
    match thief {
        Some(node) => with_script(graph, node, work).unwrap_or_default(),
        None => work(stand_in, graph),
    }
}

impl SceneRun {
    /// The node with the Thief, if there is one.
    pub fn thief(&self) -> Handle<Node> {
        self.index.thief.unwrap_or_default()
    }

    /// The player's Thief, or else whatever the player camera follows.
    pub fn player(&self, graph: &Graph) -> Handle<Node> {
        self.index.thief.unwrap_or_else(|| super::index::target_of(graph, self.rig))
    }

    /// Whoever keeps the player's progress: her Thief, or else its stand-in.
    pub fn keeper<'a>(&'a self, graph: &'a Graph) -> &'a Thief {
        self.her(graph).unwrap_or(&self.stand_in)
    }

    /// Before the first tick. A Thief is given hers with the rest of her start.
    pub fn give_stand_in(&mut self, progress: crate::Progress) {
        **self.stand_in.progress = progress;
    }

    pub fn scripted(&self) -> &[Handle<Node>] {
        &self.index.scripted
    }

    pub fn her<'a>(&self, graph: &'a Graph) -> Option<&'a Thief> {
        script(graph, self.thief())
    }

    pub fn camera<'a>(&self, graph: &'a Graph) -> Option<&'a PlayerCamera> {
        script(graph, self.rig)
    }

    /// Whether there is anyone for a player to play.
    pub fn has_player(&self) -> bool {
        self.rig.is_some() || self.index.thief.is_some()
    }

    pub fn is_input_locked(&self, graph: &Graph) -> bool {
        self.camera(graph).is_some_and(|camera| camera.locks_input(graph))
    }

    pub fn can_skip(&self, graph: &Graph) -> bool {
        self.camera(graph).is_some_and(|camera| camera.can_skip(graph))
    }

    /// For the thing in front of her.
    pub fn prompt<'a>(&'a self, graph: &'a Graph) -> Option<Prompt<'a>> {
        if self.story.is_holding() {
            return Some(Prompt::Held);
        }
        Usable::prompt_of(graph.try_get_node(self.story.chosen).ok()?, &self.keeper(graph).progress.quests)
    }

    /// Finds the nodes that take part, which those of a dormant room never do.
    pub(super) fn find_scripts(&mut self, graph: &mut Graph) {
        self.index.find(graph, &self.registry);
        if self.story.rooms.are_none() {
            return;
        }
        let follow = |her: &mut Thief, graph: &mut Graph| self.story.rooms.follow(graph, &her.progress.rooms);
        if with_keeper(graph, self.index.thief, &mut self.stand_in, follow) {
            graph.update_hierarchical_data();
            self.index.find(graph, &self.registry);
        }
    }

    pub(super) fn on_stage(&mut self, graph: &mut Graph, act: impl FnOnce(&mut Story, &mut Stage, &[Handle<Node>])) {
        let body = self.player(graph);
        let mut feet = position_of(graph, body);
        if self.index.thief.is_none() {
            let seen = self.camera(graph).and_then(|camera| Some((camera.subject()?, camera.heading())));
            seen.inspect(|(subject, heading)| self.stand_in.stand_in_for(subject, *heading));
            feet = seen.map_or(NOWHERE, |(subject, _)| subject.feet);
        }
        with_keeper(graph, self.index.thief, &mut self.stand_in, |thief, graph| {
            let stage = &mut Stage { graph, her: &mut Her { thief, body, feet }, events: &mut self.events };
            act(&mut self.story, stage, &self.index.scripted);
        });
        self.run_deed_scripts(graph);
    }

    /// Returns the input that is left for her and the camera.
    pub(super) fn tell_story(&mut self, graph: &mut Graph, controls: &Controls) -> Controls {
        let (is_locked, dt) = (self.is_input_locked(graph), self.dt);
        if self.can_skip(graph) && [Action::Jump, Action::Interact].iter().any(|action| controls.is_pressed(*action)) {
            with_script(graph, self.rig, |rig: &mut PlayerCamera, graph| rig.skip(graph));
            self.on_stage(graph, |story, stage, _| story.hurry(stage));
            self.story.line = Some(Handle::NONE);
        }
        let controls = if is_locked { controls.muted() } else { *controls };
        let eyes = self.camera(graph).filter(|camera| camera.is_first_person()).map(PlayerCamera::view);
        let (means, was_holding) = (Means { controls: &controls, is_locked, eyes }, self.story.is_holding());
        self.on_stage(graph, |story, stage, scripted| story.step(stage, scripted, means, dt));
        if self.camera(graph).is_some_and(|camera| camera.has_orders(&self.story)) {
            with_script(graph, self.rig, |rig: &mut PlayerCamera, graph| {
                rig.take_orders(&mut self.story, graph, &mut self.events)
            });
        }
        self.story.shot_orders.clear();
        let controls = if was_holding { controls.muted() } else { controls };
        let is_hanging = self.her(graph).is_some_and(|her| her.grip().is_some());
        self.camera(graph).map_or(controls, |camera| camera.restrain(&controls, is_hanging))
    }

    /// `views` are the camera's before and after this tick's turning.
    pub(super) fn change_unseen(&mut self, graph: &mut Graph, views: [View; 2]) {
        if self.ticks > 1 && self.index.scripted.iter().any(|node| graph[*node].has_script::<Unseen>()) {
            let dt = self.dt;
            self.on_stage(graph, |story, stage, scripted| story.change_unseen(stage, scripted, views, dt));
        }
    }

    /// For a scene that she is leaving. Returns what has come of that.
    pub fn hurry(&mut self, graph: &mut Graph) -> Vec<Event> {
        self.events.clear();
        self.on_stage(graph, |story, stage, _| story.hurry(stage));
        std::mem::take(&mut self.events)
    }

    /// For a settled scene that she is coming into.
    pub fn wake(&mut self, graph: &mut Graph, news: &[Event]) {
        self.index.find(graph, &self.registry);
        (self.rig, self.ticks) = (self.index.rig.unwrap_or_default(), self.ticks.max(WARM_UP_TICKS));
        (self.news, self.story.passage, self.interpolation) = (news.to_vec(), None, Default::default());
        self.story.doze();
        with_script(graph, self.rig, |rig: &mut PlayerCamera, _| rig.forget_shots());
    }
}
