//! The music, the night and the menus' clicks. They have no place, and go on when the level changes.

use super::Buffers;
use crate::settings::{Setting, Settings};
use fyrox::{
    core::{pool::Handle, visitor::prelude::*},
    graph::SceneGraph,
    plugin::PluginContext,
    scene::sound::Sound,
};
use magpie_kit::{Alertness, internal::Booth};

/// The layers of the music are alike in length.
const BEDS: [&str; 5] = ["music_calm", "music_tense", "music_alarm", "music_title", "ambience_night"];

#[derive(Debug, Default, Visit)]
#[visit(optional)]
pub struct Beds {
    booth: Booth,
    sounds: Vec<Handle<Sound>>,
    /// How far each of them is faded in.
    levels: [f32; BEDS.len()],
    #[visit(skip)]
    pub clicks: Vec<&'static str>,
}

impl Beds {
    pub fn update(
        &mut self,
        heard: [bool; BEDS.len()],
        settings: &Settings,
        buffers: &mut Buffers,
        ctx: &mut PluginContext,
    ) {
        let (graph, mut buffer) = (self.booth.graph(ctx.scenes), |name| buffers.get(name, ctx.resource_manager));
        for click in self.clicks.drain(..).filter_map(&mut buffer) {
            Booth::play(graph, click, settings.gain(Setting::EffectsVolume), false);
        }
        if self.sounds.is_empty() && BEDS.into_iter().all(|bed| buffer(bed).is_some()) {
            self.sounds = BEDS.into_iter().filter_map(buffer).map(|bed| Booth::play(graph, bed, 0.0, true)).collect();
        }
        for (index, ((level, wanted), sound)) in self.levels.iter_mut().zip(heard).zip(&self.sounds).enumerate() {
            *level += (f32::from(wanted) - *level).clamp(-ctx.dt / 2.0, ctx.dt / 0.4);
            let part = if index == BEDS.len() - 1 { Setting::AmbienceVolume } else { Setting::MusicVolume };
            _ = graph.try_get_mut(*sound).map(|sound| sound.set_gain(*level * settings.gain(part)));
        }
        self.booth.update(ctx.dt, ctx.scenes);
    }
}

/// Which of `BEDS` are heard.
pub fn mix(worst: Alertness, is_title: bool) -> [bool; BEDS.len()] {
    [!is_title, !is_title && worst > Alertness::Calm, !is_title && worst >= Alertness::Searching, is_title, true]
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_music_gains_a_layer_with_suspicion_and_another_with_alarm() {
        let layers = |worst| mix(worst, false)[..3].iter().filter(|heard| **heard).count();
        assert_eq!([Alertness::Calm, Alertness::Suspicious, Alertness::Alarmed].map(layers), [1, 2, 3]);
        assert_eq!(mix(Alertness::Alarmed, true), [false, false, false, true, true]);
    }
}
