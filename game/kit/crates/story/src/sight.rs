//! Whether a box can be on screen. In doubt it can.

use fyrox::core::{
    algebra::Matrix4,
    math::{Matrix4Ext, aabb::AxisAlignedBoundingBox},
};
use magpie_core::{
    View,
    space::{Vec3, rotation},
    tuning::prelude::*,
};
use magpie_scenery::{Scenery, is_a_wall};
use std::cell::RefCell;

/// Of the widest screen. The real one must not matter, or a recording would not repeat on another.
const WIDEST: f32 = 32.0 / 9.0;
/// Metres by which the camera may move before the change is drawn.
const MARGIN: f32 = 0.12;

pub type Corners = [Vec3; 8];

pub fn corners(bounds: AxisAlignedBoundingBox, transform: &Matrix4<f32>) -> Corners {
    bounds.corners().map(|corner| transform.transform_point(&corner.into()).coords)
}

/// A block that nothing is seen through.
#[derive(Debug)]
pub struct Wall {
    to_cube: Matrix4<f32>,
    /// Less the margin.
    half: Vec3,
}

pub struct Sight<'a> {
    graph: &'a Graph,
    /// Before and after this tick's turning.
    views: [View; 2],
    /// Empty until they are needed.
    walls: RefCell<&'a mut Vec<Wall>>,
}

impl Wall {
    fn all_in(graph: &Graph) -> impl Iterator<Item = Self> {
        let shown = graph.linear_iter().filter(|node| node.global_visibility() && node.is_globally_enabled());
        let blocks = shown.flat_map(|node| {
            let merged = node.cast::<Scenery>().into_iter().flat_map(Scenery::walls);
            merged.chain(is_a_wall(node).then(|| node.global_transform()))
        });
        blocks.filter_map(Self::of)
    }

    fn of(transform: Matrix4<f32>) -> Option<Self> {
        let half =
            Vec3::from([transform.side(), transform.up(), transform.look()].map(|axis| 0.5 - MARGIN / axis.norm()));
        Some(Self { to_cube: transform.try_inverse()?, half }).filter(|_| half.min() > 0.0)
    }

    fn is_between(&self, from: Vec3, to: Vec3) -> bool {
        let [from, to] = [from, to].map(|point| self.to_cube.transform_point(&point.into()).coords);
        let (enters, leaves) = (0..3).fold((0.0f32, 1.0f32), |(enters, leaves), axis| {
            let [one, other] = [-1.0, 1.0].map(|side| (side * self.half[axis] - from[axis]) / (to[axis] - from[axis]));
            (enters.max(one.min(other)), leaves.min(one.max(other)))
        });
        enters < leaves
    }
}

/// Whether all the points are beyond the same edge of a screen of this shape.
fn is_off_screen(points: &[Vec3], view: &View, aspect: f32) -> bool {
    let (to_view, up) = (rotation(view.pitch, view.yaw, 0.0).inverse(), (view.field_of_view / 2.0).tan());
    let side = up * aspect;
    [[1.0, 0.0, -side], [-1.0, 0.0, -side], [0.0, 1.0, -up], [0.0, -1.0, -up], [0.0, 0.0, -1.0]].into_iter().any(
        |edge| {
            let outwards = Vec3::from(edge).normalize();
            points.iter().all(|point| (to_view * (point - view.position)).dot(&outwards) > MARGIN)
        },
    )
}

impl<'a> Sight<'a> {
    /// `walls` is only room for them.
    pub fn new(graph: &'a Graph, views: [View; 2], walls: &'a mut Vec<Wall>) -> Self {
        walls.clear();
        Self { graph, views, walls: RefCell::new(walls) }
    }

    /// The shadow of a block is convex, so a box is in it if its corners are.
    fn is_behind_a_wall(&self, points: &[Vec3], view: &View) -> bool {
        let mut walls = self.walls.borrow_mut();
        if walls.is_empty() {
            walls.extend(Wall::all_in(self.graph));
        }
        walls.iter().any(|wall| points.iter().all(|point| wall.is_between(view.position, *point)))
    }

    pub fn is_hidden(&self, corners: &Corners) -> bool {
        self.views.iter().all(|view| is_off_screen(corners, view, WIDEST) || self.is_behind_a_wall(corners, view))
    }

    /// Whether its middle is in plain view, even on a square screen.
    pub fn is_plain_to_see(&self, corners: &Corners) -> bool {
        let middle = [corners.iter().sum::<Vec3>() / 8.0];
        !is_off_screen(&middle, &self.views[1], 1.0) && !self.is_behind_a_wall(&middle, &self.views[1])
    }
}
