//! Measuring a model: its size, the length of its strides, and the crouch before its jump.

use crate::rigging::{Layer, Rigging, apply};
use fyrox::{core::algebra::Matrix4, scene::mesh::Mesh};
use magpie_core::{
    space::{Vec3, position_of, transform_of},
    tuning::prelude::*,
    world::{drawn_vertices, meshes_below},
};

/// Poses of a clip that are looked at.
const MOMENTS: u8 = 32;
/// As shares of its height: its soles are this low at rest, and touch the ground within this much of their lowest.
const SOLES: f32 = 0.04;
const TOUCHING: f32 = 0.012;
const MOST_SOLE_POINTS: usize = 24;

/// One cycle of a walk or a run.
#[derive(Clone, Copy, Debug, Default)]
pub struct Gait {
    /// The ground that it covers, in the model's own units.
    pub stride: f32,
    /// The phase at which the left foot strikes.
    pub left_strike: f32,
}

/// All is in the frame of the node above the model.
pub struct Survey<'a> {
    pub bottom: f32,
    pub height: f32,
    model: Handle<Node>,
    rigging: &'a Rigging,
    to_figure: Matrix4<f32>,
    /// A mesh, one of its surfaces, and some of that one's vertices.
    soles: Vec<(Handle<Node>, usize, Vec<usize>)>,
}

/// The lowest and the highest.
fn span_of(points: impl Iterator<Item = Vec3>) -> [f32; 2] {
    let heights = points.map(|point| point.y).filter(|it| it.is_finite());
    heights.fold([f32::MAX, f32::MIN], |[low, high], it| [low.min(it), high.max(it)])
}

impl<'a> Survey<'a> {
    /// It is measured in the first pose of `standing`, or else at rest. Its soles are found at rest, since standing it
    /// may hold a weapon lower than those.
    pub fn of(model: Handle<Node>, rigging: &'a Rigging, standing: Option<usize>, graph: &mut Graph) -> Self {
        let to_figure = transform_of(graph, graph[model].parent()).try_inverse().unwrap_or_default();
        let mut survey = Self { bottom: 0.0, height: 0.0, model, rigging, to_figure, soles: Vec::new() };
        survey.pose(None, graph);
        let surfaces_of = |mesh| {
            (0..graph.try_get_of_type::<Mesh>(mesh).map_or(0, |it| it.surfaces().len())).map(move |it| (mesh, it))
        };
        let shown =
            meshes_below(graph, model).into_iter().filter(|mesh| graph[*mesh].visibility()).flat_map(surfaces_of);
        let parts =
            Vec::from_iter(shown.map(|(mesh, surface)| (mesh, surface, survey.points(graph, mesh, surface, None))));
        let [bottom, top] = span_of(parts.iter().flat_map(|(.., points)| points).copied());
        let mut all_soles = Vec::new();
        for (mesh, surface, points) in &parts {
            let low =
                Vec::from_iter((0..points.len()).filter(|index| points[*index].y < bottom + SOLES * (top - bottom)));
            let some = Vec::from_iter(low.iter().copied().step_by(low.len().div_ceil(MOST_SOLE_POINTS).max(1)));
            survey.soles.extend((!some.is_empty()).then_some((*mesh, *surface, some)));
            all_soles.push((*mesh, *surface, low));
        }
        survey.pose(standing.map(|clip| (clip, 0.0)), graph);
        let [bottom, _] =
            span_of(all_soles.iter().flat_map(|(mesh, surface, low)| survey.points(graph, *mesh, *surface, Some(low))));
        let [_, top] = span_of(parts.iter().flat_map(|(mesh, surface, _)| survey.points(graph, *mesh, *surface, None)));
        if top > bottom {
            (survey.bottom, survey.height) = (bottom, top - bottom);
        }
        survey.pose(None, graph);
        survey
    }

    fn points(&self, graph: &Graph, mesh: Handle<Node>, surface: usize, only: Option<&[usize]>) -> Vec<Vec3> {
        drawn_vertices(graph, mesh, surface, only)
            .into_iter()
            .map(|it| self.to_figure.transform_point(&it.into()).coords)
            .collect()
    }

    /// With no clip and phase, at rest.
    fn pose(&self, moment: Option<(usize, f32)>, graph: &mut Graph) {
        let layer = moment.map(|(clip, phase)| Layer { clip, phase, weight: 1.0, stays_in_place: true });
        self.rigging.pose(layer.into_iter(), |node, value| {
            graph.try_get_node_mut(node).into_iter().for_each(|it| apply(&value, it))
        });
    }

    fn through<T>(&self, clip: usize, graph: &mut Graph, look: impl Fn(&Graph) -> T) -> Vec<T> {
        let seen = Vec::from_iter((0..MOMENTS).map(|moment| {
            self.pose(Some((clip, f32::from(moment) / f32::from(MOMENTS))), graph);
            look(graph)
        }));
        self.pose(None, graph);
        seen
    }

