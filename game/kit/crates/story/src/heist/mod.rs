//! What a level holds besides walls: things to find, and watchers to evade.

mod alertness;
mod checkpoint;
mod cone;
mod gate;
mod gaze;
mod hint;
mod round;
mod treasure;
mod watcher;

pub use checkpoint::Checkpoint;
pub use gate::Gate;
pub(crate) use gaze::draw_cones;
pub use hint::Hint;
pub use treasure::Treasure;
pub use watcher::Watcher;

use magpie_core::{Event, tuning::prelude::*};

/// Every event that carries an id from this level, with the node that it comes from.
pub fn achievements(graph: &Graph) -> impl Iterator<Item = (Handle<Node>, Event)> {
    graph.pair_iter().flat_map(|(handle, node)| {
        let events = [
            node.try_get_script::<Checkpoint>().map(|checkpoint| checkpoint.event(node)),
            node.try_get_script::<Treasure>().map(|treasure| treasure.event(node)),
            node.try_get_script::<Gate>().map(|gate| gate.event(node)),
        ];
        events.into_iter().flatten().map(move |event| (handle, event))
    })
}

fn id_or_name<'a>(id: &'a str, node: &'a Node) -> &'a str {
    if id.is_empty() { node.name() } else { id }
}
