//! The kit's character controller beside rapier's, and a crowd on it. `tools/benchmark` runs this from the repository's
//! root, and reads a line of JSON for each result.
//!
//!     controllers compare MINUTES LEVEL...
//!     controllers crowd LEVEL COUNT...

mod judge;
mod ours;
mod rapiers;
mod restless;
mod yard;

use judge::{Judge, Sample};
// For the same shared build of the engine.
use magpie_executor as _;
use magpie_kit::tooling::{conclude, say};
use ours::Crowd;
use restless::Restless;
use serde_json::{Value, json};
use std::{
    process::ExitCode,
    time::{Duration, Instant},
};
use yard::Yard;

const DT: f32 = 1.0 / 60.0;
/// Each run lasts so many ticks, from a place of its own.
const RUN: u32 = 600;
/// Metres below its start at which a character is put back there.
const DEEPEST: f32 = 10.0;

/// In microseconds.
fn summary(mut times: Vec<Duration>) -> Value {
    times.sort();
    let at = |percent: usize| times[(times.len() - 1) * percent / 100].as_secs_f64() * 1e6;
    let mean = times.iter().sum::<Duration>().as_secs_f64() * 1e6 / times.len() as f64;
    json!({"mean": mean, "p99": at(99), "worst": at(100)})
}

/// The two take turns, so that they share any noise.
fn compare(level: &str, minutes: u64) -> Result<Value, String> {
    let yard = Yard::load(level)?;
    let (mut crowd, [mut our_judge, mut their_judge]) = (Crowd::of(&yard, &[0]), [(); 2].map(|()| Judge::new(&yard)));
    let (mut our_times, mut their_times) = (Vec::new(), Vec::new());
    for seed in 0..minutes * 3600 / u64::from(RUN) {
        let start = yard.start(seed);
        // Falling through nothing costs next to nothing, and only one of the two would ever come back by itself.
        let has_fallen = |now: Sample| now.feet.y < start.y - DEEPEST;
        crowd.start_over(0, start, seed);
        for _ in 0..RUN {
            our_times.push(crowd.tick());
            our_judge.watch(crowd.sample(0));
            if has_fallen(crowd.sample(0)) {
                crowd.put_at(0, start);
            }
        }
        let (mut theirs, mut player) = (rapiers::Character::at(start), Restless::new(seed));
        for _ in 0..RUN {
            their_times.push(theirs.step(player.wish(), &yard));
            their_judge.watch(theirs.sample());
            if has_fallen(theirs.sample()) {
                theirs = rapiers::Character::at(start);
            }
        }
        [&mut our_judge, &mut their_judge].into_iter().for_each(Judge::start_over);
    }
    let report = |judge: Judge, times| json!({"faults": judge.faults(), "time": summary(times)});
    Ok(json!({"ours": report(our_judge, our_times), "rapier": report(their_judge, their_times)}))
}

/// The whole of a tick, with the engine's physics and each character's figure.
fn crowds(level: &str, counts: &[u64]) -> Result<Value, String> {
    let yard = Yard::load(level)?;
    let mut all = Vec::from_iter(counts.iter().map(|count| (Crowd::of(&yard, &Vec::from_iter(0..*count)), Vec::new())));
    for _ in 0..10 {
        for (crowd, times) in &mut all {
            for _ in 0..RUN / 5 {
                let began = Instant::now();
                crowd.tick();
                times.push(began.elapsed());
            }
        }
    }
    Ok(all.into_iter().map(|(_, times)| summary(times)).collect())
}

fn main() -> ExitCode {
    let (words, number) = (Vec::from_iter(std::env::args().skip(1)), |word: &String| {
        word.parse::<u64>().map_err(|why| format!("{word}: {why}"))
    });
    let done = match &words[..] {
        [task, minutes, levels @ ..] if task == "compare" => {
            levels.iter().try_for_each(|level| compare(level, number(minutes)?.max(1)).map(say))
        }
        [task, level, counts @ ..] if task == "crowd" => {
            counts.iter().map(number).collect::<Result<Vec<_>, _>>().and_then(|counts| crowds(level, &counts)).map(say)
        }
        _ => Err("say `compare MINUTES LEVEL...` or `crowd LEVEL COUNT...`".to_owned()),
    };
    conclude(done.map(|()| ExitCode::SUCCESS))
}
