//! Animations. They are made here, since the engine thins keys out until small turns are lost, bends splines, turns the
//! long way round between keys of opposite sign, and plays every clip at once and for ever.

use crate::{
    accessors::Rows,
    document::{Document, index, items},
};
use fyrox::{
    core::{
        Uuid,
        math::curve::{Curve, CurveKey, CurveKeyKind},
        pool::Handle,
    },
    generic_animation::{
        container::{TrackDataContainer, TrackValueKind},
        track::{Track, TrackBinding},
        value::{ValueBinding, ValueType},
    },
    graph::SceneGraph,
    scene::{
        animation::{Animation, AnimationContainer, AnimationPlayerBuilder},
        base::BaseBuilder,
        graph::Graph,
        node::Node,
    },
};
use serde_json::Value;
use std::collections::HashSet;

/// Straight pieces for each stretch of a spline.
const PIECES: u8 = 8;
/// A clip with one of these words in its name plays once, even if it ends as it began.
const ONE_SHOTS: [&str; 12] =
    ["attack", "death", "die", "hit", "jump", "land", "open", "close", "punch", "roll", "shoot", "throw"];
/// Unless it has one of these too.
const LOOPS: [&str; 3] = ["idle", "loop", "cycle"];

/// The keys of one property of one node.
struct Channel {
    node: Handle<Node>,
    path: String,
    times: Vec<f32>,
    values: Rows,
    is_stepped: bool,
}

pub fn add(given: &[Value], document: &mut Document, handles: &[Handle<Node>], graph: &mut Graph) {
    let mut clips = Vec::new();
    for (number, clip) in given.iter().enumerate() {
        let name = clip["name"].as_str().map_or_else(|| format!("Animation {number}"), str::to_owned);
        let channels = items(&clip["channels"]).iter().filter_map(|channel| {
            let node = *handles.get(index(&channel["target"]["node"])?)?;
            Some(Channel::read(node, channel, &clip["samplers"], document))
        });
        match channels.collect::<Option<Vec<_>>>() {
            Some(channels) => clips.push((name, channels)),
            None => document.warnings.push(format!("its clip {name:.200} is damaged, and is left out")),
        }
    }
    if clips.is_empty() {
        return;
    }
    // What no clip moves is left to the game's own code.
    let all = clips.iter().flat_map(|(_, channels)| channels);
    let moved = HashSet::<_>::from_iter(all.filter(|it| !it.keeps_the_rest_pose(graph)).map(Channel::target));
    let mut container = AnimationContainer::new();
    for ((name, channels), plays) in clips.iter().zip(those_that_play(&clips, &moved)) {
        let mut animation = Animation::default();
        animation.set_name(name);
        animation.set_time_slice(0.0..channels.iter().flat_map(|it| it.times.last()).fold(0.0, |end, it| it.max(end)));
        animation.set_loop(loops(name, channels)).set_enabled(plays);
        for channel in channels.iter().filter(|it| moved.contains(&it.target())) {
            channel
                .tracks()
                .into_iter()
                .for_each(|it| animation.add_track_with_binding(TrackBinding::new(channel.node), it));
        }
        container.add(animation);
    }
    AnimationPlayerBuilder::new(BaseBuilder::new().with_name("AnimationPlayer"))
        .with_animations(container)
        .build(graph);
}

fn words_of(name: &str) -> Vec<String> {
    name.rsplit('|').next().unwrap_or(name).split(|it: char| !it.is_alphanumeric()).map(str::to_lowercase).collect()
}

/// Of clips that move the same things only one plays by itself: the plainest idle, or else the last.
fn those_that_play(clips: &[(String, Vec<Channel>)], moved: &HashSet<(Handle<Node>, &str)>) -> Vec<bool> {
    let mut order = Vec::from_iter((0..clips.len()).rev());
    order.sort_by_key(|it| {
        Some(words_of(&clips[*it].0))
            .filter(|all| all.iter().any(|it| it == "idle"))
            .map_or(usize::MAX, |all| all.len())
    });
    let (mut plays, mut taken) = (vec![false; clips.len()], HashSet::new());
    for number in order {
        let targets = Vec::from_iter(clips[number].1.iter().map(Channel::target).filter(|it| moved.contains(it)));
        plays[number] = targets.iter().all(|it| !taken.contains(it));
        taken.extend(targets.into_iter().filter(|_| plays[number]));
    }
    plays
}

/// A file cannot say whether a clip loops, so this goes by its name, and by whether it would jump back.
fn loops(name: &str, channels: &[Channel]) -> bool {
    let has = |any: &[&str]| words_of(name).iter().any(|word| any.contains(&word.as_str()));
    has(&LOOPS) || !has(&ONE_SHOTS) && !channels.iter().any(Channel::ends_far_from_its_start)
}

