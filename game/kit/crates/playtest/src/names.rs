//! The ids and names that a playtest takes from its level, checked so that a misspelt one is not waited for in vain.

use super::file::Playtest;
use fyrox::scene::graph::Graph;
use magpie_core::{
    Event, Registry,
    events::has_id,
    progress::ARRIVAL,
    spelling::{is_alike, suggestion},
};
use magpie_story::{happenings, receipts};
use std::collections::BTreeSet;
use toml::de::{DeTable, DeValue};

/// What stands before one of `deeds_done`, as `gate` does before a gate's id.
pub const DEED: &str = "deed";

/// Each as `KIND:ID`.
pub fn names_in(graph: &Graph, registry: &Registry) -> Vec<String> {
    let deeds = receipts(graph).into_iter().map(|receipt| format!("{DEED}:{receipt}"));
    happenings(graph, registry).iter().map(Event::to_string).chain(deeds).collect()
}

#[derive(Debug, Default)]
pub struct Names {
    known: Vec<String>,
    /// Each with its file and line.
    wanted: Vec<(String, String)>,
}

impl Names {
    /// Those of a playtest that goes on to other levels are checked at its end.
    ///
    /// `world` reads the other scenes of the world, which is slow.
    pub fn of(
        playtest: &Playtest,
        graph: &Graph,
        registry: &Registry,
        world: impl FnOnce(&mut dyn FnMut(&Graph)),
    ) -> Result<Self, String> {
        let mut names = Self { known: names_in(graph, registry), wanted: Vec::new() };
        let has_neighbours = names.has("level:");
        let ids = playtest.given_ids().filter(|(_, id)| !id.get_ref().starts_with(ARRIVAL));
        names.wanted.extend(ids.map(|(kind, id)| (playtest.source.place(id.span()), format!("{kind}:{id}"))));
        // A saved game holds those of every level.
        let own = names.known.len();
        if has_neighbours && names.check().is_err() {
            world(&mut |graph| names.enter(graph, registry));
        }
        names.check()?;
        names.known.truncate(own);
        names.wanted.clear();
        names.wanted.extend(
            playtest.step.iter().map(|goal| (goal.get_ref().place.clone(), goal.get_ref().until().into_owned())),
        );
        let expected = playtest.expect.iter().filter_map(|it| Some((it.span(), it.get_ref().event.clone()?)));
        names.wanted.extend(expected.map(|(span, word)| (playtest.source.place(span), word)));
        if !(has_neighbours && names.wanted.iter().any(|(_, word)| word.starts_with("level:"))) {
            names.check()?;
        }
        Ok(names)
    }

    pub fn enter(&mut self, graph: &Graph, registry: &Registry) {
        self.known.extend(names_in(graph, registry));
    }

    fn has(&self, word: &str) -> bool {
        self.known.iter().any(|known| is_alike(known, word) || word.ends_with(':') && known.starts_with(word))
    }

    pub fn check(&self) -> Result<(), String> {
        match self
            .wanted
            .iter()
            .find(|(_, word)| (has_id(word) || word.starts_with(&format!("{DEED}:"))) && !self.has(word))
        {
            Some((place, word)) => Err(format!("{place}: the level has no `{word}`{}", suggestion(word, &self.known))),
            None => Ok(()),
        }
    }
}

/// Every key and every text but ids, in lower case, and the node of each `KIND on NODE`.
pub fn gather_words(table: &DeTable, words: &mut BTreeSet<String>) {
    fn gather(value: &DeValue, words: &mut BTreeSet<String>) {
        match value {
            DeValue::String(text) => _ = words.insert(text.to_lowercase()),
            DeValue::Array(items) => items.iter().for_each(|item| gather(item.get_ref(), words)),
            DeValue::Table(table) => gather_words(table, words),
            _ => {}
        }
    }
    let is_of_ids = |key: &str| ["checkpoint", "gates", "level", "quests", "trinkets"].contains(&key);
    for (key, value) in table.iter().filter(|(key, _)| !is_of_ids(key.get_ref())) {
        let key = key.get_ref().to_lowercase();
        words.extend(key.split('.').next().and_then(|first| first.split_once(" on ")).map(|(_, node)| node.to_owned()));
        words.insert(key);
        gather(value.get_ref(), words);
    }
}
