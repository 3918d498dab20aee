//! How the bot flies: by jet when it has far to go, and by hovering when it is near.

use crate::{Cockpit, Drone, measures, pointer::RANGE as POINTER_RANGE};
use fyrox::core::algebra::Vector2;
use magpie_core::{
    Action, BotStep, InputFrame, Sample, StepContext,
    playtest::{Target, number::Within},
    scripts::script,
    space::{UP, Vec3, flat, forward, pitch_of, position_of, right, wrapped, yaw_of},
    tuning::prelude::*,
};

/// It jets when it has more metres than this to go, and hovers again within fewer than that.
const JETS: (f32, f32) = (60.0, 28.0);
/// It fires at a drone within this many halves of the screen's height from the pointer.
const IN_ITS_SIGHTS: f32 = 0.2;
const ON_IT: f32 = 0.02;
/// While it hovers, it turns on a drone within this many metres.
const FIGHTS: f32 = 90.0;

/// To a place, in a straight line.
#[derive(Default)]
pub struct Fly;

impl BotStep for Fly {
    type Order = Target;

    const UNTIL: &'static str = "flown";

    fn check(goal: &Target, graph: &Graph) -> Result<(), String> {
        goal.position(graph).map(drop)
    }

    fn is_done(goal: &Target, now: &StepContext) -> bool {
        goal.position(now.graph).is_ok_and(|goal| (goal - now.sample.feet).norm() < now.within.unwrap_or(1.0))
    }

    fn act(&mut self, goal: &Target, now: &StepContext) -> Result<InputFrame, String> {
        Ok(fly(goal.position(now.graph)?, now.sample, &cockpit(now)?))
    }
}

/// At a height, to the parcel and with that to its customer.
#[derive(Default)]
pub struct Courier;

impl BotStep for Courier {
    type Order = Within<-10_000, 10_000>;

    const UNTIL: &'static str = "delivered";

    fn act(&mut self, height: &Self::Order, now: &StepContext) -> Result<InputFrame, String> {
        Ok(courier(height.get(), now.sample, &cockpit(now)?))
    }
}

/// Puts the pointer on something, and fires.
#[derive(Default)]
pub struct Shoot;

impl BotStep for Shoot {
    type Order = Target;

    const UNTIL: &'static str = "drone_down";

    fn check(mark: &Target, graph: &Graph) -> Result<(), String> {
        mark.position(graph).map(drop)
    }

    fn act(&mut self, mark: &Target, now: &StepContext) -> Result<InputFrame, String> {
        let on_the_wing =
            |node| script::<Drone>(now.graph, node).and_then(Drone::position).unwrap_or(position_of(now.graph, node));
        Ok(shoot(mark.position_by(now.graph, on_the_wing)?, now.sample, &cockpit(now)?))
    }
}

fn cockpit(now: &StepContext) -> Result<Cockpit, String> {
    measures::cockpit(now).ok_or_else(|| "found her out of her craft".to_owned())
}

fn pointer_on(point: Vec3, now: &Sample) -> Vector2<f32> {
    let [right, up] = now.on_screen(point);
    Vector2::new(right * now.aspect, up).map(|along| along.clamp(-2.0, 2.0))
}

fn fly(to: Vec3, now: &Sample, cockpit: &Cockpit) -> InputFrame {
    let (gap, mut input) = (to - now.feet, InputFrame::default());
    let (far, off) = (flat(gap).norm(), wrapped(yaw_of(gap) - now.pose.yaw));
    let wants_jet = if cockpit.is_jet {
        far > JETS.1 && off.abs() < 80.0
    } else {
        far > JETS.0 && off.abs() < 15.0 && gap.y < far / 3.0
    };
    if wants_jet != cockpit.is_jet {
        input.struck.add(crate::SWITCH_FLIGHT);
    }
    let tilt = if cockpit.is_jet {
        Vector2::new(-off, now.pose.pitch - pitch_of(gap)) / 40.0
    } else {
        let wish = ((gap - now.velocity * 0.25) * 0.5).cap_magnitude(1.0);
        input.movement = Vector2::new(wish.dot(&right(now.pose.yaw)), wish.dot(&forward(now.pose.yaw, 0.0)));
        let climb = gap.y - now.velocity.y * (0.05 + now.velocity.y.abs() / 30.0);
        [(Action::Jump, climb), (Action::Plunge, -climb)]
            .into_iter()
            .filter(|(_, way)| *way > 0.15)
            .for_each(|(it, _)| input.held.add(it));
        Vector2::x() * if far > 12.0 && off.abs() > 5.0 { -off.signum() * (0.4 + off.abs() / 90.0) } else { 0.0 }
    };
    let hunters = cockpit.drones.iter().filter(|(_, is_after_her)| *is_after_her).map(|(drone, _)| drone - now.feet);
    let nearest = hunters.min_by(|one, other| one.norm().total_cmp(&other.norm()));
    input.pointer = Some(match nearest.filter(|gap| !cockpit.is_jet && far < JETS.0 && gap.norm() < FIGHTS) {
        Some(gap) => pointer_on(now.feet + gap, now),
        None => tilt.component_mul(&POINTER_RANGE),
    });
    if cockpit.drones.iter().any(|(drone, _)| (pointer_on(*drone, now) - cockpit.pointer).norm() < IN_ITS_SIGHTS) {
        input.held.add(crate::FIRE);
    }
    input
}

/// Straight up, across at `height`, and straight down, until the parcel is on its line or on the ground.
fn courier(height: f32, now: &Sample, cockpit: &Cockpit) -> InputFrame {
    let Some(job) = &cockpit.job else { return fly(flat(now.feet) + UP * height, now, cockpit) };
    let goal = if job.is_carried { job.customer + UP * 2.4 } else { job.parcel + UP * 3.5 };
    let to = match flat(goal - now.feet).norm() {
        far if far < 2.5 => goal,
        _ if now.feet.y < height - 8.0 && !cockpit.is_jet => flat(now.feet) + UP * height,
        _ => flat(goal) + UP * height,
    };
    fly(to, now, cockpit)
}

fn shoot(at: Vec3, now: &Sample, cockpit: &Cockpit) -> InputFrame {
    let mut input = InputFrame { pointer: Some(pointer_on(at, now)), ..Default::default() };
    // A shot goes where the pointer is shown, which is where the last tick left it.
    if input.pointer.is_some_and(|place| (place - cockpit.pointer).norm() < ON_IT) {
        input.held.add(crate::FIRE);
    }
    input
}
