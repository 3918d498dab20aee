//! A move on a button of its own. In `data/glide.rgs` it is beside the Thief, and a crystal unlocks it.

use magpie_kit::{Action, Move, MoveInfo, Registry, State, Step, prelude::*};

pub const GLIDE: Action = Action::new("glide");

pub fn register(registry: &mut Registry) {
    registry.action(GLIDE, "G", "RB");
    registry.script::<Glide>("Glide").role::<dyn Move>();
}

#[derive(Clone, Debug, Reflect, Visit, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "2c1d7d0e-5b0a-4c55-8a53-0d3f4be1a002")]
#[visit(optional)]
pub struct Glide {
    /// The fastest that she sinks, in m/s.
    #[reflect(min_value = 0.0, max_value = 10.0, step = 0.1)]
    sink_speed: InheritableVariable<f32>,
}

impl Default for Glide {
    fn default() -> Self {
        Self { sink_speed: 1.0.into() }
    }
}

impl ScriptTrait for Glide {}

impl Move for Glide {
    fn info(&self) -> MoveInfo {
        MoveInfo::new("glide").locked("Glide", "In the air, hold {glide} to glide.")
    }

    fn try_start(&mut self, step: &mut Step) -> bool {
        step.motion.state == State::Fall && step.motion.is_free_in_the_air() && step.controls.is_held(GLIDE)
    }

    fn advance(&mut self, step: &mut Step) -> Option<State> {
        let landed = step.fall();
        step.motion.velocity.y = step.motion.velocity.y.max(-*self.sink_speed);
        landed.or((!step.controls.is_held(GLIDE)).then_some(State::Fall))
    }
}
