//! The trace: a line of JSON about the run, then one for each tick or frame.

use magpie_core::{Character, Registry, Sample, playtest::number::TICKS_A_SECOND};
use serde::{Serialize, Serializer};
use serde_json::value::RawValue;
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
struct Line<'a> {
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
    #[serde(flatten, serialize_with = "as_map")]
    fields: &'a [(&'static str, Box<RawValue>)],
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    measures: BTreeMap<&'static str, f32>,
    events: Vec<String>,
}

/// Those of a line.
pub const KEYS: [&str; 13] = [
    "t", "feet", "velocity", "state", "grounded", "camera", "forward", "focus", "fov", "clipping", "hidden",
    "measures", "events",
];

fn as_map<S: Serializer>(fields: &[(&'static str, Box<RawValue>)], to: S) -> Result<S::Ok, S::Error> {
    to.collect_map(fields.iter().map(|(name, value)| (name, value)))
}

#[derive(Debug)]
pub struct Trace {
    /// The measures that it holds.
    measures: Vec<&'static str>,
    path: PathBuf,
    out: BufWriter<File>,
}

fn rounded(seconds: f64) -> f64 {
    (seconds * 1e6).round() / 1e6
}

impl Trace {
    pub fn create(path: &Path, registry: &Registry) -> Result<Self, String> {
        let file = File::create(path).map_err(|why| format!("{}: {why}", path.display()))?;
        let measures = registry.playtest_words().measures.iter().filter(|it| it.is_traced).map(|it| it.name).collect();
        Ok(Self { measures, path: path.to_owned(), out: BufWriter::new(file) })
    }

    pub fn write_header(&mut self, first: &Sample, character: Option<&dyn Character>) -> Result<(), String> {
        self.write(&Header {
            format: 1,
            dt: rounded(1.0 / f64::from(TICKS_A_SECOND)),
            radius: first.radius,
            height: first.height,
            max_speed: character.map(|it| it.reach()[0]),
            jump_height: character.map(|it| it.reach()[1]),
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
            focus: sample.focus.into(),
            fov: (sample.fov * 1e3).round() / 1e3,
            clipping: sample.clipping,
            hidden: sample.hidden,
            fields: &sample.trace_fields,
            measures: sample.measures.iter().copied().filter(|(name, _)| self.measures.contains(name)).collect(),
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
