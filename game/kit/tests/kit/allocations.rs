//! Counts what a tick allocates. Each thread counts for itself, so other tests do not disturb it.

use super::{DT, FLOOR, scene_of};
use crate::new_run;
use fyrox::core::algebra::Vector2;
use magpie_character::Thief;
use magpie_core::{Action, Controls, InputFrame, space::position_of};
use magpie_kit::add_thief;
use std::{
    alloc::{GlobalAlloc, Layout, System},
    backtrace::Backtrace,
    cell::Cell,
};

thread_local! {
    static COUNT: Cell<u32> = const { Cell::new(0) };
    static IS_COUNTING: Cell<bool> = const { Cell::new(false) };
    /// Bytes that this thread has taken and not given back.
    pub static HELD: Cell<isize> = const { Cell::new(0) };
}

struct Counting;

// SAFETY: all the work is passed on to the system's allocator.
unsafe impl GlobalAlloc for Counting {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        // Taking a backtrace allocates too.
        if IS_COUNTING.replace(false) {
            COUNT.set(COUNT.get() + u32::from(!is_in_a_cast()));
            IS_COUNTING.set(true);
        }
        HELD.set(HELD.get() + layout.size().cast_signed());
        unsafe { System.alloc(layout) }
    }

    unsafe fn dealloc(&self, pointer: *mut u8, layout: Layout) {
        HELD.set(HELD.get() - layout.size().cast_signed());
        unsafe { System.dealloc(pointer, layout) }
    }
}

#[global_allocator]
static ALLOCATOR: Counting = Counting;

/// The physics engine allocates when a cast starts out touching something.
fn is_in_a_cast() -> bool {
    Backtrace::force_capture().to_string().contains("parry3d::")
}

pub fn counted(work: impl FnOnce()) -> u32 {
    COUNT.set(0);
    IS_COUNTING.set(true);
    work();
    IS_COUNTING.set(false);
    COUNT.get()
}

#[test]
fn a_steady_tick_allocates_nothing() {
    const TICKS: u32 = 1200;
    let mut scene = scene_of(&[FLOOR, ([0.0, 2.0, 7.0], [30.0, 4.0, 1.0]), ([6.0, 0.5, 0.0], [3.0, 1.0, 9.0])]);
    let root = add_thief(&mut scene.graph);
    let (body, _) = scene.graph.find_first_by_script::<Thief>(root).unwrap();
    let (mut run, mut controls) = (new_run(), Controls::default());
    let (mut kit, mut metres) = (0, 0.0);
    for tick in 0..120 + TICKS {
        let mut input =
            InputFrame { movement: Vector2::new(0.5, 1.0), look: Vector2::new(70.0, 0.0), ..Default::default() };
        if tick % 90 > 60 {
            input.held.add(Action::Jump);
        }
        controls.latch(input);
        let from = position_of(&scene.graph, body);
        let before = counted(|| run.begin(&mut scene.graph, &controls, DT, true));
        scene.update(Vector2::new(16.0, 9.0), DT, Default::default());
        let after = counted(|| run.finish(&mut scene.graph, 16.0 / 9.0));
        if tick >= 120 {
            kit += before + after;
            metres += (position_of(&scene.graph, body) - from).norm();
        }
    }
    assert!(metres > 100.0);
    // A node tells the engine that it has moved through a channel, which takes a new block for every
    // 31 messages, and the kit sends three a tick.
    assert!(kit <= 3 * TICKS / 31 + 3, "{kit} allocations");
}
