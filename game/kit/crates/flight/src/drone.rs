//! A clockwork hunter.

use super::{
    flying::sweep,
    gun::{Course, Gun, Target},
    mooring::Mooring,
    rotors::Rotors,
};
use fyrox::core::{
    color::Color,
    rand::{Rng, rngs::StdRng},
};
use magpie_core::{
    Gizmos,
    look::set_visible,
    space::{
        DOWN, Placement, UP, Vec3, along_surface, direction, flat, forward, position_of, rotation, wrapped, yaw_of,
    },
    tuning::prelude::*,
    world::{Probe, SceneWorld, World},
};

tuning! {
    /// How a drone flies and hunts.
    Hunting {
        /// Of the ball that shots hit, in metres.
        radius = 1.5 "m" in 0.2..=10.0 by 0.1,
        /// In pursuit, in m/s. It patrols at half of that.
        speed = 21.0 "m/s" in 0.0..=100.0 by 1.0,
        /// In m/s².
        thrust = 22.0 "m/s²" in 1.0..=100.0 by 1.0,
        /// It circles this many metres from where it is placed.
        patrol_radius = 16.0 "m" in 0.0..=200.0 by 1.0,
        /// It sees her from this many metres, or from twice as far while she has a parcel.
        sight = 110.0 "m" in 0.0..=1000.0 by 5.0,
        /// It circles her at this many metres, and fires from up to twice as far.
        stand_off = 35.0 "m" in 5.0..=200.0 by 1.0,
        /// Its shots go up to this many degrees wide.
        scatter = 2.0 "°" in 0.0..=20.0 by 0.1,
        /// Seconds from one burst to the next. A burst lasts 0.6 s.
        burst_time = 3.0 "s" in 0.6..=30.0 by 0.1,
        /// Seconds from being downed until another takes its place.
        return_time = 25.0 "s" in 2.0..=600.0 by 1.0,
    }
}

const BURST: f32 = 0.6;
/// Seconds for which it is seen to fall.
const FALL_TIME: f32 = 1.5;
/// Seconds for which it goes on after losing sight of her.
const MEMORY_TIME: f32 = 5.0;
/// Seconds by which it sees a tower coming.
const FORESIGHT: f32 = 1.4;

/// Patrols round where it is placed, and hunts her while she flies a [`super::Craft`]. Its model is below this node.
#[derive(Clone, Debug, Reflect, Visit, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "6f0b0a57-30d4-4f0c-9b39-1f6c1c0a7a3a")]
#[visit(optional)]
pub struct Drone {
    /// It is not there until the hunt has gone on for this many seconds.
    #[reflect(min_value = 0.0, max_value = 3600.0, step = 5.0)]
    wakes_after: InheritableVariable<f32>,
    /// How it flies and hunts.
    hunting: Hunting,
    /// Its gun.
    pub(super) gun: Gun,
    #[reflect(hidden)]
    memory: Transient<Option<Memory>>,
    #[reflect(hidden)]
    nest: Transient<Mooring>,
    #[reflect(hidden)]
    #[visit(skip)]
    rotors: Rotors,
}

/// Of one that is awake.
#[derive(Clone, Copy, Debug, Default, Visit)]
#[visit(optional)]
struct Memory {
    position: Vec3,
    before: Vec3,
    velocity: Vec3,
    yaw: f32,
    /// From 0 to 1, when it is downed.
    damage: f32,
    /// Seconds since it woke, or was downed.
    clock: f32,
    pursuit_left: f32,
}

/// What a drone goes by.
#[derive(Clone, Copy)]
pub(super) struct Hunt {
    pub quarry: Target,
    pub has_parcel: bool,
    pub seconds: f32,
}

impl Default for Drone {
    fn default() -> Self {
        let (wakes_after, hunting, memory, nest, rotors) = Default::default();
        let mut gun = Gun::default();
        (*gun.rate, *gun.speed, *gun.damage, *gun.range) = (5.0, 70.0, 4.0, 130.0);
        Self { wakes_after, hunting, gun, memory, nest, rotors }
    }
}

impl ScriptTrait for Drone {}

impl Drone {
    /// Where it is, unless it is asleep or downed.
    pub fn position(&self) -> Option<Vec3> {
        Some(self.target(Handle::NONE)?.centre)
    }

    pub(super) fn target(&self, node: Handle<Node>) -> Option<Target> {
        let memory = self.memory.filter(|memory| memory.damage < 1.0)?;
        Some(Target { node, centre: memory.position, radius: *self.hunting.radius, velocity: memory.velocity })
    }

    pub(super) fn is_in_pursuit(&self) -> bool {
        self.memory.is_some_and(|memory| memory.damage < 1.0 && memory.pursuit_left > 0.0)
    }

    /// Returns whether this has downed it.
    pub(super) fn hurt(&mut self, damage: f32) -> bool {
        let Some(memory) = self.memory.as_mut().filter(|memory| memory.damage < 1.0) else { return false };
        // So that five fifths are a whole.
        (memory.damage, memory.pursuit_left) = (memory.damage + damage * 1.0001, MEMORY_TIME);
        if memory.damage >= 1.0 {
            memory.clock = 0.0;
        }
        memory.damage >= 1.0
    }

