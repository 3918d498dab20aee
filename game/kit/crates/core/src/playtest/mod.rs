//! What a feature needs in order to add words to playtests. The runner is `magpie-playtest`.

pub mod number;
mod observation;
mod sample;
mod steering;
mod step;

pub use observation::Observation;
pub use sample::Sample;
pub use steering::{Gaze, approach, stick};
pub use step::{BotMemory, BotStep, StepContext, StepKind, StepOrder, Target};
