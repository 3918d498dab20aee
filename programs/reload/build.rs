//! Says whether this is a development build. `debug_assertions` may be off for a game's dependencies even then.

#[allow(clippy::print_stdout, reason = "it is how a build script speaks to cargo")]
fn main() {
    println!("cargo::rerun-if-changed=build.rs\ncargo::rustc-check-cfg=cfg(shared_engine)");
    if std::env::var("PROFILE").as_deref() == Ok("debug") {
        println!("cargo::rustc-cfg=shared_engine");
    }
}
