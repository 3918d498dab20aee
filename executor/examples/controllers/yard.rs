//! A level with nothing in it but its fixed solids, for the kit and for rapier alike.

use fyrox::{
    core::log::Log,
    engine::executor::Executor,
    scene::{
        Scene,
        collider::{Collider, ColliderShape},
        rigidbody::{RigidBody, RigidBodyType},
    },
};
use magpie_core::world::{settle, triangles_of};
use magpie_kit::{
    Checkpoint, Kit, Project, Registry, STOPS_THIEF, Solid, Thief,
    prelude::*,
    space::{UP, Vec3, position_of, rotation_of},
    tooling::{LevelLoader, find_level},
};
use rand::{Rng, SeedableRng, rngs::StdRng};
use rapier3d::{parry::query::DefaultQueryDispatcher, prelude as rapier};
use std::path::Path;

pub struct Yard {
    /// Its solids have yet to be made.
    pub scene: Scene,
    /// Where the level has its player and its checkpoints.
    anchors: Vec<Vec3>,
    bodies: rapier::RigidBodySet,
    colliders: rapier::ColliderSet,
    broad_phase: rapier::BroadPhaseBvh,
    /// Its resources go with it.
    _engine: Executor,
}

impl Yard {
    pub fn load(level: &str) -> Result<Self, String> {
        Log::set_log_info(false);
        let mut engine = Executor::new(None);
        engine.add_plugin(magpie::Game::kit());
        engine.add_plugin(magpie::Game::default());
        let (file, loader) = (find_level(Path::new(level))?, LevelLoader::of(&engine, Kit::default().registry()));
        let mut scene = match magpie_kit::tooling::is_model_file(&file) {
            true => loader.settled(&file)?,
            false => loader.read_scene(&file)?.scene,
        };
        let is_an_anchor = |node: &&Node| node.has_script::<Checkpoint>() || node.has_script::<Thief>();
        let anchors = scene.graph.linear_iter().filter(is_an_anchor).map(|it| position_of(&scene.graph, it.handle()));
        let anchors = anchors.collect();
        keep_only_solids(&mut scene.graph);
        let mut yard = Self {
            colliders: colliders_of(scene.clone_one_to_one().0),
            scene,
            anchors,
            bodies: Default::default(),
            broad_phase: Default::default(),
            _engine: engine,
        };
        let all = Vec::from_iter(yard.colliders.iter().map(|(handle, _)| handle));
        yard.broad_phase.update(&Default::default(), &yard.colliders, &yard.bodies, &all, &[], &mut Vec::new());
        Ok(yard)
    }

    pub fn queries(&self) -> rapier::QueryPipeline<'_> {
        self.broad_phase.as_query_pipeline(&DefaultQueryDispatcher, &self.bodies, &self.colliders, Default::default())
    }

    /// A place for feet, just above a floor near one of the anchors.
    pub fn start(&self, seed: u64) -> Vec3 {
        let (mut dice, queries) = (StdRng::seed_from_u64(seed), self.queries());
        let anchor = self.anchors[seed as usize % self.anchors.len()];
        let reach = (4.0 + 2.0 * (seed as f32 / self.anchors.len() as f32).sqrt()).min(30.0);
        let near = |_| {
            let above = anchor + Vec3::new(dice.random_range(-reach..reach), 1.5, dice.random_range(-reach..reach));
            let (_, drop) = queries.cast_ray(&rapier::Ray::new(above.into(), (-UP).into()), 3.0, true)?;
            let feet = above + UP * (0.1 - drop);
            let (pose, room) = (rapier::Pose::from_translation((feet + UP).into()), rapier::Capsule::new_y(0.5, 0.5));
            queries.intersect_shape(pose, &room).next().is_none().then_some(feet)
        };
        (0..100).find_map(near).unwrap_or(anchor + UP * 0.1)
    }
}

fn keep_only_solids(graph: &mut Graph) {
    for handle in Vec::from_iter(graph.pair_iter().map(|(handle, _)| handle)) {
        let Ok(node) = graph.try_get_node_mut(handle) else { continue };
        if node.cast::<RigidBody>().is_some_and(|body| body.body_type() != RigidBodyType::Static) || node.is_camera() {
            graph.remove_node(handle);
        } else {
            let others = (0..node.script_count())
                .filter(|slot| node.script(*slot).is_some_and(|it| it.cast::<Solid>().is_none()));
            Vec::from_iter(others).into_iter().for_each(|slot| node.remove_script(slot));
        }
    }
    graph.update_hierarchical_data();
}

/// The very shapes that the engine would give rapier.
fn colliders_of(mut scene: Scene) -> rapier::ColliderSet {
    settle(&mut scene.graph, &Registry::default());
    let (graph, mut set) = (&scene.graph, rapier::ColliderSet::new());
    let stops_her = |it: &&Collider| it.is_globally_enabled() && it.collision_groups().memberships.0 & STOPS_THIEF != 0;
    for collider in graph.linear_iter().filter_map(|node| node.cast::<Collider>()).filter(stops_her) {
        let (place, turn) = (position_of(graph, collider.handle()), rotation_of(graph, collider.handle()));
        let placed = |it: rapier::ColliderBuilder| it.translation(place.into()).rotation(turn.scaled_axis().into());
        let built = match collider.shape() {
            ColliderShape::Cuboid(it) => {
                Some(placed(rapier::ColliderBuilder::cuboid(it.half_extents.x, it.half_extents.y, it.half_extents.z)))
            }
            ColliderShape::Cylinder(it) => Some(placed(rapier::ColliderBuilder::cylinder(it.half_height, it.radius))),
            ColliderShape::Trimesh(it) => {
                let corners = it.sources.iter().flat_map(|source| triangles_of(graph, source.0)).flatten();
                let corners = Vec::from_iter(corners.map(rapier::Vector::from));
                let triangles = (0..corners.len() as u32 / 3).map(|index| [0, 1, 2].map(|at| 3 * index + at)).collect();
                rapier::ColliderBuilder::trimesh_with_flags(
                    corners,
                    triangles,
                    rapier::TriMeshFlags::MERGE_DUPLICATE_VERTICES,
                )
                .ok()
            }
            _ => None,
        };
        built.into_iter().for_each(|built| _ = set.insert(built));
    }
    set
}
