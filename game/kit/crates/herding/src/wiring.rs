//! What the scene checker is told.

use crate::{Dog, Flock, Fold, herding::navmesh_of};
use magpie_core::tuning::prelude::*;
use magpie_story::Wired;

fn missing_navmesh(graph: &Graph) -> Option<String> {
    navmesh_of(graph).is_none().then(|| "it needs a navmesh; `editor bake` makes one".to_owned())
}

impl Wired for Flock {
    fn quests(&self) -> Vec<String> {
        vec![self.stray_quest.to_string()]
    }

    fn faults(&self, node: &Node, graph: &Graph) -> Vec<String> {
        let no_model = node.children().is_empty().then(|| "a Flock needs the model of a sheep as its child".to_owned());
        missing_navmesh(graph).into_iter().chain(no_model).collect()
    }
}

impl Wired for Dog {
    fn faults(&self, _: &Node, graph: &Graph) -> Vec<String> {
        Vec::from_iter(missing_navmesh(graph))
    }
}

impl Wired for Fold {
    fn quests(&self) -> Vec<String> {
        vec![self.quest.to_string()]
    }
}
