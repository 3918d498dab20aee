//! Draws the arcs, orbits, volumes and paths of what is selected, and has a figure's table show its clips.

use crate::aids::Aids;
use fyrox::engine::ApplicationLoopController;
use fyroxed_base::{Editor, message::Message, plugin::EditorPlugin, scene::GameScene};

pub struct Gizmos(pub Aids);

impl EditorPlugin for Gizmos {
    fn on_post_update(&mut self, editor: &mut Editor, _: ApplicationLoopController) {
        let aids = self.0.get();
        let entry = editor.scenes.current_scene_entry_ref();
        let (Some(aids), Some(open)) = (aids, entry.controller.downcast_ref::<GameScene>()) else { return };
        let scene = &mut editor.engine.scenes[open.scene];
        for &node in entry.selection.as_graph().map(|selection| selection.nodes()).unwrap_or_default() {
            (aids.draw_gizmos)(&scene.graph, node, &mut scene.drawing_context);
            if (aids.show_matches)(node, &mut scene.graph) {
                editor.message_sender.send(Message::ForceSync);
            }
        }
    }
}
