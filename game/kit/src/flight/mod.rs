//! A flying machine, the parcels that she delivers with it, and the drones that hunt her.

mod cockpit;
mod craft;
mod deliveries;
mod drone;
mod event;
mod flying;
mod gun;
mod landing;
mod mooring;
mod parcel;
mod pointer;
mod projectiles;
mod rotors;

pub use cockpit::{Cockpit, DeliveryJob};
pub use craft::Craft;
pub use deliveries::{Deliveries, Post};
pub use drone::Drone;
pub use event::FlightEvent;
pub(crate) use pointer::RANGE as POINTER_RANGE;

use crate::{
    Action, Event,
    camera::View,
    movement::Ride,
    space::{Vec3, position_of},
    story::{Stage, Story},
    tick::{Surroundings, script, script_mut, with_script},
    tuning::prelude::*,
    world::STOPS_FLIGHT,
};
use fyrox::{
    core::{color::Color, rand::rngs::StdRng},
    gui::inspector::editors::PropertyEditorDefinitionContainer,
};
use gun::Target;
use projectiles::Projectiles;

/// Ticks after she has stepped off in which she is not put aboard: she may have stepped into the trigger that did so.
const ASHORE: u32 = 3;

/// The flying of one scene.
#[derive(Debug, Default, Visit)]
#[visit(optional)]
pub(crate) struct FlightState {
    hers: Projectiles,
    theirs: Projectiles,
    /// Seconds for which the drones have been hunting in this run.
    hunted_for: f32,
    /// A run has begun, and has not been ended.
    pub is_under_way: bool,
    /// In the scene's ticks.
    ashore_until: u32,
    /// The drones.
    #[visit(skip)]
    targets: Vec<Target>,
}

/// What a tick of flight works on.
pub(crate) struct Sortie<'a, 'b, 'c> {
    pub stage: &'a mut Stage<'b, 'c>,
    pub story: &'a mut Story,
    pub scripted: &'a [Handle<Node>],
    pub tick: &'a Surroundings<'a>,
    pub ticks: u32,
    pub view: View,
    pub dice: StdRng,
}

impl Sortie<'_, '_, '_> {
    fn deliveries(&self) -> Handle<Node> {
        self.scripted
            .iter()
            .copied()
            .find(|node| self.stage.graph[*node].has_script::<Deliveries>())
            .unwrap_or_default()
    }

    fn run(&mut self) -> Option<&mut deliveries::Run> {
        let node = self.deliveries();
        script_mut::<Deliveries>(self.stage.graph, node).map(|it| &mut *it.run)
    }

    fn tell(&mut self, what: FlightEvent) {
        self.stage.events.push(Event::Flight(what));
    }

    /// Puts her aboard at the dock, with the craft made whole.
    fn dock(&mut self, node: Handle<Node>) {
        let her = &mut *self.stage.her;
        with_script(self.stage.graph, node, |craft: &mut Craft, graph| {
            let (dock, yaw) = craft.dock(node, graph);
            craft.refit(yaw);
            her.thief.board(node, (dock, yaw), her.body, graph);
        });
    }
}

impl FlightState {
    pub fn register_editors(editors: &PropertyEditorDefinitionContainer) {
        register_groups!(editors: flying::Jet, flying::Hover, craft::Hull, gun::Gun, drone::Hunting, parcel::Handling);
    }

