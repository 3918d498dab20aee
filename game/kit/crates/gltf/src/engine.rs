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
use std::{
    any::Any,
    ffi::OsStr,
    future::ready,
    io::ErrorKind,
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
    let file = Arc::new(OneFile { path: path.to_owned(), bytes: Mutex::new(document.to_glb()) });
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

fn absent<T>() -> Result<T, FileError> {
    Err(FileError::Io(ErrorKind::NotFound.into()))
}

type Outcome<'a, T> = ResourceIoFuture<'a, Result<T, FileError>>;

impl ResourceIo for OneFile {
    fn load_file<'a>(&'a self, path: &'a Path) -> Outcome<'a, Vec<u8>> {
        let bytes = self.bytes.lock().ok().filter(|_| path == self.path).map(|mut it| std::mem::take(&mut *it));
        Box::pin(ready(bytes.map_or_else(absent, Ok)))
    }

    fn can_write(&self) -> bool {
        false
    }

    fn can_read_directories(&self) -> bool {
        false
    }

    fn write_file<'a>(&'a self, _: &'a Path, _: Vec<u8>) -> Outcome<'a, ()> {
        Box::pin(ready(absent()))
    }

    fn write_file_sync(&self, _: &Path, _: &[u8]) -> Result<(), FileError> {
        absent()
    }

    fn create_dir_all_sync(&self, _: &Path) -> Result<(), FileError> {
        absent()
    }

    fn move_file<'a>(&'a self, _: &'a Path, _: &'a Path) -> Outcome<'a, ()> {
        Box::pin(ready(absent()))
    }

    fn delete_file<'a>(&'a self, _: &'a Path) -> Outcome<'a, ()> {
        Box::pin(ready(absent()))
    }

    fn delete_file_sync(&self, _: &Path) -> Result<(), FileError> {
        absent()
    }

    fn copy_file<'a>(&'a self, _: &'a Path, _: &'a Path) -> Outcome<'a, ()> {
        Box::pin(ready(absent()))
    }

    fn is_valid_file_name(&self, _: &OsStr) -> bool {
        false
    }

    fn exists<'a>(&'a self, path: &'a Path) -> ResourceIoFuture<'a, bool> {
        self.is_file(path)
    }

    fn exists_sync(&self, path: &Path) -> bool {
        path == self.path
    }

    fn is_file<'a>(&'a self, path: &'a Path) -> ResourceIoFuture<'a, bool> {
        Box::pin(ready(path == self.path))
    }

    fn is_dir<'a>(&'a self, _: &'a Path) -> ResourceIoFuture<'a, bool> {
        Box::pin(ready(false))
    }
}
