//! Loading a level, from a scene or from any model, with a thief in it.

use crate::{StoredScene, fetching::Fetches, models, scene_files::SceneReader};
use fyrox::{
    asset::untyped::UntypedResource,
    core::{Uuid, visitor::error::VisitError},
    engine::Engine,
    plugin::PluginContext,
    resource::model::{Model, ModelResourceExtension},
    scene::{
        Scene,
        base::BaseBuilder,
        light::{BaseLightBuilder, directional::DirectionalLightBuilder},
        transform::TransformBuilder,
    },
};
use magpie_core::{
    Registry,
    files::{replace_file, scene_named},
    platform::{self, IS_A_BROWSER, is_file, wait_for},
    player_in,
    space::{self, Vec3, rotation},
    tuning::prelude::*,
    world::settle,
};
use magpie_gltf::is_model_file;
use magpie_story::listed_levels;
use std::{
    collections::BTreeSet,
    path::{Path, PathBuf},
    sync::Arc,
};

/// Sky and light for a level that brings none. Optional.
const BACKDROP: &str = "data/levels/backdrop.rgs";

const NOT_FETCHED: &str = "it has not been downloaded";

pub const THIEF_PREFAB: &str = "data/prefabs/thief.rgs";

/// Reads levels, prefabs and models.
#[derive(Clone)]
pub struct LevelLoader {
    reader: SceneReader,
    fetches: Fetches,
    registry: Arc<Registry>,
    /// The model that the player is given in each level, in place of her own.
    pub character: Option<PathBuf>,
    /// In lower case, the names of nodes that are not to be merged into the scenery.
    pub spared: Arc<BTreeSet<String>>,
}

impl std::fmt::Debug for LevelLoader {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        out.write_str("LevelLoader")
    }
}

impl LevelLoader {
    /// The name of the scene that lists the scenes beside it as one world.
    pub const WORLD: &str = "world";

    /// Call it once the plugins are added, since they may bring loaders of their own.
    pub fn of(engine: &Engine, registry: Arc<Registry>) -> Self {
        let (scripts, types) = (engine.serialization_context.clone(), engine.dyn_type_constructors.clone());
        let loader = Self::new(SceneReader { resources: engine.resource_manager.clone(), scripts, types }, registry);
        engine.resource_manager.update_or_load_registry();
        loader
    }

    /// For a running engine, whose list of resources is loaded already.
    pub fn within(ctx: &PluginContext, registry: &Arc<Registry>) -> Self {
        let (scripts, types) = (ctx.serialization_context.clone(), ctx.dyn_type_constructors.clone());
        Self::new(SceneReader { resources: ctx.resource_manager.clone(), scripts, types }, registry.clone())
    }

    fn new(reader: SceneReader, registry: Arc<Registry>) -> Self {
        reader.replace_prefab_loader();
        Self { reader, fetches: Fetches::default(), registry, character: None, spared: Arc::default() }
    }

    /// The file is replaced whole or not at all.
    pub fn save_scene(&self, scene: &mut Scene, path: &Path, as_text: bool) -> Result<(), String> {
        let bytes = Self::scene_bytes(scene, as_text).map_err(|why| format!("{}: {why}", path.display()))?;
        replace_file(path, &bytes)?;
        // Gives a new scene its .meta file.
        self.reader.resources.update_or_load_registry();
        Ok(())
    }

    pub fn scene_bytes(scene: &mut Scene, as_text: bool) -> Result<Vec<u8>, VisitError> {
        let mut visitor = Visitor::new();
        scene.save("Scene", &mut visitor)?;
        if as_text { Ok(visitor.save_ascii_to_string().into_bytes()) } else { visitor.save_binary_to_vec() }
    }

    /// Each scene that it lists, and whether that is active at the start.
    pub fn world(&self, list: &Path) -> Result<Vec<(PathBuf, bool)>, String> {
        let levels = listed_levels(&self.read_scene(list)?.scene.graph);
        Ok(levels
            .into_iter()
            .map(|(name, is_active)| (list.with_file_name(format!("{name}.rgs")), is_active))
            .collect())
    }

