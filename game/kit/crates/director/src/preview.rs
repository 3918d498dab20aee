//! A shot as the editor shows it, with no game running.

use super::{
    director::{Director, DirectorInput},
    shot::{Framing, Shot},
};
use fyrox::core::math::Matrix4Ext;
use magpie_core::{
    View,
    space::{UP, Vec3, forward, position_of, transform_of, yaw_of},
    tuning::prelude::*,
    world::SceneWorld,
};

const DT: f32 = 1.0 / 60.0;
/// Seconds for which a shot with no end is shown.
const SHOWN_FOR: f32 = 3.0;

/// A view for each sixtieth of a second of the shot on this node: its position, and its yaw, pitch and field of view in
/// radians. Empty if there is no shot.
///
/// The player stands at the node `player`. Round a centre, she goes once round.
pub fn preview_shot(graph: &Graph, node: Handle<Node>, player: Handle<Node>) -> Vec<(Vec3, [f32; 3])> {
    let Some(shot) = Shot::on(graph, node) else { return Vec::new() };
    let (centre, is_round) = (position_of(graph, node), *shot.framing == Framing::Centre);
    let seconds = shot.length(node, graph).unwrap_or(*shot.time_in + SHOWN_FOR * if is_round { 3.0 } else { 1.0 });

    let (mut director, world) = (Director::default(), SceneWorld::plain(graph, 0, Handle::NONE));
    let view_at = |tick: u32| {
        let yaw = yaw_of(transform_of(graph, player).look());
        let round = centre - forward(yaw + 360.0 * tick as f32 * DT / seconds, 0.0) * 5.0;
        let head = if is_round { round } else { position_of(graph, player) } + UP * 1.6;
        let rig =
            View { position: head - forward(yaw, 15.0) * 5.0, yaw, pitch: 15.0, field_of_view: 60f32.to_radians() };
        if tick == 1 {
            director.play(node, false, graph, &mut Vec::new());
        }
        director.update(&DirectorInput { graph, world: &world, rig, head, dt: DT, is_cut: tick == 0 });
        let View { position, yaw, pitch, field_of_view } = director.shown;
        (position, [yaw.to_radians(), pitch.to_radians(), field_of_view])
    };
    (0..(seconds.clamp(DT, 600.0) / DT) as u32 + 1).map(view_at).skip(1).collect()
}
