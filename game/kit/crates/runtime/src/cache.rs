//! The scenes of the world that she is not in. They are loaded on another thread, and lie dormant.

use super::LevelLoader;
use fyrox::scene::{Scene, SceneContainer};
use magpie_core::{Progress, SceneRun, ViaSerde, platform::Task, tuning::prelude::*};
use magpie_story::{follow_renames, levels_within};
use std::path::{Path, PathBuf};

/// A browser loads a level only once she is within this many metres of a doorway to it.
const NEAR: f32 = 20.0;

#[derive(Debug, Default, Visit)]
#[visit(optional)]
pub struct LevelCache {
    /// Of the scene that she is in. Empty if the game loaded that by itself.
    pub file: ViaSerde<PathBuf>,
    dormant: Vec<Dormant>,
    /// The files that `world.rgs` lists, once that has been looked for.
    #[visit(skip)]
    world: Option<Vec<PathBuf>>,
    #[visit(skip)]
    loading: Option<(PathBuf, Task<Result<Scene, String>>)>,
    /// They are not tried again until a file is saved.
    #[visit(skip)]
    failed: Vec<(PathBuf, String)>,
}

#[derive(Debug, Default, Visit)]
#[visit(optional)]
struct Dormant {
    file: ViaSerde<PathBuf>,
    scene: Handle<Scene>,
    /// She has not been in it.
    is_fresh: bool,
    /// Her progress has taken up the names that things in it have now.
    is_consulted: bool,
}

