include!(concat!(env!("OUT_DIR"), "/packed_data.rs"));

fn main() -> std::process::ExitCode {
    magpie_executor::run_with_data::<magpie::Game>(magpie_executor::PackedData { edition: EDITION, files: FILES })
}
