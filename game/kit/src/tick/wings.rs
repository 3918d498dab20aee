//! The parts of a tick that only some scenes have: herding and flight.

use super::{SceneRun, WARM_UP_TICKS, with_script};
use crate::{
    Controls, Thief, camera::View, flight::Sortie, heist::Her, space::position_of, story::Stage, tuning::prelude::*,
};
use fyrox::core::rand::{SeedableRng, rngs::StdRng};

impl SceneRun {
    /// Made afresh from the seed for each tick, so that it needs no saving.
    fn dice(&self) -> StdRng {
        StdRng::seed_from_u64(self.seed ^ u64::from(self.ticks) << 32)
    }

    pub(super) fn herd(&mut self, graph: &mut Graph, controls: &Controls, view: View) {
        if self.herding.find_scripts(graph, &self.index.scripted) {
            let (mut herding, dice, ticks, dt) =
                (std::mem::take(&mut self.herding), &mut self.dice(), self.ticks, self.dt);
            self.on_stage(graph, |_, stage, scripted| {
                herding.step(stage, scripted, (controls, view), (ticks, dice), dt)
            });
            self.herding = herding;
        }
    }

    pub fn is_flying(&self) -> bool {
        self.flight.is_under_way
    }

    /// Returns whether her craft has moved her, in place of her own step.
    pub(super) fn fly(&mut self, graph: &mut Graph, controls: &Controls, view: View) -> bool {
        let is_flying = self.flight.is_under_way || self.her(graph).and_then(Thief::craft).is_some();
        if self.ticks < WARM_UP_TICKS || self.story.boarding.is_none() && !is_flying {
            return false;
        }
        let (body, feet) = (self.thief(), position_of(graph, self.thief()));
        let (mut flight, mut story, mut events) =
            (std::mem::take(&mut self.flight), std::mem::take(&mut self.story), std::mem::take(&mut self.events));
        let has_moved = with_script(graph, body, |thief: &mut Thief, graph| {
            let (stage, tick) = (
                &mut Stage { graph, her: &mut Her { thief, body, feet }, events: &mut events },
                &self.surroundings(controls, 1.0),
            );
            flight.step(&mut Sortie {
                stage,
                story: &mut story,
                scripted: &self.index.scripted,
                tick,
                ticks: self.ticks,
                view,
                dice: self.dice(),
            })
        });
        (self.flight, self.story, self.events) = (flight, story, events);
        has_moved == Some(true)
    }
}
