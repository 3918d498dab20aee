//! The licences of all that a program is built from.

use crate::workspace::{items, text};
use serde_json::Value;
use std::{
    collections::{BTreeMap, BTreeSet},
    fs,
    path::Path,
};
use walkdir::WalkDir;

pub const FILE: &str = "THIRD-PARTY-LICENCES.txt";
const LICENCE_FILES: [&str; 6] = ["licen", "copying", "copyright", "notice", "unlicense", "ofl"];

/// But for the game's own crates, and what only builds or tests it.
fn linked<'a>(metadata: &'a Value, program: &'a Value) -> impl Iterator<Item = &'a Value> {
    let (mut found, mut waiting) = (BTreeSet::new(), vec![text(&program["id"])]);
    while let Some(id) = waiting.pop() {
        let node =
            found.insert(id).then(|| items(&metadata["resolve"]["nodes"]).find(|node| node["id"] == id)).flatten();
        let needs = node.into_iter().flat_map(|node| items(&node["deps"]));
        waiting.extend(
            needs.filter(|it| items(&it["dep_kinds"]).any(|it| it["kind"].is_null())).map(|it| text(&it["pkg"])),
        );
    }
    let is_own = |package: &Value| items(&metadata["workspace_members"]).any(|id| *id == package["id"]);
    items(&metadata["packages"]).filter(move |package| found.contains(text(&package["id"])) && !is_own(package))
}

fn texts_of(package: &Value) -> BTreeSet<String> {
    let is_a_licence = |file: &Path| {
        let name = file.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
        !name.ends_with(".rs") && LICENCE_FILES.iter().any(|start| name.starts_with(start))
    };
    let folder = Path::new(text(&package["manifest_path"])).with_file_name("");
    let own =
        WalkDir::new(&folder).into_iter().flatten().map(|file| file.into_path()).filter(|file| is_a_licence(file));
    let read = |file| Some(String::from_utf8_lossy(&fs::read(file).ok()?).trim().to_owned());
    let mut texts = BTreeSet::from_iter(own.filter_map(read));
    // A crate that is taken by path or by git shares the file at the top of its repository.
    if texts.is_empty() && !text(&package["source"]).contains("registry") {
        texts.extend(folder.ancestors().find_map(|above| read(above.join("LICENSE"))));
    }
    if texts.is_empty() {
        let authors = Vec::from_iter(items(&package["authors"]).map(text)).join(", ");
        let authors = if authors.is_empty() { "its contributors" } else { &authors };
        let place = package["repository"].as_str().unwrap_or("its source");
        texts.insert(format!("By {authors}. It comes with no licence file; see {place}."));
    }
    texts
}

/// Each text once, under all the crates that it covers.
pub fn of(metadata: &Value, program: &Value) -> String {
    let mut covered = BTreeMap::<String, String>::new();
    for package in linked(metadata, program) {
        let [name, version, licence] = ["name", "version", "license"].map(|key| text(&package[key]));
        for licence_text in texts_of(package) {
            *covered.entry(licence_text).or_default() += &format!("{name} {version} ({licence})\n");
        }
    }
    covered.iter().map(|(licence_text, names)| format!("{}\n{names}\n{licence_text}\n\n", "=".repeat(100))).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use serde_json::json;

    #[test]
    fn only_what_is_linked_and_not_the_games_own_is_listed() {
        let folder = tempfile::tempdir().unwrap();
        fs::write(folder.path().join("LICENSE-MIT"), "Do as you like.").unwrap();
        let package = |id| json!({"id": id, "name": id, "version": "1", "license": "MIT", "manifest_path": folder.path().join("Cargo.toml")});
        let need = |id, kind: Value| json!({"pkg": id, "dep_kinds": [{"kind": kind}]});
        let nodes = json!([
            {"id": "game", "deps": [need("engine", json!(null)), need("tester", json!("dev"))]},
            {"id": "engine", "deps": [need("maths", json!(null))]},
        ]);
        let packages = ["game", "engine", "maths", "tester"].map(package);
        let metadata = json!({"packages": packages, "workspace_members": ["game"], "resolve": {"nodes": nodes}});
        assert!(of(&metadata, &packages[0]).ends_with("=\nengine 1 (MIT)\nmaths 1 (MIT)\n\nDo as you like.\n\n"));
    }
}
