//! Many fixed boxes and cylinders as one collider. The engine is given their triangles, and the kit's casts meet the
//! shapes themselves, as if each had a collider.

use super::{
    MeshCopy, Probe, Triangle,
    convex::{Approach, Convex, Rod},
    form::{Form, fine},
    tree::Tree,
};
use crate::{space::Vec3, tuning::prelude::*};
use fyrox::{
    core::{Uuid, algebra::UnitQuaternion, math::aabb::AxisAlignedBoundingBox, uuid},
    scene::{
        base::{Base, BaseBuilder},
        collider::{Collider, ColliderShape},
        node::NodeTrait,
    },
};
use rapier3d::{
    geometry::{Cuboid, Cylinder, Ray, Shape},
    glamx::{DAffine3, DQuat, DVec2, DVec3, Pose3, Quat},
    parry::{bounding_volume::Aabb, query::RayCast},
};
use std::{
    f32::consts::PI,
    ops::{Deref, DerefMut},
};

/// Metres by which the triangles of a cylinder may fall short of it.
const CHORD_ERROR: f32 = 0.01;

/// A box or a cylinder, in the world.
#[derive(Clone, Debug)]
pub struct Part {
    shape: PartShape,
    pose: Pose3,
    to_world: DAffine3,
}

#[derive(Clone, Debug)]
enum PartShape {
    Box(Cuboid),
    Cylinder(Cylinder),
}

impl Part {
    /// None for any other shape.
    pub fn new(shape: &ColliderShape, centre: Vec3, turn: UnitQuaternion<f32>) -> Option<Self> {
        let shape = match shape {
            ColliderShape::Cuboid(it) => PartShape::Box(Cuboid::new(it.half_extents.into())),
            ColliderShape::Cylinder(it) => PartShape::Cylinder(Cylinder::new(it.half_height, it.radius)),
            _ => return None,
        };
        let [turn] = turn.coords.data.0;
        let to_world =
            DAffine3::from_rotation_translation(DQuat::from_array(turn.map(f64::from)).normalize(), fine(centre));
        Some(Self { shape, pose: Pose3::from_parts(centre.into(), Quat::from_array(turn)), to_world })
    }

    fn shape(&self) -> &dyn Shape {
        match &self.shape {
            PartShape::Box(it) => it,
            PartShape::Cylinder(it) => it,
        }
    }

    pub fn bounds(&self) -> Aabb {
        self.shape().compute_aabb(&self.pose)
    }

    fn form(&self) -> Form<'_> {
        let convex = match &self.shape {
            PartShape::Box(it) => Convex::Box(it.half_extents.as_dvec3()),
            PartShape::Cylinder(it) => Convex::Cylinder(DVec2::new(it.radius.into(), it.half_height.into())),
        };
        Form::convex(convex, self.to_world)
    }

    pub fn triangles(&self) -> impl Iterator<Item = Triangle> {
        let (points, triangles) = match &self.shape {
            PartShape::Box(it) => it.to_trimesh(),
            PartShape::Cylinder(it) => {
                it.to_trimesh((PI * (it.radius / 2.0 / CHORD_ERROR).sqrt()).clamp(8.0, 96.0) as u32)
            }
        };
        let place = move |index: u32| Vec3::from((self.pose * points[index as usize]).to_array());
        triangles.into_iter().map(move |corners| corners.map(&place))
    }
}

/// The node below a collider of the bedrock that holds its shapes.
#[derive(Clone, Debug, Default, Reflect, Visit, ComponentProvider)]
#[reflect(derived_type = "Node")]
pub struct Welded {
    base: Base,
    #[reflect(hidden)]
    #[visit(skip)]
    shapes: Shapes,
}

#[derive(Clone, Debug)]
pub enum Shapes {
    Parts(Parts),
    /// Made as the level is loaded, so that its first tick need not.
    Triangles(MeshCopy),
}

impl Default for Shapes {
    fn default() -> Self {
        Self::Parts(Parts::default())
    }
}

#[derive(Clone, Debug, Default)]
pub struct Parts {
    parts: Vec<Part>,
    tree: Tree,
}

impl Welded {
    /// Puts one below a collider, after its mesh.
    pub fn add(shapes: Shapes, collider: Handle<Collider>, graph: &mut Graph) {
        let welded =
            graph.add_node(Node::new(Self { base: BaseBuilder::new().with_name("Solid").build_base(), shapes }));
        graph.link_nodes(welded, collider);
    }

    /// If it is such a collider.
    pub fn shapes_of<'a>(collider: &Collider, graph: &'a Graph) -> Option<&'a Shapes> {
        Some(&graph.try_get_node(*collider.children().get(1)?).ok()?.cast::<Self>()?.shapes)
    }
}

impl Parts {
    pub fn new(parts: Vec<Part>) -> Self {
        Self { tree: Tree::of(parts.iter().map(Part::bounds)), parts }
    }

    pub fn sweep(&self, rod: Rod, way: DVec3, limit: f64) -> Option<(f64, Approach)> {
        self.tree.first(rod, way, limit, |index, limit| self.parts[index].form().sweep(rod, way, limit))
    }

    pub fn approach(&self, rod: Rod) -> Option<Approach> {
        self.tree.nearest(rod, |index| self.parts[index].form().overlap(rod).unwrap_or(Approach::FAR))
    }
}

impl Shapes {
    /// How far it goes, and the normal there. As with the engine's, one that starts inside a part goes nowhere.
    pub fn cast_ray(&self, from: Vec3, way: Vec3, length: f32) -> Option<(f32, Vec3)> {
        let ray = Ray::new(from.into(), way.into());
        let tree = match self {
            Self::Parts(all) => &all.tree,
            Self::Triangles(copy) => &copy.tree,
        };
        let first = tree.first(Probe::Ray.at(from), fine(way), length.into(), |index, limit| {
            let hit = match self {
                Self::Parts(Parts { parts, .. }) => {
                    parts[index].shape().cast_ray_and_get_normal(&parts[index].pose, &ray, limit as f32, true)
                }
                Self::Triangles(copy) => {
                    let [a, b, c] = copy.triangles[index].map(Into::into);
                    rapier3d::geometry::Triangle::new(a, b, c).cast_local_ray_and_get_normal(&ray, limit as f32, true)
                }
            }?;
            Some((hit.time_of_impact.into(), hit.normal))
        });
        first.map(|(distance, normal)| (distance as f32, normal.to_array().into()))
    }
}

impl NodeTrait for Welded {
    fn local_bounding_box(&self) -> AxisAlignedBoundingBox {
        self.base.local_bounding_box()
    }

    fn world_bounding_box(&self) -> AxisAlignedBoundingBox {
        self.base.world_bounding_box()
    }

    fn id(&self) -> Uuid {
        uuid!("6f0b0a57-30d4-4f0c-9b39-1f6c1c0a7f31")
    }
}

impl Deref for Welded {
    type Target = Base;

    fn deref(&self) -> &Base {
        &self.base
    }
}

impl DerefMut for Welded {
    fn deref_mut(&mut self) -> &mut Base {
        &mut self.base
    }
}
