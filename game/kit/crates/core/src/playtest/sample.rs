//! What is known about one moment of a playtest.

use crate::{
    Event, Pose,
    space::{UP, Vec3, flat},
};
use serde_json::value::RawValue;

/// The player and her camera, after a tick.
#[derive(Clone, Debug, Default)]
pub struct Sample {
    pub seconds: f64,
    pub feet: Vec3,
    pub height: f32,
    pub radius: f32,
    pub velocity: Vec3,
    pub state: &'static str,
    pub grounded: bool,
    /// With any effects, such as a shake.
    pub pose: Pose,
    /// The Focus Point, without them.
    pub focus: Vec3,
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
    pub events: Vec<Event>,
    /// What features have added: their measures, those of their conditions that hold, and their parts of the trace.
    pub measures: Vec<(&'static str, f32)>,
    pub conditions: Vec<&'static str>,
    pub trace_fields: Vec<(&'static str, Box<RawValue>)>,
}

impl Sample {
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
