//! A dog, as a state machine with one state for each order.

use super::{
    Flock,
    animal::{Agility, Animal, DrawTime, Limbs},
    ground::Ground,
    path::Path,
    sheep::Threat,
};
use crate::{HerdingEvent, Huddle};
use magpie_core::{
    Action, Controls, Event, View,
    look::set_visible,
    space::{self, Footing, UP, Vec3, direction, flat, footing, forward, wrapped, yaw_between, yaw_of},
    tuning::prelude::*,
};

tuning! {
    /// How a dog works.
    Training {
        /// In m/s.
        run_speed = 9.5 "m/s" in 1.0..=25.0 by 0.5,
        /// Within this many metres sheep flee it while it works.
        eye = 8.0 "m" in 1.0..=30.0 by 0.5,
        /// The same while it is at heel, or on its way.
        quiet_eye = 3.0 "m" in 0.5..=30.0 by 0.5,
        /// The furthest that it is sent, in metres, with the camera level. Looking down sends it less far.
        cast = 30.0 "m" in 5.0..=100.0 by 1.0,
        /// It drives the flock only while she is within this many metres of that.
        leash = 20.0 "m" in 5.0..=200.0 by 1.0,
    }
}

const AGILITY: Agility = Agility { acceleration: 22.0, turn_speed: 600.0 };
/// Metres that it keeps from the flock's edge while it works.
const STAND_OFF: f32 = 3.5;
/// A place that it cannot get within this many metres of is out of reach.
const OUT_OF_REACH: f32 = 3.0;
/// Sent within this many degrees of a stray, it goes for that.
const AT_A_STRAY: f32 = 25.0;

/// What a [`Dog`] has been told.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Visit)]
#[non_exhaustive]
pub enum Order {
    /// It stays at her side.
    #[default]
    Heel,
    /// It runs the way that the camera looks, or to a stray that is there, and waits there.
    GoThere,
    /// It keeps the flock together, and drives it away from her.
    FollowFlock,
    /// It heads the flock off, and holds it.
    StopFlock,
}

impl Order {
    /// Each of them.
    pub const ALL: &[Self] = &[Self::Heel, Self::GoThere, Self::FollowFlock, Self::StopFlock];

    fn action(self) -> Action {
        match self {
            Self::Heel => crate::HEEL,
            Self::GoThere => crate::GO_THERE,
            Self::FollowFlock => crate::FOLLOW_FLOCK,
            Self::StopFlock => crate::STOP_FLOCK,
        }
    }

    /// As traces and settings name it.
    pub fn name(self) -> &'static str {
        self.action().name()
    }
}

/// A sheepdog on the scene's navmesh, which takes the player's orders. Its model is below this node, with parts
/// named as a [`Flock`]'s are.
#[derive(Clone, Debug, Default, Reflect, Visit, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "6f0b0a57-30d4-4f0c-9b39-1f6c1c0a7a37")]
#[visit(optional)]
pub struct Dog {
    /// How it works.
    training: Training,
    /// A FlowField that is laid on the flock while it follows that, with its +Z the way of the drive.
    following_field: InheritableVariable<Option<Handle<Node>>>,
    /// A FlowField that is laid where the flock is told to stop.
    stopping_field: InheritableVariable<Option<Handle<Node>>>,
    /// A node, not below the dog, that is shown where it has been sent.
    marker: InheritableVariable<Option<Handle<Node>>>,
    #[reflect(hidden)]
    memory: Transient<Memory>,
    /// None until it has been put on this scene's ground.
    #[reflect(hidden)]
    #[visit(skip)]
    limbs: Option<Limbs>,
}

#[derive(Clone, Debug, Default, Visit)]
#[visit(optional)]
struct Memory {
    animal: Option<Animal>,
    order: Order,
    /// Where it was sent, or where the flock is to stop.
    place: Vec3,
    /// The way that the flock is driven, or was going.
    yaw: f32,
    seconds: f32,
    way: Path,
    /// It is where it wants to be, and the sheep know it.
    is_working: bool,
    is_driving: bool,
}

