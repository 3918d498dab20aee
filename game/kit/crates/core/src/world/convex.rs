//! A ball or a capsule against one convex solid, in double precision.
//!
//! The engine's iterative search is in single precision. It is centimetres out on a long wall, and can miss an edge.

use rapier3d::glamx::{DAffine3, DVec2, DVec3};

/// What closes in by less than this for each metre that it goes moves along a surface.
const GLANCING: f64 = 1e-4;
/// A gap of this many metres is a touch.
const TOUCHING: f64 = 1e-6;

/// All that is within `radius` of the line between its ends. A ball's are the same.
#[derive(Clone, Copy, Debug)]
pub struct Rod {
    pub ends: [DVec3; 2],
    pub radius: f64,
}

/// In a frame of its own.
#[derive(Clone, Copy, Debug)]
pub enum Convex {
    /// By its half extents.
    Box(DVec3),
    /// Upright, by its radius and half its height.
    Cylinder(DVec2),
    Rod(Rod),
    /// With its normal, which is zero if it has no area.
    Triangle([DVec3; 3], DVec3),
}

/// Where a rod is nearest to a solid.
#[derive(Clone, Copy, Debug)]
pub struct Approach {
    /// Negative if they overlap.
    pub gap: f64,
    /// On the solid.
    pub point: DVec3,
    /// Out of the solid.
    pub normal: DVec3,
}

impl Rod {
    pub fn moved(self, by: DVec3) -> Self {
        Self { ends: [self.ends[0] + by, self.ends[1] + by], ..self }
    }

    pub fn carried(self, by: &DAffine3) -> Self {
        Self { ends: [by.transform_point3(self.ends[0]), by.transform_point3(self.ends[1])], ..self }
    }
}

impl Approach {
    pub const FAR: Self = Self { gap: f64::MAX, point: DVec3::ZERO, normal: DVec3::Y };

    pub fn carried(self, by: &DAffine3) -> Self {
        Self { point: by.transform_point3(self.point), normal: by.transform_vector3(self.normal), ..self }
    }
}

impl Convex {
    pub fn triangle([a, b, c]: [DVec3; 3]) -> Self {
        Self::Triangle([a, b, c], (b - a).cross(c - a).normalize_or_zero())
    }

    /// How far the rod goes along `way` until it touches, if that is less than `limit`. One that touches at the start
    /// may move along the surface, or away from it.
    pub fn sweep(&self, rod: Rod, way: DVec3, limit: f64) -> Option<(f64, Approach)> {
        if self.keeps_to_one_side(rod, way * limit) {
            return None;
        }
        // The gap is a convex function of the distance gone, so Newton's method never oversteps.
        let mut gone = 0.0;
        for _ in 0..40 {
            let near = self.approach(rod.moved(way * gone));
            let closing = Some(-near.normal.dot(way)).filter(|closing| *closing > GLANCING)?;
            if near.gap < TOUCHING {
                return Some((gone, near));
            }
            gone = Some(gone + near.gap / closing).filter(|gone| *gone < limit)?;
        }
        None
    }

    /// Whether it is a triangle whose plane the rod never reaches, which is so for most, and quick to tell.
    fn keeps_to_one_side(&self, rod: Rod, path: DVec3) -> bool {
        let Self::Triangle([corner, ..], face) = *self else { return false };
        let ([one, other], rise) = (rod.ends.map(|end| face.dot(end - corner)), face.dot(path));
        let clear = rod.radius + 2.0 * TOUCHING;
        one.min(other) + rise.min(0.0) > clear || one.max(other) + rise.max(0.0) < -clear
    }

    pub fn approach(&self, rod: Rod) -> Approach {
        let [mut low, mut high] = rod.ends;
        let along = high - low;
        let at = |point: DVec3| {
            let (distance, normal) = self.distance(point);
            Approach { gap: distance - rod.radius, point: point - normal * distance, normal }
        };
        // The distance is convex along the rod too: it is least at an end, or where it stops falling.
        let mut near = at(low);
        if near.normal.dot(along) > -1e-9 {
            return near;
        }
        near = at(high);
        if near.normal.dot(along) < 1e-9 {
            return near;
        }
        for _ in 0..24 {
            let middle = (low + high) / 2.0;
            near = at(middle);
            match near.normal.dot(along) {
                slope if slope.abs() < 1e-9 => break,
                slope if slope < 0.0 => low = middle,
                _ => high = middle,
            }
        }
        near
    }

