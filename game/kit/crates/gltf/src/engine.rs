//! Standing in for the engine's glTF loader, and handing that a tidied document.

use crate::{Options, document::Document};
use fyrox::{
    asset::{
        ResourceData,
        io::{ResourceIo, ResourceIoFuture},
        loader::{BoxedImportOptionsLoaderFuture, BoxedLoaderFuture, LoaderPayload, ResourceLoader},
        manager::ResourceManager,
        options::BaseImportOptions,
        state::LoadError,
    },
    core::{Uuid, futures::FutureExt, io::FileError, reflect::prelude::*},
    graph::NodeMapping,
    resource::{gltf::GltfLoader, model::Model},
    scene::Scene,
};
use magpie_platform::{ReadOnly, Source, absent};
use std::{
    any::Any,
    future::ready,
    path::{Path, PathBuf},
    sync::{Arc, Mutex},
};

/// Put it in the place of the engine's `GltfLoader`.
pub struct Loader(GltfLoader);

impl Loader {
    pub fn new(resources: &ResourceManager) -> Self {
        Self(GltfLoader { resource_manager: resources.clone(), default_import_options: Default::default() })
    }
}

impl ResourceLoader for Loader {
    fn extensions(&self) -> &[&str] {
        self.0.extensions()
    }

    fn data_type_uuid(&self) -> Uuid {
        self.0.data_type_uuid()
    }

    fn load(&self, path: PathBuf, _: Arc<dyn ResourceIo>) -> BoxedLoaderFuture {
        let resources = self.0.resource_manager.clone();
        Box::pin(async move {
            crate::fetch(&path).await;
            let scene = crate::read(&path, &Options::default(), &resources).map_err(LoadError::new)?;
            Ok(LoaderPayload::new(Model::new(NodeMapping::UseNames, scene)))
        })
    }

    fn try_load_import_settings(&self, path: PathBuf, io: Arc<dyn ResourceIo>) -> BoxedImportOptionsLoaderFuture {
        self.0.try_load_import_settings(path, io)
    }

    fn default_import_options(&self) -> Option<Box<dyn BaseImportOptions>> {
        self.0.default_import_options()
    }
}

pub fn import(document: &Document, path: &Path, resources: &ResourceManager) -> Result<Scene, String> {
    const FAILED: &str = "it cannot be imported";
    let file = Arc::new(ReadOnly(OneFile { path: path.to_owned(), bytes: Mutex::new(document.to_glb()) }));
    // Nothing that it needs has to be waited for.
    let payload = Loader::new(resources).0.load(path.to_owned(), file).now_or_never().ok_or(FAILED)?;
    let payload = payload.map_err(|why| format!("it cannot be read as glTF ({:.200})", why.to_string()))?;
    // SAFETY: a payload is this box and nothing else, in the one version of the engine that the kit builds with. The
    // engine offers no other way to get at it.
    let data = unsafe { std::mem::transmute::<LoaderPayload, Box<dyn ResourceData>>(payload) };
    let (mut model, mut scene) = ((data as Box<dyn Any>).downcast::<Model>().map_err(|_| FAILED)?, None);
    model.get_resolve_path_mut::<Scene>("scene", &mut |own| scene = own.ok().map(std::mem::take));
    Ok(scene.ok_or(FAILED)?)
}

/// A file system that holds one file, to be read once.
struct OneFile {
    path: PathBuf,
    bytes: Mutex<Vec<u8>>,
}

impl Source for OneFile {
    fn has(&self, path: &Path) -> bool {
        path == self.path
    }

    fn load<'a>(&'a self, path: &'a Path) -> ResourceIoFuture<'a, Result<Vec<u8>, FileError>> {
        let bytes = self.bytes.lock().ok().filter(|_| self.has(path)).map(|mut it| std::mem::take(&mut *it));
        Box::pin(ready(bytes.map_or_else(absent, Ok)))
    }
}
