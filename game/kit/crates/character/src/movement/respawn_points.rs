//! Notices when she has to be brought back, and remembers where to.

use super::{Motion, Senses};
use fyrox::scene::rigidbody::RigidBody;
use magpie_core::{
    space::{DOWN, UP, Vec3, forward, transform_of},
    tuning::prelude::*,
    world::{Mobility, Probe, lowest_point},
};

/// Metres below everything at which a fall ends.
const ABYSS: f32 = 50.0;
/// Metres that a safe place keeps from edges and hazards.
const MARGIN: f32 = 0.6;

#[derive(Clone, Copy, Debug, Default, Visit)]
#[visit(optional)]
pub struct RespawnPoints {
    /// Or the last checkpoint.
    start: Vec3,
    /// What is under the start has been looked at.
    is_surveyed: bool,
    /// The moving body that the start is over, if any, and the start in that body's frame.
    platform: Handle<Node>,
    aboard: Vec3,
    safe_place: Option<Vec3>,
    /// Where she last looked for a safe place.
    last_tried: Option<Vec3>,
    /// Where she last stood; the scene is searched for its bottom only once she is far below.
    last_height: f32,
}

impl RespawnPoints {
    pub fn set_start(&mut self, start: Vec3) {
        if self.start != start {
            (self.start, self.is_surveyed, self.platform) = (start, false, Handle::NONE);
        }
    }

    /// Where it is now, or will be in `seconds`.
    pub fn start(&self, graph: &Graph, seconds: f32) -> Vec3 {
        let Ok(platform) = graph.try_get_of_type::<RigidBody>(self.platform) else {
            return self.start;
        };
        transform_of(graph, self.platform).transform_point(&self.aboard.into()).coords + platform.lin_vel() * seconds
    }

    /// She is not brought back to where she was before.
    pub fn start_over(&mut self) {
        (self.safe_place, self.last_tried, self.last_height) = (None, None, self.start.y);
    }

    /// Where to return her to, if she has fallen off the world or touched a hazard.
    pub fn watch(&mut self, senses: &Senses, motion: &Motion, feet: Vec3, graph: &Graph) -> Option<Vec3> {
        if !std::mem::replace(&mut self.is_surveyed, true) {
            self.survey(senses, graph);
        }
        if feet.y < self.last_height - ABYSS {
            let start = self.start(graph, senses.dt);
            self.last_height = lowest_point(graph).unwrap_or(start.y).min(start.y);
            if feet.y < self.last_height - ABYSS {
                return Some(start);
            }
        }
        if senses.is_hazardous(feet, 0.0) {
            return self.refuges(senses, graph).find(|place| is_clear(senses, *place));
        }
        if let Some(ground) = motion.ground {
            self.last_height = feet.y;
            let is_plain = ground.is_fixed && ground.surface.is_none() && !motion.is_ducked();
            if is_plain && self.last_tried.is_none_or(|tried| (tried - feet).norm() > MARGIN) {
                self.last_tried = Some(feet);
                if is_safe(senses, feet) {
                    self.safe_place = Some(feet);
                }
            }
        }
        None
    }

    /// Where to return her to after a crush. What crushed her may be on the safe place too, and then she goes on top.
    pub fn after_a_crush(&self, senses: &Senses, graph: &Graph) -> Option<Vec3> {
        let first = self.refuges(senses, graph).next()?;
        let on_top = (1..=120u8).map(|half_metres| first + UP * f32::from(half_metres) / 2.0);
        self.refuges(senses, graph).chain(on_top).find(|place| is_clear(senses, *place))
    }

    fn refuges(&self, senses: &Senses, graph: &Graph) -> impl Iterator<Item = Vec3> {
        self.safe_place.into_iter().chain([self.start(graph, senses.dt)])
    }

    fn survey(&mut self, senses: &Senses, graph: &Graph) {
        let sole = *senses.gait.body.radius / 2.0;
        let below = senses.world.cast(Probe::Ball(sole), senses.gait.body.centre(self.start), DOWN * ABYSS);
        if let Some(platform) = below.filter(|below| below.mobility == Mobility::Driven)
            && let Some(to_platform) = transform_of(graph, platform.body).try_inverse()
        {
            (self.platform, self.aboard) = (platform.body, to_platform.transform_point(&self.start.into()).coords);
        }
    }
}

/// Something may have moved there since she was.
fn is_clear(senses: &Senses, feet: Vec3) -> bool {
    let (capsule, centre) = (senses.upright.capsule().wider_by(-0.02), senses.upright.centre(feet));
    !senses.is_hazardous(feet, 0.0)
        && !senses.world.overlaps(capsule, centre)
        && senses.world.deepest(capsule, centre, senses.dt).is_none()
}

fn is_safe(senses: &Senses, feet: Vec3) -> bool {
    let has_floor = |quarter: u8| {
        let above = feet + forward(f32::from(quarter) * 90.0, 0.0) * MARGIN + UP;
        senses.world.cast(Probe::Ray, above, DOWN * 2.0).is_some()
    };
    !senses.is_hazardous(feet, MARGIN) && (0..4).all(has_floor)
}
