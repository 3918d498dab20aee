//! Solids for generated playtests, with geometry of their own to judge the game by.

use crate::running::Scratch;
use fyrox::core::algebra::Vector3;
use serde_json::json;
use std::fmt;

pub type Point = Vector3<f64>;

#[derive(Clone, Copy, Default)]
pub struct Block {
    pub centre: [f64; 3],
    pub size: [f64; 3],
    pub rotate: [f64; 3],
    pub velocity: [f64; 3],
    pub spin: f64,
    /// It is twelve triangles, with nothing inside.
    pub is_hollow: bool,
}

#[derive(Clone, Copy)]
pub struct Triangle(pub [Point; 3]);

pub const FLOOR: Block = Block {
    centre: [0.0, -1.0, 0.0],
    size: [120.0, 2.0, 120.0],
    rotate: [0.0; 3],
    velocity: [0.0; 3],
    spin: 0.0,
    is_hollow: false,
};

/// Turns a point about one axis.
pub fn turned(mut point: [f64; 3], axis: usize, degrees: f64) -> [f64; 3] {
    let ((sine, cosine), a, b) = (degrees.to_radians().sin_cos(), (axis + 1) % 3, (axis + 2) % 3);
    (point[a], point[b]) = (point[a] * cosine - point[b] * sine, point[a] * sine + point[b] * cosine);
    point
}

impl Block {
    pub fn between(low: [f64; 3], high: [f64; 3]) -> Self {
        let each = |join: fn(f64, f64) -> f64| [0, 1, 2].map(|axis| join(low[axis], high[axis]));
        Self { centre: each(|low, high| (low + high) / 2.0), size: each(|low, high| high - low), ..Default::default() }
    }

    /// Leaves the floor at `foot` along +Z.
    pub fn ramp(degrees: f64, foot: f64) -> Self {
        let [x, y, z] = turned([0.0, -0.5, 20.0], 0, -degrees);
        Self { centre: [x, y, z + foot], size: [40.0, 1.0, 40.0], rotate: [-degrees, 0.0, 0.0], ..Default::default() }
    }

    /// With the whole world turned about the vertical.
    pub fn headed(self, degrees: f64) -> Self {
        Self {
            centre: turned(self.centre, 1, degrees),
            velocity: turned(self.velocity, 1, degrees),
            rotate: [self.rotate[0], self.rotate[1] + degrees, self.rotate[2]],
            ..self
        }
    }

    /// Negative inside.
    pub fn distance(&self, point: [f64; 3], seconds: f64) -> f64 {
        let offset = [0, 1, 2].map(|axis| point[axis] - self.centre[axis] - self.velocity[axis] * seconds);
        let local = [1, 0, 2]
            .into_iter()
            .fold(turned(offset, 1, -self.spin * seconds), |point, axis| turned(point, axis, -self.rotate[axis]));
        let beyond = [0, 1, 2].map(|axis| local[axis].abs() - self.size[axis] / 2.0);
        beyond.iter().map(|along| along.max(0.0).powi(2)).sum::<f64>().sqrt()
            + beyond.into_iter().fold(f64::MIN, f64::max).min(0.0)
    }
}

impl fmt::Display for Block {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { centre, size, rotate, velocity, spin, is_hollow } = *self;
        writeln!(out, "[[block]]\ncentre = {centre:.5?}\nsize = {size:.5?}\nrotate = {rotate:.6?}")?;
        if velocity != [0.0; 3] || spin != 0.0 {
            writeln!(out, "velocity = {velocity:.5?}\nspin = {spin:.5}")?;
        }
        if is_hollow { writeln!(out, "outline = 'triangles'") } else { Ok(()) }
    }
}

impl Triangle {
    /// The two halves of a flat shape with four corners.
    pub fn quad([a, b, c, d]: [[f64; 3]; 4]) -> [Self; 2] {
        [[a, b, c], [a, c, d]].map(|corners| Self(corners.map(Point::from)))
    }

    /// A roof, whose ridge runs along X above the origin.
    pub fn ridge(length: f64, height: f64, degrees: f64) -> Vec<Self> {
        let (x, foot) = (length / 2.0, height / degrees.to_radians().tan());
        let side = |z| Self::quad([[-x, height, 0.0], [x, height, 0.0], [x, 0.0, z], [-x, 0.0, z]]);
        [side(foot), side(-foot)].concat()
    }

    /// A pyramid on the origin.
    pub fn spike(sides: u8, height: f64, degrees: f64) -> Vec<Self> {
        let reach = height / degrees.to_radians().tan() / (180.0 / f64::from(sides)).to_radians().cos();
        let foot =
            |side: u8| Point::from(turned([reach, 0.0, 0.0], 1, 360.0 * f64::from(side % sides) / f64::from(sides)));
        (0..sides).map(|side| Self([Point::y() * height, foot(side), foot(side + 1)])).collect()
    }

    pub fn headed(self, degrees: f64) -> Self {
        Self(self.0.map(|corner| turned(corner.into(), 1, degrees).into()))
    }

    /// Positive on one side of its plane, and negative on the other.
    pub fn height(&self, point: Point) -> f64 {
        let [a, b, c] = self.0;
        (b - a).cross(&(c - a)).normalize().dot(&(point - a))
    }

    pub fn distance(&self, point: Point) -> f64 {
        let [a, b, c] = self.0;
        let (edges, face) = ([(a, b), (b, c), (c, a)], (b - a).cross(&(c - a)));
        if edges.iter().all(|(from, to)| (to - from).cross(&(point - from)).dot(&face) >= 0.0) {
            return self.height(point).abs();
        }
        let to_edge = |(from, to): (Point, Point)| {
            let share = (point - from).dot(&(to - from)) / (to - from).norm_squared();
            (point - from.lerp(&to, share.clamp(0.0, 1.0))).norm()
        };
        edges.map(to_edge).into_iter().fold(f64::MAX, f64::min)
    }
}

/// The files of a glTF model, each with its name.
pub fn model_files(name: &str, triangles: &[Triangle]) -> [(String, Vec<u8>); 2] {
    let corners = triangles.iter().flat_map(|triangle| triangle.0).map(|corner| corner.cast::<f32>());
    let data: Vec<_> = corners.clone().flat_map(<[f32; 3]>::from).flat_map(f32::to_le_bytes).collect();
    let (low, high) = (corners.clone().reduce(|a, b| a.inf(&b)), corners.reduce(|a, b| a.sup(&b)));
    let model = json!({
        "asset": { "version": "2.0" },
        "scenes": [{ "nodes": [0] }],
        "nodes": [{ "mesh": 0 }],
        "meshes": [{ "primitives": [{ "attributes": { "POSITION": 0 } }] }],
        "accessors": [{
            "bufferView": 0, "componentType": 5126, "type": "VEC3", "count": 3 * triangles.len(), "min": low, "max": high,
        }],
        "bufferViews": [{ "buffer": 0, "byteLength": data.len() }],
        "buffers": [{ "uri": format!("{name}.bin"), "byteLength": data.len() }],
    });
    [(format!("{name}.gltf"), model.to_string().into_bytes()), (format!("{name}.bin"), data)]
}

impl Scratch {
    /// Returns the line of a playtest that plays it.
    pub fn write_model(&self, name: &str, triangles: &[Triangle]) -> String {
        let [model, _] = model_files(name, triangles).map(|(name, bytes)| self.write(&name, bytes));
        format!("scene = '{}'\n", model.display())
    }
}
