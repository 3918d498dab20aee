//! The cameras' part in a tick, and in a frame.

use crate::{PlayerCamera, player::FollowInput};
use fyrox::scene::camera::Camera;
use magpie_core::{
    Controls, Event, Frame, FrameRequest, Pose, Shown, Steering, Tick, View,
    scripts::{lend, script},
    space::{forward, position_of},
    tuning::prelude::*,
};
use magpie_director::{LockEvent, LockTarget};

/// Before movement, so that characters are steered by the new view.
pub fn turn_cameras(tick: &mut Tick) {
    let (node, is_hanging) = (tick.index.camera, tick.character().is_some_and(|it| it.grip().is_some()));
    let turned = lend(tick, node, |camera: &mut PlayerCamera, tick| {
        camera.take_orders(tick.camera_orders, tick.graph, tick.events);
        let steering = &mut *tick.steering;
        (steering.controls, steering.view_before) = (camera.restrain(&steering.controls, is_hanging), camera.view());
        camera.turn(node, tick.graph, &steering.controls, tick.dt);
        (steering.view, steering.forward, steering.faces) = (camera.view(), camera.forward(), camera.faces());
    });
    if turned.is_none() {
        let view = View::of_any_camera(tick.graph);
        (tick.steering.view_before, tick.steering.view) = (view, view);
        (tick.steering.forward, tick.steering.faces) = (forward(view.yaw, view.pitch), None);
        tick.camera_orders.shots.clear();
    }
    for &node in &tick.index.other_cameras {
        lend(tick.graph, node, |camera: &mut PlayerCamera, graph| {
            // What happens to any other camera is no part of the story.
            camera.take_shots(graph, &mut Vec::new());
            camera.turn(node, graph, &controls_of(camera.target(), tick.steering), tick.dt);
        });
    }
}

/// Of a character that is not the player.
fn controls_of(character: Handle<Node>, steering: &Steering) -> Controls {
    steering.others.iter().find(|(node, _)| *node == character).map(|(_, controls)| *controls).unwrap_or_default()
}

/// After physics.
pub fn follow_targets(tick: &mut Tick) {
    let Tick { dt, aspect, index, registry, .. } = *tick;
    let (orders, mut locked_on) = (&mut *tick.camera_orders, None);
    for node in index.cameras() {
        let is_the_players = node == index.camera;
        let (events, framed) = if is_the_players { (&tick.events[..], &orders.framed[..]) } else { Default::default() };
        lend(tick.graph, node, |camera: &mut PlayerCamera, graph| {
            let controls =
                &if is_the_players { tick.steering.controls } else { controls_of(camera.target(), tick.steering) };
            let shakes = &orders.shakes;
            let input = FollowInput { dt, aspect, index, registry, events, controls, framed, shakes, is_the_players };
            registry.lend_all(graph, node, |scripts, graph| camera.follow(node, graph, &input, scripts));
            locked_on = camera.locked_on().filter(|_| is_the_players);
        });
    }
    orders.framed.clear();
    orders.shakes.clear();
    orders.tremors.clear();
    let before = std::mem::replace(&mut tick.states.get_mut::<LastLock>().0, locked_on);
    if before != locked_on {
        before.into_iter().for_each(|target| LockTarget::hide_marker(target, tick.graph));
        tick.events.push(Event::custom(locked_on.map_or(LockEvent::Off, LockEvent::On)));
    }
}

/// What the player's camera was locked on to after the last tick.
#[derive(Debug, Default, Visit)]
struct LastLock(Option<Handle<Node>>);

pub fn draw_cameras(frame: &mut Frame) {
    let (index, request) = (frame.index, frame.request);
    for &node in &index.other_cameras {
        draw_camera(node, FrameRequest { mouse: Default::default(), ..request }, frame);
    }
    let drawn = draw_camera(index.camera, request, frame);
    let camera = script::<PlayerCamera>(frame.graph, index.camera);
    let followed = camera.and_then(|it| Some((drawn?, it.target(), it.subject()?, it.view().field_of_view)));
    let Some((pose, target, subject, field_of_view)) = followed else {
        let (view, feet) = (View::of_any_camera(frame.graph), position_of(frame.graph, frame.player.node));
        frame.shown = Shown { pose: view.as_pose(feet), field_of_view: view.field_of_view, feet, is_followed: false };
        return;
    };
    let lag = frame.position_of(target) - position_of(frame.graph, target);
    frame.shown = Shown { pose, field_of_view, feet: subject.feet + lag, is_followed: true };
}

fn draw_camera(node: Handle<Node>, request: FrameRequest, frame: &mut Frame) -> Option<Pose> {
    let pose = lend(frame.graph, node, |camera: &mut PlayerCamera, graph| {
        graph.is_valid_handle(camera.target()).then(|| camera.draw(node, graph, frame.index, request))?
    })??;
    frame.graph.update_hierarchical_data_for_descendants(node);
    if let Ok(camera) = frame.graph.try_get_mut_of_type::<Camera>(node) {
        camera.calculate_matrices(request.screen);
    }
    Some(pose)
}
