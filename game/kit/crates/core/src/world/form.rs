//! A collider as geometry that can be solved exactly.

use super::{
    MeshCopy, Probe,
    convex::{Approach, Convex, Rod},
    welded::{Parts, Shapes, Welded},
};
use crate::space::{Vec3, transform_of};
use fyrox::{
    core::algebra::Matrix4,
    graph::SceneGraph,
    scene::{
        collider::{Collider, ColliderShape},
        graph::Graph,
        rigidbody::{RigidBody, RigidBodyType},
    },
};
use rapier3d::glamx::{DAffine3, DMat3, DQuat, DVec2, DVec3};

pub struct Form<'a> {
    shape: Shape<'a>,
    to_world: DAffine3,
}

enum Shape<'a> {
    Convex(Convex),
    Mesh(&'a MeshCopy),
    Parts(&'a Parts),
}

pub fn fine(vector: Vec3) -> DVec3 {
    let [[x, y, z]] = vector.data.0;
    DVec3::new(x.into(), y.into(), z.into())
}

pub fn rough(vector: DVec3) -> Vec3 {
    Vec3::new(vector.x as f32, vector.y as f32, vector.z as f32)
}

impl Probe {
    /// Its radius and half its length.
    pub(super) fn size(self) -> (f32, f32) {
        match self {
            Self::Ray => (1e-3, 0.0),
            Self::Ball(radius) => (radius, 0.0),
            Self::Capsule { radius, half_length } => (radius, half_length),
        }
    }

    pub fn wider_by(self, metres: f32) -> Self {
        match self.size() {
            (radius, 0.0) => Self::Ball(radius + metres),
            (radius, half_length) => Self::Capsule { radius: radius + metres, half_length },
        }
    }

    pub(super) fn at(self, centre: Vec3) -> Rod {
        let ((radius, half_length), centre) = (self.size(), fine(centre));
        let half = DVec3::Y * f64::from(half_length);
        Rod { ends: [centre - half, centre + half], radius: radius.into() }
    }
}

/// As the engine places it: no scale of its own, or of its body's, counts.
fn pose_on(body: &Matrix4<f32>, collider: &Collider) -> DAffine3 {
    let [_, up, look, position] = body.data.0.map(|[x, y, z, _]| DVec3::new(x.into(), y.into(), z.into()));
    let look = look.normalize_or(DVec3::Z);
    let side = up.cross(look).normalize_or(look.any_orthonormal_vector());
    let body = DAffine3::from_mat3_translation(DMat3::from_cols(side, look.cross(side), look), position);
    let own = collider.local_transform();
    let turn = DQuat::from_array(own.rotation().coords.data.0[0].map(f64::from)).normalize();
    body * DAffine3::from_rotation_translation(turn, fine(**own.position()))
}

pub fn exact_pose(collider: &Collider, graph: &Graph) -> DAffine3 {
    pose_on(&transform_of(graph, collider.parent()), collider)
}

impl<'a> Form<'a> {
    pub fn convex(convex: Convex, to_world: DAffine3) -> Self {
        Self { shape: Shape::Convex(convex), to_world }
    }

    /// None for the shapes that are left to the engine.
    pub fn of(collider: &Collider, graph: &'a Graph, copies: &'a [MeshCopy]) -> Option<Self> {
        let shape = match collider.shape() {
            ColliderShape::Cuboid(it) => Shape::Convex(Convex::Box(fine(it.half_extents))),
            ColliderShape::Cylinder(it) => {
                Shape::Convex(Convex::Cylinder(DVec2::new(it.radius.into(), it.half_height.into())))
            }
            ColliderShape::Ball(it) => Shape::Convex(Convex::Rod(Probe::Ball(it.radius).at(Vec3::zeros()))),
            ColliderShape::Capsule(it) => {
                Shape::Convex(Convex::Rod(Rod { ends: [it.begin, it.end].map(fine), radius: it.radius.into() }))
            }
            ColliderShape::Triangle(it) => Shape::Convex(Convex::triangle([it.a, it.b, it.c].map(fine))),
            ColliderShape::Trimesh(_) => match Welded::shapes_of(collider, graph) {
                Some(Shapes::Parts(parts)) => {
                    return Some(Self { shape: Shape::Parts(parts), to_world: DAffine3::IDENTITY });
                }
                Some(Shapes::Triangles(copy)) => {
                    return Some(Self { shape: Shape::Mesh(copy), to_world: DAffine3::IDENTITY });
                }
                None => Shape::Mesh(MeshCopy::find(copies, collider.handle())?),
            },
            _ => return None,
        };
        let body = graph.try_get_of_type::<RigidBody>(collider.parent()).ok()?;
        // The engine's transform is a step behind, which makes no difference to what is fixed, and it costs less.
        let pose = match body.body_type() {
            RigidBodyType::Static => pose_on(&body.global_transform(), collider),
            _ => exact_pose(collider, graph),
        };
        let to_world = if let Shape::Mesh(copy) = shape { pose * copy.to_collider } else { pose };
        Some(Self { shape, to_world })
    }

    /// Where its body will have taken it in `seconds`.
    pub fn after(self, seconds: f32, body: &RigidBody, pivot: Vec3) -> Self {
        let turn = DQuat::from_scaled_axis(fine(body.ang_vel() * seconds));
        let shift = fine(pivot) - turn * fine(pivot) + fine(body.lin_vel() * seconds);
        Self { to_world: DAffine3::from_rotation_translation(turn, shift) * self.to_world, ..self }
    }

    fn to_local(&self) -> DAffine3 {
        let back = self.to_world.matrix3.transpose();
        DAffine3::from_mat3_translation(back, -(back * self.to_world.translation))
    }

    pub fn sweep(&self, rod: Rod, way: DVec3, limit: f64) -> Option<(f64, Approach)> {
        let to_local = self.to_local();
        let (rod, way) = (rod.carried(&to_local), to_local.transform_vector3(way));
        let (distance, touch) = match &self.shape {
            Shape::Convex(convex) => convex.sweep(rod, way, limit),
            Shape::Mesh(mesh) => mesh.sweep(rod, way, limit),
            Shape::Parts(parts) => parts.sweep(rod, way, limit),
        }?;
        Some((distance, touch.carried(&self.to_world)))
    }

    /// Where the rod is deepest in it.
    pub fn overlap(&self, rod: Rod) -> Option<Approach> {
        let rod = rod.carried(&self.to_local());
        let near = match &self.shape {
            Shape::Convex(convex) => convex.approach(rod),
            Shape::Mesh(mesh) => mesh.approach(rod)?,
            Shape::Parts(parts) => parts.approach(rod)?,
        };
        (near.gap < 0.0).then(|| near.carried(&self.to_world))
    }
}
