//! A whole character with her camera, made of nothing but the kit and the engine's own shapes.

use crate::{
    camera::KeepCamera,
    look::{DropShadow, Paint, SeeThrough},
    movement::Thief,
    space::{Vec3, rotation},
    tuning::prelude::*,
};
use fyrox::{
    core::{color::Color, uuid},
    graph::constructor::VariantResult,
    scene::{
        base::BaseBuilder,
        camera::CameraBuilder,
        collider::ColliderBuilder,
        decal::DecalBuilder,
        mesh::{
            MeshBuilder,
            surface::{CONE, SPHERE, SurfaceBuilder},
        },
        node::constructor::{NodeConstructor, NodeConstructorContainer},
        pivot::{Pivot, PivotBuilder},
        rigidbody::RigidBodyBuilder,
        transform::TransformBuilder,
    },
};

/// Adds a thief with a plain figure, her camera, her silhouette and her shadow, and returns the
/// node that holds them. Her feet are at that node's origin. The editor's Create menu does the
/// same, under Magpie.
pub fn add_thief(graph: &mut Graph) -> Handle<Node> {
    let named = |name: &str| BaseBuilder::new().with_name(name);
    let mut figure = named("Figure").with_script(SeeThrough::default());
    let (cloak, skin) = (Color::opaque(60, 70, 150), Color::opaque(245, 235, 215));
    for (name, shape, colour, position, scale) in [
        ("Cloak", &CONE, cloak, [0.0, 0.0, 0.0], [0.35, 1.5, 0.35]),
        ("Head", &SPHERE, skin, [0.0, 1.36, 0.0], [0.24, 0.24, 0.24]),
        ("Nose", &SPHERE, cloak, [0.0, 1.36, 0.24], [0.07, 0.07, 0.1]),
    ] {
        let place = TransformBuilder::new().with_local_position(position.into()).with_local_scale(scale.into());
        let surface = SurfaceBuilder::new(shape.resource()).with_material(Paint::figure(colour)).build();
        figure = figure.with_child(
            MeshBuilder::new(named(name).with_local_transform(place.build())).with_surfaces(vec![surface]).build(graph),
        );
    }
    let figure = PivotBuilder::new(figure).build(graph);
    let thief = Thief::with_figure(figure.to_base());
    let capsule = ColliderBuilder::new(named("Capsule")).with_shape(thief.collider_shape()).build(graph);
    let shadow =
        DecalBuilder::new(named("Shadow").with_visibility(false).with_script(DropShadow::default())).build(graph);
    let body = named("Body").with_child(figure).with_child(capsule).with_child(shadow).with_script(thief);
    let body = RigidBodyBuilder::new(body).with_mass(55.0).build(graph);

    let behind = TransformBuilder::new()
        .with_local_position(Vec3::new(0.0, 3.2, -4.8))
        .with_local_rotation(rotation(15.0, 0.0, 0.0));
    let camera =
        named("Camera").with_local_transform(behind.build()).with_script(KeepCamera::following(body.to_base()));
    let camera = CameraBuilder::new(camera).build(graph);
    PivotBuilder::new(named("Thief").with_child(body).with_child(camera)).build(graph).to_base()
}

/// Puts her in the editor's Create menu. No node is ever saved under this id.
pub(crate) fn register(nodes: &NodeConstructorContainer) {
    let entry = NodeConstructor::new::<Pivot>()
        .with_group("Magpie")
        .with_variant("Thief and Camera", |graph| VariantResult::Handle(add_thief(graph)));
    nodes.add_custom(uuid!("6f0b0a57-30d4-4f0c-9b39-1f6c1c0a7b02"), entry);
}
