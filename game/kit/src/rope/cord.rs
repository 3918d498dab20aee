//! The mesh that a rope is drawn with: a tube with a knot at each point, to judge speed and distance by.

use super::chain::LINKS;
use crate::{
    look::Paint,
    space::{Vec3, direction},
    tuning::prelude::*,
};
use fyrox::{
    core::{color::Color, math::TriangleDefinition},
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
use std::f32::consts::TAU;

const NAME: &str = "Drawn rope";
const SIDES: usize = 5;
/// The rings of a link: how far down it each is, and how thick.
const PROFILE: [(f32, f32); 4] = [(0.1, 1.0), (0.5, 1.0), (0.82, 1.0), (0.92, 1.7)];
const RINGS: usize = LINKS * PROFILE.len() + 2;

pub fn find(rope: Handle<Node>, graph: &Graph) -> Option<Handle<Node>> {
    graph[rope].children().iter().copied().find(|child| graph[*child].name() == NAME)
}

pub fn add(rope: Handle<Node>, colour: Color, graph: &mut Graph) -> Handle<Node> {
    let quads = (0..RINGS - 1).flat_map(|ring| (0..SIDES).map(move |side| (ring, side)));
    let triangles = quads.flat_map(|(ring, side)| {
        let at = |down: usize, round: usize| ((ring + down) * SIDES + (side + round) % SIDES) as u32;
        [[at(0, 0), at(1, 0), at(1, 1)], [at(0, 0), at(1, 1), at(0, 1)]].map(TriangleDefinition)
    });
    let vertices = VertexBuffer::new(RINGS * SIDES, vec![StaticVertex::default(); RINGS * SIDES]).unwrap_or_default();
    let data = SurfaceResource::new_embedded(SurfaceData::new(vertices, TriangleBuffer::new(triangles.collect())));
    let surface = SurfaceBuilder::new(data).with_material(Paint::bright(colour)).build();
    let base = BaseBuilder::new().with_name(NAME).with_frustum_culling(false);
    let mesh = MeshBuilder::new(base).with_surfaces(vec![surface]).build(graph).to_base();
    graph.link_nodes(mesh, rope);
    graph.update_hierarchical_data_for_descendants(mesh);
    mesh
}

/// Lays it along these points of the world.
pub fn shape(mesh: Handle<Node>, points: &[Vec3; LINKS + 1], radius: f32, graph: &Graph) -> Option<()> {
    let to_mesh = graph[mesh].global_transform().try_inverse()?;
    let mut data = graph.try_get_of_type::<Mesh>(mesh).ok()?.surfaces().first()?.data_ref().data_ref();
    let mut buffer = data.vertex_buffer.modify();
    let vertices: &mut [StaticVertex] = buffer.cast_data_mut().ok()?;
    let links = (0..LINKS).flat_map(|link| PROFILE.map(|(down, thickness)| (link, down, thickness)));
    let rings = [(0, 0.0, 1.0)].into_iter().chain(links).chain([(LINKS - 1, 1.05, 0.0)]);
    let mut across = Vec3::x();
    for ((link, down, thickness), ring) in rings.zip(vertices.chunks_mut(SIDES)) {
        let way = direction(points[link + 1] - points[link]).unwrap_or(Vec3::y());
        // Carried on from the last ring, so that it does not twist.
        across = direction(across - way * across.dot(&way)).unwrap_or(Vec3::z());
        let middle = points[link].lerp(&points[link + 1], down);
        for (side, vertex) in ring.iter_mut().enumerate() {
            let (sine, cosine) = (TAU * side as f32 / SIDES as f32).sin_cos();
            let point = middle + (across * cosine + way.cross(&across) * sine) * radius * thickness;
            vertex.position = to_mesh.transform_point(&point.into()).coords;
        }
    }
    Some(())
}
