//! The sounds of her craft.

use super::SoundContext;
use fyrox::{
    core::{pool::Handle, visitor::prelude::*},
    graph::SceneGraph,
    scene::{node::Node, sound::Sound},
};
use magpie_kit::{FlightEvent, Mode, Thief};

/// Her state, and the loop that is heard in it.
const LOOPS: [(&str, &str); 2] = [("hover", "craft_hover"), ("jet", "craft_jet")];
const FADE_TIME: f32 = 0.4;

/// Empty for an event that is silent.
pub fn sound_of(event: FlightEvent) -> &'static str {
    match event {
        FlightEvent::Board | FlightEvent::Jet | FlightEvent::Hover => "craft_switch",
        FlightEvent::Crash | FlightEvent::Downed => "craft_crash",
        FlightEvent::Hit => "craft_hit",
        FlightEvent::Fire => "gun_shot",
        FlightEvent::DroneFire => "drone_shot",
        FlightEvent::DroneHit => "drone_hit",
        FlightEvent::DroneDown => "drone_down",
        FlightEvent::PickUp | FlightEvent::Drop => "parcel_hook",
        FlightEvent::ParcelKnocked => "parcel_thud",
        FlightEvent::Delivered => "parcel_delivered",
        FlightEvent::Late | FlightEvent::Destroyed => "strike",
        FlightEvent::Warning | FlightEvent::TurnedBack => "limits_warning",
        _ => "",
    }
}

#[derive(Debug, Default, Visit)]
#[visit(optional)]
pub struct Engine {
    sounds: [Handle<Sound>; 2],
    gains: [f32; 2],
}

impl Engine {
    pub fn update(&mut self, thief: Handle<Node>, mode: Mode, cx: &mut SoundContext, dt: f32) {
        let state = cx.graph.try_get_node(thief).ok().and_then(|node| node.try_get_script()).map(Thief::state);
        for ((sound, gain), (heard_in, name)) in self.sounds.iter_mut().zip(&mut self.gains).zip(LOOPS) {
            let is_heard = state == Some(heard_in) && mode != Mode::Paused;
            if is_heard && sound.is_none() {
                *sound = cx.add(name, thief, 0.0, true).unwrap_or_default();
            }
            *gain = (*gain + if is_heard { dt } else { -dt } / FADE_TIME).clamp(0.0, 1.0);
            cx.set_gain(*sound, *gain);
        }
    }

    /// Returns its nodes, to be removed.
    pub fn stop(&mut self) -> [Handle<Node>; 2] {
        std::mem::take(self).sounds.map(|sound| sound.to_base())
    }
}
