//! One tick of one scene. `docs/development.md` draws its order.
//!
//! The engine would run scripts in whatever order their nodes happen to be stored, so the kit
//! runs its own.

mod behaviour;
mod characters;
mod drawing;
mod index;
mod telling;
mod wings;

pub use behaviour::{Behaviour, DeedScript, Phase, Tick};
pub use index::player_among;

use crate::{
    Registry,
    abilities::{Bubble, Crystal},
    camera::{FreeCamera, PlayerCamera, View},
    controls::{Controls, Gamepads},
    events::Event,
    flight::FlightState,
    heist::{Checkpoint, Cones, Gate, Her, Hint, Signs, Treasure, Watcher},
    herding::{Group, Herding},
    look::{Fades, Interpolation},
    movement::{Nearby, Thief},
    registry::{Lent, Spare},
    rope::Rope,
    space::{Vec3, forward, pitch_of, position_of, yaw_of},
    story::Story,
    tuning::{keep_all_in_range, prelude::*},
    via_serde::ViaSerde,
    world::{Cast, Hazard, MeshCopies, MeshCopy, Mover, SceneWorld, Solid, Volume},
};
use fyrox::scene::camera::{Camera, Projection};
use index::ScriptIndex;
use std::{cell::RefCell, rc::Rc};

/// The first ticks of a scene, in which colliders are made and the camera finds its place. They take no input.
pub const WARM_UP_TICKS: u32 = 3;

/// What characters and cameras may know about the current tick.
pub struct Surroundings<'a> {
    pub dt: f32,
    /// Of the screen. It decides only the near plane, and so never changes a trace's poses.
    pub aspect: f32,
    pub controls: &'a Controls,
    pub nearby: &'a Nearby,
    pub driven: &'a [Handle<Node>],
    /// The flock, for the camera to frame.
    pub group: Option<Group>,
    /// The player's, once physics has run.
    pub events: &'a [Event],
    registry: &'a Registry,
    spare: &'a Spare,
    copies: &'a [MeshCopy],
    log: Option<&'a RefCell<Vec<Cast>>>,
}

impl Surroundings<'_> {
    pub fn world<'a>(&'a self, graph: &'a Graph, groups: u32, ignored: Handle<Node>) -> SceneWorld<'a> {
        SceneWorld { graph, groups, ignored, driven: self.driven, copies: self.copies, log: self.log }
    }

    /// The node's moves, camera stages and the like.
    pub fn lend_all<T>(
        &self,
        graph: &mut Graph,
        node: Handle<Node>,
        work: impl FnOnce(&mut Lent, &mut Graph) -> T,
    ) -> T {
        self.registry.lend_all(graph, node, self.spare, work)
    }
}

/// The kit's part in one scene.
#[derive(Debug, Default, Visit)]
#[visit(optional)]
pub struct SceneRun {
    #[visit(skip)]
    pub registry: Rc<Registry>,
    #[visit(skip)]
    spare: Spare,
    /// The player's, for this tick.
    controls: ViaSerde<Controls>,
    #[visit(skip)]
    pub gamepads: Gamepads,
    /// Keeps the progress, and takes the story's part, of a player who is no Thief.
    stand_in: Thief,
    #[visit(skip)]
    other_controls: Vec<(Handle<Node>, Controls)>,
    #[visit(skip)]
    other_events: Vec<Event>,
    #[visit(skip)]
    only_hazards: Nearby,
    pub free_camera: FreeCamera,
    /// Physics has run, or is about to, and the camera has not yet followed.
    awaits_camera: bool,
    dt: f32,
    pub ticks: u32,
    rig: Handle<Node>,
    cones: Cones,
    pub story: Story,
    pub herding: Herding,
    flight: FlightState,
    /// All chance comes of this.
    pub seed: u64,
    #[visit(skip)]
    fades: Fades,
    /// The hint that she stands in.
    hint: Handle<Node>,
    /// Those of the last tick, while someone wants to see them.
    #[visit(skip)]
    pub casts: Option<RefCell<Vec<Cast>>>,
    #[visit(skip)]
    index: ScriptIndex,
    #[visit(skip)]
    nearby: Nearby,
    #[visit(skip)]
    copies: MeshCopies,
    #[visit(skip)]
    interpolation: Interpolation,
    /// Those of the last tick.
    #[visit(skip)]
    pub events: Vec<Event>,
    #[visit(skip)]
    last_events: Vec<Event>,
    /// What has happened between two ticks, and counts as the next one's.
    #[visit(skip)]
    news: Vec<Event>,
}

pub fn script<S: ScriptTrait>(graph: &Graph, node: Handle<Node>) -> Option<&S> {
    graph.try_get_node(node).ok()?.try_get_script()
}

