//! A moving ball against one triangle, in closed form.

use super::model::Triangle;
use crate::space::{Vec3, direction};
use rapier3d::{geometry, parry::query::PointQuery};

#[derive(Clone, Copy)]
pub struct Ball {
    pub from: Vec3,
    /// Of length 1.
    pub way: Vec3,
    pub radius: f32,
}

impl Ball {
    /// How far it goes until it touches the triangle, if that is less than `limit`. One that
    /// touches at the start may move along the triangle, or away from it.
    pub fn distance_to(&self, triangle: &Triangle, limit: f32) -> Option<f32> {
        let [a, b, c] = *triangle;
        let face = (b - a).cross(&(c - a)).try_normalize(0.0)?;
        let normal = face * face.dot(&(self.from - a)).signum();
        let (gap, closing) = (normal.dot(&(self.from - a)) - self.radius, -normal.dot(&self.way));
        if gap > 0.0 {
            let distance = Some(gap / closing).filter(|distance| closing > 0.0 && *distance < limit)?;
            let touch = self.from + self.way * distance;
            if [(a, b), (b, c), (c, a)].iter().all(|(from, to)| (to - from).cross(&(touch - from)).dot(&face) >= 0.0) {
                return Some(distance);
            }
        } else {
            let away = self.from - nearest_point(triangle, self.from);
            if away.norm() <= self.radius {
                return (direction(away).unwrap_or(normal).dot(&self.way) < -1e-4).then_some(0.0);
            }
        }
        let rim = [(a, b), (b, c), (c, a)]
            .map(|(from, to)| self.distance_to_edge(from, to).min(self.distance_to_corner(from)));
        rim.into_iter().reduce(f32::min).filter(|distance| *distance < limit)
    }

    fn distance_to_corner(&self, corner: Vec3) -> f32 {
        self.time_to_origin(self.from - corner, self.way)
    }

    fn distance_to_edge(&self, from: Vec3, to: Vec3) -> f32 {
        let edge = to - from;
        let share_along = |vector: Vec3| vector.dot(&edge) / edge.norm_squared();
        let across = |vector: Vec3| vector - edge * share_along(vector);
        let distance = self.time_to_origin(across(self.from - from), across(self.way));
        let is_between_ends = (0.0..=1.0).contains(&share_along(self.from + self.way * distance - from));
        if is_between_ends { distance } else { f32::INFINITY }
    }

    /// When a point with this velocity first comes within the ball's radius of the origin.
    fn time_to_origin(&self, point: Vec3, velocity: Vec3) -> f32 {
        let nearest_at = -point.dot(&velocity) / velocity.norm_squared();
        let spare = self.radius.powi(2) - (point + velocity * nearest_at).norm_squared();
        let time = nearest_at - (spare / velocity.norm_squared()).sqrt();
        // A miss is not a number, and fails this too.
        if nearest_at > 0.0 && time > -1e-4 { time.max(0.0) } else { f32::INFINITY }
    }
}

pub fn nearest_point([a, b, c]: &Triangle, to: Vec3) -> Vec3 {
    geometry::Triangle::new((*a).into(), (*b).into(), (*c).into()).project_local_point(to.into(), true).point.into()
}

#[cfg(test)]
mod tests {
    use super::*;
    use rand::{Rng, SeedableRng, rngs::StdRng};

    #[test]
    fn it_stops_at_the_first_touch_and_never_passes_through() {
        let (mut dice, mut hits) = (StdRng::seed_from_u64(2), 0);
        for _ in 0..4000 {
            let mut point = |spread: f32| Vec3::from_fn(|_, _| dice.random_range(-spread..spread));
            let (triangle, from) = ([point(1.0), point(1.0), point(1.0)], point(2.5));
            let ball = Ball { from, way: (point(1.0) - from).normalize(), radius: 0.3 };
            let gap_at = |distance: f32| {
                let centre = ball.from + ball.way * distance;
                (centre - nearest_point(&triangle, centre)).norm() - ball.radius
            };
            if gap_at(0.0) > 0.0 {
                let hit = ball.distance_to(&triangle, 6.0);
                assert!(hit.is_none_or(|distance| gap_at(distance).abs() < 1e-3));
                assert!((0..100u8).all(|step| gap_at(hit.unwrap_or(6.0) * f32::from(step) / 100.0) > -1e-3));
                hits += u32::from(hit.is_some());
            }
        }
        assert!((1000..3500).contains(&hits), "{hits} hits");
    }

    #[test]
    fn one_that_touches_may_slide_or_leave_but_not_sink() {
        let floor = [Vec3::new(-9.0, 0.0, -9.0), Vec3::new(9.0, 0.0, -9.0), Vec3::new(0.0, 0.0, 9.0)];
        let going = |way| Ball { from: Vec3::y() * 0.29, way, radius: 0.3 }.distance_to(&floor, 1.0);
        assert_eq!([Vec3::x(), Vec3::y(), -Vec3::y()].map(going), [None, None, Some(0.0)]);
    }
}
