//! Play by a person: the open level, the devices, and whether time passes.

mod opening;

use crate::{
    Event, Registry,
    cards::Cards,
    cards::Shown,
    controls::{Controls, Devices, InputFrame},
    exchange::{Exchange, LevelStart, Mode},
    levels::LevelCache,
    plugin::{ActiveScene, screen_size},
    story::Speech,
    tick::WARM_UP_TICKS,
    tuning::prelude::*,
    via_serde::ViaSerde,
    workbench::{Snapshot, Workbench},
};
use fyrox::{
    gui::{UserInterface, message::UiMessage},
    plugin::PluginContext,
    scene::Scene,
};
use std::{path::Path, rc::Rc};

#[derive(Debug, Default, Visit)]
#[visit(optional)]
pub struct LiveDriver {
    #[visit(skip)]
    pub registry: Rc<Registry>,
    pub devices: Devices,
    pub workbench: Workbench,
    pub levels: LevelCache,
    cards: Cards,
    speech: Speech,
    /// None while the game loads its scenes by itself.
    level_start: ViaSerde<Option<LevelStart>>,
    scene: Handle<Scene>,
    /// It is put back on each of a few ticks, until the physics engine has caught up with it.
    restoring: Option<Snapshot>,
    restoring_ticks: u32,
    was_in_a_menu: bool,
}

impl LiveDriver {
    pub fn update(
        &mut self,
        runs: &mut Vec<ActiveScene>,
        controls: &mut Controls,
        exchange: &mut Exchange,
        ctx: &mut PluginContext,
    ) {
        self.travel(runs, exchange, ctx);
        let watched = runs.iter().position(|running| running.is_watched(ctx.scenes));
        self.take_presses(watched.map(|index| &mut runs[index]), exchange, ctx);
        let speed = if exchange.mode == Mode::Paused { 0.0 } else { exchange.preferences.game_speed };
        let is_due = self.workbench.clock.is_due(speed);
        let main = watched.or(runs.iter().position(|running| running.scene == self.scene));
        let was_restoring = self.restoring.is_some();
        let is_ready = main.is_none_or(|main| {
            let graph = &mut ctx.scenes[runs[main].scene].graph;
            self.get_ready(&mut runs[main], is_due, controls, graph, ctx.dt)
        });
        if is_due && was_restoring && !is_ready {
            self.workbench.clock.put_off();
        }

        (exchange.ticked, exchange.events) = (is_due && is_ready, Vec::new());
        controls.forget_presses();
        if exchange.ticked || exchange.mode != Mode::Playing {
            let is_flying = main.is_some_and(|main| runs[main].run.is_flying());
            let mut input = InputFrame { retry: exchange.retry, ..self.devices.read(&exchange.preferences, is_flying) };
            if exchange.mode != Mode::Playing || main.is_some_and(|main| runs[main].run.free_camera.is_on()) {
                input = InputFrame { assists: input.assists, retry: input.retry, ..Default::default() };
            }
            if exchange.ticked {
                exchange.retry = false;
                controls.latch(if main.is_some() { self.workbench.tape.pass(input) } else { input });
            }
        }
        for (index, running) in runs.iter_mut().enumerate() {
            let scene = &mut ctx.scenes[running.scene];
            if !*scene.enabled {
                continue;
            }
            if is_ready || Some(index) != main {
                running.hold_physics(&mut scene.graph, !is_due);
                if !is_due {
                    continue;
                }
                let is_listening = exchange.mode == Mode::Playing;
                running.run.gamepads.frames =
                    if is_listening { self.devices.each_pad.frames } else { Default::default() };
                running.run.begin(&mut scene.graph, controls, ctx.dt, true);
                if Some(index) == main {
                    self.devices.each_pad.claimed.clone_from(&running.run.gamepads.claimed);
                }
            }
            if self.restoring.is_none() && Some(index) == main && (is_ready || running.run.ticks > 0) {
                exchange.events.extend_from_slice(&running.run.events);
                self.workbench.insight.note_tick(&scene.graph, &running.run);
            }
        }
        if self.workbench.tape.is_looping() {
            // What is only being shown again is not achieved again.
            exchange.events.retain(|event| !matches!(event, Event::Quest(_)));
        }
        self.tell_player(watched.map(|index| &mut runs[index]), exchange, ctx);
        self.workbench.show(watched.map(|index| runs[index].scene), ctx);
    }

