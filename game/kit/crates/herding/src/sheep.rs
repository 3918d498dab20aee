//! What one sheep wants.

use super::{
    animal::{Agility, Animal},
    flow_field::PlacedField,
    fold::FoldArea,
    ground::Ground,
    neighbours,
    path::Path,
};
use crate::Huddle;
use fyrox::core::rand::{Rng, rngs::StdRng};
use magpie_core::{
    space::{Vec3, direction, flat, forward, rotation},
    tuning::prelude::*,
};

tuning! {
    /// How a sheep behaves.
    Temper {
        /// From one patch of grass to the next, in m/s.
        amble_speed = 0.8 "m/s" in 0.1..=5.0 by 0.1,
        /// In flight, in m/s.
        trot_speed = 3.8 "m/s" in 0.5..=15.0 by 0.1,
        /// The gap that it likes from the next sheep, in metres.
        personal_space = 1.7 "m" in 1.0..=2.5 by 0.1,
        /// Within this many metres it gives way to her.
        shyness = 4.0 "m" in 0.5..=20.0 by 0.25,
        /// How strongly it makes for the others when it is alarmed.
        togetherness = 0.8 "×" in 0.0..=3.0 by 0.05,
        /// Seconds in which it calms down.
        calming_time = 3.0 "s" in 0.2..=30.0 by 0.1,
        /// Seconds for which it grazes in one place, on average.
        grazing_time = 7.0 "s" in 0.5..=60.0 by 0.5,
        /// Seconds of being driven, on average, before it takes a fancy to some other grass. At 0 it never does.
        whim_time = 600.0 "s" in 0.0..=6000.0 by 10.0,
        /// Seconds for which it is content to be a stray, before it finds its own way back.
        straying_time = 40.0 "s" in 0.0..=600.0 by 1.0,
    }
}

const AGILITY: Agility = Agility { acceleration: 6.0, turn_speed: 260.0 };
/// A destination this many metres off is worth a full trot.
const FAR: f32 = 3.0;
/// Two that are nearer than this many metres touch.
const TOUCHING: f32 = 1.0;
/// Less alarmed than this, it grazes.
const CALM: f32 = 0.12;

#[derive(Clone, Debug, Default, Visit)]
#[visit(optional)]
pub struct Sheep {
    pub animal: Animal,
    /// From 0 to 1.
    pub alarm: f32,
    pub is_penned: bool,
    /// Seconds for which it has been far from the others.
    pub strayed_for: f32,
    /// It has gone off by its own wish, and heeds only what frightens it.
    pub is_wayward: bool,
    /// It has been frightened or grown lonely as a stray, and does not stop until it is back.
    is_homing: bool,
    /// Its velocity as it would like it, and what those who touch it add.
    wanted: Vec3,
    shove: Vec3,
    patch: Option<Vec3>,
    patch_left: f32,
    way: Path,
}

/// What it makes of the sheep round it.
#[derive(Default)]
pub struct NeighbourForces {
    apart: Vec3,
    shove: Vec3,
    velocity: Vec3,
    count: f32,
    alarm: f32,
}

/// Something that it keeps away from.
#[derive(Clone, Copy)]
pub struct Threat {
    pub position: Vec3,
    pub range: f32,
    pub strength: f32,
}

pub struct Surroundings<'a> {
    pub temper: &'a Temper,
    pub ground: &'a Ground,
    pub flock: Huddle,
    pub threats: [Option<Threat>; 2],
    pub fields: &'a [PlacedField<'a>],
    pub pen: Option<FoldArea>,
    /// Seconds since it last thought.
    pub dt: f32,
}

/// A level point within `radius` of the origin.
pub fn scatter(radius: f32, dice: &mut StdRng) -> Vec3 {
    forward(dice.gen_range(0.0..360.0), 0.0) * radius * dice.gen_range(0.0..1.0f32).sqrt()
}

