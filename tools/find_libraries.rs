//! Build script of every program here. A development build links the engine and the standard
//! library dynamically; this records where they are, so that it also runs without `cargo run`.

use std::{env, path::Path, process::Command};

#[allow(clippy::print_stdout, reason = "it is how a build script speaks to cargo")]
pub fn main() {
    println!("cargo::rerun-if-changed=Cargo.toml");
    if env::var_os("CARGO_CFG_UNIX").is_none() || env::var("PROFILE").as_deref() != Ok("debug") {
        return;
    }
    let compiler = env::var_os("RUSTC").expect("cargo sets RUSTC");
    let answer = Command::new(compiler).args(["--print", "target-libdir"]).output().expect("the compiler runs");
    let out = env::var_os("OUT_DIR").expect("cargo sets OUT_DIR");
    let engine = Path::new(&out).ancestors().nth(3).expect("OUT_DIR is inside the profile's folder").join("deps");
    for folder in [String::from_utf8_lossy(&answer.stdout).trim(), &engine.to_string_lossy()] {
        println!("cargo::rustc-link-arg=-Wl,-rpath,{folder}");
    }
}
