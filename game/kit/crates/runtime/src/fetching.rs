//! Loading a level never waits for a download. In a browser, all that it needs is fetched beforehand.

use crate::{StoredScene, THIEF_PREFAB, scene_files::SceneReader};
use fyrox::{
    asset::untyped::UntypedResource,
    core::{SafeLock, parking_lot::Mutex},
};
use magpie_gltf::is_model_file;
use std::{
    collections::HashMap,
    path::{Path, PathBuf},
    sync::Arc,
};

/// Each file that has been asked for, with None until it has come.
#[derive(Clone, Default)]
pub struct Fetches(Arc<Mutex<HashMap<PathBuf, Option<Fetched>>>>);

#[derive(Default)]
struct Fetched {
    /// It had to be read to learn what it uses, and serves the first load.
    scene: Option<StoredScene>,
    /// The engine would drop those that are merged into the scenery, and a later load would have to wait for them.
    _held: Vec<UntypedResource>,
}

impl Fetches {
    /// Whether it has come, with all that it uses. If not, that is set going.
    pub fn has(&self, path: &Path, reader: &SceneReader) -> bool {
        if let Some(fetched) = self.0.safe_lock().get(path) {
            return fetched.is_some();
        }
        self.0.safe_lock().insert(path.to_owned(), None);
        let (all, path, own) = (self.clone(), path.to_owned(), reader.clone());
        reader.resources.task_pool().spawn_task(async move {
            let fetched = fetch(&path, &own).await;
            all.0.safe_lock().insert(path, Some(fetched));
        });
        false
    }

    pub fn take_scene(&self, path: &Path) -> Option<StoredScene> {
        self.0.safe_lock().get_mut(path)?.as_mut()?.scene.take()
    }
}

/// What is wrong with it is told when it is loaded.
async fn fetch(path: &Path, reader: &SceneReader) -> Fetched {
    if is_model_file(path) {
        magpie_gltf::fetch(path).await;
        return Fetched::default();
    }
    if path == Path::new(THIEF_PREFAB) {
        let prefab = reader.resources.request_untyped(path);
        return Fetched { scene: None, _held: Vec::from_iter(prefab.await) };
    }
    let scene = reader.read(path).await.ok();
    Fetched { _held: scene.iter().flat_map(|it| reader.used_by(&it.scene, path)).collect(), scene }
}
