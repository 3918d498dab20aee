//! Runs the kit and the game from the game's `cdylib` crate, and swaps in each new build of it.
//!
//! The engine's own loader is not used. It takes one plugin from a library, where we have two,
//! and it unloads old code while the engine still holds pointers into it.

// In a development build the engine is a shared library, so that reloaded code uses the same one.
#[cfg(shared_engine)]
use fyrox_dylib as _;

mod compiler;
mod library;

use compiler::{Build, Compiler};
use fyrox::plugin::{DynamicPlugin, Plugin};
use magpie_kit::{
    Launch,
    tooling::{EditorAids, Entries},
};
use std::{
    cell::RefCell,
    path::PathBuf,
    rc::Rc,
    time::{Duration, SystemTime},
};

pub enum News {
    Compiling,
    /// New code is running, which was saved at this time.
    Reloaded(SystemTime),
    Failed(String),
}

struct State {
    compiler: Compiler,
    file: PathBuf,
    library: Entries,
    /// As JSON, or empty in the editor.
    launch: String,
    /// The newest build's plugins that the engine has yet to take, and when their source was saved.
    waiting: [Option<Box<dyn Plugin>>; 2],
    saved: SystemTime,
    /// Heard of while waiting.
    early: Option<Build>,
    news: Vec<News>,
}

/// The code that is running.
#[derive(Clone)]
pub struct Code(Rc<RefCell<State>>);

impl Code {
    /// Builds and loads it, and starts to watch the source. Give both plugins to the engine, in order.
    pub fn start(launch: Option<&Launch>) -> Result<(Self, [Reloadable; 2]), String> {
        if !cfg!(shared_engine) {
            return Err("--tune needs a development build".to_owned());
        }
        let launch = launch.map(serde_json::to_string).transpose().map_err(|why| why.to_string())?.unwrap_or_default();
        let (compiler, file) = Compiler::start()?;
        let library = library::load(&file)?;
        let [kit, game] = (library.plugins)(&launch, true);
        let state = State {
            compiler,
            file,
            library,
            launch,
            waiting: [None, None],
            saved: SystemTime::now(),
            early: None,
            news: Vec::new(),
        };
        let code = Self(Rc::new(RefCell::new(state)));
        Ok((
            code.clone(),
            [(0, kit), (1, game)].map(|(index, plugin)| Reloadable { code: code.clone(), index, plugin }),
        ))
    }

    /// Call it on every update. A finished build is swapped in at the end of that one.
    pub fn news(&self) -> Vec<News> {
        let state = &mut *self.0.borrow_mut();
        while let Some(build) = state.early.take().or_else(|| state.compiler.builds.try_recv().ok()) {
            let loaded = match build {
                Build::Began => {
                    state.news.push(News::Compiling);
                    continue;
                }
                Build::Done { saved } => library::load(&state.file).map(|library| (library, saved)),
                Build::Failed(why) => Err(why),
            };
            match loaded {
                Ok((library, saved)) => {
                    (state.library, state.saved, state.waiting) =
                        (library, saved, (library.plugins)(&state.launch, false).map(Some));
                    // What follows is news of a later save.
                    break;
                }
                Err(why) => state.news.push(News::Failed(format!("The old code keeps running.\n{why}"))),
            }
        }
        std::mem::take(&mut state.news)
    }

    /// Sleeps until the compiler has something to say, or for this long.
    pub fn wait(&self, most: Duration) {
        let state = &mut *self.0.borrow_mut();
        if state.early.is_none() {
            state.early = state.compiler.builds.recv_timeout(most).ok();
        }
    }

    /// None between a build and its swap, when the scripts are not that build's.
    pub fn editor_aids(&self) -> Option<EditorAids> {
        let state = self.0.borrow();
        state.waiting.iter().all(Option::is_none).then_some(state.library.aids)
    }
}

/// The kit's plugin or the game's.
pub struct Reloadable {
    code: Code,
    index: usize,
    plugin: Box<dyn Plugin>,
}

impl DynamicPlugin for Reloadable {
    fn display_name(&self) -> String {
        ["the kit", "the game"][self.index].to_owned()
    }

    fn is_reload_needed_now(&self) -> bool {
        self.code.0.borrow().waiting[self.index].is_some()
    }

    fn as_loaded_ref(&self) -> &dyn Plugin {
        &*self.plugin
    }

    fn as_loaded_mut(&mut self) -> &mut dyn Plugin {
        &mut *self.plugin
    }

    fn is_loaded(&self) -> bool {
        true
    }

    fn reload(
        &mut self,
        fill_and_register: &mut dyn FnMut(&mut dyn Plugin) -> Result<(), String>,
    ) -> Result<(), String> {
        let state = &mut *self.code.0.borrow_mut();
        self.plugin = state.waiting[self.index].take().ok_or("there is no build to load")?;
        if state.waiting.iter().all(Option::is_none) {
            state.news.push(News::Reloaded(state.saved));
        }
        fill_and_register(&mut *self.plugin)
    }
}
