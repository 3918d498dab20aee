//! Repairs to meshes.

use crate::{
    accessors::Rows,
    document::{Document, index, items, remove},
};
use fyrox::{
    core::{algebra::Vector4, pool::Handle},
    graph::SceneGraph,
    scene::{
        graph::Graph,
        mesh::{
            Mesh,
            buffer::{VertexAttributeDataType, VertexAttributeDescriptor, VertexAttributeUsage, VertexWriteTrait},
            surface::SurfaceData,
        },
        node::Node,
    },
};
use serde_json::{Value, json};
use std::collections::HashMap;

const TRIANGLES: u64 = 4;
const TRIANGLE_STRIP: u64 = 5;
const TRIANGLE_FAN: u64 = 6;
const OUTSIDE: &str = "a mesh's vertices lie outside its data";

/// What is left to do, for each node that has a mesh.
pub struct Meshes(pub Vec<MeshNode>);

pub struct MeshNode {
    pub node: usize,
    /// That of each surface.
    pub materials: Vec<Option<usize>>,
    /// An earlier node whose surfaces it shares.
    shares_with: Option<usize>,
    /// Those of each surface.
    colours: Vec<Option<Rows>>,
}

/// The engine lists meshes by node and reads that list by mesh number, so each node needs a mesh of its own, in order.
/// A linked duplicate gets an empty one, and the original's surfaces afterwards.
pub fn tidy(document: &mut Document, most_triangles: usize) -> Result<Meshes, String> {
    let (old, mut nodes) = (document.take_list("meshes"), document.take_list("nodes"));
    let (mut new, mut left_to_do, mut first_users) = (Vec::new(), Vec::new(), HashMap::new());
    let mut triangles = 0usize;
    for (number, node) in nodes.iter_mut().enumerate() {
        let Some(used) = index(&remove(node, "mesh")) else { continue };
        let mesh = old.get(used).ok_or_else(|| format!("its mesh {used} does not exist"))?;
        let drawn = Vec::from_iter(items(&mesh["primitives"]).iter().filter(|it| triangles_in(it, document) > 0));
        triangles = drawn.iter().fold(triangles, |sum, it| sum.saturating_add(triangles_in(it, document)));
        if triangles > most_triangles || drawn.iter().any(|it| vertices_in(it, document) / 3 > most_triangles) {
            return Err(format!("it has more than the limit of {most_triangles} triangles"));
        }
        let is_plain = node.get("skin").is_none() && drawn.iter().all(|it| it.get("targets").is_none());
        let shares_with = is_plain.then(|| *first_users.entry(used).or_insert(number)).filter(|first| *first != number);
        let own = drawn.iter().filter(|_| shares_with.is_none()).map(|it| tidy_primitive(it, document));
        let (primitives, colours): (Vec<_>, _) = own.collect::<Result<_, _>>()?;
        // The engine ignores a node's own morph weights, and warns of any extras but the targets' names.
        let weights = Some(remove(node, "weights")).filter(Value::is_array).unwrap_or_else(|| mesh["weights"].clone());
        let extras = mesh["extras"].get("targetNames").map(|names| json!({"targetNames": names}));
        node["mesh"] = new.len().into();
        new.push(json!({"primitives": primitives, "weights": weights, "extras": extras}));
        let materials = drawn.iter().map(|it| index(&it["material"])).collect();
        left_to_do.push(MeshNode { node: number, materials, shares_with, colours });
    }
    (document.json["meshes"], document.json["nodes"]) = (new.into(), nodes.into());
    tidy_accessors(document)?;
    Ok(Meshes(left_to_do))
}

fn vertices_in(primitive: &Value, document: &Document) -> usize {
    document.count(&primitive["attributes"]["POSITION"])
}

/// None for points and lines, which the engine does not draw.
fn triangles_in(primitive: &Value, document: &Document) -> usize {
    let vertices = vertices_in(primitive, document);
    let corners = primitive.get("indices").filter(|_| vertices > 0).map_or(vertices, |indices| document.count(indices));
    match primitive["mode"].as_u64().unwrap_or(TRIANGLES) {
        TRIANGLES => corners / 3,
        TRIANGLE_STRIP | TRIANGLE_FAN => corners.saturating_sub(2),
        _ => 0,
    }
}

