//! The script of the player camera: it reads the scene, runs a rig and places the camera.

mod directing;
mod role;
mod showing;

use super::{
    CameraContext, CameraRig, CameraStage, arm,
    director::Director,
    eyes::Eyes,
    following::Following,
    held_stick::HeldStick,
    orbit::Orbit,
    other_character::OtherCharacter,
    pursuit::Pursuit,
    rig_blend::RigBlend,
    rigs::{BuiltInRig, Chase, Custom, FirstPerson, FreeLook, Keep, SpringArm},
    seams::Offset,
    shot::Framing,
    spring::Spring,
};
use fyrox::{
    core::{algebra::Vector2, log::Log, math::Matrix4Ext},
    gui::inspector::editors::PropertyEditorDefinitionContainer,
    scene::collider::BitMask,
};
use magpie_core::{
    Assists, Character, Controls, Event, Group, Lent, Pose, Registry, Rig, SceneIndex, Subject, ViaSerde, View,
    space::{self, Vec3, pitch_of, position_of, transform_of, yaw_of},
    tuning::{keep_in_range, prelude::*},
    world::{STOPS_CAMERA, STOPS_THIEF},
};

/// Until a new scene's colliders have all reached the physics engine, every tick is a cut.
const WARM_UP_TICKS: u32 = 3;

/// A camera that follows a character with one of several rigs, and never clips. Put it on a camera
/// node that is not a child of its target. It starts out looking the way that node looks.
#[derive(Clone, Debug, Reflect, Visit, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "6f0b0a57-30d4-4f0c-9b39-1f6c1c0a7a0a")]
#[visit(optional)]
pub struct PlayerCamera {
    /// The node to follow: a Thief, or any other character.
    target: InheritableVariable<Handle<Node>>,
    /// The rig of this scene. The deed UseRig changes it.
    pub(crate) rig: InheritableVariable<Rig>,
    /// Seconds to blend from another rig, at a doorway or by that deed.
    #[reflect(min_value = 0.0, max_value = 10.0, step = 0.1, tag = "s")]
    blend_time: InheritableVariable<f32>,
    /// An orbit that pans ahead and anticipates ledges.
    keep: Keep,
    /// Through her eyes.
    first_person: FirstPerson,
    /// Close behind her, and in front of anything that would hide her.
    spring_arm: SpringArm,
    /// Far behind her, on three rings.
    free_look: FreeLook,
    /// Behind her craft.
    chase: Chase,
    /// The turning and collision of a rig that is a script of the game's own.
    custom: Custom,
    /// Only colliders that are members of one of these collision groups stop the camera.
    stopped_by: InheritableVariable<BitMask>,
    /// The size of a target that has no Thief script.
    other_character: OtherCharacter,
    #[reflect(hidden)]
    memory: Transient<Memory>,
    #[reflect(hidden)]
    director: Transient<Director>,
}

#[derive(Clone, Copy, Debug, Default, Visit)]
#[visit(optional)]
struct Memory {
    ticks: u32,
    /// The one that is running.
    rig: Rig,
    /// The one that a deed has asked for.
    ordered: Option<Rig>,
    /// That rig's pose.
    own: Pose,
    rig_blend: RigBlend,
    /// With what is left of the rig before.
    pose: Pose,
    /// That of the tick before, which drawing starts from.
    previous: Pose,
    subject: Option<Subject>,
    steering: Vector2<f32>,
    turning: Vector2<f32>,
    /// Degrees that smoothing has yet to turn.
    owed: Vector2<f32>,
    assists: ViaSerde<Assists>,
    held_stick: HeldStick,
    /// Those of the tick before, and of this one.
    effects: [Offset; 2],
    /// What is on screen, if effects have changed it.
    affected: Option<Pose>,
}

/// What following goes by.
#[derive(Clone, Copy)]
pub(crate) struct FollowInput<'a> {
    pub dt: f32,
    pub aspect: f32,
    pub index: &'a SceneIndex,
    pub registry: &'a Registry,
    pub events: &'a [Event],
    pub group: Option<Group>,
}

impl Default for PlayerCamera {
    fn default() -> Self {
        Self::following(Handle::NONE)
    }
}

impl ScriptTrait for PlayerCamera {}

