//! Repairs to materials.

use crate::{
    Options,
    document::{Document, numbers},
    meshes::Meshes,
    shader::shader,
};
use fyrox::{
    core::{
        algebra::{Vector3, Vector4},
        color::Color,
        pool::Handle,
    },
    graph::SceneGraph,
    material::{Material, MaterialResource},
    scene::{
        graph::Graph,
        mesh::{Mesh, buffer::VertexAttributeUsage},
        node::Node,
    },
};
use serde_json::{Value, json};
use std::collections::HashMap;

/// Adds the material for primitives that have none. The specification's is a metal, which without reflections is black.
pub fn add_plain(document: &mut Document) {
    let grey = json!({"baseColorFactor": [0.6, 0.6, 0.6, 1], "metallicFactor": 0, "roughnessFactor": 0.9});
    document.push("materials", json!({"pbrMetallicRoughness": grey, "doubleSided": true}));
}

pub fn finish(document: &Document, meshes: &Meshes, handles: &[Handle<Node>], options: &Options, graph: &mut Graph) {
    let (all, mut made) = (document.list("materials"), HashMap::new());
    for own in &meshes.0 {
        let line = std::iter::successors(graph.try_get_node(handles[own.node]).ok(), |it| {
            graph.try_get_node(it.parent()).ok()
        });
        // The engine culls the wrong side of a mesh that is mirrored.
        let is_mirrored = line.filter(|node| node.local_transform().scale().product() < 0.0).count() % 2 == 1;
        let Ok(mesh) = graph.try_get_mut_of_type::<Mesh>(handles[own.node]) else { continue };
        let has_morphs = !mesh.blend_shapes().is_empty();
        for (surface, number) in mesh.surfaces_mut().iter_mut().zip(&own.materials) {
            let is_bare = number.is_none()
                && !surface.data_ref().data_ref().vertex_buffer.has_attribute(VertexAttributeUsage::Color);
            let number = number.unwrap_or(all.len() - 1);
            let is_rigid = !has_morphs
                && !surface.data_ref().data_ref().vertex_buffer.has_attribute(VertexAttributeUsage::BoneWeight);
            let repaired = || repaired(&all[number], is_mirrored, is_rigid, &surface.material().data_ref());
            let material = options.bare_material.clone().filter(|_| is_bare);
            surface.set_material(
                material
                    .unwrap_or_else(|| made.entry((number, is_mirrored, is_rigid)).or_insert_with(repaired).clone()),
            );
        }
    }
}

fn repaired(given: &Value, is_mirrored: bool, is_rigid: bool, imported: &Material) -> MaterialResource {
    let is_opaque = !matches!(given["alphaMode"].as_str(), Some("MASK" | "BLEND"));
    let is_plain = is_rigid && is_opaque && imported.bindings().values().all(|it| it.as_texture().is_none());
    // The engine ignores `doubleSided`.
    let mut material = Material::from_shader(shader(given["doubleSided"] == true || is_mirrored, is_plain));
    imported.bindings().iter().for_each(|(name, binding)| material.bind(name.clone(), binding.clone()));
    let pbr = &given["pbrMetallicRoughness"];

    // It takes the base colour for sRGB, though that is linear.
    let [red, green, blue, alpha] = numbers(&pbr["baseColorFactor"], [1.0; 4]);
    let to_srgb = |it: f32| if it <= 0.003_130_8 { 12.92 * it } else { 1.055 * it.powf(1.0 / 2.4) - 0.055 };
    let colour = Vector4::new(to_srgb(red), to_srgb(green), to_srgb(blue), alpha).map(|it| (it * 255.0).round() as u8);
    material.set_property("diffuseColor", Color::from_rgba(colour.x, colour.y, colour.z, colour.w));

    // It cuts away all that is less than half opaque, whatever `alphaMode` says.
    let cutoff = match given["alphaMode"].as_str() {
        Some("MASK") => given["alphaCutoff"].as_f64().unwrap_or(0.5) as f32,
        Some("BLEND") => -1.0,
        _ => 0.0,
    };
    material.set_property("alphaCutoff", cutoff);

    // It ignores these two extensions.
    material.set_property("unlit", f32::from(given["extensions"].get("KHR_materials_unlit").is_some()));
    let transform = &pbr["baseColorTexture"]["extensions"]["KHR_texture_transform"];
    let ([across, down], [wide, high]) =
        (numbers(&transform["offset"], [0.0; 2]), numbers(&transform["scale"], [1.0; 2]));
    let (sine, cosine) = (transform["rotation"].as_f64().unwrap_or(0.0) as f32).sin_cos();
    material.set_property("toU", Vector3::new(wide * cosine, high * sine, across));
    material.set_property("toV", Vector3::new(-wide * sine, high * cosine, down));
    MaterialResource::new_embedded(material)
}
