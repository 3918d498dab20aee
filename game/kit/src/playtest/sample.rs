//! What is known about one moment of a playtest.

use crate::{
    Dog,
    camera::{PlayerCamera, Pose},
    events::Event,
    flight::Cockpit,
    movement::Thief,
    space::{UP, Vec3, flat},
    tick::SceneRun,
    tuning::prelude::*,
    world::{Probe, STOPS_THIEF, SceneWorld, World},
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
    /// Something that stops her or the camera is between the two.
    pub hidden: bool,
    pub sheep: Option<Tally>,
    pub flight: Option<Box<Cockpit>>,
    pub events: Vec<Event>,
    /// The game's own, and those of its conditions that hold.
    pub measures: Vec<(&'static str, f32)>,
    pub conditions: Vec<&'static str>,
}

/// Of a flock.
#[derive(Clone, Copy, Debug, Default, serde::Serialize)]
pub struct Tally {
    pub on_screen: usize,
    pub penned: usize,
    pub strays: usize,
    /// Of the middle of the flock.
    pub centre: [f32; 3],
    /// Most are within this many metres of that.
    pub radius: f32,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub dog: Option<[f32; 3]>,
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
            pose: camera.pose_on_screen(),
            heading: camera.heading(),
            is_locked: camera.locks_input(graph),
            is_first_person: camera.is_first_person(),
            fov: lens.fov.to_degrees(),
            near: lens.z_near,
            aspect,
            clipping: false,
            hidden: false,
            sheep: None,
            flight: Cockpit::of(graph, camera.target()).map(Box::new),
            events: Vec::new(),
            measures: Vec::new(),
            conditions: Vec::new(),
        })
    }

    /// Works out `measures` and `conditions`.
    pub fn ask_the_game(&mut self, graph: &Graph, run: &SceneRun) {
        let (progress, player) = (&**run.keeper(graph).progress, run.player(graph));
        let now = super::Observation { graph, progress, events: &self.events, player };
        self.measures = run.registry.measures.iter().map(|(name, measure)| (*name, measure(&now))).collect();
        self.conditions = run.registry.conditions.iter().filter(|(_, holds)| holds(&now)).map(|it| it.0).collect();
    }

    /// Works out `clipping`, which costs a cast and so is left out where nobody will look at it.
    pub fn test_lens(&mut self, graph: &Graph, rig: Handle<Node>) {
        let Some(camera) = graph[rig].try_get_script::<PlayerCamera>() else { return };
        let world = SceneWorld::plain(graph, camera.stopped_by(), camera.target());
        let half = (self.fov.to_radians() / 2.0).tan();
        let to_corner = self.near * (1.0 + half.powi(2) * (1.0 + self.aspect.powi(2))).sqrt();
        self.clipping = world.overlaps(Probe::Ball(to_corner), self.pose.position());
    }

    /// Works out `hidden` and `sheep`, likewise.
    pub fn look_round(&mut self, graph: &Graph, run: &SceneRun) {
        let (Some(camera), eye) = (run.camera(graph), self.pose.position()) else { return };
        let world = SceneWorld::plain(graph, camera.stopped_by() | STOPS_THIEF, camera.target());
        self.hidden = world.cast(Probe::Ray, eye, self.feet + UP * self.height * 0.75 - eye).is_some();
        let dog = graph.try_get_node(run.herding.dog).ok().and_then(|node| node.try_get_script::<Dog>()?.position());
        self.sheep = run.herding.flock(graph).zip(run.herding.group(graph)).map(|(flock, group)| Tally {
            on_screen: flock
                .positions()
                .filter(|it| self.on_screen(it + UP * 0.5).iter().all(|along| along.abs() <= 1.0))
                .count(),
            penned: flock.penned(),
            strays: flock.strays().count(),
            centre: group.centre.into(),
            radius: group.radius,
            dog: dog.map(Into::into),
        });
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
