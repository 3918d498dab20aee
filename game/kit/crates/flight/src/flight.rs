//! Flight's part in a tick, and in a frame.

use crate::{
    Craft, Deliveries, Drone, FlightEvent, RunOver, deliveries, drone, gun::Target, parcel, projectiles::Projectiles,
};
use fyrox::core::{color::Color, rand::rngs::StdRng};
use magpie_core::{
    Action, Event, Frame, Player, Ride, Steering, Tick, WARM_UP_TICKS,
    scripts::{lend, script, script_mut},
    space::{Footing, Placement, position_of},
    tuning::prelude::*,
    world::STOPS_FLIGHT,
};
use magpie_story::Story;

/// Ticks after she has stepped off in which she is not put aboard: she may have stepped into the trigger that did so.
const ASHORE: u32 = 3;

/// The flying of one scene.
#[derive(Debug, Default, Visit)]
#[visit(optional)]
struct FlightState {
    own_shots: Projectiles,
    drones_shots: Projectiles,
    /// Seconds for which the drones have been hunting in this run.
    hunted_for: f32,
    /// A run has begun, and has not been ended.
    is_under_way: bool,
    /// In the scene's ticks.
    ashore_until: u32,
    /// The drones.
    #[visit(skip)]
    targets: Vec<Target>,
}

pub fn fly(tick: &mut Tick) {
    let is_flying = tick.states.get_mut::<FlightState>().is_under_way || tick.player.craft.is_some();
    let is_wanted = is_flying || tick.states.get_mut::<Story>().boarding.is_some();
    if is_wanted && tick.number >= WARM_UP_TICKS && tick.index.character.is_some() {
        let has_moved_her = tick.with_state(|flight: &mut FlightState, tick| flight.step(&mut tick.dice(), tick));
        tick.steering.is_carried |= has_moved_her;
    }
}

pub fn draw(frame: &mut Frame) {
    let (share, seconds, feet) = (frame.request.share, frame.seconds, frame.player.craft.map(|_| frame.shown.feet));
    for &node in frame.index.all_with::<Craft>() {
        let aboard = feet.filter(|_| frame.player.craft == Some(node));
        lend(frame.graph, node, |craft: &mut Craft, graph| craft.draw(node, aboard, share, seconds, graph));
    }
    for &node in frame.index.all_with::<Drone>() {
        lend(frame.graph, node, |drone: &mut Drone, graph| drone.draw(node, share, seconds, graph));
    }
    for &node in frame.index.all_with::<Deliveries>() {
        lend(frame.graph, node, |it: &mut Deliveries, graph| it.draw(node, feet, share, graph));
    }
    let (flight, camera) = (frame.states.get_mut::<FlightState>(), frame.shown.pose.position());
    flight.own_shots.draw(Color::opaque(40, 255, 235), share, camera, frame.graph);
    flight.drones_shots.draw(Color::opaque(255, 50, 50), share, camera, frame.graph);
}

fn deliveries_in(tick: &Tick) -> Handle<Node> {
    tick.index.first_with::<Deliveries>()
}

fn run_in<'a>(tick: &'a mut Tick) -> Option<&'a mut deliveries::Run> {
    let node = deliveries_in(tick);
    script_mut::<Deliveries>(tick.graph, node).map(|it| &mut *it.run)
}

/// Puts her aboard at the dock, with the craft made whole.
fn dock(node: Handle<Node>, tick: &mut Tick) {
    lend(tick, node, |craft: &mut Craft, tick| {
        let dock = craft.dock(node, tick.graph);
        craft.refit(dock.yaw);
        tick.change_character(|pilot, body, graph| pilot.board(node, dock, body, graph));
    });
}

