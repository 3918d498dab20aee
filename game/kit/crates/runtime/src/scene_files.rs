//! Reading a `.rgs` file, as a level or as a prefab.

use fyrox::{
    asset::{
        io::ResourceIo,
        loader::{BoxedImportOptionsLoaderFuture, BoxedLoaderFuture, LoaderPayload, ResourceLoader},
        manager::ResourceManager,
        options::BaseImportOptions,
        state::LoadError,
        untyped::UntypedResource,
    },
    core::{
        Uuid, dyntype::DynTypeConstructorContainer, futures::future::join_all, log::Log, pool::PayloadContainer,
        variable::try_inherit_properties, visitor::error::VisitError,
    },
    engine::SerializationContext,
    graph::{NodeMapping, PrefabData},
    resource::model::{Model, loader::ModelLoader},
    scene::{Scene, node::container::NodeContainer},
};
use magpie_core::{panics::Guarded, tuning::prelude::*};
use std::{
    any::TypeId,
    path::{Path, PathBuf},
    sync::Arc,
};

/// A scene as it was read.
pub struct StoredScene {
    pub scene: Scene,
    /// Those of its file.
    pub bytes: Vec<u8>,
    /// Each node that has lost scripts, and why.
    pub lost_scripts: Vec<(Handle<Node>, String)>,
}

impl StoredScene {
    /// For one that is to be played all the same.
    pub(crate) fn log_losses(self, path: &Path) -> Scene {
        for (node, why) in &self.lost_scripts {
            Log::err(format!("{}: {}: {why}", path.display(), self.scene.graph[*node].name()));
        }
        self.scene
    }
}

/// The parts of the engine that load things.
#[derive(Clone)]
pub struct SceneReader {
    pub resources: ResourceManager,
    pub scripts: Arc<SerializationContext>,
    pub types: Arc<DynTypeConstructorContainer>,
}

impl SceneReader {
    /// The engine's `SceneLoader` does the same, but for `resolve`.
    pub async fn read(&self, path: &Path) -> Result<StoredScene, VisitError> {
        self.read_as(path, true).await
    }

    /// With no sky, of which the engine would keep a copy of several megabytes for each prefab.
    pub async fn read_prefab(&self, path: &Path) -> Result<StoredScene, VisitError> {
        self.read_as(path, false).await
    }

    async fn read_as(&self, path: &Path, has_sky: bool) -> Result<StoredScene, VisitError> {
        if !self.resources.registry_is_loaded() {
            return Err(VisitError::User("the list of resources is not loaded".to_owned()));
        }
        let bytes = self.resources.resource_io().load_file(path).await?;
        let mut scene = Scene::default();
        let mut lost_scripts = {
            let mut visitor = self.visitor_of(&bytes)?;
            let (mut region, mut sky) =
                (visitor.enter_region("Scene")?, InheritableVariable::new_modified(scene.skybox_ref().cloned()));
            scene.graph.visit("Graph", &mut region)?;
            scene.enabled.visit("Enabled", &mut region)?;
            scene.rendering_options.visit("RenderingOptions", &mut region)?;
            sky.visit("SkyBox", &mut region)?;
            scene.set_skybox(sky.take().filter(|_| has_sky));
            drop(region);
            crate::lost_scripts::find(&scene.graph, &mut visitor, &self.scripts.script_constructors)
        };
        join_all(self.used_by(&scene, path)).await;
        resolve(&mut scene);
        lost_scripts.retain(|(node, _)| scene.graph.is_valid_handle(*node));
        Ok(StoredScene { scene, bytes, lost_scripts })
    }

    /// But for its own file.
    pub fn used_by(&self, scene: &Scene, path: &Path) -> Vec<UntypedResource> {
        let is_another = |it: &UntypedResource| self.resources.resource_path(it).is_none_or(|file| file != path);
        let sky = scene.skybox_ref().into_iter().flat_map(|sky| sky.textures()).flatten().map(|it| it.into_untyped());
        scene.collect_used_resources().into_iter().filter(is_another).chain(sky).collect()
    }

    fn visitor_of(&self, bytes: &[u8]) -> Result<Visitor, VisitError> {
        let mut visitor = Visitor::load_from_memory(bytes)?;
        visitor.blackboard.register(self.scripts.clone());
        visitor.blackboard.register(self.types.clone());
        visitor.blackboard.register(Arc::new(self.resources.clone()));
        Ok(visitor)
    }

