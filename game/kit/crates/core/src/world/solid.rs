//! Level geometry that is placed and sized with the editor's gizmos alone.

use super::{Bedrock, STOPS_CAMERA, STOPS_THIEF, fit::Fit};
use crate::{
    Placed, Tick,
    scripts::lend,
    space::{Vec3, rotation_of, transform_of},
    tuning::prelude::*,
};
use fyrox::core::algebra::UnitQuaternion;
use fyrox::scene::{
    base::BaseBuilder,
    collider::{BitMask, Collider, ColliderBuilder, InteractionGroups},
    mesh::Mesh,
    rigidbody::{RigidBody, RigidBodyBuilder, RigidBodyType},
    transform::TransformBuilder,
};
use serde::Deserialize;
use strum_macros::{AsRefStr, EnumString, VariantNames};

/// The shape that a mesh collides as. Stored by position, so only append.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Reflect,
    Visit,
    TypeUuidProvider,
    AsRefStr,
    EnumString,
    VariantNames,
    Deserialize,
)]
#[serde(rename_all = "snake_case")]
#[type_uuid(id = "6f0b0a57-30d4-4f0c-9b39-1f6c1c0a7a01")]
pub enum Outline {
    /// Its bounding box.
    Box,
    /// The upright cylinder that fills its bounding box.
    Cylinder,
    /// Its own triangles, from both sides. On a node that is no mesh, those of the meshes below it.
    Triangles,
    /// All that is drawn, at its node and below it.
    #[default]
    Drawn,
}

/// What a solid stops. Stored by position, so only append.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Reflect,
    Visit,
    TypeUuidProvider,
    AsRefStr,
    EnumString,
    VariantNames,
    Deserialize,
)]
#[serde(rename_all = "snake_case")]
#[type_uuid(id = "6f0b0a57-30d4-4f0c-9b39-1f6c1c0a7a02")]
pub enum Layer {
    /// The thief and the camera.
    #[default]
    Solid,
    /// Neither: plants, ropes and curtains.
    Foliage,
    /// The thief but not the camera: railings, posts and other small things.
    Prop,
}

impl Layer {
    fn groups(self) -> InteractionGroups {
        let passes = match self {
            Self::Solid => 0,
            Self::Foliage => STOPS_THIEF | STOPS_CAMERA,
            Self::Prop => STOPS_CAMERA,
        };
        InteractionGroups::new(BitMask(!passes), BitMask(u32::MAX))
    }
}

/// Makes a mesh, or a whole model, solid at whatever size it has been scaled to. Its collider is made when the game
/// starts, on the nearest rigid body above the mesh, or on a fixed one if there is none.
#[derive(Clone, Debug, Default, Reflect, Visit, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "6f0b0a57-30d4-4f0c-9b39-1f6c1c0a7a03")]
#[visit(optional)]
pub struct Solid {
    /// The shape that it collides as. Drawn is all that is drawn, at this node and below it.
    pub outline: InheritableVariable<Outline>,
    /// What it stops: Solid, the thief and the camera; Prop, only the thief; Foliage, neither.
    pub layer: InheritableVariable<Layer>,
    #[reflect(hidden)]
    built: Transient<bool>,
    /// It is not below the mesh, so it has to be told when that is disabled.
    #[reflect(hidden)]
    collider: Transient<Handle<Node>>,
    #[reflect(hidden)]
    is_off: Transient<bool>,
}

impl ScriptTrait for Solid {}

pub(super) fn make_colliders(tick: &mut Tick) {
    for &node in &tick.index.solids {
        lend(tick.graph, node, |solid: &mut Solid, graph| solid.step(node, graph));
    }
}

impl Solid {
    pub fn new(outline: Outline, layer: Layer) -> Self {
        Self { outline: outline.into(), layer: layer.into(), ..Default::default() }
    }