impl LevelCache {
    /// The name of the scene that she is in.
    pub fn name(&self) -> std::borrow::Cow<'_, str> {
        self.file.file_stem().unwrap_or_default().to_string_lossy()
    }

    /// The file of the scene with this name.
    pub fn beside(&self, name: &str) -> PathBuf {
        self.file.parent().unwrap_or(Path::new("data/levels")).join(format!("{name}.rgs"))
    }

    pub fn world(&mut self, loader: &LevelLoader) -> &[PathBuf] {
        if self.world.is_none() {
            let listed = loader.world(&self.beside(LevelLoader::WORLD)).unwrap_or_default();
            self.world = Some(listed.into_iter().map(|(file, _)| file).collect());
        }
        self.world.as_deref().unwrap_or_default()
    }

    /// She is in this file's scene from now on.
    pub fn move_to(&mut self, file: PathBuf) {
        if file.parent() != self.file.parent() {
            self.world = None;
        }
        *self.file = file;
    }

    /// Goes on loading the world that she is in, and with `own_too` a fresh copy of her own scene.
    /// Returns how many scenes are ready, and how many are wanted.
    pub fn keep_loading(&mut self, own_too: bool, loader: &LevelLoader, scenes: &mut SceneContainer) -> (usize, usize) {
        if self.loading.as_ref().is_some_and(|(_, thread)| thread.is_finished()) {
            self.finish_loading(scenes);
        }
        self.world(loader);
        let world = self.world.as_deref().filter(|world| world.contains(&self.file)).unwrap_or_default();
        let wanted = world.iter().filter(|file| own_too || **file != *self.file);
        let missing = wanted.clone().filter(|file| self.is_missing(file));
        let (all, left) = (wanted.count(), missing.clone().count());
        if let Some(file) = missing.clone().next().filter(|_| self.loading.is_none()).cloned() {
            self.start_loading(file, loader);
        }
        (all - left, all)
    }

    /// The same, for only those that she is near.
    pub fn load_nearby(
        &mut self,
        own_too: bool,
        (scene, run): (Handle<Scene>, &SceneRun),
        loader: &LevelLoader,
        scenes: &mut SceneContainer,
    ) -> (usize, usize) {
        self.finish_loading(scenes);
        let graph = &scenes[scene].graph;
        let near = levels_within(NEAR, run.player(graph).feet, graph, &run.index).map(|name| self.beside(name));
        let mut near = near.filter(|file| *file != *self.file).chain(own_too.then(|| self.file.to_path_buf()));
        let next = near.find(|file| self.is_missing(file) && loader.is_at_hand(file));
        drop(near);
        next.into_iter().for_each(|file| self.start_loading(file, loader));
        self.world(loader);
        let others =
            self.world.as_deref().filter(|world| world.contains(&self.file)).map_or(0, |world| world.len() - 1);
        (others, others)
    }

    fn is_missing(&self, file: &Path) -> bool {
        self.dormant.iter().all(|it| *it.file != *file) && self.failed.iter().all(|(failed, _)| failed != file)
    }

    fn start_loading(&mut self, file: PathBuf, loader: &LevelLoader) {
        let (loader, path) = (loader.clone(), file.clone());
        self.loading = Some((file, Task::spawn(move || loader.settled(&path))));
    }

    fn finish_loading(&mut self, scenes: &mut SceneContainer) {
        let Some((file, thread)) = self.loading.take() else { return };
        match thread.join().unwrap_or_else(|| Err(format!("{}: it is damaged", file.display()))) {
            // She may have left that scene meanwhile.
            Ok(_) if self.dormant.iter().any(|it| *it.file == file) => {}
            Ok(mut scene) => {
                *scene.enabled = false;
                self.dormant.push(Dormant {
                    file: ViaSerde(file),
                    scene: scenes.add(scene),
                    is_fresh: true,
                    is_consulted: false,
                });
            }
            Err(why) => self.failed.push((file, why)),
        }
    }

    /// A file's scene, still disabled, as she left it or else fresh. It is waited for if it is not ready.
    pub fn take(
        &mut self,
        file: &Path,
        loader: &LevelLoader,
        scenes: &mut SceneContainer,
    ) -> Result<Handle<Scene>, String> {
        if self.loading.as_ref().is_some_and(|(loading, _)| loading == file) {
            self.finish_loading(scenes);
        }
        if let Some(index) = self.dormant.iter().position(|it| *it.file == file) {
            return Ok(self.dormant.remove(index).scene);
        }
        if let Some((_, why)) = self.failed.iter().find(|(failed, _)| failed == file) {
            return Err(why.clone());
        }
        let mut scene = loader.settled(file).inspect_err(|why| self.failed.push((file.to_owned(), why.clone())))?;
        *scene.enabled = false;
        Ok(scenes.add(scene))
    }

    /// For the scene that she has just left.
    pub fn put_to_sleep(&mut self, file: PathBuf, scene: Handle<Scene>, scenes: &mut SceneContainer) {
        self.forget(|other, _| other == file, scenes);
        *scenes[scene].enabled = false;
        // The engine would go on playing its sounds. Its next update starts them again.
        scenes[scene].graph.sound_context.state().pause(true);
        self.dormant.push(Dormant { file: ViaSerde(file), scene, is_fresh: false, is_consulted: true });
    }

    /// Drops the dormant scenes that `is_stale` picks by their file and by whether they are fresh.
    pub fn forget(&mut self, is_stale: impl Fn(&Path, bool) -> bool, scenes: &mut SceneContainer) {
        for stale in self.dormant.extract_if(.., |it| is_stale(&it.file, it.is_fresh)) {
            if scenes.is_valid_handle(stale.scene) {
                scenes.remove(stale.scene);
            }
        }
    }

    /// For a new game, or one that is continued.
    pub fn forget_visits(&mut self, scenes: &mut SceneContainer) {
        self.forget(|_, is_fresh| !is_fresh, scenes);
        self.failed.clear();
        self.dormant.iter_mut().for_each(|it| it.is_consulted = false);
    }

    /// The scene that she is in may wait for a prize that has been renamed in another.
    pub fn follow_renames(&mut self, progress: &mut Progress, scenes: &SceneContainer) {
        for other in self.dormant.iter_mut().filter(|it| !it.is_consulted) {
            other.is_consulted = true;
            scenes.try_get(other.scene).into_iter().for_each(|other| follow_renames(progress, &other.graph));
        }
    }

    /// For when a file has been saved.
    pub fn start_over(&mut self, scenes: &mut SceneContainer) {
        self.forget(|_, _| true, scenes);
        (self.world, self.loading, self.failed) = Default::default();
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use fyrox::{
        engine::executor::Executor,
        scene::{base::BaseBuilder, pivot::PivotBuilder},
    };
    use magpie_story::Treasure;

    #[test]
    fn a_prize_that_was_renamed_in_another_scene_counts_by_its_new_name() {
        let (mut vault, mut engine, mut ruby) = (Scene::new(), Executor::new(None), Treasure::default());
        ruby.resolve_path_mut("is_quest", &mut |field| assert!(field.unwrap().set(Box::new(true)).is_ok()));
        let prize = PivotBuilder::new(BaseBuilder::new().with_name("Ruby").with_script(ruby)).build(&mut vault.graph);
        let mut saved = Progress { quests: ["Ruby".to_owned()].into(), ..Default::default() };
        follow_renames(&mut saved, &vault.graph);
        vault.graph[prize].set_name("Garnet");

        let dormant = vec![Dormant { scene: engine.scenes.add(vault), ..Default::default() }];
        LevelCache { dormant, ..Default::default() }.follow_renames(&mut saved, &engine.scenes);
        assert!(saved.quests.contains("Garnet"));
    }
}
