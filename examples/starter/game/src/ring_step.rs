//! A step for playtests. `ring = 3` has the bot walk to the bell, and ring it until it has been rung three times.

use crate::bell::TimesRung;
use magpie_kit::{Action, BotStep, InputFrame, Registry, StepContext};

pub fn register(registry: &mut Registry) {
    registry.step::<Ring>("ring");
}

#[derive(Default)]
struct Ring {
    is_pressing: bool,
}

impl BotStep for Ring {
    type Order = u32;

    fn is_done(times: &u32, now: &StepContext) -> bool {
        now.progress.load::<TimesRung>().0 >= *times
    }

    fn act(&mut self, _: &u32, now: &StepContext) -> Result<InputFrame, String> {
        let bell = now.position_of("Bell").ok_or("found no bell")?;
        // A button has to come up before it can be pressed again.
        self.is_pressing = !self.is_pressing;
        Ok(now.walk_to(bell, bell).holding(Action::Interact, self.is_pressing))
    }
}
