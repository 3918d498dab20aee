//! Playtests: files that say where she starts and what the player presses, played through the
//! real game. `docs/playtests.md` describes them.

mod bot;
mod drover;
mod expect;
mod file;
mod goal;
mod letter_case;
mod names;
mod number;
mod observation;
mod output;
mod pilot;
mod play;
mod plot;
mod recording;
mod sample;
mod saves;
mod screenshot;
mod session;
pub(crate) mod set;
mod sightings;
mod stage;
mod trace;

pub(crate) use expect::is_expectation_key;
pub use observation::Observation;
pub(crate) use recording::Recording;
pub(crate) use session::{Pace, Session};

use crate::{Kit, console::with_options, files::move_home, levels::LevelLoader, window};
use clap::Parser;
use fyrox::{core::log::Log, engine::executor::Executor};
use output::Output;
use std::{
    cell::Cell,
    path::{Path, PathBuf},
    process::ExitCode,
    rc::Rc,
};

/// Plays playtest files through the game, with no display and faster than real time.
///
/// Exit status: 0 if all expectations hold, 1 if one does not, 2 if a file cannot be used.
#[derive(Debug, Parser)]
#[command(bin_name = "executor playtest")]
struct Options {
    /// The playtests, played one after another
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
    /// Write a line of JSON for each tick of one playtest
    #[arg(long, value_name = "OUT.jsonl")]
    trace: Option<PathBuf>,
    /// Trace the frames of a display of N Hz instead of the ticks
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..=1000))]
    frame_rate: Option<u32>,
    /// Draw the path, speed, camera distance and pan of one playtest
    #[arg(long, value_name = "OUT.svg")]
    plot: Option<PathBuf>,
    /// Lay an earlier trace over the plot
    #[arg(long, value_name = "TRACE.jsonl", requires = "plot")]
    compare: Option<PathBuf>,
    /// Play in a window, in real time
    #[arg(long)]
    watch: bool,
    /// Save the last frame of one playtest; needs a display
    #[arg(long, value_name = "OUT.png")]
    screenshot: Option<PathBuf>,
    /// Also save a frame after every N seconds of play, as OUT-0005.png and so on
    #[arg(long, value_name = "N", requires = "screenshot", value_parser = clap::value_parser!(u32).range(1..=7200))]
    every: Option<u32>,
}

impl Options {
    fn needs_window(&self) -> bool {
        self.watch || self.screenshot.is_some()
    }
}

/// How the playtests went. The greatest is the exit status.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Verdict {
    Held,
    Failed,
    Unusable,
}

/// If the program was started as `executor playtest ...`, plays those files and returns the exit
/// status. Otherwise it does nothing, and returns `None`.
///
/// `add_plugins` adds the game's own plugins; [`Kit`] is added here. Scenes that those plugins
/// load for themselves are kept disabled.
pub fn run_playtests(add_plugins: impl FnOnce(&mut Executor)) -> Option<ExitCode> {
    Kit::default().run_playtests(add_plugins)
}

impl Kit {
    /// As [`run_playtests`], with this kit and its features.
    pub fn run_playtests(self, add_plugins: impl FnOnce(&mut Executor)) -> Option<ExitCode> {
        run_if_asked(self, None, add_plugins)
    }
}

/// The same, for a game whose `data/` is in `home` and not in the working directory.
pub fn run_playtests_in(home: Option<&Path>, add_plugins: impl FnOnce(&mut Executor)) -> Option<ExitCode> {
    run_if_asked(Kit::default(), home, add_plugins)
}

fn run_if_asked(kit: Kit, home: Option<&Path>, add_plugins: impl FnOnce(&mut Executor)) -> Option<ExitCode> {
    std::env::args_os().nth(1).filter(|command| command == "playtest")?;
    let play = |options| run(kit, options, home, add_plugins).map(|verdict| ExitCode::from(verdict as u8));
    Some(with_options(std::env::args_os().skip(1), play))
}

fn run(
    kit: Kit,
    mut options: Options,
    home: Option<&Path>,
    add_plugins: impl FnOnce(&mut Executor),
) -> Result<Verdict, String> {
    let registry = kit.registry();
    registry.check()?;
    let Options { files, trace, plot, compare, screenshot, .. } = &mut options;
    move_home(home, files.iter_mut().chain(trace).chain(plot).chain(compare).chain(screenshot))?;
    let outputs =
        [(&options.trace, Output::Trace), (&options.plot, Output::Plot), (&options.screenshot, Output::Screenshot)];
    let outputs: Vec<_> = outputs.into_iter().filter_map(|(path, kind)| Some((path.as_deref()?, kind))).collect();
    if options.files.len() > 1 && !outputs.is_empty() {
        return Err("--trace, --plot and --screenshot take one playtest at a time".to_owned());
    }
    outputs.into_iter().try_for_each(|(path, kind)| kind.check(path))?;
    // Read first, since this run's own trace may be written over it.
    let earlier = options.compare.as_deref().map(plot::Series::read).transpose()?;
    Log::set_log_info(false);
    let mut executor =
        if options.needs_window() { window::open_window("Playtest")? } else { window::fixed_step(Executor::new(None)) };
    let verdict = Rc::new(Cell::new(None));
    executor.add_plugin(kit);
    add_plugins(&mut executor);
    let session = Session::new(options, earlier, LevelLoader::of(&executor), registry, verdict.clone());
    if let Some(kit) = executor.plugins_mut()[0].cast_mut::<Kit>() {
        kit.play(session);
    }
    window::run_window(executor)?;
    verdict.get().ok_or_else(|| "the window was closed before the playtests were over".to_owned())
}
