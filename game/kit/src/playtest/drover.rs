//! How the bot drives a flock: it walks behind that, on the side away from where it is to go.

use crate::{
    herding::{Ground, Group, Spot, Way},
    space::{Vec3, direction, flat},
};

/// Metres that she keeps from the flock's edge.
const BEHIND: f32 = 5.0;
const DT: f32 = 1.0 / super::number::TICKS_A_SECOND as f32;

#[derive(Debug, Default)]
pub struct Drover {
    way: Way,
    /// Hers.
    spot: Option<Spot>,
}

impl Drover {
    fn walk(&mut self, ground: &Ground, from: Vec3, to: Vec3) -> Vec3 {
        let followed = self.spot.map(|spot| ground.walk(spot, flat(from - spot.position)));
        let spot = followed
            .filter(|spot| flat(spot.position - from).norm() < 1.0)
            .unwrap_or_else(|| ground.nearest(from, None));
        self.spot = Some(spot);
        self.way.next(ground, spot, to, &mut true, DT)
    }

    /// Where she should head for.
    pub fn next(&mut self, ground: &Ground, flock: Group, feet: Vec3, goal: Vec3) -> Vec3 {
        let behind = flock.centre
            - direction(flat(goal - flock.centre)).unwrap_or_default()
                * (flock.radius.min(2.0 * flock.huddle) + BEHIND);
        self.walk(ground, feet, flock.skirt(feet, behind, BEHIND))
    }
}
