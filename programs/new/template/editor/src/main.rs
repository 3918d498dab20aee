fn main() -> std::process::ExitCode {
    magpie_editor::run::<game::Game>()
}
