//! Effects in 3D, the night, and music that tightens with alarm. `docs/sounds.md` lists the files.

mod beds;
mod flying;
mod mood;
mod underfoot;

pub use mood::Mood;

use crate::{
    goal::LAST_QUEST,
    menus::Outcome,
    settings::{Setting, Settings},
    stride::Stride,
};
use beds::Beds;
use fyrox::{
    asset::manager::ResourceManager,
    core::{algebra::Vector3, pool::Handle, visitor::prelude::*},
    graph::SceneGraph,
    plugin::PluginContext,
    scene::{
        base::BaseBuilder,
        graph::Graph,
        node::Node,
        sound::{Sound, SoundBuffer, SoundBufferResource, SoundBuilder, Status, listener::ListenerBuilder},
    },
};
use magpie_kit::{
    Alertness, Crystal, Event, Figure, Flock, Gate, Host, Mode, Order, PlayerCamera, Thief, Watcher, achievements,
    herding::HerdingEvent,
    racing::{Ghost, RaceEvent},
    tooling::platform::names_in,
};
use std::collections::HashMap;

/// Updates after the game starts before any sound is asked for: its scripts would wait for them to load.
const QUIET_UPDATES: u32 = 5;
/// Nothing is heard from further than this many metres.
const EARSHOT: f32 = 24.0;
/// Falling faster than this many m/s, she lands hard.
const HARD_LANDING: f32 = 17.0;
/// The share by which the pitch of her own sounds varies, either way.
const PITCH_SPREAD: f64 = 0.045;
/// Seconds for which a layer of music outlasts its cause, so that it does not come and go with each leap.
const LIVELY_TIME: f32 = 2.0;
/// Updates from one bleat to the next, in a flock that is calm.
const BLEAT_UPDATES: u32 = 380;

#[derive(Debug, Default, Visit)]
#[visit(optional)]
pub struct Sounds {
    updates: u32,
    listener: Handle<Node>,
    thief: Handle<Node>,
    beds: Beds,
    voices: Vec<Voice>,
    falling: f32,
    lively_left: f32,
    engine: flying::Engine,
    #[visit(skip)]
    buffers: Buffers,
}

#[derive(Debug, Default)]
struct Buffers(HashMap<String, SoundBufferResource>);

impl Buffers {
    /// None until it has loaded, and for good if it cannot be.
    fn get(&mut self, name: &str, resources: &ResourceManager) -> Option<SoundBufferResource> {
        let request = || resources.request::<SoundBuffer>(format!("data/sounds/{name}.ogg"));
        Some(self.0.entry(name.to_owned()).or_insert_with(request)).filter(|buffer| buffer.is_ok()).cloned()
    }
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

struct SoundContext<'a> {
    graph: &'a mut Graph,
    resources: &'a ResourceManager,
    buffers: &'a mut Buffers,
    ear: Vector3<f32>,
}

