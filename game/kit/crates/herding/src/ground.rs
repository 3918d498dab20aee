//! Walking on the engine's navmesh.
//!
//! The engine's own agent searches every triangle each time that its target moves, and gives up on a long
//! way round. An animal here remembers its triangle, and steps from that to the next.

use fyrox::utils::navmesh::Navmesh;
use magpie_core::{
    space::{Vec3, direction, flat},
    tuning::prelude::*,
};
use rapier3d::{geometry, parry::query::PointQuery};
use std::{
    cmp::Reverse,
    collections::{BinaryHeap, HashMap},
};

/// The gap that a slide keeps from an edge, in metres.
const SKIN: f32 = 2e-3;
const MOST_CROSSINGS: usize = 400;
const MOST_SLIDES: u32 = 3;

/// A place on the ground.
#[derive(Clone, Copy, Debug, Default, Visit)]
#[visit(optional)]
pub struct NavPoint {
    pub position: Vec3,
    triangle: u32,
}

#[derive(Debug)]
struct Triangle {
    /// Wound so that its inside is to the left of each edge.
    corners: [Vec3; 3],
    /// Across the edge that begins at each corner.
    beyond: [Option<u32>; 3],
    /// Triangles of one island can be reached from each other.
    island: u32,
}

#[derive(Debug)]
pub struct Ground(Vec<Triangle>);

/// Positive if the point is to the left of the edge, seen from above.
fn side(from: Vec3, to: Vec3, point: Vec3) -> f32 {
    (to.x - from.x) * (point.z - from.z) - (to.z - from.z) * (point.x - from.x)
}

impl Triangle {
    fn edge(&self, index: usize) -> (Vec3, Vec3) {
        (self.corners[index], self.corners[(index + 1) % 3])
    }

    fn height_at(&self, point: Vec3) -> f32 {
        let [a, b, c] = self.corners;
        let weights = [side(b, c, point), side(c, a, point), side(a, b, point)].map(|weight| weight.max(1e-9));
        (a.y * weights[0] + b.y * weights[1] + c.y * weights[2]) / weights.iter().sum::<f32>()
    }
}

impl Ground {
    /// None if it has no triangles.
    pub fn of(navmesh: &Navmesh) -> Option<Self> {
        let place = |corners: [u32; 3]| corners.map(|corner| navmesh.vertices()[corner as usize]);
        let area = |corners| {
            let [a, b, c] = place(corners);
            side(a, b, c)
        };
        let is_whole = |corners: &[u32; 3]| {
            corners.iter().all(|it| navmesh.vertices().get(*it as usize).is_some_and(|point| point.sum().is_finite()))
        };
        let all: Vec<_> = navmesh.triangles().iter().map(|triangle| triangle.0).filter(is_whole).collect();
        let usual_winding: f32 = all.iter().map(|corners| area(*corners)).sum();
        let (mut triangles, mut open_edges) = (Vec::<Triangle>::new(), HashMap::<_, (u32, usize)>::new());
        for (index, mut corners) in (0u32..).zip(all) {
            if Some(area(corners)).filter(|area| area.abs() > 1e-4).unwrap_or(usual_winding) < 0.0 {
                corners.swap(1, 2);
            }
            let beyond = [0, 1, 2].map(|edge| {
                let (from, to) = (corners[edge], corners[(edge + 1) % 3]);
                let Some((other, its_edge)) = open_edges.remove(&(to, from)).filter(|(other, _)| *other != index)
                else {
                    open_edges.insert((from, to), (index, edge));
                    return None;
                };
                triangles[other as usize].beyond[its_edge] = Some(index);
                Some(other)
            });
            triangles.push(Triangle { corners: place(corners), beyond, island: u32::MAX });
        }
        for first in 0..triangles.len() as u32 {
            let mut open = vec![first];
            while let Some(index) = open.pop() {
                let triangle = &mut triangles[index as usize];
                if triangle.island == u32::MAX {
                    triangle.island = first;
                    open.extend(triangle.beyond.into_iter().flatten());
                }
            }
        }
        (!triangles.is_empty()).then_some(Self(triangles))
    }

    /// The spot nearest to a point; with `from`, of those that can be reached from there. It searches every triangle.
    pub fn nearest(&self, point: Vec3, from: Option<NavPoint>) -> NavPoint {
        let island = from.map(|from| self.0[from.triangle as usize].island);
        let triangles = (0..).zip(&self.0).filter(|(_, it)| island.is_none_or(|island| it.island == island));
        let spots = triangles.map(|(triangle, it)| NavPoint { position: nearest_point(&it.corners, point), triangle });
        let gap = |spot: &NavPoint| (spot.position - point).norm_squared().min(f32::MAX);
        spots.min_by(|one, other| gap(one).total_cmp(&gap(other))).unwrap_or_default()
    }

    /// Goes along a level `path`, sliding along the edges of the ground.
    pub fn walk(&self, from: NavPoint, path: Vec3) -> NavPoint {
        self.trace(from, from.position + path, MOST_SLIDES).0
    }

    /// Whether it can go straight there.
    pub fn is_clear(&self, from: NavPoint, to: Vec3) -> bool {
        self.trace(from, to, 0).1
    }