impl FlightState {
    /// Returns whether it has moved her, or put her somewhere.
    fn step(&mut self, dice: &mut StdRng, tick: &mut Tick) -> bool {
        let Player { feet, facing, is_caught, craft: flown, .. } = *tick.player;
        let may_board = flown.is_none() && tick.number >= self.ashore_until;
        let boarding = tick.states.get_mut::<Story>().boarding.take().filter(|_| may_board);
        if let Some((node, craft)) = boarding.and_then(|node| Some((node, script_mut::<Craft>(tick.graph, node)?))) {
            craft.memory.boarded_from = feet;
            self.begin_run(node, dice, tick);
            tick.events.push(Event::custom(FlightEvent::Board));
            return true;
        }
        let Some(node) = flown else {
            // A doorway or a deed has taken her off it.
            if self.is_under_way {
                self.alight(dice, tick);
            }
            return false;
        };
        let controls = tick.steering.controls;
        let is_there = tick.index.scripted.contains(&node) && !controls.input.retry && !is_caught;
        let is_carrying = run_in(tick).and_then(|run| run.job).is_some_and(|job| job.parcel.is_carried);
        let is_asked = controls.is_pressed(Action::Interact) && !is_carrying;
        let mut craft = script_mut::<Craft>(tick.graph, node);
        craft.iter_mut().filter(|craft| is_asked && craft.can_alight(feet)).for_each(|craft| craft.begin_to_land());
        let has_landed = craft.as_ref().and_then(|craft| craft.memory.landing).is_some_and(|it| it.is_over(feet));
        if !is_there || has_landed || craft.is_none() {
            let step_off = craft.map_or(feet, |craft| {
                let memory = &mut *craft.memory;
                (memory.landed, memory.landed_at) = (has_landed.then_some(tick.number as f32 * tick.dt), feet);
                memory.boarded_from
            });
            tick.change_character(|pilot, body, graph| {
                match has_landed && (step_off - feet).norm() < 0.1 {
                    true => pilot.step_off(body, graph),
                    false => pilot.put_at(Footing { place: step_off, yaw: facing }, body, graph),
                }
                if is_caught {
                    pilot.catch();
                }
            });
            self.alight(dice, tick);
            // Her own step takes her back to the checkpoint.
            return !controls.input.retry;
        }

        let quarry = self.fly(node, dice, tick);
        let deliveries = script::<Deliveries>(tick.graph, deliveries_in(tick));
        let is_hunted = deliveries.is_none_or(|deliveries| !deliveries.is_calm(&tick.progress.quests));
        self.hunted_for = if is_hunted { self.hunted_for + tick.dt } else { 0.0 };
        let hunt = drone::Hunt { quarry, has_parcel: is_carrying, seconds: self.hunted_for };
        self.hunt(is_hunted.then_some(hunt), dice, tick);
        self.land_shots(node, quarry, tick);
        if run_in(tick).is_some_and(|run| run.strikes >= deliveries::STRIKES) {
            self.end_run(tick);
            self.begin_run(node, dice, tick);
        } else if script::<Craft>(tick.graph, node).is_some_and(|craft| craft.memory.damage >= 1.0) {
            if let Some(job) = run_in(tick).and_then(|run| run.job.as_mut()).filter(|job| job.parcel.is_carried) {
                job.parcel.let_go();
                job.parcel.damage = 1.0;
            }
            dock(node, tick);
            tick.events.push(Event::custom(FlightEvent::Downed));
        }
        true
    }

    fn alight(&mut self, dice: &mut StdRng, tick: &mut Tick) {
        (self.is_under_way, self.ashore_until) = (false, tick.number.saturating_add(ASHORE));
        self.end_run(tick);
        self.hunt(None, dice, tick);
        tick.events.push(Event::custom(FlightEvent::Alight));
    }

    fn begin_run(&mut self, craft: Handle<Node>, dice: &mut StdRng, tick: &mut Tick) {
        let node = deliveries_in(tick);
        script_mut::<Deliveries>(tick.graph, node).into_iter().for_each(|it| it.begin(&tick.progress.quests));
        (self.is_under_way, self.hunted_for) = (true, 0.0);
        self.hunt(None, dice, tick);
        dock(craft, tick);
    }

    fn end_run(&mut self, tick: &mut Tick) {
        [&mut self.own_shots, &mut self.drones_shots].into_iter().for_each(Projectiles::clear);
        let run = run_in(tick).map(std::mem::take);
        tick.events.extend(run.map(|run| Event::custom(RunOver { score: run.score, was_endless: run.is_endless })));
    }

