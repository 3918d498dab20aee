fn main() -> std::process::ExitCode {
    magpie_executor::run::<starter::Game>()
}
