//! Finding and following a way round obstacles.

use super::ground::{Ground, NavPoint};
use magpie_core::{
    space::{Vec3, flat},
    tuning::prelude::*,
};

/// Seconds between two searches.
const SEARCH_TIME: f32 = 0.7;
/// A corner counts as passed within this many metres.
const PASSED: f32 = 0.35;
/// How many corners ahead are tried for a short cut.
const LOOK_AHEAD: usize = 4;

#[derive(Clone, Debug, Default, Visit)]
#[visit(optional)]
pub struct Path {
    /// From the last to the next.
    corners: Vec<Vec3>,
    search_in: f32,
}

impl Path {
    /// The point to head for, on the way to `goal` or as near to it as can be reached. A search is slow, so
    /// it is made only while `may_search`, which it uses up.
    pub fn next(&mut self, ground: &Ground, at: NavPoint, goal: Vec3, may_search: &mut bool, dt: f32) -> Vec3 {
        self.search_in -= dt;
        if ground.is_clear(at, goal) {
            self.corners.clear();
            return goal;
        }
        let is_stale = self
            .corners
            .first()
            .zip(self.corners.last())
            .is_none_or(|(end, next)| flat(end - goal).norm() > 2.0 || !ground.is_clear(at, *next));
        if is_stale && self.search_in <= 0.0 && std::mem::take(may_search) {
            (self.corners, self.search_in) = (ground.route(at, ground.nearest(goal, Some(at))), SEARCH_TIME);
        }
        while self.corners.len() > 1 && self.corners.last().is_some_and(|next| flat(next - at.position).norm() < PASSED)
        {
            self.corners.pop();
        }
        let mut ahead = self.corners.len().saturating_sub(LOOK_AHEAD + 1)..self.corners.len().saturating_sub(1);
        if let Some(furthest) = ahead.find(|index| ground.is_clear(at, self.corners[*index])) {
            self.corners.truncate(furthest + 1);
        }
        self.corners.last().copied().unwrap_or(goal)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ground::tests::{YARD, ground};

    #[test]
    fn it_goes_round_walls_and_as_near_as_it_can_to_what_it_cannot_reach() {
        let ground = ground(&YARD);
        for (goal, wanted) in [([1.5, 1.5], [1.5, 1.5]), ([4.5, -3.2], [4.5, -2.0])] {
            let (mut way, mut at) = (Path::default(), ground.nearest(Vec3::new(-2.5, 0.0, 1.5), None));
            for _ in 0..400 {
                let next = way.next(&ground, at, Vec3::new(goal[0], 0.9, goal[1]), &mut true, 1.0 / 60.0);
                at = ground.walk(at, flat(next - at.position).cap_magnitude(0.08));
            }
            assert!(flat(at.position - Vec3::new(wanted[0], 0.0, wanted[1])).norm() < 0.1, "{at:?}");
        }
    }
}
