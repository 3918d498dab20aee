//! One build of `game_dylib`, loaded.

use fyrox::{
    core::pool::Handle,
    plugin::Plugin,
    scene::{debug::SceneDrawingContext, graph::Graph, node::Node},
};
use std::{env::consts::DLL_SUFFIX, error::Error, fs, path::Path};

/// Draws the gizmos of a selected node.
pub type DrawGizmos = fn(&Graph, Handle<Node>, &mut SceneDrawingContext);

/// Only the engine's types cross over, since ours may differ from one build to the next.
#[derive(Clone, Copy)]
pub struct Library {
    pub plugins: fn(launch: &str) -> [Box<dyn Plugin>; 2],
    pub draw_gizmos: DrawGizmos,
}

impl Library {
    pub fn load(path: &Path) -> Result<Self, String> {
        Self::load_copy(path).map_err(|why| format!("{}: {why}", path.display()))
    }

    fn load_copy(path: &Path) -> Result<Self, Box<dyn Error>> {
        // Under a new name each time, or the system would hand back the library that it has.
        let folder = path.parent().ok_or("it has no folder")?;
        let copy = tempfile::Builder::new().suffix(DLL_SUFFIX).tempfile_in(folder)?.into_temp_path();
        fs::copy(path, &copy)?;
        // SAFETY: the library is our own, built by the same compiler against the same engine, and
        // its entries have these types. It is never unloaded, so they stay valid.
        unsafe {
            let library = Box::leak(Box::new(libloading::Library::new(copy.as_os_str())?));
            Ok(Self { plugins: *library.get("plugins")?, draw_gizmos: *library.get("draw_gizmos")? })
        }
    }
}
