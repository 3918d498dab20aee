//! Finds a place to start in a model that names none.

use fyrox::core::math::ray::Ray;
use magpie_core::{
    space::{DOWN, UP, Vec3, flat, forward},
    world::{Triangle, area_vector},
};
use std::collections::BTreeMap;

const HEADROOM: f32 = 2.0;
const ELBOW_ROOM: f32 = 0.6;
/// Floors within this many metres of height count as one storey.
const STOREY: f32 = 0.5;
const TRIES_PER_STOREY: usize = 24;
const STOREYS_TRIED: usize = 12;

/// A spot near the middle of a large storey, with floor all round and room to stand.
pub fn find(triangles: &[Triangle]) -> Option<Vec3> {
    // Winding tells floors from ceilings and inside from outside, unless the model is careless with it.
    [(1.0, true), (1.0, false), (-1.0, false)].into_iter().find_map(|(side, trusts_winding)| {
        storeys(triangles, side).into_iter().take(STOREYS_TRIED).find_map(|storey| {
            let spots = storey.spots_from_the_middle();
            let stride = spots.len().div_ceil(4 * TRIES_PER_STOREY);
            let mut tried = spots.into_iter().step_by(stride).take(TRIES_PER_STOREY);
            tried.find(|spot| {
                has_room(triangles, *spot, side) && (!trusts_winding || sees_only_fronts(triangles, *spot))
            })
        })
    })
}

/// How far along `path` the first triangle is, as a share, and that triangle.
fn first_hit(triangles: &[Triangle], from: Vec3, path: Vec3) -> Option<(f32, &Triangle)> {
    let ray = Ray::new(from, path);
    let hits = triangles.iter().filter_map(|triangle| Some((ray.triangle_intersection(triangle)?.0, triangle)));
    hits.filter(|(share, _)| (0.0..=1.0).contains(share)).min_by(|a, b| a.0.total_cmp(&b.0))
}

/// A level is often a shell that faces inwards, and from outside it she would see backs.
fn sees_only_fronts(triangles: &[Triangle], feet: Vec3) -> bool {
    let mut ways =
        [0.0, 35.0].into_iter().flat_map(|pitch| (0..8).map(move |eighth| forward(eighth as f32 * 45.0 + 10.0, pitch)));
    ways.all(|way| {
        first_hit(triangles, feet + UP * 1.5, way * 100.0).is_none_or(|(_, seen)| area_vector(seen).dot(&way) < 0.0)
    })
}

#[derive(Default)]
struct Storey {
    area: f32,
    moment: Vec3,
    spots: Vec<Vec3>,
}

impl Storey {
    fn spots_from_the_middle(mut self) -> Vec<Vec3> {
        let middle = self.moment / self.area;
        self.spots.push(middle);
        self.spots.sort_by(|a, b| flat(a - middle).norm().total_cmp(&flat(b - middle).norm()));
        self.spots
    }
}

/// The large ones from the bottom up, since the very largest is often the roof; then the rest.
fn storeys(triangles: &[Triangle], side: f32) -> Vec<Storey> {
    let mut storeys = BTreeMap::<i32, Storey>::new();
    for triangle in triangles {
        let normal = area_vector(triangle) * side;
        if normal.y > 0.85 * normal.norm() {
            let centre = triangle.iter().sum::<Vec3>() / 3.0;
            let storey = storeys.entry((centre.y / STOREY).round() as i32).or_default();
            storey.area += normal.y;
            storey.moment += centre * normal.y;
            storey.spots.push(centre);
        }
    }
    let mut storeys: Vec<_> = storeys.into_values().collect();
    let large = storeys.iter().map(|storey| storey.area).fold(0.0, f32::max) * 0.4;
    storeys.sort_by(|a, b| b.area.min(large).total_cmp(&a.area.min(large)));
    storeys
}

fn has_room(triangles: &[Triangle], feet: Vec3, side: f32) -> bool {
    let near: Vec<_> = triangles.iter().filter(|triangle| is_around(triangle, feet)).copied().collect();
    let first_hit = |from, path| first_hit(&near, from, path);
    let knee = feet + UP * 0.3;
    let is_floor = first_hit(knee, DOWN * 0.6).is_some_and(|(share, _)| (share - 0.5).abs() < 0.1);
    // The underside of a floor overhead means that the spot is inside a building's walls.
    let is_open = first_hit(feet + UP * 0.05, UP * 1000.0)
        .is_none_or(|(share, roof)| share * 1000.0 > HEADROOM && area_vector(roof).y * side < 0.0);
    let is_roomy = (0..8).map(|eighth| forward(eighth as f32 * 45.0, 0.0) * ELBOW_ROOM).all(|aside| {
        first_hit(knee + aside, DOWN * 0.7).is_some()
            && [0.5, 1.3].iter().all(|height| first_hit(feet + UP * *height, aside).is_none())
    });
    is_floor && is_open && is_roomy
}

fn is_around(triangle: &Triangle, spot: Vec3) -> bool {
    [0, 2].into_iter().all(|axis| {
        triangle.iter().any(|corner| corner[axis] >= spot[axis] - ELBOW_ROOM)
            && triangle.iter().any(|corner| corner[axis] <= spot[axis] + ELBOW_ROOM)
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn floor(x: f32, y: f32, half: f32) -> [Triangle; 2] {
        let corner = |dx: f32, dz: f32| Vec3::new(x + dx * half, y, dz * half);
        [
            [corner(-1.0, -1.0), corner(-1.0, 1.0), corner(1.0, 1.0)],
            [corner(-1.0, -1.0), corner(1.0, 1.0), corner(1.0, -1.0)],
        ]
    }

    #[test]
    fn takes_the_lowest_of_the_large_floors() {
        let place = find(&[floor(40.0, -7.0, 2.0), floor(0.0, -3.0, 9.0), floor(-40.0, 5.0, 11.0)].concat()).unwrap();
        assert_eq!(place.y, -3.0);
    }

    #[test]
    fn passes_over_a_floor_with_no_headroom() {
        let place = find(&[floor(0.0, 0.0, 9.0), floor(0.0, 1.0, 8.9)].concat()).unwrap();
        assert_eq!(place.y, 1.0);
    }

    #[test]
    fn stands_on_a_floor_that_faces_down() {
        assert_eq!(find(&floor(0.0, 2.0, 5.0).map(|[a, b, c]| [a, c, b])).unwrap().y, 2.0);
    }

    #[test]
    fn finds_nothing_on_a_wall() {
        assert_eq!(find(&[[Vec3::zeros(), Vec3::x() * 9.0, UP * 9.0]]), None);
    }
}
