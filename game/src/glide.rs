//! What all the trinkets earn, since she is a magpie.

use magpie_kit::{Action, Event, Move, MoveInfo, Probe, Registry, State, Step, prelude::*, space::UP};

const GLIDE: &str = "glide";

pub fn register(registry: &mut Registry) {
    registry.script::<Glide>("Glide").role::<dyn Move>();
}

/// A fresh press of Jump in the air spreads her cloak, for as long as it is held.
#[derive(Clone, Debug, Reflect, Visit, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "6f0b0a57-30d4-4f0c-9b39-1f6c1c0a7c04")]
#[visit(optional)]
pub struct Glide {
    /// How fast she sinks, in m/s.
    #[reflect(min_value = 0.5, max_value = 10.0, step = 0.1)]
    sink_speed: InheritableVariable<f32>,
    /// How hard the cloak checks a fall, in m/s².
    #[reflect(min_value = 0.0, max_value = 400.0, step = 5.0)]
    braking: InheritableVariable<f32>,
}

impl Default for Glide {
    fn default() -> Self {
        Self { sink_speed: 2.0.into(), braking: 90.0.into() }
    }
}

impl ScriptTrait for Glide {}

/// Such a press is meant for the next jump.
fn lands_before_it_lapses(step: &Step) -> bool {
    let (jump, knees) = (step.gait.jump, UP * *step.gait.body.step_height);
    let seconds = *jump.stored_input_time;
    let fall = step.motion.velocity * seconds - UP * jump.pull(-1.0, false) * seconds.powi(2) / 2.0;
    step.cast(Probe::Ray, step.feet + knees, fall - knees).is_some_and(|hit| step.gait.body.can_stand_on(hit.normal))
}

impl Move for Glide {
    fn info(&self) -> MoveInfo {
        MoveInfo::new(GLIDE).tried_last().locked("Glide", "In the air, press {jump} again and hold it to glide.")
    }

    fn try_start(&mut self, step: &mut Step) -> bool {
        let is_asked = step.motion.wants(Action::Jump) && step.controls.is_held(Action::Jump);
        // Over a bubble, a rope or a wall, a press that is a little early is meant for that, so it is not spent.
        let starts = is_asked
            && ![GLIDE, "dash_bubble"].map(State::of).contains(&step.motion.state)
            && step.motion.is_free_in_the_air()
            && !step.motion.can_jump()
            && step.motion.velocity.y <= 0.0
            && !lands_before_it_lapses(step);
        step.events.extend(starts.then_some(Event::Move(GLIDE)));
        starts
    }

    fn advance(&mut self, step: &mut Step) -> Option<State> {
        let before = step.motion.velocity.y;
        let landed = step.fall();
        if landed.is_none() {
            let checked = (before + *self.braking * step.dt).min(-*self.sink_speed);
            step.motion.velocity.y = step.motion.velocity.y.max(checked);
        }
        landed.or((!step.controls.is_held(Action::Jump)).then_some(State::Fall))
    }
}
