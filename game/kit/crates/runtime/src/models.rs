//! glTF files in any folder, as a level or as the character.

use crate::landing_place;
use fyrox::{
    asset::manager::ResourceManager,
    graph::NodeMapping,
    resource::{
        gltf::GltfLoader,
        model::{Model, ModelResource, ModelResourceExtension},
    },
    scene::{Scene, animation::AnimationPlayer},
};
use magpie_core::{
    Character, Registry,
    look::Paint,
    panics::{Guarded, quietly},
    player_in,
    space::{Vec3, transform_of},
    tuning::prelude::*,
    world::{Layer, Outline, Solid, area_vector, meshes_below, triangles_of},
};
use magpie_gltf::{Loader, Options, is_model_file};
use std::path::Path;

const MOST_TRIANGLES: usize = 2_000_000;
/// Metres from the origin. Farther out, single precision is too coarse for smooth movement.
const FARTHEST: f32 = 10_000.0;

/// For the models that scenes hold.
pub fn replace_gltf_loader(resources: &ResourceManager) {
    magpie_gltf::register_shaders(resources);
    let loader = Guarded(Loader::new(resources));
    resources.state().loaders.lock().try_replace::<GltfLoader, _>(loader);
}

/// Returns the instance's root.
fn add(path: &Path, options: &Options, scene: &mut Scene, resources: &ResourceManager) -> Result<Handle<Node>, String> {
    let read = quietly(|| magpie_gltf::read(path, options, resources));
    let model = Model::new(NodeMapping::UseNames, read.unwrap_or_else(|why| Err(format!("it is damaged ({why})")))?);
    Ok(ModelResource::new_embedded(model).instantiate(scene))
}

/// Makes all of it solid. Returns a place for her feet, if that is wanted.
pub fn add_level(
    path: &Path,
    needs_start: bool,
    scene: &mut Scene,
    resources: &ResourceManager,
) -> Result<Vec3, String> {
    let options = Options { most_triangles: MOST_TRIANGLES, bare_material: Some(Paint::scenery(Paint::STONE)) };
    let (root, graph) = (add(path, &options, scene, resources)?, &mut scene.graph);
    graph[root].add_script(Solid::new(Outline::Drawn, Layer::Solid));
    // Its collider would not go along with any clip.
    graph
        .linear_iter_mut()
        .filter_map(|node| node.cast_mut::<AnimationPlayer>())
        .for_each(|it| it.set_auto_apply(false));
    let mut triangles = Vec::new();
    for mesh in meshes_below(graph, root) {
        let is_mirrored = transform_of(graph, mesh).determinant() < 0.0;
        triangles.extend(
            triangles_of(graph, mesh).into_iter().map(|[a, b, c]| if is_mirrored { [a, c, b] } else { [a, b, c] }),
        );
    }
    if !triangles.iter().flatten().flatten().all(|along| along.abs() <= FARTHEST) {
        return Err(format!("a vertex is not a number, or is beyond the limit of {FARTHEST} m from the origin"));
    }
    triangles.retain(|triangle| area_vector(triangle).norm() > 1e-9);
    match (triangles.is_empty(), needs_start) {
        (true, _) => Err("it has no triangles".to_owned()),
        (_, true) => Ok(landing_place::find(&triangles).ok_or("it has no floor with room to stand on")?),
        (_, false) => Ok(Vec3::zeros()),
    }
}

/// In place of the model that the player has.
pub fn add_character(
    path: &Path,
    scene: &mut Scene,
    registry: &Registry,
    resources: &ResourceManager,
) -> Result<(), String> {
    if !is_model_file(path) {
        return Err("a character is a .glb or .gltf file".to_owned());
    }
    let character = registry.role::<dyn Character>(&scene.graph, player_in(&scene.graph, registry).0);
    let figure = character.map(|it| it.figure()).filter(|figure| scene.graph.is_valid_handle(*figure));
    let figure = figure.ok_or("only a Thief that has a figure can be given a model")?;
    let model = add(path, &Options { most_triangles: MOST_TRIANGLES, ..Default::default() }, scene, resources)?;
    if meshes_below(&scene.graph, model).iter().all(|mesh| triangles_of(&scene.graph, *mesh).is_empty()) {
        return Err("it has no triangles".to_owned());
    }
    registry.wear(&mut scene.graph, figure, model);
    Ok(())
}
