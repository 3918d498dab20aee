//! A grid of arrows that steers sheep.

use fyrox::core::color::Color;
use magpie_core::{
    Gizmos,
    space::{Footing, UP, Vec3, direction, flat, footing, forward, rotation, wrapped, yaw_of},
    tuning::prelude::*,
    world::Volume,
};

const MOST_CELLS_ACROSS: u32 = 64;
/// With `grows_nearer`, the share of its pull that is left at its rim.
const AT_THE_RIM: f32 = 0.3;

/// A grid of arrows, centred on this node and turned with it. It moves the destination of each
/// sheep on it the way of the arrow that the sheep stands on.
#[derive(Clone, Debug, Reflect, Visit, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "6f0b0a57-30d4-4f0c-9b39-1f6c1c0a7a34")]
#[visit(optional)]
pub struct FlowField {
    /// Cells along X.
    #[reflect(min_value = 1.0, max_value = 64.0, step = 1.0)]
    columns: InheritableVariable<u32>,
    /// Cells along Z.
    #[reflect(min_value = 1.0, max_value = 64.0, step = 1.0)]
    rows: InheritableVariable<u32>,
    /// In metres.
    #[reflect(min_value = 0.25, max_value = 20.0, step = 0.25)]
    cell_size: InheritableVariable<f32>,
    /// The yaw of each arrow in degrees, row by row from -X and -Z. Those left out funnel through the node along its +Z.
    arrows: InheritableVariable<Vec<f32>>,
    /// How far it moves the destination of a sheep that is on the move, in metres.
    #[reflect(min_value = 0.0, max_value = 20.0, step = 0.25)]
    pull: InheritableVariable<f32>,
    /// The pull grows as a sheep gets closer to this node: for a gap in a fence.
    grows_nearer: InheritableVariable<bool>,
    /// How much it stirs sheep that are at rest, from 0 to 1.
    #[reflect(min_value = 0.0, max_value = 1.0, step = 0.05)]
    rouses: InheritableVariable<f32>,
    /// It is on while a sheep is in this node's volume, a one-metre cube. With none, it waits for a Dog to lay it.
    area: InheritableVariable<Option<Handle<Node>>>,
}

impl Default for FlowField {
    fn default() -> Self {
        let (arrows, grows_nearer, rouses, area) = Default::default();
        Self {
            columns: 12.into(),
            rows: 12.into(),
            cell_size: 2.0.into(),
            arrows,
            pull: 3.0.into(),
            grows_nearer,
            rouses,
            area,
        }
    }
}

impl ScriptTrait for FlowField {}

/// A field where it is on.
pub struct PlacedField<'a> {
    field: &'a FlowField,
    origin: Vec3,
    yaw: f32,
    /// Its +Z.
    ahead: Vec3,
}

/// What a field does to a sheep.
pub struct Tug {
    /// Of its destination.
    pub shift: Vec3,
    pub rouses: f32,
}

impl FlowField {
    fn size(&self) -> [i32; 2] {
        [*self.columns, *self.rows].map(|count| count.clamp(1, MOST_CELLS_ACROSS) as i32)
    }

    /// Floored, not cut off, or the cells on both sides of zero would be one.
    fn cell_at(&self, local: Vec3) -> Option<usize> {
        let [columns, rows] = self.size();
        let floored = |metres: f32, count: i32| (metres / *self.cell_size + count as f32 / 2.0).floor();
        let (column, row) = (floored(local.x, columns), floored(local.z, rows));
        ((0.0..columns as f32).contains(&column) && (0.0..rows as f32).contains(&row))
            .then_some((row * columns as f32 + column) as usize)
    }

    fn middle_of(&self, cell: usize) -> Vec3 {
        let [columns, rows] = self.size();
        let metres = |index: i32, count: i32| (index as f32 + 0.5 - count as f32 / 2.0) * *self.cell_size;
        Vec3::new(metres(cell as i32 % columns, columns), 0.0, metres(cell as i32 / columns, rows))
    }

    fn cells(&self) -> std::ops::Range<usize> {
        0..self.size().into_iter().product::<i32>() as usize
    }

    fn arrow(&self, cell: usize) -> f32 {
        let funnelled =
            || Some(self.middle_of(cell)).filter(|middle| middle.z < 0.0).map_or(0.0, |middle| yaw_of(-middle));
        self.arrows.get(cell).copied().filter(|yaw| yaw.is_finite()).unwrap_or_else(funnelled)
    }

    pub(super) fn area(&self, graph: &Graph) -> Option<Volume> {
        Volume::of(self.area.filter(|area| graph.is_valid_handle(*area))?, graph)
    }

