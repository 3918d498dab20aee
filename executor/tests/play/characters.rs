//! Model files as the character.

use crate::running::{Scratch, assert_ends, executor, root};
use serde_json::json;

const RUN_AND_JUMP: &str = "seconds = 4\n[[block]]\ncentre = [0, -0.5, 0]\nsize = [60, 1, 60]\n\
    [[input]]\nat = 0.5\nseconds = 2.5\nmove = [0, 1]\n[[input]]\nat = 1.5\nseconds = 0.4\nhold = ['jump']\n";

/// One triangle, 10 m tall, that each of these clips rocks.
fn write_puppet(scratch: &Scratch, clips: &[&str]) {
    let numbers: [f32; 24] =
        [-1., 0., 0., 1., 0., 0., 0., 10., 0., 0., 0.5, 1., 0., 0., 0., 1., 0.1, 0., 0., 0.995, 0., 0., 0., 1.];
    scratch.write("puppet.bin", Vec::from_iter(numbers.iter().flat_map(|it| it.to_le_bytes())));
    let three =
        |shape, start| json!({"bufferView": 0, "byteOffset": start, "componentType": 5126, "type": shape, "count": 3});
    let channel = json!({"sampler": 0, "target": {"node": 0, "path": "rotation"}});
    let clip = |name| json!({"name": name, "samplers": [{"input": 1, "output": 2}], "channels": [channel]});
    let document = json!({
        "asset": {"version": "2.0"},
        "nodes": [{"mesh": 0}],
        "meshes": [{"primitives": [{"attributes": {"POSITION": 0}}]}],
        "animations": Vec::from_iter(clips.iter().map(clip)),
        "accessors": [three("VEC3", 0), three("SCALAR", 36), three("VEC4", 48)],
        "bufferViews": [{"buffer": 0, "byteLength": 96}],
        "buffers": [{"uri": "puppet.bin", "byteLength": 96}],
    });
    scratch.write("puppet.gltf", document.to_string());
}

#[test]
fn a_model_plays_its_own_clips_and_moves_as_she_does() {
    let scratch = Scratch::new();
    let own = scratch.trace(RUN_AND_JUMP, &[]);
    assert!(own[0].all.get("clip").is_none());
    for (clips, seen) in [
        (
            &["Lie_Idle", "Idle", "Walking_A", "Running_A", "Jump_Start", "Jump_Idle"][..],
            ["Idle", "Running_A", "Jump_Start", "Jump_Idle"],
        ),
        (&["static", "idle", "walk", "jump"], ["idle", "walk", "jump", "jump"]),
    ] {
        write_puppet(&scratch, clips);
        let trace = scratch.trace(&format!("character = 'puppet.gltf'\n{RUN_AND_JUMP}"), &[]);
        assert_eq!([0, 70, 100, 127].map(|tick| trace[tick].all["clip"].as_str().unwrap()), seen);
        assert_eq!(trace.last().unwrap().all["clip"], seen[0]);
        assert!(trace.iter().zip(&own).all(|(one, other)| (one.feet, one.camera) == (other.feet, other.camera)));
    }
}

#[test]
fn her_feet_keep_pace_with_the_ground_and_strike_only_on_it() {
    let model = root().join("data/models/thief.glb");
    let trace = Scratch::new().trace(&format!("character = {:?}\n{RUN_AND_JUMP}", model.to_str().unwrap()), &[]);
    let steps = Vec::from_iter(trace.iter().filter(|line| line.events.iter().any(|event| event == "footstep")));
    assert!(steps.iter().all(|line| line.all["grounded"] == true && line.t > 0.5 && line.t < 3.3));
    // Her run is made for 7 m/s, at two steps in 0.56 s.
    assert!((steps[2].t - steps[1].t - 0.28).abs() < 0.04, "{:?}", Vec::from_iter(steps.iter().map(|it| it.t)));
}

#[test]
fn a_bad_character_is_refused_with_its_name() {
    let scratch = Scratch::new();
    scratch.write("empty.gltf", r#"{"asset": {"version": "2.0"}}"#);
    for (file, cause) in
        [("none.glb", "No such file"), ("empty.gltf", "it has no triangles"), ("try.toml", "a character is a .glb")]
    {
        let playtest = scratch.write("try.toml", format!("seconds = 1\ncharacter = '{file}'"));
        assert_ends(executor().arg("playtest").arg(&playtest), 2, &format!("{file}: {cause}"));
    }
}
