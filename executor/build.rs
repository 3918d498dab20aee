//! Packs `data/` into a release build, which `cargo install` then leaves with no files beside it.
//! `tools/package` ships the folder itself, and says so with `MAGPIE_DATA_BESIDE`.

#[path = "../tools/find_libraries.rs"]
mod find_libraries;

use std::{
    env, fs,
    hash::{DefaultHasher, Hash, Hasher},
    io,
    path::{Path, PathBuf},
};

fn files_in(folder: &Path, files: &mut Vec<PathBuf>) -> io::Result<()> {
    for entry in fs::read_dir(folder)? {
        match entry?.path() {
            path if path.is_dir() => files_in(&path, files)?,
            path if path.extension().is_some_and(|end| end == "registry") => {}
            path => files.push(path),
        }
    }
    Ok(())
}

fn main() -> io::Result<()> {
    find_libraries::main();
    println!("cargo::rerun-if-env-changed=MAGPIE_DATA_BESIDE");
    let (root, mut files) = (env::current_dir()?.with_file_name(""), Vec::new());
    if env::var("PROFILE").as_deref() == Ok("release") && env::var_os("MAGPIE_DATA_BESIDE").is_none() {
        println!("cargo::rerun-if-changed=../data");
        files_in(&root.join("data"), &mut files)?;
    }
    files.sort();
    let (mut edition, mut list) = (DefaultHasher::new(), String::new());
    for file in &files {
        let name = file.strip_prefix(&root).map_err(io::Error::other)?;
        (name, fs::read(file)?).hash(&mut edition);
        list += &format!("({name:?}, include_bytes!({file:?})),\n");
    }
    let edition = edition.finish();
    let code = format!("const EDITION: &str = \"{edition:016x}\";\nstatic FILES: &[(&str, &[u8])] = &[{list}];\n");
    fs::write(Path::new(&env::var_os("OUT_DIR").expect("cargo sets OUT_DIR")).join("packed_data.rs"), code)
}
