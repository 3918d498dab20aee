//! Counts a controller's faults from where its feet go, by rapier's casts whichever controller it is.

use crate::{DT, yard::Yard};
use magpie_kit::space::{UP, Vec3, flat};
use rapier3d::{
    parry::query::ShapeCastOptions,
    prelude::{Capsule, Pose, Ray},
};
use serde_json::{Value, json};

/// Further than this many metres in a tick, it has been put somewhere else.
const TELEPORT: f32 = 1.0;
/// Ticks in the air at one height that make a hang.
const HANG: u32 = 45;

#[derive(Clone, Copy)]
pub struct Sample {
    pub feet: Vec3,
    pub is_grounded: bool,
}

pub struct Judge<'a> {
    yard: &'a Yard,
    /// With how far it had gone on that tick.
    last: Option<(Sample, Vec3)>,
    /// The height at which it may be hanging, and for how many ticks.
    hanging: (f32, u32),
    snags: u32,
    tunnellings: u32,
    hangs: u32,
}

impl<'a> Judge<'a> {
    pub fn new(yard: &'a Yard) -> Self {
        Self { yard, last: None, hanging: (0.0, 0), snags: 0, tunnellings: 0, hangs: 0 }
    }

    pub fn start_over(&mut self) {
        (self.last, self.hanging) = (None, (0.0, 0));
    }

    pub fn watch(&mut self, now: Sample) {
        let before = self.last.filter(|(before, _)| (now.feet - before.feet).norm() < TELEPORT);
        let gone = before.map(|(before, _)| now.feet - before.feet).unwrap_or_default();
        self.last = Some((now, gone));
        let Some((before, gone_before)) = before else { return };
        let has_stalled = flat(gone_before).norm() > 4.0 * DT && flat(gone).norm() < flat(gone_before).norm() / 2.0;
        self.snags += u32::from(before.is_grounded && has_stalled && self.is_open(before.feet, gone_before));
        self.tunnellings += u32::from(self.enters_a_solid(before.feet + UP * 0.9, gone));
        let is_still = !now.is_grounded && (now.feet.y - self.hanging.0).abs() < 0.02;
        self.hanging = if is_still { (self.hanging.0, self.hanging.1 + 1) } else { (now.feet.y, 0) };
        self.hangs += u32::from(self.hanging.1 == HANG);
    }

    /// Whether a body that is a little wider than the character's, and 10 cm off the floor, could go on for 40 cm.
    fn is_open(&self, feet: Vec3, way: Vec3) -> bool {
        let (body, pose) = (Capsule::new_y(0.42, 0.38), Pose::from_translation((feet + UP * 0.9).into()));
        let options = ShapeCastOptions::with_max_time_of_impact(0.4);
        self.yard.queries().cast_shape(&pose, way.normalize().into(), &body, options).is_none()
    }

    fn enters_a_solid(&self, from: Vec3, path: Vec3) -> bool {
        let hit = || self.yard.queries().cast_ray(&Ray::new(from.into(), path.into()), 1.0, true);
        path.norm() > 1e-5 && hit().is_some_and(|(_, share)| share > 0.0)
    }

    pub fn faults(&self) -> Value {
        json!({"snags": self.snags, "tunnellings": self.tunnellings, "hangs": self.hangs})
    }
}
