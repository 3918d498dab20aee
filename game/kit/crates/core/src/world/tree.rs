//! Finding the parts of a large collider that a probe comes near.

use super::convex::{Approach, Rod};
use rapier3d::{
    glamx::DVec3,
    parry::{
        bounding_volume::Aabb,
        partitioning::{Bvh, BvhBuildStrategy, BvhNode},
    },
};
use std::cell::Cell;

/// Metres by which its single precision may be out.
const ROUNDING: f64 = 2e-3;

#[derive(Clone, Debug, Default)]
pub struct Tree(Bvh);

impl Tree {
    /// Parts are known by their places in this list.
    pub fn of(bounds: impl Iterator<Item = Aabb>) -> Self {
        Self(Bvh::from_iter(BvhBuildStrategy::Binned, bounds.enumerate()))
    }

    /// The nearest that `touch` finds, given each part on the rod's way and the distance to beat.
    pub fn first<T: Copy>(
        &self,
        rod: Rod,
        way: DVec3,
        limit: f64,
        touch: impl Fn(usize, f64) -> Option<(f64, T)>,
    ) -> Option<(f64, T)> {
        let (bounds, first) = (bounds_of(rod), Cell::new(None::<(f64, T)>));
        let per_metre = way.as_vec3().map(|along| 1.0 / if along == 0.0 { 1e-20 } else { along });
        let distance_to_box = |node: &BvhNode, _| {
            let (low, high) = ((node.mins() - bounds.maxs) * per_metre, (node.maxs() - bounds.mins) * per_metre);
            let enters = low.min(high).max_element().max(0.0);
            if enters <= low.max(high).min_element() { enters } else { f32::MAX }
        };
        self.0.find_best(limit as f32, distance_to_box, |index, _| {
            let found = touch(index as usize, first.get().map_or(limit, |(distance, _)| distance))?;
            first.set(Some(found));
            Some(found.0 as f32)
        });
        first.get()
    }

    /// Of the part that the rod is deepest in, or nearest to, among those whose bounds it touches.
    pub fn nearest(&self, rod: Rod, approach: impl Fn(usize) -> Approach) -> Option<Approach> {
        let bounds = bounds_of(rod);
        let near = self.0.intersect_aabb(&bounds).map(|index| approach(index as usize));
        near.min_by(|one, other| one.gap.total_cmp(&other.gap))
    }
}

fn bounds_of(Rod { ends: [a, b], radius }: Rod) -> Aabb {
    Aabb::new((a.min(b) - radius - ROUNDING).as_vec3(), (a.max(b) + radius + ROUNDING).as_vec3())
}
