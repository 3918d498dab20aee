//! One tick of one scene, in order:
//!
//! controls -> camera turns -> platforms, pickups -> movement -> physics -> camera follows -> drawing
//!
//! The engine would run scripts in whatever order their nodes happen to be stored, so the kit
//! runs its own.

use crate::{
    abilities::{Bubble, Crystal},
    camera::{FreeCamera, KeepCamera, Pose},
    controls::Controls,
    events::Event,
    look::{DropShadow, Interpolation, Paint},
    movement::{Nearby, Thief},
    space::{Vec3, position_of},
    tuning::prelude::*,
    world::{FixedMesh, FixedMeshes, Hazard, Mover, SceneWorld, Solid, Volume},
};
use fyrox::{
    core::algebra::Vector2,
    scene::{
        camera::Camera,
        collider::{Collider, ColliderShape},
        rigidbody::{RigidBody, RigidBodyType},
    },
};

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
    copies: &'a [FixedMesh],
}

impl Tick<'_> {
    pub fn world<'a>(&'a self, graph: &'a Graph, groups: u32, ignored: Handle<Node>) -> SceneWorld<'a> {
        SceneWorld { graph, groups, ignored, driven: self.driven, copies: self.copies }
    }
}

/// The nodes that take part. Found afresh on every tick, so that they can come and go.
#[derive(Debug, Default)]
struct Roster {
    scripted: Vec<Handle<Node>>,
    driven: Vec<Handle<Node>>,
    loose: Vec<Handle<Node>>,
    triangle_meshes: Vec<Handle<Node>>,
    thief: Option<Handle<Node>>,
    rig: Option<Handle<Node>>,
}

