//! The time trials, and her best run of each.

use crate::store::Stored;
use magpie_kit::{
    Trial,
    racing::{Medal, Run},
};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// Each with its level, whose `Trial` has the splits and the medals.
pub const TRIALS: [(&str, &str); 3] = [("The Keep", "keep"), ("The rope gardens", "gardens"), ("The escape", "escape")];
/// The quest that those levels are started with.
pub const TIME_TRIAL: &str = "time_trial";

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Records {
    /// By level.
    pub best: BTreeMap<String, Run>,
}

impl Stored for Records {
    const NAME: &'static str = "trials";
}

impl Records {
    /// The first of two equal times stands. A medal is never lost, even if a later version asks more for it.
    pub fn enter(&mut self, level: &str, run: &Run) {
        let best = self.best.entry(level.to_owned()).or_insert_with(|| run.clone());
        let medal = best.medal.max(run.medal);
        if run.ticks < best.ticks {
            best.clone_from(run);
        }
        best.medal = medal;
    }
}

/// A run that has just ended, for its page.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct TrialOutcome {
    pub medal: Option<Medal>,
    pub is_her_best: bool,
    /// A tab parts each name from its figure.
    pub lines: String,
}

impl TrialOutcome {
    pub fn of(run: &Run, best: Option<&Run>, trial: &Trial) -> Self {
        let splits = trial.splits().iter().filter_map(|split| {
            let ticks = *run.splits.get(&split.quest)?;
            let lead = best.and_then(|best| best.splits.get(&split.quest)).map(|best| lead(ticks, *best));
            Some(format!("{}\t{}     {}\n", split.name, lead.unwrap_or_default(), stopwatch(ticks)))
        });
        let medals = medal_times(trial).map(|[medal, time]| format!("\n{medal}\t{time}"));
        let is_her_best = best.is_none_or(|best| run.ticks < best.ticks);
        Self { medal: run.medal, is_her_best, lines: splits.chain(medals).collect() }
    }
}

pub fn title_of(medal: Medal) -> &'static str {
    match medal {
        Medal::Gold => "Gold",
        Medal::Silver => "Silver",
        Medal::Bronze => "Bronze",
    }
}

pub fn medal_times(trial: &Trial) -> [[String; 2]; 3] {
    trial.medals().map(|(medal, ticks)| [title_of(medal).to_owned(), stopwatch(ticks)])
}

/// To the hundredth of a second.
pub fn stopwatch(ticks: u32) -> String {
    let hundredths = u64::from(ticks) * 100 / 60;
    format!("{}:{:02}.{:02}", hundredths / 6000, hundredths / 100 % 60, hundredths % 100)
}

/// With a minus if she is ahead.
pub fn lead(ticks: u32, best: u32) -> String {
    format!("{:+.2}", (f64::from(ticks) - f64::from(best)) / 60.0)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_best_time_and_the_best_medal_are_kept() {
        let mut records = Records::default();
        for (ticks, medal) in [(900, None), (700, Some(Medal::Gold)), (800, Some(Medal::Silver)), (650, None)] {
            records.enter("keep", &Run { ticks, medal, ..Default::default() });
        }
        assert_eq!((records.best["keep"].ticks, records.best["keep"].medal), (650, Some(Medal::Gold)));
    }

    #[test]
    fn times_read_as_on_a_stopwatch() {
        assert_eq!([0, 59, 3600 * 12 + 75].map(stopwatch), ["0:00.00", "0:00.98", "12:01.25"]);
        assert_eq!([lead(60, 150), lead(63, 60)], ["-1.50", "+0.05"]);
    }
}
