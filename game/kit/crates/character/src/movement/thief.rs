//! The script that moves her: it reads the scene, runs the rules and pushes the body.

mod role;
mod travelling;

use super::{
    Body, Freedom, Gait, Jump, JumpPreview, Motion, Moves, Nearby, Run, Senses, State, Step, Swing,
    arc::{self, Trail},
    ground,
    jostle::{Jostled, jostle},
    moves::state_of,
    physical,
    respawn_points::RespawnPoints,
    states,
};
use crate::abilities::Abilities;
use fyrox::{
    core::{algebra::UnitQuaternion, color::Color, log::Log, math::Matrix4Ext},
    scene::{collider::ColliderShape, rigidbody::RigidBody},
};
use magpie_core::{
    Ability, Character, Controls, Event, Gizmos, Lent, Ride, SceneIndex,
    space::{self, Vec3, flat, position_of, rotation, transform_of, yaw_of},
    tuning::{keep_in_range, prelude::*},
    world::{STOPS_THIEF, SceneWorld, Solid, Traffic, World},
};
use std::collections::BTreeSet;

/// A new scene's colliders reach the physics engine within this many ticks.
const WARM_UP_TICKS: u32 = 2;
/// Found this many metres from where she was going, she has been moved by other code.
const TELEPORT_DISTANCE: f32 = 2.0;
/// An upward push of this many m/s lifts her off the ground.
const LIFT_OFF_SPEED: f32 = 2.0;
/// Her landing is foreseen afresh after this many ticks.
const FORESIGHT_TICKS: u32 = 5;

/// A third-person character. Put it on a rigid body whose origin is at her feet.
#[derive(Clone, Debug, Default, Reflect, Visit, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "6f0b0a57-30d4-4f0c-9b39-1f6c1c0a7a06")]
#[visit(optional)]
pub struct Thief {
    /// The child of the body that is turned to face where she goes. It looks along +Z.
    pub(crate) figure: InheritableVariable<Handle<Node>>,
    /// Her size, and the ground that she can stand on.
    pub(crate) body: Body,
    /// Running, and steering in the air.
    pub(crate) run: Run,
    /// Jumping and falling.
    pub(crate) jump: Jump,
    /// Swinging on a rope.
    swing: Swing,
    /// The moves that crystals unlock.
    pub(crate) abilities: Abilities,
    #[reflect(hidden)]
    memory: Transient<Memory>,
}

#[derive(Clone, Copy, Debug, Default, Visit)]
#[visit(optional)]
struct Memory {
    ticks: u32,
    warm_up_left: u32,
    first_facing: Option<f32>,
    motion: Motion,
    respawn_points: RespawnPoints,
    /// At the start, or the last checkpoint.
    start_facing: f32,
    has_checkpoint: bool,
    /// Seconds until she is sent back there.
    caught_for: Option<f32>,
    /// Where the body was sent on the last tick, and how fast; anything else came from outside.
    sent_to: Vec3,
    sent_at: Vec3,
    teleports: u32,
    ride: Option<Ride>,
    /// She has been put somewhere, and has not yet felt for the ground there.
    just_placed: bool,
    apex: f32,
    landing: Option<f32>,
    #[visit(skip)]
    trail: Trail,
    /// As the move that is under way names it.
    #[visit(skip)]
    move_state: Option<&'static str>,
}

/// What one step goes by.
pub(crate) struct StepInput<'a> {
    pub dt: f32,
    pub controls: &'a Controls,
    /// Where the camera looks.
    pub view: Vec3,
    /// The yaw that she faces wherever she goes, while she strafes.
    pub faces: Option<f32>,
    pub nearby: &'a Nearby,
    /// Her moves that are scripts and have needed a crystal.
    pub unlocked: &'a BTreeSet<String>,
    pub index: &'a SceneIndex,
}

impl ScriptTrait for Thief {}

