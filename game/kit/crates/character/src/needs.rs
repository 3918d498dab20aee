//! What a character cannot be played without.

use crate::Thief;
use fyrox::scene::{camera::Camera, collider::Collider, rigidbody::RigidBody};
use magpie_core::{InputSource, Placed, tuning::prelude::*, world::Solid};

pub fn a_body(_: &Thief, placed: &Placed) -> Result<(), String> {
    placed.graph[placed.node].cast::<RigidBody>().map(drop).ok_or_else(|| "to be on a rigid body".to_owned())
}

/// A camera that some script moves will do, and so will one that the scene itself has placed.
pub fn a_camera(_: &Thief, &Placed { node, graph, registry, .. }: &Placed) -> Result<(), String> {
    let is_of_use = |(handle, it): (Handle<Node>, &Node)| {
        let is_moved = || graph.find_up(handle, &mut |above| above.script_count() > 0).is_some();
        // The editor puts its own into the scene that it shows.
        it.cast::<Camera>().is_some() && it.name() != "EditorCamera" && (it.resource().is_none() || is_moved())
    };
    let is_ground = |it: &Node| it.has_script::<Solid>() || it.cast::<Collider>().is_some() && it.parent() != node;
    let is_the_player_in_a_level =
        registry.role::<dyn InputSource>(graph, node).is_none() && graph.linear_iter().any(is_ground);
    match is_the_player_in_a_level && !graph.pair_iter().any(is_of_use) {
        true => Err("a camera to follow her; put a PlayerCamera on a camera node".to_owned()),
        false => Ok(()),
    }
}
