//! A badge that points at something, or from the screen's edge towards it.

use fyrox::{
    core::{
        algebra::{Vector2, Vector3},
        color::Color,
    },
    gui::vector_image::Primitive,
    scene::camera::Camera,
};
use magpie_kit::overlay::Painter;

/// It keeps within this share of the screen.
const EDGE: f32 = 0.86;

#[derive(Debug, Hash, PartialEq)]
pub struct Marker {
    /// Right and up, in thousandths of half the screen.
    place: [i32; 2],
    pub is_off_screen: bool,
}

impl Marker {
    pub fn over(point: Vector3<f32>, camera: &Camera) -> Self {
        let seen = camera.view_projection_matrix() * point.push(1.0);
        Self::to(seen.xy(), seen.w)
    }

    /// From clip space, in which `depth` is negative behind the camera.
    fn to(point: Vector2<f32>, depth: f32) -> Self {
        let is_off_screen = point.amax() > depth * EDGE;
        // What is behind her belongs at the foot of the screen.
        let outwards = if depth > 0.0 { point } else { Vector2::new(point.x, depth - 1e-3) };
        let place = if is_off_screen { outwards / outwards.amax() * EDGE } else { point / depth };
        Self { place: place.map(|along| (along * 500.0).round() as i32 * 2).into(), is_off_screen }
    }

    /// On the page.
    pub fn tip(&self, painter: &Painter) -> Vector2<f32> {
        painter.size / 2.0
            + Vector2::new(self.place[0] as f32, -self.place[1] as f32).component_mul(&painter.size) / 2000.0
    }

    /// Returns the middle of its badge, for a sign to go there.
    pub fn draw(&self, colour: Color, painter: &mut Painter) -> Vector2<f32> {
        let tip = self.tip(painter);
        let way = (tip - painter.size / 2.0).try_normalize(1.0).filter(|_| self.is_off_screen).unwrap_or(Vector2::y());
        let (center, aside) = (tip - way * 32.0, Vector2::new(-way.y, way.x) * 10.0);
        painter.shapes(
            colour,
            [Primitive::Triangle { points: [tip, tip - way * 15.0 + aside, tip - way * 15.0 - aside] }],
        );
        painter.shapes(Painter::NIGHT, [Primitive::Circle { center, radius: 20.0, segments: 20 }]);
        center
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_is_over_its_thing_or_at_the_edge_nearest_to_that() {
        let to = |x, y, depth| Marker::to(Vector2::new(x, y), depth);
        assert_eq!(to(2.0, -1.0, 10.0), Marker { place: [200, -100], is_off_screen: false });
        assert_eq!(to(-40.0, 0.0, 10.0), Marker { place: [-860, 0], is_off_screen: true });
        assert_eq!(to(0.0, 3.0, -10.0), Marker { place: [0, -860], is_off_screen: true });
    }
}