impl Thief {
    /// What she is doing, as a trace names it: `idle`, `run`, `jump`, `fall`, `wall_kick` and so on.
    pub fn state(&self) -> &'static str {
        match self.memory.ride {
            _ if self.is_caught() => "caught",
            Some(Ride { is_jet: true, .. }) => "jet",
            Some(_) => "hover",
            None => {
                states::name(self.memory.motion.state, &self.abilities).or(self.memory.move_state).unwrap_or("fall")
            }
        }
    }

    /// Whether she stands on something.
    pub fn is_grounded(&self) -> bool {
        self.memory.motion.ground.is_some()
    }

    /// Her velocity relative to what she stands on, or last stood on, in m/s.
    pub fn velocity(&self) -> Vec3 {
        self.memory.motion.velocity
    }

    /// Lets her use an ability from now on.
    pub fn unlock(&mut self, ability: Ability) {
        self.abilities.unlock(ability);
    }

    /// Whether she can use an ability.
    pub fn has(&self, ability: Ability) -> bool {
        self.abilities.has(ability)
    }

    /// Her wall kicks: how many are left, and how many she has in all. None while they are locked.
    pub fn kicks_left(&self) -> Option<(u32, u32)> {
        self.abilities.kicks_left()
    }

    /// The node of the rope that she holds, and how many metres of it are above her hands.
    pub fn grip(&self) -> Option<(Handle<Node>, f32)> {
        (self.memory.motion.state == State::Swing).then(|| self.swing.grip())
    }

    /// Where that rope hangs from.
    pub fn anchor(&self) -> Option<Vec3> {
        self.grip().map(|_| self.swing.anchor())
    }

    /// Whether she stands on a solid at or below this node.
    pub fn stands_on(&self, node: Handle<Node>, graph: &Graph) -> bool {
        let (Some(ground), mut is_below) = (self.memory.motion.ground, false) else { return false };
        Solid::each_collider(node, graph, &mut |_, collider| is_below |= collider == ground.collider);
        is_below
    }

    /// Ends what she is doing, and sends her into the air with this velocity of her own, in m/s.
    pub fn throw(&mut self, velocity: Vec3) {
        self.memory.motion.launch(velocity);
        self.memory.motion.enter(State::Fall);
    }

    /// Her size, speed and jump.
    pub fn gait(&self) -> Gait<'_> {
        Gait { body: &self.body, run: &self.run, jump: &self.jump }
    }

    /// The node of the craft that she is flying.
    pub fn craft(&self) -> Option<Handle<Node>> {
        self.memory.ride.map(|ride| ride.craft)
    }

    /// With the default values, and this child of her body to turn.
    pub fn with_figure(figure: Handle<Node>) -> Self {
        Self { figure: figure.into(), ..Default::default() }
    }

    /// The capsule that she gives her collider.
    pub fn collider_shape(&self) -> ColliderShape {
        physical::shape(&self.body)
    }

    /// A running jump, and each ability from its top.
    pub(crate) fn draw_gizmo(&self, node: Handle<Node>, graph: &Graph, gizmos: &mut Gizmos) {
        let (feet, facing) = (position_of(graph, node), rotation(0.0, yaw_of(transform_of(graph, node).look()), 0.0));
        let mut draw =
            |arc: JumpPreview, colour| gizmos.path(arc.points.iter().map(|point| feet + facing * point), colour);
        let mut jump = JumpPreview::at_the_top(self.gait(), true);
        jump.fall();
        draw(jump, Color::WHITE);
        for &ability in Ability::ALL {
            let mut arc = JumpPreview::at_the_top(self.gait(), false);
            self.abilities.get(ability).preview(&mut arc);
            draw(arc, ability.hue());
        }
    }

    pub(crate) fn motion(&self) -> &Motion {
        &self.memory.motion
    }

    /// Returns her yaw if she has been sent back to the checkpoint.
    pub(crate) fn step(
        &mut self,
        node: Handle<Node>,
        graph: &mut Graph,
        input: &StepInput,
        scripts: &mut Lent,
        events: &mut Vec<Event>,
    ) -> Option<f32> {
        let body = graph.try_get_of_type::<RigidBody>(node).ok()?;
        let (found_velocity, own_mass) = (body.lin_vel(), body.mass());
        if self.memory.ticks == 0 {
            self.wake(node, graph);
        }
        let body = self.body.ducked_to(self.memory.motion.ducked_to);
        let mass = own_mass + physical::fit(node, graph, &body);
        self.memory.ticks = self.memory.ticks.wrapping_add(1).max(1);
        if self.memory.warm_up_left > 0 {
            self.memory.warm_up_left -= 1;
            return None;
        }
        self.memory.caught_for = self.memory.caught_for.map(|seconds| seconds - input.dt);
        if input.controls.input.retry || self.memory.caught_for.is_some_and(|seconds| seconds <= 0.0) {
            self.memory.respawn_points.start_over();
            self.memory.motion.facing = self.memory.start_facing;
            self.respawn(self.memory.respawn_points.start(graph, input.dt), node, graph, events);
            return Some(self.memory.start_facing);
        }
        let feet = position_of(graph, node);
        if (feet - self.memory.sent_to).norm() > TELEPORT_DISTANCE {
            self.arrive(feet);
            self.memory.sent_at = found_velocity;
        }
        let push = found_velocity - self.memory.sent_at;
        self.memory.feel_push(push);

        let knees = feet + space::UP * (*body.step_height - ground::TOLERANCE);
        let passes = |collider| input.nearby.lets_through(collider, knees);
        let world = SceneWorld { passes: Some(&passes), ..input.index.world(graph, STOPS_THIEF, node) };
        let controls = if self.is_caught() { &Controls::default() } else { input.controls };
        let (steer, yaw) = (controls.movement(), yaw_of(input.view));
        let senses = Senses {
            dt: input.dt,
            gait: Gait { body: &body, run: &self.run, jump: &self.jump },
            upright: &self.body,
            world: &world,
            nearby: input.nearby,
            controls,
            wish: space::right(yaw) * steer.x + space::forward(yaw, 0.0) * steer.y,
            view: input.view,
            faces: input.faces.map(|yaw| space::forward(yaw, 0.0)),
        };
        let memory = &mut *self.memory;
        let traffic = world.traffic(body.capsule(), body.centre(feet));
        let danger = memory.respawn_points.watch(&senses, &memory.motion, feet, graph);
        let (goal, is_crushed) = match danger {
            // Caught, she is about to go further back than this.
            Some(_) if memory.caught_for.is_none() => (feet, false),
            _ => {
                let moves = &mut Moves { abilities: &mut self.abilities, scripts, unlocked: input.unlocked };
                memory.advance(senses, moves, &mut self.swing, feet, traffic, events)
            }
        };
        let refuge =
            danger.or_else(|| is_crushed.then(|| memory.respawn_points.after_a_crush(&senses, graph)).flatten());
        if let Some(place) = refuge.filter(|_| memory.caught_for.is_none()) {
            events.extend(senses.hazard_near(feet, 0.0).filter(|it| it.is_water).map(|_| Event::Splash));
            self.respawn(place, node, graph, events);
            return None;
        }

        // The engine is left out of it unless there is something for her to push, or to be pushed by.
        physical::stop_by(STOPS_THIEF, traffic.has_loose_body, node, graph);
        memory.sent_to = goal;
        memory.sent_at = (goal - feet) / input.dt;
        // The tick's whole force at once: spread over the solver's substeps, it would fall short.
        graph[node.to_variant::<RigidBody>()].apply_impulse((memory.sent_at - found_velocity) * mass);
        self.pose_figure(rotation(0.0, self.memory.motion.facing, 0.0), graph);
        None
    }

    fn respawn(&mut self, feet: Vec3, node: Handle<Node>, graph: &mut Graph, events: &mut Vec<Event>) {
        events.push(Event::Respawn);
        self.arrive(feet);
        physical::stop_by(STOPS_THIEF, false, node, graph);
        travelling::set_body(node, graph, feet, Vec3::zeros());
    }

    fn pose_figure(&self, turn: UnitQuaternion<f32>, graph: &mut Graph) {
        if graph.is_valid_handle(*self.figure) {
            space::set_rotation(graph, *self.figure, turn);
        }
    }

    fn wake(&mut self, node: Handle<Node>, graph: &mut Graph) {
        keep_in_range(self, graph[node].name());
        let transform = transform_of(graph, node);
        physical::prepare(node, graph);
        self.memory.motion.facing = self.memory.first_facing.unwrap_or(yaw_of(transform.look()));
        if !self.memory.has_checkpoint {
            self.memory.respawn_points.set_start(transform.position());
            self.memory.start_facing = self.memory.motion.facing;
        }
        self.memory.respawn_points.start_over();
        self.arrive(transform.position());
        self.memory.warm_up_left = WARM_UP_TICKS;
    }

    /// Forgets all that she was doing, on being put somewhere else.
    fn arrive(&mut self, feet: Vec3) {
        let before = *self.memory;
        *self.memory = Memory {
            ticks: before.ticks,
            motion: Motion::at_rest(before.motion.facing),
            respawn_points: before.respawn_points,
            start_facing: before.start_facing,
            has_checkpoint: before.has_checkpoint,
            sent_to: feet,
            teleports: before.teleports.wrapping_add(1),
            just_placed: true,
            apex: feet.y,
            ..Default::default()
        };
    }
}

