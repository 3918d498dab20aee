//! Running the phases of one scene.

use super::{Behaviour, Frame, FrameRequest, Phase, SceneIndex, Shown, States, Steering, Tick};
use crate::{
    CameraOrders, Character, Controls, Deed, Event, FollowCamera, Gamepads, InputContext, InputFrame, InputSource,
    Player, Progress, Registry, ViaSerde,
    look::Interpolation,
    tuning::{keep_all_in_range, prelude::*},
};
use fyrox::scene::graph::event::GraphEvent;
use std::sync::{
    Arc,
    mpsc::{Receiver, channel},
};

/// The first ticks of a scene, in which colliders are made and the camera finds its place. They take no input.
pub const WARM_UP_TICKS: u32 = 3;

/// The kit's part in one scene.
#[derive(Debug, Default, Visit)]
#[visit(optional)]
pub struct SceneRun {
    #[visit(skip)]
    pub registry: Arc<Registry>,
    pub progress: ViaSerde<Progress>,
    pub states: States,
    pub index: SceneIndex,
    /// Those that wait for the story's next turn.
    pub deeds: Vec<Deed>,
    pub ticks: u32,
    /// All chance comes of this.
    pub seed: u64,
    #[visit(skip)]
    pub gamepads: Gamepads,
    /// Those of the last tick.
    #[visit(skip)]
    pub events: Vec<Event>,
    #[visit(skip)]
    last_events: Vec<Event>,
    /// What has happened between two ticks, and counts as the next one's.
    #[visit(skip)]
    news: Vec<Event>,
    /// The player's, for this tick.
    controls: ViaSerde<Controls>,
    dt: f32,
    aspect: f32,
    /// Physics has run, or is about to, and the phases after it have not.
    is_unfinished: bool,
    #[visit(skip)]
    player: Player,
    #[visit(skip)]
    steering: Steering,
    #[visit(skip)]
    camera_orders: CameraOrders,
    #[visit(skip)]
    interpolation: Interpolation,
    /// Tells of nodes that are removed, which the index must not keep.
    #[visit(skip)]
    graph_events: Option<Receiver<GraphEvent>>,
}

impl SceneRun {
    pub fn new(registry: Arc<Registry>) -> Self {
        Self { registry, ..Default::default() }
    }

