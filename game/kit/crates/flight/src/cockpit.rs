//! All that the pilot is told, for a game's HUD and for playtests.

use super::{Craft, Deliveries, Drone, deliveries::STRIKES};
use fyrox::core::algebra::Vector2;
use magpie_core::{
    Progress,
    scripts::script,
    space::{Vec3, position_of},
    tuning::prelude::*,
};
use serde::Serialize;

/// Her flight as it is now.
#[derive(Clone, Debug, Default, Serialize)]
#[allow(missing_docs, reason = "the names say it all")]
pub struct Cockpit {
    /// Right and up from the middle, in halves of the screen's height.
    pub pointer: Vector2<f32>,
    pub is_jet: bool,
    /// From 1 to 0.
    pub hull: f32,
    /// Seconds until she is turned back.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub countdown: Option<f32>,
    pub can_alight: bool,
    /// Set once there is nothing left to deliver.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub dock: Option<Vec3>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub job: Option<DeliveryJob>,
    pub score: u32,
    /// How many she has, and how many end a run.
    pub strikes: [u32; 2],
    /// How many she has made, and how many the story needs. None in an endless run.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub deliveries: Option<[usize; 2]>,
    /// Those that are awake, and whether each is after her.
    pub drones: Vec<(Vec3, bool)>,
}

/// The parcel of the moment.
#[derive(Clone, Debug, Default, Serialize)]
#[allow(missing_docs, reason = "the names say it all")]
pub struct DeliveryJob {
    pub parcel: Vec3,
    pub customer: Vec3,
    pub name: String,
    pub is_carried: bool,
    /// From 1 to 0.
    pub condition: f32,
    pub seconds_left: f32,
    pub multiplier: u32,
}

impl Cockpit {
    /// For the character on `pilot`, who is flying the [`Craft`] on `craft`.
    pub fn of(graph: &Graph, pilot: Handle<Node>, craft: Handle<Node>, progress: &Progress) -> Option<Self> {
        let craft = script::<Craft>(graph, craft)?;
        let awake = || graph.pair_iter().filter(|(_, node)| node.script_count() > 0 && node.is_globally_enabled());
        let (deliveries, done) = (awake().find_map(|(_, node)| node.try_get_script::<Deliveries>()), &progress.quests);
        let run = deliveries.map(|it| *it.run).unwrap_or_default();
        let drone = |(handle, node): (_, &Node)| {
            let drone = node.try_get_script::<Drone>()?;
            Some((drone.target(handle)?.centre, drone.is_in_pursuit()))
        };
        Some(Self {
            pointer: craft.memory.pointer.place,
            is_jet: craft.memory.is_jet,
            hull: (1.0 - craft.memory.damage).max(0.0),
            countdown: craft.countdown(),
            can_alight: craft.can_alight(position_of(graph, pilot)),
            dock: craft.dock_place().filter(|_| deliveries.is_none_or(|it| it.is_finished(done))),
            job: run.job.map(|job| DeliveryJob {
                parcel: job.parcel.position,
                customer: position_of(graph, job.customer),
                name: graph.try_get_node(job.customer).map(|node| node.name_owned()).unwrap_or_default(),
                is_carried: job.parcel.is_carried,
                condition: (1.0 - job.parcel.damage).max(0.0),
                seconds_left: job.seconds_left,
                multiplier: 1 + job.downed,
            }),
            score: run.score,
            strikes: [run.strikes, STRIKES],
            deliveries: deliveries.filter(|_| !run.is_endless).map(|it| [it.delivered(done), it.quests().count()]),
            drones: awake().filter_map(drone).collect(),
        })
    }
}
