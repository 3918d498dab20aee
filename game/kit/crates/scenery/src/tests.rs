use crate::{Scenery, Thrift, hidden::Shadows, merge, pattern_under};
use fyrox::{
    core::{
        algebra::{Matrix4, Point3},
        math::{aabb::AxisAlignedBoundingBox as Bounds, ray::Ray},
    },
    engine::executor::Executor,
    graphics::ElementRange,
    material::{Material, MaterialResource},
    renderer::{
        bundle::{RenderDataBundleStorage, RenderDataBundleStorageOptions},
        observer::ObserverPosition,
    },
    scene::{
        base::BaseBuilder,
        camera::CameraBuilder,
        collider::{BitMask, Collider, ColliderShape},
        mesh::{
            MeshBuilder,
            surface::{CUBE, CYLINDER, SPHERE, SurfaceBuilder, SurfaceData, SurfaceResource},
        },
        pivot::PivotBuilder,
        rigidbody::RigidBodyBuilder,
        transform::TransformBuilder,
    },
};
use magpie_core::{
    Registry,
    look::{Paint, Pattern},
    space::{Vec3, named, rotation},
    tuning::prelude::*,
    world::{Layer, MeshCopies, Outline, Probe, STOPS_CAMERA, STOPS_THIEF, SceneWorld, Solid, World, settle},
};
use rand::{Rng, SeedableRng, rngs::StdRng};

/// Names a node, and a node's name.
#[derive(Clone, Debug, Default, Reflect, Visit, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "6f0b0a57-30d4-4f0c-9b39-1f6c1c0a7f41")]
struct Naming {
    nodes: InheritableVariable<Vec<Handle<Node>>>,
    name: String,
}

impl ScriptTrait for Naming {}

fn at(name: &str, place: [f32; 3], scale: [f32; 3]) -> BaseBuilder {
    let transform = TransformBuilder::new().with_local_position(place.into()).with_local_scale(scale.into());
    BaseBuilder::new().with_name(name).with_local_transform(transform.build())
}

fn add(base: BaseBuilder, shape: SurfaceResource, graph: &mut Graph) -> Handle<Node> {
    let surface = SurfaceBuilder::new(shape).with_material(STONE.with(Clone::clone)).build();
    MeshBuilder::new(base).with_surfaces(vec![surface]).build(graph).to_base()
}

thread_local! {
    static STONE: MaterialResource = Paint::scenery(Paint::STONE);
}

fn block(base: BaseBuilder, graph: &mut Graph) -> Handle<Node> {
    add(base.with_script(Solid::default()), CUBE.resource(), graph)
}

fn unit(name: &str) -> BaseBuilder {
    at(name, [0.0; 3], [1.0; 3])
}

/// How many calls and triangles a camera at the origin has drawn, looking along +Z.
fn drawn(graph: &Graph) -> (usize, usize) {
    let view_matrix = Matrix4::look_at_rh(&Point3::origin(), &Point3::new(0.0, 0.0, 1.0), &Vec3::y());
    let projection_matrix = Matrix4::new_perspective(1.6, 1.0, 0.1, 1000.0);
    let observer =
        ObserverPosition { z_near: 0.1, z_far: 1000.0, view_matrix, projection_matrix, ..Default::default() };
    let options = RenderDataBundleStorageOptions::default();
    let all = RenderDataBundleStorage::from_graph(
        graph,
        BitMask::all(),
        0.0,
        &observer,
        "GBuffer".into(),
        options,
        &mut Default::default(),
    );
    let calls = all.bundles.iter().flat_map(|bundle| bundle.instances.iter().map(move |it| (bundle, it.element_range)));
    let counts = Vec::from_iter(calls.map(|(bundle, range)| match range {
        ElementRange::Full => bundle.data.data_ref().geometry_buffer.len(),
        ElementRange::Specific { count, .. } => count,
    }));
    (counts.len(), counts.iter().sum())
}

fn with_a_camera() -> Graph {
    let mut graph = Graph::new();
    CameraBuilder::new(BaseBuilder::new()).build(&mut graph);
    graph
}

