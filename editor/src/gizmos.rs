//! Draws the arcs, orbits, volumes and paths of what is selected.

use fyrox::engine::ApplicationLoopController;
use fyroxed_base::{Editor, plugin::EditorPlugin, scene::GameScene};
use reload::{Code, DrawGizmos};

/// Reloaded scripts have to be drawn by their own code.
pub struct Gizmos(pub Option<Code>);

impl EditorPlugin for Gizmos {
    fn on_post_update(&mut self, editor: &mut Editor, _: ApplicationLoopController) {
        let draw = self.0.as_ref().map_or(Some(magpie_kit::internal::draw_gizmos as DrawGizmos), Code::draw_gizmos);
        let entry = editor.scenes.current_scene_entry_ref();
        let (Some(draw), Some(open)) = (draw, entry.controller.downcast_ref::<GameScene>()) else { return };
        let scene = &mut editor.engine.scenes[open.scene];
        for &node in entry.selection.as_graph().map(|selection| selection.nodes()).unwrap_or_default() {
            draw(&scene.graph, node, &mut scene.drawing_context);
        }
    }
}
