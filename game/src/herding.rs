//! What is on screen while she has a flock: its count, the dog's orders, and pointers to strays.

use fyrox::{
    core::{
        algebra::{Vector2, Vector3},
        color::Color,
        pool::Handle,
        visitor::prelude::*,
    },
    graph::SceneGraph,
    gui::{HorizontalAlignment::Left, UiContainer, vector_image::Primitive},
    scene::{camera::Camera, graph::Graph, node::Node},
};
use magpie_kit::{
    Dog, Flock, Order, PlayerCamera,
    internal::{Exchange, Mode, Overlay, Pen},
};

const WOOL: Color = Color::opaque(255, 248, 232);
const MOST_POINTERS: usize = 5;
/// Pointers keep within this share of the screen.
const EDGE: f32 = 0.86;

#[derive(Debug, Default, Visit)]
#[visit(optional)]
pub struct HerdingHud {
    panel: Overlay,
    pointers: Overlay,
    flock: Handle<Node>,
    dog: Handle<Node>,
    camera: Handle<Node>,
}

/// Where a stray is, or lies beyond the screen's edge: right and up, in thousandths of half the screen.
#[derive(Debug, Hash, PartialEq)]
struct Pointer {
    place: [i32; 2],
    is_off_screen: bool,
}

fn label_of(order: Order) -> &'static str {
    match order {
        Order::GoThere => "Go there",
        Order::FollowFlock => "Follow the flock",
        Order::StopFlock => "Stop the flock",
        _ => "Heel",
    }
}

impl HerdingHud {
    pub fn survey(&mut self, graph: &Graph) {
        let find = |has: fn(&Node) -> bool| graph.pair_iter().find(|(_, node)| has(node)).unzip().0.unwrap_or_default();
        self.flock = find(|node| node.has_script::<Flock>());
        self.dog = find(|node| node.has_script::<Dog>());
        self.camera = find(|node| node.has_script::<PlayerCamera>());
    }

    pub fn update(&mut self, exchange: &Exchange, graph: &Graph, uis: &mut UiContainer) {
        let awake = |node| graph.try_get_node(node).ok().filter(|node| node.is_globally_enabled());
        let flock = awake(self.flock).and_then(|node| node.try_get_script::<Flock>());
        let Some(flock) = flock.filter(|_| exchange.mode == Mode::Playing && !exchange.is_in_a_shot) else {
            self.panel.clear(uis);
            return self.pointers.clear(uis);
        };
        let (all, strays, penned) = (flock.positions().len(), flock.strays().count(), flock.penned());
        let count = match (penned, strays) {
            (0, 0) => format!("{all} sheep, all together"),
            (0, _) => format!("{} of {all} sheep together", all - strays),
            _ => format!("{penned} of {all} in the fold"),
        };
        let order = awake(self.dog).and_then(|node| node.try_get_script()).map(Dog::order).filter(|_| penned < all);
        let row = |(it, _): &(Order, _)| {
            (exchange.with_buttons(&format!("{{{}}}  {}", it.name(), label_of(*it))), Some(*it) == order)
        };
        let rows: Vec<_> = Order::ALL.iter().filter(|_| order.is_some()).map(row).collect();
        self.panel.show(uis, (&count, &rows), |pen| draw_panel(pen, &count, &rows));

        let camera = graph.try_get_of_type::<Camera>(self.camera).ok();
        let pointers = flock.strays().take(MOST_POINTERS).filter_map(|stray| {
            let seen = camera?.view_projection_matrix() * (stray + Vector3::y() * 1.5).push(1.0);
            Some(Pointer::to(seen.xy(), seen.w))
        });
        let pointers: Vec<_> = pointers.collect();
        self.pointers.show(uis, &pointers, |pen| pointers.iter().for_each(|pointer| pointer.draw(pen)));
    }
}

fn draw_panel(pen: &mut Pen, count: &str, orders: &[(String, bool)]) {
    pen.plate([16.0, 16.0, 290.0, 54.0 + 27.0 * orders.len() as f32], Pen::NIGHT.with_new_alpha(170), 14.0);
    draw_sheep(pen, Vector2::new(44.0, 42.0));
    pen.label([72.0, 26.0, 230.0, 32.0], (count, 19.0, WOOL), Left);
    for (index, (text, is_given)) in (0u8..).zip(orders) {
        let top = 64.0 + 27.0 * f32::from(index);
        if *is_given {
            pen.plate([26.0, top, 270.0, 25.0], Pen::GOLD.with_new_alpha(235), 8.0);
        }
        pen.label([36.0, top, 256.0, 25.0], (text, 17.0, if *is_given { Pen::NIGHT } else { WOOL }), Left);
    }
}

fn draw_sheep(pen: &mut Pen, middle: Vector2<f32>) {
    let disc =
        |[x, y, radius]: [f32; 3]| Primitive::Circle { center: middle + Vector2::new(x, y), radius, segments: 12 };
    pen.shapes(WOOL, [[-7.0, 1.0, 6.5], [-1.0, -3.0, 7.0], [0.0, 3.0, 7.0], [5.0, 0.0, 6.0]].map(disc));
    pen.shapes(Color::opaque(120, 112, 135), [[10.0, -3.0, 4.5], [-6.0, 10.0, 2.0], [4.0, 10.0, 2.0]].map(disc));
}

impl Pointer {
    /// From clip space, in which `depth` is negative behind the camera.
    fn to(point: Vector2<f32>, depth: f32) -> Self {
        let is_off_screen = point.amax() > depth * EDGE;
        // What is behind her belongs at the foot of the screen.
        let outwards = if depth > 0.0 { point } else { Vector2::new(point.x, depth - 1e-3) };
        let place = if is_off_screen { outwards / outwards.amax() * EDGE } else { point / depth };
        Self { place: place.map(|along| (along * 250.0).round() as i32 * 4).into(), is_off_screen }
    }

    fn draw(&self, pen: &mut Pen) {
        let out = Vector2::new(self.place[0] as f32, -self.place[1] as f32).component_mul(&pen.size) / 2000.0;
        let way = if self.is_off_screen { out.normalize() } else { Vector2::y() };
        let (tip, aside) = (pen.size / 2.0 + out, Vector2::new(-way.y, way.x) * 10.0);
        let center = tip - way * 32.0;
        pen.shapes(
            Pen::GOLD,
            [Primitive::Triangle { points: [tip, tip - way * 15.0 + aside, tip - way * 15.0 - aside] }],
        );
        pen.shapes(Pen::NIGHT, [Primitive::Circle { center, radius: 20.0, segments: 20 }]);
        draw_sheep(pen, center);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_pointer_is_over_its_stray_or_at_the_edge_nearest_to_it() {
        let to = |x, y, depth| Pointer::to(Vector2::new(x, y), depth);
        assert_eq!(to(2.0, -1.0, 10.0), Pointer { place: [200, -100], is_off_screen: false });
        assert_eq!(to(-40.0, 0.0, 10.0), Pointer { place: [-860, 0], is_off_screen: true });
        assert_eq!(to(0.0, 3.0, -10.0), Pointer { place: [0, -860], is_off_screen: true });
    }
}
