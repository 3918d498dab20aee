//! Keeps every input, and plays a marked stretch of them again and again.

use super::snapshot::Snapshot;
use magpie_core::{InputFrame, SceneRun, ViaSerde, tuning::prelude::*};
use magpie_playtest::Recording;

#[derive(Debug, Default, Visit)]
#[visit(optional)]
pub struct Tape {
    pub recording: ViaSerde<Recording>,
    /// The tick on which the stretch begins.
    mark: Option<u32>,
    /// Of that moment.
    snapshot: Snapshot,
    /// The next tick to play, while it loops.
    playing: Option<u32>,
}

impl Tape {
    /// Marks the start; then marks the end and loops; then hands her back to the player.
    pub fn press(&mut self, graph: &Graph, run: &SceneRun) {
        let now = self.now();
        match (self.mark, self.playing) {
            (None, _) => (self.mark, self.snapshot) = (Some(now), Snapshot::take(graph, run, true)),
            (Some(mark), None) if mark < now => self.playing = Some(now),
            (Some(_), _) => self.drop_mark(),
        }
    }

    /// Play goes on from this moment.
    pub fn drop_mark(&mut self) {
        let now = self.now();
        self.recording.keep_first(now);
        (self.mark, self.playing) = (None, None);
    }

    /// The ticks that lead up to this moment.
    pub fn now(&self) -> u32 {
        self.playing.unwrap_or(self.recording.ticks())
    }

    pub fn status(&self) -> Option<&'static str> {
        self.mark.map(|_| if self.playing.is_some() { "Looping. F6 stops." } else { "Marking. F6 ends the stretch." })
    }

    pub fn is_at_its_end(&self) -> bool {
        self.playing.is_some_and(|tick| tick >= self.recording.ticks())
    }

    /// At the end of the stretch, goes back to its start and gives the state to restore.
    pub fn rewind(&mut self) -> Option<Snapshot> {
        self.is_at_its_end().then_some(())?;
        self.playing = self.mark;
        Some(self.snapshot.clone())
    }

    /// The input of the tick before, which says what is held already.
    pub fn last(&self) -> InputFrame {
        self.now().checked_sub(1).map(|tick| self.recording.get(tick)).unwrap_or_default()
    }

    pub fn is_looping(&self) -> bool {
        self.playing.is_some()
    }

    /// The input for this tick.
    pub fn pass(&mut self, input: InputFrame) -> InputFrame {
        let Some(tick) = &mut self.playing else {
            self.recording.push(input);
            return input;
        };
        *tick += 1;
        self.recording.get(*tick - 1)
    }
}
