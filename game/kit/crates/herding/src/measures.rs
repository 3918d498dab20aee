//! What playtests and traces are told of a flock.

use crate::{Dog, herding::Herding};
use magpie_core::{
    Observation, Registry,
    scripts::script,
    space::{UP, Vec3},
};

/// Of a flock.
#[derive(Clone, Copy, Debug, Default, serde::Serialize)]
struct Tally {
    on_screen: usize,
    penned: usize,
    strays: usize,
    /// Of the middle of the flock.
    centre: [f32; 3],
    /// Most are within this many metres of that.
    radius: f32,
    #[serde(skip_serializing_if = "Option::is_none")]
    dog: Option<[f32; 3]>,
}

fn tally(now: &Observation) -> Option<Tally> {
    let herding = now.states.get::<Herding>()?;
    let flock = herding.flock(now.graph)?;
    let is_on_screen = |sheep: &Vec3| now.sample.on_screen(sheep + UP * 0.5).iter().all(|along| along.abs() <= 1.0);
    Some(Tally {
        on_screen: flock.positions().filter(is_on_screen).count(),
        penned: flock.penned(),
        strays: flock.strays().count(),
        centre: flock.group.centre.into(),
        radius: flock.group.radius,
        dog: script::<Dog>(now.graph, herding.dog).and_then(Dog::position).map(Into::into),
    })
}

pub fn register(registry: &mut Registry) {
    registry.trace_field("sheep", tally);
    registry.untraced_measure("sheep_on_screen", |now| tally(now).map_or(f32::NAN, |it| it.on_screen as f32));
    registry.untraced_measure("penned", |now| tally(now).map_or(f32::NAN, |it| it.penned as f32));
    registry.untraced_measure("strays", |now| tally(now).map_or(f32::NAN, |it| it.strays as f32));
    registry.untraced_measure("flock_x", |now| tally(now).map_or(f32::NAN, |it| it.centre[0]));
    registry.untraced_measure("flock_z", |now| tally(now).map_or(f32::NAN, |it| it.centre[2]));
    registry.untraced_measure("dog_distance", |now| {
        tally(now).and_then(|it| it.dog).map_or(f32::NAN, |dog| (Vec3::from(dog) - now.sample.feet).norm())
    });
}
