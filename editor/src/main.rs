fn main() -> std::process::ExitCode {
    magpie_editor::run::<magpie::Game>()
}