fn merged(graph: &mut Graph) {
    merge(graph, &Registry::default(), &|name| name == "Spared");
    settle(graph, &Registry::default());
}

#[test]
fn only_what_nothing_can_change_is_merged() {
    let graph = &mut Graph::new();
    let [below_a_script, below_the_named, on_a_body] =
        ["Below a script", "Below the named", "On a body"].map(|it| block(unit(it), graph));
    let by_handle = PivotBuilder::new(unit("By handle").with_child(below_the_named)).build(graph).to_base();
    let naming = Naming { nodes: vec![by_handle].into(), name: "By name".to_owned() };
    PivotBuilder::new(unit("Scripted").with_script(naming).with_child(below_a_script)).build(graph);
    RigidBodyBuilder::new(unit("Body").with_child(on_a_body)).build(graph);
    for base in
        [unit("By name"), unit("Spared"), unit("Tagged").with_tag("mine".into()), unit("Disabled").with_enabled(false)]
    {
        block(base, graph);
    }
    add(unit("Invisible").with_visibility(false), CUBE.resource(), graph);
    MeshBuilder::new(unit("Another shader"))
        .with_surfaces(vec![SurfaceBuilder::new(CUBE.resource()).build()])
        .build(graph);
    PivotBuilder::new(unit("A mark")).build(graph);
    let kept = Vec::from_iter(graph.linear_iter().map(|node| node.name_owned()));
    let wall = block(unit("Wall"), graph);
    PivotBuilder::new(unit("Walls").with_child(wall)).build(graph);
    block(unit("Rail").with_visibility(false), graph);

    merged(graph);
    for name in kept {
        let node = named(graph, &name).unwrap();
        assert!(!graph[node].is_mesh() || !graph[node].as_mesh().surfaces().is_empty(), "{name}");
    }
    for name in ["Wall", "walls", "Rail"] {
        assert!(named(graph, name).unwrap_err().contains("merged into the scenery; give it a tag"), "{name}");
    }
}

#[test]
fn what_is_only_hidden_is_merged_apart_and_hides_its_part() {
    let (graph, mut registry) = (&mut with_a_camera(), Registry::default());
    registry.script::<Naming>("Naming").only_hides();
    let [inside, _] = [-2.0, 2.0].map(|x| block(at("Wall", [x, 0.0, 9.0], [1.0; 3]), graph));
    let room = PivotBuilder::new(unit("Room").with_child(inside)).build(graph).to_base();
    PivotBuilder::new(unit("Cell").with_script(Naming { nodes: vec![room].into(), ..Default::default() })).build(graph);
    merge(graph, &registry, &|_| false);
    graph.update_hierarchical_data();
    assert!(named(graph, "Wall").is_err() && drawn(graph) == (2, 24));
    graph[room].set_visibility(false);
    graph.update_hierarchical_data();
    assert_eq!(drawn(graph), (1, 12));
}

