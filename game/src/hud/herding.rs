//! What is on screen while she has a flock: its count, the dog's orders, and pointers to strays.

use super::marker::Marker;
use fyrox::{
    core::{
        algebra::{Vector2, Vector3},
        arrayvec::ArrayVec,
        color::Color,
        pool::Handle,
        visitor::prelude::*,
    },
    graph::SceneGraph,
    gui::{HorizontalAlignment::Left, UiContainer, vector_image::Primitive},
    scene::{camera::Camera, graph::Graph, node::Node},
    script::ScriptTrait,
};
use magpie_kit::{
    Dog, Flock, Host, Order,
    overlay::{Overlay, Painter},
};

const WOOL: Color = Color::opaque(255, 248, 232);
const MOST_POINTERS: usize = 5;

#[derive(Debug, Default, Visit)]
#[visit(optional)]
pub struct HerdingHud {
    panel: Overlay,
    pointers: Overlay,
    /// Those with a Flock or a Dog.
    nodes: Vec<Handle<Node>>,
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
        let herds = |node: &Node| node.has_script::<Flock>() || node.has_script::<Dog>();
        self.nodes = graph.pair_iter().filter(|(_, node)| herds(node)).map(|(node, _)| node).collect();
    }

    /// The one that the kit works.
    fn first<'a, S: ScriptTrait>(&self, graph: &'a Graph) -> Option<&'a S> {
        let all = self.nodes.iter().filter_map(|node| graph.try_get_node(*node).ok());
        all.filter(|node| node.is_globally_enabled()).find_map(|node| node.try_get_script())
    }

    pub fn flock<'a>(&self, graph: &'a Graph) -> Option<&'a Flock> {
        self.first(graph)
    }

    /// With no `camera`, nothing is shown.
    pub fn update(&mut self, host: &Host, graph: &Graph, camera: Option<&Camera>, uis: &mut UiContainer) {
        let Some((flock, camera)) = self.flock(graph).zip(camera) else {
            self.panel.clear(uis);
            return self.pointers.clear(uis);
        };
        let (all, strays, penned) = (flock.positions().len(), flock.strays().count(), flock.penned());
        let order = self.first(graph).map(Dog::order).filter(|_| penned < all);
        self.panel.show(uis, (all, strays, penned, order.map(|it| it.name()), host.buttons_mark()), |painter| {
            let count = match (penned, strays) {
                (0, 0) => format!("{all} sheep, all together"),
                (0, _) => format!("{} of {all} sheep together", all - strays),
                _ => format!("{penned} of {all} in the fold"),
            };
            let row =
                |it: &Order| (host.with_buttons(&format!("{{{}}}  {}", it.name(), label_of(*it))), Some(*it) == order);
            draw_panel(painter, &count, &Vec::from_iter(Order::ALL.iter().filter(|_| order.is_some()).map(row)));
        });

        let strays = flock.strays().take(MOST_POINTERS);
        let pointers: ArrayVec<_, MOST_POINTERS> =
            strays.map(|stray| Marker::over(stray + Vector3::y() * 1.5, camera)).collect();
        self.pointers.show(uis, &pointers, |painter| {
            for pointer in &pointers {
                let badge = pointer.draw(Painter::GOLD, painter);
                draw_sheep(painter, badge);
            }
        });
    }
}

fn draw_panel(painter: &mut Painter, count: &str, orders: &[(String, bool)]) {
    painter.plate([16.0, 16.0, 290.0, 54.0 + 27.0 * orders.len() as f32], Painter::NIGHT.with_new_alpha(170), 14.0);
    draw_sheep(painter, Vector2::new(44.0, 42.0));
    painter.label([72.0, 26.0, 230.0, 32.0], (count, 19.0, WOOL), Left);
    for (index, (text, is_given)) in (0u8..).zip(orders) {
        let top = 64.0 + 27.0 * f32::from(index);
        if *is_given {
            painter.plate([26.0, top, 270.0, 25.0], Painter::GOLD.with_new_alpha(235), 8.0);
        }
        painter.label([36.0, top, 256.0, 25.0], (text, 17.0, if *is_given { Painter::NIGHT } else { WOOL }), Left);
    }
}

fn draw_sheep(painter: &mut Painter, middle: Vector2<f32>) {
    let disc =
        |[x, y, radius]: [f32; 3]| Primitive::Circle { center: middle + Vector2::new(x, y), radius, segments: 12 };
    painter.shapes(WOOL, [[-7.0, 1.0, 6.5], [-1.0, -3.0, 7.0], [0.0, 3.0, 7.0], [5.0, 0.0, 6.0]].map(disc));
    painter.shapes(Color::opaque(120, 112, 135), [[10.0, -3.0, 4.5], [-6.0, 10.0, 2.0], [4.0, 10.0, 2.0]].map(disc));
}
