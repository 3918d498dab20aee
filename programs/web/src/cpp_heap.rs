//! `operator new` and `operator delete`, for meshoptimizer. A browser has no C++ library.

use std::alloc::{Layout, alloc, dealloc, handle_alloc_error};

/// Each block is preceded by its size, in as many bytes as keep it aligned for anything.
const HEADER: usize = 16;

fn layout_for(size: usize) -> Layout {
    Layout::from_size_align(size.saturating_add(HEADER), HEADER).expect("a block fits into memory")
}

#[unsafe(export_name = "_Znwm")]
extern "C" fn new(size: usize) -> *mut u8 {
    // SAFETY: the layout is never empty, and has room for the header.
    unsafe {
        let start = alloc(layout_for(size));
        if start.is_null() {
            handle_alloc_error(layout_for(size));
        }
        start.cast::<usize>().write(size);
        start.add(HEADER)
    }
}

#[unsafe(export_name = "_ZdlPv")]
unsafe extern "C" fn delete(block: *mut u8) {
    if !block.is_null() {
        // SAFETY: it has come from `new`.
        unsafe { dealloc(block.sub(HEADER), layout_for(block.sub(HEADER).cast::<usize>().read())) }
    }
}