impl NeighbourForces {
    pub fn add(&mut self, me: &Sheep, other: &Sheep, temper: &Temper) {
        let gap = flat(me.animal.position() - other.animal.position());
        let distance = gap.norm();
        if distance < neighbours::RANGE {
            let away = if distance > 1e-3 { gap / distance } else { forward(me.animal.yaw, 0.0) };
            self.apart += away * (1.0 - distance / *temper.personal_space).max(0.0);
            self.shove += away * (TOUCHING - distance).max(0.0);
            (self.velocity, self.count) = (self.velocity + other.wanted, self.count + 1.0);
            self.alarm = self.alarm.max(other.alarm);
        }
    }
}

impl Sheep {
    pub fn new(animal: Animal, dice: &mut StdRng) -> Self {
        Self { animal, patch_left: dice.gen_range(0.0..8.0), ..Default::default() }
    }

    pub fn think(&mut self, forces: NeighbourForces, around: &Surroundings, dice: &mut StdRng, may_search: &mut bool) {
        let (here, temper, dt) = (self.animal.position(), around.temper, around.dt);
        let (mut flight, mut shove) = (Vec3::zeros(), forces.shove);
        for threat in around.threats.iter().flatten() {
            let gap = here - threat.position;
            let away = direction(flat(gap)).unwrap_or_default();
            flight += away * threat.strength * (1.0 - gap.norm() / threat.range).max(0.0);
            shove += away * (TOUCHING - gap.norm()).max(0.0);
        }
        self.shove = (shove * 4.0).cap_magnitude(2.0);
        if let Some(pen) = around.pen.filter(|pen| self.is_penned || pen.holds(here)) {
            // It makes room for those behind it.
            if !std::mem::replace(&mut self.is_penned, true) || !pen.holds(here) && self.patch.is_none() {
                (self.patch, self.patch_left) = (Some(pen.middle + scatter(pen.radius(), dice)), 6.0);
            }
            (self.alarm, self.strayed_for, self.is_wayward) = (0.0, 0.0, false);
            let hurry = if flat(here - pen.middle).norm() > pen.radius() { 2.5 } else { 1.0 };
            self.wanted = self.graze(forces.apart, pen.middle, pen.radius(), around, dice) * hurry;
            return;
        }

        let from_flock = flat(here - around.flock.centre).norm();
        let is_far = from_flock > around.flock.stray_distance();
        self.strayed_for = if is_far || self.is_wayward { self.strayed_for + dt } else { 0.0 };
        let is_fetched = is_far && (flight.norm() > 0.1 || self.strayed_for > *temper.straying_time);
        self.is_homing = is_fetched || self.is_homing && from_flock > around.flock.tight_radius * 1.5;
        if let Some(wanted) = self.follow_whim(is_far, around, dice) {
            (self.wanted, self.alarm) = (wanted, 0.0);
            return;
        }

        let tugs = around.fields.iter().filter_map(|field| field.tug_at(here));
        let (pull, roused) =
            tugs.fold((Vec3::zeros(), 0.0f32), |(pull, roused), tug| (pull + tug.shift, roused.max(tug.rouses)));
        let causes =
            [self.alarm - dt / *temper.calming_time, (flight.norm() * 2.0).min(1.0), forces.alarm * 0.7, roused];
        self.alarm = causes.into_iter().fold(0.0, f32::max);
        if self.alarm < CALM && !self.is_homing {
            self.wanted = self.graze(forces.apart, around.flock.centre, around.flock.tight_radius * 1.7, around, dice);
            return;
        }

        let loneliness = (from_flock / around.flock.tight_radius - 0.5).clamp(0.0, 1.2);
        let homewards = match loneliness > 0.5 {
            true => self.way.next(around.ground, self.animal.spot, around.flock.centre, may_search, dt),
            false => around.flock.centre,
        };
        let home = direction(flat(homewards - here)).unwrap_or_default() * loneliness * *temper.togetherness;
        let along = forces.velocity / forces.count.max(1.0) / *temper.trot_speed * 0.35;
        let urge =
            flight + forces.apart * 0.6 + (home + along) * self.alarm.max(if self.is_homing { 1.0 } else { 0.4 });
        let destination = urge * FAR + pull * (self.alarm * 2.0).min(1.0);
        self.patch = None;
        self.wanted =
            self.towards(destination, around.ground) * *temper.trot_speed * (destination.norm() / FAR).min(1.0);
        if self.wanted.norm() < 0.35 {
            self.wanted = Vec3::zeros();
        }
    }

