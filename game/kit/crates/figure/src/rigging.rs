//! A model's clips, made ready to be blended.

use fyrox::{
    generic_animation::{
        AnimationTracksDataResource,
        value::{BoundValue, TrackValue, ValueBinding},
    },
    scene::animation::{Animation, AnimationPlayer},
};
use magpie_core::tuning::prelude::*;
use std::ops::Range;

/// One property of one node that some clip moves.
#[derive(Debug)]
struct Channel {
    node: Handle<Node>,
    binding: ValueBinding,
    /// For clips that leave it alone.
    rest: TrackValue,
}

#[derive(Debug)]
pub struct Clip {
    pub name: String,
    span: Range<f32>,
    tracks: AnimationTracksDataResource,
    /// For each channel, the index of its track.
    track_of: Vec<Option<usize>>,
}

/// A moment of a clip, and how much it counts.
#[derive(Clone, Copy)]
pub struct Layer {
    pub clip: usize,
    /// From 0 to 1.
    pub phase: f32,
    pub weight: f32,
    /// Whatever ends somewhere else than it began, as hips that walk off do, is kept in place.
    pub stays_in_place: bool,
}

#[derive(Debug, Default)]
pub struct Rigging {
    pub clips: Vec<Clip>,
    channels: Vec<Channel>,
}

pub fn player_below(graph: &Graph, top: Handle<Node>) -> Option<(Handle<Node>, &AnimationPlayer)> {
    graph.find_map(top, &mut |node| node.cast::<AnimationPlayer>())
}

impl Clip {
    pub fn seconds(&self) -> f32 {
        (self.span.end - self.span.start).max(1e-3)
    }

    fn value(&self, channel: usize, layer: &Layer) -> Option<TrackValue> {
        let (track, tracks) = ((*self.track_of.get(channel)?)?, self.tracks.data_ref());
        let track = tracks.tracks().get(track)?;
        let at = |phase: f32| track.data_container().fetch(self.span.start + phase * self.seconds());
        match at(layer.phase)? {
            TrackValue::Vector3(place) if layer.stays_in_place && *track.value_binding() == ValueBinding::Position => {
                let (TrackValue::Vector3(start), TrackValue::Vector3(end)) = (at(0.0)?, at(1.0)?) else { return None };
                Some(TrackValue::Vector3(place - (end - start) * layer.phase))
            }
            value => Some(value),
        }
    }
}

impl Rigging {
    pub fn of(model: Handle<Node>, graph: &Graph) -> Self {
        let mut rigging = Self::default();
        let animations = player_below(graph, model).into_iter().flat_map(|(_, player)| player.animations().iter());
        animations.filter(|it| it.tracks_data().is_ok()).for_each(|animation| rigging.add(animation, graph));
        rigging
    }

    fn add(&mut self, animation: &Animation, graph: &Graph) {
        let mut track_of = Vec::new();
        for (index, track) in animation.tracks_data().data_ref().tracks().iter().enumerate() {
            let Some(node) =
                animation.track_bindings().get(&track.id()).filter(|it| it.is_enabled()).map(|it| it.target())
            else {
                continue;
            };
            let (binding, Ok(transform)) =
                (track.value_binding(), graph.try_get_node(node).map(|it| it.local_transform()))
            else {
                continue;
            };
            let known = self.channels.iter().position(|it| it.node == node && it.binding == *binding);
            let channel = known.unwrap_or_else(|| {
                let rest = match binding {
                    ValueBinding::Position => TrackValue::Vector3(**transform.position()),
                    ValueBinding::Scale => TrackValue::Vector3(**transform.scale()),
                    ValueBinding::Rotation => TrackValue::UnitQuaternion(**transform.rotation()),
                    ValueBinding::Property { .. } => TrackValue::Real(0.0),
                };
                self.channels.push(Channel { node, binding: binding.clone(), rest });
                self.channels.len() - 1
            });
            track_of.resize(track_of.len().max(channel + 1), None);
            track_of[channel] = Some(index);
        }
        let (name, span, tracks) =
            (animation.name().to_owned(), animation.time_slice(), animation.tracks_data().clone());
        self.clips.push(Clip { name, span, tracks, track_of });
    }

    pub fn names(&self) -> Vec<&str> {
        self.clips.iter().map(|clip| clip.name.as_str()).collect()
    }

    /// Gives `set` each node that clips move, with a value for it. With no layers, that is the one that it had at rest.
    pub fn pose(&self, layers: impl Iterator<Item = Layer> + Clone, mut set: impl FnMut(Handle<Node>, BoundValue)) {
        for (index, channel) in self.channels.iter().enumerate() {
            let (mut value, mut total) = (channel.rest.clone(), 0.0);
            for layer in layers.clone() {
                total += layer.weight;
                value.blend_with(
                    self.clips[layer.clip].value(index, &layer).as_ref().unwrap_or(&channel.rest),
                    layer.weight / total,
                );
            }
            set(channel.node, BoundValue { binding: channel.binding.clone(), value });
        }
    }
}

pub fn apply(bound: &BoundValue, node: &mut Node) {
    match (&bound.binding, &bound.value) {
        (ValueBinding::Position, TrackValue::Vector3(it)) => _ = node.local_transform_mut().set_position(*it),
        (ValueBinding::Scale, TrackValue::Vector3(it)) => _ = node.local_transform_mut().set_scale(*it),
        (ValueBinding::Rotation, TrackValue::UnitQuaternion(it)) => _ = node.local_transform_mut().set_rotation(*it),
        (ValueBinding::Property { name, value_type }, _) => bound.apply_to_object(node, name, *value_type),
        _ => {}
    }
}
