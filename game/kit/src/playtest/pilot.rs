//! How the bot flies: by jet when it has far to go, and by hovering when it is near.

use super::sample::Sample;
use crate::{
    Action,
    controls::InputFrame,
    flight::{Cockpit, POINTER_RANGE},
    space::{UP, Vec3, flat, forward, pitch_of, right, wrapped, yaw_of},
};
use fyrox::core::algebra::Vector2;

/// It jets when it has more metres than this to go, and hovers again within fewer than that.
const JETS: (f32, f32) = (60.0, 28.0);
/// It fires at a drone within this many halves of the screen's height from the pointer.
const IN_ITS_SIGHTS: f32 = 0.2;
const ON_IT: f32 = 0.02;
/// While it hovers, it turns on a drone within this many metres.
const FIGHTS: f32 = 90.0;

fn pointer_on(point: Vec3, now: &Sample) -> Vector2<f32> {
    let [right, up] = now.on_screen(point);
    Vector2::new(right * now.aspect, up).map(|along| along.clamp(-2.0, 2.0))
}

pub fn fly(to: Vec3, now: &Sample, cockpit: &Cockpit) -> InputFrame {
    let (gap, mut input) = (to - now.feet, InputFrame::default());
    let (far, off) = (flat(gap).norm(), wrapped(yaw_of(gap) - now.pose.yaw));
    let wants_jet = if cockpit.is_jet {
        far > JETS.1 && off.abs() < 80.0
    } else {
        far > JETS.0 && off.abs() < 15.0 && gap.y < far / 3.0
    };
    if wants_jet != cockpit.is_jet {
        input.struck.add(Action::SwitchFlight);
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
        input.held.add(Action::Fire);
    }
    input
}

/// Straight up, across at `height`, and straight down, until the parcel is on its line or on the ground.
pub fn courier(height: f32, now: &Sample, cockpit: &Cockpit) -> InputFrame {
    let Some(job) = &cockpit.job else { return fly(flat(now.feet) + UP * height, now, cockpit) };
    let goal = if job.is_carried { job.customer + UP * 2.4 } else { job.parcel + UP * 3.5 };
    let to = match flat(goal - now.feet).norm() {
        far if far < 2.5 => goal,
        _ if now.feet.y < height - 8.0 && !cockpit.is_jet => flat(now.feet) + UP * height,
        _ => flat(goal) + UP * height,
    };
    fly(to, now, cockpit)
}

pub fn shoot(at: Vec3, now: &Sample, cockpit: &Cockpit) -> InputFrame {
    let mut input = InputFrame { pointer: Some(pointer_on(at, now)), ..Default::default() };
    // A shot goes where the pointer is shown, which is where the last tick left it.
    if input.pointer.is_some_and(|place| (place - cockpit.pointer).norm() < ON_IT) {
        input.held.add(Action::Fire);
    }
    input
}