#[test]
fn casts_meet_merged_solids_just_where_they_met_their_colliders() {
    let build = |is_merged: bool| {
        let (mut dice, mut graph) = (StdRng::seed_from_u64(1), Graph::new());
        for index in 0..90 {
            let mut three = |low: f32, high: f32| [(); 3].map(|()| dice.random_range(low..high));
            let (place, scale, [x, y, z]) = (three(-20.0, 20.0), three(0.2, 6.0), three(0.0, 360.0));
            let (shape, outline) =
                [(&CUBE, Outline::Drawn), (&CYLINDER, Outline::Cylinder), (&SPHERE, Outline::Triangles)][index % 3];
            let solid = Solid::new(outline, if index % 4 == 0 { Layer::Prop } else { Layer::Solid });
            let node = add(at("Solid", place, scale).with_script(solid), shape.resource(), &mut graph);
            graph[node].local_transform_mut().set_rotation(rotation(x, y, z));
        }
        is_merged.then(|| merge(&mut graph, &Registry::default(), &|_| false));
        graph.update_hierarchical_data();
        settle(&mut graph, &Registry::default());
        graph
    };
    let (graphs, mut dice, mut hits) = ([false, true].map(build), StdRng::seed_from_u64(2), 0);
    assert!(graphs[1].node_count() < 20);
    let mut copies = MeshCopies::default();
    copies.refresh(&graphs[0], &Vec::from_iter(graphs[0].pair_iter().map(|(node, _)| node)));
    for index in 0..3000 {
        let [from, path] = [(); 2].map(|()| Vec3::from_fn(|_, _| dice.random_range(-20.0..20.0)));
        let probe = [Probe::Ray, Probe::Ball(0.3), Probe::Capsule { radius: 0.35, half_length: 0.4 }][index % 3];
        let groups = [STOPS_THIEF, STOPS_CAMERA][index % 2];
        let [apart, merged] = graphs.each_ref().map(|graph| SceneWorld::plain(graph, groups, Handle::NONE));
        let apart = SceneWorld { copies: &copies.0, ..apart };
        // Rays at cylinders are solved by search, which is only so exact.
        let margin = if let Probe::Ray = probe { 1e-2 } else { 1e-4 };
        let [one, other] = [&apart, &merged].map(|world| world.cast(probe, from, path).map(|hit| hit.distance));
        assert!(
            one.zip(other).map_or(one == other, |(one, other)| (one - other).abs() < margin),
            "{index}: {one:?}, {other:?}"
        );
        assert_eq!(apart.overlaps(probe, from), merged.overlaps(probe, from), "{index}");
        hits += usize::from(one.is_some());
    }
    assert!(hits > 500, "{hits}");
}

#[test]
fn the_engine_has_the_solids_too_and_boxes_stay_boxes_under_what_is_loose() {
    let graph = &mut Graph::new();
    for x in [0.0, 100.0] {
        block(at("Floor", [x, -0.5, 0.0], [10.0, 1.0, 10.0]), graph);
    }
    let lid = block(unit("Lid"), graph);
    let body = RigidBodyBuilder::new(at("Crate", [0.0, 1.0, 0.0], [1.0; 3]).with_child(lid)).build(graph);
    merged(graph);
    let boxes = graph
        .linear_iter()
        .filter_map(|node| node.cast::<Collider>())
        .filter(|it| matches!(it.shape(), ColliderShape::Cuboid(_)));
    assert_eq!(boxes.count(), 2);
    graph[body].local_transform_mut().set_position(Vec3::new(100.0, 1.0, 0.0));
    (0..120).for_each(|_| graph.update(Default::default(), 1.0 / 60.0, Default::default()));
    assert!((graph[body].global_position().y - 0.5).abs() < 0.02, "{}", graph[body].global_position());
}

#[test]
fn a_piece_can_be_drawn_apart_and_put_back() {
    let graph = &mut with_a_camera();
    (0..9u8).for_each(|x| _ = block(at("Post", [f32::from(x) - 4.0, 0.0, 20.0], [0.5; 3]), graph));
    block(at("Behind", [0.0, 0.0, -20.0], [0.5; 3]), graph);
    merged(graph);
    let (calls, triangles) = drawn(graph);
    assert!(calls == 1 && triangles >= 9 * 12);
    let scenery =
        graph.pair_iter().find(|(_, node)| node.cast::<Scenery>().is_some()).unwrap().0.to_variant::<Scenery>();
    assert!(graph[scenery].triangles_of(4).iter().flatten().all(|corner| corner.x.abs() == 0.25));
    graph[scenery].repaint(4, |material| *material = Paint::bright(Paint::STONE));
    assert_eq!(drawn(graph).0, 3);
    graph[scenery].restore(4);
    assert_eq!(drawn(graph), (calls, triangles));
}

