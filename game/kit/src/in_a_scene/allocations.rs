//! Counts what a tick allocates. Each thread counts for itself, so other tests do not disturb it.

use super::{DT, FLOOR, scene_of};
use crate::{
    controls::{Action, Controls, InputFrame},
    movement::Thief,
    space::position_of,
    starter::add_thief,
    tick::SceneRun,
};
use fyrox::core::algebra::Vector2;
use std::{
    alloc::{GlobalAlloc, Layout, System},
    cell::Cell,
};

thread_local! {
    static COUNT: Cell<u32> = const { Cell::new(0) };
    /// Bytes that this thread has taken and not given back.
    pub static HELD: Cell<isize> = const { Cell::new(0) };
}

struct Counting;

// SAFETY: all the work is passed on to the system's allocator.
unsafe impl GlobalAlloc for Counting {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        COUNT.set(COUNT.get() + 1);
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

/// Until it is dropped, what is allocated is the engine's doing.
pub struct InEngine(u32);

impl InEngine {
    pub fn enter() -> Self {
        Self(COUNT.get())
    }
}

impl Drop for InEngine {
    fn drop(&mut self) {
        COUNT.set(self.0);
    }
}

pub fn counted(work: impl FnOnce()) -> u32 {
    let before = COUNT.get();
    work();
    COUNT.get() - before
}

#[test]
fn a_steady_tick_allocates_nothing() {
    const TICKS: u32 = 1200;
    let mut scene = scene_of(&[FLOOR, ([0.0, 2.0, 7.0], [30.0, 4.0, 1.0]), ([6.0, 0.5, 0.0], [3.0, 1.0, 9.0])]);
    let root = add_thief(&mut scene.graph);
    let (body, _) = scene.graph.find_first_by_script::<Thief>(root).unwrap();
    let (mut run, mut controls) = (SceneRun::default(), Controls::default());
    let (mut kit, mut engine, mut metres) = (0, 0, 0.0);
    for tick in 0..120 + TICKS {
        let mut input =
            InputFrame { movement: Vector2::new(0.5, 1.0), look: Vector2::new(70.0, 0.0), ..Default::default() };
        if tick % 90 > 60 {
            input.held.add(Action::Jump);
        }
        controls.latch(input);
        let from = position_of(&scene.graph, body);
        let before = counted(|| run.begin(&mut scene.graph, &controls, DT, true));
        let physics = counted(|| scene.update(Vector2::new(16.0, 9.0), DT, Default::default()));
        let after = counted(|| run.finish(&mut scene.graph, 16.0 / 9.0));
        if tick >= 120 {
            (kit, engine) = (kit + before + after, engine + physics);
            metres += (position_of(&scene.graph, body) - from).norm();
        }
    }
    println!("allocations in {TICKS} ticks: {kit} during the kit's work, {engine} during the engine's");
    assert!(metres > 100.0);
    // A node tells the engine that it has moved through a channel, which takes a new block for every
    // 31 messages, and the kit sends three a tick.
    assert!(kit <= 3 * TICKS / 31 + 3, "{kit} allocations");
}
