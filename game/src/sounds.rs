//! Effects in 3D, the night, and music that tightens with alarm. `docs/sounds.md` lists the files.

use crate::{
    figures::{Figure, Stride},
    menus::Outcome,
    settings::{Setting, Settings},
};
use fyrox::{
    asset::manager::ResourceManager,
    core::{algebra::Vector3, pool::Handle, visitor::prelude::*},
    graph::SceneGraph,
    scene::{
        base::BaseBuilder,
        graph::Graph,
        node::Node,
        sound::{Sound, SoundBuffer, SoundBufferResource, SoundBuilder, Status, listener::ListenerBuilder},
    },
};
use magpie_kit::{
    Alertness, Crystal, Event, Gate, KeepCamera, Thief, Watcher,
    internal::{Exchange, Mode, achievements},
};
use std::collections::HashMap;

/// Everything that loops and has no place. The layers of the music are alike in length.
const BEDS: [&str; 5] = ["music_calm", "music_tense", "music_alarm", "music_title", "ambience_night"];
/// Updates after a level opens before any sound is asked for: its scripts would wait for them to load.
const QUIET_UPDATES: u32 = 5;
/// Nothing is heard from further than this many metres.
const EARSHOT: f32 = 24.0;
/// Falling faster than this many m/s, she lands hard.
const HARD_LANDING: f32 = 17.0;

#[derive(Debug, Default, Visit)]
#[visit(optional)]
pub struct Sounds {
    updates: u32,
    listener: Handle<Node>,
    thief: Handle<Node>,
    beds: Vec<Handle<Sound>>,
    /// How far each of them is faded in.
    levels: [f32; BEDS.len()],
    voices: Vec<Voice>,
    falling: f32,
    #[visit(skip)]
    clicks: Vec<&'static str>,
    #[visit(skip)]
    buffers: HashMap<String, SoundBufferResource>,
}

/// A node that makes sounds of its own.
#[derive(Debug, Default, Visit)]
#[visit(optional)]
struct Voice {
    node: Handle<Node>,
    hum: Handle<Sound>,
    /// Its steps so far, or its alertness.
    last: u32,
}

struct Stage<'a> {
    graph: &'a mut Graph,
    resources: &'a ResourceManager,
    buffers: &'a mut HashMap<String, SoundBufferResource>,
    ear: Vector3<f32>,
    effects: f32,
}

impl Stage<'_> {
    /// None until it has loaded, and for good if it cannot be.
    fn buffer(&mut self, name: &str) -> Option<SoundBufferResource> {
        let request = || self.resources.request::<SoundBuffer>(format!("data/sounds/{name}.ogg"));
        Some(self.buffers.entry(name.to_owned()).or_insert_with(request)).filter(|buffer| buffer.is_ok()).cloned()
    }

    /// The engine's own falling off never reaches silence, so this does it instead.
    fn gain_at(&self, node: Handle<Node>) -> f32 {
        let distance = (self.graph[node].global_position() - self.ear).norm();
        self.effects * ((EARSHOT - distance) / (EARSHOT - 6.0)).clamp(0.0, 1.0).powi(2)
    }

    fn add(&mut self, name: &str, parent: Handle<Node>, gain: f32, loops: bool) -> Option<Handle<Sound>> {
        let sound = SoundBuilder::new(BaseBuilder::new().with_name(name))
            .with_buffer(Some(self.buffer(name)?))
            .with_gain(gain)
            .with_looping(loops)
            .with_play_once(!loops)
            .with_radius(1e3)
            .with_status(Status::Playing)
            .build(self.graph);
        self.graph.link_nodes(sound, parent);
        self.graph.update_hierarchical_data_for_descendants(sound);
        Some(sound)
    }

    fn play(&mut self, name: &str, at: Handle<Node>) {
        if let Some(gain) = self.graph.is_valid_handle(at).then(|| self.gain_at(at)).filter(|gain| *gain > 0.0) {
            self.add(name, at, gain, false);
        }
    }

    fn add_flat(&mut self, name: &str, listener: Handle<Node>, gain: f32, loops: bool) -> Option<Handle<Sound>> {
        let sound = self.add(name, listener, gain, loops)?;
        // The engine leaves this out when it first makes a source, and takes it only as a change.
        self.graph[sound].set_spatial_blend(0.0);
        Some(sound)
    }

    fn set_gain(&mut self, sound: Handle<Sound>, gain: f32) {
        if let Some(sound) = self.graph.try_get_mut(sound).ok().filter(|sound| sound.gain() != gain) {
            sound.set_gain(gain);
        }
    }
}

impl Sounds {
    /// For a scene that has just been opened.
    pub fn move_in(&mut self, graph: &mut Graph) {
        let (root, buffers) = (graph.get_root(), std::mem::take(&mut self.buffers));
        let listener = ListenerBuilder::new(BaseBuilder::new().with_name("Listener")).build(graph).to_base();
        graph.link_nodes(listener, graph.find_first_by_script::<KeepCamera>(root).map_or(root, |(camera, _)| camera));
        let has_voice = |node: &Node| {
            node.has_script::<Watcher>()
                || node.has_script::<Crystal>()
                || node.has_script::<Stride>()
                || node.has_script::<Figure>()
        };
        let voices =
            graph.pair_iter().filter(|(_, node)| has_voice(node)).map(|(node, _)| Voice { node, ..Default::default() });
        let thief = graph.find_first_by_script::<Thief>(root).unzip().0.unwrap_or_default();
        *self = Self {
            listener,
            thief,
            voices: voices.collect(),
            buffers,
            clicks: std::mem::take(&mut self.clicks),
            ..Default::default()
        };
    }

