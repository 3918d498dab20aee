//! The script of the Keep camera: it reads the scene, runs the stages and places the camera.

mod directing;

use super::{
    LEAST_CLEARANCE, Pose, Scene, Subject, View,
    arm::{self, Arm},
    director::Director,
    focus::{self, Focus},
    held_stick::HeldStick,
    orbit::Orbit,
    pan::{self, Pan},
    shot::Framing,
    subject::OtherCharacter,
    vertical_pan::VerticalPan,
};
use crate::{
    gizmos::Sketch,
    movement::Thief,
    space::{self, UP, Vec3, pitch_of, position_of, rotation, transform_of, yaw_of},
    tick::Tick,
    tuning::{force_into_range, prelude::*},
    world::STOPS_CAMERA,
};
use fyrox::{
    core::{algebra::Vector2, color::Color, log::Log, math::Matrix4Ext},
    gui::inspector::editors::PropertyEditorDefinitionContainer,
    scene::{
        camera::{Camera, PerspectiveProjection, Projection},
        collider::BitMask,
    },
};

/// Until a new scene's colliders have all reached the physics engine, every tick is a cut.
const WARM_UP_TICKS: u32 = 3;
/// In degrees, at a checkpoint.
const RESPAWN_PITCH: f32 = 15.0;
/// In metres, unless a wide view needs a nearer one.
const NEAR_PLANE: f32 = 0.05;

/// An orbital third-person camera that pans ahead, anticipates ledges and never clips. Put it on
/// a camera node that is not a child of its target. It starts out looking the way that node looks.
#[derive(Clone, Debug, Reflect, Visit, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "6f0b0a57-30d4-4f0c-9b39-1f6c1c0a7a0a")]
#[visit(optional)]
pub struct KeepCamera {
    /// The node to follow: a Thief, or any other character.
    target: InheritableVariable<Handle<Node>>,
    /// How far away the camera is, and how the player turns it.
    orbit: Orbit,
    /// The point that the camera orbits and looks at.
    focus: Focus,
    /// How the Focus Point slides the way of the input.
    pan: Pan,
    /// How the Focus Point follows her up and down.
    vertical_pan: VerticalPan,
    /// How the camera comes in for terrain, and goes out again.
    arm: Arm,
    /// Switches, to feel what each stage adds.
    stages: Stages,
    /// Only colliders that are members of one of these collision groups stop the camera.
    stopped_by: InheritableVariable<BitMask>,
    /// The size of a target that has no Thief script.
    other_character: OtherCharacter,
    #[reflect(hidden)]
    memory: Live<Memory>,
    #[reflect(hidden)]
    director: Live<Director>,
}

#[derive(Clone, Debug, PartialEq, Reflect, Visit)]
#[visit(optional)]
struct Stages {
    /// The Focus Point sinks when the camera is close, and ducks under ceilings.
    focus: InheritableVariable<bool>,
    /// The Focus Point slides the way of the input.
    pan: InheritableVariable<bool>,
    /// Off, the Focus Point is fixed to her head.
    vertical_pan: InheritableVariable<bool>,
    /// The Focus Point starts early towards a ledge that her jump will reach.
    ledge_anticipation: InheritableVariable<bool>,
    /// Off, the arm is a plain spring arm: one cast, and it snaps both ways.
    arm: InheritableVariable<bool>,
}

#[derive(Clone, Copy, Debug, Default, Visit)]
#[visit(optional)]
struct Memory {
    ticks: u32,
    pose: Pose,
    /// The pose of the tick before, which drawing starts from.
    previous: Pose,
    subject: Option<Subject>,
    steering: Vector2<f32>,
    turning: Vector2<f32>,
    /// The player's assists.
    is_calm: bool,
    wider_view: f32,
    held_stick: HeldStick,
}

impl Default for Stages {
    fn default() -> Self {
        let on = || true.into();
        Self { focus: on(), pan: on(), vertical_pan: on(), ledge_anticipation: on(), arm: on() }
    }
}

impl Default for KeepCamera {
    fn default() -> Self {
        Self::following(Handle::NONE)
    }
}

impl ScriptTrait for KeepCamera {}

impl KeepCamera {
    /// A camera with the default tuning.
    pub fn following(target: Handle<Node>) -> Self {
        Self {
            target: target.into(),
            orbit: Default::default(),
            focus: Default::default(),
            pan: Default::default(),
            vertical_pan: Default::default(),
            arm: Default::default(),
            stages: Default::default(),
            stopped_by: BitMask(STOPS_CAMERA).into(),
            other_character: Default::default(),
            memory: Default::default(),
            director: Default::default(),
        }
    }

    /// The way it looks on this tick, or looked before a cut while the stick is still held. Steer a
    /// character of your own relative to this.
    pub fn forward(&self) -> Vec3 {
        space::forward(self.heading(), self.pose().pitch)
    }

    pub(crate) fn heading(&self) -> f32 {
        self.pose().yaw + self.memory.held_stick.offset
    }