    /// Returns whether it has moved her, or put her somewhere.
    pub fn step(&mut self, sortie: &mut Sortie) -> bool {
        let may_board = sortie.stage.her.thief.craft().is_none() && sortie.ticks >= self.ashore_until;
        let boarding = sortie.story.boarding.take().filter(|_| may_board);
        if let Some((node, craft)) =
            boarding.and_then(|node| Some((node, script_mut::<Craft>(sortie.stage.graph, node)?)))
        {
            craft.memory.boarded_from = sortie.stage.her.feet;
            self.begin_run(node, sortie);
            sortie.tell(FlightEvent::Board);
            return true;
        }
        let Some(node) = sortie.stage.her.thief.craft() else {
            // A doorway or a deed has taken her off it.
            if self.is_under_way {
                self.alight(sortie);
            }
            return false;
        };
        let (retries, is_caught) = (sortie.tick.controls.input.retry, sortie.stage.her.thief.is_caught());
        let is_there = sortie.scripted.contains(&node) && !retries && !is_caught;
        let is_carrying = sortie.run().and_then(|run| run.job).is_some_and(|job| job.parcel.is_carried);
        let (feet, is_asked) =
            (sortie.stage.her.feet, sortie.tick.controls.is_pressed(Action::Interact) && !is_carrying);
        let mut craft = script_mut::<Craft>(sortie.stage.graph, node);
        craft.iter_mut().filter(|craft| is_asked && craft.can_alight(feet)).for_each(|craft| craft.begin_to_land());
        let has_landed = craft.as_ref().and_then(|craft| craft.memory.landing).is_some_and(|it| it.is_over(feet));
        if !is_there || has_landed || craft.is_none() {
            let step_off = craft.map_or(feet, |craft| {
                let memory = &mut *craft.memory;
                (memory.landed, memory.landed_at) = (has_landed.then_some(sortie.ticks as f32 * sortie.tick.dt), feet);
                memory.boarded_from
            });
            let her = &mut *sortie.stage.her;
            if has_landed && (step_off - feet).norm() < 0.1 {
                her.thief.step_off(her.body, sortie.stage.graph);
            } else {
                her.thief.put_at(step_off, her.thief.motion().facing, her.body, sortie.stage.graph);
            }
            if is_caught {
                her.thief.catch();
            }
            self.alight(sortie);
            // Her own step takes her back to the checkpoint.
            return !retries;
        }

        let quarry = self.fly(node, sortie);
        let (deliveries, done) =
            (script::<Deliveries>(sortie.stage.graph, sortie.deliveries()), &sortie.stage.her.thief.progress.quests);
        let is_hunted = deliveries.is_none_or(|deliveries| !deliveries.is_calm(done));
        self.hunted_for = if is_hunted { self.hunted_for + sortie.tick.dt } else { 0.0 };
        self.hunt(
            sortie,
            is_hunted.then_some(drone::Hunt { quarry, has_parcel: is_carrying, seconds: self.hunted_for }),
        );
        self.land_shots(node, quarry, sortie);

        if sortie.run().is_some_and(|run| run.strikes >= deliveries::STRIKES) {
            self.end_run(sortie);
            self.begin_run(node, sortie);
        } else if script::<Craft>(sortie.stage.graph, node).is_some_and(|craft| craft.memory.damage >= 1.0) {
            if let Some(job) = sortie.run().and_then(|run| run.job.as_mut()).filter(|job| job.parcel.is_carried) {
                job.parcel.let_go();
                job.parcel.damage = 1.0;
            }
            sortie.dock(node);
            sortie.tell(FlightEvent::Downed);
        }
        true
    }

    fn alight(&mut self, sortie: &mut Sortie) {
        (self.is_under_way, self.ashore_until) = (false, sortie.ticks.saturating_add(ASHORE));
        self.end_run(sortie);
        self.hunt(sortie, None);
        sortie.tell(FlightEvent::Alight);
    }

    fn begin_run(&mut self, craft: Handle<Node>, sortie: &mut Sortie) {
        let node = sortie.deliveries();
        script_mut::<Deliveries>(sortie.stage.graph, node)
            .into_iter()
            .for_each(|it| it.begin(&sortie.stage.her.thief.progress.quests));
        (self.is_under_way, self.hunted_for) = (true, 0.0);
        self.hunt(sortie, None);
        sortie.dock(craft);
    }

    fn end_run(&mut self, sortie: &mut Sortie) {
        [&mut self.hers, &mut self.theirs].into_iter().for_each(Projectiles::clear);
        let run = sortie.run().map(std::mem::take);
        sortie.stage.events.extend(run.map(|run| Event::RunOver { score: run.score, was_endless: run.is_endless }));
    }

