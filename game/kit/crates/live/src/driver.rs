//! The open level, the devices, and whether time passes.

use crate::{
    Host, Mode,
    cards::{Cards, Shown},
    devices::Devices,
    host::HostState,
    workbench::{Snapshot, Workbench},
};
use fyrox::{
    event::Event as OsEvent,
    gui::{UserInterface, message::UiMessage},
    plugin::PluginContext,
    scene::Scene,
};
use magpie_core::{
    Bindings, Controls, Event, InputFrame, Progress, ViaSerde, WARM_UP_TICKS, scripts::script, tuning::prelude::*,
};
use magpie_runtime::{ActiveScene, Driver, FramePlan, LevelCache, LevelStart, MainLoop, Plan, Turn, screen_size};
use magpie_story::{Speech, Story};
use std::path::Path;

/// The driver of play by a person.
#[derive(Debug, Default, Visit)]
#[visit(optional)]
pub struct LiveDriver {
    #[visit(skip)]
    host: Host,
    devices: Devices,
    pub(crate) workbench: Workbench,
    pub(crate) levels: LevelCache,
    pub(crate) cards: Cards,
    pub(crate) speech: Speech,
    /// None while the game loads its scenes by itself.
    pub(crate) level_start: ViaSerde<Option<LevelStart>>,
    pub(crate) scene: Handle<Scene>,
    /// It is put back on each of a few ticks, until the physics engine has caught up with it.
    pub(crate) restoring: Option<Snapshot>,
    pub(crate) restoring_ticks: u32,
    was_in_a_menu: bool,
}

impl Driver for LiveDriver {
    fn levels(&self) -> &LevelCache {
        &self.levels
    }

    fn plan(&mut self, main: &mut MainLoop, ctx: &mut PluginContext) -> Plan {
        let host = self.host.clone();
        let host = &mut *host.state();
        self.change_level(host, main, ctx);
        host.status.awaits_level = host.wanted.is_some() || self.travel(main, ctx);
        let watched = main.watched(ctx.scenes).map(|active| active.scene);
        self.take_presses(watched.and_then(|scene| main.get_mut(scene)), host, ctx);

        let is_still = host.mode == Mode::Paused || host.status.awaits_level;
        let is_due = self.workbench.clock.is_due(if is_still { 0.0 } else { host.preferences.game_speed });
        let (scene, was_restoring) = (watched.unwrap_or(self.scene), self.restoring.is_some());
        let MainLoop { active, controls, .. } = main;
        let mut played = active.iter_mut().find(|active| active.scene == scene);
        let unready = played.as_mut().and_then(|it| self.get_ready(it, is_due, controls, &mut ctx.scenes[scene].graph));
        if is_due && was_restoring && unready.is_some() {
            self.workbench.clock.put_off();
        }
        host.status.is_tuned = self.workbench.has_changes();
        host.status.has_ticked = is_due && unready.is_none();
        let mut turn = unready.unwrap_or(Turn::Wait);
        if host.status.has_ticked || host.mode != Mode::Playing {
            let input = self.read_input(played.as_deref(), host, ctx);
            if host.status.has_ticked {
                host.retry = false;
                let input = if played.is_some() { self.workbench.tape.pass(input) } else { input };
                turn = Turn::Play { input, is_awake: true };
            }
        }
        let pads = if host.mode == Mode::Playing { self.devices.each_pad.frames } else { Default::default() };
        active.iter_mut().for_each(|active| active.run.gamepads.frames = pads);
        Plan { scene, turn, others_tick: is_due, pace: self.workbench.clock.pace }
    }

    fn review(&mut self, plan: Plan, main: &mut MainLoop, ctx: &mut PluginContext) {
        if let Some(ActiveScene { run, .. }) = main.get_mut(plan.scene).filter(|_| plan.turn != Turn::Wait) {
            let graph = &mut ctx.scenes[plan.scene].graph;
            match &self.restoring {
                Some(snapshot) => snapshot.restore(graph, run, true),
                None => {
                    self.devices.each_pad.claimed.clone_from(&run.gamepads.claimed);
                    self.workbench.insight.note_tick(graph, run);
                }
            }
        }
        if self.workbench.tape.is_looping() {
            // What is only being shown again is not achieved again.
            main.events.retain(|event| !matches!(event, Event::Quest(_)));
        }
        let (host, watched) = (self.host.clone(), main.watched(ctx.scenes).map(|active| active.scene));
        let host = &mut *host.state();
        host.events.clone_from(&main.events);
        if !main.unmet_needs.is_empty() && !host.hides_workbench {
            self.workbench.complain_once(&main.unmet_needs[..main.unmet_needs.len().min(12)].join("\n"));
        }
        self.tell_place(watched, host, ctx);
        self.tell_player(watched, main, host, ctx);
        self.workbench.show(watched, ctx);
    }

