//! Counts what the kit and the game allocate while a person plays, in the engine's own loop. It is a program of its
//! own, linked with no shared engine, whose allocations would pass this one's allocator by.

use fyrox::{
    engine::executor::Executor,
    plugin::{Plugin, PluginContext, error::GameResult},
};
use magpie::Game;
use magpie_kit::{Host, InputFrame, Launch, Phase, Registry, Tick, prelude::*, space::forward, tooling};
use std::{
    alloc::{GlobalAlloc, Layout, System},
    backtrace::Backtrace,
    cell::{Cell, RefCell},
    collections::{BTreeMap, BTreeSet},
};

/// Ticks for the level to settle and its name to fade, once all has been loaded.
const WARM_UP: u32 = 400;
const TICKS: u32 = 300;

thread_local! {
    static IS_COUNTING: Cell<bool> = const { Cell::new(false) };
    static TICK: Cell<u32> = const { Cell::new(0) };
    /// For each function of ours that has allocated: how often, and on which ticks.
    static SOURCES: RefCell<BTreeMap<String, (u32, BTreeSet<u32>)>> = const { RefCell::new(BTreeMap::new()) };
    static METRES: Cell<f32> = const { Cell::new(0.0) };
}

struct Counting;

// SAFETY: all the work is passed on to the system's allocator.
unsafe impl GlobalAlloc for Counting {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        // Taking a backtrace allocates too.
        if IS_COUNTING.replace(false) {
            if let Some(source) = source() {
                SOURCES.with_borrow_mut(|all| {
                    let (count, ticks) = all.entry(source).or_default();
                    *count += 1;
                    ticks.insert(TICK.get());
                });
            }
            IS_COUNTING.set(true);
        }
        unsafe { System.alloc(layout) }
    }

    unsafe fn dealloc(&self, pointer: *mut u8, layout: Layout) {
        unsafe { System.dealloc(pointer, layout) }
    }
}

#[global_allocator]
static ALLOCATOR: Counting = Counting;

/// None for what the engine allocates in a cast, in its own update of a scene, or to hear that a node has moved.
fn source() -> Option<String> {
    let trace = Backtrace::force_capture().to_string();
    let is_the_engines = ["parry3d::", "graph::Graph::update", "mpmc::"].iter().any(|name| trace.contains(name));
    let ours = trace.lines().filter_map(|line| line.split_once(": ")).filter(|(_, name)| name.contains("magpie"));
    (!is_the_engines).then(|| Vec::from_iter(ours.take(2).map(|(_, name)| name)).join(" in "))
}

/// One before the kit and the game, and one after them.
#[derive(Debug, Default, Reflect, Visit)]
#[reflect(non_cloneable, hide_all)]
struct Mark {
    /// The first has it.
    #[visit(skip)]
    host: Option<Host>,
}

impl Plugin for Mark {
    fn update(&mut self, ctx: &mut PluginContext) -> GameResult {
        IS_COUNTING.set(false);
        let is_loading = ctx.resource_manager.state().count_pending_resources() > 0;
        match self.host.as_ref().map(|host| host.status()) {
            Some(status) if status.has_ticked && status.loading.0 == status.loading.1 && !is_loading => {
                TICK.set(TICK.get() + 1);
                IS_COUNTING.set((WARM_UP..WARM_UP + TICKS).contains(&TICK.get()));
            }
            None if TICK.get() > WARM_UP + TICKS => ctx.loop_controller.exit(),
            // Sooner than a clock would have it.
            None if !TICK.get().is_multiple_of(50) => *ctx.lag = 2.5 * ctx.dt,
            _ => {}
        }
        Ok(())
    }
}

fn run_in_circles(tick: &mut Tick) {
    let way = forward(tick.number as f32 * 9.0, 0.0) * 0.5;
    tick.steering.controls.latch(InputFrame::towards(way));
    let before = std::mem::replace(tick.states.get_mut::<Vector3<f32>>(), tick.player.feet);
    METRES.set(METRES.get() + (tick.player.feet - before).norm().min(0.2));
}

#[test]
fn a_steady_tick_of_the_game_allocates_nothing() {
    std::env::set_current_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/..")).unwrap();
    let mut found = Vec::new();
    for level in ["gym", "keep", "pasture", "study"] {
        let (user, mut launch) = (tempfile::tempdir().unwrap(), Launch::default());
        (launch.level, launch.user_dir) = (Some(format!("data/levels/{level}.rgs").into()), Some(user.path().into()));
        let (kit, game) = tooling::plugins_for_play::<Game>(launch, true);
        let mut engine = magpie_core::window::fixed_step(Executor::new(None));
        engine.add_plugin(Mark { host: Some(kit.host()) });
        engine.add_plugin(kit.with(|registry: &mut Registry| registry.system(Phase::Creatures, run_in_circles)));
        engine.add_plugin(game);
        engine.add_plugin(Mark::default());
        engine.run();
        assert!(METRES.take() > 3.0, "she hardly moved in {level}");
        TICK.set(0);
        // A sound that starts, or a card that changes, is no steady tick. There are few of those, and they need little.
        let is_steady = |(count, ticks): &(u32, BTreeSet<u32>)| ticks.len() as u32 > TICKS / 5 || *count > 3 * TICKS;
        let steady = SOURCES.take().into_iter().filter(|(_, how_often)| is_steady(how_often));
        found.extend(
            steady.map(|(source, (count, ticks))| format!("{level}: {count} on {} ticks, from {source}", ticks.len())),
        );
    }
    assert!(found.is_empty(), "{}", found.join("\n"));
}
