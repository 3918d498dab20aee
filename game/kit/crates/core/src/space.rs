//! Directions and positions. Y is up, yaw 0 looks along +Z, and positive pitch looks down.

use crate::spelling::suggestion;
use fyrox::{
    core::{
        algebra::{ArrayStorage, Matrix4, Point3, UnitQuaternion, Vector3},
        math::{Matrix4Ext, aabb::AxisAlignedBoundingBox},
        pool::Handle,
    },
    graph::SceneGraph,
    scene::{
        base::{Base, PropertyValue},
        graph::Graph,
        node::Node,
    },
};
use rapier3d::glamx::Mat4;

pub type Vec3 = Vector3<f32>;

pub const UP: Vec3 = Vec3::new(0.0, 1.0, 0.0);
pub const DOWN: Vec3 = Vec3::new(0.0, -1.0, 0.0);

pub fn flat(vector: Vec3) -> Vec3 {
    Vec3::new(vector.x, 0.0, vector.z)
}

/// The direction of `vector`, unless it is too short to have one.
pub fn direction(vector: Vec3) -> Option<Vec3> {
    vector.try_normalize(1e-5)
}

pub fn forward(yaw: f32, pitch: f32) -> Vec3 {
    let (yaw, pitch) = (yaw.to_radians(), pitch.to_radians());
    Vec3::new(yaw.sin() * pitch.cos(), -pitch.sin(), yaw.cos() * pitch.cos())
}

pub fn right(yaw: f32) -> Vec3 {
    forward(yaw, 0.0).cross(&UP)
}

pub fn yaw_of(vector: Vec3) -> f32 {
    vector.x.atan2(vector.z).to_degrees()
}

pub fn pitch_of(vector: Vec3) -> f32 {
    (-vector.y).atan2(flat(vector).norm()).to_degrees()
}

/// The same angle, between -180 and 180 degrees.
pub fn wrapped(degrees: f32) -> f32 {
    (degrees + 180.0).rem_euclid(360.0) - 180.0
}

/// A `share` of the way from one yaw to another, the short way round.
pub fn yaw_between(from: f32, to: f32, share: f32) -> f32 {
    from + wrapped(to - from) * share
}

/// Likewise for rotations. The engine's interpolation has no answer for exactly half a turn.
pub fn turn_between(from: UnitQuaternion<f32>, to: UnitQuaternion<f32>, share: f32) -> UnitQuaternion<f32> {
    UnitQuaternion::from_scaled_axis((to * from.inverse()).scaled_axis() * share) * from
}

/// Turns about Z, then X (pitch), then Y (yaw); in degrees.
pub fn rotation(x: f32, y: f32, z: f32) -> UnitQuaternion<f32> {
    UnitQuaternion::from_axis_angle(&Vec3::y_axis(), y.to_radians())
        * UnitQuaternion::from_axis_angle(&Vec3::x_axis(), x.to_radians())
        * UnitQuaternion::from_axis_angle(&Vec3::z_axis(), z.to_radians())
}

/// `vector` without its part along an axis of length 1.
pub fn across(vector: Vec3, axis: Vec3) -> Vec3 {
    vector - axis * vector.dot(&axis)
}

pub fn nearest_in(bounds: &AxisAlignedBoundingBox, point: Vec3) -> Vec3 {
    point.sup(&bounds.min).inf(&bounds.max)
}

/// `velocity` without the part that goes into a surface with this normal.
pub fn along_surface(velocity: Vec3, normal: Vec3) -> Vec3 {
    velocity - normal * velocity.dot(&normal).min(0.0)
}

/// A node's transform as of now. The engine's own global transform is a physics step behind.
pub fn transform_of(graph: &Graph, node: Handle<Node>) -> Matrix4<f32> {
    Matrix4::from_data(ArrayStorage(product_down_to(graph, node).to_cols_array_2d()))
}

/// In glam's terms, whose product is four vector operations a column, and is inlined.
fn product_down_to(graph: &Graph, node: Handle<Node>) -> Mat4 {
    let Ok(node) = graph.try_get_node(node) else { return Mat4::IDENTITY };
    let base: &Base = node;
    let own = Mat4::from_cols_array_2d(&base.local_transform().matrix().data.0);
    if base.parent().is_some() { product_down_to(graph, base.parent()) * own } else { own }
}

pub fn position_of(graph: &Graph, node: Handle<Node>) -> Vec3 {
    transform_of(graph, node).position()
}

/// The engine's own `global_rotation` is an estimate, and is a degree out near a half turn.
pub fn rotation_of(graph: &Graph, node: Handle<Node>) -> UnitQuaternion<f32> {
    let transform = transform_of(graph, node);
    let exact = || {
        let (look, up) = (direction(transform.look())?, direction(transform.up())?);
        direction(up.cross(&look)).map(|_| UnitQuaternion::face_towards(&look, &up))
    };
    exact().unwrap_or_default()
}

/// This rotation, or one a hair to either side, that the engine gets right when it estimates it for a body.
pub fn fit_for_a_body(wanted: UnitQuaternion<f32>) -> UnitQuaternion<f32> {
    let is_estimated_well = |it: &UnitQuaternion<f32>| {
        let estimate =
            UnitQuaternion::from_matrix_eps(&it.to_homogeneous().basis(), f32::EPSILON, 16, Default::default());
        (estimate.inverse() * it).imag().norm() < 1e-5
    };
    let yaws = [0.0, 0.02, -0.02, 0.05, -0.05, 0.1, -0.1];
    yaws.into_iter().map(|yaw| rotation(0.0, yaw, 0.0) * wanted).find(is_estimated_well).unwrap_or(wanted)
}