    pub fn click(&mut self, outcome: Outcome) {
        self.clicks.push(match outcome {
            Outcome::Moved | Outcome::Changed => "menu_move",
            Outcome::Closed => "menu_back",
            Outcome::Opened | Outcome::Ordered(_) => "menu_choose",
        });
    }

    pub fn update(
        &mut self,
        graph: &mut Graph,
        exchange: &Exchange,
        is_title: bool,
        settings: &Settings,
        resources: &ResourceManager,
        dt: f32,
    ) {
        self.updates += 1;
        let Some(ear) = graph.try_get_node(self.listener).ok().filter(|_| self.updates > QUIET_UPDATES) else { return };
        let volume = |part| (settings.get(Setting::Volume) * settings.get(part) / 1e4).powi(2);
        let (ear, mut buffers) = (ear.global_position(), std::mem::take(&mut self.buffers));
        let stage =
            &mut Stage { graph, resources, buffers: &mut buffers, ear, effects: volume(Setting::EffectsVolume) };
        if stage.buffers.is_empty() {
            let files = std::fs::read_dir("data/sounds").into_iter().flatten().flatten();
            files.for_each(|file| {
                _ = file.file_name().to_string_lossy().strip_suffix(".ogg").map(|name| stage.buffer(name))
            });
        }
        for click in self.clicks.drain(..) {
            stage.add_flat(click, self.listener, stage.effects, false);
        }
        exchange.events.iter().for_each(|event| self.sound(event, stage));
        self.falling = stage
            .graph
            .try_get_node(self.thief)
            .ok()
            .and_then(|node| node.try_get_script::<Thief>())
            .map_or(0.0, |her| -her.velocity().y);
        let worst = self.voices.iter_mut().map(|voice| voice.update(stage, exchange.mode)).max().unwrap_or_default();

        if self.beds.is_empty() && BEDS.iter().all(|bed| stage.buffer(bed).is_some()) {
            self.beds = BEDS.iter().filter_map(|bed| stage.add_flat(bed, self.listener, 0.0, true)).collect();
        }
        for (index, (level, wanted)) in self.levels.iter_mut().zip(mix(worst, is_title)).enumerate() {
            *level += (f32::from(wanted) - *level).clamp(-dt / 2.0, dt / 0.4);
            let part = if index == BEDS.len() - 1 { Setting::AmbienceVolume } else { Setting::MusicVolume };
            stage.set_gain(self.beds.get(index).copied().unwrap_or_default(), *level * volume(part));
        }
        self.buffers = buffers;
    }

    fn sound(&self, event: &Event, stage: &mut Stage) {
        let name = match event {
            Event::Jump => "jump",
            Event::Land if self.falling > HARD_LANDING => "land_hard",
            Event::Land => "land",
            Event::Thud => "plunge_land",
            Event::Move(name) => name,
            Event::Respawn => "respawn",
            Event::Caught => "caught",
            Event::Unlock(_) => "crystal",
            Event::Checkpoint(_) => "checkpoint",
            Event::Trinket(_) => "trinket",
            Event::Quest(_) => "prize",
            Event::Gate(_) => {
                let gate = achievements(stage.graph)
                    .find(|(node, its)| its == event && stage.graph[*node].has_script::<Gate>());
                return stage.play("gate", gate.unzip().0.unwrap_or_default());
            }
            _ => return,
        };
        // Not by her distance: after a respawn the camera is still where she was.
        if stage.graph.is_valid_handle(self.thief) {
            stage.add(name, self.thief, stage.effects, false);
        }
    }
}

/// Which of `BEDS` are heard.
fn mix(worst: Alertness, is_title: bool) -> [bool; BEDS.len()] {
    [!is_title, !is_title && worst > Alertness::Calm, !is_title && worst >= Alertness::Searching, is_title, true]
}

impl Voice {
    fn update(&mut self, stage: &mut Stage, mode: Mode) -> Alertness {
        let Ok(node) = stage.graph.try_get_node(self.node) else { return Alertness::Calm };
        let watcher = node.try_get_script::<Watcher>();
        let (alertness, mouth) = (watcher.map(Watcher::alertness), watcher.map(Watcher::head));
        let mouth = mouth.filter(|head| stage.graph.is_valid_handle(*head)).unwrap_or(self.node);
        let (hers, its) =
            (node.try_get_script::<Figure>().map(Figure::steps), node.try_get_script::<Stride>().map(Stride::steps));
        let hum = watcher.map(|_| "watcher_hum").or(node.has_script::<Crystal>().then_some("crystal_hum"));
        let is_humming = node.global_visibility() && node.is_globally_enabled() && mode != Mode::Paused;

        let now = hers.or(its).or(alertness.map(|alertness| alertness as u32)).unwrap_or(0);
        if std::mem::replace(&mut self.last, now) != now {
            let name = match (alertness, hers) {
                (Some(alertness), _) => format!("watcher_{}", alertness.name()),
                (_, Some(steps)) => format!("step_{}", 1 + steps % 4),
                _ => "watcher_step".to_owned(),
            };
            stage.play(&name, mouth);
        }
        if let Some(hum) = hum {
            if self.hum.is_none() {
                self.hum = stage.add(hum, mouth, 0.0, true).unwrap_or_default();
            }
            stage.set_gain(self.hum, if is_humming { stage.gain_at(mouth) } else { 0.0 });
        }
        alertness.unwrap_or_default()
    }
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
