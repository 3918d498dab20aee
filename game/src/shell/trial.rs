//! Starting a time trial, and what comes of it.

use super::{Shell, TROUBLE_TIME, level_start_for};
use crate::{
    menus::Page,
    saves::Save,
    trials::{TIME_TRIAL, TrialOutcome},
};
use fyrox::{graph::SceneGraph, scene::graph::Graph};
use magpie_kit::{Host, Press, Progress, StartState, Trial, racing::RaceEvent};
use std::sync::Arc;

/// On the keyboard, and on a gamepad.
const RESTART: [&str; 2] = ["Backspace", "Select"];

impl Shell {
    /// Returns what is wrong with their file.
    pub(super) fn load_records(&mut self) -> Option<String> {
        let (records, fault) = self.record_store.load();
        self.records = records.unwrap_or_default();
        fault
    }

    pub(super) fn begin_trial(&mut self, level: &str, host: &Host) {
        let progress = Progress { quests: [TIME_TRIAL.to_owned()].into(), ..Default::default() };
        self.play(level_start_for(level, StartState { progress, ..Default::default() }), Save::default(), false, host);
        self.state.trial = Some(level.to_owned());
    }

    pub(super) fn restart_trial(&mut self, host: &Host) {
        self.state.trial.clone().into_iter().for_each(|level| self.begin_trial(&level, host));
    }

    /// For a scene that she has just come to. To leave a trial's level by a door is to start again.
    pub(super) fn send_out_ghost(&mut self, graph: &mut Graph, host: &Host) {
        let Some(level) = &self.state.trial else { return };
        if *level != host.shared_status().level {
            return self.restart_trial(host);
        }
        let best = self.records.best.get(level).cloned().map(Arc::new);
        if let Some(trial) = graph.linear_iter_mut().find_map(|node| node.try_get_script_mut::<Trial>()) {
            trial.race(best);
        }
    }

    pub(super) fn follow_trial(&mut self, graph: &Graph, host: &Host) {
        if let Some(Err(why)) = self.record_store.outcome(false) {
            self.notice.complain(&why, TROUBLE_TIME);
        }
        let Some(level) = self.state.trial.clone() else { return };
        for event in &host.events() {
            let Some(RaceEvent::Finished(run)) = event.get() else { continue };
            let Some(trial) = graph.linear_iter().find_map(|node| node.try_get_script::<Trial>()) else { continue };
            self.state.trial_outcome = TrialOutcome::of(run, self.records.best.get(&level), trial);
            if host.shared_status().is_tuned {
                self.state.trial_outcome.is_her_best = false;
                self.notice.tell("Values have been tuned, so this run is not kept.");
            } else {
                self.records.enter(&level, run);
                let (level, run) = (level.clone(), run.clone());
                self.record_store.amend(move |records| records.enter(&level, &run));
            }
            self.state.menus.break_in(Page::TrialOver);
        }
        let bindings = &self.settings.bindings;
        let is_bound = |it: &Press| bindings.controls(it.device).any(|own| bindings.get(it.device, own) == it.name);
        let restarts = host.presses().iter().any(|press| RESTART.contains(&press.name.as_str()) && !is_bound(press));
        if restarts && matches!(self.state.menus.top(), None | Some(Page::TrialOver)) {
            self.restart_trial(host);
        }
    }
}
