//! Opening a window.

use fyrox::{
    core::log::Log,
    dpi::LogicalSize,
    engine::{GraphicsContextParams, executor::Executor},
    event_loop::EventLoop,
    window::WindowAttributes,
};

/// An executor with a window, whose every tick is 1/60 s however slow the frames are.
/// The error says in a sentence why there can be no window.
pub fn open_window(title: &str) -> Result<Executor, String> {
    let events = event_loop()?;
    let window_attributes = WindowAttributes::default().with_title(title).with_inner_size(LogicalSize::new(1280, 720));
    Ok(fixed_step(Executor::from_params(
        Some(events),
        GraphicsContextParams { window_attributes, ..Default::default() },
    )))
}

/// The error says in a sentence why there can be no window.
pub fn event_loop() -> Result<EventLoop<()>, String> {
    let events = crate::panics::quietly(EventLoop::new).map_err(|why| format!("a window cannot be opened: {why}"))?;
    let advice = if cfg!(target_os = "linux") { "; check DISPLAY or WAYLAND_DISPLAY" } else { "" };
    events.map_err(|_| format!("there is no display to open a window on{advice}"))
}

pub fn fixed_step(mut executor: Executor) -> Executor {
    Log::set_log_info(false);
    // The throttle would hand out longer ticks, and the watcher would walk all of `target/`.
    executor.set_throttle_threshold(f32::MAX);
    executor.set_resource_hot_reloading_enabled(false);
    executor
}

/// Runs until the window closes. The engine panics if it cannot draw; that becomes the error.
pub fn run_window(executor: Executor) -> Result<(), String> {
    let is_expected = |message: &str| message.starts_with("Unable to initialize graphics context");
    crate::panics::quietly_if(is_expected, || executor.run())
        .map_err(|why| format!("the game needs OpenGL 3.3, which this display does not offer ({why})"))
}
