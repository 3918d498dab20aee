//! The script of a flying machine. While she is aboard it moves her body, and is drawn where that is.

use super::{
    flying::{Airframe, Hover, Jet, Stick, sweep},
    gun::{Course, Gun, Target},
    landing::{self, Landing},
    mooring::Mooring,
    pointer::Pointer,
    rotors::Rotors,
};
use crate::FlightEvent;
use fyrox::core::{algebra::Vector2, color::Color, math::ray::Ray};
use magpie_core::{
    Action, Controls, Event, Gizmos, View,
    space::{Footing, Placement, UP, Vec3, pitch_of, position_of, rotation, wrapped, yaw_of},
    tuning::prelude::*,
    world::{Probe, SceneWorld, Volume, World},
};

tuning! {
    /// Its size, and what it can bear.
    Hull {
        /// Of the ball that it collides as, in metres. That is centred 0.8 m above its origin.
        radius = 1.3 "m" in 0.9..=10.0 by 0.1,
        /// It is not hurt by a knock of fewer m/s than this.
        harmless_knock = 6.0 "m/s" in 0.0..=100.0 by 0.5,
        /// What each m/s beyond that takes, in hundredths of it.
        crash_damage = 1.8 "%" in 0.0..=100.0 by 0.1,
        /// How much of it is mended in a second, in hundredths.
        mending = 1.0 "%/s" in 0.0..=100.0 by 0.1,
        /// Seconds outside its limits before it turns back by itself.
        countdown = 5.0 "s" in 0.0..=60.0 by 0.5,
    }
}

pub(crate) const MIDDLE: Vec3 = Vec3::new(0.0, 0.8, 0.0);
/// It can land within this many metres of where it was placed.
const DOCK_RADIUS: f32 = 9.0;
/// A crash at this many m/s stalls the jet.
const STALLING: f32 = 14.0;

/// A flying machine, for the deed `Board`. She stands at this node's origin, and where that is placed is its dock.
/// Parts of its model whose names begin with `Rotor` are spun.
#[derive(Clone, Debug, Reflect, Visit, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "6f0b0a57-30d4-4f0c-9b39-1f6c1c0a7a39")]
#[visit(optional)]
pub struct Craft {
    /// Fast and banking, towards the pointer.
    jet: Jet,
    /// Slow and exact.
    hover: Hover,
    /// Its size, and what it can bear.
    hull: Hull,
    /// Its gatling.
    pub(super) gun: Gun,
    /// Where shots leave, in metres from its origin.
    barrel: InheritableVariable<Vec3>,
    /// A node whose volume, a one-metre cube, she is turned back into.
    limits: InheritableVariable<Option<Handle<Node>>>,
    #[reflect(hidden)]
    pub(super) memory: Transient<Memory>,
    #[reflect(hidden)]
    dock: Transient<Mooring>,
    #[reflect(hidden)]
    #[visit(skip)]
    rotors: Rotors,
}

#[derive(Clone, Copy, Debug, Default, Visit)]
#[visit(optional)]
pub(super) struct Memory {
    pub frame: Airframe,
    before: Airframe,
    pub pointer: Pointer,
    pub is_jet: bool,
    /// From 0 to 1, when it is downed.
    pub damage: f32,
    /// Seconds for which it has been outside its limits.
    outside_for: f32,
    /// Where she got on.
    pub boarded_from: Vec3,
    pub landing: Option<Landing>,
    /// The scene's seconds at which it set her down, and where.
    pub landed: Option<f32>,
    pub landed_at: Vec3,
}

impl Default for Craft {
    fn default() -> Self {
        let (jet, hover, hull, gun, limits, memory, dock, rotors) = Default::default();
        Self { jet, hover, hull, gun, barrel: Vec3::new(0.0, 0.1, 1.8).into(), limits, memory, dock, rotors }
    }
}

impl ScriptTrait for Craft {}

/// What a tick of flight came to.
pub(super) struct Flown {
    /// Where her feet should be.
    pub feet: Vec3,
    /// Of a crash, the m/s that hurt.
    pub knock: f32,
}

impl Craft {
    pub(super) fn dock(&mut self, node: Handle<Node>, graph: &Graph) -> Footing {
        self.dock.find(node, graph)
    }

    pub(super) fn dock_place(&self) -> Option<Vec3> {
        self.dock.place()
    }

    pub(super) fn can_alight(&self, feet: Vec3) -> bool {
        !self.memory.is_jet && self.memory.landing.is_none() && self.is_by_its_dock(feet)
    }

    fn is_by_its_dock(&self, place: Vec3) -> bool {
        self.dock_place().is_some_and(|dock| (place - dock).norm() < DOCK_RADIUS)
    }

    /// Where she got on, unless a deed put her aboard from far away.
    pub(super) fn begin_to_land(&mut self) {
        let near = Some(self.memory.boarded_from).filter(|place| self.is_by_its_dock(*place));
        self.memory.landing = near.or(self.dock_place()).map(Landing::at);
    }

    /// Whole, and at rest with this yaw.
    pub(super) fn refit(&mut self, yaw: f32) {
        magpie_core::tuning::force_into_range(self);
        let frame = Airframe::facing(yaw);
        *self.memory = Memory { frame, before: frame, boarded_from: self.memory.boarded_from, ..Default::default() };
    }

    pub(super) fn target(&self, feet: Vec3) -> Target {
        Target {
            centre: feet + MIDDLE,
            radius: *self.hull.radius,
            velocity: self.memory.frame.velocity,
            node: Handle::NONE,
        }
    }