impl Channel {
    fn read(node: Handle<Node>, channel: &Value, samplers: &Value, document: &Document) -> Option<Self> {
        let (sampler, path) = (&samplers[index(&channel["sampler"])?], channel["target"]["path"].as_str()?);
        let (times, numbers) = (document.rows(&sampler["input"])?.numbers, document.rows(&sampler["output"])?.numbers);
        let is_spline = sampler["interpolation"] == "CUBICSPLINE";
        let width = numbers.len().checked_div(times.len() * if is_spline { 3 } else { 1 })?;
        let fits = match path {
            "translation" | "scale" => width == 3,
            "rotation" => width == 4,
            _ => path == "weights" && width > 0,
        };
        (fits && times.iter().chain(&numbers).all(|it| it.is_finite())).then_some(())?;
        let (is_stepped, values) = (sampler["interpolation"] == "STEP", Rows { numbers, width });
        let mut channel = Self { node, path: path.to_owned(), times, values, is_stepped };
        if is_spline {
            channel.straighten();
        }
        channel.values.numbers.truncate(channel.times.len() * width);
        if path == "rotation" {
            channel.take_the_short_way();
        }
        Some(channel)
    }

    fn target(&self) -> (Handle<Node>, &str) {
        (self.node, &self.path)
    }

    /// Each key of a spline is three rows: a tangent, the value and a tangent.
    fn straighten(&mut self) {
        let rows = Vec::from_iter(self.values.iter());
        let (mut times, mut numbers) = (vec![self.times[0]], rows[1].to_vec());
        for (span, rows) in self.times.windows(2).zip(rows[1..].windows(4).step_by(3)) {
            let (seconds, [from, leaving, arriving, to]) = (span[1] - span[0], [0, 1, 2, 3].map(|row| rows[row]));
            for share in (1..=PIECES).map(|piece| f32::from(piece) / f32::from(PIECES)) {
                let (rest, eased) = (1.0 - share, share * share * (3.0 - 2.0 * share));
                times.push(span[0] + seconds * share);
                numbers.extend((0..from.len()).map(|at| {
                    let bend = seconds * share * rest * (leaving[at] * rest - arriving[at] * share);
                    from[at] + (to[at] - from[at]) * eased + bend
                }));
            }
        }
        (self.times, self.values.numbers) = (times, numbers);
    }

    fn take_the_short_way(&mut self) {
        let mut before = [0.0; 4];
        for key in self.values.numbers.chunks_exact_mut(4) {
            if key.iter().zip(before).map(|(one, other)| one * other).sum::<f32>() < 0.0 {
                key.iter_mut().for_each(|it| *it = -*it);
            }
            before.copy_from_slice(key);
        }
    }

    fn gap(&self, one: &[f32], other: &[f32]) -> f32 {
        let by_sign =
            |sign: f32| one.iter().zip(other).map(|(one, other)| (one - sign * other).abs()).fold(0.0, f32::max);
        if self.path == "rotation" { by_sign(1.0).min(by_sign(-1.0)) } else { by_sign(1.0) }
    }

    fn keeps_the_rest_pose(&self, graph: &Graph) -> bool {
        let Ok(transform) = graph.try_get_node(self.node).map(|node| node.local_transform()) else { return true };
        let rest = match self.path.as_str() {
            "translation" => transform.position().as_slice(),
            "scale" => transform.scale().as_slice(),
            "rotation" => transform.rotation().coords.as_slice(),
            _ => return false,
        };
        self.values.iter().all(|key| self.gap(key, rest) < 1e-5)
    }

    /// A root that walks off does not count, nor a last key that is only a frame short of the first.
    fn ends_far_from_its_start(&self) -> bool {
        let keys = Vec::from_iter(self.values.iter());
        let stride = keys.windows(2).map(|pair| self.gap(pair[0], pair[1])).fold(0.0, f32::max);
        self.path != "translation" && self.gap(keys[0], keys[keys.len() - 1]) > (2.0 * stride).max(0.1)
    }

    fn curve(&self, column: usize, factor: f32) -> Curve {
        let kind = if self.is_stepped { CurveKeyKind::Constant } else { CurveKeyKind::Linear };
        let value = |key: usize| self.values.numbers[key * self.values.width + column] * factor;
        let is_needed = |key: &usize| {
            *key == 0 || value(*key) != value(key - 1) || key + 1 < self.times.len() && value(*key) != value(key + 1)
        };
        // An id need only differ from those of the curve's other keys.
        let key = |key: usize| CurveKey {
            id: Uuid::from_u128(key as u128 + 1),
            location: self.times[key],
            value: value(key),
            kind: kind.clone(),
        };
        Curve::from(Vec::from_iter((0..self.times.len()).filter(is_needed).map(key)))
    }

    fn tracks(&self) -> Vec<Track> {
        let track = |kind, binding, curves: Vec<Curve>| {
            let mut data = TrackDataContainer::new(kind);
            data.curves_mut().iter_mut().zip(curves).for_each(|(place, curve)| *place = curve);
            Track::new(data, binding)
        };
        let columns = 0..self.values.width;
        let (kind, binding) = match self.path.as_str() {
            "translation" => (TrackValueKind::Vector3, ValueBinding::Position),
            "scale" => (TrackValueKind::Vector3, ValueBinding::Scale),
            "rotation" => (TrackValueKind::UnitQuaternion, ValueBinding::Rotation),
            _ => {
                let binding = |shape| ValueBinding::Property {
                    name: format!("blend_shapes[{shape}].weight").into(),
                    value_type: ValueType::F32,
                };
                return columns
                    .map(|shape| track(TrackValueKind::Real, binding(shape), vec![self.curve(shape, 100.0)]))
                    .collect();
            }
        };
        vec![track(kind, binding, columns.map(|column| self.curve(column, 1.0)).collect())]
    }
}
