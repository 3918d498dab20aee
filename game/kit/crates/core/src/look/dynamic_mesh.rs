//! Meshes whose corners are moved for each frame.

use crate::{space::Vec3, tuning::prelude::*};
use fyrox::{
    core::math::TriangleDefinition,
    material::MaterialResource,
    scene::{
        base::BaseBuilder,
        mesh::{
            Mesh, MeshBuilder,
            buffer::{TriangleBuffer, VertexBuffer},
            surface::{SurfaceBuilder, SurfaceData, SurfaceResource},
            vertex::StaticVertex,
        },
    },
};

pub fn add_dynamic_mesh(
    name: &str,
    corners: usize,
    triangles: impl Iterator<Item = [u32; 3]>,
    material: MaterialResource,
    parent: Handle<Node>,
    graph: &mut Graph,
) -> Handle<Node> {
    let vertices = VertexBuffer::new(corners, vec![StaticVertex::default(); corners]).unwrap_or_default();
    let data = SurfaceData::new(vertices, TriangleBuffer::new(triangles.map(TriangleDefinition).collect()));
    let surface = SurfaceBuilder::new(SurfaceResource::new_embedded(data)).with_material(material).build();
    let base = BaseBuilder::new().with_name(name).with_frustum_culling(false);
    let mesh = MeshBuilder::new(base).with_surfaces(vec![surface]).build(graph).to_base();
    graph.link_nodes(mesh, parent);
    graph.update_hierarchical_data_for_descendants(mesh);
    mesh
}

/// The triangles between each ring of corners and the next.
pub fn tube(rings: impl Iterator<Item = usize>, sides: usize) -> impl Iterator<Item = [u32; 3]> {
    rings.flat_map(move |ring| (0..sides).map(move |side| (ring, side))).flat_map(move |(ring, side)| {
        let at = |along: usize, round: usize| ((ring + along) * sides + (side + round) % sides) as u32;
        [[at(0, 0), at(1, 0), at(1, 1)], [at(0, 0), at(1, 1), at(0, 1)]]
    })
}

/// Puts its corners at these points of the world.
pub fn reshape(mesh: Handle<Node>, points: impl Iterator<Item = Vec3>, graph: &Graph) -> Option<()> {
    let mesh = graph.try_get_of_type::<Mesh>(mesh).ok()?;
    let (to_mesh, mut data) = (mesh.global_transform().try_inverse()?, mesh.surfaces().first()?.data_ref().data_ref());
    let mut buffer = data.vertex_buffer.modify();
    for (vertex, point) in buffer.cast_data_mut::<StaticVertex>().ok()?.iter_mut().zip(points) {
        vertex.position = to_mesh.transform_point(&point.into()).coords;
    }
    Some(())
}