    /// Seconds until it turns back, while it is outside its limits.
    pub(super) fn countdown(&self) -> Option<f32> {
        (self.memory.outside_for > 0.0).then(|| (*self.hull.countdown - self.memory.outside_for).max(0.0))
    }

    pub(super) fn fly(
        &mut self,
        feet: Vec3,
        controls: &Controls,
        world: &SceneWorld,
        events: &mut Vec<Event>,
        dt: f32,
    ) -> Flown {
        self.memory.before = self.memory.frame;
        self.memory.pointer.update(&controls.input, dt);
        let memory = &mut *self.memory;
        memory.landing.take_if(|landing| landing.has_failed());
        if let Some(landing) = &mut memory.landing {
            let moved = landing.fly(feet, *self.hull.radius, &mut memory.frame, &self.hover, world, dt);
            return Flown { feet: feet + moved, knock: 0.0 };
        }
        let homewards = self.mind_limits(feet, world.graph, events, dt);
        let memory = &mut *self.memory;
        let climb = f32::from(controls.is_held(Action::Jump)) - f32::from(controls.is_held(Action::Plunge));
        let stick = homewards.unwrap_or(Stick { pointer: memory.pointer.tilt(), movement: controls.movement(), climb });
        let mut is_jet = homewards.is_some() || memory.is_jet != controls.is_pressed(crate::SWITCH_FLIGHT);
        if is_jet {
            memory.frame.jet(&self.jet, stick, dt)
        } else {
            memory.frame.hover(&self.hover, stick, dt)
        }

        let mut centre = feet + MIDDLE;
        let impact = sweep(&mut centre, &mut memory.frame.velocity, *self.hull.radius, world, dt);
        let knock = (impact - *self.hull.harmless_knock).max(0.0);
        memory.damage = (memory.damage + (knock * *self.hull.crash_damage - *self.hull.mending * dt) / 100.0).max(0.0);
        events.extend((knock > 0.0).then(|| Event::custom(FlightEvent::Crash)));
        is_jet &= impact < STALLING;
        if std::mem::replace(&mut memory.is_jet, is_jet) != is_jet {
            events.push(Event::custom(if is_jet { FlightEvent::Jet } else { FlightEvent::Hover }));
        }
        Flown { feet: centre - MIDDLE, knock }
    }

    /// What steers it, if that is no longer the player.
    fn mind_limits(&mut self, feet: Vec3, graph: &Graph, events: &mut Vec<Event>, dt: f32) -> Option<Stick> {
        let limits = self.limits.filter(|limits| graph.is_valid_handle(*limits))?;
        let (before, is_outside) = (self.countdown(), Volume::of(limits, graph)?.distance(feet) > 0.0);
        self.memory.outside_for = if is_outside { self.memory.outside_for + dt } else { 0.0 };
        let left = self.countdown()?;
        if before.is_none_or(|before| before.ceil() != left.ceil()) {
            events.push(Event::custom(if left > 0.0 { FlightEvent::Warning } else { FlightEvent::TurnedBack }));
        }
        let (home, frame) = (position_of(graph, limits) - feet, self.memory.frame);
        let pointer = Vector2::new(wrapped(frame.yaw - yaw_of(home)), frame.pitch - pitch_of(home)) / 25.0;
        (left == 0.0).then(|| Stick { pointer: pointer.map(|along| along.clamp(-1.0, 1.0)), ..Default::default() })
    }

    /// The course of the shot that leaves on this tick, if one does.
    pub(super) fn shoot(
        &mut self,
        feet: Vec3,
        controls: &Controls,
        view: View,
        targets: &[Target],
        world: &dyn World,
        dt: f32,
    ) -> Option<Course> {
        let is_held = controls.is_held(crate::FIRE) || controls.is_pressed(crate::FIRE);
        self.gun.fires(is_held, dt).then(|| {
            // The barrel sticks out of its ball, and must not poke through a wall.
            let barrel =
                world.reach(Probe::Ball(0.05), feet + MIDDLE, self.memory.frame.attitude() * *self.barrel - MIDDLE);
            let ray = Ray::new(view.position, self.memory.pointer.ray(&view));
            self.gun.course(barrel, ray, controls.input.assists.aim_assist, targets, world)
        })
    }

    /// With her feet as they are drawn, if she is aboard.
    pub(super) fn draw(&mut self, node: Handle<Node>, feet: Option<Vec3>, share: f32, seconds: f32, graph: &mut Graph) {
        let Footing { place: dock, yaw } = self.dock(node, graph);
        let attitude =
            magpie_core::space::turn_between(self.memory.before.attitude(), self.memory.frame.attitude(), share);
        let pose = feet.map(|position| Placement { position, attitude });
        let moored =
            Placement { position: dock + UP * 0.04 * (seconds * 1.5).sin(), attitude: rotation(0.0, yaw, 0.0) };
        let left = Placement { position: self.memory.landed_at, attitude: self.memory.frame.attitude() };
        let moored = self.memory.landed.map_or(moored, |then| landing::drift(left, moored, seconds - then));
        self.rotors.draw(node, pose.unwrap_or(moored), if feet.is_some() { seconds } else { seconds / 6.0 }, graph);
        self.dock.leave(node, graph);
    }

    pub(crate) fn draw_gizmo(&self, node: Handle<Node>, graph: &Graph, gizmos: &mut Gizmos) {
        let colour = Color::opaque(120, 220, 255);
        gizmos.ball(position_of(graph, node) + MIDDLE, *self.hull.radius, colour);
        self.limits.iter().for_each(|limits| gizmos.volume(*limits, graph, colour));
    }
}
