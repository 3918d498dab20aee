use crate::{Options, read_with_warnings, shader::VERTEX_EDITS};
use base64::Engine as _;
use fyrox::{
    asset::{io::FsResourceIo, manager::ResourceManager},
    core::{algebra::Vector3, color::Color, task::TaskPool},
    generic_animation::value::TrackValue,
    graph::SceneGraph,
    material::{MaterialProperty, MaterialResourceBinding},
    resource::gltf::material::GLTF_SHADER,
    scene::{
        Scene,
        animation::{Animation, AnimationPlayer},
        mesh::{
            Mesh,
            buffer::{VertexAttributeUsage, VertexReadTrait},
            surface::Surface,
        },
    },
};
use serde_json::{Value, json};
use std::sync::Arc;

/// A `.gltf` file in the making, with its data as text.
struct File {
    json: Value,
    folder: tempfile::TempDir,
}

impl File {
    /// Its meshes are triangles, 1 and 2 m wide.
    fn with_nodes(nodes: Value) -> Self {
        let json =
            json!({"asset": {"version": "2.0"}, "nodes": nodes, "accessors": [], "bufferViews": [], "buffers": []});
        let mut file = Self { json, folder: tempfile::tempdir().unwrap() };
        let corners = [1.0, 2.0].map(|wide| file.floats("VEC3", &[0.0, 0.0, 0.0, wide, 0.0, 0.0, 0.0, 1.0, 0.0]));
        file.json["meshes"] = json!(corners.map(|it| json!({"primitives": [{"attributes": {"POSITION": it}}]})));
        file
    }

    fn plain() -> Self {
        Self::with_nodes(json!([{"name": "It", "mesh": 0}]))
    }

    fn push(&mut self, list: &str, item: Value) -> usize {
        self.json[list].as_array_mut().unwrap().push(item);
        self.json[list].as_array().unwrap().len() - 1
    }

    fn view(&mut self, bytes: &[u8]) -> usize {
        let uri = format!("data:application/octet-stream;base64,{}", base64::prelude::BASE64_STANDARD.encode(bytes));
        let buffer = self.push("buffers", json!({"uri": uri, "byteLength": bytes.len()}));
        self.push("bufferViews", json!({"buffer": buffer, "byteLength": bytes.len()}))
    }

    fn floats(&mut self, shape: &str, numbers: &[f32]) -> usize {
        let view = self.view(&Vec::from_iter(numbers.iter().flat_map(|it| it.to_le_bytes())));
        let count = numbers.len() / shape.strip_prefix("VEC").map_or(1, |width| width.parse().unwrap());
        self.push("accessors", json!({"bufferView": view, "componentType": 5126, "type": shape, "count": count}))
    }

    fn primitive(&mut self) -> &mut Value {
        &mut self.json["meshes"][0]["primitives"][0]
    }

    fn paint(&mut self, material: Value) {
        (self.json["materials"], self.primitive()["material"]) = (json!([material]), json!(0));
    }

    /// It turns the first node about Y, through these angles in degrees, a second apart.
    fn turning(&mut self, name: &str, angles: &[f32]) -> Value {
        let times = self.floats("SCALAR", &Vec::from_iter((0..angles.len()).map(|it| it as f32)));
        let turn = |degrees: &f32| [0.0, (degrees / 2.0).to_radians().sin(), 0.0, (degrees / 2.0).to_radians().cos()];
        let turns = self.floats("VEC4", &Vec::from_iter(angles.iter().flat_map(turn)));
        let channel = json!({"sampler": 0, "target": {"node": 0, "path": "rotation"}});
        json!({"name": name, "samplers": [{"input": times, "output": turns}], "channels": [channel]})
    }

    fn try_read(&self) -> Result<(Scene, Vec<String>), String> {
        let path = self.folder.path().join("model.gltf");
        std::fs::write(&path, self.json.to_string()).unwrap();
        let resources = ResourceManager::new(Arc::new(FsResourceIo), Arc::new(TaskPool::new()));
        read_with_warnings(&path, &Options::default(), &resources)
    }

    fn read(&self) -> Scene {
        let (scene, warnings) = self.try_read().unwrap();
        assert_eq!(warnings, [""; 0]);
        scene
    }
}

fn mesh<'a>(scene: &'a Scene, name: &str) -> &'a Mesh {
    scene.graph.find_by_name_from_root(name).unwrap().1.as_mesh()
}