/// What a dog goes by.
pub struct DogContext<'a> {
    pub ground: &'a Ground,
    pub flock: Option<&'a Flock>,
    pub player_feet: Vec3,
    pub view: View,
}

impl ScriptTrait for Dog {}

impl Dog {
    /// The last that it was given.
    pub fn order(&self) -> Order {
        self.memory.order
    }

    /// Where it is, once the game has begun.
    pub fn position(&self) -> Option<Vec3> {
        Some(self.memory.animal?.position())
    }

    pub(super) fn threat(&self) -> Option<Threat> {
        let range = if self.memory.is_working { *self.training.eye } else { *self.training.quiet_eye };
        Some(Threat { position: self.position()?, range, strength: 1.3 })
    }

    /// The field that its order has laid, where, and with what yaw.
    pub(super) fn laid_field(&self, flock: Huddle) -> Option<(Handle<Node>, Footing)> {
        let memory = &*self.memory;
        match memory.order {
            Order::FollowFlock if memory.is_driving => {
                Some(((*self.following_field)?, Footing { place: flock.centre, yaw: memory.yaw }))
            }
            Order::StopFlock => Some(((*self.stopping_field)?, Footing { place: memory.place, yaw: memory.yaw })),
            _ => None,
        }
    }

    pub(super) fn step(
        &mut self,
        node: Handle<Node>,
        graph: &Graph,
        field: &DogContext,
        controls: &Controls,
        events: &mut Vec<Event>,
        dt: f32,
    ) {
        if self.limbs.replace(self.limbs.unwrap_or_else(|| Limbs::of(node, graph))).is_none() {
            magpie_core::tuning::force_into_range(self);
            let Footing { place, yaw } =
                self.memory.animal.map_or(footing(graph, node), |it| Footing { place: it.position(), yaw: it.yaw });
            let home = field.ground.nearest(place, None);
            // In a continued game she may start far from where it was placed.
            let is_left_behind =
                self.memory.animal.is_none() && (field.player_feet - place).norm() > *self.training.cast;
            let spot = if is_left_behind {
                field.ground.nearest(field.player_feet + forward(yaw, 0.0), Some(home))
            } else {
                home
            };
            self.memory.animal = Some(Animal::at(spot, yaw));
        }
        let Some(mut animal) = self.memory.animal else { return };
        if let Some(order) = Order::ALL.iter().find(|order| controls.is_pressed(order.action())) {
            self.obey(*order, &animal, field, events);
        }
        let (here, flock) = (animal.position(), field.flock.map(|flock| *flock.group));
        self.memory.seconds += dt;
        let (goal, near_enough) = match (self.memory.order, field.flock) {
            (Order::GoThere, _) => (self.memory.place, 0.3),
            (Order::FollowFlock, Some(flock)) => (self.follow(flock, field, dt), 0.3),
            (Order::StopFlock, Some(flock)) => (
                self.memory.place + forward(self.memory.yaw, 0.0) * (flock.group.tight_radius + *self.training.eye),
                0.5,
            ),
            _ => (field.player_feet, 1.8),
        };
        let memory = &mut *self.memory;
        memory.is_working = memory.order != Order::Heel && flat(goal - here).norm() < 5.0;
        let stop = flock
            .filter(|_| memory.order != Order::Heel)
            .map_or(goal, |flock| flock.skirt(here, goal, STAND_OFF + 1.0));
        let next = flat(memory.way.next(field.ground, animal.spot, stop, &mut true, dt) - here);
        let speed = ((flat(goal - here).norm() - near_enough) * 2.5)
            .min(next.norm() * 8.0)
            .clamp(0.0, *self.training.run_speed);
        let watched = flock.filter(|_| memory.order != Order::Heel).map_or(field.player_feet, |flock| flock.centre);
        let wanted = if speed > 0.4 { next.normalize() * speed } else { flat(watched - here).cap_magnitude(1e-3) };
        animal.go(wanted, Vec3::zeros(), AGILITY, field.ground, dt);
        animal.lower_head(if memory.is_working { 0.35 } else { 0.0 }, dt);
        memory.animal = Some(animal);
    }