    /// Negative inside, and with the way in which it grows.
    fn distance(&self, point: DVec3) -> (f64, DVec3) {
        match *self {
            Self::Box(half) => {
                let (distance, normal) = beyond_corner(point.abs() - half);
                (distance, normal * point.signum())
            }
            Self::Cylinder(half) => {
                let (out, side) = length_and_way(point.with_y(0.0), DVec3::X);
                let (distance, normal) = beyond_corner((DVec2::new(out, point.y.abs()) - half).extend(f64::MIN));
                (distance, side * normal.x + DVec3::Y * normal.y * point.y.signum())
            }
            Self::Rod(Rod { ends: [a, b], radius }) => {
                let (distance, normal) = length_and_way(from_line(point, a, b), DVec3::Y);
                (distance - radius, normal)
            }
            Self::Triangle([a, b, c], face) => {
                let is_within = |from: DVec3, to: DVec3| (to - from).cross(point - from).dot(face) > 0.0;
                if is_within(a, b) && is_within(b, c) && is_within(c, a) {
                    let height = face.dot(point - a);
                    return (height.abs(), face * height.signum());
                }
                let shorter = |one: DVec3, other: DVec3| {
                    if one.length_squared() < other.length_squared() { one } else { other }
                };
                length_and_way(
                    shorter(shorter(from_line(point, a, b), from_line(point, b, c)), from_line(point, c, a)),
                    face,
                )
            }
        }
    }
}

/// From a solid that ends at zero on each axis.
fn beyond_corner(point: DVec3) -> (f64, DVec3) {
    match point.max_element() {
        most if most > 0.0 => length_and_way(point.max(DVec3::ZERO), DVec3::Y),
        most => (most, DVec3::AXES[point.max_position()]),
    }
}

fn from_line(point: DVec3, from: DVec3, to: DVec3) -> DVec3 {
    let line = to - from;
    point - from - line * ((point - from).dot(line) / line.length_squared().max(1e-30)).clamp(0.0, 1.0)
}

fn length_and_way(vector: DVec3, otherwise: DVec3) -> (f64, DVec3) {
    let length = vector.length();
    (length, if length > 1e-12 { vector / length } else { otherwise })
}

#[cfg(test)]
mod tests {
    use super::*;
    use rand::{Rng, SeedableRng, rngs::StdRng};
    use rapier3d::{
        geometry::{Capsule, Cuboid, Cylinder, Shape, Triangle},
        math::Pose,
    };

    /// By the engine's own projection of points along it.
    fn gap(shape: &dyn Shape, rod: Rod) -> f64 {
        let points = (0..=100u8).map(|part| rod.ends[0].lerp(rod.ends[1], f64::from(part) / 100.0).as_vec3());
        f64::from(points.map(|it| shape.distance_to_point(&Pose::IDENTITY, it, true)).fold(f32::MAX, f32::min))
            - rod.radius
    }

    #[test]
    fn it_stops_at_the_first_touch_and_never_passes_through() {
        let (mut dice, mut hits) = (StdRng::seed_from_u64(2), 0);
        for round in 0..1200 {
            let mut point = |spread: f64| DVec3::from_array([0; 3].map(|_| dice.random_range(-spread..spread)));
            let ([a, b, c], from) = ([point(1.0), point(1.0), point(1.0)], point(2.5));
            let (half, rough) = (a.abs(), a.abs().as_vec3());
            let (ours, theirs): (_, Box<dyn Shape>) = match round % 4 {
                0 => (Convex::Box(half), Box::new(Cuboid::new(rough))),
                1 => (Convex::Cylinder(half.truncate()), Box::new(Cylinder::new(rough.y, rough.x))),
                2 => (
                    Convex::Rod(Rod { ends: [a, b], radius: 0.2 }),
                    Box::new(Capsule::new(a.as_vec3(), b.as_vec3(), 0.2)),
                ),
                _ => (Convex::triangle([a, b, c]), Box::new(Triangle::new(a.as_vec3(), b.as_vec3(), c.as_vec3()))),
            };
            let rod = Rod { ends: [from, if round % 3 == 0 { from } else { from + point(0.5) }], radius: 0.3 };
            let way = (point(1.5) - from).normalize();
            let gap_at = |distance: f64| gap(&*theirs, rod.moved(way * distance));
            if gap_at(0.0) > 0.0 {
                let hit = ours.sweep(rod, way, 6.0).map(|(distance, _)| distance);
                assert!(hit.is_none_or(|distance| gap_at(distance).abs() < 1e-3), "{ours:?}");
                assert!((0..30u8).all(|step| gap_at(hit.unwrap_or(6.0) * f64::from(step) / 30.0) > -1e-3), "{ours:?}");
                hits += u32::from(hit.is_some());
            }
        }
        assert!((300..1000).contains(&hits), "{hits} hits");
    }

    #[test]
    fn one_that_touches_may_slide_or_leave_but_not_sink() {
        let ball = Rod { ends: [DVec3::Y * 0.29; 2], radius: 0.3 };
        for size in [9.0, 9000.0] {
            let floor = Convex::triangle(
                [[-1.0, 0.0, -1.0], [1.0, 0.0, -1.0], [0.0, 0.0, 1.0]].map(|it| DVec3::from(it) * size),
            );
            let going = |way| floor.sweep(ball, way, 1.0).map(|(distance, _)| distance);
            assert_eq!([DVec3::X, DVec3::Y, -DVec3::Y].map(going), [None, None, Some(0.0)]);
        }
    }
}