/// With its vertex colours, which the engine drops.
fn tidy_primitive(old: &Value, document: &mut Document) -> Result<(Value, Option<Rows>), String> {
    let (given, count) = (&old["attributes"], vertices_in(old, document));
    // The engine reads only the first set of texture coordinates.
    let texture =
        index(&old["material"]).map(|it| &document.json["materials"][it]["pbrMetallicRoughness"]["baseColorTexture"]);
    let set =
        texture.and_then(|it| index(&it["extensions"]["KHR_texture_transform"]["texCoord"]).or(index(&it["texCoord"])));
    let coordinates = format!("TEXCOORD_{}", set.unwrap_or(0));
    let mut attributes = json!({});
    for (key, own_key) in
        [("POSITION", "POSITION"), ("NORMAL", "NORMAL"), ("TANGENT", "TANGENT"), ("TEXCOORD_0", &coordinates)]
    {
        if let Some(accessor) = given.get(own_key) {
            document.store_as_floats(accessor).ok_or(OUTSIDE)?;
            attributes[key] = accessor.clone();
        }
    }
    // Without normals the engine drops the texture coordinates, or fails. For these the shader makes flat ones.
    if given.get("NORMAL").is_none() {
        attributes["NORMAL"] = document.add_rows(&Rows { numbers: vec![0.0; 3 * count], width: 3 });
    }
    if let Some((joints, weights)) = given.get("JOINTS_0").zip(given.get("WEIGHTS_0")) {
        let mut weights = document.rows(weights).filter(|_| document.is_whole(joints)).ok_or(OUTSIDE)?;
        // The engine takes four joints, and a vertex that has more would shrink towards the origin.
        for row in weights.numbers.chunks_mut(weights.width) {
            let sum = row.iter().sum::<f32>().max(1e-6);
            row.iter_mut().for_each(|weight| *weight /= sum);
        }
        (attributes["JOINTS_0"], attributes["WEIGHTS_0"]) = (joints.clone(), document.add_rows(&weights));
    }
    for accessor in items(&old["targets"]).iter().filter_map(Value::as_object).flat_map(|it| it.values()) {
        document.store_as_floats(accessor).ok_or(OUTSIDE)?;
    }
    if old.get("indices").is_some_and(|indices| !document.is_whole(indices)) {
        return Err("a mesh's indices lie outside its data".to_owned());
    }
    // The engine drops a primitive that has no material. One for those is put after the file's own.
    let material = index(&old["material"]).unwrap_or(document.list("materials").len());
    let mode = old["mode"].as_u64().unwrap_or(TRIANGLES);
    let colours = given.get("COLOR_0").map(|it| document.rows(it).ok_or(OUTSIDE)).transpose()?;
    let (indices, targets) = (&old["indices"], &old["targets"]);
    Ok((
        json!({"attributes": attributes, "indices": indices, "targets": targets, "material": material, "mode": mode}),
        colours,
    ))
}

/// The engine wants bounds and data for accessors that it has no use for.
fn tidy_accessors(document: &mut Document) -> Result<(), String> {
    if document.list("skins").iter().filter_map(|skin| skin.get("inverseBindMatrices")).any(|it| !document.is_whole(it))
    {
        return Err("a skin lies outside its data".to_owned());
    }
    for accessor in crate::document::items_mut(&mut document.json, "accessors") {
        if accessor["type"] == "VEC3" {
            (accessor["min"], accessor["max"]) = (json!([0, 0, 0]), json!([0, 0, 0]));
        }
    }
    Ok(())
}

impl Meshes {
    pub fn finish(&self, handles: &[Handle<Node>], graph: &mut Graph) -> Result<(), String> {
        for own in &self.0 {
            let original = own.shares_with.and_then(|first| graph.try_get_of_type::<Mesh>(handles[first]).ok());
            let shared = original.map(|mesh| mesh.surfaces().to_vec());
            let Ok(mesh) = graph.try_get_mut_of_type::<Mesh>(handles[own.node]) else { continue };
            for (surface, colours) in mesh.surfaces().iter().zip(&own.colours) {
                let mut data = surface.data_ref().data_ref();
                let count = data.vertex_buffer.vertex_count();
                // The engine would hand these to the graphics card.
                if data.geometry_buffer.iter().flat_map(|triangle| triangle.0).any(|corner| corner >= count) {
                    return Err("a triangle uses a vertex that does not exist".to_owned());
                }
                colours.iter().for_each(|colours| add_colours(colours, &mut data));
            }
            shared.into_iter().for_each(|surfaces| _ = mesh.set_surfaces(surfaces));
        }
        Ok(())
    }
}

/// As one less the colour, since a mesh that has none gives the shader zeros.
fn add_colours(colours: &Rows, data: &mut SurfaceData) {
    let (usage, data_type) = (VertexAttributeUsage::Color, VertexAttributeDataType::F32);
    let descriptor =
        VertexAttributeDescriptor { usage, data_type, size: 4, divisor: 0, shader_location: 7, normalized: false };
    let mut vertices = data.vertex_buffer.modify();
    if colours.width >= 3 && vertices.add_attribute(descriptor, [0f32; 4]).is_ok() {
        for (mut vertex, colour) in vertices.iter_mut().zip(colours.iter()) {
            let alpha = colour.get(3).copied().unwrap_or(1.0);
            _ = vertex.write_4_f32(usage, Vector4::new(1.0 - colour[0], 1.0 - colour[1], 1.0 - colour[2], alpha));
        }
    }
}