pub fn set_position(graph: &mut Graph, node: Handle<Node>, position: Vec3) {
    let to_parent = transform_of(graph, graph[node].parent()).try_inverse();
    let local = to_parent.unwrap_or_else(Matrix4::identity).transform_point(&Point3::from(position));
    // The engine works out again all that is below a node that has been touched.
    if **graph[node].local_transform().position() != local.coords {
        graph[node].local_transform_mut().set_position(local.coords);
    }
}

pub fn set_rotation(graph: &mut Graph, node: Handle<Node>, rotation: UnitQuaternion<f32>) {
    let local = rotation_of(graph, graph[node].parent()).inverse() * rotation;
    if graph[node].local_transform().rotation().coords != local.coords {
        graph[node].local_transform_mut().set_rotation(local);
    }
}

pub fn set_pose(graph: &mut Graph, node: Handle<Node>, position: Vec3, rotation: UnitQuaternion<f32>) {
    set_position(graph, node, position);
    set_rotation(graph, node, rotation);
}

/// Calls `visit` with a node and all that are enabled below it.
pub fn visit_shown(graph: &Graph, node: Handle<Node>, visit: &mut impl FnMut(Handle<Node>, &Node)) {
    let Ok(top) = graph.try_get_node(node) else { return };
    visit(node, top);
    for child in top.children().iter().filter(|child| graph[**child].is_enabled()) {
        visit_shown(graph, *child, visit);
    }
}

/// Of the meshes at and below a node, or else of its position.
pub fn bounds_of(graph: &Graph, node: Handle<Node>) -> AxisAlignedBoundingBox {
    let mut bounds = AxisAlignedBoundingBox::default();
    visit_shown(graph, node, &mut |_, part| {
        if part.is_mesh() {
            bounds.add_box(part.world_bounding_box());
        }
    });
    if bounds.is_valid() { bounds } else { AxisAlignedBoundingBox::from_point(position_of(graph, node)) }
}

/// A node's position and yaw.
pub fn footing(graph: &Graph, node: Handle<Node>) -> Footing {
    let transform = transform_of(graph, node);
    Footing { place: transform.position(), yaw: yaw_of(transform.look()) }
}

/// A place to stand, and a way to face there.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Footing {
    /// For the feet.
    pub place: Vec3,
    /// In degrees, to the left of +Z.
    pub yaw: f32,
}

/// Where something is, and how it is turned.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Placement {
    /// In the world.
    pub position: Vec3,
    /// In the world.
    pub attitude: UnitQuaternion<f32>,
}

/// The only node of this name.
pub fn named(graph: &Graph, name: &str) -> Result<Handle<Node>, String> {
    let is_exact = graph.linear_iter().any(|node| node.name() == name);
    let is_it = |other: &str| if is_exact { other == name } else { crate::spelling::is_alike(other, name) };
    let mut named = graph.pair_iter().filter(|(_, node)| is_it(node.name()));
    match (named.next(), named.next()) {
        (Some((node, _)), None) => Ok(node),
        (Some(_), Some(_)) => Err(format!("more than one node is named `{name}`")),
        _ if graph.linear_iter().any(|node| was_merged_into(node, name)) => {
            Err(format!("`{name}` has been merged into the scenery; give it a tag to keep it apart"))
        }
        _ => Err(format!("there is no node `{name}`{}", suggestion(name, graph.linear_iter().map(|node| node.name())))),
    }
}

/// The property in which merged scenery lists the nodes that are gone, a name to a line.
pub const MERGED_NAMES: &str = "merged";

fn was_merged_into(node: &Node, name: &str) -> bool {
    let listed = node.find_first_property_ref(MERGED_NAMES).map(|property| &property.value);
    matches!(listed, Some(PropertyValue::String(names)) if names.lines().any(|it| crate::spelling::is_alike(it, name)))
}

/// A move from one place to another, with a turn about the vertical, in degrees.
#[derive(Clone, Copy, Debug)]
pub struct Shift {
    pub from: Vec3,
    pub to: Vec3,
    pub turn: f32,
}

impl Shift {
    pub fn vector(&self, vector: Vec3) -> Vec3 {
        rotation(0.0, self.turn, 0.0) * vector
    }

    pub fn point(&self, point: Vec3) -> Vec3 {
        self.to + self.vector(point - self.from)
    }

    pub fn height(&self, height: f32) -> f32 {
        height + self.to.y - self.from.y
    }

    pub fn yaw(&self, yaw: f32) -> f32 {
        wrapped(yaw + self.turn)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn axes_follow_the_playtest_format() {
        assert!((forward(90.0, 0.0) - Vec3::x()).norm() < 1e-6);
        assert!((right(0.0) + Vec3::x()).norm() < 1e-6);
        assert!(forward(0.0, 30.0).y < 0.0);
    }

    #[test]
    fn angles_survive_a_round_trip() {
        let looking = rotation(25.0, -130.0, 0.0) * Vec3::z();
        assert!((looking - forward(-130.0, 25.0)).norm() < 1e-6);
        assert!((yaw_of(looking) + 130.0).abs() < 1e-3);
        assert!((pitch_of(looking) - 25.0).abs() < 1e-3);
        assert_eq!(wrapped(350.0), -10.0);
    }
}
