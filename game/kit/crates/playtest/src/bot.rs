//! A bot that reaches a playtest's steps with a stick, a camera and buttons, as a player would.

use crate::{
    goal::{Aims, Goal},
    sampling::observation,
};
use fyrox::core::algebra::Vector2;
use magpie_core::{
    Action, Buttons, Character, Gaze, InputFrame, Sample, SceneRun, StepContext,
    playtest::{
        BotMemory, approach,
        number::{Within, ticks_before},
        stick,
    },
    space::{Vec3, direction, flat, pitch_of, wrapped, yaw_of},
    tuning::prelude::*,
};
use magpie_story::{Prompt, Story};
use toml::Spanned;

#[derive(Debug, Default)]
pub struct Bot {
    gaze: Gaze,
    memory: BotMemory,
    step: usize,
    ticks: u32,
    held: Buttons,
    /// Ticks for which this step's buttons have been down.
    acted: u32,
}

pub enum Decision {
    Act(InputFrame),
    Finished,
    /// The index of the step, and why.
    Stuck(usize, String),
}

impl Bot {
    pub fn new(gaze: Gaze) -> Self {
        Self { gaze, ..Default::default() }
    }

    /// The report for a run that is out of time.
    pub fn unfinished(&self, now: &Sample) -> (usize, String) {
        (self.step, format!("step {} was not done when the playtest's time ran out; {}", self.step + 1, now.describe()))
    }

    pub fn decide(&mut self, goals: &[Spanned<Goal>], now: &Sample, graph: &Graph, run: &SceneRun) -> Decision {
        let (observed, character) = (observation(now, graph, run), run.character(graph));
        while let Some(goal) = goals.get(self.step).map(Spanned::get_ref) {
            let stuck =
                |why: &str| Decision::Stuck(self.step, format!("step {} {why}; {}", self.step + 1, now.describe()));
            let aims = match goal.aims(graph, character, now.height) {
                Ok(aims) => aims,
                // It has stayed behind in the level that she has just left.
                Err(_) if now.has_event(&goal.until()) => Aims::default(),
                Err(why) => return stuck(&format!("lost its way: {why}")),
            };
            let cx = StepContext { now: &observed, within: goal.within.map(Within::get), gaze: self.gaze };
            if goal.is_reached(&cx, aims, self.acted, character) {
                (self.step, self.ticks, self.acted) = (self.step + 1, 0, 0);
                continue;
            }
            if self.ticks > 0 && now.has_event("caught") {
                return stuck("ended with her caught");
            }
            if self.ticks > 0 && now.has_event("respawn") {
                return stuck("ended in a respawn");
            }
            if let Some(timeout) = goal.timeout().filter(|timeout| self.ticks >= ticks_before(*timeout)) {
                return stuck(&format!("did not reach `{}` in {timeout} s", goal.until()));
            }
            let mut input = match goal.order.as_ref().map(|(_, order)| order.act(&mut self.memory, &cx)) {
                Some(Ok(input)) => input,
                Some(Err(why)) => return stuck(&why),
                None => self.steer(goal, aims, now, character),
            };
            if run.states.get::<Story>().is_some_and(|it| wants_to_interact(aims, it, it.prompt(graph, &run.progress)))
            {
                input.struck.add(Action::Interact);
            }
            return Decision::Act(self.press(goal, input));
        }
        Decision::Finished
    }

    fn press(&mut self, goal: &Goal, mut input: InputFrame) -> InputFrame {
        // A button that is down has to come up for a tick before it can be pressed.
        let pressed = goal.press.buttons();
        let must_let_go = self.ticks == 0 && pressed.iter().any(|action| self.held.has(action));
        input.held = input.held.and(goal.hold.buttons()).and(if must_let_go { Buttons::default() } else { pressed });
        self.held = input.held;
        self.ticks += 1;
        self.acted += u32::from(!must_let_go);
        input
    }

    fn steer(&self, goal: &Goal, aims: Aims, now: &Sample, character: Option<&dyn Character>) -> InputFrame {
        let grip = character.and_then(Character::grip);
        let thing = aims.look_at.filter(|_| aims.thing.is_some() && !now.is_first_person);
        let gap = aims.to.or(thing).map(|to| flat(to - now.feet));
        let look = match (goal.look, aims.look_at.filter(|_| thing.is_none())) {
            (Some(look), _) => look.0.map(Within::get).into(),
            (_, Some(at)) => aim(at - now.pose.position(), now),
            _ => gap.map(|gap| self.gaze.look_round(gap, now)).unwrap_or_default(),
        };
        let wish = match (gap, grip) {
            (None, _) => Vec3::zeros(),
            (Some(gap), Some(_)) => pump(gap, now),
            (Some(gap), None) if aims.to.is_none() => gap.cap_magnitude(0.2),
            (Some(gap), None) => approach(gap, now),
        };
        let mut input = stick(wish, look, now);
        if let Some((metres, (_, grip))) = goal.climb.zip(grip) {
            input.movement = Vector2::y() * (grip - metres.get()).signum();
            input.held.add(Action::Interact);
        }
        input
    }
}

/// To use the thing, or to put down another that keeps her from going on.
fn wants_to_interact(aims: Aims, story: &Story, prompt: Option<Prompt>) -> bool {
    match prompt {
        Some(Prompt::Held) => aims.to.or(aims.look_at).is_some(),
        Some(Prompt::Ready { .. }) => aims.thing == Some(story.chosen),
        _ => false,
    }
}

fn aim(along: Vec3, now: &Sample) -> Vector2<f32> {
    (Vector2::new(wrapped(yaw_of(along) - now.pose.yaw), pitch_of(along) - now.pose.pitch) * 8.0).cap_magnitude(240.0)
}

/// With the swing, there and back.
fn pump(gap: Vec3, now: &Sample) -> Vec3 {
    let way = direction(gap).unwrap_or_default();
    if now.velocity.dot(&way) < 0.0 { -way } else { way }
}
