//! A move that a press starts: one more jump in each flight. Its playtest attaches it to the Thief's body.

use magpie_kit::{Action, Event, Move, MoveInfo, Registry, State, Step, Transient, prelude::*};

pub const DOUBLE_JUMP: Action = Action::new("double_jump");

pub fn register(registry: &mut Registry) {
    registry.action(DOUBLE_JUMP, "F", "B");
    registry.script::<DoubleJump>("Double Jump").role::<dyn Move>();
}

#[derive(Clone, Debug, Reflect, Visit, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "8f0b6c52-3e7d-4a19-9c44-71d2a5e0b6f3")]
#[visit(optional)]
pub struct DoubleJump {
    /// Metres that she rises from where the button is pressed.
    #[reflect(min_value = 0.1, max_value = 10.0, step = 0.1)]
    height: InheritableVariable<f32>,
    #[reflect(hidden)]
    is_spent: Transient<bool>,
}

impl Default for DoubleJump {
    fn default() -> Self {
        Self { height: 1.5.into(), is_spent: Transient(false) }
    }
}

impl ScriptTrait for DoubleJump {}

impl Move for DoubleJump {
    fn info(&self) -> MoveInfo {
        MoveInfo::new("double_jump")
    }

    fn observe(&mut self, step: &Step) {
        if step.motion.is_grounded() {
            *self.is_spent = false;
        }
    }

    fn try_start(&mut self, step: &mut Step) -> bool {
        // The press is spent first, or one made on the ground would wait in the buffer and go off as she jumps.
        if !step.motion.take(DOUBLE_JUMP) || *self.is_spent || !step.motion.is_free_in_the_air() {
            return false;
        }
        *self.is_spent = true;
        let mut velocity = step.motion.velocity;
        velocity.y = step.gait.jump.speed_for(*self.height);
        step.motion.launch(velocity);
        step.events.push(Event::Move("double_jump"));
        true
    }

    fn advance(&mut self, step: &mut Step) -> Option<State> {
        step.rise()
    }
}
