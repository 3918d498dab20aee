//! Says in the Message Log what the open scene's scripts lack, as soon as they do.

use crate::aids::Aids;
use fyrox::{core::log::Log, engine::ApplicationLoopController};
use fyroxed_base::{Editor, Message, plugin::EditorPlugin, scene::GameScene};

pub struct Needs {
    aids: Aids,
    is_stale: bool,
    told: Vec<String>,
}

impl Needs {
    pub fn new(aids: Aids) -> Self {
        Self { aids, is_stale: true, told: Vec::new() }
    }
}

impl EditorPlugin for Needs {
    fn on_message(&mut self, _: &Message, _: &mut Editor) {
        self.is_stale = true;
    }

    fn on_post_update(&mut self, editor: &mut Editor, _: ApplicationLoopController) {
        let open = editor.scenes.current_scene_entry_ref().controller.downcast_ref::<GameScene>();
        let Some((open, aids)) = open.zip(self.aids.get()).filter(|_| self.is_stale) else { return };
        let graph = &editor.engine.scenes[open.scene].graph;
        let unmet = (aids.unmet_needs)(graph).into_iter().map(|(node, what)| format!("{}: {what}", graph[node].name()));
        let unmet = Vec::from_iter(unmet);
        unmet.iter().filter(|line| !self.told.contains(line)).for_each(Log::warn);
        (self.told, self.is_stale) = (unmet, false);
    }
}