fn surface(scene: &Scene) -> &Surface {
    &mesh(scene, "It").surfaces()[0]
}

fn width(scene: &Scene, name: &str) -> f32 {
    let data = mesh(scene, name).surfaces()[0].data_ref().data_ref();
    data.vertex_buffer.iter().map(|it| it.read_3_f32(VertexAttributeUsage::Position).unwrap().x).fold(0.0, f32::max)
}

fn property(scene: &Scene, name: &str) -> MaterialProperty {
    surface(scene).material().data_ref().property_group_ref("properties").unwrap().property_ref(name).unwrap().clone()
}

fn clips(scene: &Scene) -> Vec<&Animation> {
    scene.graph.linear_iter().find_map(|node| node.cast::<AnimationPlayer>()).unwrap().animations().iter().collect()
}

#[test]
fn nodes_use_meshes_in_any_order_and_any_number_of_times() {
    let nodes =
        json!([{"name": "A", "mesh": 1}, {"name": "Empty"}, {"name": "B", "mesh": 0}, {"name": "C", "mesh": 1}]);
    let scene = File::with_nodes(nodes).read();
    assert_eq!(["A", "B", "C"].map(|name| width(&scene, name)), [2.0, 1.0, 2.0]);
}

#[test]
fn only_the_default_scene_comes_in() {
    let mut file =
        File::with_nodes(json!([{"name": "Other", "mesh": 0}, {"name": "It", "mesh": 1}, {"name": "Stray"}]));
    (file.json["scenes"], file.json["scene"]) = (json!([{"nodes": [0]}, {"nodes": [1]}]), json!(1));
    let scene = file.read();
    assert_eq!((scene.graph.node_count(), width(&scene, "It")), (2, 2.0));
}

#[test]
fn each_instance_becomes_a_node() {
    let mut file = File::plain();
    let places = file.floats("VEC3", &[1.0, 0.0, 0.0, 5.0, 0.0, 0.0]);
    file.json["nodes"][0]["extensions"] = json!({"EXT_mesh_gpu_instancing": {"attributes": {"TRANSLATION": places}}});
    let scene = file.read();
    let placed = |name| (mesh(&scene, name).local_transform().position().x, width(&scene, name));
    assert_eq!(["It 1", "It 2"].map(placed), [(1.0, 1.0), (5.0, 1.0)]);
}

#[test]
fn a_nodes_morph_weights_come_before_its_meshs() {
    let mut file = File::plain();
    file.primitive()["targets"] = json!([{"POSITION": 1}]);
    file.json["meshes"][0]["weights"] = json!([0.25]);
    assert_eq!(mesh(&file.read(), "It").blend_shapes()[0].weight, 25.0);
    file.json["nodes"][0]["weights"] = json!([0.5]);
    assert_eq!(mesh(&file.read(), "It").blend_shapes()[0].weight, 50.0);
}

#[test]
fn quantized_and_meshopt_vertices_are_unpacked() {
    let corners: [[u16; 4]; 3] = [[0; 4], [7, 0, 0, 0], [0, 1, 0, 0]];
    for is_packed in [false, true] {
        let mut file = File::plain();
        let plain = Vec::from_iter(corners.iter().flatten().flat_map(|it| it.to_le_bytes()));
        let view = file.view(&if is_packed { meshopt::encode_vertex_buffer(&corners).unwrap() } else { plain });
        let mut how = file.json["bufferViews"][view].clone();
        (how["byteStride"], how["count"], how["mode"]) = (json!(8), json!(3), json!("ATTRIBUTES"));
        file.json["bufferViews"][view]["byteStride"] = json!(8);
        if is_packed {
            file.json["bufferViews"][view]["extensions"] = json!({"EXT_meshopt_compression": how});
        }
        file.json["accessors"][0] = json!({"bufferView": view, "componentType": 5123, "type": "VEC3", "count": 3});
        file.json["extensionsRequired"] = json!(["KHR_mesh_quantization", "EXT_meshopt_compression"]);
        assert_eq!(width(&file.read(), "It"), 7.0);
    }
}

