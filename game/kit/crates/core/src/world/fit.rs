//! The collider's shape for a [`Solid`].

use super::{Outline, Solid, Triangle, area_vector, meshes_below, triangles_of};
use crate::{
    space::{Vec3, transform_of},
    tuning::prelude::*,
};
use fyrox::{
    core::{
        algebra::Matrix4,
        math::{Matrix4Ext, TriangleDefinition, aabb::AxisAlignedBoundingBox},
    },
    graph::{NodeMapping, PrefabData},
    scene::{
        base::BaseBuilder,
        collider::{ColliderShape, GeometrySource},
        mesh::{
            Mesh, MeshBuilder,
            buffer::{TriangleBuffer, VertexBuffer},
            surface::{SurfaceBuilder, SurfaceData, SurfaceResource},
            vertex::SimpleVertex,
        },
    },
};
use rapier3d::geometry::Cuboid;

pub struct Fit {
    /// In the world.
    pub centre: Vec3,
    pub form: Form,
}

pub enum Form {
    Plain(ColliderShape),
    /// In the world.
    Triangles(Vec<Triangle>),
}

impl Fit {
    /// None if there is nothing to be solid.
    pub fn of(node: Handle<Node>, outline: Outline, graph: &Graph) -> Option<Self> {
        let own = &graph[node];
        let meshes = match outline {
            Outline::Drawn => meshes_without_solids(node, graph),
            _ if own.is_mesh() => vec![node],
            Outline::Triangles => meshes_without_solids(node, graph),
            // Any other node stands for a one-metre cube.
            _ if is_a_models_root(own) => meshes_without_solids(node, graph),
            _ => Vec::new(),
        };
        let triangles = || meshes.iter().flat_map(|mesh| triangles_of(graph, *mesh));
        let is_simple = meshes.is_empty() || meshes == [node] && !is_deformed(own);
        let transform = transform_of(graph, node);
        let bounds = if is_simple { own.local_bounding_box() } else { bounds_of(triangles(), &transform)? };
        let centre = transform.transform_point(&bounds.center().into()).coords;
        if !bounds.is_valid() || !centre.sum().is_finite() {
            return None;
        }
        let form = match outline {
            Outline::Triangles | Outline::Drawn if !is_simple => Form::Triangles(triangles().collect()),
            Outline::Triangles => Form::Plain(ColliderShape::trimesh(vec![GeometrySource(node)])),
            Outline::Drawn if !meshes.is_empty() && !is_a_box(triangles(), &bounds, &transform) => {
                Form::Plain(ColliderShape::trimesh(vec![GeometrySource(node)]))
            }
            Outline::Cylinder => {
                let half = half_extents(node, &bounds, graph)?;
                Form::Plain(ColliderShape::cylinder(half.y, half.x.max(half.z)))
            }
            _ if is_sheared(&transform) => Form::Triangles(faces_of(&bounds, &transform)),
            _ => {
                let half = half_extents(node, &bounds, graph)?;
                Form::Plain(ColliderShape::cuboid(half.x, half.y, half.z))
            }
        };
        Some(Self { centre, form })
    }

    pub fn into_shape(self, collider: Handle<Node>, graph: &mut Graph) -> ColliderShape {
        match self.form {
            Form::Plain(shape) => shape,
            Form::Triangles(triangles) => hidden_mesh(triangles, collider, graph),
        }
    }
}

/// The engine takes triangles only from meshes as they are stored, so others get a hidden one below the collider.
pub fn hidden_mesh(mut triangles: Vec<Triangle>, collider: Handle<Node>, graph: &mut Graph) -> ColliderShape {
    // A triangle with no area has no normal, and confuses casts.
    triangles.retain(|triangle| area_vector(triangle).norm() > 1e-9 && area_vector(triangle).norm().is_finite());
    let to_collider = transform_of(graph, collider).try_inverse().unwrap_or_default();
    let corners = triangles
        .iter()
        .flatten()
        .map(|it| SimpleVertex { position: to_collider.transform_point(&(*it).into()).coords });
    let indices =
        (0..triangles.len() as u32).map(|index| TriangleDefinition([0, 1, 2].map(|corner| 3 * index + corner)));
    let vertices = VertexBuffer::new(3 * triangles.len(), corners.collect()).ok().filter(|_| !triangles.is_empty());
    let data = vertices.map(|vertices| SurfaceData::new(vertices, TriangleBuffer::new(indices.collect())));
    let surfaces = data.map(|data| SurfaceBuilder::new(SurfaceResource::new_embedded(data)).build());
    let hidden = BaseBuilder::new().with_name("Solid").with_visibility(false);
    let mesh = MeshBuilder::new(hidden).with_surfaces(Vec::from_iter(surfaces)).build(graph);
    graph.link_nodes(mesh, collider);
    ColliderShape::trimesh(vec![GeometrySource(mesh.to_base())])
}

