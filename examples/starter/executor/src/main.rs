use fyrox::{engine::executor::Executor, event_loop::EventLoop};
use starter::Game;
use std::process::ExitCode;

fn main() -> ExitCode {
    // Only for playtests.
    if let Some(status) = magpie_kit::run_playtests(|executor| executor.add_plugin(Game)) {
        return status;
    }
    let mut executor = Executor::new(EventLoop::new().ok());
    executor.add_plugin(magpie_kit::Kit::default());
    executor.add_plugin(Game);
    executor.run();
    ExitCode::SUCCESS
}