#[test]
fn only_an_extension_that_changes_shapes_is_refused() {
    let mut file = File::plain();
    file.json["extensionsRequired"] = json!(["KHR_lights_punctual", "KHR_materials_unlit", "EXT_texture_webp"]);
    assert_eq!(width(&file.read(), "It"), 1.0);
    file.json["extensionsRequired"] = json!(["KHR_draco_mesh_compression"]);
    let why = file.try_read().unwrap_err();
    assert!(why.contains("KHR_draco_mesh_compression; export it again") && why.len() < 120, "{why}");
}

#[test]
fn a_base_colour_is_linear_and_both_sides_may_show() {
    for is_two_sided in [false, true] {
        let mut file = File::plain();
        file.paint(json!({"pbrMetallicRoughness": {"baseColorFactor": [0.214, 0, 1, 1]}, "doubleSided": is_two_sided}));
        let scene = file.read();
        assert!(
            matches!(property(&scene, "diffuseColor"), MaterialProperty::Color(it) if it == Color::opaque(127, 0, 255))
        );
        let shader = surface(&scene).material().data_ref().shader().clone();
        assert_eq!(shader.data_ref().definition.passes[0].draw_parameters.cull_face.is_none(), is_two_sided);
    }
}

#[test]
fn a_texture_is_found_beside_the_model_or_else_warned_of_by_name() {
    for (name, texture) in [
        ("old wall.png", json!({"source": 0})),
        ("old wall.webp", json!({"extensions": {"EXT_texture_webp": {"source": 0}}})),
    ] {
        let mut file = File::plain();
        let transform = json!({"KHR_texture_transform": {"offset": [0.5, 0], "scale": [4, 4]}});
        file.paint(json!({"pbrMetallicRoughness": {"baseColorTexture": {"index": 0, "extensions": transform}}}));
        (file.json["textures"], file.json["images"]) = (json!([texture]), json!([{"uri": name.replace(' ', "%20")}]));
        let is_textured = |scene: &Scene| {
            let material = surface(scene).material().data_ref();
            material
                .binding_ref("diffuseTexture")
                .and_then(MaterialResourceBinding::as_texture)
                .is_some_and(|it| it.is_ok())
        };
        let (bare, warnings) = file.try_read().unwrap();
        assert!(!is_textured(&bare) && warnings[0].contains(name), "{warnings:?}");

        image::RgbImage::new(4, 4).save(file.folder.path().join(name)).unwrap();
        let scene = file.read();
        assert!(is_textured(&scene));
        assert!(matches!(property(&scene, "toU"), MaterialProperty::Vector3(it) if it == Vector3::new(4.0, 0.0, 0.5)));
    }
}

#[test]
fn a_clip_keeps_small_turns_and_goes_the_short_way_round() {
    // Adding a full turn flips a key's sign.
    for (angles, halfway) in [([0.0, 1.0, 0.0], 0.5), ([0.0, 380.0, 0.0], 10.0)] {
        let mut file = File::plain();
        file.json["animations"] = json!([file.turning("Nod", &angles)]);
        let scene = file.read();
        let value = clips(&scene)[0].tracks_data().data_ref().tracks()[0].data_container().fetch(0.5);
        let Some(TrackValue::UnitQuaternion(turn)) = value else { panic!("{value:?}") };
        assert!((turn.scaled_axis().y.to_degrees() - halfway).abs() < 0.01, "{turn}");
    }
}

#[test]
fn one_shots_do_not_loop_and_only_the_idle_plays_by_itself() {
    let mut file = File::plain();
    let (there_and_back, away) = ([0.0, 20.0, 0.0], [0.0, 20.0, 40.0, 60.0, 80.0]);
    let all =
        [("Lie_Idle", &there_and_back[..]), ("Idle", &there_and_back), ("Jump", &there_and_back), ("Topple", &away)];
    file.json["animations"] = json!(all.map(|(name, angles)| file.turning(name, angles)));
    let scene = file.read();
    let seen = Vec::from_iter(clips(&scene).iter().map(|clip| (clip.is_loop(), clip.is_enabled())));
    assert_eq!(seen, [(true, false), (true, true), (false, false), (false, false)]);
}

#[test]
fn each_edit_to_the_engines_shader_applies() {
    let shader = GLTF_SHADER.resource.data_ref();
    let pass = shader.definition.passes.iter().find(|pass| pass.name == "GBuffer").unwrap();
    for (old, _) in VERTEX_EDITS {
        assert_eq!(pass.vertex_shader.0.matches(old).count(), 1, "{old}");
    }
}