    /// Moves her and her parcel, and fires her gun. Returns her as a target.
    fn fly(&mut self, node: Handle<Node>, dice: &mut StdRng, tick: &mut Tick) -> Target {
        let (pilot, dt, Steering { controls, view, .. }) = (*tick.player, tick.dt, &*tick.steering);
        let (controls, view, job) = (*controls, *view, run_in(tick).and_then(|run| run.job));
        let bound_for = job
            .map(|job| if job.parcel.is_carried { position_of(tick.graph, job.customer) } else { job.parcel.position });
        let flown = lend(tick, node, |craft: &mut Craft, tick| {
            craft.dock(node, tick.graph);
            let world = tick.index.world(tick.graph, STOPS_FLIGHT, pilot.node);
            if let Some(course) = craft.shoot(pilot.feet, &controls, view, &self.targets, &world, dt) {
                self.own_shots.fire(&craft.gun, course);
                tick.events.push(Event::custom(FlightEvent::Fire));
            }
            let (flown, memory) = (craft.fly(pilot.feet, &controls, &world, tick.events, dt), *craft.memory);
            let ride = Ride {
                craft: node,
                is_jet: memory.is_jet,
                is_landing: memory.landing.is_some(),
                yaw: memory.frame.yaw,
                pitch: memory.frame.pitch,
                bound_for,
            };
            let goal = Placement { position: flown.feet, attitude: memory.frame.attitude() };
            tick.change_character(|pilot, body, graph| pilot.ride(ride, goal, body, graph, dt));
            let velocity = (flown.feet - pilot.feet) / dt;
            (
                craft.target(flown.feet),
                parcel::Hook { position: flown.feet, velocity, is_hovering: !memory.is_jet },
                flown.knock,
            )
        });
        let Some((quarry, hook, knock)) = flown else { return Target::default() };
        let (deliveries, lets_go) = (deliveries_in(tick), controls.is_pressed(Action::Interact));
        lend(tick.graph, deliveries, |it: &mut Deliveries, graph| {
            let round =
                deliveries::DeliveryInput { hook, knock, lets_go, progress: tick.progress, events: tick.events, dice };
            if it.step(deliveries, &tick.index.world(graph, STOPS_FLIGHT, pilot.node), round, dt) {
                tick.states.get_mut::<Story>().queue(it.at_a_strike.to_vec());
            }
        });
        quarry
    }

    fn hunt(&mut self, hunt: Option<drone::Hunt>, dice: &mut StdRng, tick: &mut Tick) {
        self.targets.clear();
        for &node in tick.index.all_with::<Drone>() {
            lend(tick.graph, node, |drone: &mut Drone, graph| {
                let world = tick.index.world(graph, STOPS_FLIGHT, tick.player.node);
                if let Some(course) = drone.step(node, hunt, &world, dice, tick.dt) {
                    self.drones_shots.fire(&drone.gun, course);
                    tick.events.push(Event::custom(FlightEvent::DroneFire));
                }
                self.targets.extend(drone.target(node));
            });
        }
    }

    fn land_shots(&mut self, craft: Handle<Node>, quarry: Target, tick: &mut Tick) {
        let carried = run_in(tick).and_then(|run| run.job).map(|job| job.parcel).filter(|parcel| parcel.is_carried);
        let (marks, dt) = ([quarry, carried.map_or(quarry, |parcel| parcel.target())], tick.dt);
        let (mut harm, mut hits) = ([0.0; 2], Vec::new());
        let world = tick.index.world(tick.graph, STOPS_FLIGHT, tick.player.node);
        self.drones_shots
            .step(&marks[..1 + usize::from(carried.is_some())], &world, dt, |index, damage| harm[index] += damage);
        self.own_shots.step(&self.targets, &world, dt, |index, damage| hits.push((self.targets[index].node, damage)));

        let mut downed = 0;
        for (node, damage) in hits {
            let is_down = script_mut::<Drone>(tick.graph, node).is_some_and(|drone| drone.hurt(damage));
            downed += u32::from(is_down);
            tick.events.push(Event::custom(if is_down { FlightEvent::DroneDown } else { FlightEvent::DroneHit }));
        }
        if let Some(job) = run_in(tick).and_then(|run| run.job.as_mut()) {
            // A hit on the craft shakes what hangs from it.
            job.parcel.damage += if carried.is_some() { harm[1] + harm[0] / 2.0 } else { 0.0 };
            job.downed += downed;
        }
        script_mut::<Craft>(tick.graph, craft).into_iter().for_each(|craft| craft.memory.damage += harm[0]);
        tick.events.extend((harm != [0.0; 2]).then(|| Event::custom(FlightEvent::Hit)));
    }
}
