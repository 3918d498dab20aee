//! How many trinkets there are, and where.

use fyrox::scene::graph::Graph;
use magpie_kit::{Event, Progress, achievements};
use std::collections::{BTreeMap, BTreeSet};

/// The ids in each level that has any, by the name of its scene's root.
#[derive(Debug, Default)]
pub struct Trinkets(BTreeMap<String, BTreeSet<String>>);

impl Trinkets {
    pub fn of<'a>(levels: impl Iterator<Item = &'a Graph>) -> Self {
        let mut all = Self::default();
        for graph in levels {
            for (_, event) in achievements(graph) {
                let Event::Trinket(id) = event else { continue };
                all.0.entry(graph[graph.get_root()].name_owned()).or_default().insert(id);
            }
        }
        all
    }

    /// Those of the whole world, for a browser, which loads few of its levels. A test keeps the list true.
    pub fn listed() -> Self {
        Self(serde_json::from_str(include_str!("trinkets.json")).unwrap_or_default())
    }

    /// Each level's name, how many she has of its own, and how many it has in all.
    pub fn by_level<'a>(&'a self, progress: &'a Progress) -> impl Iterator<Item = (&'a str, usize, usize)> {
        self.0.iter().map(|(level, ids)| (level.as_str(), ids.intersection(&progress.trinkets).count(), ids.len()))
    }

    /// How many she has, and how many there are.
    pub fn count(&self, progress: &Progress) -> (usize, usize) {
        let in_all = self.0.values().map(BTreeSet::len).sum();
        // Levels that have yet to load have theirs too.
        (progress.trinkets.len().min(in_all), in_all)
    }
}
