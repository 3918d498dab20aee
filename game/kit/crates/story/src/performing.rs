//! What each deed does.

use crate::{Cue, Gate, Line, Passage, Story, moving::Moving};
use fyrox::scene::sound::Sound;
use magpie_core::{Change, Deed, Event, Tick, tuning::prelude::*};

/// A script that [`Deed::Run`] sets off.
pub trait DeedScript {
    /// With `is_catching_up`, as a level wakes with this deed in its past, do only what lasts and is not saved.
    fn perform(&mut self, node: Handle<Node>, tick: &mut Tick, is_catching_up: bool);
}

magpie_core::role!(DeedScript);

impl Story {
    /// With `is_past`, only what lasts is done, and at once.
    pub(super) fn perform(&mut self, cue: Cue, tick: &mut Tick, is_past: bool) {
        let (graph, progress) = (&mut *tick.graph, &mut *tick.progress);
        progress.deeds_done.extend(cue.receipt.0);
        match cue.deed {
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
                    tick.events.push(Event::Gate(id));
                }
            }
            Deed::PlaySound { sound } => {
                if let Some(sound) = graph.try_get_mut_of_type::<Sound>(sound).ok().filter(|_| !is_past) {
                    sound.set_playback_time(0.0);
                    sound.play();
                }
            }
            Deed::Say { line } => {
                if let Some(node) = graph.try_get_node(line).ok().filter(|it| it.has_script::<Line>() && !is_past) {
                    self.line = Some(line);
                    tick.events.push(Event::Line(node.name_owned()));
                }
            }
            Deed::StopLine if is_past => {}
            Deed::StopLine => self.line = Some(Handle::NONE),
            Deed::PlayShot { shot } => tick.camera_orders.shots.extend((!is_past).then_some((shot, true))),
            Deed::EndShot { shot } => tick.camera_orders.shots.push((shot, false)),
            Deed::ChangeLevel { level, change, arrival } => self.change_level(level, change, arrival, tick, is_past),
            Deed::Board { craft } => self.boarding = Some(craft),
            Deed::Run { node } => self.scripts_due.push((node, is_past)),
            Deed::UseRig { rig } => tick.camera_orders.rig = Some(rig),
            Deed::Shake { tremor } => tick.camera_orders.tremors.extend((!is_past).then_some(tremor)),
            Deed::ResetWorld if is_past => {}
            Deed::ResetWorld => self.passage = Some(Passage::NewWorld),
            Deed::Complete { quest } => progress.complete(&quest, tick.events),
            Deed::ResetQuest { quest } if progress.quests.remove(&quest) => {
                tick.events.push(Event::QuestReset(quest));
            }
            _ => {}
        }
    }

    fn change_level(&mut self, level: String, change: Change, arrival: String, tick: &mut Tick, is_past: bool) {
        let Some(room) = self.rooms.find(&level) else {
            self.passage = self.passage.take().or((!is_past).then_some(Passage::Scene { level, change, arrival }));
            return;
        };
        let woken = self.rooms.change(room, change, tick.graph, &mut tick.progress.rooms);
        if !is_past {
            tick.events.extend(woken.map(Event::Level));
            if !arrival.is_empty() {
                self.passage = Some(Passage::Within { arrival });
            }
        }
    }
}
