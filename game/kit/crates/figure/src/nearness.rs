//! She dissolves as the camera comes close, and is not drawn with that inside her.

use crate::DropShadow;
use magpie_core::{FollowCamera, Frame, Subject, look::Paint};

/// With the camera this many metres from her, she is no longer drawn.
const INSIDE_HER: f32 = 0.15;

pub fn clear_the_lens(frame: &mut Frame) {
    let camera =
        frame.registry.role::<dyn FollowCamera>(frame.graph, frame.index.camera).filter(|_| frame.shown.is_followed);
    let Some((target, subject)) = camera.and_then(|it| Some((it.target(), it.report().subject?))) else { return };
    let drawn = Subject { feet: frame.shown.feet, ..subject };
    let gap = if frame.request.is_from_outside { f32::MAX } else { drawn.distance_to(frame.shown.pose.position()) };
    Paint::fade(frame.graph, target, gap);
    if gap < INSIDE_HER {
        frame.interpolation.hide(frame.graph, target);
        DropShadow::hide_below(target, frame.graph);
    }
}
