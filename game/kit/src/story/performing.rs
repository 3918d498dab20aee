//! What each deed does.

use super::{Change, Cue, Deed, Stage, Story, moving::Moving};
use crate::{Event, Gate, Line, Shot, levels::Passage, tuning::prelude::*};
use fyrox::scene::sound::Sound;
use std::collections::BTreeSet;

/// Nothing happens if it has no name, or is `done` already.
pub(crate) fn complete(quest: &str, done: &mut BTreeSet<String>, events: &mut Vec<Event>) {
    if !quest.is_empty() && !done.contains(quest) {
        done.insert(quest.to_owned());
        events.push(Event::Quest(quest.to_owned()));
    }
}

impl Story {
    /// With `is_past`, only what lasts is done, and at once.
    pub(super) fn perform(&mut self, cue: Cue, stage: &mut Stage, is_past: bool) {
        let (graph, progress) = (&mut *stage.graph, &mut **stage.her.thief.progress);
        let name_of = |node, has_script: fn(&Node) -> bool| {
            graph.try_get_node(node).ok().filter(|node| has_script(node) && !is_past).map(|node| node.name_owned())
        };
        progress.deeds_done.extend(cue.receipt.0);
        match cue.deed {
            Deed::Nothing => {}
            Deed::Show { node } => _ = graph.try_get_node_mut(node).map(|node| node.set_enabled(true)),
            Deed::Hide { node } => _ = graph.try_get_node_mut(node).map(|node| node.set_enabled(false)),
            Deed::Move { node, to, seconds } => {
                self.moving.retain(|moving| moving.node != node);
                match Moving::new(node, to, seconds, graph) {
                    Some(moving) if is_past => moving.finish(graph),
                    moving => self.moving.extend(moving),
                }
            }
            Deed::Open { gate } => {
                let Ok(node) = graph.try_get_node_mut(gate) else { return };
                let event = node.try_get_script::<Gate>().map(|gate| gate.event(node));
                if let Some(Event::Gate(id)) = event
                    && progress.gates.insert(id.clone())
                    && !is_past
                {
                    node.try_get_script_mut().into_iter().for_each(Gate::begin_to_open);
                    stage.events.push(Event::Gate(id));
                }
            }
            Deed::PlaySound { sound } => {
                if let Some(sound) = graph.try_get_mut_of_type::<Sound>(sound).ok().filter(|_| !is_past) {
                    sound.set_playback_time(0.0);
                    sound.play();
                }
            }
            Deed::Say { line } => {
                if let Some(name) = name_of(line, |node| node.has_script::<Line>()) {
                    self.line = Some(line);
                    stage.events.push(Event::Line(name));
                }
            }
            Deed::StopLine if is_past => {}
            Deed::StopLine => self.line = Some(Handle::NONE),
            Deed::PlayShot { shot } => {
                self.shot_orders.extend(name_of(shot, |node| node.has_script::<Shot>()).map(|_| (shot, true)));
            }
            Deed::EndShot { shot } => self.shot_orders.push((shot, false)),
            Deed::ChangeLevel { level, change, arrival } => self.change_level(level, change, arrival, stage, is_past),
            Deed::Board { craft } => self.boarding = Some(craft),
            Deed::Run { node } => self.scripts_due.push((node, is_past)),
            Deed::UseRig { rig } => self.rig = Some(rig),
            Deed::ResetWorld if is_past => {}
            Deed::ResetWorld => self.passage = Some(Passage::NewWorld),
            Deed::Complete { quest } => complete(&quest, &mut progress.quests, stage.events),
            Deed::ResetQuest { quest } => {
                if progress.quests.remove(&quest) {
                    stage.events.push(Event::QuestReset(quest));
                }
            }
        }
    }

    fn change_level(&mut self, level: String, change: Change, arrival: String, stage: &mut Stage, is_past: bool) {
        let Some(room) = self.rooms.find(&level) else {
            self.passage = self.passage.take().or((!is_past).then_some(Passage::Scene { level, change, arrival }));
            return;
        };
        let woken = self.rooms.change(room, change, stage.graph, &mut stage.her.thief.progress.rooms);
        if !is_past {
            stage.events.extend(woken.map(Event::Level));
            if !arrival.is_empty() {
                self.passage = Some(Passage::Within { arrival });
            }
        }
    }
}