    pub(super) fn placed_at(&self, footing: Footing) -> PlacedField<'_> {
        let Footing { place: origin, yaw } = footing;
        PlacedField { field: self, origin, yaw, ahead: forward(yaw, 0.0) }
    }

    pub(crate) fn draw_gizmo(&self, node: Handle<Node>, graph: &Graph, gizmos: &mut Gizmos) {
        let (Footing { place: origin, yaw }, colour) = (footing(graph, node), Color::opaque(255, 240, 90));
        for cell in self.cells() {
            let along = forward(yaw + self.arrow(cell), 0.0) * *self.cell_size * 0.7;
            let middle = origin + UP * 0.3 + rotation(0.0, yaw, 0.0) * self.middle_of(cell);
            gizmos.arrow(middle - along / 2.0, along, colour);
        }
    }
}

impl PlacedField<'_> {
    fn local(&self, point: Vec3) -> Vec3 {
        let gap = point - self.origin;
        Vec3::new(gap.dot(&UP.cross(&self.ahead)), 0.0, gap.dot(&self.ahead))
    }

    pub fn tug_at(&self, point: Vec3) -> Option<Tug> {
        let (field, local) = (self.field, self.local(point));
        let arrow = forward(self.yaw + field.arrow(field.cell_at(local)?), 0.0);
        let near = (1.0 - local.norm() / field.middle_of(0).norm().max(0.1)).max(0.0);
        let share = if *field.grows_nearer { AT_THE_RIM + (1.0 - AT_THE_RIM) * near } else { 1.0 };
        Some(Tug { shift: arrow * *field.pull * share, rouses: *field.rouses })
    }
}

/// For the editor: the arrows of the field on this node, with the one at `from` turned to point at `to`.
/// Each of those is a ray's origin and direction. None if there is no such arrow.
pub fn turn_arrow(graph: &Graph, node: Handle<Node>, rays: [[Vec3; 2]; 2]) -> Option<Vec<f32>> {
    let field = magpie_core::scripts::script::<FlowField>(graph, node)?;
    let laid = field.placed_at(footing(graph, node));
    let [from, to] = rays.map(|[origin, way]| {
        Some((laid.origin.y + 0.3 - origin.y) / way.y)
            .filter(|far| *far > 0.0)
            .map(|far| laid.local(origin + way * far))
    });
    let cell = field.cell_at(from?)?;
    let mut arrows: Vec<_> = field.cells().map(|cell| field.arrow(cell).round()).collect();
    arrows[cell] = wrapped(yaw_of(direction(flat(to? - field.middle_of(cell)))?)).round();
    Some(arrows)
}

#[cfg(test)]
mod tests {
    use super::*;
    use fyrox::scene::{base::BaseBuilder, pivot::PivotBuilder};

    fn quarters() -> FlowField {
        FlowField {
            columns: 2.into(),
            rows: 2.into(),
            arrows: vec![0.0, 90.0, 180.0, -90.0].into(),
            ..Default::default()
        }
    }

    #[test]
    fn an_arrow_is_found_by_flooring_on_both_sides_of_zero() {
        let field = quarters();
        for (origin, turn) in
            [(Vec3::zeros(), 0.0), (Vec3::new(-31.0, 5.0, -7.5), 0.0), (Vec3::new(-3.0, 0.0, 9.0), 130.0)]
        {
            let laid = field.placed_at(Footing { place: origin, yaw: turn });
            let at = |x, z| laid.tug_at(origin + rotation(0.0, turn, 0.0) * Vec3::new(x, 0.0, z)).map(|tug| tug.shift);
            for (x, z, yaw) in [(-0.01, -0.01, 0.0), (0.01, -1.99, 90.0), (-1.99, 0.01, 180.0), (0.01, 0.01, -90.0)] {
                assert!((at(x, z).unwrap() - forward(turn + yaw, 0.0) * 3.0).norm() < 1e-4, "at {x}, {z}");
            }
            assert_eq!([at(-2.01, 0.0), at(0.0, -2.01), at(2.01, 0.0), at(f32::NAN, 0.0)], [None; 4]);
        }
    }

    #[test]
    fn near_a_gap_the_pull_grows_and_leads_through_it() {
        let field = FlowField { grows_nearer: true.into(), ..Default::default() };
        let pulls = [9.0, 5.0, 1.0]
            .map(|far| field.placed_at(Footing::default()).tug_at(Vec3::new(far, 0.0, -far)).unwrap().shift);
        assert!(pulls.is_sorted_by(|far, near| far.norm() + 0.3 < near.norm()));
        assert!(pulls.iter().all(|pull| (yaw_of(*pull) + 45.0).abs() < 1.0));
    }

    #[test]
    fn the_editor_turns_one_arrow_to_the_pointer() {
        let mut graph = Graph::new();
        let node = PivotBuilder::new(BaseBuilder::new().with_script(quarters())).build(&mut graph).to_base();
        let down_at = |x, z| [Vec3::new(x, 9.0, z), -UP];
        assert_eq!(
            turn_arrow(&graph, node, [down_at(-0.5, 1.5), down_at(4.0, 6.0)]),
            Some(vec![0.0, 90.0, 45.0, -90.0])
        );
        assert_eq!(turn_arrow(&graph, node, [down_at(-9.0, 1.5), down_at(4.0, 6.0)]), None);
    }
}