pub fn script_mut<S: ScriptTrait>(graph: &mut Graph, node: Handle<Node>) -> Option<&mut S> {
    graph.try_get_node_mut(node).ok()?.try_get_script_mut()
}

/// Lends a script out, so that it can change the graph that holds it.
pub fn with_script<S: ScriptTrait + Default, T>(
    graph: &mut Graph,
    node: Handle<Node>,
    work: impl FnOnce(&mut S, &mut Graph) -> T,
) -> Option<T> {
    with_nth_script(graph, node, 0, work)
}

/// Lends out each of a kind that the node has, in turn.
pub fn with_each_script<S: ScriptTrait + Default>(
    graph: &mut Graph,
    node: Handle<Node>,
    mut work: impl FnMut(&mut S, &mut Graph),
) {
    (0..).map_while(|index| with_nth_script(graph, node, index, &mut work)).for_each(drop);
}

pub fn nth_script_mut<S: ScriptTrait>(graph: &mut Graph, node: Handle<Node>, index: usize) -> Option<&mut S> {
    graph.try_get_node_mut(node).ok()?.try_get_scripts_mut().nth(index)
}

fn with_nth_script<S: ScriptTrait + Default, T>(
    graph: &mut Graph,
    node: Handle<Node>,
    index: usize,
    work: impl FnOnce(&mut S, &mut Graph) -> T,
) -> Option<T> {
    let mut script = std::mem::take(nth_script_mut::<S>(graph, node, index)?);
    let result = work(&mut script, graph);
    *nth_script_mut(graph, node, index)? = script;
    Some(result)
}

impl SceneRun {
    pub fn new(registry: Rc<Registry>) -> Self {
        Self { registry, ..Default::default() }
    }

    /// The node with the player camera, if there is one.
    pub fn rig(&self) -> Handle<Node> {
        self.rig
    }

    /// That, and those of the other characters.
    pub fn rigs(&self) -> impl Iterator<Item = Handle<Node>> {
        self.index.other_rigs.iter().copied().chain([self.rig])
    }

