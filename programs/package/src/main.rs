//! `editor package`, for where the editor has not been built.

use std::io::Write;

fn main() -> Result<(), String> {
    let title = std::env::args().nth(1).ok_or("give the game's name")?;
    writeln!(std::io::stdout(), "{}", magpie_package::package(&title)?.display()).map_err(|why| why.to_string())
}
