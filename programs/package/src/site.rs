//! The game as static files, for a browser.

use crate::{
    Program, licences,
    workspace::{cargo, items, output_of, text},
};
use flate2::{Compression, write::GzEncoder};
use serde_json::{Map, Value, json};
use std::{
    fs,
    hash::{DefaultHasher, Hash, Hasher},
    io::{self, Write},
    path::{Path, PathBuf},
    process::Command,
};
use walkdir::WalkDir;

const TARGET: &str = "wasm32-unknown-unknown";
/// The headers that the crate `meshopt` brings for this target lack these functions.
const C_FLAGS: (&str, &str) = ("CFLAGS_wasm32_unknown_unknown", include_str!("wasm_c_flags.txt"));
/// The engine cannot list a site's files, and reads their ids from this one.
const REGISTRY: &str = "data/resources.registry";

macro_rules! page {
    ($($name:literal),*) => { [$(($name, include_str!(concat!("../page/", $name)))),*] };
}

const PAGE: [(&str, &str); 7] =
    page!("index.html", "style.css", "main.js", "devices.js", "downloads.js", "files.js", "playground.js");

/// Builds the game in the working directory for a browser, and returns the folder to be served.
pub fn site(title: &str) -> Result<PathBuf, String> {
    let program = Program::in_folder("executor-wasm", TARGET)?;
    let bindgen = wasm_bindgen(&program)?;
    output_of(
        cargo()
            .args(["build", "--release", "--target", TARGET, "--package", &program.package])
            .env(C_FLAGS.0, C_FLAGS.1),
    )
    .map_err(|why| format!("{why}; a build for browsers needs clang, and `rustup target add {TARGET}`"))?;
    let built = program.target_folder().join(TARGET).join("release");
    let flags = ["--target", "web", "--no-typescript", "--remove-name-section", "--out-name", "game", "--out-dir"];
    output_of(
        Command::new(bindgen).args(flags).arg(built.join("bound")).arg(built.join(format!("{}.wasm", program.name))),
    )?;

    let [draft, folder] = ["dist/web.draft", "dist/web"].map(PathBuf::from);
    let clear = |folder: &Path| if folder.exists() { fs::remove_dir_all(folder) } else { Ok(()) };
    let make = || {
        clear(&draft)?;
        write(Path::new("."), &built.join("bound"), title, &draft)?;
        fs::write(draft.join(licences::FILE), program.licences())?;
        clear(&folder).and_then(|()| fs::rename(&draft, &folder))
    };
    make().map_err(|why| format!("{} cannot be made: {why}", folder.display()))?;
    Ok(folder)
}

/// It has to be of the same version as the crate, so it is installed beside the build if the user's own is not.
fn wasm_bindgen(program: &Program) -> Result<PathBuf, String> {
    let library = items(&program.metadata["packages"]).find(|it| it["name"] == "wasm-bindgen");
    let version = text(&library.ok_or("the game does not use wasm-bindgen")?["version"]);
    let suits = |file: &PathBuf| {
        let said = Command::new(file).arg("--version").output().map(|it| it.stdout).unwrap_or_default();
        String::from_utf8_lossy(&said).split_whitespace().nth(1) == Some(version)
    };
    let root = program.target_folder().join("wasm-bindgen");
    let own = root.join("bin/wasm-bindgen");
    if let Some(found) = ["wasm-bindgen".into(), own.clone()].into_iter().find(suits) {
        return Ok(found);
    }
    let words = ["install", "wasm-bindgen-cli", "--bin", "wasm-bindgen", "--version", version, "--root"];
    output_of(cargo().args(words).arg(root)).map(|_| own)
}

fn read(file: &Path) -> io::Result<Vec<u8>> {
    fs::read(file).map_err(|why| io::Error::other(format!("{}: {why}", file.display())))
}

fn write(game: &Path, bound: &Path, title: &str, site: &Path) -> io::Result<()> {
    fs::create_dir_all(site.join("files"))?;
    let title = title.replace('&', "&amp;").replace('<', "&lt;");
    for (name, text) in PAGE {
        fs::write(site.join(name), text.replace("{{title}}", &title))?;
    }
    let (mut data, mut registry) = (Map::new(), Map::new());
    for entry in WalkDir::new(game.join("data")).follow_links(true) {
        let file = entry?.into_path();
        let parts = file.strip_prefix(game).unwrap_or(&file).iter().map(|part| part.to_string_lossy());
        let path = Vec::from_iter(parts).join("/");
        if !file.is_file() || path.ends_with(".meta") {
            continue;
        }
        let meta = fs::read_to_string(file.with_added_extension("meta")).unwrap_or_default();
        // It holds one text in quotes, which is the id.
        registry.extend(meta.split('"').nth(1).map(|id| (id.to_owned(), json!(path))));
        data.insert(path, add(&read(&file)?, site)?);
    }
    // A map of texts is the same in RON as in JSON.
    data.insert(REGISTRY.to_owned(), add(json!(registry).to_string().as_bytes(), site)?);
    let [glue, program] = ["game.js", "game_bg.wasm"].map(|name| add(&read(&bound.join(name))?, site));
    fs::write(site.join("files.json"), json!({"glue": glue?, "program": program?, "data": data}).to_string())
}

/// It is compressed here, since few hosts would, and named by what it holds, so that no cache keeps an old one. A name
/// in `.gz` would have some hosts unpack it on the way.
fn add(bytes: &[u8], site: &Path) -> io::Result<Value> {
    let (mut hasher, mut packer) = (DefaultHasher::new(), GzEncoder::new(Vec::new(), Compression::best()));
    bytes.hash(&mut hasher);
    packer.write_all(bytes)?;
    let (url, packed) = (format!("files/{:016x}.bin", hasher.finish()), packer.finish()?);
    fs::write(site.join(&url), &packed)?;
    Ok(json!({"url": url, "size": bytes.len(), "sent": packed.len()}))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_site_has_each_file_with_its_id_and_the_title_as_text() {
        let top = tempfile::tempdir().unwrap();
        let (game, site) = (top.path(), top.path().join("site"));
        fs::create_dir_all(game.join("data/é #1")).unwrap();
        let scene = "data/é #1/a.rgs";
        let meta = (&*format!("{scene}.meta"), "(\r\n    resource_id: \"abc\",\r\n)");
        for (name, text) in [(scene, "scene"), meta, (REGISTRY, "stale"), ("game.js", "glue"), ("game_bg.wasm", "code")]
        {
            fs::write(game.join(name), text).unwrap();
        }
        write(game, game, "<b>Cat & Mouse", &site).unwrap();

        let listed: Value = serde_json::from_slice(&read(&site.join("files.json")).unwrap()).unwrap();
        let unpacked = |entry: &Value| {
            io::read_to_string(flate2::read::GzDecoder::new(&*read(&site.join(text(&entry["url"]))).unwrap())).unwrap()
        };
        let all = [&listed["program"], &listed["data"][scene], &listed["data"][REGISTRY]].map(unpacked);
        assert_eq!(all, ["code", "scene", r#"{"abc":"data/é #1/a.rgs"}"#]);
        assert_eq!(listed["data"].as_object().unwrap().len(), 2);
        assert!(fs::read_to_string(site.join("index.html")).unwrap().contains("<title>&lt;b>Cat &amp; Mouse</title>"));
    }
}
