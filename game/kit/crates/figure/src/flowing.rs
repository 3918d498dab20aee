//! Keeps water and belts moving.

use fyrox::{material::MaterialResource, scene::mesh::Mesh};
use magpie_core::{Frame, look::Pattern, tuning::prelude::*};
use magpie_scenery::Scenery;

/// A shader's numbers would grow coarse in a long game, so time starts again after this many seconds.
const PERIOD: f32 = 3600.0;

/// The scene's materials that move, as of its first frame.
#[derive(Debug, Default, Visit)]
struct Flowing {
    #[visit(skip)]
    materials: Option<Vec<MaterialResource>>,
}

pub(crate) fn tell_the_time(frame: &mut Frame) {
    let materials = frame.states.get_mut::<Flowing>().materials.get_or_insert_with(|| {
        let surfaces = frame.graph.linear_iter().filter_map(|node| node.cast::<Mesh>()).flat_map(Mesh::surfaces);
        let merged = frame.graph.linear_iter().filter_map(|node| node.cast::<Scenery>()).flat_map(Scenery::materials);
        let all = surfaces.map(|surface| surface.material()).chain(merged);
        all.filter(|it| Pattern::of(it).is_some_and(Pattern::moves)).cloned().collect()
    });
    for material in materials {
        _ = material.state().data().map(|material| material.set_property("time", frame.seconds % PERIOD));
    }
}
