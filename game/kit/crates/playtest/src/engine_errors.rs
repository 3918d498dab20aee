//! Scripts that fail, or fail to load. The engine names the node only in its log.

use fyrox::core::log::{Log, LogMessage, MessageKind};
use magpie_core::tuning::{kind_of, prelude::*};
use magpie_runtime::LOST_SCRIPT;
use std::sync::mpsc::{Receiver, channel};

/// How the engine begins to tell of an `Err` from a script or a plugin.
const RETURNED: &str = "An error occurred ";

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
    pub fn take(&self, graph: &Graph) -> Option<EngineError> {
        let errors = self.0.try_iter().filter(|message| message.kind == MessageKind::Error);
        let read = |message: LogMessage| match message.content.lines().next()? {
            line if line.starts_with(RETURNED) => Some(EngineError::Returned(with_scripts(line, graph))),
            line => line.contains(LOST_SCRIPT).then(|| EngineError::LostScript(line.to_owned())),
        };
        errors.filter_map(read).reduce(|first, _| first)
    }
}

fn with_scripts(line: &str, graph: &Graph) -> String {
    let Some((_, node)) = graph.pair_iter().find(|(handle, _)| line.contains(&format!(" in {handle} node"))) else {
        return line.to_owned();
    };
    format!("{} on {}: {line}", Vec::from_iter(node.scripts().map(|it| kind_of(it))).join(" or "), node.name())
}
