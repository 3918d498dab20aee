//! Play against the clock: time trials with splits, medals and a ghost, and checkpoints that count down.
#![warn(missing_docs)]

mod countdown;
mod event;
mod ghost;
mod run;
mod track;
mod trial;

pub use countdown::Countdown;
pub use event::RaceEvent;
pub use ghost::Ghost;
pub use run::{Medal, Run};
pub use track::Track;
pub use trial::{Split, Trial};

use magpie_core::{Phase, Registry, Tick, Unsaved};
use magpie_figure::Puppet;
use magpie_story::{Unindented, Wired};

/// `Trial`, `Ghost` and `Countdown`.
pub fn register(registry: &mut Registry) {
    registry.script::<Trial>("Trial").behaviour(Phase::Look).role::<dyn Wired>().needs(Trial::needs_splits);
    registry.script::<Ghost>("Ghost").role::<dyn Puppet>().unsaved(Unsaved::Everything);
    registry
        .script::<Countdown>("Countdown")
        .behaviour(Phase::Story)
        .role::<dyn Wired>()
        .needs(Countdown::needs_a_checkpoint);
    registry.list_item::<Split>();
    registry.editors(|editors| {
        editors.insert(Unindented::<Split>::default());
        editors.register_inheritable_vec_collection::<Split>();
    });
    RaceEvent::words().for_each(|word| registry.event_word(&word));
    registry.untraced_measure("time_left", countdown::time_left);
    registry.untraced_measure("trial_time", trial::trial_time);
}

/// No clock runs while a shot keeps her from playing.
fn is_in_a_shot(tick: &Tick) -> bool {
    tick.camera().is_some_and(|camera| camera.locks_input(tick.graph))
}
