//! A shot as the editor shows it, with no game running.

use super::{
    View,
    director::{Director, Set},
    shot::{Framing, Shot},
};
use crate::{
    Thief, Trigger,
    space::{UP, Vec3, forward, position_of, transform_of, yaw_of},
    tuning::prelude::*,
    world::SceneWorld,
};
use fyrox::core::math::Matrix4Ext;

const DT: f32 = 1.0 / 60.0;
/// Seconds for which a shot with no end is shown.
const SHOWN_FOR: f32 = 3.0;

/// A view for each sixtieth of a second of the shot on this node, or in this trigger: its
/// position, and its yaw, pitch and field of view in radians. Empty if there is no shot.
///
/// She stands in the trigger, or else where the scene has her. Round a centre, she goes once round.
pub fn preview_shot(graph: &Graph, selected: Handle<Node>) -> Vec<(Vec3, [f32; 3])> {
    let shot_of = |node: &Node| node.try_get_scripts().find_map(Trigger::shot);
    let node = graph.try_get_node(selected).ok().and_then(shot_of).unwrap_or(selected);
    let Some(shot) = Shot::on(graph, node) else { return Vec::new() };
    let find = |is_it: &dyn Fn(&Node) -> bool| graph.pair_iter().find(|(_, it)| is_it(it)).map(|(it, _)| it);
    let her = find(&|it| shot_of(it) == Some(node)).or_else(|| find(&|it| it.has_script::<Thief>())).unwrap_or(node);
    let (centre, is_round) = (position_of(graph, node), *shot.framing == Framing::Centre);
    let seconds = shot.length(node, graph).unwrap_or(*shot.time_in + SHOWN_FOR * if is_round { 3.0 } else { 1.0 });

    let (mut director, world) = (Director::default(), SceneWorld::plain(graph, 0, Handle::NONE));
    let view_at = |tick: u32| {
        let yaw = yaw_of(transform_of(graph, her).look());
        let round = centre - forward(yaw + 360.0 * tick as f32 * DT / seconds, 0.0) * 5.0;
        let head = if is_round { round } else { position_of(graph, her) } + UP * 1.6;
        let rig =
            View { position: head - forward(yaw, 15.0) * 5.0, yaw, pitch: 15.0, field_of_view: 60f32.to_radians() };
        if tick == 1 {
            director.play(node, false, graph, &mut Vec::new());
        }
        director.update(&Set { graph, world: &world, rig, head, dt: DT, is_cut: tick == 0 });
        let View { position, yaw, pitch, field_of_view } = director.shown;
        (position, [yaw.to_radians(), pitch.to_radians(), field_of_view])
    };
    (0..(seconds.clamp(DT, 600.0) / DT) as u32 + 1).map(view_at).skip(1).collect()
}