    /// Its velocity, if it is wayward.
    fn follow_whim(&mut self, is_far: bool, around: &Surroundings, dice: &mut StdRng) -> Option<Vec3> {
        let (here, temper) = (self.animal.position(), around.temper);
        let is_driven = self.alarm > CALM && self.animal.speed > *temper.amble_speed && !is_far && !self.is_homing;
        if is_driven && *temper.whim_time > 0.0 && dice.gen_range(0.0..*temper.whim_time) < around.dt {
            let aside = forward(self.animal.yaw + if dice.gen_bool(0.5) { 70.0 } else { -70.0 }, 0.0);
            let patch = around.ground.walk(self.animal.spot, aside * (around.flock.stray_distance() + 3.0)).position;
            (self.is_wayward, self.patch, self.patch_left) = (true, Some(patch), 8.0);
        }
        self.patch_left -= if self.is_wayward { around.dt } else { 0.0 };
        let way =
            self.patch.filter(|_| self.patch_left > 0.0).map(|patch| flat(patch - here)).filter(|way| way.norm() > 1.0);
        self.is_wayward &= !self.is_homing && (way.is_some() || is_far);
        if self.is_wayward && way.is_none() {
            (self.patch, self.patch_left) = (None, 4.0);
        }
        self.is_wayward
            .then(|| way.map_or(Vec3::zeros(), |way| self.towards(way, around.ground) * *temper.trot_speed * 0.8))
    }

    /// Stands, and now and then ambles to a new patch near this circle.
    fn graze(&mut self, apart: Vec3, middle: Vec3, radius: f32, around: &Surroundings, dice: &mut StdRng) -> Vec3 {
        let (here, temper) = (self.animal.position(), around.temper);
        self.patch_left -= around.dt;
        if self.patch_left <= 0.0 {
            let step = scatter(3.0, dice) + forward(self.animal.yaw, 0.0) + apart * 3.0;
            let outwards = flat(here + step - middle);
            self.patch = Some(here + (step - outwards + outwards.cap_magnitude(radius)).cap_magnitude(4.0));
            self.patch_left = 3.0 + *temper.grazing_time * dice.gen_range(0.2..1.8);
        }
        let is_worth_it = |patch: &Vec3| flat(patch - here).norm() > 0.5 && self.patch_left > 2.0;
        self.patch = self
            .patch
            .filter(is_worth_it)
            .filter(|patch| self.is_penned || around.ground.is_clear(self.animal.spot, *patch));
        let way = self.patch.and_then(|patch| direction(flat(patch - here)));
        way.map_or(Vec3::zeros(), |way| (way + apart).cap_magnitude(1.0) * *temper.amble_speed)
    }

    /// The way to a destination on the navmesh. Head on to a trunk or a fence, it turns aside.
    fn towards(&self, destination: Vec3, ground: &Ground) -> Vec3 {
        const PROBE: f32 = 1.5;
        let Some(way) = direction(destination) else { return Vec3::zeros() };
        let reached = |turn: f32| {
            flat(
                ground.walk(self.animal.spot, rotation(0.0, turn, 0.0) * way * PROBE).position - self.animal.position(),
            )
        };
        let side = if way.cross(&forward(self.animal.yaw, 0.0)).y < 0.0 { -1.0 } else { 1.0 };
        let open = [0.0, 55.0 * side, -55.0 * side].into_iter().map(reached).find(|path| path.norm() > PROBE * 0.4);
        open.and_then(direction).unwrap_or_default()
    }

    pub fn go(&mut self, ground: &Ground, dt: f32) {
        self.animal.go(self.wanted, self.shove, AGILITY, ground, dt);
        let is_grazing = self.alarm < CALM && self.animal.speed < 0.1 && self.patch_left > 1.5;
        self.animal.lower_head(if is_grazing { 1.0 } else { 0.0 }, dt);
    }
}
