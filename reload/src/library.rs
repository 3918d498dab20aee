//! One build of `game_dylib`, loaded.

use fyrox::{
    core::{algebra::Vector3, pool::Handle},
    plugin::Plugin,
    scene::{debug::SceneDrawingContext, graph::Graph, node::Node},
};
use magpie_kit::{Figure, Kit, Registry, herding::turn_arrow, tooling::preview_shot};
use std::{
    env::consts::DLL_SUFFIX,
    error::Error,
    fs,
    path::Path,
    sync::{Arc, LazyLock},
};

/// What the editor asks of the code about a selected node.
#[derive(Clone, Copy)]
pub struct EditorAids {
    pub draw_gizmos: fn(&Graph, Handle<Node>, &mut SceneDrawingContext),
    pub preview_shot: fn(&Graph, Handle<Node>) -> Vec<PreviewPose>,
    pub show_matches: fn(Handle<Node>, &mut Graph) -> bool,
    pub turn_arrow: fn(&Graph, Handle<Node>, Drag) -> Option<Vec<f32>>,
}

/// A camera's position, and its yaw, pitch and field of view in radians.
pub type PreviewPose = (Vector3<f32>, [f32; 3]);

/// The origin and direction of the rays through where it began and where it is.
type Drag = [[Vector3<f32>; 2]; 2];

impl EditorAids {
    /// For scripts that were not loaded from a library.
    pub const BUILT_IN: Self = Self { draw_gizmos, preview_shot, show_matches: Figure::show_matches, turn_arrow };
}

fn draw_gizmos(graph: &Graph, selected: Handle<Node>, lines: &mut SceneDrawingContext) {
    static REGISTRY: LazyLock<Arc<Registry>> = LazyLock::new(|| Kit::default().registry());
    magpie_kit::tooling::draw_gizmos(&REGISTRY, graph, selected, lines);
}

/// Only the engine's types cross over, since ours may differ from one build to the next.
#[derive(Clone, Copy)]
pub struct Library {
    pub plugins: fn(launch: &str) -> [Box<dyn Plugin>; 2],
    pub aids: EditorAids,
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
            let aids = EditorAids {
                draw_gizmos: *library.get("draw_gizmos")?,
                preview_shot: *library.get("preview_shot")?,
                show_matches: *library.get("show_matches")?,
                turn_arrow: *library.get("turn_arrow")?,
            };
            Ok(Self { plugins: *library.get("plugins")?, aids })
        }
    }
}