    pub(crate) fn register_editors(editors: &PropertyEditorDefinitionContainer) {
        editors.register_inheritable_inspectable::<Orbit>();
        editors.register_inheritable_inspectable::<Focus>();
        editors.register_inheritable_inspectable::<Pan>();
        editors.register_inheritable_inspectable::<VerticalPan>();
        editors.register_inheritable_inspectable::<Arm>();
        editors.register_inheritable_inspectable::<Stages>();
        editors.register_inheritable_inspectable::<OtherCharacter>();
        editors.register_inheritable_enum::<Framing, _>();
        editors.register_inheritable_enum::<crate::smoothing::Ease, _>();
    }

    pub(crate) fn target(&self) -> Handle<Node> {
        *self.target
    }

    /// How far above its feet the target's origin is.
    pub(crate) fn origin_height(&self, graph: &Graph) -> f32 {
        let is_thief = graph.try_get_node(*self.target).is_ok_and(|target| target.has_script::<Thief>());
        if is_thief { 0.0 } else { *self.other_character.origin_height }
    }

    pub(crate) fn stopped_by(&self) -> u32 {
        self.stopped_by.0
    }

    /// As it is shown, with any shots.
    pub(crate) fn pose(&self) -> Pose {
        match self.memory.subject.filter(|_| self.director.share > 0.0) {
            Some(her) => self.director.shown.as_pose(her.head()),
            None => self.memory.pose,
        }
    }

    /// Whom the current pose was made for.
    pub(crate) fn subject(&self) -> Option<Subject> {
        self.memory.subject
    }

    /// Looks this way from now on.
    pub(crate) fn face(&mut self, yaw: f32) {
        (self.memory.pose.yaw, self.memory.pose.pitch) = (yaw, RESPAWN_PITCH);
    }

    /// The shares of the screen's height that she is kept within: the safe frame and the outer.
    pub(crate) fn frames(&self) -> [f32; 2] {
        [*self.vertical_pan.safe_frame, *self.vertical_pan.outer_frame]
    }

    /// The height of the ledge that it is starting towards.
    pub(crate) fn chosen_ledge(&self) -> Option<f32> {
        self.vertical_pan.ledge()
    }

    /// Its orbit in the open, at its present pitch and at its limits.
    pub(crate) fn sketch(&self, node: Handle<Node>, graph: &Graph, sketch: &mut Sketch) {
        let Ok(target) = graph.try_get_node(*self.target) else { return };
        let height = target.try_get_script::<Thief>().map_or(*self.other_character.height, |thief| *thief.body.height);
        let pivot = position_of(graph, *self.target) + UP * (height - self.origin_height(graph) + *self.focus.height);
        let look = transform_of(graph, node).look();
        let at = |yaw, pitch| pivot - space::forward(yaw, pitch) * *self.orbit.distance;
        let ((up, down), colour) = (self.orbit.pitch_limits(), Color::opaque(255, 235, 90));
        for pitch in [up, pitch_of(look), down] {
            sketch.path((0..=48u8).map(|part| at(f32::from(part) * 7.5, pitch)), colour);
        }
        sketch.path((0..=24u8).map(|part| at(yaw_of(look), up + (down - up) * f32::from(part) / 24.0)), colour);
        sketch.path([pivot, at(yaw_of(look), pitch_of(look))], colour);
    }

    /// Before movement: takes the player's turning, so that she is steered by the new view.
    pub(crate) fn turn(&mut self, node: Handle<Node>, graph: &Graph, tick: &Tick) {
        if self.memory.ticks == 0 {
            for name in force_into_range(self) {
                Log::warn(format!(
                    "{}: KeepCamera.{name} is out of range, and the nearest allowed value is used.",
                    graph[node].name()
                ));
            }
            let look = transform_of(graph, node).look();
            self.memory.pose = Pose { yaw: yaw_of(look), pitch: pitch_of(look), ..Default::default() };
        }
        let (memory, request) = (&mut *self.memory, &tick.controls.request);
        memory.ticks = memory.ticks.saturating_add(1);
        // The mouse's share has been on screen since it arrived, so it is not interpolated.
        let turns = (self.orbit.mouse_turn(request.look_mouse), self.orbit.steady_turn(request));
        let (mouse, steady) = if self.director.share > 0.0 { Default::default() } else { turns };
        memory.held_stick.update(request.movement, mouse + steady != Vector2::zeros());
        self.orbit.turn(&mut memory.pose, mouse);
        memory.previous = memory.pose;
        self.orbit.turn(&mut memory.pose, steady * tick.dt);
        // A mouse reports in bursts, which would make for a jumpy foresight.
        memory.turning = memory.turning.lerp(&(steady + mouse / tick.dt), 0.5);
        if memory.turning.norm() < 0.5 {
            memory.turning = Vector2::zeros();
        }
        (memory.is_calm, memory.wider_view) = (request.assists.calm_camera, request.assists.wider_view);
        memory.steering = if memory.is_calm { Vector2::zeros() } else { request.movement };
    }

