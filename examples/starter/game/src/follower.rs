//! An NPC on the player's own controller. In `data/follower.rgs` it is beside a second Thief.

use magpie_kit::{Action, InputContext, InputFrame, InputSource, Registry, Thief, prelude::*};

/// Metres that it keeps from the player.
const GAP: f32 = 2.0;

pub fn register(registry: &mut Registry) {
    registry.script::<Follower>("Follower").role::<dyn InputSource>();
    registry.measure("follower_gap", |now| {
        let place = |node: Handle<Node>| now.graph[node].global_position();
        let follower = now.graph.find_first_by_script::<Follower>(now.graph.get_root());
        follower.map_or(f32::NAN, |(node, _)| (place(node) - place(now.player.node)).norm())
    });
}

#[derive(Clone, Debug, Default, Reflect, Visit, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "2c1d7d0e-5b0a-4c55-8a53-0d3f4be1a006")]
#[visit(optional)]
pub struct Follower;

impl ScriptTrait for Follower {}

impl InputSource for Follower {
    fn read(&mut self, cx: &InputContext) -> InputFrame {
        let way = cx.position_of(cx.player) - cx.position_of(cx.node);
        let (eagerness, own) = (way.norm() - GAP, cx.graph[cx.node].try_get_script::<Thief>());
        // A button has to come up before it can be pressed again.
        let may_jump = own.is_some_and(|own| own.is_grounded() || own.velocity().y > 0.0);
        InputFrame::towards(way.cap_magnitude(eagerness.max(0.0))).holding(Action::Jump, may_jump && way.y > 0.8)
    }
}