    pub fn hint<'a>(&self, graph: &'a Graph) -> Option<&'a str> {
        Some(&script::<Hint>(graph, self.hint)?.text)
    }

    fn surroundings<'a>(&'a self, controls: &'a Controls, aspect: f32) -> Surroundings<'a> {
        Surroundings {
            dt: self.dt,
            aspect,
            controls,
            nearby: &self.nearby,
            driven: &self.index.driven,
            group: None,
            events: &[],
            registry: &self.registry,
            spare: &self.spare,
            copies: &self.copies.0,
            log: self.casts.as_ref(),
        }
    }

    /// Everything that comes before physics. With `awake` false, the thief and her camera rest.
    pub fn begin(&mut self, graph: &mut Graph, controls: &Controls, dt: f32, awake: bool) {
        (self.dt, self.ticks) = (dt, self.ticks.saturating_add(1));
        if self.ticks == 1 {
            keep_all_in_range(graph, &self.registry);
        }
        let signs = Signs {
            is_blind: controls.input.assists.blind_watchers,
            thud: self.events.contains(&Event::Thud),
            respawn: self.events.contains(&Event::Respawn),
        };
        std::mem::swap(&mut self.events, &mut self.last_events);
        self.events.clear();
        *self.controls = *controls;
        self.events.append(&mut self.news);
        self.casts.iter_mut().for_each(|casts| casts.get_mut().clear());
        self.find_scripts(graph);
        self.copies.refresh(graph, &self.index.triangle_meshes);
        self.rig = self.index.rig.unwrap_or_default();
        let target = self.camera(graph).map(PlayerCamera::target);
        let index = &self.index;
        let other_target = target.filter(|target| {
            graph.is_valid_handle(*target) && !index.loose.contains(target) && !index.driven.contains(target)
        });
        let walkers = index.scripted.iter().filter_map(|node| graph[*node].try_get_script().map(Watcher::walker));
        let bodies = index.driven.iter().chain(&index.loose).copied();
        self.interpolation.note_poses(graph, bodies.chain(other_target).chain(walkers));
        self.step_props(graph, signs);
        if !awake {
            return;
        }
        self.awaits_camera = true;
        self.run_phase(Phase::Props, graph);
        let controls = &self.tell_story(graph, controls);

        let turned = with_script(graph, self.rig, |rig: &mut PlayerCamera, graph| {
            let before = rig.view();
            rig.turn(self.rig, graph, &self.surroundings(controls, 1.0));
            ([before, rig.view()], rig.forward())
        });
        let (views, view) = turned.unzip();
        let views = views.unwrap_or_else(|| [view_of_any_camera(graph); 2]);
        let [_, seen] = views;
        self.change_unseen(graph, views);
        self.herd(graph, controls, seen);
        self.run_phase(Phase::Creatures, graph);
        if !self.fly(graph, controls, seen) {
            self.step_player(graph, controls, view.unwrap_or(forward(seen.yaw, seen.pitch)));
        }
        self.step_others(graph);
    }

    fn step_props(&mut self, graph: &mut Graph, signs: Signs) {
        for &node in &self.index.solids {
            with_script(graph, node, |solid: &mut Solid, graph| solid.step(node, graph));
        }
        self.nearby.hazards.clear();
        self.nearby.bubbles.clear();
        self.nearby.ropes.clear();
        let (dt, body, events) = (self.dt, self.index.thief.unwrap_or_default(), &mut self.events);
        let mut nearest_hint = (f32::MAX, Handle::NONE);
        let mut step_all = |mut her: Option<Her>, graph: &mut Graph| {
            for &node in &self.index.scripted {
                with_script(graph, node, |mover: &mut Mover, graph| mover.step(node, graph, dt));
                if graph[node].has_script::<Hazard>() {
                    self.nearby.hazards.extend(Volume::of(node, graph));
                }
                with_script(graph, node, |it: &mut Crystal, graph| {
                    events.extend(it.step(node, graph, her.as_mut(), dt))
                });
                with_script(graph, node, |bubble: &mut Bubble, graph| {
                    self.nearby.bubbles.extend(bubble.step(node, graph, her.as_ref().map(|her| &*her.thief), dt));
                });
                with_script(graph, node, |rope: &mut Rope, graph| {
                    self.nearby.ropes.push(rope.step(node, graph, her.as_ref(), dt))
                });
                let Some(her) = &mut her else { continue };
                with_script(graph, node, |it: &mut Checkpoint, graph| events.extend(it.step(node, graph, her)));
                with_script(graph, node, |it: &mut Treasure, graph| events.extend(it.step(node, graph, her, dt)));
                with_script(graph, node, |it: &mut Gate, graph| events.extend(it.step(node, graph, her, dt)));
                with_script(graph, node, |it: &mut Watcher, graph| it.step(node, graph, (her, signs), dt, events));
                let distance = graph[node].try_get_script::<Hint>().and_then(|hint| hint.distance(node, graph, her));
                if let Some(distance) = distance.filter(|distance| *distance < nearest_hint.0) {
                    nearest_hint = (distance, node);
                }
            }
        };
        let feet = position_of(graph, body);
        if with_script(graph, body, |thief: &mut Thief, graph| step_all(Some(Her { thief, body, feet }), graph))
            .is_none()
        {
            step_all(None, graph);
        }
        self.hint = nearest_hint.1;
    }

    /// Everything that comes after physics. The engine has no hook there without a window, so
    /// this is called before drawing and before the next tick, and acts once.
    pub fn finish(&mut self, graph: &mut Graph, aspect: f32) {
        self.interpolation.restore(graph);
        if std::mem::take(&mut self.awaits_camera) {
            for &node in &self.index.driven {
                with_script(graph, node, |mover: &mut Mover, graph| mover.after_physics(node, graph));
            }
            // Whoever listens has had this tick's events already.
            let heard = self.events.len();
            self.run_phase(Phase::Follow, graph);
            self.news.extend(self.events.drain(heard.min(self.events.len())..));

            let others = self.surroundings(&self.controls, aspect);
            let around = Surroundings { group: self.herding.group(graph), events: &self.events, ..others };
            for (rig, around) in self.index.other_rigs.iter().map(|rig| (*rig, &others)).chain([(self.rig, &around)]) {
                with_script(graph, rig, |camera: &mut PlayerCamera, graph| {
                    around.lend_all(graph, rig, |scripts, graph| camera.follow(rig, graph, around, scripts));
                });
            }
            if let Some((camera, her)) = self.camera(graph).and_then(|it| Some((it.pose().position(), it.subject()?))) {
                self.fades.step(graph, &self.index.scripted, camera, &her, self.dt);
            }
        }
    }
}

/// For a thief who is followed by some other camera.
fn view_of_any_camera(graph: &Graph) -> View {
    let mut cameras = graph.linear_iter().filter_map(|node| node.cast::<Camera>());
    let camera = cameras.find(|camera| camera.is_enabled() && camera.is_globally_enabled());
    let (position, look) = camera.map_or((Vec3::zeros(), Vec3::z()), |it| (it.global_position(), it.look_vector()));
    let field_of_view = match camera.map(Camera::projection) {
        Some(Projection::Perspective(lens)) => lens.fov,
        _ => 0.0,
    };
    View { position, yaw: yaw_of(look), pitch: pitch_of(look), field_of_view }
}
