//! The trace: a line of JSON about the run, then one for each tick or frame.

use super::{
    number::TICKS_A_SECOND,
    sample::{Sample, Tally},
};
use crate::{flight::Cockpit, movement::Thief};
use serde::Serialize;
use std::{
    collections::BTreeMap,
    fs::File,
    io::{BufWriter, Write},
    path::{Path, PathBuf},
};

#[derive(Serialize)]
struct Header {
    format: u32,
    dt: f64,
    radius: f32,
    height: f32,
    max_speed: Option<f32>,
    jump_height: Option<f32>,
    near: f32,
    aspect: f32,
}

#[derive(Serialize)]
struct Line {
    t: f64,
    feet: [f32; 3],
    velocity: [f32; 3],
    state: &'static str,
    grounded: bool,
    camera: [f32; 3],
    forward: [f32; 3],
    focus: [f32; 3],
    fov: f32,
    clipping: bool,
    hidden: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    sheep: Option<Tally>,
    #[serde(skip_serializing_if = "Option::is_none")]
    flight: Option<Box<Cockpit>>,
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    measures: BTreeMap<&'static str, f32>,
    events: Vec<String>,
}

#[derive(Debug)]
pub struct Trace {
    path: PathBuf,
    out: BufWriter<File>,
}

fn rounded(seconds: f64) -> f64 {
    (seconds * 1e6).round() / 1e6
}

impl Trace {
    pub fn create(path: &Path) -> Result<Self, String> {
        let file = File::create(path).map_err(|why| format!("{}: {why}", path.display()))?;
        Ok(Self { path: path.to_owned(), out: BufWriter::new(file) })
    }

    pub fn write_header(&mut self, first: &Sample, thief: Option<&Thief>) -> Result<(), String> {
        self.write(&Header {
            format: 1,
            dt: rounded(1.0 / f64::from(TICKS_A_SECOND)),
            radius: first.radius,
            height: first.height,
            max_speed: thief.map(|thief| *thief.run.max_speed),
            jump_height: thief.map(|thief| *thief.jump.height),
            near: first.near,
            aspect: first.aspect,
        })
    }

    pub fn write_line(&mut self, sample: &Sample) -> Result<(), String> {
        self.write(&Line {
            t: rounded(sample.seconds),
            feet: sample.feet.into(),
            velocity: sample.velocity.into(),
            state: sample.state,
            grounded: sample.grounded,
            camera: sample.pose.position().into(),
            forward: sample.pose.forward().into(),
            focus: sample.pose.focus().into(),
            fov: (sample.fov * 1e3).round() / 1e3,
            clipping: sample.clipping,
            hidden: sample.hidden,
            sheep: sample.sheep,
            flight: sample.flight.clone(),
            measures: sample.measures.iter().copied().collect(),
            events: sample.events.iter().map(ToString::to_string).collect(),
        })
    }

    pub fn flush(&mut self) -> Result<(), String> {
        self.out.flush().map_err(|why| format!("{}: {why}", self.path.display()))
    }

    fn write(&mut self, line: &impl Serialize) -> Result<(), String> {
        let written = serde_json::to_writer(&mut self.out, line)
            .map_err(std::io::Error::from)
            .and_then(|()| self.out.write_all(b"\n"));
        written.map_err(|why| format!("{}: {why}", self.path.display()))
    }
}