/// A mesh that has a `Solid` of its own goes by that.
fn meshes_without_solids(top: Handle<Node>, graph: &Graph) -> Vec<Handle<Node>> {
    let is_covered = |mesh: &Handle<Node>| {
        let mut line =
            std::iter::successors(Some(*mesh), |node| Some(graph[*node].parent())).take_while(|node| *node != top);
        *mesh == top || line.all(|node| graph[node].visibility() && !graph[node].has_script::<Solid>())
    };
    meshes_below(graph, top).into_iter().filter(is_covered).collect()
}

/// Of an imported file, and not of a prefab.
fn is_a_models_root(node: &Node) -> bool {
    let resource = node.resource().filter(|it| it.is_ok() && node.is_resource_instance_root());
    resource.is_some_and(|model| model.data_ref().mapping() == NodeMapping::UseNames)
}

fn is_deformed(node: &Node) -> bool {
    node.cast::<Mesh>().is_some_and(|mesh| {
        mesh.surfaces().iter().any(|it| !it.bones().is_empty()) || mesh.blend_shapes().iter().any(|it| it.weight != 0.0)
    })
}

/// In the frame of `transform`.
fn bounds_of(triangles: impl Iterator<Item = Triangle>, transform: &Matrix4<f32>) -> Option<AxisAlignedBoundingBox> {
    let (to_own, mut bounds) = (transform.try_inverse()?, AxisAlignedBoundingBox::default());
    let corners = triangles.flatten().filter(|corner| corner.sum().is_finite());
    corners.for_each(|corner| bounds.add_point(to_own.transform_point(&corner.into()).coords));
    Some(bounds)
}

/// Whether the triangles lie on the faces of these bounds, cover them, and face outwards.
fn is_a_box(
    triangles: impl Iterator<Item = Triangle>,
    bounds: &AxisAlignedBoundingBox,
    transform: &Matrix4<f32>,
) -> bool {
    let (Some(to_own), half) = (transform.try_inverse(), bounds.half_extents()) else { return false };
    let in_halves =
        |corner: Vec3| (to_own.transform_point(&corner.into()).coords - bounds.center()).component_div(&half);
    let mut area = 0.0;
    for corners in triangles.map(|triangle| triangle.map(in_halves)) {
        let is_on = |axis: usize, side: f32| corners.iter().all(|corner| (corner[axis] - side).abs() < 0.01);
        if !(0..3).any(|axis| is_on(axis, 1.0) || is_on(axis, -1.0)) {
            return false;
        }
        // Only what faces outwards adds to it, since a room is not to be filled.
        area += area_vector(&corners).dot(&corners[0]);
    }
    (area - 24.0).abs() < 0.1
}

fn axes_of(transform: &Matrix4<f32>) -> [Vec3; 3] {
    [transform.side(), transform.up(), transform.look()]
}

/// As a node is that is turned below one that is scaled unevenly.
fn is_sheared(transform: &Matrix4<f32>) -> bool {
    let [x, y, z] = axes_of(transform).map(|axis| axis.normalize());
    [x.dot(&y), y.dot(&z), z.dot(&x)].iter().any(|cosine| cosine.abs() > 1e-3)
}

