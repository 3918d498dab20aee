//! `--time-ticks`: how long single ticks take, since a hitch is what a player feels.

use std::time::{Duration, Instant};

/// Each time is that of the engine and the kit. The playtest's own work between two ticks is left out.
#[derive(Debug, Default)]
pub struct TickTimes {
    began: Option<Instant>,
    times: Vec<Duration>,
}

impl TickTimes {
    pub fn start(&mut self) {
        self.began = Some(Instant::now());
    }

    pub fn stop(&mut self) {
        self.times.extend(self.began.take().map(|began| began.elapsed()));
    }

    pub fn summary(&self) -> String {
        let mut times = Vec::from_iter(self.times.iter().map(|time| time.as_secs_f64() * 1e6));
        times.sort_by(f64::total_cmp);
        let at = |percent: usize| times.get(times.len().saturating_sub(1) * percent / 100).copied().unwrap_or_default();
        let mean = times.iter().sum::<f64>() / times.len().max(1) as f64;
        format!("ticks in µs: mean {mean:.1}, median {:.1}, 99th {:.1}, longest {:.1}", at(50), at(99), at(100))
    }
}
