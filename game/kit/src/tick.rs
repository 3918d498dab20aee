//! One tick of one scene, in order:
//!
//! controls -> platforms, pickups, watchers -> story -> camera turns -> movement -> physics -> camera follows -> drawing
//!
//! The engine would run scripts in whatever order their nodes happen to be stored, so the kit
//! runs its own.

mod telling;
mod wings;

use crate::{
    abilities::{Bubble, Crystal},
    camera::{FreeCamera, PlayerCamera, Pose, View},
    controls::Controls,
    events::Event,
    flight::FlightState,
    heist::{Checkpoint, Cones, Gate, Her, Hint, Signs, Treasure, Watcher},
    herding::{Group, Herding, Moment},
    look::{DropShadow, Fades, Interpolation, Paint},
    movement::{Nearby, Thief},
    rope::Rope,
    space::{UP, Vec3, forward, pitch_of, position_of, yaw_of},
    story::Story,
    tuning::{keep_all_in_range, prelude::*},
    world::{Cast, Hazard, MeshCopies, MeshCopy, Mover, SceneWorld, Solid, Volume},
};
use fyrox::{
    core::algebra::Vector2,
    scene::{
        camera::Camera,
        collider::{Collider, ColliderShape},
        rigidbody::{RigidBody, RigidBodyType},
    },
};

use std::cell::RefCell;

/// The first ticks of a scene, in which colliders are made and the camera finds its place. They take no input.
pub const WARM_UP_TICKS: u32 = 3;
/// With the camera this many metres from her, she is no longer drawn.
const INSIDE_HER: f32 = 0.15;

/// What scripts may know about the current tick.
pub struct Tick<'a> {
    pub dt: f32,
    /// Of the screen. It decides only the near plane, and so never changes a trace's poses.
    pub aspect: f32,
    pub controls: &'a Controls,
    pub nearby: &'a Nearby,
    pub driven: &'a [Handle<Node>],
    /// The flock, for the camera to frame.
    pub group: Option<Group>,
    copies: &'a [MeshCopy],
    log: Option<&'a RefCell<Vec<Cast>>>,
}

impl Tick<'_> {
    pub fn world<'a>(&'a self, graph: &'a Graph, groups: u32, ignored: Handle<Node>) -> SceneWorld<'a> {
        SceneWorld { graph, groups, ignored, driven: self.driven, copies: self.copies, log: self.log }
    }
}

/// The nodes that take part. Found afresh on every tick, so that they can come and go.
#[derive(Debug, Default)]
struct ScriptIndex {
    scripted: Vec<Handle<Node>>,
    /// Those whose collider has to be made, disabled or enabled again.
    solids: Vec<Handle<Node>>,
    driven: Vec<Handle<Node>>,
    loose: Vec<Handle<Node>>,
    triangle_meshes: Vec<Handle<Node>>,
    thief: Option<Handle<Node>>,
    rig: Option<Handle<Node>>,
}

impl ScriptIndex {
    fn find(&mut self, graph: &Graph) {
        self.scripted.clear();
        self.solids.clear();
        self.driven.clear();
        self.loose.clear();
        self.triangle_meshes.clear();
        (self.thief, self.rig) = (None, None);
        for (handle, node) in graph.pair_iter() {
            let solid = node.try_get_script::<Solid>();
            self.solids.extend(solid.filter(|solid| !solid.is_finished(node.is_globally_enabled())).map(|_| handle));
            if !node.is_globally_enabled() {
                continue;
            }
            match node.cast::<RigidBody>().map(RigidBody::body_type) {
                Some(RigidBodyType::Dynamic) => self.loose.push(handle),
                Some(RigidBodyType::Static) | None => {}
                Some(_) => self.driven.push(handle),
            }
            if node.cast::<Collider>().is_some_and(|collider| matches!(collider.shape(), ColliderShape::Trimesh(_))) {
                self.triangle_meshes.push(handle);
            }
            if node.script_count() > usize::from(solid.is_some()) {
                self.scripted.push(handle);
                self.thief = self.thief.or(node.has_script::<Thief>().then_some(handle));
                self.rig = self.rig.or(node.has_script::<PlayerCamera>().then_some(handle));
            }
        }
    }
}

/// The kit's part in one scene.
#[derive(Debug, Default, Visit)]
#[visit(optional)]
pub struct SceneRun {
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
    /// What has happened between two ticks, and counts as the next one's.
    #[visit(skip)]
    news: Vec<Event>,
}

/// A frame as it is drawn.
pub struct Frame {
    pub pose: Pose,
    pub feet: Vec3,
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
    /// The node with the player camera, if there is one.
    pub fn rig(&self) -> Handle<Node> {
        self.rig
    }

