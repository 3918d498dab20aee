//! A bot that reaches a playtest's steps with a stick, a camera and buttons, as a player would.

use super::{
    drover::Drover,
    goal::{Aims, Goal},
    number::{Within, ticks_before},
    pilot,
    sample::Sample,
};
use crate::{
    Thief,
    controls::{Action, Buttons, InputFrame},
    space::{self, Vec3, direction, flat, pitch_of, wrapped, yaw_of},
    story::{Prompt, Story},
    tick::SceneRun,
    tuning::prelude::*,
    world::World,
};
use fyrox::core::algebra::Vector2;
use serde::Deserialize;
use toml::Spanned;

/// Where the bot looks while it goes somewhere.
#[derive(Clone, Copy, Debug, Default, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Gaze {
    #[default]
    Ahead,
    Behind,
    Spinning,
    /// It leaves the camera alone.
    Free,
}

/// Degrees a second. Slow enough for something to be out of sight for a moment.
const SPIN: f32 = 200.0;

#[derive(Debug, Default)]
pub struct Bot {
    gaze: Gaze,
    drover: Drover,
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

    pub fn decide(
        &mut self,
        goals: &[Spanned<Goal>],
        now: &Sample,
        (graph, run): (&Graph, &SceneRun),
        world: &dyn World,
    ) -> Decision {
        while let Some(goal) = goals.get(self.step).map(Spanned::get_ref) {
            let stuck =
                |why: &str| Decision::Stuck(self.step, format!("step {} {why}; {}", self.step + 1, now.describe()));
            let aims = match goal.aims(graph, now.height) {
                Ok(aims) => aims,
                // It has stayed behind in the level that she has just left.
                Err(_) if now.has_event(&goal.until()) => Aims::default(),
                Err(why) => return stuck(&format!("lost its way: {why}")),
            };
            if goal.is_reached(now, aims, self.acted, (run.her(graph), run.herding.group(graph)), world) {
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
            let mut input = match (aims.drive, run.herding.ground().zip(run.herding.group(graph))) {
                _ if goal.is_in_the_air() => match (now.flight.as_deref(), aims.fly, goal.courier) {
                    (None, ..) => return stuck("found her out of her craft"),
                    (Some(cockpit), Some(to), _) => pilot::fly(to, now, cockpit),
                    (Some(cockpit), _, Some(height)) => pilot::courier(height.get(), now, cockpit),
                    (Some(cockpit), ..) => pilot::shoot(aims.shoot.unwrap_or_default(), now, cockpit),
                },
                (None, _) => self.steer(goal, aims, now, run.her(graph)),
                (Some(_), None) => return stuck("has no flock to drive"),
                (Some(to), Some((ground, flock))) => {
                    let gap = flat(self.drover.next(ground, flock, now.feet, to) - now.feet);
                    stick(approach(gap, now), self.look_round(flat(flock.centre - now.feet), now), now)
                }
            };
            if wants_to_interact(aims, &run.story, run.prompt(graph)) {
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

    fn steer(&self, goal: &Goal, aims: Aims, now: &Sample, her: Option<&Thief>) -> InputFrame {
        let grip = her.and_then(Thief::grip);
        let thing = aims.look_at.filter(|_| aims.thing.is_some() && !now.is_first_person);
        let gap = aims.to.or(thing).map(|to| flat(to - now.feet));
        let look = match (goal.look, aims.look_at.filter(|_| thing.is_none())) {
            (Some(look), _) => look.0.map(Within::get).into(),
            (_, Some(at)) => aim(at - now.pose.position(), now),
            _ => gap.map(|gap| self.look_round(gap, now)).unwrap_or_default(),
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

    /// Degrees a second of yaw and pitch, on her way over `gap`.
    fn look_round(&self, gap: Vec3, now: &Sample) -> Vector2<f32> {
        let far = if now.is_first_person { 0.8 } else { 2.0 };
        let towards =
            |yaw: f32| if gap.norm() > far { (wrapped(yaw - now.pose.yaw) * 2.5).clamp(-150.0, 150.0) } else { 0.0 };
        let yaw = match self.gaze {
            Gaze::Ahead => towards(yaw_of(gap)),
            Gaze::Behind => towards(yaw_of(-gap)),
            Gaze::Spinning => SPIN,
            Gaze::Free => 0.0,
        };
        Vector2::new(yaw, if now.is_first_person { (5.0 - now.pose.pitch) * 2.5 } else { 0.0 })
    }
}

/// The input that steers her this way in the world while the camera turns.
fn stick(wish: Vec3, look: Vector2<f32>, now: &Sample) -> InputFrame {
    let yaw = now.heading + look.x / 60.0;
    let movement = Vector2::new(wish.dot(&space::right(yaw)), wish.dot(&space::forward(yaw, 0.0)));
    InputFrame { movement, look, ..Default::default() }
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

/// Full tilt from afar, easing off so as to stop on the spot.
fn approach(gap: Vec3, now: &Sample) -> Vec3 {
    let braking_time = if now.grounded { 0.05 } else { 0.12 };
    ((gap - flat(now.velocity) * braking_time) * 1.5).cap_magnitude(1.0)
}

/// With the swing, there and back.
fn pump(gap: Vec3, now: &Sample) -> Vec3 {
    let way = direction(gap).unwrap_or_default();
    if now.velocity.dot(&way) < 0.0 { -way } else { way }
}
