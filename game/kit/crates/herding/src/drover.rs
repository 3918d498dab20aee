//! How the bot drives a flock: it walks behind that, on the side away from where it is to go.

use crate::{Ground, Huddle, NavPoint, Path, herding::Herding};
use magpie_core::{
    BotStep, InputFrame, StepContext,
    playtest::{Target, number::TICKS_A_SECOND},
    space::{Vec3, direction, flat},
    tuning::prelude::*,
};

/// Metres that she keeps from the flock's edge.
const BEHIND: f32 = 5.0;
const DT: f32 = 1.0 / TICKS_A_SECOND as f32;

#[derive(Debug, Default)]
pub struct Drover {
    way: Path,
    /// Where the player is on the navmesh.
    spot: Option<NavPoint>,
}

impl BotStep for Drover {
    type Order = Target;

    const UNTIL: &'static str = "driven";

    fn check(goal: &Target, graph: &Graph) -> Result<(), String> {
        goal.position(graph).map(drop)
    }

    fn is_done(goal: &Target, now: &StepContext) -> bool {
        let gap = herded(now).zip(goal.position(now.graph).ok()).map(|((_, flock), goal)| flat(goal - flock.centre));
        gap.is_some_and(|gap| gap.norm() < now.within.unwrap_or(4.0))
    }

    fn act(&mut self, goal: &Target, now: &StepContext) -> Result<InputFrame, String> {
        let (ground, flock) = herded(now).ok_or("has no flock to drive")?;
        Ok(now.walk_to(self.next(ground, flock, now.sample.feet, goal.position(now.graph)?), flock.centre))
    }
}

fn herded<'a>(now: &'a StepContext) -> Option<(&'a Ground, Huddle)> {
    let herding = now.states.get::<Herding>()?;
    Some((herding.ground()?, *herding.flock(now.graph)?.group))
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
    fn next(&mut self, ground: &Ground, flock: Huddle, feet: Vec3, goal: Vec3) -> Vec3 {
        let behind = flock.centre
            - direction(flat(goal - flock.centre)).unwrap_or_default()
                * (flock.radius.min(2.0 * flock.tight_radius) + BEHIND);
        self.walk(ground, feet, flock.skirt(feet, behind, BEHIND))
    }
}