    /// As a box or a cylinder, a node that is no mesh stands for a one-metre cube.
    pub(super) fn needs_a_mesh(&self, &Placed { node, graph, .. }: &Placed) -> Result<(), String> {
        let is_drawn = |node: &Node| node.cast::<Mesh>().is_some_and(|mesh| !mesh.surfaces().is_empty());
        let is_a_cube = matches!(*self.outline, Outline::Box | Outline::Cylinder) && !graph[node].is_mesh();
        let is_met = is_a_cube || graph.traverse_iter(node).any(|(_, below)| is_drawn(below));
        is_met.then_some(()).ok_or_else(|| "a mesh with a surface, on its node or below it".to_owned())
    }

    /// The node that a fixed body was made for, or else the body itself.
    pub fn owner_of(body: Handle<Node>, graph: &Graph) -> Handle<Node> {
        let is_its_own = |(handle, node): &(Handle<Node>, &Node)| {
            let collider = node.try_get_script::<Self>().and_then(|solid| graph.try_get_node(*solid.collider).ok());
            collider.is_some_and(|it| it.parent() == body)
                && graph.find_up(*handle, &mut |it| it.handle() == body).is_none()
        };
        if graph.try_get_node(body).is_ok_and(|body| Bedrock::is(body)) {
            return body;
        }
        graph.pair_iter().find(is_its_own).map_or(body, |(node, _)| node)
    }

    /// Visits the colliders at and below a node, each after the solid that it was made for, or else after itself.
    pub fn each_collider(node: Handle<Node>, graph: &Graph, visit: &mut impl FnMut(Handle<Node>, Handle<Node>)) {
        let Ok(own) = graph.try_get_node(node) else { return };
        let made = own.try_get_script::<Self>().map(|solid| *solid.collider);
        let colliders = made.into_iter().chain(own.cast::<Collider>().map(|_| node));
        colliders.filter(|collider| graph.is_valid_handle(*collider)).for_each(|collider| visit(node, collider));
        own.children().iter().for_each(|child| Self::each_collider(*child, graph, visit));
    }

    /// Whether its collider is as its node needs it.
    pub fn is_finished(&self, is_enabled: bool) -> bool {
        is_enabled == (*self.built && !*self.is_off)
    }

    pub fn step(&mut self, mesh: Handle<Node>, graph: &mut Graph) {
        let is_enabled = graph[mesh].is_globally_enabled();
        if !*self.built && is_enabled {
            self.build(mesh, graph);
        } else if !self.is_finished(is_enabled) {
            *self.is_off = !is_enabled;
            _ = graph.try_get_node_mut(*self.collider).map(|collider| collider.set_enabled(is_enabled));
        }
    }

    fn build(&mut self, mesh: Handle<Node>, graph: &mut Graph) {
        *self.built = true;
        let Some(fit) = Fit::of(mesh, *self.outline, graph) else { return };
        let body = match graph.find_up(mesh, &mut |node| node.cast::<RigidBody>().is_some()) {
            Some((body, _)) => body,
            None => RigidBodyBuilder::new(BaseBuilder::new().with_name("Solid"))
                .with_body_type(RigidBodyType::Static)
                .build(graph)
                .to_base(),
        };
        let collider = add_collider(body, fit.centre, rotation_of(graph, mesh), *self.layer, graph);
        let shape = fit.into_shape(collider.to_base(), graph);
        graph[collider].set_shape(shape);
        *self.collider = collider.to_base();
    }
}

/// With no shape yet. `centre` and `turn` are in the world.
pub(super) fn add_collider(
    body: Handle<Node>,
    centre: Vec3,
    turn: UnitQuaternion<f32>,
    layer: Layer,
    graph: &mut Graph,
) -> Handle<Collider> {
    // The turn goes on the collider, where the engine takes it exactly; a body's is estimated.
    let to_body = transform_of(graph, body).try_inverse().unwrap_or_default();
    let place = TransformBuilder::new()
        .with_local_position(to_body.transform_point(&centre.into()).coords)
        .with_local_rotation(rotation_of(graph, body).inverse() * turn);
    let collider = ColliderBuilder::new(BaseBuilder::new().with_name("Solid").with_local_transform(place.build()))
        .with_collision_groups(layer.groups())
        .build(graph);
    graph.link_nodes(collider, body);
    collider
}
