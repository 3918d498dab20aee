//! Makes a game, and tries it with the template's code. This program stands in for that game's executor and editor, so
//! that the engine is not built again; `tools/check-release` builds the real ones.

mod grumpy;

use std::{
    env, fs,
    path::Path,
    process::{Command, ExitCode},
};

#[track_caller]
fn assert_ends(command: &mut Command, status: i32, saying: &str) {
    let output = command.output().unwrap();
    let said = String::from_utf8_lossy(&[output.stdout, output.stderr].concat()).into_owned();
    assert!(output.status.code() == Some(status) && said.contains(saying), "{}: {said}", output.status);
}

fn main() -> ExitCode {
    match env::var("STANDS_IN_FOR").as_deref() {
        Ok("executor") => return magpie_executor::run::<game::Game>(),
        Ok("editor") => return magpie_editor::run::<game::Game>(),
        Ok("export-cli") => return magpie_editor::export::<game::Game>(),
        Ok("grumpy executor") => return magpie_executor::run::<grumpy::Game>(),
        Ok("grumpy editor") => return magpie_editor::run::<grumpy::Game>(),
        _ => {}
    }
    let top = tempfile::tempdir().unwrap();
    let folder = top.path().join("Été de l'oiseau");
    let new = |folder: &Path, flags: &[&str], status, saying| {
        assert_ends(Command::new(env!("CARGO_BIN_EXE_new-game")).arg(folder).args(flags), status, saying);
    };
    new(&folder, &["--path", "nowhere"], 2, "nowhere does not hold the kit");
    new(&folder, &[], 0, "is made");
    new(&folder, &[], 2, "it is not empty");
    new(&top.path().join("other"), &["--git", "file:///kit"], 0, "is made");
    let read = |name: &str| fs::read_to_string(folder.join(name)).unwrap();
    assert!(read("game/src/lib.rs").contains("NAME: &str = \"Été de l'oiseau\""));
    assert!(read("../other/Cargo.toml").contains("magpie-editor = { git = \"file:///kit\" }"));
    let listing = ["metadata", "--no-deps", "--format-version", "1"];
    assert_ends(Command::new(env!("CARGO")).current_dir(&folder).args(listing), 0, "\"game_dylib\"");

    let run = |program: &str, words: &[&str], status, saying: &str| {
        let mut command = Command::new(env::current_exe().unwrap());
        assert_ends(command.current_dir(&folder).env("STANDS_IN_FOR", program).args(words), status, saying);
    };
    run("executor", &["playtest", "playtests/gem.toml"], 0, "1 passed");
    run("export-cli", &["--help"], 0, "--destination-folder");
    run("export-cli", &["--target-platform", "wasm"], 2, "package --web");
    run("editor", &["check"], 0, "1 passed, 0 failed");
    run("editor", &["outline", "data/scene.rgs"], 0, "\"Spinner\"");
    run("editor", &["reference"], 0, "| `speed` | `90` | -720 to 720 | In degrees a second. |");

    let outline = "[[node]]\nname = 'Troll'\ntype = 'Pivot'\nscripts = ['Grumpy']\nGrumpy.grudges = [{ years = 7 }]";
    fs::write(folder.join("troll.toml"), outline).unwrap();
    fs::write(folder.join("try.toml"), "seconds = 1\nscene = 'data/troll.rgs'").unwrap();
    run("grumpy editor", &["apply", "troll.toml", "data/troll.rgs"], 0, "2 nodes added");
    run("grumpy editor", &["outline", "data/troll.rgs"], 0, "years = 7");
    run("grumpy editor", &["check"], 1, "data/troll.rgs: Troll: Grumpy needs company");
    for saying in ["Troll: Grumpy needs company", "try.toml: Grumpy on Troll: ", "not today"] {
        run("grumpy executor", &["playtest", "try.toml"], 1, saying);
    }

    fs::write(folder.join("data/scene.rgs"), read("data/scene.rgs").replace("b7a1f3c4", "00000000")).unwrap();
    run("executor", &["playtest", "playtests/gem.toml"], 2, "a script failed to load: no script has the id 00000000");
    ExitCode::SUCCESS
}