    fn plan_frame(&mut self, share: f32) -> FramePlan {
        let is_still = self.restoring.is_some() || self.workbench.tape.is_looping() || self.workbench.clock.is_stopped;
        let mouse =
            if is_still { Default::default() } else { self.devices.pending_mouse(&self.host.state().preferences) };
        FramePlan { share: self.workbench.clock.share(share), mouse }
    }

    fn review_frame(&mut self, main: &MainLoop, ctx: &mut PluginContext) {
        let watched = main.watched(ctx.scenes).map(|active| (&ctx.scenes[active.scene].graph, active));
        self.workbench.insight.draw(watched, ctx.user_interfaces);
        if self.workbench.insight.is_on {
            // Its shapes are for this frame, and the engine lays out and draws a screen only in a tick.
            for ui in ctx.user_interfaces.iter_mut() {
                ui.update(screen_size(ctx.graphics_context), 0.0, &Default::default());
            }
        }
    }
}

impl LiveDriver {
    pub fn host(&self) -> Host {
        self.host.clone()
    }

    pub fn set_bindings(&self, bindings: &Bindings) {
        self.host.state().preferences.bindings.clone_from(bindings);
    }

    /// For [`Host::progress`].
    pub fn note_progress(&self, progress: &Progress) {
        let known = &mut self.host.state().progress;
        if **known != *progress {
            *known = progress.clone().into();
        }
    }

    pub fn is_done(&self, quest: &str) -> bool {
        self.host.state().progress.quests.contains(quest)
    }

    pub fn handle_os_event(&mut self, event: &OsEvent<()>) {
        self.devices.handle(event);
    }

    pub fn handle_ui_message(
        &mut self,
        message: &UiMessage,
        ui: Handle<UserInterface>,
        main: &MainLoop,
        ctx: &mut PluginContext,
    ) {
        if let Some(active) = main.watched(ctx.scenes) {
            self.workbench.handle(message, ui, active, &self.levels.file, ctx);
        }
    }

    /// Takes all that the devices have gathered, even if no tick will have it.
    fn read_input(&mut self, played: Option<&ActiveScene>, host: &HostState, ctx: &PluginContext) -> InputFrame {
        let is_flying = played.is_some_and(|it| it.run.player(&ctx.scenes[it.scene].graph).craft.is_some());
        let input = InputFrame { retry: host.retry, ..self.devices.read(&host.preferences, is_flying) };
        match host.mode != Mode::Playing || played.is_some_and(|it| it.free_camera.is_on()) {
            true => InputFrame { assists: input.assists, retry: input.retry, ..Default::default() },
            false => input,
        }
    }

    fn tell_place(&self, watched: Option<Handle<Scene>>, host: &mut HostState, ctx: &PluginContext) {
        host.status.scene = watched.filter(|_| !ctx.scenes.is_valid_handle(self.scene)).unwrap_or(self.scene);
        if host.level_file != *self.levels.file {
            (host.status.level, host.level_file) = (self.levels.name().into_owned(), self.levels.file.to_path_buf());
        }
    }

    fn tell_player(
        &mut self,
        watched: Option<Handle<Scene>>,
        main: &mut MainLoop,
        host: &mut HostState,
        ctx: &mut PluginContext,
    ) {
        if let Some(ActiveScene { scene, run, .. }) = watched.and_then(|scene| main.get_mut(scene))
            && let Some(line) = run.states.get_mut::<Story>().line.take()
        {
            let line = script(&ctx.scenes[*scene].graph, line).cloned().unwrap_or_default();
            self.speech.say(&line, ctx.resource_manager, ctx.scenes);
        }
        let is_paused = host.mode == Mode::Paused || self.workbench.clock.is_stopped;
        self.speech.update(ctx.dt, is_paused, host.preferences.voice_volume, ctx.scenes);
        let mut shown = Shown { caption: self.speech.caption(), ..Default::default() };
        (host.status.is_in_a_shot, host.status.is_first_person) = (false, false);
        let mut rumble = 0.0;
        if let Some(ActiveScene { scene, run, .. }) = watched.and_then(|scene| main.get(scene)) {
            let graph = &ctx.scenes[*scene].graph;
            if let Some(story) = run.states.get::<Story>() {
                (shown.hint, shown.prompt) = (story.hint(graph), story.prompt(graph, &run.progress));
            }
            if let Some(camera) = run.camera(graph) {
                (shown.can_skip, host.status.is_in_a_shot) = (camera.can_skip(graph), camera.locks_input(graph));
                let report = camera.report();
                (host.status.is_first_person, rumble) = (report.is_first_person, report.rumble);
            }
        }
        let is_felt = host.mode == Mode::Playing && !is_paused;
        self.devices.rumble(if is_felt { rumble * host.preferences.rumble } else { 0.0 });
        self.cards.update(host, &main.registry, shown, ctx.dt, ctx.user_interfaces);
    }