    pub fn hint<'a>(&self, graph: &'a Graph) -> Option<&'a str> {
        Some(&script::<Hint>(graph, self.hint)?.text)
    }

    fn tick<'a>(&'a self, controls: &'a Controls, aspect: f32) -> Tick<'a> {
        Tick {
            dt: self.dt,
            aspect,
            controls,
            nearby: &self.nearby,
            driven: &self.index.driven,
            group: None,
            copies: &self.copies.0,
            log: self.casts.as_ref(),
        }
    }

    /// Everything that comes before physics. With `awake` false, the thief and her camera rest.
    pub fn begin(&mut self, graph: &mut Graph, controls: &Controls, dt: f32, awake: bool) {
        (self.dt, self.ticks) = (dt, self.ticks.saturating_add(1));
        if self.ticks == 1 {
            keep_all_in_range(graph);
        }
        let signs = Signs {
            is_blind: controls.input.assists.blind_watchers,
            thud: self.events.contains(&Event::Thud),
            respawn: self.events.contains(&Event::Respawn),
        };
        self.events.clear();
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
        let controls = &self.tell_story(graph, controls);

        let turned = with_script(graph, self.rig, |rig: &mut PlayerCamera, graph| {
            let before = rig.view();
            rig.turn(self.rig, graph, &self.tick(controls, 1.0));
            ([before, rig.view()], rig.forward())
        });
        let (views, view) = turned.unzip();
        views.into_iter().for_each(|views| self.change_unseen(graph, views));
        let seen = views.map_or_else(|| view_of_any_camera(graph), |[_, after]| after);
        self.herd(graph, controls, seen);
        if self.fly(graph, controls, seen) {
            return;
        }

        let mut events = std::mem::take(&mut self.events);
        let tick = self.tick(controls, 1.0);
        if let Some(node) = self.index.thief {
            let view = view.unwrap_or(forward(seen.yaw, seen.pitch));
            let facing =
                with_script(graph, node, |thief: &mut Thief, graph| thief.step(node, graph, view, &tick, &mut events));
            if let Some(yaw) = facing.flatten() {
                with_script(graph, self.rig, |rig: &mut PlayerCamera, _| rig.face(yaw));
            }
            if events.contains(&Event::Respawn) {
                self.interpolation.skip(node);
                with_script(graph, self.rig, |rig: &mut PlayerCamera, graph| rig.end_endless_shots(graph));
            }
        }
        self.events = events;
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
            let controls = Controls::default();
            let tick = Tick { group: self.herding.group(graph), ..self.tick(&controls, aspect) };
            with_script(graph, self.rig, |rig: &mut PlayerCamera, graph| rig.follow(self.rig, graph, &tick));
            if let Some((camera, her)) = self.camera(graph).and_then(|it| Some((it.pose().position(), it.subject()?))) {
                self.fades.step(graph, &self.index.scripted, camera, &her, self.dt);
            }
        }
    }

    /// Arranges the scene for a frame `share` of the way through the last tick.
    pub fn draw(&mut self, graph: &mut Graph, share: f32, mouse: Vector2<f32>, screen: Vector2<f32>) -> Option<Frame> {
        let aspect = screen.x / screen.y.max(1.0);
        self.finish(graph, aspect);
        self.interpolation.shift(graph, share);
        let controls = Controls::default();
        let tick = self.tick(&controls, aspect);
        let drawn_at = |graph: &Graph, node| self.interpolation.pose(graph, node, share).translation.vector;
        let hands = self.her(graph).map_or(Vec3::zeros(), |her| drawn_at(graph, self.thief()) + UP * *her.body.height);
        let mouse = if self.free_camera.is_on() || self.story.is_holding() { Vector2::zeros() } else { mouse };
        let framed = with_script(graph, self.rig, |rig: &mut PlayerCamera, graph| {
            let target = Some(rig.target()).filter(|target| graph.is_valid_handle(*target))?;
            Some((rig.draw(self.rig, graph, &tick, share, mouse)?, target, rig.subject()?))
        })
        .flatten();
        let lens = framed.as_ref().map_or_else(|| view_of_any_camera(graph).position, |(pose, ..)| pose.position());
        for &node in &self.index.scripted {
            with_script(graph, node, |shadow: &mut DropShadow, graph| {
                shadow.draw(node, graph, &tick, drawn_at(graph, graph[node].parent()));
            });
            with_script(graph, node, |rope: &mut Rope, graph| rope.draw(node, graph, share, hands, lens));
        }
        let (pose, target, subject) = framed?;
        graph.update_hierarchical_data_for_descendants(self.rig);
        if let Ok(camera) = graph.try_get_mut_of_type::<Camera>(self.rig) {
            camera.calculate_matrices(screen);
        }
        let behind = drawn_at(graph, target) - position_of(graph, target);
        let gap = if self.free_camera.is_on() { f32::MAX } else { subject.distance_to(pose.position() - behind) };
        Paint::fade(graph, target, gap);
        if gap < INSIDE_HER {
            self.interpolation.hide(graph, target);
            DropShadow::hide_below(target, graph);
        }
        if let Some((holding, camera)) = self.story.holding.zip(self.camera(graph))
            && let Some(transform) = holding.drawn(graph, &View::of(&pose, camera.view().field_of_view))
        {
            self.interpolation.put(graph, holding.thing, transform);
        }
        let seconds = (self.ticks as f32 + share) * self.dt;
        self.herding.draw(Moment { share, seconds, camera: pose.position() }, graph);
        let aboard = self.her(graph).and_then(Thief::craft).map(|craft| (craft, subject.feet + behind));
        self.flight.draw(&self.index.scripted, aboard, (share, seconds), pose.position(), graph);
        self.cones.draw(graph, &self.index.scripted, target, &pose, seconds);
        Some(Frame { pose, feet: subject.feet + behind })
    }
}

/// For a thief who is followed by some other camera.
fn view_of_any_camera(graph: &Graph) -> View {
    let mut cameras = graph.linear_iter().filter_map(|node| node.cast::<Camera>());
    let camera = cameras.find(|camera| camera.is_enabled() && camera.is_globally_enabled());
    let (position, look) = camera.map_or((Vec3::zeros(), Vec3::z()), |it| (it.global_position(), it.look_vector()));
    View { position, yaw: yaw_of(look), pitch: pitch_of(look), ..Default::default() }
}