    fn obey(&mut self, order: Order, animal: &Animal, field: &DogContext, events: &mut Vec<Event>) {
        let memory = &mut *self.memory;
        let was_driving = std::mem::take(&mut memory.is_driving);
        (memory.order, memory.way) = (order, Path::default());
        events.push(Event::custom(HerdingEvent::Order(order)));
        if order == Order::GoThere {
            let far = *self.training.cast * (1.0 - field.view.pitch / 55.0).clamp(0.25, 1.0);
            let off = |stray: &Vec3| wrapped(yaw_of(stray - field.view.position) - field.view.yaw).abs();
            let strays = field.flock.into_iter().flat_map(Flock::strays).filter(|stray| off(stray) < AT_A_STRAY);
            let wanted = strays
                .min_by(|one, other| off(one).total_cmp(&off(other)))
                .unwrap_or(field.player_feet + forward(field.view.yaw, 0.0) * far);
            memory.place = field.ground.nearest(wanted, Some(animal.spot)).position;
            events.extend(
                (flat(memory.place - wanted).norm() > OUT_OF_REACH).then(|| Event::custom(HerdingEvent::OutOfReach)),
            );
        } else if let Some(flock) = field.flock {
            memory.place = flock.group.centre;
            if !was_driving {
                memory.yaw = yaw_of(flock.group.centre - field.player_feet);
            }
        }
    }

    /// Where to be: behind the sheep that is furthest out, or else weaving behind them all.
    fn follow(&mut self, flock: &Flock, field: &DogContext, dt: f32) -> Vec3 {
        let (memory, group) = (&mut *self.memory, *flock.group);
        let from_her = flat(group.centre - field.player_feet);
        if from_her.norm() > group.tight_radius / 2.0 {
            memory.yaw = wrapped(yaw_between(memory.yaw, yaw_of(from_her), (2.0 * dt).min(1.0)));
        }
        let ahead = forward(memory.yaw, 0.0);
        // A wayward one is for her to see to, unless it is among the last.
        let is_nearly_done = 2 * flock.penned() > flock.sheep.len();
        let loose = flock
            .sheep
            .iter()
            .filter(|sheep| !sheep.is_penned && (!sheep.is_wayward || is_nearly_done))
            .map(|sheep| sheep.animal.spot);
        // One that has run on ahead is less of a worry.
        let lag = |position: Vec3| {
            flat(position - group.centre).norm() - 0.4 * (position - group.centre).dot(&ahead).max(0.0)
        };
        let Some(furthest) = loose.max_by(|one, other| lag(one.position).total_cmp(&lag(other.position))) else {
            memory.is_driving = false;
            return field.player_feet + UP.cross(&ahead) * 1.5;
        };
        let is_scattered = lag(furthest.position) > group.stray_distance() * 0.8;
        memory.is_driving = from_her.norm() < *self.training.leash + group.tight_radius;
        if is_scattered {
            let outwards = direction(flat(furthest.position - group.centre)).unwrap_or(-ahead);
            return field.ground.walk(furthest, outwards * STAND_OFF).position;
        }
        let gap = group.radius + if memory.is_driving { STAND_OFF } else { *self.training.eye + 2.0 };
        group.centre - forward(memory.yaw + 40.0 * (memory.seconds * 0.9).sin(), 0.0) * gap
    }

    pub(crate) fn draw(&self, moment: DrawTime, graph: &mut Graph) {
        if let Some((limbs, animal)) = self.limbs.zip(self.memory.animal) {
            limbs.draw(&animal, if self.memory.is_working { 6.0 } else { 28.0 }, moment, graph);
        }
        if let Some(marker) = self.marker.filter(|marker| graph.is_valid_handle(*marker)) {
            set_visible(graph, marker, self.memory.order == Order::GoThere);
            if self.memory.order == Order::GoThere {
                space::set_position(graph, marker, self.memory.place);
            }
        }
    }
}