    /// For a world, the scene in which it starts. Any other file stands for itself.
    pub fn first_of(&self, path: &Path) -> Result<PathBuf, String> {
        if path.file_stem().is_none_or(|name| name != Self::WORLD) || is_model_file(path) {
            return Ok(path.to_owned());
        }
        let first = self.world(path)?.into_iter().find(|(_, is_active)| *is_active);
        first.map(|(file, _)| file).ok_or_else(|| format!("{}: no level is active at the start", path.display()))
    }

    /// Whether it can be loaded now. If a browser has yet to download some of it, that is set going.
    pub fn is_at_hand(&self, level: &Path) -> bool {
        !IS_A_BROWSER || self.has_fetched(level) && self.first_of(level).map_or(true, |first| self.has_fetched(&first))
    }

    fn has_fetched(&self, level: &Path) -> bool {
        let list = level.with_file_name(format!("{}.rgs", Self::WORLD));
        let backdrop = is_model_file(level).then_some(Path::new(BACKDROP));
        let files =
            [level, &list, Path::new(THIEF_PREFAB)].into_iter().chain(backdrop).chain(self.character.as_deref());
        files.filter(|file| is_file(file) && !self.fetches.has(file, &self.reader)).count() == 0
    }

    /// Ready for her to walk into.
    pub fn settled(&self, path: &Path) -> Result<Scene, String> {
        self.with_player(Some(path), true, true)
    }

    pub fn with_player(&self, path: Option<&Path>, is_seen: bool, needs_start: bool) -> Result<Scene, String> {
        let (mut scene, start) = self.level(path, is_seen, needs_start)?;
        self.ensure_player(&mut scene, start)?;
        if let Some(file) = &self.character {
            let added = models::add_character(file, &mut scene, &self.registry, &self.reader.resources);
            added.map_err(|why| format!("{}: {why}", file.display()))?;
        }
        if path.is_some_and(|path| !is_model_file(path)) {
            if self.registry.merges_scenery {
                let is_spared = |name: &str| !self.spared.is_empty() && self.spared.contains(&name.to_lowercase());
                magpie_scenery::merge(&mut scene.graph, &self.registry, &is_spared);
            }
            settle(&mut scene.graph, &self.registry);
            platform::give_back_memory();
        }
        Ok(scene)
    }

    /// The scene, and a place to put a thief if it has none. With no `path`, an empty world.
    fn level(&self, path: Option<&Path>, is_seen: bool, needs_start: bool) -> Result<(Scene, Vec3), String> {
        let Some(path) = path else { return Ok((self.backdrop(is_seen)?, Vec3::zeros())) };
        if !is_model_file(path) {
            return Ok((self.scene(path)?, Vec3::zeros()));
        }
        let mut scene = self.backdrop(is_seen)?;
        let start = models::add_level(path, needs_start, &mut scene, &self.reader.resources);
        let start = start.map_err(|why| format!("{}: {why}", path.display()))?;
        Ok((scene, start))
    }

    /// However many of the files that it uses are missing.
    pub fn read_scene(&self, path: &Path) -> Result<StoredScene, String> {
        let load = || {
            if !path.extension().is_some_and(|end| end.eq_ignore_ascii_case("rgs")) {
                return Err("a level is a .rgs, .glb or .gltf file".to_owned());
            }
            platform::size(path).map_err(|why| why.to_string())?;
            let read = self.fetches.take_scene(path).map(Ok).or_else(|| wait_for(self.reader.read(path)));
            read.ok_or(NOT_FETCHED)?.map_err(|why| format!("it cannot be read as a scene ({why})"))
        };
        magpie_core::panics::quietly(load)
            .unwrap_or_else(|why| Err(format!("it is damaged ({why})")))
            .map_err(|why| format!("{}: {why}", path.display()))
    }

    /// Reads one node of a scene that is stored as text, from its part of that.
    pub fn read_node(&self, record: &str) -> Option<Node> {
        magpie_core::panics::quietly(|| self.reader.read_node(record).ok()).ok().flatten()
    }

    /// A glTF file in any folder, with what had to be left out of it.
    pub fn read_model(&self, path: &Path) -> Result<(Scene, Vec<String>), String> {
        magpie_core::panics::quietly(|| {
            magpie_gltf::read_with_warnings(path, &Default::default(), &self.reader.resources)
        })
        .unwrap_or_else(|why| Err(format!("it is damaged ({why})")))
        .map_err(|why| format!("{}: {why}", path.display()))
    }

