fn main() -> std::process::ExitCode {
    magpie_executor::run::<game::Game>()
}
