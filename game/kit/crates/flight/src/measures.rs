//! What playtests and traces are told of a flight.

use crate::{Cockpit, DeliveryJob};
use magpie_core::{Observation, Registry};

pub fn cockpit(now: &Observation) -> Option<Cockpit> {
    Cockpit::of(now.graph, now.player.node, now.player.craft?, now.progress)
}

fn job(now: &Observation) -> Option<DeliveryJob> {
    cockpit(now)?.job
}

pub fn register(registry: &mut Registry) {
    registry.trace_field("flight", cockpit);
    registry.untraced_measure("hull", |now| cockpit(now).map_or(f32::NAN, |it| it.hull));
    registry.untraced_measure("score", |now| cockpit(now).map_or(f32::NAN, |it| it.score as f32));
    registry.untraced_measure("strikes", |now| cockpit(now).map_or(f32::NAN, |it| it.strikes[0] as f32));
    registry.untraced_measure("drones", |now| cockpit(now).map_or(f32::NAN, |it| it.drones.len() as f32));
    registry.untraced_measure("condition", |now| job(now).map_or(f32::NAN, |job| job.condition));
    registry.untraced_measure("multiplier", |now| job(now).map_or(f32::NAN, |job| job.multiplier as f32));
}
