//! The designer's tools, on the function keys. `docs/tuning.md` describes them.

mod insight;
mod notice;
mod panel;
mod saved_files;
mod saved_values;
mod snapshot;
mod tape;
mod values;
mod watch;

pub use notice::Notice;
pub(crate) use saved_files::Saved;
pub(crate) use snapshot::Snapshot;
pub(crate) use tape::Tape;
pub use watch::{FileChange, Watch, watch};

use crate::clock::Clock;
use fyrox::{
    gui::{HorizontalAlignment, UiContainer, UserInterface, message::UiMessage},
    plugin::PluginContext,
    scene::Scene,
};
use insight::Insight;
use magpie_core::{
    SceneRun, ViaSerde,
    files::replace_file,
    overlay::{Overlay, Painter},
    tuning::prelude::*,
};
use magpie_runtime::{ActiveScene, LevelLoader, LevelStart, screen_size};
use panel::Panel;
use saved_files::SavedFiles;
use std::path::Path;
use values::Changes;

/// Seconds for which a failure is shown that no further save will clear.
const TROUBLE_TIME: f32 = 12.0;

#[derive(Debug, Default, Visit)]
#[visit(optional)]
pub(crate) struct Workbench {
    pub clock: Clock,
    pub tape: Tape,
    pub insight: Insight,
    notice: Notice,
    status: Overlay,
    changes: ViaSerde<Changes>,
    /// Newer code may have other values, so the panel itself is built again.
    panel_ui: Handle<UserInterface>,
    #[visit(skip)]
    panel: Option<Panel>,
    #[visit(skip)]
    saved_files: SavedFiles,
}

impl Workbench {
    pub fn has_changes(&self) -> bool {
        self.changes.count() > 0
    }

    pub fn needs_pointer(&self) -> bool {
        self.panel_ui.is_some()
    }

    /// For a level that has just been opened.
    pub fn start_over(&mut self, graph: &mut Graph) {
        (self.tape, self.saved_files) = Default::default();
        self.changes.make_again(graph);
    }

    /// For a scene that she has just come into.
    pub fn move_to(&mut self, graph: &mut Graph) {
        self.tape.drop_mark();
        self.changes.make_again(graph);
    }

    /// For trouble that may come again on every tick.
    pub fn complain_once(&mut self, why: &str) {
        if !self.notice.is_showing(why) {
            self.notice.complain(why, TROUBLE_TIME);
        }
    }

    pub fn press(&mut self, key: &str, scene: Handle<Scene>, run: &SceneRun, ctx: &mut PluginContext) {
        match key {
            "F2" if self.panel_ui.is_some() => self.close_panel(ctx.user_interfaces),
            "F2" => self.open_panel(scene, ctx),
            "F3" => self.insight.is_on ^= true,
            "F6" => self.tape.press(&ctx.scenes[scene].graph, run),
            "F7" => self.clock.is_stopped ^= true,
            "F8" => self.clock.step(),
            "F9" => self.clock.slow_down(),
            _ => {}
        }
    }

    fn close_panel(&mut self, uis: &mut UiContainer) {
        if uis.is_valid_handle(self.panel_ui) {
            uis.remove(self.panel_ui);
        }
        (self.panel, self.panel_ui) = Default::default();
    }

    fn open_panel(&mut self, scene: Handle<Scene>, ctx: &mut PluginContext) {
        self.close_panel(ctx.user_interfaces);
        let screen = screen_size(ctx.graphics_context);
        let panel = Panel::open(&ctx.scenes[scene].graph, &self.changes, screen, ctx.user_interfaces);
        (self.panel_ui, self.panel) = (panel.ui, Some(panel));
    }

    /// Without a `level`, the scene was loaded by other code.
    pub fn handle(
        &mut self,
        message: &UiMessage,
        ui: Handle<UserInterface>,
        active: &ActiveScene,
        level: &Path,
        ctx: &mut PluginContext,
    ) {
        let Some(panel) = self.panel.as_ref().filter(|panel| panel.ui == ui) else { return };
        let loader = LevelLoader::within(ctx, &active.run.registry);
        let (graph, ui) = (&mut ctx.scenes[active.scene].graph, &mut ctx.user_interfaces[ui]);
        if panel.handle(message, graph, &mut self.changes, ui) && self.changes.count() > 0 {
            match self.changes.save(graph, level, &loader, ctx.resource_manager) {
                Ok(files) => files.iter().for_each(|file| self.notice.tell(&format!("saved {}", file.display()))),
                Err(why) => self.notice.complain(&format!("Nothing was saved: {why}"), TROUBLE_TIME),
            }
            panel.refresh(graph, &self.changes, ui);
        }
    }

    pub fn save_recording(&mut self, level_start: &LevelStart, folder: &Path, graph: &Graph, run: &SceneRun) {
        let feet = run
            .camera(graph)
            .and_then(|camera| camera.report().subject)
            .map(|subject| subject.feet)
            .filter(|_| !self.tape.recording.is_full());
        let text = self.tape.recording.to_playtest(self.tape.now(), level_start, feet, run.registry.bindings());
        let level = level_start.level.file_stem().unwrap_or_default().to_string_lossy();
        let free = (1u32..)
            .map(|number| folder.join(format!("{level}-{number}.toml")))
            .find(|file| magpie_core::platform::size(file).is_err());
        let file = free.unwrap_or_default();
        match replace_file(&file, text.as_bytes()) {
            Ok(()) => self.notice.tell(&format!("recorded {}", file.display())),
            Err(why) => self.notice.complain(&format!("Nothing was recorded: {why}"), TROUBLE_TIME),
        }
    }

    /// Takes up whatever has been saved.
    pub fn follow_saves(
        &mut self,
        level: &Path,
        active: &ActiveScene,
        loader: &LevelLoader,
        ctx: &mut PluginContext,
    ) -> Option<Saved> {
        let running = &mut ctx.scenes[active.scene].graph;
        let (change, saved) =
            self.saved_files.poll((level, running), loader, &active.run.registry, ctx.resource_manager)?;
        let complain = |why| self.notice.complain(&format!("The level stays as it was.\n{why}"), f32::INFINITY);
        let mut saved = saved.map_err(complain).ok()?;
        let graph = match &mut saved {
            Saved::Values => running,
            Saved::Level(scene) => {
                self.changes.make_again(&mut scene.graph);
                &mut scene.graph
            }
        };
        if let Some(panel) = &self.panel {
            panel.refresh(graph, &self.changes, &mut ctx.user_interfaces[panel.ui]);
        }
        self.notice.reloaded(&change.files[0].display().to_string(), change.saved);
        Some(saved)
    }

    pub fn show(&mut self, scene: Option<Handle<Scene>>, ctx: &mut PluginContext) {
        if let Some(scene) = scene.filter(|_| self.panel_ui.is_some() && self.panel.is_none()) {
            self.open_panel(scene, ctx);
        }
        self.notice.update(ctx.dt, ctx.user_interfaces);
        let time = match self.clock.slowness() {
            _ if self.clock.is_stopped => Some("Paused. F8 steps, F7 goes on.".to_owned()),
            1.0 => None,
            share => Some(format!("{:.0}% speed. F9 changes it.", share * 100.0)),
        };
        let lines: Vec<_> = time.as_deref().into_iter().chain(self.tape.status()).collect();
        self.status.show(ctx.user_interfaces, &lines, |painter| {
            if !lines.is_empty() {
                painter.card(
                    -8.0,
                    300.0,
                    Painter::NIGHT,
                    HorizontalAlignment::Center,
                    &[(&lines.join("\n"), 15.0, Painter::GOLD)],
                );
            }
        });
    }
}
