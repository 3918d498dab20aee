//! From quests to deeds.

use super::Cue;
use magpie_core::{Progress, tuning::prelude::*};

/// Makes things happen when quests are completed.
#[derive(Clone, Debug, Default, Reflect, Visit, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "6f0b0a57-30d4-4f0c-9b39-1f6c1c0a7a23")]
#[visit(optional)]
pub struct Listener {
    /// On waking they are gone through in this order, so list them in the order of the story.
    pub(super) reactions: InheritableVariable<Vec<Reaction>>,
    /// Never carried over, so that it wakes again in a level that is loaded again.
    #[reflect(hidden)]
    #[visit(skip)]
    memory: Memory,
}

#[derive(Clone, Debug, Default)]
struct Memory {
    last_tick: Option<u32>,
    /// For each reaction.
    was_done: Vec<bool>,
}

/// Quests, and what follows from them.
#[derive(Clone, Debug, PartialEq, Reflect, Visit, TypeUuidProvider)]
#[type_uuid(id = "6f0b0a57-30d4-4f0c-9b39-1f6c1c0a7a24")]
#[visit(optional)]
pub struct Reaction {
    /// It fires when the last of these is completed.
    pub quests: Vec<String>,
    /// If they are done already when its level wakes, it does at once all that lasts: no sound, line or shot.
    pub fires_on_waking: bool,
    /// What happens.
    pub cues: Vec<Cue>,
}

impl Default for Reaction {
    fn default() -> Self {
        Self { quests: Vec::new(), fires_on_waking: true, cues: Vec::new() }
    }
}

impl ScriptTrait for Listener {}

impl Listener {
    /// What is to happen, and whether that is because it has just woken.
    pub(super) fn step(&mut self, progress: &mut Progress, tick: u32) -> (Vec<Cue>, bool) {
        let is_waking = self.memory.last_tick.replace(tick) != Some(tick.wrapping_sub(1));
        self.memory.was_done.resize(self.reactions.len(), false);
        let mut cues = Vec::new();
        for (reaction, was_done) in self.reactions.iter().zip(&mut self.memory.was_done) {
            let is_done = reaction.quests.iter().all(|quest| progress.is_done(quest));
            let is_news = std::mem::replace(was_done, is_done) != is_done;
            let receipt = |cue: &Cue| cue.receipt_for(&reaction.quests.join(", "));
            if !is_done && (is_news || is_waking) {
                reaction.cues.iter().filter_map(receipt).for_each(|receipt| _ = progress.deeds_done.remove(&receipt));
            } else if is_news && (reaction.fires_on_waking || !is_waking) {
                // On waking, one reaction is over before the next begins.
                let start = cues.iter().map(|cue: &Cue| cue.delay).filter(|_| is_waking).fold(0.0, f32::max);
                let all = reaction.cues.iter().map(|it| Cue {
                    delay: start + it.delay,
                    deed: it.deed.clone(),
                    receipt: Transient(receipt(it)),
                });
                cues.extend(all.filter(|cue| {
                    !is_waking || cue.receipt.as_ref().is_none_or(|it| !progress.deeds_done.contains(it))
                }));
            }
        }
        (cues, is_waking)
    }
}
