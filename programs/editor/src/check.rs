//! `editor check`.

use crate::{faults, workshop::Workshop};
use fyrox::walkdir::WalkDir;
use magpie_kit::tooling::{print, say};
use std::{
    io::{Read, Seek},
    path::{Path, PathBuf},
    process::{Command, ExitCode, Stdio},
    time::{Duration, Instant},
};

/// A scene that is, by some route, its own prefab never finishes loading.
const PATIENCE: Duration = Duration::from_secs(60);

/// Prints the faults of these scenes.
pub fn here(workshop: &Workshop, scenes: &[PathBuf]) -> ExitCode {
    let faults_of = |path: &PathBuf| match workshop.loader.read_scene(path) {
        Ok(stored) => {
            faults::all(&stored, path, workshop).iter().map(|fault| format!("{}: {fault}", path.display())).collect()
        }
        Err(why) => vec![why],
    };
    let count = scenes.iter().flat_map(faults_of).inspect(|fault| say(fault)).count();
    ExitCode::from(u8::from(count > 0))
}

/// Those below `data/`.
pub fn all_scenes() -> Result<Vec<PathBuf>, String> {
    let files =
        WalkDir::new("data").follow_links(true).sort_by_file_name().into_iter().map(|file| Ok(file?.into_path()));
    let mut files = files.collect::<std::io::Result<Vec<_>>>().map_err(|why| why.to_string())?;
    files.retain(|path| path.extension().is_some_and(|end| end.eq_ignore_ascii_case("rgs")));
    Ok(files)
}

/// Checks each scene in a process of its own: the engine trusts a file's lengths and links, and a
/// damaged one can exhaust the stack or the memory, which nothing can catch.
pub fn each(mut scenes: Vec<PathBuf>) -> Result<ExitCode, String> {
    if scenes.is_empty() {
        scenes = all_scenes()?;
    }
    let mut faulty = 0;
    for scene in &scenes {
        let report = check_apart(scene).map_err(|why| format!("{}: it cannot be checked: {why}", scene.display()))?;
        faulty += usize::from(!report.is_empty());
        print(report);
    }
    say(format_args!("scenes: {} passed, {faulty} failed", scenes.len() - faulty));
    Ok(ExitCode::from(u8::from(faulty > 0)))
}

/// Empty if all is well.
fn check_apart(scene: &Path) -> std::io::Result<String> {
    let mut output = tempfile::tempfile()?;
    let mut command = Command::new(std::env::current_exe()?);
    let mut child =
        command.args(["check", "--here", "--"]).arg(scene).stdout(output.try_clone()?).stderr(Stdio::null()).spawn()?;
    let began = Instant::now();
    let status = loop {
        match child.try_wait()? {
            Some(status) => break status,
            None if began.elapsed() < PATIENCE => std::thread::sleep(Duration::from_millis(10)),
            None => {
                child.kill()?;
                child.wait()?;
                return Ok(format!("{}: it never finishes loading; it may be its own prefab\n", scene.display()));
            }
        }
    };
    let mut report = String::new();
    output.rewind()?;
    output.read_to_string(&mut report)?;
    if status.code() == Some(2) {
        return Err(std::io::Error::other("its report cannot be written to a temporary file"));
    }
    if !matches!(status.code(), Some(0 | 1)) {
        report += &format!("{}: it is damaged, or one of its prefabs is: the engine cannot load it\n", scene.display());
    }
    Ok(report)
}