    /// That by which scenes refer to a file below `data/`.
    pub fn id_of(&self, path: &Path) -> Option<Uuid> {
        let (whole, here) = (path.canonicalize().ok()?, Path::new(".").canonicalize().ok()?);
        self.reader.resources.state().resource_registry.lock().path_to_uuid(whole.strip_prefix(here).ok()?)
    }

    /// What has had to be left out of the models that a scene holds, each with the model's file.
    pub fn model_warnings(&self, scene: &Scene) -> Vec<String> {
        let used = scene.collect_used_resources().into_iter().filter_map(|it| self.reader.resources.resource_path(&it));
        let files = BTreeSet::from_iter(used.filter(|file| is_model_file(file)));
        let warnings_of = |file: PathBuf| {
            let warnings = self.read_model(&file).into_iter().flat_map(|(_, warnings)| warnings);
            warnings.map(move |why| format!("{}: {why}", file.display()))
        };
        files.into_iter().flat_map(warnings_of).collect()
    }

    /// What is wrong with a resource, if it did not load.
    pub fn fault_of(&self, resource: &UntypedResource) -> Option<String> {
        resource.is_failed_to_load().then(|| match self.reader.resources.resource_path(resource) {
            Some(file)
                if is_model_file(&file)
                    && let Err(why) = self.read_model(&file) =>
            {
                why.replacen(": ", ", which cannot be loaded: ", 1)
            }
            Some(file) => format!("{}, which cannot be loaded", file.display()),
            None => format!("a file that is not in data/ (its id is {})", resource.resource_uuid()),
        })
    }

    fn scene(&self, path: &Path) -> Result<Scene, String> {
        let scene = self.read_scene(path)?.log_losses(path);
        // The engine asks for 16, which in software draws seams in the sky.
        scene.skybox_ref().and_then(|sky| sky.cubemap()).inspect(|sky| sky.data_ref().set_anisotropy_level(1.0));
        // Finding what a scene uses takes a tenth of its loading.
        let loaded = Vec::from_iter(self.reader.resources.state().iter().cloned());
        let first_fault = || scene.collect_used_resources().iter().filter_map(|resource| self.fault_of(resource)).min();
        match loaded.iter().any(UntypedResource::is_failed_to_load).then(first_fault).flatten() {
            Some(fault) => Err(format!("{}: it uses {fault}", path.display())),
            None => Ok(scene),
        }
    }

    fn backdrop(&self, is_seen: bool) -> Result<Scene, String> {
        if is_seen && is_file(Path::new(BACKDROP)) {
            return self.scene(Path::new(BACKDROP));
        }
        let mut scene = Scene::new();
        let slant = TransformBuilder::new().with_local_rotation(rotation(35.0, 130.0, 0.0)).build();
        let sun = BaseLightBuilder::new(BaseBuilder::new().with_name("Sun").with_local_transform(slant));
        DirectionalLightBuilder::new(sun).build(&mut scene.graph);
        Ok(scene)
    }

    /// Adds an instance of `data/prefabs/NAME.rgs`.
    pub fn place(&self, name: &str, scene: &mut Scene) -> Result<Handle<Node>, String> {
        let path = scene_named("data/prefabs", name).display().to_string();
        // The engine panics on a path that leaves the working directory.
        if name.contains("..") || !is_file(Path::new(&path)) {
            return Err(format!("there is no prefab {path}"));
        }
        let prefab = wait_for(self.reader.resources.request::<Model>(&path));
        let prefab = prefab.ok_or_else(|| format!("{path}: {NOT_FETCHED}"))?.map_err(|why| format!("{path}: {why}"))?;
        Ok(prefab.instantiate(scene))
    }

    fn ensure_player(&self, scene: &mut Scene, feet: Vec3) -> Result<(), String> {
        if player_in(&scene.graph, &self.registry) != Default::default() {
            return Ok(());
        }
        let player = match is_file(Path::new(THIEF_PREFAB)) {
            true => self.place("thief", scene)?,
            false => self.registry.add_default_player(&mut scene.graph).ok_or("the level has no player")?,
        };
        space::set_position(&mut scene.graph, player, feet);
        scene.graph.update_hierarchical_data();
        Ok(())
    }
}
