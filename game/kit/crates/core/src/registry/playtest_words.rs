//! What features add to the language of playtests.

use super::{Registry, word_fault};
use crate::{BotStep, Observation, playtest::StepKind};
use serde::Serialize;
use serde_json::value::{RawValue, to_raw_value};
use std::sync::Arc;

/// A number that `[[expect]]` can bound.
#[derive(Clone, Copy)]
pub struct Measure {
    pub name: &'static str,
    pub read: fn(&Observation) -> f32,
    pub is_traced: bool,
}

type Condition = fn(&Observation) -> bool;
type TraceField = dyn Fn(&Observation) -> Option<Box<RawValue>> + Send + Sync;

#[derive(Clone, Default)]
pub struct PlaytestWords {
    pub events: Vec<String>,
    pub states: Vec<&'static str>,
    pub measures: Vec<Measure>,
    pub conditions: Vec<(&'static str, Condition)>,
    pub trace_fields: Vec<(&'static str, Arc<TraceField>)>,
    pub steps: Vec<StepKind>,
}

impl Registry {
    /// Lets playtests wait for and expect events that are displayed as this word. It may be two, joined by `:`.
    pub fn event_word(&mut self, word: &str) {
        self.faults.extend(word.splitn(2, ':').find_map(|part| word_fault("event", part, false)));
        self.words.events.push(word.to_owned());
    }

    /// The same for a state of a character that is no move's, as [`Character::state`](crate::Character::state) names it.
    pub fn state_word(&mut self, word: &'static str) {
        self.faults.extend(word_fault("state", word, false));
        self.words.states.push(word);
    }

    /// Adds a number to traces, which `[[expect]]` can bound by this name.
    pub fn measure(&mut self, name: &'static str, read: fn(&Observation) -> f32) {
        self.add_measure(Measure { name, read, is_traced: true });
    }

    /// The same, but it is left out of traces, and worked out only for a playtest that names it.
    pub fn untraced_measure(&mut self, name: &'static str, read: fn(&Observation) -> f32) {
        self.add_measure(Measure { name, read, is_traced: false });
    }

    fn add_measure(&mut self, measure: Measure) {
        let is_taken = self.words.measures.iter().any(|other| other.name == measure.name);
        self.faults.extend(word_fault("measure", measure.name, is_taken));
        self.words.measures.push(measure);
    }

    /// Adds something that a playtest's step can wait for, with `until`.
    pub fn condition(&mut self, name: &'static str, holds: fn(&Observation) -> bool) {
        self.faults.extend(word_fault("condition", name, self.words.conditions.iter().any(|it| it.0 == name)));
        self.words.conditions.push((name, holds));
    }

    /// Adds a value of any shape to the lines of a trace on which there is one.
    pub fn trace_field<T: Serialize + 'static>(&mut self, name: &'static str, read: fn(&Observation) -> Option<T>) {
        self.faults.extend(word_fault("trace field", name, self.words.trace_fields.iter().any(|it| it.0 == name)));
        self.words.trace_fields.push((name, Arc::new(move |now| to_raw_value(&read(now)?).ok())));
    }

    /// Has `S` play each `[[step]]` that has this key.
    pub fn step<S: BotStep>(&mut self, key: &'static str) {
        self.faults.extend(word_fault("step", key, self.words.steps.iter().any(|it| it.key == key)));
        self.words.steps.push(StepKind::of::<S>(key));
    }

    /// All of these, for the playtest runner.
    pub fn playtest_words(&self) -> &PlaytestWords {
        &self.words
    }
}
