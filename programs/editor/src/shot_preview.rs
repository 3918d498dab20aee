//! A menu item that flies the editor's camera through the selected shot, and back to where it was.

use crate::{aids::Aids, menu_bar::BarItem};
use fyrox::{
    core::{algebra::Vector3, log::Log, uuid},
    engine::ApplicationLoopController,
    gui::message::UiMessage,
    scene::camera::Projection,
};
use fyroxed_base::{Editor, plugin::EditorPlugin, scene::GameScene};
use magpie_kit::tooling::PreviewPose;
use std::time::Instant;

pub struct ShotPreview {
    aids: Aids,
    item: BarItem,
    playing: Option<Playing>,
}

struct Playing {
    /// Sixty to a second.
    glimpses: Vec<PreviewPose>,
    began: Instant,
    /// The editor's own view, and how far its camera was from its pivot.
    home: (PreviewPose, f32),
}

impl ShotPreview {
    pub fn new(aids: Aids) -> Self {
        Self { aids, item: BarItem::default(), playing: None }
    }

    fn begin(&self, editor: &Editor) -> Option<Playing> {
        let aids = self.aids.get()?;
        let entry = editor.scenes.current_scene_entry_ref();
        let open = entry.controller.downcast_ref::<GameScene>()?;
        let (graph, view) = (&editor.engine.scenes[open.scene].graph, &open.camera_controller);
        let glimpses = (aids.preview_shot)(graph, *entry.selection.as_graph()?.nodes().first()?);
        let Projection::Perspective(lens) = graph[view.camera].projection() else { return None };
        let home = (**graph[view.pivot].local_transform().position(), [view.yaw(), view.pitch(), lens.fov]);
        (!glimpses.is_empty()).then(|| Playing { glimpses, began: Instant::now(), home: (home, view.z_offset) })
    }
}

fn show(((position, [yaw, pitch, fov]), offset): (PreviewPose, f32), editor: &mut Editor) {
    let Some(open) = editor.scenes.current_scene_entry_mut().controller.downcast_mut::<GameScene>() else { return };
    let (graph, view) = (&mut editor.engine.scenes[open.scene].graph, &mut open.camera_controller);
    view.set_yaw(yaw);
    view.set_pitch(pitch);
    view.z_offset = offset;
    graph[view.pivot].local_transform_mut().set_position(position);
    graph[view.camera].local_transform_mut().set_position(Vector3::z() * offset);
    if let Projection::Perspective(lens) = graph[view.camera].projection_mut() {
        lens.fov = fov;
    }
}

impl EditorPlugin for ShotPreview {
    fn on_start(&mut self, editor: &mut Editor) {
        self.item = BarItem::add("Preview Shot", uuid!("6f0b0a57-30d4-4f0c-9b39-1f6c1c0a7d02"), editor);
    }

    fn on_ui_message(&mut self, message: &mut UiMessage, editor: &mut Editor) {
        if !self.item.is_clicked(message, editor) {
            return;
        }
        if let Some(playing) = self.playing.take() {
            return show(playing.home, editor);
        }
        self.playing = self.begin(editor);
        if self.playing.is_none() {
            Log::err("Select a shot, or a trigger that holds one, in a perspective view.");
        }
    }

    fn on_update(&mut self, editor: &mut Editor, _: ApplicationLoopController) {
        let Some(playing) = &self.playing else { return };
        let now = playing.glimpses.get((playing.began.elapsed().as_secs_f32() * 60.0) as usize);
        show(now.map_or(playing.home, |glimpse| (*glimpse, 0.0)), editor);
        if now.is_none() {
            self.playing = None;
        }
    }

    /// The editor keeps updating for as long as this is so.
    fn is_in_preview_mode(&self, _: &Editor) -> bool {
        self.playing.is_some()
    }
}