    /// By how fast its soles go backwards while they are on the ground.
    pub fn gait(&self, clip: usize, graph: &mut Graph) -> Gait {
        let soles = |graph: &Graph| {
            Vec::from_iter(
                self.soles.iter().flat_map(|(mesh, surface, some)| self.points(graph, *mesh, *surface, Some(some))),
            )
        };
        let poses = self.through(clip, graph, soles);
        let (mut slides, mut left_slides) = (Vec::new(), Vec::new());
        for (pose, next) in poses.iter().zip(poses.iter().cycle().skip(1)) {
            let lowest = pose.iter().map(|point| point.y).fold(f32::MAX, f32::min);
            let touching = pose.iter().zip(next).filter(|(point, _)| point.y < lowest + TOUCHING * self.height);
            let slide = touching
                .map(|(point, next)| (point.z - next.z, point.x > 0.0))
                .max_by(|one, other| one.0.total_cmp(&other.0));
            slides.extend(slide.map(|(metres, _)| (lowest, metres)).filter(|(_, metres)| *metres > 0.0));
            left_slides.push(slide.is_some_and(|(metres, is_left)| metres > 0.0 && is_left));
        }
        // In a run neither foot is down for much of the time.
        slides.sort_by(|one, other| one.0.total_cmp(&other.0));
        slides.truncate(slides.len().div_ceil(2));
        slides.sort_by(|one, other| one.1.total_cmp(&other.1));
        let stride = slides.get(slides.len() / 2).map_or(0.0, |(_, metres)| metres * f32::from(MOMENTS));
        let lasts = |start: &usize| {
            left_slides.iter().cycle().skip(*start).take(left_slides.len()).take_while(|it| **it).count()
        };
        let strike = (0..left_slides.len()).max_by_key(lasts).unwrap_or(0);
        // One that glides along, or marks time, has none to go by.
        let stride = if stride > 0.15 * self.height { stride } else { self.height };
        Gait { stride, left_strike: strike as f32 / f32::from(MOMENTS) }
    }

    /// The phase at which it is lowest, if it crouches first. She leaves the ground at once, so it starts from there.
    pub fn take_off(&self, clip: usize, graph: &mut Graph) -> f32 {
        let mean_height = |graph: &Graph| {
            let heights = Vec::from_iter(
                graph
                    .traverse_iter(self.model)
                    .map(|(node, _)| self.to_figure.transform_point(&position_of(graph, node).into()).y),
            );
            heights.iter().sum::<f32>() / heights.len() as f32
        };
        let heights = self.through(clip, graph, mean_height);
        let early = heights.iter().enumerate().take(heights.len() * 2 / 3);
        let lowest = early
            .min_by(|one, other| one.1.total_cmp(other.1))
            .filter(|(_, it)| heights[0] - **it > 0.02 * self.height);
        lowest.map_or(0.0, |(moment, _)| moment as f32 / f32::from(MOMENTS))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use fyrox::{
        core::math::curve::{CurveKey, CurveKeyKind},
        generic_animation::track::{Track, TrackBinding},
        scene::{
            animation::{Animation, AnimationContainer, AnimationPlayerBuilder},
            base::BaseBuilder,
            mesh::{
                MeshBuilder,
                surface::{CUBE, SurfaceBuilder},
            },
            transform::TransformBuilder,
        },
    };

    #[test]
    fn a_weapon_that_hangs_below_its_feet_does_not_raise_a_model() {
        let graph = &mut Graph::new();
        let [body, sword] = [1.0, 0.2].map(|size| {
            let place = TransformBuilder::new().with_local_scale(Vec3::repeat(size)).build();
            let surface = SurfaceBuilder::new(CUBE.resource()).build();
            MeshBuilder::new(BaseBuilder::new().with_local_transform(place))
                .with_surfaces(vec![surface])
                .build(graph)
                .to_base()
        });
        let (mut track, mut idle, mut clips) = (Track::new_position(), Animation::default(), AnimationContainer::new());
        track.data_container_mut().curves_mut()[1].add_key(CurveKey::new(0.0, -0.9, CurveKeyKind::Linear));
        idle.add_track_with_binding(TrackBinding::new(sword), track);
        clips.add(idle);
        let player = AnimationPlayerBuilder::new(BaseBuilder::new()).with_animations(clips).build(graph);
        graph.link_nodes(sword, body);
        graph.link_nodes(player, body);
        let rigging = Rigging::of(body, graph);
        let survey = Survey::of(body, &rigging, Some(0), graph);
        assert_eq!((survey.bottom, survey.height), (-0.5, 1.0));
    }
}