    fn tell_player(&mut self, mut watched: Option<&mut ActiveScene>, exchange: &mut Exchange, ctx: &mut PluginContext) {
        if let Some(ActiveScene { scene, run, .. }) = &mut watched
            && let Some(line) = run.story.line.take()
        {
            let line = ctx.scenes[*scene].graph.try_get_node(line).ok().and_then(|node| node.try_get_script()).cloned();
            self.speech.say(line, ctx.scenes);
        }
        let is_paused = exchange.mode == Mode::Paused || self.workbench.clock.is_stopped;
        self.speech.update(ctx.dt, is_paused, exchange.preferences.voice_volume, ctx.scenes);
        let mut shown = Shown { caption: self.speech.caption(), ..Default::default() };
        (exchange.is_in_a_shot, exchange.is_first_person) = (false, false);
        if let Some(ActiveScene { scene, run, .. }) = watched {
            let graph = &ctx.scenes[*scene].graph;
            (shown.hint, shown.prompt, shown.can_skip) = (run.hint(graph), run.prompt(graph), run.can_skip(graph));
            exchange.is_first_person = run.camera(graph).is_some_and(|camera| camera.is_first_person());
            exchange.is_in_a_shot = run.is_input_locked(graph);
        }
        self.cards.update(exchange, &self.registry, shown, ctx.dt, ctx.user_interfaces);
    }

    /// Spends this update on a scene that is new, or is being put back. Otherwise returns true.
    ///
    /// A playtest starts a scene by these same steps, or a recording would not repeat exactly.
    fn get_ready(
        &mut self,
        running: &mut ActiveScene,
        is_due: bool,
        controls: &mut Controls,
        graph: &mut Graph,
        dt: f32,
    ) -> bool {
        if running.run.ticks == 0 && !running.holds_physics {
            if let Some(start) = self.level_start.as_ref().filter(|_| running.scene == self.scene) {
                running.run.give_stand_in(start.start_state.progress.clone());
            }
            running.hold_physics(graph, true);
            return false;
        }
        if let Some(snapshot) = (is_due && self.restoring.is_none()).then(|| self.workbench.tape.rewind()).flatten() {
            (self.restoring, self.restoring_ticks) = (Some(snapshot), 2);
        }
        match &self.restoring {
            None if running.run.ticks >= WARM_UP_TICKS => return true,
            None => running.run.begin(graph, &Controls::default(), dt, true),
            Some(snapshot) if self.restoring_ticks == 0 => {
                snapshot.restore(graph, false);
                controls.latch(self.workbench.tape.last());
                self.restoring = None;
                running.run.events.clear();
                // A level may be reloaded on the last tick of a loop, and then the rewind has yet to come.
                return !(is_due && self.workbench.tape.is_at_its_end());
            }
            Some(snapshot) => {
                self.restoring_ticks -= 1;
                snapshot.restore(graph, true);
                running.run.begin(graph, &Controls::default(), dt, false);
                snapshot.restore(graph, true);
            }
        }
        running.hold_physics(graph, false);
        false
    }

