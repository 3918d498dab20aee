//! Scripts that fail, or fail to load, as the log tells of them.

use fyrox::core::log::{Log, LogMessage, MessageKind};
use magpie_runtime::LOST_SCRIPT;
use std::sync::mpsc::{Receiver, channel};

/// How the engine, and a witness, tell of an `Err` from a script or a plugin.
pub const RETURNED: &str = "An error occurred ";

#[derive(Debug)]
pub struct EngineErrors(Receiver<LogMessage>);

pub enum EngineError {
    LostScript(String),
    Returned(String),
}

impl EngineErrors {
    pub fn listen() -> Self {
        let (sender, messages) = channel();
        Log::add_listener(sender);
        Self(messages)
    }

    /// The first since it was last asked.
    pub fn take(&self) -> Option<EngineError> {
        let errors = self.0.try_iter().filter(|message| message.kind == MessageKind::Error);
        let read = |message: LogMessage| match message.content.lines().next()? {
            line if line.contains(RETURNED) => Some(EngineError::Returned(line.to_owned())),
            line => line.contains(LOST_SCRIPT).then(|| EngineError::LostScript(line.to_owned())),
        };
        errors.filter_map(read).reduce(|first, _| first)
    }
}
