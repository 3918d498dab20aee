//! Where a mesh's triangles are drawn: in the world, with its bones and blend shapes.

use crate::{
    space::{Vec3, transform_of, visit_shown},
    tuning::prelude::*,
};
use fyrox::{
    core::algebra::Matrix4,
    scene::mesh::{
        Mesh,
        buffer::{VertexAttributeUsage, VertexReadTrait},
        surface::{Surface, SurfaceData},
    },
};
use half::f16;

pub type Triangle = [Vec3; 3];

/// Along the triangle's normal, and as long as its area.
pub fn area_vector([a, b, c]: &Triangle) -> Vec3 {
    (b - a).cross(&(c - a)) / 2.0
}

/// The node itself if it is a mesh, and the enabled ones below it.
pub fn meshes_below(graph: &Graph, top: Handle<Node>) -> Vec<Handle<Node>> {
    let mut meshes = Vec::new();
    visit_shown(graph, top, &mut |handle, node| meshes.extend(node.is_mesh().then_some(handle)));
    meshes
}

/// Those of a mesh.
pub fn triangles_of(graph: &Graph, node: Handle<Node>) -> Vec<Triangle> {
    let (Ok(mesh), mut triangles) = (graph.try_get_of_type::<Mesh>(node), Vec::new()) else { return Vec::new() };
    for (number, surface) in mesh.surfaces().iter().enumerate().filter(|(_, surface)| surface.data_ref().is_ok()) {
        let (points, data) = (drawn_vertices(graph, node, number, None), surface.data_ref().data_ref());
        let corner = |index: u32| points.get(index as usize).copied();
        triangles.extend(
            data.geometry_buffer.iter().filter_map(|at| Some([corner(at[0])?, corner(at[1])?, corner(at[2])?])),
        );
    }
    triangles
}

/// Those of one of a mesh's surfaces, or `only` these.
pub fn drawn_vertices(graph: &Graph, node: Handle<Node>, surface: usize, only: Option<&[usize]>) -> Vec<Vec3> {
    let Ok(mesh) = graph.try_get_of_type::<Mesh>(node) else { return Vec::new() };
    let Some(surface) = mesh.surfaces().get(surface).filter(|it| it.data_ref().is_ok()) else { return Vec::new() };
    let (own, bones, data) = (transform_of(graph, node), bones_of(surface, graph), surface.data_ref().data_ref());
    let morphs = morphs_of(mesh, &data);
    let place = |index: usize| {
        let vertex = data.vertex_buffer.get(index)?;
        let point = vertex.read_3_f32(VertexAttributeUsage::Position).ok()?;
        let point = morphs.get(index).map_or(point, |offset| point + offset).into();
        if bones.is_empty() {
            return Some(own.transform_point(&point).coords);
        }
        let joints = vertex.read_4_u8(VertexAttributeUsage::BoneIndices).ok()?;
        let weights = vertex.read_4_f32(VertexAttributeUsage::BoneWeight).ok()?;
        let pull = |(joint, weight): (&u8, &f32)| {
            Some(bones.get(usize::from(*joint))?.transform_point(&point).coords * *weight)
        };
        Some(joints.iter().zip(&weights).filter_map(pull).sum())
    };
    match only {
        Some(only) => only.iter().map_while(|index| place(*index)).collect(),
        None => (0..data.vertex_buffer.vertex_count() as usize).map_while(place).collect(),
    }
}

fn bones_of(surface: &Surface, graph: &Graph) -> Vec<Matrix4<f32>> {
    let unbind = |bone| graph.try_get_node(bone).map_or(Matrix4::identity(), |it| it.inv_bind_pose_transform());
    surface.bones().iter().map(|bone| transform_of(graph, *bone) * unbind(*bone)).collect()
}

/// How far the blend shapes move each vertex. The engine keeps them only as a texture, with a layer for each shape, and
/// for each vertex three half floats of position and six of other things.
fn morphs_of(mesh: &Mesh, data: &SurfaceData) -> Vec<Vec3> {
    const VERTEX_BYTES: usize = 18;
    let (shapes, mut offsets) = (mesh.blend_shapes(), Vec::new());
    let storage = data.blend_shapes_container.as_ref().and_then(|it| it.blend_shape_storage.as_ref());
    let Some(texture) = storage.filter(|it| it.is_ok() && shapes.iter().any(|it| it.weight != 0.0)) else {
        return offsets;
    };
    let texture = texture.data_ref();
    let layer_bytes = (texture.data().len() / shapes.len()).max(1);
    offsets.resize(layer_bytes / VERTEX_BYTES, Vec3::zeros());
    for (layer, shape) in texture.data().chunks(layer_bytes).zip(shapes) {
        for (offset, bytes) in offsets.iter_mut().zip(layer.chunks_exact(VERTEX_BYTES)) {
            let along = [0, 2, 4].map(|at| f16::from_ne_bytes([bytes[at], bytes[at + 1]]).to_f32());
            *offset += Vec3::from(along) * shape.weight / 100.0;
        }
    }
    offsets
}
