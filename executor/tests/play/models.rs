//! Model files as levels.

use crate::running::{Scratch, assert_ends, executor, said};
use rand::{Rng, SeedableRng, rngs::StdRng};
use serde_json::{Value, json};

/// A floor of many triangles with one wall. It lies on its side, for its node to turn upright;
/// it has no material, it is wound inside out, and one triangle is empty.
fn room() -> (Value, Vec<u8>) {
    let mut points: Vec<[f32; 3]> = vec![[0.0; 3]; 3];
    let mut quad = |[a, b, c, d]: [[f32; 3]; 4]| points.extend([a, b, c, a, c, d]);
    for (x, y) in (-12..12i16).flat_map(|x| (-12..12i16).map(move |y| (f32::from(x), f32::from(y)))) {
        quad([[x, y, 0.0], [x + 1.0, y, 0.0], [x + 1.0, y + 1.0, 0.0], [x, y + 1.0, 0.0]]);
    }
    quad([[-12.0, 10.0, 0.0], [12.0, 10.0, 0.0], [12.0, 10.0, -9.0], [-12.0, 10.0, -9.0]]);
    let data: Vec<_> = points.iter().flatten().flat_map(|number| number.to_le_bytes()).collect();
    let quarter = std::f64::consts::FRAC_1_SQRT_2;
    let document = json!({
        "asset": {"version": "2.0"},
        "scenes": [{"nodes": [0]}],
        "nodes": [{"translation": [0, 5, 0], "children": [1]}, {"rotation": [quarter, 0, 0, quarter], "mesh": 0}],
        "meshes": [{"primitives": [{"attributes": {"POSITION": 0}}]}],
        "accessors": [{"bufferView": 0, "componentType": 5126, "type": "VEC3", "count": points.len(), "min": [-12, -12, -9], "max": [12, 12, 0]}],
        "bufferViews": [{"buffer": 0, "byteLength": data.len()}],
        "buffers": [{"byteLength": data.len()}],
    });
    (document, data)
}

fn glb((document, data): (Value, Vec<u8>)) -> Vec<u8> {
    let mut text = document.to_string().into_bytes();
    text.resize(text.len().next_multiple_of(4), b' ');
    let length = |bytes: usize| (bytes as u32).to_le_bytes();
    let whole = length(28 + text.len() + data.len());
    [b"glTF\x02\0\0\0", &whole[..], &length(text.len()), b"JSON", &text, &length(data.len()), b"BIN\0", &data].concat()
}

#[test]
fn she_finds_the_floor_crosses_its_seams_and_stops_at_a_wall_from_either_side() {
    let scratch = Scratch::new();
    scratch.write("room.GLB", glb(room()));
    let (mut document, data) = room();
    document["buffers"][0]["uri"] = json!("room%20data.bin");
    scratch.write("room.gltf", document.to_string());
    scratch.write("room data.bin", data);
    let level = "[[input]]\nmove = [0, 1]\n[[expect]]\nalways = [0, 2]\ny = [4.995, 5.005]\ngrounded = true\nclipping = false\n";
    for scene in ["room.GLB", "room.gltf"] {
        let ends = "[[expect]]\nalways = [0.2, 1.2]\nspeed = [6.99, 7.01]\n[[expect]]\nz = [9.6, 9.66]";
        scratch.trace(&format!("seconds = 2\nscene = '{scene}'\nyaw = 10\n{level}{ends}"), &[]);
    }
    scratch.trace(
        &format!(
            "seconds = 2\nscene = 'room.GLB'\nstart = [0, 5, 11.5]\nyaw = 180\n{level}[[expect]]\nz = [10.34, 10.4]"
        ),
        &[],
    );
}

#[test]
fn a_bad_model_is_refused_with_its_cause() {
    let scratch = Scratch::new();
    let playtest = scratch.write("try.toml", "seconds = 1\nscene = 'bad.glb'");
    let edited = |pointer: &str, value: Value| {
        let (mut document, data) = room();
        *document.pointer_mut(pointer).unwrap() = value;
        glb((document, data))
    };
    let not_a_number = (room().0, [f32::NAN.to_le_bytes().to_vec(), room().1[4..].to_vec()].concat());
    for (bytes, cause) in [
        (glb(room())[..3000].to_vec(), "it is truncated: 3000 of"),
        (Vec::new(), "it is truncated"),
        (b"solid cube".to_vec(), "it cannot be read as glTF"),
        (edited("/accessors/0/count", json!(90_000_000)), "it has more than the limit of 2000000 triangles"),
        (edited("/accessors/0/count", json!(90_000)), "a mesh's vertices lie outside its data"),
        (edited("/nodes/0/children", json!([0])), "its node 0 has two parents, or is its own"),
        (edited("/nodes/0/children", json!([])), "it has no triangles"),
        (edited("/accessors/0/count", json!(9)), "it has no floor with room to stand on"),
        (glb(not_a_number), "a vertex is not a number"),
    ] {
        scratch.write("bad.glb", bytes);
        assert_ends(executor().arg("playtest").arg(&playtest), 2, &format!("bad.glb: {cause}"));
    }
    std::fs::File::create(scratch.path("bad.glb")).unwrap().set_len(300 << 20).unwrap();
    assert_ends(executor().arg("playtest").arg(&playtest), 2, "bad.glb: it is 300 MiB, over the limit of 256 MiB");
}

#[test]
fn no_damage_to_a_model_causes_a_panic() {
    let (scratch, mut dice) = (Scratch::new(), StdRng::seed_from_u64(5));
    let whole = glb(room());
    let damaged = |index| {
        let mut bytes = whole.clone();
        let place = dice.random_range(0..600);
        bytes[place] = if bytes[place].is_ascii_digit() { dice.random_range(b'0'..=b'9') } else { dice.random() };
        scratch.write(&format!("{index}.glb"), bytes);
        scratch.write(&format!("{index}.toml"), format!("seconds = 0.1\nscene = '{index}.glb'"))
    };
    let output = executor().arg("playtest").args((0..150).map(damaged)).output().unwrap();
    assert!(
        output.status.code() == Some(2) && said(&output).contains(" passed, ") && !said(&output).contains("panicked"),
        "{}",
        said(&output)
    );
}
