//! Runs the kit and the game from `game_dylib`, and swaps in each new build of it.
//!
//! The engine's own loader is not used. It takes one plugin from a library, where we have two,
//! and it unloads old code while the engine still holds pointers into it.

use fyrox::{
    engine::Engine,
    plugin::{DynamicPlugin, Plugin},
};
use libloading::Library;
use std::{
    cell::RefCell,
    env::consts::{DLL_PREFIX, DLL_SUFFIX},
    fs,
    path::PathBuf,
    rc::Rc,
    time::SystemTime,
};

type Entry = fn() -> Box<dyn Plugin>;

const ENTRIES: [&str; 2] = ["kit_plugin", "game_plugin"];

struct Builds {
    path: PathBuf,
    last_seen: Option<SystemTime>,
    /// The entries of the newest build, and how many came before it.
    newest: Option<([Entry; 2], u32)>,
}

impl Builds {
    fn load_if_new(&mut self) -> Result<(), String> {
        // The file is gone for a moment while cargo replaces it.
        let Ok(modified) = fs::metadata(&self.path).and_then(|about| about.modified()) else { return Ok(()) };
        if self.last_seen.replace(modified) != Some(modified) {
            let entries = self.load().map_err(|why| format!("{}: {why}", self.path.display()))?;
            self.newest = Some((entries, self.newest.map_or(0, |(_, number)| number + 1)));
        }
        Ok(())
    }

    fn load(&self) -> Result<[Entry; 2], Box<dyn std::error::Error>> {
        // Under a new name each time, or the system would hand back the library that it has.
        let folder = self.path.parent().ok_or("it has no folder")?;
        let copy = tempfile::Builder::new().suffix(DLL_SUFFIX).tempfile_in(folder)?.into_temp_path();
        fs::copy(&self.path, &copy)?;
        // SAFETY: the library is our own, built by the same compiler against the same engine, and
        // its entries have this type. It is never unloaded, so they stay valid.
        unsafe {
            let library = Box::leak(Box::new(Library::new(copy.as_os_str())?));
            Ok([*library.get::<Entry>(ENTRIES[0])?, *library.get::<Entry>(ENTRIES[1])?])
        }
    }
}

struct Reloadable {
    builds: Rc<RefCell<Builds>>,
    entry: usize,
    build: u32,
    plugin: Box<dyn Plugin>,
}

pub fn add_plugins(engine: &mut Engine) -> Result<(), String> {
    if !cfg!(debug_assertions) {
        return Err("--tune needs a development build".to_owned());
    }
    let program = std::env::current_exe().map_err(|why| why.to_string())?;
    let mut builds = Builds {
        path: program.with_file_name(format!("{DLL_PREFIX}game_dylib{DLL_SUFFIX}")),
        last_seen: None,
        newest: None,
    };
    builds.load_if_new()?;
    let missing = || format!("there is no {}; run `cargo build -p game_dylib` first", builds.path.display());
    let (entries, build) = builds.newest.ok_or_else(missing)?;
    let builds = Rc::new(RefCell::new(builds));
    for (entry, make) in entries.into_iter().enumerate() {
        engine.add_dynamic_plugin_custom(Reloadable { builds: builds.clone(), entry, build, plugin: make() });
    }
    Ok(())
}

impl DynamicPlugin for Reloadable {
    fn display_name(&self) -> String {
        ENTRIES[self.entry].to_owned()
    }

    fn is_reload_needed_now(&self) -> bool {
        let mut builds = self.builds.borrow_mut();
        // Only the first looks, so that no tick runs with the two from different builds.
        if self.entry == 0
            && let Err(why) = builds.load_if_new()
        {
            eprintln!("error: {why}; the old code keeps running");
        }
        builds.newest.is_some_and(|(_, build)| build != self.build)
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
        let (entries, build) = self.builds.borrow().newest.ok_or("there is no build to load")?;
        (self.plugin, self.build) = (entries[self.entry](), build);
        fill_and_register(&mut *self.plugin)
    }
}
