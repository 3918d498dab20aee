//! What the editor asks of a game's code. That may have been reloaded, so only the engine's types cross over.

use crate::{Figure, Project, Registry, Thief, Trigger, Watcher, prelude::*};
use fyrox::{plugin::Plugin, scene::debug::SceneDrawingContext};
use std::sync::{Arc, OnceLock};

/// A camera's position, and its yaw, pitch and field of view in radians.
pub type PreviewPose = (Vector3<f32>, [f32; 3]);
/// The origin and direction of the rays through where it began and where it is.
type Drag = [[Vector3<f32>; 2]; 2];
type UnmetNeed = (Handle<Node>, String);

/// All that a reloadable library offers.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct Entries {
    /// The kit's and the game's.
    pub plugins: fn(launch: &str, begins: bool) -> [Box<dyn Plugin>; 2],
    /// For the editor.
    pub aids: EditorAids,
}

/// The editor's questions about a scene.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct EditorAids {
    /// For every script on the node and below it.
    pub draw_gizmos: fn(&Graph, Handle<Node>, &mut SceneDrawingContext),
    /// A view for each sixtieth of a second of the shot on this node, or in this trigger. Empty if there is no shot.
    pub preview_shot: fn(&Graph, Handle<Node>) -> Vec<PreviewPose>,
    /// See [`Figure::show_matches`].
    pub show_matches: fn(Handle<Node>, &mut Graph) -> bool,
    /// A flow field's arrows, after a drag.
    pub turn_arrow: fn(&Graph, Handle<Node>, Drag) -> Option<Vec<f32>>,
    /// See [`Registry::unmet_needs`].
    pub unmet_needs: fn(&Graph) -> Vec<UnmetNeed>,
}

impl EditorAids {
    /// Those of a game.
    pub const fn of<G: Project>() -> Self {
        #[cfg(feature = "herding")]
        let turn_arrow = crate::herding::turn_arrow;
        #[cfg(not(feature = "herding"))]
        let turn_arrow = |_: &Graph, _, _| None;
        let unmet_needs = |graph: &Graph| registry::<G>().unmet_needs(graph);
        Self {
            draw_gizmos: draw_gizmos::<G>,
            preview_shot,
            show_matches: Figure::show_matches,
            turn_arrow,
            unmet_needs,
        }
    }
}

/// A program, or one build of a library, holds one game.
fn registry<G: Project>() -> &'static Registry {
    static REGISTRY: OnceLock<Arc<Registry>> = OnceLock::new();
    REGISTRY.get_or_init(|| G::kit().registry())
}

/// A waypoint shows its watcher too.
fn draw_gizmos<G: Project>(graph: &Graph, selected: Handle<Node>, lines: &mut SceneDrawingContext) {
    let top = graph.find_up(selected, &mut |node| node.has_script::<Watcher>()).map_or(selected, |(top, _)| top);
    registry::<G>().draw_gizmos(graph, top, lines);
}

/// She stands in the trigger, or else where the scene has her.
fn preview_shot(graph: &Graph, selected: Handle<Node>) -> Vec<PreviewPose> {
    let shot_of = |node: &Node| node.try_get_scripts().find_map(Trigger::shot);
    let shot = graph.try_get_node(selected).ok().and_then(shot_of).unwrap_or(selected);
    let find = |is_it: &dyn Fn(&Node) -> bool| graph.pair_iter().find(|(_, it)| is_it(it)).map(|(it, _)| it);
    let player = find(&|it| shot_of(it) == Some(shot)).or_else(|| find(&|it| it.has_script::<Thief>()));
    magpie_director::preview_shot(graph, shot, player.unwrap_or(shot))
}