    /// The player's.
    pub fn character<'a>(&self, graph: &'a Graph) -> Option<&'a dyn Character> {
        self.registry.role(graph, self.index.character)
    }

    /// The player's.
    pub fn camera<'a>(&self, graph: &'a Graph) -> Option<&'a dyn FollowCamera> {
        self.registry.role(graph, self.index.camera)
    }

    pub fn player(&self, graph: &Graph) -> Player {
        self.index.player(graph, &self.registry)
    }

    /// Whether there is anyone for a player to play.
    pub fn has_player(&self) -> bool {
        self.index.camera.is_some() || self.index.character.is_some()
    }

    /// Everything that comes before physics. With `is_awake` false, that ends with the props.
    pub fn begin(&mut self, graph: &mut Graph, controls: &Controls, dt: f32, is_awake: bool) {
        (self.dt, self.ticks) = (dt, self.ticks.saturating_add(1));
        if self.ticks == 1 {
            keep_all_in_range(graph, &self.registry);
        }
        std::mem::swap(&mut self.events, &mut self.last_events);
        self.events.clear();
        self.events.append(&mut self.news);
        (*self.controls, self.steering.controls, self.steering.is_carried) = (*controls, *controls, false);
        self.index.casts.iter_mut().for_each(|casts| casts.get_mut().clear());
        self.have_nodes_gone(graph);
        self.index.find(graph, &self.registry);
        self.run_phase(Phase::Prepare, graph);
        self.index.copy_meshes(graph);
        self.note_poses(graph);
        self.run_phase(Phase::Props, graph);
        if is_awake {
            self.is_unfinished = true;
            self.run_phase(Phase::Story, graph);
            self.read_input_sources(graph);
            for phase in [Phase::Look, Phase::Creatures, Phase::Vehicles, Phase::Move] {
                self.run_phase(phase, graph);
            }
        }
    }

    /// Everything that comes after physics. The engine has no hook there without a window, so this is called before
    /// drawing and before the next tick, and acts once.
    pub fn finish(&mut self, graph: &mut Graph, aspect: f32) {
        self.interpolation.restore(graph);
        if self.have_nodes_gone(graph) {
            self.index.find(graph, &self.registry);
        }
        if std::mem::take(&mut self.is_unfinished) {
            self.aspect = aspect;
            // Whoever listens has had this tick's events already.
            let heard = self.events.len();
            for phase in [Phase::Follow, Phase::Cameras] {
                self.run_phase(phase, graph);
                self.news.extend(self.events.drain(heard.min(self.events.len())..));
            }
        }
    }

    /// Arranges the scene for a frame, until [`Self::finish`] is called again.
    pub fn draw(&mut self, graph: &mut Graph, request: FrameRequest) -> Shown {
        self.finish(graph, request.screen.x / request.screen.y.max(1.0));
        self.interpolation.shift(graph, request.share);
        let (seconds, player) = ((self.ticks as f32 + request.share) * self.dt, self.player(graph));
        let Self { states, index, registry, interpolation, .. } = self;
        let mut frame =
            Frame { request, seconds, shown: Shown::default(), graph, player, states, index, registry, interpolation };
        registry.draw_systems.iter().for_each(|system| system(&mut frame));
        frame.shown
    }

    /// Runs a system outside any phase, and returns the events that have come of it.
    pub fn run_between_ticks(&mut self, graph: &mut Graph, system: impl FnOnce(&mut Tick)) -> Vec<Event> {
        self.events.clear();
        self.player = self.player(graph);
        self.run_system(graph, system);
        std::mem::take(&mut self.events)
    }

    /// For a settled scene that she is coming into.
    pub fn wake(&mut self, graph: &Graph, news: Vec<Event>) {
        self.index.find(graph, &self.registry);
        (self.ticks, self.news, self.interpolation) = (self.ticks.max(WARM_UP_TICKS), news, Default::default());
    }

    fn run_phase(&mut self, phase: Phase, graph: &mut Graph) {
        self.player = self.player(graph);
        for index in 0..self.registry.systems.len() {
            if let (own, system) = self.registry.systems[index]
                && own == phase
            {
                self.run_system(graph, system);
            }
        }
        if self.index.behaviours.iter().any(|due| due.phase == phase) {
            self.run_system(graph, |tick| {
                for due in tick.index.behaviours.iter().filter(|due| due.phase == phase) {
                    tick.registry
                        .lend_slot::<dyn Behaviour, _>(tick, due.node, due.slot, |it, tick| it.tick(due.node, tick));
                }
            });
        }
    }

    fn run_system(&mut self, graph: &mut Graph, system: impl FnOnce(&mut Tick)) {
        let mut tick = Tick {
            dt: self.dt,
            number: self.ticks,
            graph,
            events: &mut self.events,
            last_events: &self.last_events,
            progress: &mut self.progress,
            controls: &self.controls,
            player: &mut self.player,
            states: &mut self.states,
            steering: &mut self.steering,
            camera_orders: &mut self.camera_orders,
            deeds: &mut self.deeds,
            index: &self.index,
            registry: &self.registry,
            aspect: self.aspect,
            interpolation: &mut self.interpolation,
            seed: self.seed,
            is_index_stale: false,
        };
        system(&mut tick);
        if tick.is_index_stale | self.have_nodes_gone(graph) {
            self.index.find(graph, &self.registry);
        }
    }

    /// Since this was last asked.
    fn have_nodes_gone(&mut self, graph: &mut Graph) -> bool {
        let events = self.graph_events.get_or_insert_with(|| {
            let (sender, receiver) = channel();
            graph.event_broadcaster.subscribe(sender);
            receiver
        });
        events.try_iter().filter(|event| matches!(event, GraphEvent::Removed(_))).count() > 0
    }

    fn note_poses(&mut self, graph: &Graph) {
        let SceneIndex { driven, loose, .. } = &self.index;
        let target = self.camera(graph).map(|camera| camera.target());
        let bodiless = target.filter(|it| graph.is_valid_handle(*it) && !loose.contains(it) && !driven.contains(it));
        self.interpolation.note_poses(graph, driven.iter().chain(loose).copied().chain(bodiless));
    }

    fn read_input_sources(&mut self, graph: &mut Graph) {
        let Self { gamepads, steering, index, registry, player, dt, .. } = self;
        gamepads.claimed = Default::default();
        steering.others.retain(|(node, _)| index.other_characters.contains(node));
        for &node in &index.other_characters {
            let mut input = InputFrame::default();
            registry.lend_each::<dyn InputSource, _>(graph, node, |source, graph| {
                input.add(&source.read(&InputContext { dt: *dt, node, player: player.node, graph, gamepads }));
            });
            match steering.others.iter_mut().find(|(known, _)| *known == node) {
                Some((_, controls)) => controls.latch(if input.is_finite() { input } else { InputFrame::default() }),
                None => steering.others.push((node, Controls::default())),
            }
        }
    }
}
