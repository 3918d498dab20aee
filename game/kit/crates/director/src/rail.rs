//! A smooth line through a node's children, for a shot to ride.

use fyrox::core::math::Matrix4Ext;
use magpie_core::{
    space::{Vec3, direction, position_of, transform_of},
    tuning::prelude::*,
};

/// A place on it is a share of the way, from 0 to 1, by the straight lines between its points.
#[derive(Clone, Copy)]
pub(super) struct Rail<'a> {
    graph: &'a Graph,
    points: &'a [Handle<Node>],
}

impl<'a> Rail<'a> {
    /// None if the node has fewer than two children.
    pub fn below(node: Handle<Node>, graph: &'a Graph) -> Option<Self> {
        Some(Self { graph, points: graph[node].children() }).filter(|rail| rail.points.len() >= 2)
    }

    fn point(&self, index: usize) -> Vec3 {
        position_of(self.graph, self.points[index])
    }

    fn stretches(&self) -> impl Iterator<Item = (Vec3, Vec3)> {
        (1..self.points.len()).map(|end| (self.point(end - 1), self.point(end) - self.point(end - 1)))
    }

    fn length(&self) -> f32 {
        self.stretches().map(|(_, path)| path.norm()).sum::<f32>().max(1e-6)
    }

    /// The stretch that a place is in, and how far along that it is.
    fn locate(&self, share: f32) -> (usize, f32) {
        let mut left = share.clamp(0.0, 1.0) * self.length();
        for (index, (_, path)) in self.stretches().enumerate() {
            if left < path.norm() {
                return (index, left / path.norm());
            }
            left -= path.norm();
        }
        (self.points.len() - 2, 1.0)
    }

    /// On a Hermite spline. Its tangents are as long as the stretch, so that uneven points make no loop or lurch.
    pub fn position(&self, share: f32) -> Vec3 {
        let (index, t) = self.locate(share);
        let (from, to) = (self.point(index), self.point(index + 1));
        let way = |index: usize| {
            let [before, after] =
                [index.saturating_sub(1), (index + 1).min(self.points.len() - 1)].map(|it| self.point(it));
            let towards = |from: Vec3, to: Vec3| direction(to - from).unwrap_or_default();
            direction(towards(before, self.point(index)) + towards(self.point(index), after)).unwrap_or_default()
        };
        let bow = (way(index) * (1.0 - t) - way(index + 1) * t) * (to - from).norm() * t * (1.0 - t);
        from.lerp(&to, t.powi(2) * (3.0 - 2.0 * t)) + bow
    }

    /// Between the +Z of the points on either side.
    pub fn look(&self, share: f32) -> Option<Vec3> {
        let (index, t) = self.locate(share);
        let look = |index: usize| direction(transform_of(self.graph, self.points[index]).look());
        direction(look(index)?.lerp(&look(index + 1)?, t))
    }

    /// The place that is nearest to a point.
    pub fn abreast_of(&self, point: Vec3) -> f32 {
        let nearest = self.stretches().scan(0.0, |passed, (from, path)| {
            let t = ((point - from).dot(&path) / path.norm_squared().max(1e-9)).clamp(0.0, 1.0);
            let along = std::mem::replace(passed, *passed + path.norm()) + path.norm() * t;
            Some(((from + path * t - point).norm(), along))
        });
        nearest.min_by(|one, other| one.0.total_cmp(&other.0)).map_or(0.0, |(_, along)| along / self.length())
    }
}
