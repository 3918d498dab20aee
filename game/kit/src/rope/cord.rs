//! The mesh that a rope is drawn with: a tube with a knot at each point, to judge speed and distance by.

use super::chain::LINKS;
use crate::{
    look::{Paint, add_pliable_mesh, reshape, tube},
    space::{self, Vec3, direction},
    tuning::prelude::*,
};
use fyrox::core::color::Color;
use std::f32::consts::TAU;

const NAME: &str = "Drawn rope";
const SIDES: usize = 5;
/// The rings of a link: how far down it each is, and how thick.
const PROFILE: [(f32, f32); 4] = [(0.1, 1.0), (0.5, 1.0), (0.82, 1.0), (0.92, 1.7)];
const RINGS: usize = LINKS * PROFILE.len() + 2;

/// Lays a mesh below `owner`, made the first time, along these points of the world.
pub fn draw(owner: Handle<Node>, points: &[Vec3; LINKS + 1], radius: f32, colour: Color, graph: &mut Graph) {
    let mesh = graph[owner].children().iter().copied().find(|child| graph[*child].name() == NAME);
    let mesh = mesh.unwrap_or_else(|| {
        add_pliable_mesh(NAME, RINGS * SIDES, tube(0..RINGS - 1, SIDES), Paint::bright(colour), owner, graph)
    });
    let links = (0..LINKS).flat_map(|link| PROFILE.map(|(down, thickness)| (link, down, thickness)));
    let rings = [(0, 0.0, 1.0)].into_iter().chain(links).chain([(LINKS - 1, 1.05, 0.0)]);
    let mut across = Vec3::x();
    let corners = rings.flat_map(|(link, down, thickness)| {
        let way = direction(points[link + 1] - points[link]).unwrap_or(Vec3::y());
        // Carried on from the last ring, so that it does not twist.
        across = direction(space::across(across, way)).unwrap_or(Vec3::z());
        std::array::from_fn::<_, SIDES, _>(|side| {
            let (sine, cosine) = (TAU * side as f32 / SIDES as f32).sin_cos();
            points[link].lerp(&points[link + 1], down)
                + (across * cosine + way.cross(&across) * sine) * radius * thickness
        })
    });
    reshape(mesh, corners, graph);
}

/// A straight one. With both ends in one place, it is not seen.
pub fn draw_taut(owner: Handle<Node>, [from, to]: [Vec3; 2], graph: &mut Graph) {
    let points = std::array::from_fn(|index| from.lerp(&to, index as f32 / LINKS as f32));
    draw(owner, &points, if from == to { 0.0 } else { 0.025 }, super::HEMP, graph);
}