    /// The turn of a scene that is new, or is being put back. None once it can be played.
    ///
    /// A playtest starts a scene by these same steps, or a recording would not repeat exactly.
    fn get_ready(
        &mut self,
        active: &mut ActiveScene,
        is_due: bool,
        controls: &mut Controls,
        graph: &mut Graph,
    ) -> Option<Turn> {
        if active.run.ticks == 0 && !active.holds_physics {
            return Some(Turn::Wait);
        }
        if let Some(snapshot) = (is_due && self.restoring.is_none()).then(|| self.workbench.tape.rewind()).flatten() {
            (self.restoring, self.restoring_ticks) = (Some(snapshot), 2);
        }
        match &self.restoring {
            None => (active.run.ticks < WARM_UP_TICKS).then_some(Turn::Settle { is_awake: true }),
            Some(snapshot) if self.restoring_ticks == 0 => {
                snapshot.restore(graph, &mut active.run, false);
                controls.latch(self.workbench.tape.last());
                self.restoring = None;
                active.run.events.clear();
                // A level may be reloaded on the last tick of a loop, and then the rewind has yet to come.
                (is_due && self.workbench.tape.is_at_its_end()).then_some(Turn::Wait)
            }
            Some(snapshot) => {
                self.restoring_ticks -= 1;
                snapshot.restore(graph, &mut active.run, true);
                Some(Turn::Settle { is_awake: false })
            }
        }
    }

    fn take_presses(&mut self, watched: Option<&mut ActiveScene>, host: &mut HostState, ctx: &mut PluginContext) {
        let is_in_a_menu = host.mode != Mode::Playing;
        if std::mem::replace(&mut self.was_in_a_menu, is_in_a_menu) && !is_in_a_menu {
            self.devices.released = false;
        }
        host.presses = self.devices.poll(&host.preferences, ctx.dt);
        host.letters.extend(self.devices.new_letters());
        host.letters.extend(host.presses.iter().filter_map(|press| Some((press.name.clone(), press.letter?))));
        host.status.device = self.devices.used_last();
        let has_camera = watched.as_ref().is_some_and(|active| active.run.index.camera.is_some());
        let wants_pointer = has_camera && !is_in_a_menu && !self.workbench.needs_pointer();
        self.devices.capture_pointer(wants_pointer, ctx.graphics_context);
        host.status.awaits_click = wants_pointer && self.devices.released;

        let Some(ActiveScene { scene, run, free_camera, .. }) = watched else { return };
        for press in host.presses.iter().filter(|_| host.mode != Mode::Backdrop && !host.hides_workbench) {
            match (press.name.as_str(), &*self.level_start) {
                ("F1", _) => free_camera.switch(run.index.camera, &mut ctx.scenes[*scene].graph),
                ("F5", Some(level_start)) => {
                    let folder = host.recordings.as_deref().unwrap_or(Path::new("recordings"));
                    self.workbench.save_recording(level_start, folder, &ctx.scenes[*scene].graph, run);
                }
                (key, _) => self.workbench.press(key, *scene, run, ctx),
            }
        }
        free_camera.set_listening(self.devices.has_pointer(), &mut ctx.scenes[*scene].graph);
        if self.workbench.insight.is_on != run.index.casts.is_some() {
            run.index.casts = self.workbench.insight.is_on.then(Default::default);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_reload_on_a_loops_last_tick_does_not_play_past_its_end() {
        let (graph, mut active, mut live) = (&mut Graph::new(), ActiveScene::default(), LiveDriver::default());
        active.run.ticks = WARM_UP_TICKS;
        live.workbench.tape.press(graph, &active.run);
        live.workbench.tape.pass(InputFrame::default());
        live.workbench.tape.press(graph, &active.run);
        (live.restoring, live.restoring_ticks) = (Some(Snapshot::take(graph, &active.run, false)), WARM_UP_TICKS);
        let is_ready = (0..20).any(|_| live.get_ready(&mut active, true, &mut Controls::default(), graph).is_none());
        assert!(is_ready && live.workbench.tape.now() == 0);
    }
}