impl PlayerCamera {
    /// A camera with the default tuning.
    pub fn following(target: Handle<Node>) -> Self {
        Self {
            target: target.into(),
            rig: Default::default(),
            blend_time: 1.2.into(),
            keep: Default::default(),
            first_person: Default::default(),
            spring_arm: Default::default(),
            free_look: Default::default(),
            chase: Default::default(),
            custom: Default::default(),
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
        Keep::register_editors(editors);
        FreeLook::register_editors(editors);
        register_groups!(editors: Orbit, FirstPerson, Eyes, SpringArm, Following, Spring, Chase, Custom, Pursuit, OtherCharacter);
        editors.register_inheritable_enum::<Rig, _>();
        editors.register_inheritable_enum::<Framing, _>();
        editors.register_inheritable_enum::<magpie_core::smoothing::Ease, _>();
    }

    /// As it is shown, with any shots.
    pub(crate) fn pose(&self) -> Pose {
        match self.memory.subject.filter(|_| self.director.share > 0.0) {
            Some(subject) => self.director.shown.as_pose(subject.head()),
            None => self.memory.pose,
        }
    }

    /// Whom the current pose was made for.
    pub(crate) fn subject(&self) -> Option<Subject> {
        self.memory.subject
    }

    fn built_in(&self, rig: Rig) -> &dyn BuiltInRig {
        match rig {
            Rig::Keep => &self.keep,
            Rig::FirstPerson => &self.first_person,
            Rig::SpringArm => &self.spring_arm,
            Rig::FreeLook => &self.free_look,
            Rig::Chase => &self.chase,
            _ => &self.custom,
        }
    }

    fn active_rig(&self) -> &dyn BuiltInRig {
        self.built_in(self.memory.rig)
    }

    fn active_rig_mut(&mut self) -> &mut dyn BuiltInRig {
        match self.memory.rig {
            Rig::Keep => &mut self.keep,
            Rig::FirstPerson => &mut self.first_person,
            Rig::SpringArm => &mut self.spring_arm,
            Rig::FreeLook => &mut self.free_look,
            Rig::Chase => &mut self.chase,
            _ => &mut self.custom,
        }
    }

    /// While she flies, looking moves the pointer and not the camera.
    fn is_chasing(&self) -> bool {
        self.memory.subject.is_some_and(|subject| subject.ride.is_some())
    }

    /// What the rig leaves her of the player's input.
    pub(crate) fn restrain(&self, controls: &Controls, is_hanging: bool) -> Controls {
        if self.memory.rig != Rig::FirstPerson {
            return *controls;
        }
        let (pace, old) = (*self.first_person.pace, self.memory.rig_blend.weight());
        // She has to be able to let go of a rope.
        controls.restrained(pace + (1.0 - pace) * old, *self.first_person.can_jump || is_hanging)
    }

    /// Before movement: takes the player's turning, so that she is steered by the new view.
    pub(crate) fn turn(&mut self, node: Handle<Node>, graph: &Graph, controls: &Controls, dt: f32) {
        if self.memory.ticks == 0 {
            self.wake(node, graph);
        }
        let (orbit, input, mut memory) = (self.active_rig().orbit(), &controls.input, *self.memory);
        memory.ticks = memory.ticks.saturating_add(1);
        let turns = (orbit.mouse_turn(input.look_mouse), orbit.steady_turn(input));
        let (mouse, steady) = if self.director.share > 0.0 || self.is_chasing() { Default::default() } else { turns };
        memory.held_stick.update(input.movement, mouse + steady != Vector2::zeros());
        // A mouse reports in bursts, which would make for a jumpy foresight.
        memory.turning = memory.turning.lerp(&(steady + mouse / dt), 0.5);
        if memory.turning.norm() < 0.5 {
            memory.turning = Vector2::zeros();
        }
        *memory.assists = input.assists;
        memory.steering = if input.assists.calm_camera { Vector2::zeros() } else { input.movement };
        let (shown_already, gradual) = match *orbit.turn_time > 0.0 {
            true => (Vector2::zeros(), orbit.smooth(mouse + steady * dt, &mut memory.owed, dt)),
            false => (mouse, steady * dt),
        };
        *self.memory = memory;
        (self.memory.own, self.memory.pose) = self.turned(&self.memory.pose, shown_already);
        self.memory.previous = self.memory.pose;
        (self.memory.own, self.memory.pose) = self.turned(&self.memory.pose, gradual);
    }

    fn wake(&mut self, node: Handle<Node>, graph: &Graph) {
        keep_in_range(self, graph[node].name());
        let look = transform_of(graph, node).look();
        let pose = Pose { yaw: yaw_of(look), pitch: pitch_of(look), ..Default::default() };
        (self.memory.rig, self.memory.own, self.memory.pose) = (*self.rig, pose, pose);
    }

    /// The rig's own pose, turned as far as it allows, and another that has been turned as far.
    fn turned(&self, other: &Pose, degrees: Vector2<f32>) -> (Pose, Pose) {
        let before = self.memory.own;
        let paced = Vector2::new(degrees.x, degrees.y * self.active_rig().pitch_pace(before.pitch));
        let own = before.turned(paced, self.active_rig().pitch_limits());
        let pitch = own.pitch + (other.pitch - before.pitch);
        (own, Pose { yaw: space::wrapped(other.yaw + degrees.x), pitch, ..*other })
    }

    /// After physics: follows her to where she now is.
    pub(crate) fn follow(&mut self, node: Handle<Node>, graph: &mut Graph, input: &FollowInput, scripts: &mut Lent) {
        if !graph.is_valid_handle(*self.target) {
            Log::err_once(node.index() as usize, format!("The PlayerCamera on {} has no target.", graph[node].name()));
            return;
        }
        let world = input.index.world(graph, self.stopped_by.0, *self.target);
        let (origin, before) = (position_of(graph, *self.target), self.memory.subject);
        let subject = match input.registry.role::<dyn Character>(graph, *self.target) {
            Some(character) => character.subject(origin),
            None => self.other_character.observe(origin, before.as_ref(), &world, input.dt),
        };
        let cx = CameraContext {
            dt: input.dt,
            subject,
            graph,
            events: input.events,
            world: &world,
            scenery: &input.index.world(graph, self.stopped_by.0 | STOPS_THIEF, *self.target),
            group: input.group,
            steering: self.memory.steering,
            turning: self.memory.turning,
            pitch_limits: Default::default(),
            full_length: 0.0,
            half_view: 0.0,
            assists: *self.memory.assists,
            is_cut: self.memory.ticks <= WARM_UP_TICKS
                || before.is_none_or(|before| before.teleports != subject.teleports),
        };
        for stage in scripts.each::<dyn CameraStage>() {
            let degrees = Vector2::from(stage.turn(&cx, &self.memory.own));
            if degrees.sum().is_finite() {
                self.memory.own = self.memory.own.turned(degrees, self.active_rig().pitch_limits());
            }
        }
        self.run_rig(&cx, scripts);
        let memory = &mut *self.memory;
        memory.pose = memory.rig_blend.apply(&cx, &memory.own, memory.previous.position(), *self.blend_time);
        self.change_rig(&cx, scripts);

        let (stride, memory) = (self.active_rig().fastest_slide() * input.dt + 0.01, &mut *self.memory);
        if cx.is_cut {
            memory.previous = memory.pose;
        } else if memory.previous.length - memory.pose.length > stride {
            memory.previous.length = memory.pose.length;
        }
        memory.subject = Some(subject);
        let view = self.direct(graph, &cx);
        let view = self.add_effects(view, &cx, scripts);
        showing::place(node, graph, &view, input.aspect);
    }

    fn add_effects(&mut self, plain: View, cx: &CameraContext, scripts: &mut Lent) -> View {
        let mut wanted = plain;
        scripts.each::<dyn CameraStage>().for_each(|stage| stage.effect(cx, &mut wanted));
        let offset = Offset::between(&plain, &wanted);
        let shown = offset.apply(&plain, cx.world);
        self.memory.effects = [if cx.is_cut { offset } else { self.memory.effects[1] }, offset];
        self.memory.affected = shown.map(|view| view.as_pose(self.pose().focus()));
        shown.unwrap_or(plain)
    }

    fn run_rig(&mut self, cx: &CameraContext, scripts: &mut Lent) {
        let (mut pose, half_view, rig) = (self.memory.own, (self.field_of_view() / 2.0).tan(), self.active_rig());
        let cx = &CameraContext {
            pitch_limits: rig.pitch_limits(),
            full_length: rig.full_length(pose.pitch),
            half_view,
            ..*cx
        };
        if cx.is_cut {
            pose.length = cx.full_length;
        }
        // The arm depends on the focus and the focus on the arm; a few rounds settle both.
        for _ in 0..if cx.is_cut { 8 } else { 1 } {
            if self.memory.rig == Rig::Custom {
                self.custom.place(scripts.each::<dyn CameraRig>().next(), cx, &mut pose);
            }
            self.active_rig_mut().run(cx, &mut pose);
            arm::double_check(cx, &mut pose);
        }
        self.memory.own = pose;
    }

    fn change_rig(&mut self, cx: &CameraContext, scripts: &mut Lent) {
        let wanted = cx.subject.ride.map(|_| Rig::Chase).or(self.memory.ordered).unwrap_or(*self.rig);
        if wanted == self.memory.rig {
            return;
        }
        let field_of_view = self.field_of_view();
        (self.memory.rig, self.memory.rig_blend) = (wanted, RigBlend::default());
        self.memory.own = self.memory.pose.turned(Vector2::zeros(), self.active_rig().pitch_limits());
        self.run_rig(&CameraContext { is_cut: true, ..*cx }, scripts);
        if cx.is_cut {
            self.memory.pose = self.memory.own;
        } else {
            let wider = (field_of_view - self.field_of_view()).to_degrees();
            self.memory.rig_blend = RigBlend::between(&self.memory.pose, &self.memory.own, wider);
        }
    }

    /// In radians.
    fn field_of_view(&self) -> f32 {
        let added = self.memory.assists.wider_view + self.active_rig().wider() + self.memory.rig_blend.field_of_view();
        (*self.active_rig().orbit().field_of_view + added).clamp(20.0, 120.0).to_radians()
    }
}
