//! What she walks on, told by the pattern of what is drawn there.

use fyrox::{
    core::algebra::{Point3, Vector3},
    scene::{graph::Graph, mesh::Mesh, node::Node},
};
use magpie_kit::{Pattern, space::nearest_in};

/// Metres above and below her soles within which a mesh counts. Rugs are not solid, so she stands a little inside them.
const REACH: f32 = 0.08;

/// What the name of a step's sound starts with.
pub fn step_sound(feet: Vector3<f32>, level: &str, graph: &Graph) -> &'static str {
    let is_shown = |node: &&Node| node.global_visibility() && node.is_globally_enabled();
    let touched = graph.linear_iter().filter(is_shown).filter_map(|node| {
        let mesh = node.cast::<Mesh>().filter(|_| node.world_bounding_box().is_intersects_sphere(feet, REACH))?;
        let (bounds, transform) = (node.local_bounding_box(), node.global_transform());
        let within = transform.try_inverse()?.transform_point(&Point3::from(feet)).coords;
        let nearest = transform.transform_point(&nearest_in(&bounds, within).into()).coords;
        let top = transform.transform_point(&Point3::new(within.x, bounds.max.y, within.z)).y;
        let pattern = Pattern::of(mesh.surfaces().first()?.material()).filter(|it| *it != Pattern::Light)?;
        // She may wade, but a room's worth of beams is not what she stands on.
        ((nearest - feet).norm() < REACH && (top < feet.y + REACH || pattern == Pattern::Water))
            .then_some((top, pattern))
    });
    match touched.max_by(|one, other| one.0.total_cmp(&other.0)) {
        Some((_, pattern)) => sound_of(pattern),
        // Their floors are models.
        None if level == "pasture" => "step_grass",
        None if level == "study" => "step_wood",
        None => "step",
    }
}

fn sound_of(pattern: Pattern) -> &'static str {
    match pattern {
        Pattern::Planks | Pattern::Timber | Pattern::Books => "step_wood",
        Pattern::Leaves | Pattern::Turf => "step_grass",
        Pattern::Water => "step_water",
        Pattern::Cloth | Pattern::Belt => "step_cloth",
        Pattern::Metal => "step_metal",
        _ => "step",
    }
}
