//! The kit and the game as a library, which the `reload` crate loads again after each build.

// The executor's engine, and not a second copy of it.
#[cfg(debug_assertions)]
use fyrox_dylib as _;

use fyrox::{
    core::{algebra::Vector3, pool::Handle},
    plugin::Plugin,
    scene::{debug::SceneDrawingContext, graph::Graph, node::Node},
};
use magpie_kit::Registry;
use std::sync::{Arc, LazyLock};

/// `launch` is a [`magpie::Launch`] as text, or empty where the game is already under way.
#[unsafe(no_mangle)]
pub fn plugins(launch: &str) -> [Box<dyn Plugin>; 2] {
    let (kit, game) = magpie::plugins(magpie::Launch::from_text(launch));
    [Box::new(kit), Box::new(game)]
}

#[unsafe(no_mangle)]
pub fn draw_gizmos(graph: &Graph, selected: Handle<Node>, lines: &mut SceneDrawingContext) {
    static REGISTRY: LazyLock<Arc<Registry>> = LazyLock::new(|| magpie::kit().registry());
    magpie_kit::tooling::draw_gizmos(&REGISTRY, graph, selected, lines);
}

#[unsafe(no_mangle)]
pub fn preview_shot(graph: &Graph, selected: Handle<Node>) -> Vec<(Vector3<f32>, [f32; 3])> {
    magpie_kit::tooling::preview_shot(graph, selected)
}

#[unsafe(no_mangle)]
pub fn turn_arrow(graph: &Graph, field: Handle<Node>, rays: [[Vector3<f32>; 2]; 2]) -> Option<Vec<f32>> {
    magpie_kit::herding::turn_arrow(graph, field, rays)
}

#[unsafe(no_mangle)]
pub fn show_matches(figure: Handle<Node>, graph: &mut Graph) -> bool {
    magpie_kit::Figure::show_matches(figure, graph)
}
