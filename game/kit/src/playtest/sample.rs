//! What is known about one moment of a playtest.

use crate::{
    camera::{PlayerCamera, Pose},
    events::Event,
    movement::Thief,
    space::{UP, Vec3, flat},
    tuning::prelude::*,
    world::{Probe, SceneWorld, World},
};
use fyrox::scene::{
    camera::{Camera, Projection},
    rigidbody::RigidBody,
};

#[derive(Clone, Debug, Default)]
pub struct Sample {
    pub seconds: f64,
    pub feet: Vec3,
    pub height: f32,
    pub radius: f32,
    pub velocity: Vec3,
    pub state: &'static str,
    pub grounded: bool,
    pub pose: Pose,
    /// The yaw that she is steered by.
    pub heading: f32,
    /// A shot has locked her input.
    pub is_locked: bool,
    pub is_first_person: bool,
    /// Vertical, in degrees.
    pub fov: f32,
    pub near: f32,
    pub aspect: f32,
    /// A corner of the near plane may be inside a surface.
    pub clipping: bool,
    pub events: Vec<Event>,
}

impl Sample {
    /// Pairs the camera's pose with the position of the character that it was made for.
    pub fn take(graph: &Graph, rig: Handle<Node>, seconds: f64, aspect: f32) -> Option<Self> {
        let node = graph.try_get_node(rig).ok()?;
        let camera = node.try_get_script::<PlayerCamera>()?;
        let (subject, target) = (camera.subject()?, graph.try_get_node(camera.target()).ok()?);
        let Projection::Perspective(lens) = node.cast::<Camera>()?.projection() else { return None };
        let guessed_state = match (subject.grounded, subject.velocity) {
            (true, velocity) if flat(velocity).norm() < 0.01 => "idle",
            (true, _) => "run",
            (false, velocity) if velocity.y > 0.0 => "jump",
            (false, _) => "fall",
        };
        Some(Self {
            seconds,
            feet: subject.feet,
            height: subject.height,
            radius: subject.radius,
            velocity: target.cast::<RigidBody>().map_or(subject.velocity, RigidBody::lin_vel),
            state: target.try_get_script::<Thief>().map_or(guessed_state, Thief::state),
            grounded: subject.grounded,
            pose: camera.pose(),
            heading: camera.heading(),
            is_locked: camera.locks_input(graph),
            is_first_person: camera.is_first_person(),
            fov: lens.fov.to_degrees(),
            near: lens.z_near,
            aspect,
            clipping: false,
            events: Vec::new(),
        })
    }

    /// Works out `clipping`, which costs a cast and so is left out where nobody will look at it.
    pub fn test_lens(&mut self, graph: &Graph, rig: Handle<Node>) {
        let Some(camera) = graph[rig].try_get_script::<PlayerCamera>() else { return };
        let world = SceneWorld::plain(graph, camera.stopped_by(), camera.target());
        let half = (self.fov.to_radians() / 2.0).tan();
        let to_corner = self.near * (1.0 + half.powi(2) * (1.0 + self.aspect.powi(2))).sqrt();
        self.clipping = world.overlaps(Probe::Ball(to_corner), self.pose.position());
    }

    /// Where the top of her head is drawn: right and up, from -1 to 1 on screen.
    pub fn head_on_screen(&self) -> [f32; 2] {
        self.on_screen(self.feet + UP * self.height)
    }

    /// What is behind the camera is far off the screen.
    pub fn on_screen(&self, point: Vec3) -> [f32; 2] {
        let (seen, forward) = (point - self.pose.position(), self.pose.forward());
        let right = crate::space::right(self.pose.yaw);
        let half = seen.dot(&forward).max(1e-6) * (self.fov.to_radians() / 2.0).tan();
        [seen.dot(&right) / (half * self.aspect), seen.dot(&right.cross(&forward)) / half]
    }

    pub fn has_event(&self, name: &str) -> bool {
        self.events.iter().any(|event| event.is_called(name))
    }

    /// Where she is and what she is doing, for a report.
    pub fn describe(&self) -> String {
        let (feet, speed) = (self.feet, flat(self.velocity).norm());
        format!(
            "at {:.2} s she was at [{:.2}, {:.2}, {:.2}] in state {}, going {speed:.1} m/s",
            self.seconds, feet.x, feet.y, feet.z, self.state
        )
    }
}
