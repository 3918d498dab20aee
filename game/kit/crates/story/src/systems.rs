//! The story's part in a tick, in a frame, and in leaving a scene.

use crate::{DeedScript, Story, Unseen};
use fyrox::core::log::Log;
use magpie_core::{Action, FollowCamera, Frame, Tick, View, tuning::prelude::*};

/// The nodes of a dormant room take no part in a tick.
pub fn wake_rooms(tick: &mut Tick) {
    if tick.states.get_mut::<Story>().rooms.follow(tick.graph, &tick.progress.rooms) {
        tick.graph.update_hierarchical_data();
        tick.find_nodes_again();
    }
}

/// Each hint then offers itself.
pub fn forget_hint(tick: &mut Tick) {
    tick.states.get_mut::<Story>().hint = None;
}

pub fn tell(tick: &mut Tick) {
    let is_locked = tick.camera().is_some_and(|camera| camera.locks_input(tick.graph));
    let is_pressed = [Action::Jump, Action::Interact].iter().any(|action| tick.controls.is_pressed(*action));
    let skips = is_pressed && tick.camera().is_some_and(|camera| camera.can_skip(tick.graph));
    with_story(tick, |story, tick| {
        story.take_deeds(tick);
        if skips {
            tick.registry.lend_each::<dyn FollowCamera, _>(tick.graph, tick.index.camera, |it, graph| it.skip(graph));
            story.hurry(tick);
            story.line = Some(Handle::NONE);
        }
        if is_locked {
            tick.steering.controls = tick.steering.controls.muted();
        }
        let was_holding = story.is_holding();
        story.step(tick, is_locked);
        if was_holding {
            tick.steering.controls = tick.steering.controls.muted();
        }
    });
}

/// It has to run after the cameras have turned.
pub fn change_unseen(tick: &mut Tick) {
    if tick.number > 1 && tick.index.first_with::<Unseen>().is_some() {
        with_story(tick, Story::change_unseen);
    }
}

/// Finishes all that is under way, in a scene that she is leaving.
pub fn leave_scene(tick: &mut Tick) {
    with_story(tick, |story, tick| {
        story.take_deeds(tick);
        story.hurry(tick);
    });
}

/// Then runs the deed scripts that this has come to.
fn with_story(tick: &mut Tick, work: impl FnOnce(&mut Story, &mut Tick)) {
    let due = tick.with_state(|story: &mut Story, tick| {
        work(story, tick);
        std::mem::take(&mut story.scripts_due)
    });
    for (node, is_catching_up) in due {
        if let Some(misfit) =
            tick.graph.try_get_node(node).ok().filter(|it| tick.registry.roles::<dyn DeedScript>(it).next().is_none())
        {
            Log::err(format!("The deed Run names {}, which has no script that is a DeedScript.", misfit.name()));
        }
        tick.registry
            .lend_each::<dyn DeedScript, _>(tick, node, |script, tick| script.perform(node, tick, is_catching_up));
    }
}

pub fn draw_held_thing(frame: &mut Frame) {
    let view = View::of(&frame.shown.pose, frame.shown.field_of_view);
    if let Some(holding) = frame.states.get_mut::<Story>().holding
        && let Some(transform) = holding.drawn(frame.graph, &view)
    {
        frame.interpolation.put(frame.graph, holding.thing, transform);
    }
}
