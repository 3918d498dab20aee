//! The script of the player camera: it reads the scene, runs a rig and places the camera.

mod commands;
mod directing;
mod role;
mod showing;
mod stages;

pub use commands::Aim;

use super::{
    CameraContext,
    arm::Arm,
    aside::Aside,
    detour::Detour,
    eyes::Eyes,
    focus::Focus,
    following::Following,
    held_stick::HeldStick,
    offset::Offset,
    orbit::Orbit,
    other_character::OtherCharacter,
    pursuit::Pursuit,
    rig_blend::RigBlend,
    rigs::{BuiltInRig, Chase, Custom, FirstPerson, FreeLook, Keep, Shoulder, SpringArm},
    sightline,
};
use commands::Commands;
use fyrox::{
    core::{algebra::Vector2, log::Log, math::Matrix4Ext},
    gui::inspector::editors::PropertyEditorDefinitionContainer,
    scene::collider::BitMask,
};
use magpie_core::{
    Assists, Character, Controls, Event, Group, Lent, Pose, Registry, Rig, SceneIndex, Shake, Subject, ViaSerde,
    space::{self, Vec3, pitch_of, position_of, transform_of, yaw_of},
    tuning::{inherit_what_is_not_stored, keep_in_range, prelude::*},
    world::{STOPS_CAMERA, STOPS_THIEF},
};
use magpie_director::{CameraRig, Director, LockOn, Recentre, Shaking, SpeedView, Zoom};

/// Until a new scene's colliders have all reached the physics engine, every tick is a cut.
const WARM_UP_TICKS: u32 = 3;

