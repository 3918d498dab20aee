//! What applying an outline does to a scene.

use fyrox::{core::pool::Handle, scene::node::Node};
use std::{collections::HashSet, fmt};

/// A prefab's instance counts as one node.
#[derive(Default)]
pub struct Tally {
    pub added: HashSet<Handle<Node>>,
    pub new_parts: HashSet<Handle<Node>>,
    /// Some of these may be new.
    pub changed: HashSet<Handle<Node>>,
    /// The path of each.
    pub removed: Vec<String>,
    pub has_new_settings: bool,
}

impl Tally {
    pub fn is_any(&self) -> bool {
        self.has_new_settings || self.added.len() + self.changed.len() + self.removed.len() > 0
    }
}

impl fmt::Display for Tally {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let changed = self.changed.difference(&self.added).filter(|it| !self.new_parts.contains(it)).count();
        let added = self.added.len();
        let nodes = if added == 1 { "node" } else { "nodes" };
        write!(out, "{added} {nodes} added, {changed} changed, {} removed", self.removed.len())?;
        if self.has_new_settings { out.write_str(", and the scene's settings changed") } else { Ok(()) }
    }
}
