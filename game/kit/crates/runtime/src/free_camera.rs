//! The engine's flying camera, for looking round a level.

use fyrox::{
    core::{math::Matrix4Ext, pool::Handle, visitor::prelude::*},
    graph::SceneGraph,
    scene::{
        base::BaseBuilder,
        camera::{Camera, CameraBuilder},
        graph::Graph,
        node::Node,
        transform::TransformBuilder,
    },
};
use fyrox_scripts::camera::FlyingCameraController;
use magpie_core::space::{pitch_of, transform_of, yaw_of};

#[derive(Debug, Default, Visit)]
#[visit(optional)]
pub struct FreeCamera {
    node: Handle<Camera>,
    replaced: Handle<Camera>,
}

impl FreeCamera {
    pub fn is_on(&self) -> bool {
        self.node.is_some()
    }

    /// Takes over from `rig` at the same pose, or hands back to it.
    pub fn switch(&mut self, rig: Handle<Node>, graph: &mut Graph) {
        if self.is_on() {
            let Self { node, replaced } = std::mem::take(self);
            if graph.is_valid_handle(node) {
                graph.remove_node(node);
            }
            if let Ok(camera) = graph.try_get_mut(replaced) {
                camera.set_enabled(true);
            }
            return;
        }
        let pose = transform_of(graph, rig);
        let Ok(camera) = graph.try_get_mut_of_type::<Camera>(rig) else { return };
        camera.set_enabled(false);
        let flight = FlyingCameraController {
            yaw: yaw_of(pose.look()).to_radians().into(),
            pitch: pitch_of(pose.look()).to_radians().into(),
            speed: 12.0.into(),
            sensitivity: 0.13.into(),
            deceleration_time: 0.15.into(),
            ..Default::default()
        };
        let place = TransformBuilder::new().with_local_position(pose.position()).build();
        let base = BaseBuilder::new().with_name("Free camera").with_local_transform(place).with_script(flight);
        let free = CameraBuilder::new(base).with_projection(camera.projection_value()).with_exposure(camera.exposure());
        *self = Self { node: free.build(graph), replaced: rig.to_variant() };
    }

    /// The engine's script does not notice when the window loses focus or the pointer.
    pub fn set_listening(&self, listening: bool, graph: &mut Graph) {
        let camera = graph.try_get_mut(self.node).ok();
        if let Some(flight) = camera.and_then(|camera| camera.try_get_script_mut::<FlyingCameraController>()) {
            *flight.sensitivity = if listening { 0.13 } else { 0.0 };
            for key in
                [&mut flight.move_forward, &mut flight.move_backward, &mut flight.move_left, &mut flight.move_right]
            {
                *key &= listening;
            }
        }
    }
}
