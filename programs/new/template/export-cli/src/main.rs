fn main() -> std::process::ExitCode {
    magpie_editor::export::<game::Game>()
}