fn half_extents(node: Handle<Node>, bounds: &AxisAlignedBoundingBox, graph: &Graph) -> Option<Vec3> {
    // The engine's product of the scales has no rounding from turns, but is right only if no turn swaps their axes.
    let (product, lengths) =
        (graph.global_scale(node).abs(), Vec3::from(axes_of(&transform_of(graph, node)).map(|it| it.norm())));
    let scale = if (product - lengths).abs().iter().zip(&lengths).all(|(gap, length)| *gap <= 1e-4 * length) {
        product
    } else {
        lengths
    };
    Some(bounds.half_extents().component_mul(&scale))
        .filter(|half| half.sum().is_finite())
        .map(|half| half.sup(&Vec3::repeat(1e-3)))
}

fn faces_of(bounds: &AxisAlignedBoundingBox, transform: &Matrix4<f32>) -> Vec<Triangle> {
    let (points, triangles) = Cuboid::new(bounds.half_extents().into()).to_trimesh();
    let place = |index: u32| {
        transform.transform_point(&(bounds.center() + Vec3::from(points[index as usize].to_array())).into()).coords
    };
    triangles.into_iter().map(|corners| corners.map(place)).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::space::rotation;
    use fyrox::scene::{pivot::PivotBuilder, transform::TransformBuilder};

    fn add(data: SurfaceData, place: TransformBuilder, parent: Handle<Node>, graph: &mut Graph) -> Handle<Node> {
        let surface = SurfaceBuilder::new(SurfaceResource::new_embedded(data)).build();
        let base = BaseBuilder::new().with_local_transform(place.build());
        let mesh = MeshBuilder::new(base).with_surfaces(vec![surface]).build(graph).to_base();
        graph.link_nodes(mesh, parent);
        mesh
    }

    fn cube() -> SurfaceData {
        SurfaceData::make_cube(Matrix4::identity())
    }

    fn parent(scale: Vec3, graph: &mut Graph) -> Handle<Node> {
        let place = TransformBuilder::new().with_local_scale(scale).build();
        PivotBuilder::new(BaseBuilder::new().with_local_transform(place)).build(graph).to_base()
    }

    #[test]
    fn a_cube_is_a_box_and_anything_else_is_its_triangles() {
        let mut graph = Graph::new();
        let top = parent(Vec3::new(4.0, 1.0, 2.0), &mut graph);
        let turned =
            add(cube(), TransformBuilder::new().with_local_rotation(rotation(0.0, 90.0, 0.0)), top, &mut graph);
        let cone =
            add(SurfaceData::make_cone(8, 1.0, 1.0, &Matrix4::identity()), TransformBuilder::new(), top, &mut graph);
        let form = |node| Fit::of(node, Outline::Drawn, &graph).unwrap().form;
        let Form::Plain(ColliderShape::Cuboid(fitted)) = form(turned) else { panic!("it is no box") };
        assert!((fitted.half_extents - Vec3::new(1.0, 0.5, 2.0)).norm() < 1e-4);
        assert!(matches!(form(cone), Form::Plain(ColliderShape::Trimesh(_))));
    }

    #[test]
    fn a_sheared_box_is_solid_where_it_is_drawn() {
        let mut graph = Graph::new();
        let top = parent(Vec3::new(4.0, 1.0, 1.0), &mut graph);
        let mesh = add(cube(), TransformBuilder::new().with_local_rotation(rotation(0.0, 45.0, 0.0)), top, &mut graph);
        let Form::Triangles(faces) = Fit::of(mesh, Outline::Box, &graph).unwrap().form else { panic!("it is a box") };
        let drawn = triangles_of(&graph, mesh).concat();
        assert!(faces.iter().flatten().all(|corner| drawn.iter().any(|it| (it - corner).norm() < 1e-4)));
    }

    #[test]
    fn a_root_covers_the_meshes_below_it_that_have_no_solid_of_their_own() {
        let mut graph = Graph::new();
        let top = parent(Vec3::repeat(1.0), &mut graph);
        let [first, _, own] = [(); 3].map(|()| add(cube(), TransformBuilder::new(), top, &mut graph));
        add(cube(), TransformBuilder::new(), first, &mut graph);
        graph[own].add_script(Solid::default());
        let form = Fit::of(top, Outline::Drawn, &graph).unwrap().form;
        assert!(matches!(form, Form::Triangles(all) if all.len() == 3 * 12));
    }
}
