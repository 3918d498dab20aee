//! The music, the ambience and the menus' clicks. They have no place, and go on when the level changes.

use super::Buffers;
use crate::settings::{Setting, Settings};
use fyrox::{
    core::{arrayvec::ArrayVec, pool::Handle, visitor::prelude::*},
    graph::SceneGraph,
    plugin::PluginContext,
    scene::sound::Sound,
};
use magpie_kit::{Alertness, SoundScene};

/// The castle's music. Its layers are alike in length, and have to start together.
const LAYERS: [&str; 3] = ["music_calm", "music_tense", "music_alarm"];
/// Each level that does not sound like the castle, with its music, the layer that follows its play, and its ambience.
const WINGS: [(&str, [&str; 3]); 5] = [
    ("skyway", ["music_skyway", "music_skyway_layer", "ambience_city"]),
    ("study", ["music_study", "music_study_layer", "ambience_room"]),
    ("gardens", ["music_gardens", "music_gardens_layer", "ambience_garden"]),
    ("pasture", ["music_pasture", "music_pasture_layer", "ambience_dawn"]),
    ("escape", ["music_escape", "music_escape_layer", "ambience_alarm"]),
];
/// Once she has got away.
pub const MORNING: [(&str, bool); 2] = [("music_title", true), ("ambience_dawn", true)];

/// The loops that are to play, and whether each is heard.
type Mix = ArrayVec<(&'static str, bool), 5>;

#[derive(Debug, Default, Visit)]
#[visit(optional)]
struct Bed {
    name: String,
    sound: Handle<Sound>,
    /// How far it is faded in.
    level: f32,
}

#[derive(Debug, Default, Visit)]
#[visit(optional)]
pub struct Beds {
    sound_scene: SoundScene,
    playing: Vec<Bed>,
    #[visit(skip)]
    pub clicks: Vec<&'static str>,
}

pub fn is_bed(name: &str) -> bool {
    name.starts_with("music_") || name.starts_with("ambience_")
}

impl Beds {
    pub fn update(&mut self, mix: Mix, settings: &Settings, buffers: &mut Buffers, ctx: &mut PluginContext) {
        let (graph, mut buffer) = (self.sound_scene.graph(ctx.scenes), |name| buffers.get(name, ctx.resource_manager));
        for click in self.clicks.drain(..).filter_map(&mut buffer) {
            SoundScene::play(graph, click, settings.gain(Setting::EffectsVolume), false);
        }
        let missing = mix.iter().map(|(name, _)| *name).filter(|name| self.playing.iter().all(|bed| bed.name != *name));
        let missing: Vec<_> = missing.map(|name| Some((name, buffer(name)?))).collect();
        for (name, buffer) in missing.into_iter().collect::<Option<Vec<_>>>().unwrap_or_default() {
            self.playing.push(Bed {
                name: name.to_owned(),
                sound: SoundScene::play(graph, buffer, 0.0, true),
                level: 0.0,
            });
        }
        let wanted = |bed: &Bed| mix.iter().find(|(name, _)| *name == bed.name).map(|(_, is_heard)| *is_heard);
        for bed in &mut self.playing {
            bed.level += (f32::from(wanted(bed) == Some(true)) - bed.level).clamp(-ctx.dt / 2.0, ctx.dt / 0.4);
            let part = if bed.name.starts_with("music_") { Setting::MusicVolume } else { Setting::AmbienceVolume };
            _ = graph.try_get_mut(bed.sound).map(|sound| sound.set_gain(bed.level * settings.gain(part)));
        }
        if self.playing.iter().all(|bed| wanted(bed).is_some() || bed.level <= 0.0) {
            for bed in self.playing.extract_if(.., |bed| wanted(bed).is_none()) {
                graph.remove_node(bed.sound);
                buffers.0.remove(&bed.name);
            }
        }
        self.sound_scene.update(ctx.dt, ctx.scenes);
    }
}

pub fn mix(level: &str, worst: Alertness, is_title: bool, is_lively: bool) -> Mix {
    if let Some((_, [music, layer, ambience])) = WINGS.iter().find(|(wing, _)| *wing == level) {
        return Mix::from_iter([(*music, true), (layer, is_lively), (ambience, true)]);
    }
    let heard = [true, worst > Alertness::Calm, worst >= Alertness::Searching].map(|is_heard| is_heard && !is_title);
    LAYERS.into_iter().zip(heard).chain([("music_title", is_title), ("ambience_night", true)]).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn heard(level: &str, worst: Alertness, is_title: bool) -> Vec<&'static str> {
        mix(level, worst, is_title, false).into_iter().filter(|(_, is_heard)| *is_heard).map(|(name, _)| name).collect()
    }

    #[test]
    fn the_music_gains_a_layer_with_suspicion_and_another_with_alarm() {
        let layers = |worst| heard("keep", worst, false).iter().filter(|name| LAYERS.contains(name)).count();
        assert_eq!([Alertness::Calm, Alertness::Suspicious, Alertness::Alarmed].map(layers), [1, 2, 3]);
        assert_eq!(heard("keep", Alertness::Alarmed, true), ["music_title", "ambience_night"]);
    }

    #[test]
    fn each_wing_has_files_of_its_own() {
        for (wing, all @ [music, _, ambience]) in WINGS {
            assert_eq!(heard(wing, Alertness::Calm, false), [music, ambience]);
            assert_eq!(mix(wing, Alertness::Calm, false, true)[..], all.map(|name| (name, true)));
            assert!(all.iter().all(|name| std::fs::exists(format!("../data/sounds/{name}.ogg")).unwrap()));
        }
    }
}