/// A camera that follows a character with one of several rigs, and never clips. Put it on a camera
/// node that is not a child of its target. It starts out looking the way that node looks.
#[derive(Clone, Debug, Reflect, Visit, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "6f0b0a57-30d4-4f0c-9b39-1f6c1c0a7a0a")]
#[visit(optional, pre_visit_method = "before_visit")]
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
    /// Close behind one shoulder, for aiming.
    shoulder: Shoulder,
    /// The turning and collision of a rig that is a script of the game's own.
    custom: Custom,
    /// How it gets behind her.
    recentre: Recentre,
    /// How the player moves it in and out.
    zoom: Zoom,
    /// How the view shakes.
    shake: Shaking,
    /// How it locks on to a LockTarget.
    lock_on: LockOn,
    /// How the view widens with her speed on foot.
    speed_view: SpeedView,
    /// A prop fades while it is in the way, within this many metres of the lens. At 0 none does.
    #[reflect(min_value = 0.0, max_value = 20.0, step = 0.1, tag = "m")]
    fade_props_within: InheritableVariable<f32>,
    /// Only colliders that are members of one of these collision groups stop the camera.
    stopped_by: InheritableVariable<BitMask>,
    /// The size of a target that has no Thief script.
    other_character: OtherCharacter,
    #[reflect(hidden)]
    memory: Transient<Memory>,
    #[reflect(hidden)]
    director: Transient<Director>,
    #[reflect(hidden)]
    #[visit(skip)]
    commands: Commands,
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
    detour: Detour,
    /// With what is left of the rig before.
    pose: Pose,
    /// That of the tick before, which drawing starts from.
    previous: Pose,
    subject: Option<Subject>,
    steering: Vector2<f32>,
    hand: Vector2<f32>,
    turning: Vector2<f32>,
    /// Degrees that stages add to the field of view.
    wider: f32,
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
    pub controls: &'a Controls,
    pub framed: &'a [Group],
    pub shakes: &'a [Shake],
    /// It feels the shakes that come from no place.
    pub is_the_players: bool,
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
            shoulder: Default::default(),
            custom: Default::default(),
            recentre: Default::default(),
            zoom: Default::default(),
            shake: Default::default(),
            lock_on: Default::default(),
            speed_view: Default::default(),
            fade_props_within: 3.0.into(),
            stopped_by: BitMask(STOPS_CAMERA).into(),
            other_character: Default::default(),
            memory: Default::default(),
            director: Default::default(),
            commands: Default::default(),
        }
    }

    fn before_visit(&mut self, visitor: &Visitor) {
        inherit_what_is_not_stored(self, visitor);
    }

    /// The way it looks on this tick, or looked before a cut while the stick is still held, or to what it is locked on
    /// to. Steer a character of your own relative to this.
    pub fn forward(&self) -> Vec3 {
        space::forward(self.heading(), self.pose().pitch)
    }

    pub(crate) fn heading(&self) -> f32 {
        // By the view, which looks past her, she would circle a target that she is steered straight at.
        let bearing = self.lock_on.bearing().filter(|_| self.director.share == 0.0);
        bearing.unwrap_or(self.pose().yaw + self.memory.held_stick.offset)
    }

    pub(crate) fn register_editors(editors: &PropertyEditorDefinitionContainer) {
        Keep::register_editors(editors);
        FreeLook::register_editors(editors);
        register_groups!(editors: Orbit, FirstPerson, Eyes, SpringArm, Following, Focus, Arm, Aside, Chase, Custom, Pursuit);
        register_groups!(editors: Shoulder, OtherCharacter);
        editors.register_inheritable_enum::<Rig, _>();
    }

    /// The yaw that she is to face wherever she goes, while she strafes.
    pub(crate) fn faces(&self) -> Option<f32> {
        let faces_the_view = self.memory.rig == Rig::Shoulder && *self.shoulder.strafes;
        self.lock_on.bearing().or(faces_the_view.then_some(self.memory.pose.yaw)).filter(|_| self.director.share == 0.0)
    }

    /// Where it is, after collision and with any shots.
    pub fn pose(&self) -> Pose {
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
            Rig::Shoulder => &self.shoulder,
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
            Rig::Shoulder => &mut self.shoulder,
            _ => &mut self.custom,
        }
    }

    /// Not in a shot, nor while she flies, when looking moves the pointer.
    fn is_the_players_to_work(&self) -> bool {
        self.director.share == 0.0 && self.memory.subject.is_none_or(|subject| subject.ride.is_none())
    }

    fn turns_by_hand(&self) -> bool {
        self.is_the_players_to_work() && self.lock_on.target().is_none()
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
        self.obey();
        let (orbit, input, mut memory) = (self.active_rig().orbit(), &controls.input, *self.memory);
        memory.ticks = memory.ticks.saturating_add(1);
        let turns = (orbit.mouse_turn(input.look_mouse), orbit.steady_turn(input));
        let (mouse, steady) = if self.turns_by_hand() { turns } else { Default::default() };
        memory.hand = if self.is_the_players_to_work() { turns.1 + turns.0 / dt } else { Vector2::zeros() };
        memory.held_stick.update(input.movement, mouse + steady != Vector2::zeros());
        // A mouse reports in bursts, which would make for a jumpy foresight.
        memory.turning = memory.turning.lerp(&(steady + mouse / dt), 0.5);
        if memory.turning.norm() < 0.5 {
            memory.turning = Vector2::zeros();
        }
        *memory.assists = input.assists;
        memory.steering = if input.assists.calm_camera || self.lock_on.target().is_some() {
            Vector2::zeros()
        } else {
            input.movement
        };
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
        self.obey();
        let (is_snapped, has_new_target) = self.commands.take_jumps();
        let (origin, before) = (position_of(graph, *self.target), self.memory.subject);
        let subject = match input.registry.role::<dyn Character>(graph, *self.target) {
            Some(character) => character.subject(origin),
            None => self.other_character.observe(
                origin,
                self.memory.own.yaw,
                before.as_ref().filter(|_| !has_new_target),
                &world,
                input.dt,
            ),
        };
        let has_jumped = before.is_none_or(|before| before.teleports != subject.teleports && !has_new_target);
        let at_rest = input.controls.muted();
        let cx = CameraContext {
            dt: input.dt,
            subject,
            graph,
            events: input.events,
            scripted: &input.index.scripted,
            controls: if self.is_the_players_to_work() { input.controls } else { &at_rest },
            world: &world,
            scenery: &input.index.world(graph, self.stopped_by.0 | STOPS_THIEF, *self.target),
            framed: input.framed,
            steering: self.memory.steering,
            hand: self.memory.hand,
            turning: self.memory.turning,
            pitch_limits: Default::default(),
            full_length: 0.0,
            zoom: 1.0,
            is_aimed: false,
            half_view: 0.0,
            assists: *self.memory.assists,
            is_cut: self.memory.ticks <= WARM_UP_TICKS || has_jumped || is_snapped,
        };
        self.feel_shakes(input, subject.feet);
        let cx = self.run_stages(cx, scripts);
        if !has_new_target {
            self.run_rig(&cx, scripts);
            let memory = &mut *self.memory;
            memory.pose = memory.rig_blend.apply(&cx, &memory.own, memory.previous.position(), *self.blend_time);
        }
        self.change_rig(&cx, scripts, has_new_target);

        // An arm that has cut is not drawn on its way.
        let stride = self.active_rig().arm().map_or(f32::MAX, Arm::fastest_slide) * input.dt + 0.01;
        let memory = &mut *self.memory;
        if cx.is_cut {
            memory.previous = memory.pose;
        } else if memory.previous.length - memory.pose.length > stride {
            memory.previous.length = memory.pose.length;
        }
        memory.detour.follow(&cx, &memory.pose, stride);
        memory.subject = Some(subject);
        let view = self.direct(graph, &cx);
        let view = self.add_effects(view, &cx, scripts);
        showing::place(node, graph, &view, input.aspect);
    }

    /// With what the running rig says of itself.
    fn with_the_rig<'a>(&self, cx: &CameraContext<'a>) -> CameraContext<'a> {
        let (rig, half_view) = (self.active_rig(), (self.field_of_view() / 2.0).tan());
        let full_length = rig.full_length(self.memory.own.pitch) * cx.zoom;
        CameraContext { pitch_limits: rig.pitch_limits(), full_length, half_view, ..*cx }
    }

    fn run_rig(&mut self, cx: &CameraContext, scripts: &mut Lent) {
        let (mut pose, cx) = (self.memory.own, &self.with_the_rig(cx));
        if cx.is_cut {
            pose.length = cx.full_length;
        }
        // The arm depends on the focus and the focus on the arm; a few rounds settle both.
        for _ in 0..if cx.is_cut { 8 } else { 1 } {
            if self.memory.rig == Rig::Custom {
                self.custom.place(scripts.each::<dyn CameraRig>().next(), cx, &mut pose);
            }
            self.active_rig_mut().run(cx, &mut pose);
            sightline::double_check(cx, &mut pose);
        }
        self.memory.own = pose;
    }

    fn change_rig(&mut self, cx: &CameraContext, scripts: &mut Lent, has_new_target: bool) {
        let wanted = cx.subject.ride.map(|_| Rig::Chase).unwrap_or(self.rig());
        if wanted == self.memory.rig && !has_new_target {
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
        let added = self.memory.assists.wider_view
            + self.memory.wider
            + self.active_rig().wider()
            + self.memory.rig_blend.field_of_view();
        (*self.active_rig().orbit().field_of_view + added).clamp(20.0, 120.0).to_radians()
    }
}