    fn take_presses(&mut self, watched: Option<&mut ActiveScene>, exchange: &mut Exchange, ctx: &mut PluginContext) {
        let is_in_a_menu = exchange.mode != Mode::Playing;
        if std::mem::replace(&mut self.was_in_a_menu, is_in_a_menu) && !is_in_a_menu {
            self.devices.released = false;
        }
        exchange.presses = self.devices.poll(&exchange.preferences, ctx.dt);
        exchange.letters.extend(self.devices.new_letters());
        exchange.letters.extend(exchange.presses.iter().filter_map(|press| Some((press.name.clone(), press.letter?))));
        exchange.device = self.devices.used_last();
        let has_camera = watched.as_ref().is_some_and(|running| running.run.rig().is_some());
        let wants_pointer = has_camera && !is_in_a_menu && !self.workbench.needs_pointer();
        self.devices.capture_pointer(wants_pointer, ctx.graphics_context);
        exchange.awaits_click = wants_pointer && self.devices.released;

        let Some(ActiveScene { scene, run, .. }) = watched else { return };
        for press in exchange.presses.iter().filter(|_| !is_in_a_menu || exchange.mode == Mode::Paused) {
            match (press.name.as_str(), &*self.level_start) {
                ("F1", _) => run.free_camera.switch(run.rig(), &mut ctx.scenes[*scene].graph),
                ("F5", Some(level_start)) => {
                    let folder = exchange.recordings.as_deref().unwrap_or(Path::new("recordings"));
                    self.workbench.save_recording(level_start, folder, &ctx.scenes[*scene].graph, run);
                }
                (key, _) => self.workbench.press(key, *scene, &self.registry, ctx),
            }
        }
        run.free_camera.set_listening(self.devices.has_pointer(), &mut ctx.scenes[*scene].graph);
        if self.workbench.insight.is_on != run.casts.is_some() {
            run.casts = self.workbench.insight.is_on.then(Default::default);
        }
    }

    pub fn handle(
        &mut self,
        message: &UiMessage,
        ui: Handle<UserInterface>,
        runs: &[ActiveScene],
        ctx: &mut PluginContext,
    ) {
        if let Some(running) = runs.iter().find(|running| running.is_watched(ctx.scenes)) {
            self.workbench.handle(message, ui, running.scene, &self.levels.file, ctx);
        }
    }

    /// Arranges every scene for a frame, `share` of the way to the next update.
    pub fn draw(&mut self, runs: &mut [ActiveScene], share: f32, exchange: &Exchange, ctx: &mut PluginContext) {
        let is_still = self.restoring.is_some() || self.workbench.tape.is_looping() || self.workbench.clock.is_stopped;
        let mouse = if is_still { Default::default() } else { self.devices.pending_mouse(&exchange.preferences) };
        let (share, screen) = (self.workbench.clock.share(share), screen_size(ctx.graphics_context));
        ActiveScene::draw_all(runs, ctx.scenes, share, mouse, screen);
        let watched = runs.iter().find(|running| running.is_watched(ctx.scenes));
        self.workbench.insight.draw(watched.map(|it| (&ctx.scenes[it.scene].graph, &it.run)), ctx.user_interfaces);
        if self.workbench.insight.is_on {
            // Its shapes are for this frame, and the engine lays out and draws a screen only in a tick.
            for ui in ctx.user_interfaces.iter_mut() {
                ui.update(screen, 0.0, &Default::default());
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::in_a_scene::Game;

    #[test]
    fn a_reload_on_a_loops_last_tick_does_not_play_past_its_end() {
        let (Game { mut scene, run, .. }, mut live) = (Game::new(), LiveDriver::default());
        let (graph, mut running) = (&mut scene.graph, ActiveScene { run, ..Default::default() });
        live.workbench.tape.press(graph, &live.registry);
        live.workbench.tape.pass(InputFrame::default());
        live.workbench.tape.press(graph, &live.registry);
        (live.restoring, live.restoring_ticks) = (Some(Snapshot::take(graph, &live.registry, false)), WARM_UP_TICKS);
        let is_ready = (0..20).any(|_| live.get_ready(&mut running, true, &mut Controls::default(), graph, 1.0 / 60.0));
        assert!(is_ready && live.workbench.tape.now() == 0);
    }
}
