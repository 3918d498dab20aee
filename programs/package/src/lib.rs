//! Packs a game that uses `magpie-kit` for its players. It does not need the engine.

mod licences;
mod program;
mod site;
pub mod workspace;

pub use site::site;

use flate2::{Compression, write::GzEncoder};
use program::Program;
use std::{
    env::consts::EXE_SUFFIX,
    fs::{self, File},
    io,
    path::{Path, PathBuf},
    process::Command,
};
use walkdir::WalkDir;
use workspace::{cargo, output_of};

/// Each goes to the top of the archive, if the game has it.
const NOTES: [&str; 2] = ["LICENSE", "executor/README.txt"];

/// Builds the game in the working directory for release, and returns the archive that holds it.
pub fn package(title: &str) -> Result<PathBuf, String> {
    let host = output_of(Command::new("rustc").args(["--print", "host-tuple"]))?;
    let program = Program::in_folder("executor", host.trim())?;
    // For a game whose build script would otherwise put its data inside the program.
    output_of(cargo().args(["build", "--release", "--package", &program.package]).env("MAGPIE_DATA_BESIDE", "1"))?;
    let built = program.target_folder().join(format!("release/{}{EXE_SUFFIX}", program.name));

    let title = title.to_lowercase().replace(|sign: char| !sign.is_alphanumeric(), "-");
    let name = format!("{title}-{}-{}", program.version, host.trim());
    let [draft, archive] = ["draft", "tar.gz"].map(|end| PathBuf::from(format!("dist/{name}.{end}")));
    let written = write(&draft, name.as_ref(), &built, &program.licences());
    written.and_then(|()| fs::rename(draft, &archive)).map_err(|why| format!("{}: {why}", archive.display()))?;
    Ok(archive)
}

fn write(file: &Path, top: &Path, program: &Path, licences: &str) -> io::Result<()> {
    fs::create_dir_all(file.with_file_name(""))?;
    let mut archive = tar::Builder::new(GzEncoder::new(File::create(file)?, Compression::default()));
    // It leaves out who has made it.
    archive.mode(tar::HeaderMode::Deterministic);
    for file in [program].into_iter().chain(NOTES.map(Path::new).into_iter().filter(|note| note.is_file())) {
        archive.append_path_with_name(file, top.join(file.file_name().unwrap_or_default()))?;
    }
    for entry in WalkDir::new("data").follow_links(true).sort_by_file_name() {
        let file = entry?.into_path();
        if file.is_file() && file.extension().is_none_or(|end| end != "registry") {
            archive.append_path_with_name(&file, top.join(&file))?;
        }
    }
    let mut header = tar::Header::new_gnu();
    header.set_metadata_in_mode(&program.metadata()?, tar::HeaderMode::Deterministic);
    header.set_mode(0o644);
    header.set_size(licences.len() as u64);
    archive.append_data(&mut header, top.join(licences::FILE), licences.as_bytes())?;
    archive.into_inner()?.finish()?.sync_all()
}
