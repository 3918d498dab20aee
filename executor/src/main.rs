#![cfg_attr(not(debug_assertions), windows_subsystem = "windows")]

include!(concat!(env!("OUT_DIR"), "/packed_data.rs"));

fn main() -> std::process::ExitCode {
    magpie_executor::run_with_data::<magpie::Game>(magpie_executor::PackedData { edition: EDITION, files: FILES })
}
