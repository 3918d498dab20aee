//! What someone stands on, by what is drawn there.

use crate::{Scenery, batch::Piece};
use fyrox::{core::algebra::Point3, scene::mesh::Mesh};
use magpie_core::{
    look::Pattern,
    space::{Vec3, nearest_in},
    tuning::prelude::*,
};

/// Metres above and below the soles within which a mesh counts. Rugs are not solid, so one stands a little inside them.
const REACH: f32 = 0.08;

/// The pattern of the highest mesh that is at these feet, merged or not, for the sound of a step.
pub fn pattern_under(feet: Vec3, graph: &Graph) -> Option<Pattern> {
    let mut highest = None::<(f32, Pattern)>;
    let mut try_piece = |piece: &Piece| {
        highest = top_at(feet, piece).filter(|own| highest.is_none_or(|other| own.0 >= other.0)).or(highest);
    };
    for node in graph.linear_iter().filter(|node| node.global_visibility() && node.is_globally_enabled()) {
        if let Some(scenery) = node.cast::<Scenery>() {
            scenery.pieces.iter().filter(|it| it.bounds.is_intersects_sphere(feet, REACH)).for_each(&mut try_piece);
        } else if let Some(surface) = node.cast::<Mesh>().and_then(|mesh| mesh.surfaces().first())
            && let bounds = node.world_bounding_box()
            && bounds.is_intersects_sphere(feet, REACH)
        {
            let (own_bounds, transform) = (node.local_bounding_box(), node.global_transform());
            try_piece(&Piece {
                bounds,
                own_bounds,
                transform,
                pattern: Pattern::of(surface.material()),
                is_a_wall: false,
                occluder: None,
            });
        }
    }
    highest.map(|(_, pattern)| pattern)
}

fn top_at(feet: Vec3, Piece { own_bounds, transform, pattern, .. }: &Piece) -> Option<(f32, Pattern)> {
    let pattern = pattern.filter(|it| *it != Pattern::Light)?;
    let within = transform.try_inverse()?.transform_point(&Point3::from(feet)).coords;
    let nearest = transform.transform_point(&nearest_in(own_bounds, within).into()).coords;
    let top = transform.transform_point(&Point3::new(within.x, own_bounds.max.y, within.z)).y;
    // One may wade, but a room's worth of beams is not what one stands on.
    ((nearest - feet).norm() < REACH && (top < feet.y + REACH || pattern == Pattern::Water)).then_some((top, pattern))
}
