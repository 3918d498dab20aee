//! Blocks for generated playtests, with geometry of their own to judge the game by.

use std::fmt;

#[derive(Clone, Copy, Default)]
pub struct Block {
    pub centre: [f64; 3],
    pub size: [f64; 3],
    pub rotate: [f64; 3],
    pub velocity: [f64; 3],
}

pub const FLOOR: Block =
    Block { centre: [0.0, -1.0, 0.0], size: [120.0, 2.0, 120.0], rotate: [0.0; 3], velocity: [0.0; 3] };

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
            rotate: [self.rotate[0], self.rotate[1] + degrees, self.rotate[2]],
            ..self
        }
    }

    /// Negative inside.
    pub fn distance(&self, point: [f64; 3], seconds: f64) -> f64 {
        let offset = [0, 1, 2].map(|axis| point[axis] - self.centre[axis] - self.velocity[axis] * seconds);
        let local = [1, 0, 2].into_iter().fold(offset, |point, axis| turned(point, axis, -self.rotate[axis]));
        let beyond = [0, 1, 2].map(|axis| local[axis].abs() - self.size[axis] / 2.0);
        beyond.iter().map(|along| along.max(0.0).powi(2)).sum::<f64>().sqrt()
            + beyond.into_iter().fold(f64::MIN, f64::max).min(0.0)
    }
}

impl fmt::Display for Block {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { centre, size, rotate, velocity } = self;
        writeln!(
            out,
            "[[block]]\ncentre = {centre:.4?}\nsize = {size:.4?}\nrotate = {rotate:.4?}\nvelocity = {velocity:.4?}"
        )
    }
}
