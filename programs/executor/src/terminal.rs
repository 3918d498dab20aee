//! On Windows a released game has no console of its own, which would open beside it.

/// Has it print to the terminal that it was started from, if any.
#[cfg(windows)]
pub fn attach() {
    #[link(name = "kernel32")]
    unsafe extern "system" {
        safe fn AttachConsole(process: u32) -> i32;
    }
    const PARENT_PROCESS: u32 = u32::MAX;
    AttachConsole(PARENT_PROCESS);
}

#[cfg(not(windows))]
pub fn attach() {}
