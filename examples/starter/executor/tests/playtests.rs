use std::{fs, path::Path, process::Command};

#[test]
fn the_playtests_hold() {
    let game = Path::new(env!("CARGO_MANIFEST_DIR")).parent().unwrap();
    let files: Vec<_> = fs::read_dir(game.join("playtests")).unwrap().map(|file| file.unwrap().path()).collect();
    let mut executor = Command::new(env!("CARGO_BIN_EXE_starter-executor"));
    let output = executor.current_dir(game).arg("playtest").args(files).output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
}
