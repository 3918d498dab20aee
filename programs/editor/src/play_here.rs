//! A menu item that plays the scene with the thief where the editor's camera is looking.

use crate::menu_bar::BarItem;
use fyrox::{
    core::{algebra::Vector3, log::Log, uuid},
    gui::message::UiMessage,
};
use fyroxed_base::{Editor, Message, camera::PickingOptions, plugin::EditorPlugin, scene::GameScene};
use magpie_kit::tooling::Start;

/// Metres back towards the camera, so that she is clear of a wall that it looks at, and drops to the floor.
const CLEARANCE: f32 = 0.6;

#[derive(Default)]
pub struct PlayHere {
    item: BarItem,
}

impl EditorPlugin for PlayHere {
    fn on_start(&mut self, editor: &mut Editor) {
        self.item = BarItem::add("Play Here", uuid!("6f0b0a57-30d4-4f0c-9b39-1f6c1c0a7d01"), editor);
    }

    fn on_ui_message(&mut self, message: &mut UiMessage, editor: &mut Editor) {
        if !self.item.is_clicked(message, editor) {
            return;
        }
        let start =
            where_it_looks(editor).ok_or_else(|| "Point the middle of the view at something to stand on.".to_owned());
        match start.and_then(|start| start.leave()) {
            Ok(()) => {
                editor.message_sender.send(Message::SwitchToEditMode);
                editor.message_sender.send(Message::SwitchToBuildMode { play_after_build: true });
            }
            Err(why) => Log::err(why),
        }
    }

    /// A start that no game took, as after a failed build, must not surprise the next Play.
    fn on_message(&mut self, message: &Message, _: &mut Editor) {
        if let Message::SwitchMode = message {
            Start::take();
        }
    }

    fn on_exit(&mut self, _: &mut Editor) {
        Start::take();
    }
}

fn where_it_looks(editor: &mut Editor) -> Option<Start> {
    let open = editor.scenes.current_scene_entry_mut().controller.downcast_mut::<GameScene>()?;
    let (graph, view) = (&editor.engine.scenes[open.scene].graph, &mut open.camera_controller);
    let look = graph[view.camera].look_vector().try_normalize(1e-6)?;
    let options = PickingOptions {
        cursor_pos: view.screen_size / 2.0,
        editor_only: false,
        filter: Some(&mut |_, node| node.is_mesh()),
        ignore_back_faces: true,
        use_picking_loop: false,
        method: Default::default(),
        settings: &editor.settings.selection,
    };
    let seen = view.pick(graph, options)?.position;
    Some(Start { feet: seen - look * CLEARANCE + Vector3::y() * 0.05, yaw: look.x.atan2(look.z).to_degrees() })
}
