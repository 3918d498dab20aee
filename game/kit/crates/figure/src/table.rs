//! Which clip is played in which state.

use crate::clip_names::{self, CONVENTIONS};
use magpie_core::tuning::prelude::*;

/// The clip of one state.
#[derive(Clone, Debug, Reflect, Visit, TypeUuidProvider)]
#[type_uuid(id = "6f0b0a57-30d4-4f0c-9b39-1f6c1c0a7c04")]
#[visit(optional)]
pub struct ClipRow {
    /// As traces name it. It may be that of a game's own move.
    pub state: String,
    /// If empty, one is found by its name.
    pub clip: String,
    /// The clip that is played, by this row or by one that it falls back to.
    #[reflect(read_only)]
    #[visit(skip)]
    pub plays: String,
    /// It holds its last pose, and does not loop.
    pub plays_once: bool,
    /// How fast it is played. Walk and run otherwise keep pace with her feet.
    #[reflect(min_value = 0.05, max_value = 10.0, step = 0.05)]
    pub pace: f32,
}

impl Default for ClipRow {
    fn default() -> Self {
        let (state, clip, plays) = Default::default();
        Self { state, clip, plays, plays_once: false, pace: 1.0 }
    }
}

/// What is played is only shown, and is no part of how a row is set.
impl PartialEq for ClipRow {
    fn eq(&self, other: &Self) -> bool {
        (&self.state, &self.clip, self.plays_once, self.pace)
            == (&other.state, &other.clip, other.plays_once, other.pace)
    }
}

pub fn usual_rows() -> Vec<ClipRow> {
    let row = |it: &clip_names::Convention| ClipRow {
        state: it.state.to_owned(),
        plays_once: it.plays_once,
        pace: if it.state == "rope_climb" { 1.8 } else { 1.0 },
        ..Default::default()
    };
    CONVENTIONS.iter().map(row).collect()
}

/// A row that has a clip of its own.
#[derive(Clone, Debug)]
pub struct Entry {
    pub state: String,
    pub clip: usize,
    pub plays_once: bool,
    pub pace: f32,
}

/// The rows, matched with a model's clips.
#[derive(Clone, Debug, Default)]
pub struct Table(pub Vec<Entry>);

impl ClipRow {
    /// The clip that it names, in any letter case.
    pub(crate) fn named_clip(&self, clips: &[&str]) -> Option<usize> {
        magpie_core::spelling::find_named(self.clip.trim(), clips).filter(|_| !self.clip.trim().is_empty())
    }
}

impl Table {
    /// Of two rows for a state the later counts. `other_states` get a row as usual if they have none.
    pub fn of<'a>(rows: &[ClipRow], other_states: impl Iterator<Item = &'a str>, clips: &[&str]) -> Self {
        let others = other_states.map(|state| ClipRow { state: state.to_owned(), ..Default::default() });
        let mut table = Self::default();
        for row in rows.iter().rev().cloned().chain(usual_rows()).chain(others) {
            let state = row.state.trim().to_lowercase();
            if table.own(&state).is_none()
                && let Some(clip) = row.named_clip(clips).or_else(|| clip_names::find(&state, clips))
            {
                let pace = if row.pace.is_nan() { 1.0 } else { row.pace.clamp(0.05, 10.0) };
                table.0.push(Entry { state, clip, plays_once: row.plays_once, pace });
            }
        }
        table
    }

    pub fn own(&self, state: &str) -> Option<usize> {
        self.0.iter().position(|entry| entry.state == state)
    }

    /// The entry of one of the kit's states, or of the nearest that has one.
    pub fn nearest(&self, state: &str) -> Option<usize> {
        let fallback = |state: &&str| CONVENTIONS.iter().find(|it| it.state == *state).map(|it| it.falls_back_to);
        // Some fall back to each other.
        std::iter::successors(Some(state), fallback).take(6).chain(["idle"]).find_map(|state| self.own(state))
    }
}

/// Each of the kit's states, with the clip of these that it would play by default.
pub fn matched_clips<'a>(clips: &[&'a str]) -> Vec<(&'static str, Option<&'a str>)> {
    let table = Table::of(&[], std::iter::empty(), clips);
    CONVENTIONS.iter().map(|it| (it.state, table.nearest(it.state).map(|entry| clips[table.0[entry].clip]))).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_missing_clip_falls_back() {
        let matched = matched_clips(&["static", "idle", "walk", "jump"]);
        let clip = |state| matched.iter().find(|(own, _)| *own == state).unwrap().1.unwrap();
        assert_eq!(
            ["run", "fall", "wall_kick", "rope_climb", "caught"].map(clip),
            ["walk", "jump", "jump", "jump", "idle"]
        );
        assert!(matched_clips(&["Dance"]).iter().all(|(_, clip)| clip.is_none()));
    }

    #[test]
    fn a_row_overrides_a_match_and_adds_a_state() {
        let row = |state: &str, clip: &str| ClipRow { state: state.into(), clip: clip.into(), ..Default::default() };
        let rows = [row("idle", ""), row("Idle ", "dance"), row("glide", "Idle"), row("run", "missing")];
        let table = Table::of(&rows, ["hover"].into_iter(), &["Idle", "Dance", "Run", "Hover"]);
        assert_eq!(
            ["idle", "glide", "run", "hover"].map(|state| table.0[table.own(state).unwrap()].clip),
            [1, 0, 2, 3]
        );
    }
}