    /// Returns the course of the shot that it fires. With no `hunt` it sleeps.
    pub(super) fn step(
        &mut self,
        node: Handle<Node>,
        hunt: Option<Hunt>,
        world: &SceneWorld,
        dice: &mut StdRng,
        dt: f32,
    ) -> Option<Course> {
        if self.nest.place().is_none() {
            magpie_core::tuning::force_into_range(self);
        }
        let (nest, hunting) = (self.nest.find(node, world.graph).place, &self.hunting);
        let hunt = hunt.filter(|hunt| hunt.seconds >= *self.wakes_after);
        self.memory.take_if(|memory| hunt.is_none() || memory.damage >= 1.0 && memory.clock > *hunting.return_time);
        let Hunt { quarry, has_parcel, .. } = hunt?;
        let memory = self.memory.get_or_insert_with(|| Memory {
            position: nest,
            clock: dice.gen_range(0.0..3.0),
            ..Default::default()
        });
        (memory.before, memory.clock) = (memory.position, memory.clock + dt);
        if memory.damage >= 1.0 {
            if memory.clock < FALL_TIME {
                (memory.velocity, memory.yaw) = (memory.velocity + DOWN * 20.0 * dt, wrapped(memory.yaw + 700.0 * dt));
                sweep(&mut memory.position, &mut memory.velocity, *hunting.radius, world, dt);
            }
            return None;
        }

        let gap = quarry.centre - memory.position;
        let sees_her = gap.norm() < *hunting.sight * if has_parcel { 2.0 } else { 1.0 }
            && world.cast(Probe::Ray, memory.position, gap).is_none();
        memory.pursuit_left = if sees_her { MEMORY_TIME } else { memory.pursuit_left - dt };
        let (middle, radius, speed) = match memory.pursuit_left > 0.0 {
            true => (quarry.centre + UP * 4.0, *hunting.stand_off, *hunting.speed),
            false => (nest, *hunting.patrol_radius, *hunting.speed / 2.0),
        };
        // Where its circle runs into a tower, it cuts inside.
        let outwards = forward(yaw_of(memory.position - middle) + 18.0, 0.0);
        let room = world.room(Probe::Ball(*hunting.radius + 2.0), middle, outwards * radius);
        let goal = middle + outwards * room.max(radius / 3.0);
        memory.steer((goal - memory.position).cap_magnitude(speed), hunting, world, dt);
        let facing = if memory.pursuit_left > 0.0 { gap } else { memory.velocity };
        memory.yaw = wrapped(
            memory.yaw + direction(flat(facing)).map_or(0.0, |way| wrapped(yaw_of(way) - memory.yaw)) * 6.0 * dt,
        );

        let is_firing = sees_her && gap.norm() < 2.0 * *hunting.stand_off && memory.clock % *hunting.burst_time < BURST;
        self.gun.fires(is_firing, dt).then_some(())?;
        let mut wide = || dice.gen_range(-1.0..=1.0) * hunting.scatter.to_radians();
        let way = direction(
            direction(self.gun.lead(memory.position, &quarry) - memory.position)? + Vec3::new(wide(), wide(), wide()),
        )?;
        Some(Course { barrel: memory.position, bend: memory.position, way })
    }

    pub(super) fn draw(&mut self, node: Handle<Node>, share: f32, seconds: f32, graph: &mut Graph) {
        let memory = self.memory.filter(|memory| memory.damage < 1.0 || memory.clock < FALL_TIME);
        set_visible(graph, node, memory.is_some());
        if let Some(memory) = memory {
            self.nest.find(node, graph);
            let lean = rotation(0.0, -memory.yaw, 0.0) * memory.velocity;
            let attitude = rotation(lean.z + 50.0 * memory.damage.floor(), memory.yaw, -lean.x);
            self.rotors.draw(
                node,
                Placement { position: memory.before.lerp(&memory.position, share), attitude },
                seconds,
                graph,
            );
            self.nest.leave(node, graph);
        }
    }

    pub(crate) fn draw_gizmo(&self, node: Handle<Node>, graph: &Graph, gizmos: &mut Gizmos) {
        gizmos.circle(position_of(graph, node), *self.hunting.patrol_radius, Color::RED);
    }
}

impl Memory {
    /// Towards a velocity, but along and over whatever is coming up.
    fn steer(&mut self, wanted: Vec3, hunting: &Hunting, world: &dyn World, dt: f32) {
        let clearance = Probe::Ball(*hunting.radius + 1.0);
        let round = |wanted: Vec3, path: Vec3| {
            world.cast(clearance, self.position, path).map_or(wanted, |wall| {
                let (near, speed) = (1.0 - wall.distance / path.norm(), wanted.norm());
                let along = along_surface(wanted, wall.normal);
                (along + (wall.normal * near + UP * (1.0 - wall.normal.y.abs()) * 0.6) * speed).cap_magnitude(speed)
            })
        };
        let wanted = round(round(wanted, wanted), self.velocity * FORESIGHT);
        self.velocity += (wanted - self.velocity).cap_magnitude(*hunting.thrust * dt);
        sweep(&mut self.position, &mut self.velocity, *hunting.radius, world, dt);
    }
}
