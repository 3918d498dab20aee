use fyrox::{engine::executor::Executor, event_loop::EventLoop};
use starter::{Game, kit};
use std::process::ExitCode;

fn main() -> ExitCode {
    // Only for playtests.
    if let Some(status) = kit().run_playtests(|executor| executor.add_plugin(Game::default())) {
        return status;
    }
    let (mut executor, kit) = (Executor::new(EventLoop::new().ok()), kit());
    let game = Game::new(kit.host());
    executor.add_plugin(kit);
    executor.add_plugin(game);
    executor.run();
    ExitCode::SUCCESS
}
