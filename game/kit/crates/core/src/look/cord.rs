//! The mesh that a rope is drawn with: a tube with a knot at each point, to judge speed and distance by.

use super::{Paint, add_dynamic_mesh, reshape, tube};
use crate::{
    space::{self, Vec3, direction},
    tuning::prelude::*,
};
use fyrox::core::color::Color;
use std::f32::consts::TAU;

pub const LINKS: usize = 16;
pub const HEMP: Color = Color::opaque(250, 205, 115);
const NAME: &str = "Drawn rope";
const SIDES: usize = 5;
/// The rings of a link: how far down it each is, and how thick.
const PROFILE: [(f32, f32); 4] = [(0.1, 1.0), (0.5, 1.0), (0.82, 1.0), (0.92, 1.7)];
const RINGS: usize = LINKS * PROFILE.len() + 2;
/// Within this many metres of the lens it grows no wider on screen, or it would fill the view in passing.
pub const THINS_WITHIN: f32 = 2.5;

pub fn radius_seen_from(lens: Vec3, point: Vec3, radius: f32) -> f32 {
    radius * ((point - lens).norm() / THINS_WITHIN).min(1.0)
}

/// Lays a mesh below `owner`, made the first time, along these points of the world.
pub fn draw(
    owner: Handle<Node>,
    points: &[Vec3; LINKS + 1],
    radius_at: impl Fn(Vec3) -> f32,
    colour: Color,
    graph: &mut Graph,
) {
    let mesh = graph[owner].children().iter().copied().find(|child| graph[*child].name() == NAME);
    let mesh = mesh.unwrap_or_else(|| {
        add_dynamic_mesh(NAME, RINGS * SIDES, tube(0..RINGS - 1, SIDES), Paint::bright(colour), owner, graph)
    });
    let links = (0..LINKS).flat_map(|link| PROFILE.map(|(down, thickness)| (link, down, thickness)));
    let rings = [(0, 0.0, 1.0)].into_iter().chain(links).chain([(LINKS - 1, 1.05, 0.0)]);
    let mut across = Vec3::x();
    let corners = rings.flat_map(|(link, down, thickness)| {
        let way = direction(points[link + 1] - points[link]).unwrap_or(Vec3::y());
        // Carried on from the last ring, so that it does not twist.
        across = direction(space::across(across, way)).unwrap_or(Vec3::z());
        let middle = points[link].lerp(&points[link + 1], down);
        let radius = radius_at(middle) * thickness;
        std::array::from_fn::<_, SIDES, _>(|side| {
            let (sine, cosine) = (TAU * side as f32 / SIDES as f32).sin_cos();
            middle + (across * cosine + way.cross(&across) * sine) * radius
        })
    });
    reshape(mesh, corners, graph);
}

/// A straight one. With both ends in one place, it is not seen.
pub fn draw_taut(owner: Handle<Node>, [from, to]: [Vec3; 2], graph: &mut Graph) {
    let points = std::array::from_fn(|index| from.lerp(&to, index as f32 / LINKS as f32));
    draw(owner, &points, |_| if from == to { 0.0 } else { 0.025 }, HEMP, graph);
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_is_never_wider_on_screen_than_from_a_few_steps_away() {
        let on_screen = |far: f32| radius_seen_from(Vec3::zeros(), Vec3::z() * far, 0.05) / far;
        for far in [0.05, 0.3, 1.0, 2.0] {
            assert!(on_screen(far) <= on_screen(THINS_WITHIN) + 1e-6, "at {far} m");
        }
        assert_eq!(radius_seen_from(Vec3::zeros(), Vec3::z() * 3.0, 0.05), 0.05);
    }
}
