//! What she walks on, told by the pattern of what is drawn there.

use fyrox::{core::algebra::Vector3, scene::graph::Graph};
use magpie_kit::{Pattern, pattern_under};

/// What the name of a step's sound starts with.
pub fn step_sound(feet: Vector3<f32>, level: &str, graph: &Graph) -> &'static str {
    match pattern_under(feet, graph) {
        Some(pattern) => sound_of(pattern),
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
