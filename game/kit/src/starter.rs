//! A whole character with her camera, made of nothing but the kit and the engine's own shapes.

use fyrox::{
    asset::{builtin::BuiltInResource, manager::ResourceManager, untyped::ResourceKind},
    core::{color::Color, uuid},
    graph::NodeMapping,
    resource::model::{Model, ModelResource},
    scene::{
        Scene,
        base::BaseBuilder,
        camera::CameraBuilder,
        collider::ColliderBuilder,
        decal::DecalBuilder,
        mesh::{
            MeshBuilder,
            surface::{CONE, SPHERE, SurfaceBuilder},
        },
        pivot::PivotBuilder,
        rigidbody::RigidBodyBuilder,
        transform::TransformBuilder,
    },
};
use magpie_camera::PlayerCamera;
use magpie_character::Thief;
use magpie_core::{
    look::Paint,
    space::{Vec3, rotation},
    tuning::prelude::*,
};
use magpie_figure::{DropShadow, Dust, Figure, SeeThrough};
use magpie_moves::{Crouch, LongJump, SkidFlip, Slide};

/// Adds a thief with a plain figure, her camera, her silhouette and her shadow, and returns the
/// node that holds them. Her feet are at that node's origin. In the editor's Asset Browser she
/// is the built-in prefab "A Thief".
pub fn add_thief(graph: &mut Graph) -> Handle<Node> {
    let root = PivotBuilder::new(BaseBuilder::new().with_name("Thief")).build(graph).to_base();
    add_parts(root, graph);
    root
}

fn add_parts(root: Handle<Node>, graph: &mut Graph) {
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
    let shapes = graph[figure].children().to_vec();
    graph[figure].add_script(Figure::with_placeholders(shapes));
    graph[figure].add_script(Dust::default());
    let thief = Thief::with_figure(figure.to_base());
    let capsule = ColliderBuilder::new(named("Capsule")).with_shape(thief.collider_shape()).build(graph);
    let shadow = DecalBuilder::new(named("Shadow").with_script(DropShadow::default()))
        .with_color(Color::TRANSPARENT)
        .build(graph);
    let body = named("Body").with_child(figure).with_child(capsule).with_child(shadow).with_script(thief);
    let body = body.with_script(Slide::default()).with_script(LongJump::default());
    let body = body.with_script(Crouch::default()).with_script(SkidFlip::default());
    let body = RigidBodyBuilder::new(body).with_mass(55.0).build(graph);

    let behind = TransformBuilder::new()
        .with_local_position(Vec3::new(0.0, 3.2, -4.8))
        .with_local_rotation(rotation(15.0, 0.0, 0.0));
    let camera =
        named("Camera").with_local_transform(behind.build()).with_script(PlayerCamera::following(body.to_base()));
    let camera = CameraBuilder::new(camera).build(graph);
    graph.link_nodes(body, root);
    graph.link_nodes(camera, root);
}

/// Offers her as a built-in prefab. Instances find their parts by handle, so `add_parts` must go
/// on making the same nodes in the same order, and may only add more at the end.
pub(crate) fn register(resources: &ResourceManager) {
    let mut scene = Scene::new();
    let root = scene.graph.get_root();
    scene.graph[root].set_name("Thief");
    add_parts(root, &mut scene.graph);
    let id = uuid!("6f0b0a57-30d4-4f0c-9b39-1f6c1c0a7b02");
    let prefab = ModelResource::new_ok(id, ResourceKind::External, Model::new(NodeMapping::UseHandles, scene));
    resources.state().built_in_resources.add(BuiltInResource::new_no_source("A Thief", prefab));
}