impl SoundContext<'_> {
    /// The engine's own falling off never reaches silence, so this does it instead.
    fn gain_at(&self, node: Handle<Node>) -> f32 {
        let distance = (self.graph[node].global_position() - self.ear).norm();
        ((EARSHOT - distance) / (EARSHOT - 6.0)).clamp(0.0, 1.0).powi(2)
    }

    fn add(&mut self, name: &str, parent: Handle<Node>, gain: f32, loops: bool) -> Option<Handle<Sound>> {
        let (buffer, base) = (self.buffers.get(name, self.resources)?, BaseBuilder::new().with_name(name));
        // With no sound device it would never come to its end.
        let base = if loops { base } else { base.with_lifetime(buffer.data_ref().duration().as_secs_f32() + 1.0) };
        let sound = SoundBuilder::new(base)
            .with_buffer(Some(buffer))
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

    fn vary(&mut self, sound: Handle<Sound>) {
        self.graph[sound].set_pitch(1.0 + PITCH_SPREAD * (2.0 * fyrox::core::rand::random::<f64>() - 1.0));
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
        let root = graph.get_root();
        let listener = ListenerBuilder::new(BaseBuilder::new().with_name("Listener")).build(graph).to_base();
        graph.link_nodes(listener, graph.find_first_by_script::<PlayerCamera>(root).map_or(root, |(camera, _)| camera));
        let has_voice = |node: &Node| {
            node.has_script::<Watcher>()
                || node.has_script::<Crystal>()
                || node.has_script::<Stride>()
                || node.has_script::<Flock>()
                || node.has_script::<Figure>()
                    && graph.find_up(node.handle(), &mut |it| it.has_script::<Ghost>()).is_none()
        };
        let voices =
            graph.pair_iter().filter(|(_, node)| has_voice(node)).map(|(node, _)| Voice { node, ..Default::default() });
        let thief = graph.find_first_by_script::<Thief>(root).unzip().0.unwrap_or_default();
        (self.listener, self.thief, self.voices) = (listener, thief, voices.collect());
        self.engine = Default::default();
    }

    /// For a scene that she has left, and may come back to.
    pub fn move_out(&mut self, graph: &mut Graph) {
        for node in
            self.voices.drain(..).map(|voice| voice.hum.to_base()).chain([self.listener]).chain(self.engine.stop())
        {
            if graph.is_valid_handle(node) {
                graph.remove_node(node);
            }
        }
    }

    pub fn click(&mut self, outcome: Outcome) {
        self.beds.clicks.push(match outcome {
            Outcome::Moved | Outcome::Changed => "menu_move",
            Outcome::Closed => "menu_back",
            Outcome::Opened | Outcome::Ordered(_) => "menu_choose",
        });
    }

    pub fn update(&mut self, host: &Host, mood: &Mood, settings: &Settings, ctx: &mut PluginContext) {
        self.updates = self.updates.saturating_add(1);
        let (graph, resources) = (&mut ctx.scenes[host.shared_status().scene].graph, ctx.resource_manager);
        // Every sound in a level is an effect, a designer's own included.
        graph.sound_context.state().bus_graph_mut().primary_bus_mut().set_gain(settings.gain(Setting::EffectsVolume));
        let Some(ear) = graph.try_get_node(self.listener).ok().filter(|_| self.updates > QUIET_UPDATES) else { return };
        let (ear, mut buffers) = (ear.global_position(), std::mem::take(&mut self.buffers));
        if buffers.0.is_empty() {
            for name in names_in("data/sounds".as_ref()) {
                let effect =
                    name.to_str().and_then(|name| name.strip_suffix(".ogg")).filter(|name| !beds::is_bed(name));
                _ = effect.map(|name| buffers.get(name, resources));
            }
        }
        let cx = &mut SoundContext { graph, resources, buffers: &mut buffers, ear };
        host.events().iter().for_each(|event| self.sound(event, cx));
        // The level is paused for the page that shows it.
        if host.events().iter().any(|event| matches!(event.get(), Some(RaceEvent::Medal(_)))) {
            self.beds.clicks.push("medal");
        }
        let her = cx.graph.try_get_node(self.thief).ok().and_then(|node| node.try_get_script::<Thief>());
        let (velocity, is_on_a_rope) = her.map(|her| (her.velocity(), her.grip().is_some())).unwrap_or_default();
        // A rope creaks under its load, at the bottom of a swing.
        if is_on_a_rope && self.falling > 0.0 && velocity.y >= 0.0 && velocity.norm() > 5.0 {
            cx.play("rope_creak", self.thief);
        }
        self.falling = -velocity.y;
        self.engine.update(self.thief, host.mode(), cx, ctx.dt);
        let level = &host.shared_status().level;
        let worst = self.voices.iter_mut().map(|voice| voice.update(cx, host.mode(), level)).max().unwrap_or_default();
        self.lively_left = if mood.is_lively(level) { LIVELY_TIME } else { self.lively_left - ctx.dt };
        let is_over = level == "escape" && mood.progress.is_done(LAST_QUEST);
        let mix = if is_over {
            beds::MORNING.into_iter().collect()
        } else {
            beds::mix(level, worst, mood.is_title, self.lively_left > 0.0)
        };
        self.beds.update(mix, settings, &mut buffers, ctx);
        self.buffers = buffers;
    }

    fn sound(&self, event: &Event, cx: &mut SoundContext) {
        let name = match event {
            Event::Jump => "jump",
            Event::Land if self.falling > HARD_LANDING => "land_hard",
            Event::Land => "land",
            Event::Thud => "plunge_land",
            Event::Move("swing") => "rope_catch",
            Event::Move("air_jump") => "skid_flip",
            Event::Move("wall_slide") => "skid",
            Event::Move(name) => name,
            Event::Splash => "splash",
            Event::Respawn => "respawn",
            Event::Caught => "caught",
            Event::Unlock(_) | Event::UnlockMove(_) => "crystal",
            Event::Checkpoint(_) => "checkpoint",
            Event::Trinket(_) => "trinket",
            Event::Use(_) => "use",
            _ if let Some(what) = event.get() => flying::sound_of(*what),
            _ if let Some(what) = event.get() => match what {
                HerdingEvent::Order(Order::Heel) => "whistle_heel",
                HerdingEvent::Order(Order::GoThere) => "whistle_go",
                HerdingEvent::Order(Order::FollowFlock) => "whistle_follow",
                HerdingEvent::Order(Order::StopFlock) => "whistle_stop",
                HerdingEvent::OutOfReach => "bark",
                _ => return,
            },
            _ if let Some(what) = event.get() => match what {
                RaceEvent::Split { .. } => "split",
                RaceEvent::Hurry => "hurry",
                _ => return,
            },
            Event::Quest(_) if achievements(cx.graph).any(|(_, prize)| prize == *event) => "prize",
            Event::Gate(_) => {
                let gate =
                    achievements(cx.graph).find(|(node, its)| its == event && cx.graph[*node].has_script::<Gate>());
                return cx.play("gate", gate.unzip().0.unwrap_or_default());
            }
            _ => return,
        };
        // Not by her distance: after a respawn the camera is still where she was.
        if cx.graph.is_valid_handle(self.thief) && !name.is_empty() {
            let sound = cx.add(name, self.thief, 1.0, false);
            // What she does over and over is never quite the same. What is in tune with the music stays so.
            let is_hers = matches!(event, Event::Jump | Event::Land | Event::Thud | Event::Splash | Event::Move(_));
            sound.filter(|_| is_hers).into_iter().for_each(|sound| cx.vary(sound));
        }
    }
}

