//! One fixed body for the solids of scenery, whose own nodes are then not needed.

use super::{
    Layer, Mover, Solid, Triangle,
    fit::{Fit, Form, hidden_mesh},
    mesh_copy::{MeshCopy, mesh_collider},
    solid::add_collider,
    triangles_of,
    welded::{Part, Parts, Shapes, Welded},
};
use crate::{
    Character, Registry,
    space::{Vec3, rotation_of},
    tuning::prelude::*,
};
use fyrox::{
    core::algebra::UnitQuaternion,
    scene::{
        base::{Base, BaseBuilder},
        collider::ColliderShape,
        rigidbody::{RigidBody, RigidBodyBuilder, RigidBodyType},
    },
};
use rapier3d::parry::bounding_volume::BoundingVolume;

const TAG: &str = "magpie-kit: bedrock";

/// A box or a cylinder within this many metres of something loose keeps a collider of its own, on which that rests and
/// slides better than on triangles.
const LOOSE_REACH: f32 = 12.0;

/// Each layer has one collider for its boxes and cylinders, and one for its triangles.
pub struct Bedrock {
    loose: Vec<Vec3>,
    apart: Vec<(ColliderShape, Vec3, UnitQuaternion<f32>, Layer)>,
    layers: [(Layer, Vec<Part>, Vec<Triangle>); 3],
}

impl Bedrock {
    /// With nothing in it yet.
    pub fn for_scene(graph: &Graph, registry: &Registry) -> Self {
        let is_loose = |node: &&Node| {
            node.cast::<RigidBody>().is_some_and(|body| body.body_type() == RigidBodyType::Dynamic)
                && registry.roles::<dyn Character>(node).next().is_none()
                && !node.has_script::<Mover>()
        };
        let loose = graph.linear_iter().filter(is_loose).map(|node| node.global_position()).collect();
        let layers = [Layer::Solid, Layer::Foliage, Layer::Prop].map(|layer| (layer, Vec::new(), Vec::new()));
        Self { loose, apart: Vec::new(), layers }
    }

    /// Takes in the solid on a node. False if there is nothing to be solid.
    pub fn take_in(&mut self, node: Handle<Node>, solid: &Solid, graph: &Graph) -> bool {
        let Some(fit) = Fit::of(node, *solid.outline, graph) else { return false };
        let ((layer, parts, triangles), turn) = (&mut self.layers[*solid.layer as usize], rotation_of(graph, node));
        match fit.form {
            Form::Triangles(own) => triangles.extend(own),
            Form::Plain(ColliderShape::Trimesh(_)) => triangles.extend(triangles_of(graph, node)),
            Form::Plain(shape) => {
                let is_near =
                    |part: &Part, at: &Vec3| part.bounds().loosened(LOOSE_REACH).contains_local_point((*at).into());
                match Part::new(&shape, fit.centre, turn).filter(|part| !self.loose.iter().any(|at| is_near(part, at)))
                {
                    Some(part) => parts.push(part),
                    None => self.apart.push((shape, fit.centre, turn, *layer)),
                }
            }
        }
        true
    }

    /// Adds the body and its colliders.
    pub fn lay(self, graph: &mut Graph) {
        let base = BaseBuilder::new().with_name("Scenery").with_tag(TAG.to_owned());
        let body = RigidBodyBuilder::new(base).with_body_type(RigidBodyType::Static).build(graph).to_base();
        for (shape, centre, turn, layer) in self.apart {
            let collider = add_collider(body, centre, turn, layer, graph);
            graph[collider].set_shape(shape);
        }
        let add_triangles = |triangles, layer, graph: &mut Graph| {
            let collider = add_collider(body, Vec3::zeros(), Default::default(), layer, graph);
            let shape = hidden_mesh(triangles, collider.to_base(), graph);
            graph[collider].set_shape(shape);
            collider
        };
        for (layer, parts, triangles) in self.layers {
            if !parts.is_empty() {
                let collider = add_triangles(parts.iter().flat_map(Part::triangles).collect(), layer, graph);
                Welded::add(Shapes::Parts(Parts::new(parts)), collider, graph);
            }
            if !triangles.is_empty() {
                let collider = add_triangles(triangles, layer, graph);
                let copy = mesh_collider(graph, collider.to_base()).map(|(it, shape)| MeshCopy::of(it, shape, graph));
                copy.into_iter().for_each(|copy| Welded::add(Shapes::Triangles(copy), collider, graph));
            }
        }
    }

    /// Whether a node is such a body.
    pub(super) fn is(node: &Base) -> bool {
        node.tag() == TAG
    }
}
