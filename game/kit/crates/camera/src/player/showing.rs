//! The camera between two ticks, and what the editor and the overlay draw of it.

use super::PlayerCamera;
use crate::{LEAST_CLEARANCE, pan, sightline};
use fyrox::{
    core::{algebra::Vector2, color::Color, math::Matrix4Ext},
    scene::camera::{Camera, PerspectiveProjection, Projection},
};
use magpie_core::{
    Character, FrameRequest, Gizmos, Pose, SceneIndex, View,
    space::{self, UP, pitch_of, position_of, rotation, transform_of, yaw_of},
    tuning::prelude::*,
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
        let view = View::of(&self.pose(), self.director.shown.field_of_view);
        View { position: self.memory.detour.lens().map_or(view.position, |_| self.director.shown.position), ..view }
    }

    /// Places the camera `share` of the way through the last tick, turned by mouse motion that no
    /// tick has taken yet. Collision is run again for that pose, which is returned.
    pub(crate) fn draw(
        &self,
        node: Handle<Node>,
        graph: &mut Graph,
        index: &SceneIndex,
        request: FrameRequest,
    ) -> Option<Pose> {
        let FrameRequest { share, mouse, screen, .. } = request;
        let aspect = screen.x / screen.y.max(1.0);
        let (subject, world) = (self.memory.subject?, index.world(graph, self.stopped_by.0, *self.target));
        let effects = self.memory.effects[0].towards(&self.memory.effects[1], share);
        if let Some(view) = self.director.drawn(&world, share) {
            let view = effects.apply(&view, &world).unwrap_or(view);
            place(node, graph, &view, aspect);
            return Some(view.as_pose(subject.head()));
        }
        let orbit = self.active_rig().orbit();
        let turn =
            if *orbit.turn_time > 0.0 || !self.turns_by_hand() { Vector2::zeros() } else { orbit.mouse_turn(mouse) };
        let (_, mut pose) = self.turned(&self.memory.previous.towards(&self.memory.pose, share), turn);
        pan::keep_clear(&world, &mut pose);
        sightline::keep_clear(&world, &mut pose, self.memory.pose.position());
        // A shot that keeps following her may have a field of view of its own.
        let between = self.director.between_ticks(&world, share, self.memory.detour.is_drawn);
        let plain = View::of(&pose, between.field_of_view);
        let detoured = self.memory.detour.is_drawn.then_some(View { position: between.position, ..plain });
        let affected = effects.apply(&detoured.unwrap_or(plain), &world).or(detoured);
        place(node, graph, &affected.unwrap_or(plain), aspect);
        Some(affected.map_or(pose, |view| view.as_pose(pose.focus())))
    }

    /// Its orbit in the open, at its present pitch and at its limits.
    pub(crate) fn draw_gizmo(&self, node: Handle<Node>, graph: &Graph, gizmos: &mut Gizmos) {
        if !graph.is_valid_handle(*self.target) {
            return;
        }
        let other = (*self.other_character.height, *self.other_character.origin_height);
        let character = gizmos.registry.role::<dyn Character>(graph, *self.target);
        let (height, origin_height) = character.map_or(other, |it| (it.subject(Default::default()).height, 0.0));
        let (rig, look) = (self.built_in(*self.rig), transform_of(graph, node).look());
        let pivot = position_of(graph, *self.target) + UP * (rig.pivot_height(height) - origin_height);
        let at = |yaw, pitch| pivot - space::forward(yaw, pitch) * rig.full_length(pitch);
        let ((up, down), colour) = (rig.pitch_limits(), Color::opaque(255, 235, 90));
        for pitch in [up, pitch_of(look), down] {
            gizmos.path((0..=48u8).map(|part| at(f32::from(part) * 7.5, pitch)), colour);
        }
        gizmos.path((0..=24u8).map(|part| at(yaw_of(look), up + (down - up) * f32::from(part) / 24.0)), colour);
        gizmos.path([pivot, at(yaw_of(look), pitch_of(look))], colour);
    }
}
