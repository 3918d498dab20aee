//! Builds the scene that a playtest describes.

use super::{
    file::{Block, Playtest},
    set,
};
use crate::{
    camera::KeepCamera,
    level::Library,
    look::Paint,
    movement::Thief,
    space::{self, Vec3, pitch_of, rotation, transform_of, yaw_of},
    tuning::prelude::*,
    world::{Layer, Outline, Solid},
};
use fyrox::{
    core::{color::Color, math::Matrix4Ext},
    material::MaterialResource,
    scene::{
        Scene,
        base::BaseBuilder,
        mesh::{
            MeshBuilder,
            surface::{CUBE, SurfaceBuilder},
        },
        rigidbody::{RigidBody, RigidBodyBuilder, RigidBodyType},
        transform::TransformBuilder,
    },
};
use std::path::{Path, PathBuf};

/// A block that starts to move when the playtest's clock does.
#[derive(Debug)]
pub struct Platform {
    body: Handle<RigidBody>,
    velocity: Vec3,
    spin: f32,
}

impl Platform {
    pub fn start(&self, graph: &mut Graph) {
        graph[self.body].set_lin_vel(self.velocity);
        graph[self.body].set_ang_vel(Vec3::y() * self.spin.to_radians());
    }
}

pub fn build(playtest: &Playtest, library: &Library, is_seen: bool) -> Result<(Scene, Vec<Platform>), String> {
    let source = &playtest.source;
    let (path, span) = match (&playtest.scene, &playtest.level) {
        (Some(scene), _) => (Some(source.path.parent().unwrap_or(Path::new("")).join(scene.get_ref())), scene.span()),
        (_, Some(level)) => (Some(PathBuf::from(format!("data/levels/{}.rgs", level.get_ref()))), level.span()),
        _ => (None, 0..0),
    };
    let in_level = |why| source.at(span.clone(), why);
    let (mut scene, start) = library.level(path.as_deref(), is_seen, playtest.start.is_none()).map_err(in_level)?;
    library.ensure_player(&mut scene, start).map_err(in_level)?;

    let paints = [Paint::scenery(Paint::STONE), Paint::scenery(Color::opaque(70, 140, 90))];
    let add = |block: &toml::Spanned<Block>| add_block(block.get_ref(), &paints, &mut scene.graph);
    let platforms = playtest.block.iter().filter_map(add).collect();
    for place in &playtest.place {
        let instance =
            library.place(&place.get_ref().prefab, &mut scene).map_err(|why| source.at(place.span(), why))?;
        let transform = scene.graph[instance].local_transform_mut();
        transform.set_position(place.get_ref().at.get());
        if let Some(scale) = place.get_ref().scale {
            transform.set_scale(scale.get());
        }
    }
    for (key, value) in &playtest.set {
        set::apply(&mut scene.graph, key.get_ref(), value).map_err(|why| source.at(key.span(), why))?;
    }
    place_player(playtest, &mut scene.graph).map_err(in_level)?;
    scene.graph.update_hierarchical_data();
    Ok((scene, platforms))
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
    let mesh = MeshBuilder::new(base.with_script(Solid::new(Outline::Box, block.layer)))
        .with_surfaces(vec![SurfaceBuilder::new(CUBE.resource()).with_material(paint.clone()).build()])
        .build(graph);
    moves.then(|| {
        let place = TransformBuilder::new().with_local_position(centre).build();
        let body = RigidBodyBuilder::new(
            BaseBuilder::new().with_name("Platform").with_local_transform(place).with_child(mesh),
        )
        .with_body_type(RigidBodyType::KinematicVelocityBased)
        .with_can_sleep(false)
        .build(graph);
        Platform { body, velocity, spin }
    })
}

fn place_player(playtest: &Playtest, graph: &mut Graph) -> Result<(), String> {
    let found = graph.pair_iter().find_map(|(handle, node)| Some((handle, node.try_get_script::<KeepCamera>()?)));
    let (rig, camera) = found.ok_or("a playtest needs a Keep camera in the scene")?;
    let (target, origin_height) = (camera.target(), camera.origin_height(graph));
    if !graph.is_valid_handle(target) {
        return Err(format!("the Keep camera on {} has no target", graph[rig].name()));
    }
    if let Some(start) = playtest.start {
        space::set_position(graph, target, start.get() + space::UP * origin_height);
    }
    let look = transform_of(graph, rig).look();
    let yaw = playtest.yaw.map_or(yaw_of(look), |yaw| yaw.get());
    let pitch = playtest.pitch.map_or(pitch_of(look), |pitch| pitch.get().clamp(-89.0, 89.0));
    space::set_rotation(graph, rig, rotation(pitch, yaw, 0.0));
    let abilities = playtest.abilities.iter().flat_map(|list| list.get_ref());
    match graph[target].try_get_script_mut::<Thief>() {
        Some(thief) => {
            abilities.for_each(|ability| thief.unlock(*ability));
            if playtest.yaw.is_some() {
                thief.face(yaw);
            }
        }
        None if abilities.count() > 0 => return Err("`abilities` needs the camera's target to be a Thief".to_owned()),
        None => {}
    }
    Ok(())
}
