//! Lets the engine read any ordinary glTF file.
//!
//! The document is tidied and handed to the engine's own importer, and the model that comes of it is then finished.
//! Each repair says what Fyrox 1.0.1 does without it, so that it can go when the engine is mended.

mod accessors;
mod clips;
mod document;
mod engine;
mod materials;
mod meshes;
mod meshopt;
mod nodes;
mod shader;
#[cfg(test)]
mod tests;
mod textures;

pub use engine::Loader;
pub use shader::{is_plain, register_shaders};

use document::Document;
use fyrox::{
    asset::manager::ResourceManager,
    core::{futures::future::join_all, log::Log},
    material::MaterialResource,
    scene::Scene,
};
use std::path::Path;

/// How a file is read.
pub struct Options {
    /// A file with more is refused.
    pub most_triangles: usize,
    /// For what has no material, in place of plain grey.
    pub bare_material: Option<MaterialResource>,
}

impl Default for Options {
    fn default() -> Self {
        Self { most_triangles: 20_000_000, bare_material: None }
    }
}

/// Whether its name ends in `.glb` or `.gltf`.
pub fn is_model_file(path: &Path) -> bool {
    path.extension().is_some_and(|end| end.eq_ignore_ascii_case("glb") || end.eq_ignore_ascii_case("gltf"))
}

/// In a browser, downloads it with all that it refers to, so that it can be read.
pub async fn fetch(path: &Path) {
    if magpie_platform::IS_A_BROWSER {
        magpie_platform::fetch(path).await;
        let others = document::other_files(path).unwrap_or_default();
        join_all(others.iter().map(|file| magpie_platform::fetch(file))).await;
    }
}

/// Reads a file in any folder. The error is the cause, and what can be left out is warned of in the log.
///
/// It may panic on a file that is damaged in some unforeseen way, as the engine does.
pub fn read(path: &Path, options: &Options, resources: &ResourceManager) -> Result<Scene, String> {
    let (scene, warnings) = read_with_warnings(path, options, resources)?;
    warnings.into_iter().for_each(|why| Log::warn(format!("{}: {why}", path.display())));
    Ok(scene)
}

/// The same, with the warnings in place of logging them.
pub fn read_with_warnings(
    path: &Path,
    options: &Options,
    resources: &ResourceManager,
) -> Result<(Scene, Vec<String>), String> {
    let mut document = Document::read(path)?;
    nodes::tidy(&mut document)?;
    let meshes = meshes::tidy(&mut document, options.most_triangles)?;
    textures::tidy(&mut document);
    materials::add_plain(&mut document);
    let clips = document.take_list("animations");

    let mut scene = engine::import(&document, path, resources)?;
    let graph = &mut scene.graph;
    let handles = nodes::handles(&document, graph);
    meshes.finish(&handles, graph)?;
    materials::finish(&document, &meshes, &handles, options, graph);
    clips::add(&clips, &mut document, &handles, graph);
    Ok((scene, document.warnings))
}
