//! `editor package`, for where the editor has not been built.

use std::io::Write;

fn main() -> Result<(), String> {
    let made = match &Vec::from_iter(std::env::args().skip(1))[..] {
        [title] => magpie_package::package(title),
        [title, flag] if flag == "--web" => magpie_package::site(title),
        _ => Err("give the game's name, and then --web for a site".to_owned()),
    };
    writeln!(std::io::stdout(), "{}", made?.display()).map_err(|why| why.to_string())
}
