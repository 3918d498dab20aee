//! For the programs round a game: its executor, its editor and its checks.

pub use magpie_core::{
    console::{complain, conclude, note_loss, print, say, with_options},
    files::{decode, is_draft_of, move_home, read_text, replace_file, scene_named},
    panics::quietly,
    spelling::{find_named, is_alike, suggestion},
    tuning::kind_of,
    window::{event_loop, run_window},
    world::fixed_triangles,
};
pub use magpie_figure::matched_clips;
pub use magpie_gltf::is_model_file;
pub use magpie_live::{FileChange, Watch, key_letters, watch};
pub use magpie_runtime::LevelLoader;
pub use magpie_story::wiring_faults;

use crate::{ClipRow, Registry, Thief, Trigger, Watcher, prelude::*};
use fyrox::scene::debug::SceneDrawingContext;

/// Draws for every script on the node and below it. A waypoint shows its watcher too.
pub fn draw_gizmos(registry: &Registry, graph: &Graph, selected: Handle<Node>, lines: &mut SceneDrawingContext) {
    let top = graph.find_up(selected, &mut |node| node.has_script::<Watcher>()).map_or(selected, |(top, _)| top);
    registry.draw_gizmos(graph, top, lines);
}

/// A view for each sixtieth of a second of the shot on this node, or in this trigger: its position, and its yaw, pitch
/// and field of view in radians. Empty if there is no shot.
///
/// She stands in the trigger, or else where the scene has her.
pub fn preview_shot(graph: &Graph, selected: Handle<Node>) -> Vec<(Vector3<f32>, [f32; 3])> {
    let shot_of = |node: &Node| node.try_get_scripts().find_map(Trigger::shot);
    let shot = graph.try_get_node(selected).ok().and_then(shot_of).unwrap_or(selected);
    let find = |is_it: &dyn Fn(&Node) -> bool| graph.pair_iter().find(|(_, it)| is_it(it)).map(|(it, _)| it);
    let player = find(&|it| shot_of(it) == Some(shot)).or_else(|| find(&|it| it.has_script::<Thief>()));
    magpie_camera::preview_shot(graph, shot, player.unwrap_or(shot))
}

/// A blank item of each list that the kit's scripts have, which reflection cannot make.
pub fn blank_items() -> Vec<Box<dyn Reflect>> {
    magpie_story::blank_items().into_iter().chain([Box::new(ClipRow::default()) as _]).collect()
}