#[test]
fn thrift_leaves_out_backs_specks_and_what_is_hidden_but_no_thin_slab() {
    let fine = || SurfaceResource::new_embedded(SurfaceData::make_sphere(40, 40, 1.0, &Matrix4::identity()));
    let thrifty = |build: &dyn Fn(&mut Graph)| {
        let (graph, mut thrift) = (&mut with_a_camera(), Thrift::default());
        build(graph);
        merged(graph);
        let all = drawn(graph).1;
        thrift.apply(graph, 360, |node| node.name() == "Her");
        let some = drawn(graph).1;
        thrift.stop(graph);
        assert_eq!(drawn(graph).1, all);
        (some, all)
    };
    let (some, all) = thrifty(&|graph| _ = add(at("Ball", [0.0, 0.0, 60.0], [1.0; 3]), fine(), graph));
    assert!(some > 20 && some < all / 3, "{some} of {all}");
    assert_eq!(thrifty(&|graph| _ = block(at("Window", [0.0, 0.0, 200.0], [2.0, 2.0, 0.05]), graph)), (2, 12));
    // From inside, its backs are all that there is to see.
    assert_eq!(thrifty(&|graph| _ = block(at("Room", [0.0; 3], [9.0; 3]), graph)), (12, 12));
    let behind_a_wall = |name: &'static str, tag: &'static str| {
        thrifty(&|graph| {
            block(at("Wall", [0.0, 0.0, 5.0], [8.0, 8.0, 1.0]), graph);
            add(at(name, [0.0, 0.0, 9.0], [1.0; 3]).with_tag(tag.into()), CUBE.resource(), graph);
        })
    };
    assert_eq!(
        [behind_a_wall("Vase", ""), behind_a_wall("Guard", "moves"), behind_a_wall("Her", "moves")],
        [(2, 24), (2, 24), (14, 24)]
    );
}

#[test]
fn a_block_hides_only_what_every_ray_to_it_passes_through() {
    let (mut dice, mut hidden) = (StdRng::seed_from_u64(3), 0);
    for _ in 0..20_000 {
        let mut vector = |low: f32, high: f32| Vec3::from_fn(|_, _| dice.random_range(low..high));
        let (eye, turn, centre) = (vector(-9.0, 9.0), vector(0.0, 360.0), vector(-9.0, 9.0));
        let block = rotation(turn.x, turn.y, turn.z).to_homogeneous().prepend_nonuniform_scaling(&vector(-9.0, 9.0));
        let bounds = Bounds::from_min_max(centre, centre + vector(0.0, 2.0));
        if Shadows::of([block].into_iter(), eye).hide(&bounds) {
            let to_cube = |point: Vec3| block.try_inverse().unwrap().transform_point(&point.into()).coords;
            let is_stopped = |corner: &Vec3| {
                let ray = Ray::from_two_points(to_cube(eye), to_cube(*corner));
                ray.aabb_intersection(&Bounds::from_radius(0.501)).is_some()
            };
            assert!(bounds.corners().iter().all(is_stopped));
            hidden += 1;
        }
    }
    assert!(hidden > 300, "{hidden}");
}

#[test]
fn a_merged_floor_keeps_its_pattern() {
    let (graph, manager) = (&mut Graph::new(), Executor::new(None));
    Paint::register(&manager.resource_manager);
    let shader = manager
        .resource_manager
        .state()
        .built_in_resources
        .get(std::path::Path::new("Storybook Planks Shader"))
        .unwrap()
        .resource
        .clone();
    let planks = Material::from_shader(shader.try_cast().unwrap());
    let floor = block(at("Floor", [0.0, -0.5, 0.0], [4.0, 1.0, 4.0]), graph);
    graph[floor].as_mesh_mut().surfaces_mut()[0].set_material(MaterialResource::new_embedded(planks));
    merged(graph);
    let under = [0.0, 3.0].map(|x| pattern_under(Vec3::x() * x, graph));
    assert!(named(graph, "Floor").is_err() && under == [Some(Pattern::Planks), None]);
}

#[test]
fn a_merged_node_can_still_be_arrived_at() {
    let graph = &mut Graph::new();
    let porch = block(at("Porch", [3.0, 1.0, 2.0], [4.0, 1.0, 4.0]), graph);
    graph[porch].local_transform_mut().set_rotation(rotation(0.0, 70.0, 0.0));
    merge(graph, &Registry::default(), &|_| false);
    assert!(named(graph, "porch").is_err());
    (0..2).for_each(|_| crate::mark_place_of("porch", graph));
    let found = magpie_core::space::footing(graph, named(graph, "porch").unwrap());
    assert!(found.place == Vec3::new(3.0, 1.0, 2.0) && (found.yaw - 70.0).abs() < 1e-3, "{found:?}");
}
