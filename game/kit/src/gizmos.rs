//! What the editor draws round a selected node: arcs, orbits, volumes, cones and paths.

use crate::{
    Bubble, Checkpoint, Craft, Crystal, Doorway, Drone, Flock, FlowField, Fold, Gate, Hazard, Hint, Mover,
    PlayerCamera, Post, Rope, Shot, Thief, Treasure, Trigger, Unseen, Usable, Watcher,
    space::{UP, Vec3, direction, forward, transform_of},
    tuning::prelude::*,
};
use fyrox::{
    core::{color::Color, math::aabb::AxisAlignedBoundingBox},
    scene::debug::{Line, SceneDrawingContext},
};

/// Draws for every script on the node and below it. A waypoint shows its watcher too.
pub fn draw_gizmos(graph: &Graph, selected: Handle<Node>, lines: &mut SceneDrawingContext) {
    let sketch = &mut Gizmos { lines };
    let top = graph.find_up(selected, &mut |node| node.has_script::<Watcher>()).map_or(selected, |(top, _)| top);
    for (handle, node) in graph.is_valid_handle(top).then(|| graph.traverse_iter(top)).into_iter().flatten() {
        macro_rules! sketch {
            ($($script:ty),*) => {
                $(node.try_get_scripts::<$script>().for_each(|script| script.sketch(handle, graph, sketch));)*
            };
        }
        sketch!(Thief, PlayerCamera, Mover, Hazard, Crystal, Bubble, Checkpoint, Treasure, Gate, Hint, Watcher);
        sketch!(Doorway, Shot, Trigger, Usable, Unseen, Rope, Flock, Fold, FlowField, Craft, Drone, Post);
    }
}

pub(crate) struct Gizmos<'a> {
    pub lines: &'a mut SceneDrawingContext,
}

impl Gizmos<'_> {
    pub fn path(&mut self, points: impl IntoIterator<Item = Vec3>, color: Color) {
        points.into_iter().reduce(|begin, end| {
            self.lines.add_line(Line { begin, end, color });
            end
        });
    }

    pub fn ball(&mut self, centre: Vec3, radius: f32, colour: Color) {
        self.lines.draw_wire_sphere(centre, radius, 24, colour);
    }

    /// On the level.
    pub fn circle(&mut self, centre: Vec3, radius: f32, colour: Color) {
        self.path((0..=36u8).map(|tens| centre + forward(f32::from(tens) * 10.0, 0.0) * radius), colour);
    }

    /// A one-metre cube under the node's transform.
    pub fn volume(&mut self, node: Handle<Node>, graph: &Graph, colour: Color) {
        self.lines.draw_oob(&AxisAlignedBoundingBox::unit(), transform_of(graph, node), colour);
    }

    pub fn arrow(&mut self, from: Vec3, along: Vec3, colour: Color) {
        let (tip, aside) = (from + along, direction(along.cross(&UP)).unwrap_or(Vec3::x()) * 0.15);
        let back = tip - along.cap_magnitude(0.3);
        self.path([from, tip, back + aside, back - aside, tip], colour);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Ability, add_thief};

    #[test]
    fn the_thiefs_arcs_are_as_high_and_as_long_as_her_moves() {
        let (mut graph, mut drawn) = (Graph::new(), SceneDrawingContext::default());
        let root = add_thief(&mut graph);
        draw_gizmos(&graph, root, &mut drawn);
        let furthest = |colour: Color| {
            let ends = drawn.lines.iter().filter(|line| line.color == colour).map(|line| line.end);
            ends.fold(Vec3::zeros(), |most, end| most.sup(&end))
        };
        let [jump, kicks, plunge, grab, dash] =
            [Color::WHITE].into_iter().chain(Ability::ALL.iter().map(|it| it.hue())).map(furthest).collect::<Vec<_>>()
                [..]
        else {
            panic!("a new ability needs its figure here")
        };
        for (drawn, wanted) in [(jump.y, 2.0), (kicks.y, 2.0 + 3.0 * 1.8), (plunge.y, 4.2), (grab.y, 3.85)] {
            assert!((drawn - wanted).abs() < 0.05, "{drawn} m, not {wanted}");
        }
        assert!(dash.z > jump.z + 5.7);
        let orbit = drawn.lines.iter().filter(|line| ((line.end - UP * 1.9).norm() - 5.0).abs() < 1e-3);
        assert!(orbit.count() > 100);
    }
}
