//! What is kept of the nodes that merging has removed.

use crate::Scenery;
use fyrox::scene::{base::BaseBuilder, pivot::PivotBuilder};
use magpie_core::{
    space::{Footing, rotation, set_pose},
    spelling::is_alike,
    tuning::prelude::*,
};

#[derive(Clone, Debug)]
pub struct Gone {
    pub name: String,
    pub footing: Footing,
}

/// Puts a pivot where a merged node of this name was. It is for an arrival, which only another scene may name.
pub fn mark_place_of(name: &str, graph: &mut Graph) {
    let all = graph.linear_iter_mut().filter_map(|node| node.cast_mut::<Scenery>());
    let wanted = Vec::from_iter(
        all.flat_map(|scenery| scenery.gone.extract_if(.., |it| !name.is_empty() && is_alike(&it.name, name))),
    );
    for Gone { name, footing } in wanted {
        let mark = PivotBuilder::new(BaseBuilder::new().with_name(name)).build(graph).to_base();
        set_pose(graph, mark, footing.place, rotation(0.0, footing.yaw, 0.0));
    }
}
