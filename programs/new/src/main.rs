//! Makes a new game from `template/`.

use clap::Parser;
use std::{
    error::Error,
    fs,
    io::{Write, stderr, stdout},
    path::{Path, PathBuf},
    process::ExitCode,
};
use toml_edit::DocumentMut;

macro_rules! template {
    ($($name:literal),*) => { [$(($name, include_str!(concat!("../template/", $name)))),*] };
}

/// Cargo and git would take some of these for their own, so those end in `.in`.
const FILES: [(&str, &str); 26] = template!(
    "Cargo.toml.in",
    "README.md",
    "data/gold.material",
    "data/gold.material.meta",
    "data/lawn.material",
    "data/lawn.material.meta",
    "data/stone.material",
    "data/stone.material.meta",
    "data/scene.rgs",
    "data/scene.rgs.meta",
    "editor/Cargo.toml.in",
    "editor/src/main.rs",
    "executor/Cargo.toml.in",
    "executor/src/main.rs",
    "executor-wasm/Cargo.toml.in",
    "executor-wasm/src/main.rs",
    "export-cli/Cargo.toml.in",
    "export-cli/src/main.rs",
    "game/Cargo.toml",
    "game/src/lib.rs",
    "game/src/pause.rs",
    "game/src/spinner.rs",
    "game-dylib/Cargo.toml.in",
    "game-dylib/src/lib.rs",
    "gitignore.in",
    "playtests/gem.toml"
);
/// The versions with which the kit is tested. Cargo drops from it what the game does not use.
const LOCK: &str = include_str!("../../../Cargo.lock");
const TITLE: &str = "My Game";

/// Makes a Fyrox project with a character, a small level, a pause menu and a playtest.
#[derive(Parser)]
struct Options {
    /// A folder that is new or empty. The game is named after it
    folder: PathBuf,
    /// Take the kit from this git repository
    #[arg(long, value_name = "URL", conflicts_with = "path")]
    git: Option<String>,
    /// Take the kit from this checkout, and not from the one that this program was built in
    #[arg(long, value_name = "FOLDER")]
    path: Option<PathBuf>,
}

fn main() -> ExitCode {
    let options = Options::parse();
    let folder = options.folder.display();
    match make(&options) {
        Ok(()) => {
            ExitCode::from(writeln!(stdout(), "{folder} is made. Play it there with `cargo run`.").map_or(2, |()| 0))
        }
        Err(why) => {
            _ = writeln!(stderr(), "error: {folder}: {why}");
            ExitCode::from(2)
        }
    }
}

fn make(options: &Options) -> Result<(), Box<dyn Error>> {
    let folder = std::path::absolute(&options.folder)?;
    if folder.exists() && folder.read_dir()?.next().is_some() {
        return Err("it is not empty".into());
    }
    let (title, manifest) = (folder.file_name().ok_or("it has no name")?.to_string_lossy(), manifest(options)?);
    for (name, text) in FILES.into_iter().chain([("Cargo.lock", LOCK)]) {
        let (name, text) = match name.trim_end_matches(".in") {
            name @ "Cargo.toml" => (name, manifest.clone()),
            name @ "README.md" => (name, text.replace(TITLE, &title)),
            name @ "game/src/lib.rs" => (name, text.replace(&format!("{TITLE:?}"), &format!("{title:?}"))),
            "gitignore" => (".gitignore", text.to_owned()),
            name => (name, text.to_owned()),
        };
        let file = folder.join(name);
        fs::create_dir_all(file.with_file_name(""))?;
        fs::write(file, text)?;
    }
    Ok(())
}

/// The template's, whose paths start at the top of the kit's checkout.
fn manifest(options: &Options) -> Result<String, Box<dyn Error>> {
    let mut manifest: DocumentMut = FILES[0].1.parse()?;
    let own = Path::new(env!("CARGO_MANIFEST_DIR")).ancestors().nth(2).unwrap_or(Path::new(""));
    let checkout = std::path::absolute(options.path.as_deref().unwrap_or(own))?;
    let all = manifest["workspace"]["dependencies"].as_table_mut().into_iter().flat_map(|all| all.iter_mut());
    for need in all.filter_map(|(_, need)| need.as_inline_table_mut()) {
        let folder = checkout.join(need.remove("path").as_ref().and_then(|path| path.as_str()).unwrap_or_default());
        match &options.git {
            Some(url) => need.insert("git", url.into()),
            None if folder.is_dir() => {
                need.insert("path", folder.to_str().ok_or("the kit's path is not Unicode")?.into())
            }
            None => return Err(format!("{} does not hold the kit; give --path or --git", checkout.display()).into()),
        };
        need.fmt();
    }
    Ok(manifest.to_string())
}
