//! The camera between two ticks, and what the editor and the overlay draw of it.

use super::PlayerCamera;
use crate::{
    Thief,
    camera::{LEAST_CLEARANCE, Pose, Rig, View, arm, pan},
    gizmos::Gizmos,
    space::{self, UP, pitch_of, position_of, rotation, transform_of, yaw_of},
    tick::Surroundings,
    tuning::prelude::*,
};
use fyrox::{
    core::{algebra::Vector2, color::Color, math::Matrix4Ext},
    scene::camera::{Camera, PerspectiveProjection, Projection},
};

/// In metres, unless a wide view needs a nearer one.
const NEAR_PLANE: f32 = 0.05;

pub(super) fn place(node: Handle<Node>, graph: &mut Graph, view: &View, aspect: f32) {
    space::set_pose(graph, node, view.position, rotation(view.pitch, view.yaw, 0.0));
    if let Ok(camera) = graph.try_get_mut_of_type::<Camera>(node) {
        let aspect = aspect * camera.viewport().w() / camera.viewport().h().max(1e-3);
        let to_corner = (1.0 + (view.field_of_view / 2.0).tan().powi(2) * (1.0 + aspect.powi(2))).sqrt();
        camera.set_projection(Projection::Perspective(PerspectiveProjection {
            fov: view.field_of_view,
            z_near: NEAR_PLANE.min((LEAST_CLEARANCE - 0.012) / to_corner),
            z_far: camera.projection().z_far(),
        }));
    }
}

impl PlayerCamera {
    /// What is on screen, as of the last turn.
    pub(crate) fn view(&self) -> View {
        View::of(&self.pose(), self.director.shown.field_of_view)
    }

    /// Places the camera `share` of the way through the last tick, turned by mouse motion that no
    /// tick has taken yet. Collision is run again for that pose, which is returned.
    pub(crate) fn draw(
        &self,
        node: Handle<Node>,
        graph: &mut Graph,
        tick: &Surroundings,
        share: f32,
        mouse: Vector2<f32>,
    ) -> Option<Pose> {
        let (her, world) = (self.memory.subject?, tick.world(graph, self.stopped_by.0, *self.target));
        let effects = self.memory.effects[0].towards(&self.memory.effects[1], share);
        if let Some(view) = self.director.drawn(&world, share) {
            let view = effects.apply(&view, &world).unwrap_or(view);
            place(node, graph, &view, tick.aspect);
            return Some(view.as_pose(her.head()));
        }
        let orbit = self.running().orbit();
        let turn = if *orbit.turn_time > 0.0 || self.is_chasing() { Vector2::zeros() } else { orbit.mouse_turn(mouse) };
        let (_, mut pose) = self.turned(&self.memory.previous.towards(&self.memory.pose, share), turn);
        pan::keep_clear(&world, &mut pose);
        arm::keep_clear(&world, &mut pose, self.memory.pose.position());
        // A shot that keeps following her may have a field of view of its own.
        let field_of_view = self.director.previous.towards(&self.director.shown, share).field_of_view;
        let plain = View::of(&pose, field_of_view);
        let affected = effects.apply(&plain, &world);
        place(node, graph, &affected.unwrap_or(plain), tick.aspect);
        Some(affected.map_or(pose, |view| view.as_pose(pose.focus())))
    }

    /// The shares of the screen's height that the Keep rig keeps her within: the safe frame and the outer.
    pub(crate) fn frames(&self) -> Option<[f32; 2]> {
        let pan = &self.keep.vertical_pan;
        (self.memory.rig == Rig::Keep).then_some([*pan.safe_frame, *pan.outer_frame])
    }

    /// The height of the ledge that it is starting towards.
    pub(crate) fn chosen_ledge(&self) -> Option<f32> {
        self.keep.vertical_pan.ledge().filter(|_| self.memory.rig == Rig::Keep)
    }

    /// Its orbit in the open, at its present pitch and at its limits.
    pub(crate) fn sketch(&self, node: Handle<Node>, graph: &Graph, sketch: &mut Gizmos) {
        let Ok(target) = graph.try_get_node(*self.target) else { return };
        let height = target.try_get_script::<Thief>().map_or(*self.other_character.height, |thief| *thief.body.height);
        let (rig, look) = (self.stages(*self.rig), transform_of(graph, node).look());
        let pivot = position_of(graph, *self.target) + UP * (rig.pivot_height(height) - self.origin_height(graph));
        let at = |yaw, pitch| pivot - space::forward(yaw, pitch) * rig.full_length(pitch);
        let ((up, down), colour) = (rig.pitch_limits(), Color::opaque(255, 235, 90));
        for pitch in [up, pitch_of(look), down] {
            sketch.path((0..=48u8).map(|part| at(f32::from(part) * 7.5, pitch)), colour);
        }
        sketch.path((0..=24u8).map(|part| at(yaw_of(look), up + (down - up) * f32::from(part) / 24.0)), colour);
        sketch.path([pivot, at(yaw_of(look), pitch_of(look))], colour);
    }
}
