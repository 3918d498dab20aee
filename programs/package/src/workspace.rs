//! What cargo knows of the game in the working directory.

use serde_json::Value;
use std::{
    path::{Path, PathBuf},
    process::{Command, Stdio},
};

/// The one that has started this program, if any has.
pub fn cargo() -> Command {
    Command::new(std::env::var_os("CARGO").unwrap_or_else(|| "cargo".into()))
}

/// What it prints. Its complaints go to the terminal.
pub fn output_of(command: &mut Command) -> Result<String, String> {
    let name = command.get_program().display().to_string();
    let output = command.stderr(Stdio::inherit()).output().map_err(|why| format!("{name} cannot be run: {why}"))?;
    let said = output.status.success().then(|| String::from_utf8_lossy(&output.stdout).into_owned());
    said.ok_or_else(|| format!("{name} has failed"))
}

pub(crate) fn metadata(flags: &[&str]) -> Result<Value, String> {
    let said = output_of(cargo().args(["metadata", "--format-version", "1"]).args(flags))?;
    serde_json::from_str(&said).map_err(|why| format!("cargo's metadata cannot be read: {why}"))
}

pub(crate) fn items(list: &Value) -> impl Iterator<Item = &Value> {
    list.as_array().into_iter().flatten()
}

pub(crate) fn text(value: &Value) -> &str {
    value.as_str().unwrap_or_default()
}

/// One of the game's own crates.
pub struct Member {
    pub name: String,
    /// From the working directory.
    pub folder: PathBuf,
    pub is_a_cdylib: bool,
}

/// Those at or below the working directory, the nearest first. Its workspace may hold other games.
pub fn members() -> Result<Vec<Member>, String> {
    let (all, here) = (metadata(&["--no-deps"])?, Path::new(".").canonicalize().map_err(|why| why.to_string())?);
    let member = |package: &Value| {
        let folder = Path::new(text(&package["manifest_path"])).parent()?.canonicalize().ok()?;
        let is_a_cdylib = items(&package["targets"]).any(|target| target["kind"][0] == "cdylib");
        Some(Member {
            name: text(&package["name"]).to_owned(),
            folder: folder.strip_prefix(&here).ok()?.into(),
            is_a_cdylib,
        })
    };
    let mut members = Vec::from_iter(items(&all["packages"]).filter_map(member));
    members.sort_by_key(|member| member.folder.components().count());
    Ok(members)
}

/// The name of the crate in a folder such as `executor`.
pub fn package_in(folder: &str) -> Result<String, String> {
    let found = members()?.into_iter().find(|member| member.folder == Path::new(folder));
    found.map(|member| member.name).ok_or_else(|| format!("there is no crate in {folder}/"))
}
