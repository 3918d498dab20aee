//! Playtests: files that say where she starts and what the player presses, played through the
//! real game. `docs/playtests.md` describes them.

mod bot;
mod building;
mod engine_errors;
mod expect;
mod file;
mod goal;
mod letter_case;
mod names;
mod output;
mod play;
mod plot;
mod recording;
mod sampling;
mod saves;
mod screenshot;
mod session;
pub mod set;
mod sightings;
mod timing;
mod trace;
mod witness;

pub use recording::Recording;
pub use session::Session;

use clap::Parser;
use fyrox::{core::log::Log, engine::executor::Executor};
use magpie_core::{Registry, console::with_options, files::move_home, window};
use magpie_runtime::LevelLoader;
use output::Output;
use std::{
    cell::Cell,
    path::{Path, PathBuf},
    process::ExitCode,
    rc::Rc,
    sync::Arc,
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
    /// Also print the mean, the median, the 99th percentile and the longest of the ticks' times
    #[arg(long)]
    time_ticks: bool,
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

/// If the program was started as `executor playtest ...`, plays those files and returns the exit status.
///
/// A game's `data/` is in `home`, if not in the working directory. `add_plugins` adds the kit and the game's plugins,
/// and `drive` gives the session to that kit.
pub fn run_if_asked(
    registry: Arc<Registry>,
    home: Option<&Path>,
    add_plugins: impl FnOnce(&mut Executor),
    drive: fn(&mut Executor, Session),
) -> Option<ExitCode> {
    std::env::args_os().nth(1).filter(|command| command == "playtest")?;
    let play = |options| run(registry, options, home, add_plugins, drive).map(|verdict| ExitCode::from(verdict as u8));
    Some(with_options(std::env::args_os().skip(1), play))
}

/// What has been registered wrongly, with any name that playtests have a use of their own for.
pub fn check_registry(registry: &Registry) -> Result<(), String> {
    let words = registry.playtest_words();
    let measures = words.measures.iter().filter(|it| expect::is_own_key(it.name)).map(|it| ("measure", it.name));
    let steps = words.steps.iter().filter(|it| goal::KEYS.contains(&it.key)).map(|it| ("step", it.key));
    let fields = words.trace_fields.iter().filter(|it| trace::KEYS.contains(&it.0)).map(|it| ("trace field", it.0));
    let taken =
        measures.chain(steps).chain(fields).map(|(kind, name)| format!("the {kind} `{name}`: that name is taken"));
    let faults = Vec::from_iter(registry.check().err().into_iter().chain(taken));
    if faults.is_empty() { Ok(()) } else { Err(faults.join("; ")) }
}

fn run(
    registry: Arc<Registry>,
    mut options: Options,
    home: Option<&Path>,
    add_plugins: impl FnOnce(&mut Executor),
    drive: fn(&mut Executor, Session),
) -> Result<Verdict, String> {
    check_registry(&registry)?;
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
    add_plugins(&mut executor);
    witness::watch_constructors(&executor.serialization_context.script_constructors);
    let session =
        Session::new(options, earlier, LevelLoader::of(&executor, registry.clone()), registry, verdict.clone());
    drive(&mut executor, session);
    window::run_window(executor)?;
    verdict.get().ok_or_else(|| "the window was closed before the playtests were over".to_owned())
}