impl Roster {
    fn find(&mut self, graph: &Graph) {
        self.scripted.clear();
        self.driven.clear();
        self.loose.clear();
        self.triangle_meshes.clear();
        (self.thief, self.rig) = (None, None);
        for (handle, node) in graph.pair_iter().filter(|(_, node)| node.is_globally_enabled()) {
            match node.cast::<RigidBody>().map(RigidBody::body_type) {
                Some(RigidBodyType::Dynamic) => self.loose.push(handle),
                Some(RigidBodyType::Static) | None => {}
                Some(_) => self.driven.push(handle),
            }
            if node.cast::<Collider>().is_some_and(|collider| matches!(collider.shape(), ColliderShape::Trimesh(_))) {
                self.triangle_meshes.push(handle);
            }
            let is_finished = node.script_count() == 1 && node.try_get_script::<Solid>().is_some_and(Solid::is_built);
            if node.script_count() > 0 && !is_finished {
                self.scripted.push(handle);
                self.thief = self.thief.or(node.has_script::<Thief>().then_some(handle));
                self.rig = self.rig.or(node.has_script::<KeepCamera>().then_some(handle));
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
    rig: Handle<Node>,
    #[visit(skip)]
    roster: Roster,
    #[visit(skip)]
    nearby: Nearby,
    #[visit(skip)]
    copies: FixedMeshes,
    #[visit(skip)]
    interpolation: Interpolation,
    /// Those of the last tick.
    #[visit(skip)]
    pub events: Vec<Event>,
}

/// A frame as it is drawn.
pub struct Frame {
    pub pose: Pose,
    pub feet: Vec3,
}

/// Lends a script out, so that it can change the graph that holds it.
fn with_script<S: ScriptTrait + Default, T>(
    graph: &mut Graph,
    node: Handle<Node>,
    work: impl FnOnce(&mut S, &mut Graph) -> T,
) -> Option<T> {
    let mut script = std::mem::take(graph.try_get_node_mut(node).ok()?.try_get_script_mut::<S>()?);
    let result = work(&mut script, graph);
    *graph.try_get_node_mut(node).ok()?.try_get_script_mut::<S>()? = script;
    Some(result)
}

impl SceneRun {
    /// The node with the Keep camera, if there is one.
    pub fn rig(&self) -> Handle<Node> {
        self.rig
    }

    fn tick<'a>(&'a self, controls: &'a Controls, aspect: f32) -> Tick<'a> {
        Tick {
            dt: self.dt,
            aspect,
            controls,
            nearby: &self.nearby,
            driven: &self.roster.driven,
            copies: &self.copies.all,
        }
    }

    /// Everything that comes before physics. With `awake` false, the thief and her camera rest.
    pub fn begin(&mut self, graph: &mut Graph, controls: &Controls, dt: f32, awake: bool) {
        self.dt = dt;
        self.events.clear();
        self.roster.find(graph);
        self.copies.refresh(graph, &self.roster.triangle_meshes);
        self.rig = self.roster.rig.unwrap_or_default();
        let target = graph
            .try_get_node(self.rig)
            .ok()
            .and_then(|rig| rig.try_get_script::<KeepCamera>())
            .map(KeepCamera::target);
        let roster = &self.roster;
        let other_target = target.filter(|target| {
            graph.is_valid_handle(*target) && !roster.loose.contains(target) && !roster.driven.contains(target)
        });
        self.interpolation.note_poses(graph, roster.driven.iter().chain(&roster.loose).copied().chain(other_target));
        self.step_props(graph);
        if !awake {
            return;
        }
        self.awaits_camera = true;

        let mut events = std::mem::take(&mut self.events);
        let idle = Controls::default();
        let tick = self.tick(if self.free_camera.is_on() { &idle } else { controls }, 1.0);
        let view = with_script(graph, self.rig, |rig: &mut KeepCamera, graph| {
            rig.turn(self.rig, graph, &tick);
            rig.forward()
        });
        if let Some(node) = self.roster.thief {
            let view = view.unwrap_or_else(|| view_of_any_camera(graph));
            with_script(graph, node, |thief: &mut Thief, graph| thief.step(node, graph, view, &tick, &mut events));
            if events.contains(&Event::Respawn) {
                self.interpolation.skip(node);
            }
        }
        self.events = events;
    }

    fn step_props(&mut self, graph: &mut Graph) {
        self.nearby.hazards.clear();
        self.nearby.bubbles.clear();
        let (dt, her) = (self.dt, self.roster.thief.unwrap_or_default());
        let mut step_all = |mut thief: Option<&mut Thief>, graph: &mut Graph| {
            let feet = position_of(graph, her);
            for &node in &self.roster.scripted {
                with_script(graph, node, |mover: &mut Mover, graph| mover.step(node, graph, dt));
                with_script(graph, node, |solid: &mut Solid, graph| {
                    (!solid.is_built()).then(|| solid.build(node, graph))
                });
                if graph[node].has_script::<Hazard>() {
                    self.nearby.hazards.extend(Volume::of(node, graph));
                }
                let unlocked = with_script(graph, node, |crystal: &mut Crystal, graph| {
                    crystal.step(node, graph, thief.as_deref_mut().map(|thief| (thief, feet)), dt)
                });
                self.events.extend(unlocked.flatten());
                let formed = with_script(graph, node, |bubble: &mut Bubble, graph| {
                    bubble.step(node, graph, thief.as_deref(), dt)
                });
                self.nearby.bubbles.extend(formed.flatten());
            }
        };
        if with_script(graph, her, |thief: &mut Thief, graph| step_all(Some(thief), graph)).is_none() {
            step_all(None, graph);
        }
    }

    /// Everything that comes after physics. The engine has no hook there without a window, so
    /// this is called before drawing and before the next tick, and acts once.
    pub fn finish(&mut self, graph: &mut Graph, aspect: f32) {
        self.interpolation.restore(graph);
        if std::mem::take(&mut self.awaits_camera) {
            let controls = Controls::default();
            let tick = self.tick(&controls, aspect);
            with_script(graph, self.rig, |rig: &mut KeepCamera, graph| rig.follow(self.rig, graph, &tick));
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
        for &node in &self.roster.scripted {
            with_script(graph, node, |shadow: &mut DropShadow, graph| {
                shadow.draw(node, graph, &tick, drawn_at(graph, graph[node].parent()));
            });
        }
        let mouse = if self.free_camera.is_on() { Vector2::zeros() } else { mouse };
        let (pose, target, subject) = with_script(graph, self.rig, |rig: &mut KeepCamera, graph| {
            let target = Some(rig.target()).filter(|target| graph.is_valid_handle(*target))?;
            Some((rig.draw(self.rig, graph, &tick, share, mouse)?, target, rig.subject()?))
        })??;
        graph.update_hierarchical_data_for_descendants(self.rig);
        if let Ok(camera) = graph.try_get_mut_of_type::<Camera>(self.rig) {
            camera.calculate_matrices(screen);
        }
        let behind = drawn_at(graph, target) - position_of(graph, target);
        let gap = if self.free_camera.is_on() { f32::MAX } else { subject.distance_to(pose.position() - behind) };
        Paint::fade(graph, target, gap);
        if gap < INSIDE_HER {
            self.interpolation.hide(graph, target);
        }
        Some(Frame { pose, feet: subject.feet + behind })
    }
}

/// For a thief who is followed by some other camera.
fn view_of_any_camera(graph: &Graph) -> Vec3 {
    let mut cameras = graph.linear_iter().filter_map(|node| node.cast::<Camera>());
    let camera = cameras.find(|camera| camera.is_enabled() && camera.is_globally_enabled());
    camera.and_then(|camera| crate::space::direction(camera.look_vector())).unwrap_or(Vec3::z())
}
