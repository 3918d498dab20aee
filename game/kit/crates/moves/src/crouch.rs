//! Plunge, standing: she crouches, and crawls if she is steered.

use crate::{declare::switchable, slide::LEAST_PACE, steering::pace};
use magpie_character::{Freedom, Move, State, Step, Thief};
use magpie_core::{Action, Character, Event, MoveInfo, Observation, scripts::script, space::flat, tuning::prelude::*};

switchable! {
    /// She crouches while Plunge is held, and wherever a slide has left her no room to stand.
    Crouch "6f0b0a57-30d4-4f0c-9b39-1f6c1c0a7f02" {
        /// How tall she is in it, in metres.
        height = 0.95 "m" in 0.3..=4.0 by 0.05,
        /// In m/s.
        crawl_speed = 2.5 "m/s" in 0.5..=15.0 by 0.25,
    }
    remembers Memory
}

#[derive(Clone, Copy, Debug, Default, Visit)]
#[visit(optional)]
struct Memory {
    is_crawling: bool,
}

impl Move for Crouch {
    fn info(&self) -> MoveInfo {
        MoveInfo::new("crouch").with_later_part("crawl").tried_last()
    }

    fn try_start(&mut self, step: &mut Step) -> bool {
        if !*self.is_on || !matches!(step.motion.state, State::Idle | State::Run) {
            return false;
        }
        // The press is left in the buffer, so that one made just before a jump is still a plunge.
        let is_fresh = step.motion.wants(Action::Plunge) || step.motion.is_ducked();
        let is_asked = is_fresh && step.controls.is_held(Action::Plunge) && pace(step) < LEAST_PACE;
        let starts = is_asked || !step.has_headroom();
        step.events.extend(starts.then_some(Event::Move("crouch")));
        starts
    }

    fn advance(&mut self, step: &mut Step) -> Option<State> {
        let (before, run) = (flat(step.motion.velocity), step.gait.run);
        let force = *run.max_speed / *run.start_time * step.motion.grip();
        let velocity = before + (step.wish * *self.crawl_speed - before).cap_magnitude(force * step.dt);
        self.memory.is_crawling = step.wish.norm() > 1e-3;
        step.motion.turn_towards(step.senses.wish, &step.senses);
        step.duck(*self.height);
        let (next, has_headroom) = (step.walk(velocity), step.has_headroom());
        step.motion.freedom = if has_headroom { Freedom::Free } else { Freedom::Committed };
        next.or((has_headroom && !step.controls.is_held(Action::Plunge)).then_some(State::Run))
    }

    fn is_in_later_part(&self) -> bool {
        self.memory.is_crawling
    }
}

pub fn traced_stoop(now: &Observation) -> Option<f32> {
    let stoop = script::<Thief>(now.graph, now.player.node)?.subject(now.player.feet).stoop;
    (stoop > 0.0).then_some(stoop)
}
