//! Arranging a scene for a frame between two ticks.

use super::{SceneRun, view_of_any_camera, with_script};
use crate::{
    DropShadow, PlayerCamera, Rope, Thief,
    camera::{Pose, View},
    herding::Moment,
    look::Paint,
    space::{UP, Vec3, position_of},
    tuning::prelude::*,
};
use fyrox::{core::algebra::Vector2, scene::camera::Camera};

/// With the camera this many metres from her, she is no longer drawn.
const INSIDE_HER: f32 = 0.15;

/// A frame as it is drawn.
pub struct Frame {
    pub pose: Pose,
    pub feet: Vec3,
}

impl SceneRun {
    /// For a frame `share` of the way through the last tick. Returns what the player camera shows, if there is one.
    pub fn draw(&mut self, graph: &mut Graph, share: f32, mouse: Vector2<f32>, screen: Vector2<f32>) -> Option<Frame> {
        self.finish(graph, screen.x / screen.y.max(1.0));
        self.interpolation.shift(graph, share);
        for &rig in &self.index.other_rigs {
            self.draw_camera(rig, graph, share, Vector2::zeros(), screen);
        }
        let mouse = if self.free_camera.is_on() || self.story.is_holding() { Vector2::zeros() } else { mouse };
        let shown = self.draw_camera(self.rig, graph, share, mouse, screen);
        let player = self.player(graph);
        let pose = shown.unwrap_or_else(|| view_of_any_camera(graph).as_pose(position_of(graph, player)));

        let around = self.surroundings(&self.controls, 1.0);
        let drawn_at = |graph: &Graph, node| self.interpolation.pose(graph, node, share).translation.vector;
        let hands = self.her(graph).map_or(Vec3::zeros(), |her| drawn_at(graph, self.thief()) + UP * *her.body.height);
        for &node in &self.index.scripted {
            with_script(graph, node, |shadow: &mut DropShadow, graph| {
                shadow.draw(node, graph, &around, drawn_at(graph, graph[node].parent()));
            });
            with_script(graph, node, |rope: &mut Rope, graph| rope.draw(node, graph, share, hands, pose.position()));
        }

        let followed = self.camera(graph).filter(|_| shown.is_some()).and_then(|it| Some((it.target(), it.subject()?)));
        let lag = followed.map_or(Vec3::zeros(), |(target, _)| drawn_at(graph, target) - position_of(graph, target));
        let feet = followed.map_or_else(|| position_of(graph, player), |(_, subject)| subject.feet + lag);
        if let Some((target, subject)) = followed {
            let gap = if self.free_camera.is_on() { f32::MAX } else { subject.distance_to(pose.position() - lag) };
            Paint::fade(graph, target, gap);
            if gap < INSIDE_HER {
                self.interpolation.hide(graph, target);
                DropShadow::hide_below(target, graph);
            }
        }
        if let Some(holding) = self.story.holding {
            let view = self.camera(graph).map_or_else(|| view_of_any_camera(graph), PlayerCamera::view);
            if let Some(transform) = holding.drawn(graph, &View::of(&pose, view.field_of_view)) {
                self.interpolation.put(graph, holding.thing, transform);
            }
        }
        let seconds = (self.ticks as f32 + share) * self.dt;
        self.herding.draw(Moment { share, seconds, camera: pose.position() }, graph);
        let aboard = self.her(graph).and_then(Thief::craft).map(|craft| (craft, feet));
        self.flight.draw(&self.index.scripted, aboard, (share, seconds), pose.position(), graph);
        self.cones.draw(graph, &self.index.scripted, player, &pose, seconds);
        followed.map(|_| Frame { pose, feet })
    }

    fn draw_camera(
        &self,
        rig: Handle<Node>,
        graph: &mut Graph,
        share: f32,
        mouse: Vector2<f32>,
        screen: Vector2<f32>,
    ) -> Option<Pose> {
        let around = self.surroundings(&self.controls, screen.x / screen.y.max(1.0));
        let pose = with_script(graph, rig, |camera: &mut PlayerCamera, graph| {
            graph.is_valid_handle(camera.target()).then(|| camera.draw(rig, graph, &around, share, mouse))?
        })??;
        graph.update_hierarchical_data_for_descendants(rig);
        if let Ok(camera) = graph.try_get_mut_of_type::<Camera>(rig) {
            camera.calculate_matrices(screen);
        }
        Some(pose)
    }
}