    /// Moves her and her parcel, and fires her gun. Returns her as a target.
    fn fly(&mut self, node: Handle<Node>, sortie: &mut Sortie) -> Target {
        let (deliveries, tick) = (sortie.deliveries(), sortie.tick);
        let job = sortie.run().and_then(|run| run.job);
        let Stage { graph, her, events } = &mut *sortie.stage;
        let bound_for =
            job.map(|job| if job.parcel.is_carried { position_of(graph, job.customer) } else { job.parcel.position });
        let flown = with_script(graph, node, |craft: &mut Craft, graph| {
            craft.dock(node, graph);
            let world = tick.world(graph, STOPS_FLIGHT, her.body);
            if let Some(course) = craft.shoot(her.feet, (tick.controls, sortie.view), &self.targets, &world, tick.dt) {
                self.hers.fire(&craft.gun, course);
                events.push(Event::Flight(FlightEvent::Fire));
            }
            let (flown, memory) = (craft.fly(her.feet, tick.controls, (graph, &world), events, tick.dt), *craft.memory);
            let ride = Ride {
                craft: node,
                is_jet: memory.is_jet,
                is_landing: memory.landing.is_some(),
                yaw: memory.frame.yaw,
                pitch: memory.frame.pitch,
                bound_for,
            };
            her.thief.ride(ride, (flown.feet, memory.frame.attitude()), her.body, graph, tick.dt);
            let hook = parcel::Hook {
                position: flown.feet,
                velocity: (flown.feet - her.feet) / tick.dt,
                is_hovering: !memory.is_jet,
            };
            (craft.target(flown.feet), hook, flown.knock)
        });
        let Some((quarry, hook, knock)) = flown else { return Target::default() };
        with_script(graph, deliveries, |it: &mut Deliveries, graph| {
            let (lets_go, done) = (tick.controls.is_pressed(Action::Interact), &mut her.thief.progress.quests);
            let round = deliveries::Round { hook, knock, lets_go, done, events, dice: &mut sortie.dice };
            if it.step(deliveries, (graph, &tick.world(graph, STOPS_FLIGHT, her.body)), round, tick.dt) {
                sortie.story.queue(it.at_a_strike.to_vec());
            }
        });
        quarry
    }

    fn hunt(&mut self, sortie: &mut Sortie, hunt: Option<drone::Hunt>) {
        self.targets.clear();
        let Stage { graph, her, events } = &mut *sortie.stage;
        for &node in sortie.scripted {
            with_script(graph, node, |drone: &mut Drone, graph| {
                let world = sortie.tick.world(graph, STOPS_FLIGHT, her.body);
                if let Some(course) = drone.step((node, graph), hunt, &world, &mut sortie.dice, sortie.tick.dt) {
                    self.theirs.fire(&drone.gun, course);
                    events.push(Event::Flight(FlightEvent::DroneFire));
                }
                self.targets.extend(drone.target(node));
            });
        }
    }

    fn land_shots(&mut self, craft: Handle<Node>, quarry: Target, sortie: &mut Sortie) {
        let carried = sortie.run().and_then(|run| run.job).map(|job| job.parcel).filter(|parcel| parcel.is_carried);
        let (marks, dt) = ([quarry, carried.map_or(quarry, |parcel| parcel.target())], sortie.tick.dt);
        let (mut harm, mut hits) = ([0.0; 2], Vec::new());
        let world = sortie.tick.world(sortie.stage.graph, STOPS_FLIGHT, sortie.stage.her.body);
        self.theirs
            .step(&marks[..1 + usize::from(carried.is_some())], &world, dt, |index, damage| harm[index] += damage);
        self.hers.step(&self.targets, &world, dt, |index, damage| hits.push((self.targets[index].node, damage)));

        let mut downed = 0;
        for (node, damage) in hits {
            let is_down = script_mut::<Drone>(sortie.stage.graph, node).is_some_and(|drone| drone.hurt(damage));
            downed += u32::from(is_down);
            sortie.tell(if is_down { FlightEvent::DroneDown } else { FlightEvent::DroneHit });
        }
        if let Some(job) = sortie.run().and_then(|run| run.job.as_mut()) {
            // A hit on the craft shakes what hangs from it.
            job.parcel.damage += if carried.is_some() { harm[1] + harm[0] / 2.0 } else { 0.0 };
            job.downed += downed;
        }
        script_mut::<Craft>(sortie.stage.graph, craft).into_iter().for_each(|craft| craft.memory.damage += harm[0]);
        sortie.stage.events.extend((harm != [0.0; 2]).then_some(Event::Flight(FlightEvent::Hit)));
    }

    /// `aboard` is her craft, and her feet as they are drawn. `time` is the share of the last tick, and the scene's seconds.
    pub fn draw(
        &mut self,
        scripted: &[Handle<Node>],
        aboard: Option<(Handle<Node>, Vec3)>,
        time: (f32, f32),
        camera: Vec3,
        graph: &mut Graph,
    ) {
        for &node in scripted {
            let feet = aboard.filter(|(craft, _)| *craft == node).unzip().1;
            with_script(graph, node, |craft: &mut Craft, graph| craft.draw(node, feet, time, graph));
            with_script(graph, node, |drone: &mut Drone, graph| drone.draw(node, time, graph));
            with_script(graph, node, |it: &mut Deliveries, graph| it.draw(node, aboard.unzip().1, time.0, graph));
        }
        self.hers.draw(Color::opaque(40, 255, 235), time.0, camera, graph);
        self.theirs.draw(Color::opaque(255, 50, 50), time.0, camera, graph);
    }
}
