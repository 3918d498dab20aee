//! The kit's own features. [`Kit::default`](crate::Kit) has them all; add those that you want to
//! [`Kit::basic`](crate::Kit::basic).

use crate::{
    Action, Bubble, Checkpoint, Craft, Crystal, Deliveries, Dog, Doorway, Drone, DropShadow, Fading, Flock, FlowField,
    Fold, Gate, Handheld, Hazard, Hint, Level, Line, Listener, Mover, PlayerCamera, Post, Registry, Rope, SeeThrough,
    Shot, Solid, Thief, Treasure, Trigger, Unseen, Usable, Watcher,
    abilities::Abilities,
    flight::FlightState,
    herding::Herding,
    movement::{Body, Jump, Run, Swing},
    story::Story,
    tuning::register_groups,
    world::{Layer, Outline},
};

pub(crate) fn basics(registry: &mut Registry) {
    [scenery, character, camera, story].into_iter().for_each(|feature| feature(registry));
}

fn scenery(registry: &mut Registry) {
    // Its collider belongs to its own scene.
    registry.script::<Solid>("Solid").stateless();
    registry.script::<Mover>("Mover");
    registry.script::<Hazard>("Hazard");
    registry.editors(|editors| {
        editors.register_inheritable_enum::<Outline, _>();
        editors.register_inheritable_enum::<Layer, _>();
    });
}

fn character(registry: &mut Registry) {
    registry.script::<Thief>("Thief");
    registry.script::<Crystal>("Crystal");
    registry.script::<Bubble>("Bubble");
    registry.script::<Rope>("Rope");
    registry.editors(|editors| {
        register_groups!(editors: Body, Run, Jump, Swing);
        Abilities::register_editors(editors);
    });
}

fn camera(registry: &mut Registry) {
    registry.script::<PlayerCamera>("Player Camera");
    registry.script::<SeeThrough>("See Through");
    registry.script::<DropShadow>("Drop Shadow");
    registry.script::<Fading>("Fading");
    registry.script::<Shot>("Shot");
    registry.editors(PlayerCamera::register_editors);
}

fn story(registry: &mut Registry) {
    registry.script::<Checkpoint>("Checkpoint");
    registry.script::<Treasure>("Treasure");
    registry.script::<Gate>("Gate");
    registry.script::<Hint>("Hint");
    registry.script::<Watcher>("Watcher");
    registry.script::<Level>("Level");
    registry.script::<Doorway>("Doorway");
    registry.script::<Listener>("Listener");
    registry.script::<Trigger>("Trigger");
    registry.script::<Usable>("Usable");
    registry.script::<Line>("Line").stateless();
    registry.script::<Handheld>("Handheld");
    registry.script::<Unseen>("Unseen");
    registry.editors(Watcher::register_editors);
    registry.editors(Story::register_editors);
}

/// Flocks, and a dog with a button for each of its four orders.
pub fn herding(registry: &mut Registry) {
    registry.script::<Flock>("Flock");
    registry.script::<Dog>("Dog");
    registry.script::<Fold>("Fold");
    registry.script::<FlowField>("Flow Field");
    registry.editors(Herding::register_editors);
    registry.action(Action::Heel, "1", "Pad Down");
    registry.action(Action::GoThere, "2", "Pad Up");
    registry.action(Action::FollowFlock, "3", "Pad Right");
    registry.action(Action::StopFlock, "4", "Pad Left");
}

/// A flying machine with two buttons, drones and deliveries.
pub fn flight(registry: &mut Registry) {
    registry.script::<Craft>("Craft");
    registry.script::<Drone>("Drone");
    registry.script::<Deliveries>("Deliveries");
    registry.script::<Post>("Post");
    registry.editors(FlightState::register_editors);
    registry.action(Action::Fire, "Left Click", "RT");
    registry.action(Action::SwitchFlight, "Q", "LT");
}
