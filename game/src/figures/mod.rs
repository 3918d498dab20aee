//! Scripts that bring figures to life. They change nothing but looks, and rest when there is no window.

mod clips;
mod dust;
mod figure;
mod stride;

pub use dust::Dust;
pub use figure::{AnimationState, Figure};
pub use stride::Stride;

use fyrox::{
    core::{algebra::Vector3, pool::Handle},
    engine::GraphicsContext,
    graph::SceneGraph,
    scene::{graph::Graph, node::Node},
    script::ScriptContext,
};
use magpie_kit::{Kit, Thief};

/// Seconds of the game's time in this update, if anyone is looking.
fn seen_for(ctx: &ScriptContext) -> Option<f32> {
    matches!(ctx.graphics_context, GraphicsContext::Initialized(_)).then(|| ctx.dt * ctx.plugins.get::<Kit>().pace())
}

/// The thief above a node, and her feet.
fn her(graph: &Graph, node: Handle<Node>) -> Option<(&Thief, Vector3<f32>)> {
    let (_, body) = graph.find_up(node, &mut |node| node.has_script::<Thief>())?;
    // Her own global position is a step of physics behind.
    let feet = graph.try_get_node(body.parent()).ok()?.global_transform() * body.local_transform().position().push(1.0);
    Some((body.try_get_script()?, feet.xyz()))
}
