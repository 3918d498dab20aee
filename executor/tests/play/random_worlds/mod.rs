//! A restless player in random worlds, held to what is always true. `MAGPIE_WORLDS=1000` tries more of them, and
//! `MAGPIE_WORLDS=1000..2000` others.

mod building;
mod judging;
mod trial;

use crate::running::Scratch;
use judging::{Fault, judge};
use std::{collections::BTreeSet, sync::Mutex};
use trial::{MOVES, Trial};

/// After this many faults, no more worlds are tried.
const MOST_FAULTS: usize = 16;

/// Worlds with something rare in them, such as a crush, or a nook that is hard to keep still in.
const AWKWARD: &[u64] = &[
    67, 111, 152, 229, 316, 339, 398, 461, 464, 535, 574, 683, 775, 841, 915, 934, 1004, 1011, 1014, 1048, 1084, 1087,
    1093, 1471, 1582, 1586, 1594, 1723, 1840, 1958, 6275,
];

fn seeds() -> impl Iterator<Item = u64> {
    let wanted = std::env::var("MAGPIE_WORLDS").ok();
    let awkward = if wanted.is_none() { AWKWARD } else { &[] };
    let wanted = wanted.unwrap_or_else(|| "40".to_owned());
    let (first, end) = wanted.split_once("..").unwrap_or(("0", &wanted));
    (first.parse().unwrap()..end.parse().unwrap()).chain(awkward.iter().copied())
}

/// Leaves out all that it can, for as long as a fault of the same kind remains.
fn shrink(mut trial: Trial, mut fault: Fault, scratch: &Scratch) -> (Trial, Fault) {
    let mut stretch = trial.parts() / 4;
    while stretch > 0 {
        trial.end_at(fault.seconds);
        let mut end = trial.parts();
        while end > 0 {
            let less = trial.without(end.saturating_sub(stretch)..end);
            if let Some(same) = judge(&less, &less.play(scratch)).filter(|it| it.kind == fault.kind) {
                (trial, fault) = (less, same);
            }
            end = end.saturating_sub(stretch);
        }
        stretch /= 2;
    }
    trial.end_at(fault.seconds);
    (trial, fault)
}

#[test]
fn she_keeps_to_the_rules_in_any_world() {
    let (seeds, faults, seen) = (Mutex::new(seeds()), Mutex::new(Vec::new()), Mutex::new(BTreeSet::new()));
    let next_seed = || seeds.lock().unwrap().next().filter(|_| faults.lock().unwrap().len() < MOST_FAULTS);
    let try_worlds = || {
        let scratch = Scratch::new();
        while let Some(seed) = next_seed() {
            let trial = building::trial(seed);
            let run = trial.play(&scratch);
            if let Some(fault) = judge(&trial, &run) {
                let (trial, fault) = shrink(trial, fault, &scratch);
                let report = format!("{}: {fault}", trial.keep(&format!("world-{seed}"), &fault).display());
                eprintln!("{report}");
                faults.lock().unwrap().push(report);
            }
            seen.lock().unwrap().extend(run.into_iter().flat_map(|line| line.events.into_iter().chain([line.state])));
        }
    };
    std::thread::scope(|scope| {
        (0..std::thread::available_parallelism().map_or(1, usize::from)).for_each(|_| _ = scope.spawn(try_worlds));
    });
    let (faults, seen) = (faults.into_inner().unwrap(), seen.into_inner().unwrap());
    assert!(faults.is_empty(), "{}", faults.join("\n"));
    let wanted = MOVES.iter().flat_map(|(_, states)| *states).chain(&["swing", "respawn"]);
    let unseen: Vec<_> = wanted.filter(|word| !seen.contains(**word)).collect();
    assert!(unseen.is_empty(), "these were never tried: {unseen:?}");
}