    /// After physics: follows her to where she now is.
    pub(crate) fn follow(&mut self, node: Handle<Node>, graph: &mut Graph, tick: &Tick) {
        let Ok(target) = graph.try_get_node(*self.target) else {
            Log::err_once(node.index() as usize, format!("The KeepCamera on {} has no target.", graph[node].name()));
            return;
        };
        let world = tick.world(graph, self.stopped_by.0, *self.target);
        let (origin, before) = (position_of(graph, *self.target), self.memory.subject);
        let subject = match target.try_get_script::<Thief>() {
            Some(thief) => thief.subject(origin),
            None => self.other_character.observe(origin, before.as_ref(), &world, tick.dt),
        };
        let scene = Scene {
            dt: tick.dt,
            subject,
            world: &world,
            steering: self.memory.steering,
            turning: self.memory.turning,
            pitch_limits: self.orbit.pitch_limits(),
            full_length: *self.orbit.distance,
            half_view: self.half_view(),
            is_cut: self.memory.ticks <= WARM_UP_TICKS
                || before.is_none_or(|before| before.teleports != subject.teleports),
        };
        let mut pose = self.memory.pose;
        if scene.is_cut {
            // The arm depends on the focus and the focus on the arm; a few rounds settle both.
            pose.length = scene.full_length;
            (0..8).for_each(|_| self.run_stages(&scene, &mut pose));
            self.memory.previous = pose;
        } else {
            self.run_stages(&scene, &mut pose);
        }
        if self.memory.previous.length - pose.length > self.arm.dodge_speed.max(*self.arm.glide_speed) * tick.dt + 0.01
        {
            self.memory.previous.length = pose.length;
        }
        self.memory.pose = pose;
        self.memory.subject = Some(subject);
        let view = self.direct(graph, &scene);
        Self::place(node, graph, &view, tick.aspect);
    }

    fn run_stages(&mut self, scene: &Scene, pose: &mut Pose) {
        let (her, on) = (&scene.subject, &self.stages);
        let above_head = if *on.focus { self.focus.above_head(scene, pose) } else { *self.focus.height };
        let level = if *on.vertical_pan {
            self.vertical_pan.level(scene, pose, above_head, *on.ledge_anticipation && !self.memory.is_calm)
        } else {
            her.feet.y
        };
        pose.pivot = her.head() + UP * (level - her.feet.y + above_head);
        if *on.focus {
            self.focus.duck(scene, pose);
        }
        focus::keep_clear(scene, pose);
        if *on.pan {
            self.pan.apply(scene, pose);
        } else {
            pose.pan = 0.0;
        }
        if *on.arm {
            self.arm.apply(scene, pose, self.vertical_pan.speed());
        } else {
            pose.length = arm::open_length(scene.world, pose, scene.full_length);
        }
        arm::double_check(scene, pose);
    }

    /// Places the camera `share` of the way through the last tick, turned by mouse motion that no
    /// tick has taken yet. Collision is run again for that pose, which is returned.
    pub(crate) fn draw(
        &self,
        node: Handle<Node>,
        graph: &mut Graph,
        tick: &Tick,
        share: f32,
        mouse: Vector2<f32>,
    ) -> Option<Pose> {
        let (her, world) = (self.memory.subject?, tick.world(graph, self.stopped_by.0, *self.target));
        if let Some(view) = self.director.drawn(&world, share) {
            Self::place(node, graph, &view, tick.aspect);
            return Some(view.as_pose(her.head()));
        }
        let mut pose = self.memory.previous.towards(&self.memory.pose, share);
        self.orbit.turn(&mut pose, self.orbit.mouse_turn(mouse));
        pan::keep_clear(&world, &mut pose);
        arm::keep_clear(&world, &mut pose, self.memory.pose.position());
        // A shot that keeps following her may have a field of view of its own.
        let field_of_view = self.director.previous.towards(&self.director.shown, share).field_of_view;
        Self::place(node, graph, &View::of(&pose, field_of_view), tick.aspect);
        Some(pose)
    }

    fn half_view(&self) -> f32 {
        (self.field_of_view() / 2.0).tan()
    }

    /// In radians.
    fn field_of_view(&self) -> f32 {
        (*self.orbit.field_of_view + self.memory.wider_view).clamp(20.0, 120.0).to_radians()
    }

    fn place(node: Handle<Node>, graph: &mut Graph, view: &View, aspect: f32) {
        space::set_position(graph, node, view.position);
        space::set_rotation(graph, node, rotation(view.pitch, view.yaw, 0.0));
        let to_corner = (1.0 + (view.field_of_view / 2.0).tan().powi(2) * (1.0 + aspect.powi(2))).sqrt();
        if let Ok(camera) = graph.try_get_mut_of_type::<Camera>(node) {
            camera.set_projection(Projection::Perspective(PerspectiveProjection {
                fov: view.field_of_view,
                z_near: NEAR_PLANE.min((LEAST_CLEARANCE - 0.012) / to_corner),
                z_far: camera.projection().z_far(),
            }));
        }
    }
}
