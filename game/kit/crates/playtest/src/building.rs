//! Builds the scene that a playtest describes.

use super::{
    file::{Block, Playtest},
    set,
};
use fyrox::{
    core::{algebra::Matrix4, color::Color},
    material::MaterialResource,
    scene::{
        Scene,
        base::BaseBuilder,
        mesh::{
            MeshBuilder,
            surface::{CUBE, SurfaceBuilder, SurfaceData, SurfaceResource},
        },
        rigidbody::{RigidBody, RigidBodyBuilder, RigidBodyType},
        transform::TransformBuilder,
    },
};
use magpie_core::{
    FollowCamera,
    files::scene_named,
    look::Paint,
    player_in,
    space::{DOWN, Vec3, rotation},
    tuning::prelude::*,
    world::{Layer, Outline, Solid},
};
use magpie_runtime::LevelLoader;
use std::path::{Path, PathBuf};

/// A block that starts to move when the playtest's clock does.
#[derive(Debug)]
pub struct Platform {
    body: Handle<RigidBody>,
    home: Vec3,
    velocity: Vec3,
    spin: f32,
}

impl Platform {
    pub fn start(&self, graph: &mut Graph) {
        graph[self.body].set_lin_vel(self.velocity);
        graph[self.body].set_ang_vel(Vec3::y() * self.spin.to_radians());
    }

    /// The engine only estimates a body's turn and rounds its place, and would let those errors add up.
    pub fn keep_time(&self, seconds: f64, graph: &mut Graph) {
        let Ok(body) = graph.try_get_mut(self.body) else { return };
        let (gone, yaw) = (self.velocity.cast::<f64>() * seconds, f64::from(self.spin) * seconds % 360.0);
        let turn = magpie_core::space::fit_for_a_body(rotation(0.0, yaw as f32, 0.0));
        body.local_transform_mut().set_position(self.home + gone.cast()).set_rotation(turn);
    }
}

/// With the file that it is built on.
pub fn build(
    playtest: &Playtest,
    loader: &LevelLoader,
    registry: &magpie_core::Registry,
    is_seen: bool,
) -> Result<(Scene, Vec<Platform>, PathBuf), String> {
    let source = &playtest.source;
    let (path, span) = match (&playtest.scene, &playtest.level) {
        (Some(scene), _) => (Some(source.path.parent().unwrap_or(Path::new("")).join(scene.get_ref())), scene.span()),
        (_, Some(level)) => (Some(scene_named("data/levels", level.get_ref())), level.span()),
        _ => (None, 0..0),
    };
    let in_level = |why| source.at(span.clone(), why);
    let path = path.map(|path| loader.first_of(&path)).transpose().map_err(in_level)?;
    let mut scene = loader.with_player(path.as_deref(), is_seen, playtest.start.is_none()).map_err(in_level)?;

    let paints = [Paint::scenery(Paint::STONE), Paint::scenery(Color::opaque(70, 140, 90))];
    let add = |block: &toml::Spanned<Block>| add_block(block.get_ref(), &paints, &mut scene.graph);
    let platforms = playtest.block.iter().filter_map(add).collect();
    for place in &playtest.place {
        let instance = loader.place(&place.get_ref().prefab, &mut scene).map_err(|why| source.at(place.span(), why))?;
        place.get_ref().name.iter().for_each(|name| scene.graph[instance].set_name(name));
        let transform = scene.graph[instance].local_transform_mut();
        transform.set_position(place.get_ref().at.get());
        if let Some(scale) = place.get_ref().scale {
            transform.set_scale(scale.get());
        }
    }
    for (name, kinds) in &playtest.attach {
        let attached = kinds.iter().try_for_each(|kind| {
            let node = magpie_core::space::named(&scene.graph, name.get_ref())?;
            registry.attach(kind, &mut scene.graph[node])
        });
        attached.map_err(|why| source.at(name.span(), format!("attach: {why}")))?;
    }
    for (key, value) in &playtest.set {
        set::apply(&mut scene.graph, key.get_ref(), value).map_err(|why| source.at(key.span(), why))?;
    }
    if player_in(&scene.graph, registry).1.is_none() {
        return Err(in_level("a playtest needs a player camera in the scene".to_owned()));
    }
    if let Some(rig) = playtest.rig {
        for node in Vec::from_iter(scene.graph.pair_iter().map(|(node, _)| node)) {
            registry.lend_each::<dyn FollowCamera, _>(&mut scene.graph, node, |camera, _| camera.set_rig(rig));
        }
    }
    playtest.start_state(&scene.graph, registry).arrange(&mut scene.graph, registry).map_err(in_level)?;
    Ok((scene, platforms, path.unwrap_or_default()))
}

fn add_block(block: &Block, [stone, leaves]: &[MaterialResource; 2], graph: &mut Graph) -> Option<Platform> {
    let (centre, turn) = (block.centre.get(), block.rotate.get());
    let (velocity, spin) = (block.velocity.get(), block.spin.get());
    let moves = velocity != Vec3::zeros() || spin != 0.0;
    let place = TransformBuilder::new()
        .with_local_position(if moves { Vec3::zeros() } else { centre })
        .with_local_rotation(rotation(turn.x, turn.y, turn.z))
        .with_local_scale(block.size.map_or(Vec3::repeat(1.0), |size| size.get()));
    let base = BaseBuilder::new().with_name("Block").with_local_transform(place.build());
    let paint = if block.layer == Layer::Foliage { leaves } else { stone };
    let shape = match block.outline {
        Outline::Cylinder => {
            let centred = Matrix4::new_translation(&(DOWN / 2.0));
            SurfaceResource::new_embedded(SurfaceData::make_cylinder(32, 0.5, 1.0, true, &centred))
        }
        _ => CUBE.resource(),
    };
    let mesh = MeshBuilder::new(base.with_script(Solid::new(block.outline, block.layer)))
        .with_surfaces(vec![SurfaceBuilder::new(shape).with_material(paint.clone()).build()])
        .build(graph);
    moves.then(|| {
        let place = TransformBuilder::new().with_local_position(centre).build();
        let body = RigidBodyBuilder::new(
            BaseBuilder::new().with_name("Platform").with_local_transform(place).with_child(mesh),
        )
        .with_body_type(RigidBodyType::KinematicVelocityBased)
        .with_can_sleep(false)
        .build(graph);
        Platform { body, home: centre, velocity, spin }
    })
}
