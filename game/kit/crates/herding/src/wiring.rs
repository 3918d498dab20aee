//! What the scene checker is told.

use crate::{Flock, Fold, herding::navmesh_of};
use magpie_core::{Placed, tuning::prelude::*};
use magpie_story::Wired;

pub fn needs_a_navmesh<S>(_: &S, placed: &Placed) -> Result<(), String> {
    navmesh_of(placed.graph).map(drop).ok_or_else(|| "a navmesh; `editor bake` makes one".to_owned())
}

pub fn needs_a_sheep(_: &Flock, placed: &Placed) -> Result<(), String> {
    placed.graph[placed.node].children().first().map(drop).ok_or_else(|| "the model of a sheep as its child".to_owned())
}

pub fn needs_to_be_the_only_pen(fold: &Fold, &Placed { node, graph, .. }: &Placed) -> Result<(), String> {
    let keeps_them = |it: &Node| it.is_globally_enabled() && it.try_get_scripts::<Fold>().any(|it| *it.keeps_them);
    match graph.pair_iter().find(|(_, it)| keeps_them(it)) {
        Some((first, other)) if first != node && *fold.keeps_them && graph[node].is_globally_enabled() => {
            Err(format!("`keeps_them` off, since only one fold can keep sheep, and {} does", other.name()))
        }
        _ => Ok(()),
    }
}

impl Wired for Flock {
    fn quests(&self) -> Vec<String> {
        vec![self.stray_quest.to_string()]
    }
}

impl Wired for Fold {
    fn quests(&self) -> Vec<String> {
        vec![self.quest.to_string()]
    }
}