    /// `record` is the text of an item of the graph's pool, from after its name.
    pub fn read_node(&self, record: &str) -> Result<Node, VisitError> {
        let (mut visitor, mut node) =
            (self.visitor_of(format!("FTAX:0;__ROOT__[]{{Item{record}}}").as_bytes())?, NodeContainer::default());
        node.visit("Payload", &mut *visitor.enter_region("Item")?)?;
        node.take().ok_or_else(|| VisitError::User("it holds no node".to_owned()))
    }

    /// Has prefabs read in the same way. They load on other threads, and whoever waits for one would wait for ever
    /// after a panic.
    pub fn replace_prefab_loader(&self) {
        let plain = ModelLoader {
            resource_manager: self.resources.clone(),
            serialization_context: self.scripts.clone(),
            dyn_type_constructors: self.types.clone(),
            default_import_options: Default::default(),
        };
        let loader = Guarded(PrefabLoader { plain, reader: self.clone() });
        self.resources.state().loaders.lock().try_replace::<ModelLoader, _>(loader);
    }
}

/// The engine finds a model's nodes by name, even its root, and says of an instance that has been renamed that it
/// "will be removed". So each has its model's name meanwhile.
fn resolve(scene: &mut Scene) {
    let mut own_names = Vec::new();
    for (handle, node) in scene.graph.pair_iter_mut().filter(|(_, node)| node.is_resource_instance_root()) {
        let Some(model) = node.resource().filter(|model| model.is_ok()) else { continue };
        let model = model.data_ref();
        let graph = &model.get_scene().graph;
        if model.mapping() == NodeMapping::UseNames && node.original_handle_in_resource() == graph.get_root() {
            own_names.push((handle, node.name_owned()));
            node.set_name(graph[graph.get_root()].name());
        }
    }
    scene.graph.linear_iter_mut().for_each(inherit_by_kind);
    scene.resolve();
    for (handle, name) in own_names {
        scene.graph.try_get_node_mut(handle).into_iter().for_each(|node| node.set_name(&name));
    }
}

/// The engine hands a prefab's values down only to a list of scripts that is as long as its own. An instance that was
/// stored before the prefab gained a script, or that has one more, would lose them all, its handles too.
fn inherit_by_kind(node: &mut Node) {
    let Some(prefab) = node.resource().filter(|prefab| prefab.is_ok() && node.has_scripts_assigned()) else { return };
    let prefab = prefab.data_ref();
    let original = prefab.get_scene().graph.try_get_node(node.original_handle_in_resource()).ok();
    let Some(original) = original.filter(|it| it.script_count() != node.script_count()) else { return };
    let mut unclaimed = Vec::from_iter(original.scripts());
    for own in node.scripts_mut() {
        let Some(twin) = unclaimed.iter().position(|it| it.id() == own.id()) else { continue };
        Log::verify(try_inherit_properties(own, unclaimed.remove(twin), &[TypeId::of::<UntypedResource>()]));
    }
}

struct PrefabLoader {
    plain: ModelLoader,
    reader: SceneReader,
}

impl ResourceLoader for PrefabLoader {
    fn extensions(&self) -> &[&str] {
        self.plain.extensions()
    }

    fn is_native_extension(&self, extension: &str) -> bool {
        self.plain.is_native_extension(extension)
    }

    fn data_type_uuid(&self) -> Uuid {
        self.plain.data_type_uuid()
    }

    fn load(&self, path: PathBuf, io: Arc<dyn ResourceIo>) -> BoxedLoaderFuture {
        if !path.extension().is_some_and(|end| end.eq_ignore_ascii_case("rgs")) {
            return self.plain.load(path, io);
        }
        let reader = self.reader.clone();
        Box::pin(async move {
            let scene = reader.read_prefab(&path).await.map_err(LoadError::new)?.log_losses(&path);
            Ok(LoaderPayload::new(Model::new(NodeMapping::UseHandles, scene)))
        })
    }

    fn try_load_import_settings(&self, path: PathBuf, io: Arc<dyn ResourceIo>) -> BoxedImportOptionsLoaderFuture {
        self.plain.try_load_import_settings(path, io)
    }

    fn default_import_options(&self) -> Option<Box<dyn BaseImportOptions>> {
        self.plain.default_import_options()
    }
}