impl Memory {
    fn feel_push(&mut self, push: Vec3) {
        let motion = &mut self.motion;
        if push.norm() < 0.01 || motion.freedom == Freedom::Held {
            return;
        }
        if motion.ground.is_none() {
            motion.velocity += push;
        } else if push.y > LIFT_OFF_SPEED && self.sent_at.y > -LIFT_OFF_SPEED {
            motion.launch(motion.velocity + push);
            motion.enter(State::Fall);
        } else {
            motion.velocity += flat(push);
        }
    }

    /// Returns where her feet should be after this tick, and whether she is crushed there.
    fn advance(
        &mut self,
        senses: Senses,
        moves: &mut Moves,
        swing: &mut Swing,
        feet: Vec3,
        traffic: Traffic,
        events: &mut Vec<Event>,
    ) -> (Vec3, bool) {
        if std::mem::take(&mut self.just_placed)
            && let Some(ground) = ground::find(&senses, feet, 0.05)
        {
            self.motion.ground = Some(ground);
            self.motion.enter(State::Idle);
        }
        let state_before = self.motion.state;
        let mut step =
            Step { senses, motion: &mut self.motion, events, feet, ride: Vec3::zeros(), wanted_height: None };
        states::advance(&mut step, moves, swing);
        if !(step.feet + step.motion.velocity).sum().is_finite() {
            Log::err_once(line!() as usize, "A move gave her a place or a velocity that is no number.");
            (step.feet, *step.motion) = (feet, Motion::at_rest(0.0));
        }
        let Jostled { push, is_crushed } = jostle(&mut step, traffic);
        step.settle_height();
        step.motion.was_grounded = step.motion.is_grounded();
        let goal = step.feet;
        self.feel_push(push);

        if let State::Using(name) = self.motion.state {
            self.move_state = moves.named(name).map(|rules| state_of(rules));
        }
        self.apex = arc::apex(&senses, &self.motion, goal);
        if self.motion.ground.is_some() || self.motion.freedom == Freedom::Held {
            (self.landing, self.trail) = (None, Trail::default());
        } else if self.motion.state != state_before || self.ticks.is_multiple_of(FORESIGHT_TICKS) {
            self.landing = arc::landing(&senses, &self.motion, moves, goal, &mut self.trail);
        }
        (goal, is_crushed)
    }
}