impl Voice {
    fn update(&mut self, cx: &mut SoundContext, mode: Mode, level: &str) -> Alertness {
        let Ok(node) = cx.graph.try_get_node(self.node) else { return Alertness::Calm };
        if let Some(flock) = node.try_get_script::<Flock>() {
            let (eagerness, sheep) = (1 + (flock.alarm() * 4.0) as u32, node.children());
            let before = self.last / BLEAT_UPDATES;
            self.last = self.last.wrapping_add(if mode == Mode::Paused { 0 } else { eagerness });
            let turn = self.last / BLEAT_UPDATES;
            // A stride that shares no factor with the flock's size, so that it is seldom a neighbour.
            if let Some(&sheep) = sheep.get(turn as usize * 7919 % sheep.len().max(1)).filter(|_| turn != before) {
                cx.play(&format!("bleat_{}", 1 + turn % 3), sheep);
            }
            return Alertness::Calm;
        }
        let watcher = node.try_get_script::<Watcher>();
        let (alertness, mouth) = (watcher.map(Watcher::alertness), watcher.map(Watcher::head));
        let mouth = mouth.filter(|head| cx.graph.is_valid_handle(*head)).unwrap_or(self.node);
        let (hers, its) =
            (node.try_get_script::<Figure>().map(Figure::steps), node.try_get_script::<Stride>().map(Stride::steps));
        let hum = watcher.map(|_| "watcher_hum").or(node.has_script::<Crystal>().then_some("crystal_hum"));
        let is_humming = node.global_visibility() && node.is_globally_enabled() && mode != Mode::Paused;

        let now = hers.or(its).or(alertness.map(|alertness| alertness as u32)).unwrap_or(0);
        if std::mem::replace(&mut self.last, now) != now {
            let name = match (alertness, hers) {
                (Some(alertness), _) => format!("watcher_{}", alertness.name()),
                (_, Some(steps)) => {
                    format!("{}_{}", underfoot::step_sound(node.global_position(), level, cx.graph), 1 + steps % 4)
                }
                _ => "watcher_step".to_owned(),
            };
            cx.play(&name, mouth);
        }
        if let Some(hum) = hum {
            if self.hum.is_none() {
                self.hum = cx.add(hum, mouth, 0.0, true).unwrap_or_default();
            }
            cx.set_gain(self.hum, if is_humming { cx.gain_at(mouth) } else { 0.0 });
        }
        alertness.unwrap_or_default()
    }
}