    /// Returns where it ends, and whether that is where it was going.
    fn trace(&self, mut at: NavPoint, mut goal: Vec3, most_slides: u32) -> (NavPoint, bool) {
        let (mut slides, mut has_arrived) = (0, false);
        for _ in 0..MOST_CROSSINGS {
            let triangle = &self.0[at.triangle as usize];
            let exits = (0..3).filter_map(|edge| {
                let (a, b) = triangle.edge(edge);
                let (here, there) = (side(a, b, at.position).max(0.0), side(a, b, goal));
                // Of two edges that meet where it is, one with ground beyond it comes first.
                (there < 0.0).then(|| (here / (here - there), triangle.beyond[edge].is_none(), edge))
            });
            let Some((share, _, edge)) = exits.min_by(|one, other| one.0.total_cmp(&other.0).then(one.1.cmp(&other.1)))
            else {
                (at.position, has_arrived) = (if goal.sum().is_finite() { goal } else { at.position }, slides == 0);
                break;
            };
            at.position = at.position.lerp(&goal, share);
            if let Some(next) = triangle.beyond[edge] {
                at.triangle = next;
                continue;
            }
            let (a, b) = triangle.edge(edge);
            let Some(along) = direction(flat(b - a)).filter(|_| slides < most_slides) else { break };
            goal = a + along * along.dot(&(goal - a)) + Vec3::new(-along.z, 0.0, along.x) * SKIN;
            slides += 1;
        }
        at.position.y = self.0[at.triangle as usize].height_at(at.position);
        (at, has_arrived)
    }

    /// The middles of the edges to cross, and `to`, from the last to the first. `to` has to be on the same island.
    pub fn route(&self, from: NavPoint, to: NavPoint) -> Vec<Vec3> {
        // For each triangle that has been reached: how far that was, by which point, and from which triangle.
        let mut reached = vec![(f32::MAX, from.position, from.triangle); self.0.len()];
        reached[from.triangle as usize].0 = 0.0;
        let mut open = BinaryHeap::from([(Reverse(0), from.triangle)]);
        while let Some((_, index)) = open.pop().filter(|(_, index)| *index != to.triangle) {
            let (triangle, (gone, entry, _)) = (&self.0[index as usize], reached[index as usize]);
            for (edge, next) in (0..3).filter_map(|edge| Some((triangle.edge(edge), triangle.beyond[edge]?))) {
                let middle = (edge.0 + edge.1) / 2.0;
                let gone = gone + (middle - entry).norm() + 0.01;
                if gone < reached[next as usize].0 {
                    reached[next as usize] = (gone, middle, index);
                    // The bits of a positive number are in its order.
                    open.push((Reverse((gone + (to.position - middle).norm()).to_bits()), next));
                }
            }
        }
        let back = std::iter::successors(Some(to.triangle), |index| Some(reached[*index as usize].2));
        let crossings = back.take_while(|index| *index != from.triangle).take(self.0.len());
        [to.position].into_iter().chain(crossings.map(|index| reached[index as usize].1)).collect()
    }
}

fn nearest_point([a, b, c]: &[Vec3; 3], to: Vec3) -> Vec3 {
    geometry::Triangle::new((*a).into(), (*b).into(), (*c).into()).project_local_point(to.into(), true).point.into()
}

#[cfg(test)]
pub mod tests {
    use super::*;
    use fyrox::core::math::TriangleDefinition;
    use magpie_core::space::forward;
    use rand::{Rng, SeedableRng, rngs::StdRng};

    /// A metre for each character, from (-5, -5), on a slope. `#` is a hole.
    pub fn ground(rows: &[&str]) -> Ground {
        let across = rows[0].len() as u32 + 1;
        let corner = |index: u32| {
            Vec3::new((index % across) as f32 - 5.0, (index % across) as f32 * 0.1, (index / across) as f32 - 5.0)
        };
        let cells =
            (0..).zip(rows).flat_map(|(z, row)| (0..).zip(row.chars()).map(move |(x, cell)| (z * across + x, cell)));
        let halves =
            |(at, _)| [[at, at + 1, at + across], [at + 1, at + across, at + across + 1]].map(TriangleDefinition);
        let triangles = cells.filter(|(_, cell)| *cell != '#').flat_map(halves).collect();
        Ground::of(&Navmesh::new(triangles, (0..across * (rows.len() as u32 + 1)).map(corner).collect())).unwrap()
    }

    pub const YARD: [&str; 7] =
        [".......#..", ".####..#..", "....#..###", "....#.....", ".####..#..", "....#.....", "....#....."];

    #[test]
    fn no_walk_leaves_the_ground_or_crosses_to_an_island() {
        let (ground, mut dice) = (ground(&YARD), StdRng::seed_from_u64(11));
        let (mut spot, mut gone) = (ground.nearest(Vec3::new(-4.5, 0.0, -4.5), None), 0.0);
        for _ in 0..20_000 {
            // Whole angles run along edges and through corners.
            let path = forward(dice.random_range(0..24) as f32 * 15.0, 0.0) * dice.random_range(0..8) as f32 / 2.0;
            let before = spot;
            spot = ground.walk(before, path);
            gone += (spot.position - before.position).norm();
            assert!((ground.nearest(spot.position, Some(before)).position - spot.position).norm() < 1e-3, "{spot:?}");
            assert!(flat(spot.position - before.position).norm() <= path.norm() + 0.01);
        }
        assert!(gone > 10_000.0);
    }
}
