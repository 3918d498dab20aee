//! One world and one player, as parts that can be left out.

use super::judging::Fault;
use crate::{
    running::{Line, Scratch},
    worlds::{Block, Point, Triangle, model_files},
};
use std::{
    fmt::Write,
    ops::Range,
    path::{Path, PathBuf},
};

/// Each ability, with the states and events that it alone allows.
pub const MOVES: [(&str, &[&str]); 4] = [
    ("wall_kick", &["wall_kick"]),
    ("plunge", &["plunge", "plunge_jump"]),
    ("ledge_grab", &["ledge_grab", "ledge_climb"]),
    ("dash_bubble", &["dash_bubble", "dash"]),
];

#[derive(Clone, Copy)]
pub enum Solid {
    Block(Block),
    Triangle(Triangle),
}

#[derive(Clone, Copy, Default)]
pub struct Input {
    pub at: f64,
    pub seconds: f64,
    pub steer: [f64; 2],
    pub look: [f64; 2],
    pub hold: &'static [&'static str],
}

#[derive(Clone)]
pub struct Trial {
    pub seconds: f64,
    pub start: Point,
    pub rig: &'static str,
    pub abilities: Vec<&'static str>,
    pub solids: Vec<Solid>,
    pub prefabs: Vec<(&'static str, Point)>,
    pub inputs: Vec<Input>,
}

impl Solid {
    /// Negative inside.
    pub fn distance(&self, point: Point, seconds: f64) -> f64 {
        match self {
            Self::Block(block) if block.is_hollow => block.distance(point.into(), seconds).abs(),
            Self::Block(block) => block.distance(point.into(), seconds),
            Self::Triangle(triangle) => triangle.distance(point),
        }
    }

    /// Whether its surface lies between two points, each at a time of its own.
    pub fn divides(&self, (from, then): (Point, f64), (to, now): (Point, f64)) -> bool {
        match self {
            Self::Block(block) => {
                let is_inside =
                    |share: f64| block.distance(from.lerp(&to, share).into(), then + (now - then) * share) < 0.0;
                (1..=40u8).any(|part| is_inside(f64::from(part) / 40.0) != is_inside(0.0))
            }
            Self::Triangle(triangle) => {
                let (one, other) = (triangle.height(from), triangle.height(to));
                one * other < 0.0 && triangle.distance(from.lerp(&to, one / (one - other))) < 1e-6
            }
        }
    }

    pub fn moves(&self) -> bool {
        matches!(self, Self::Block(block) if block.velocity != [0.0; 3] || block.spin != 0.0)
    }
}

impl Trial {
    pub fn parts(&self) -> usize {
        self.solids.len() + self.prefabs.len() + self.inputs.len()
    }

    pub fn without(&self, parts: Range<usize>) -> Self {
        let (mut less, mut numbers) = (self.clone(), 0..);
        let mut stays = || numbers.next().is_some_and(|number| !parts.contains(&number));
        less.solids.retain(|_| stays());
        less.prefabs.retain(|_| stays());
        less.inputs.retain(|_| stays());
        less
    }

    pub fn end_at(&mut self, seconds: f64) {
        self.seconds = seconds + 0.05;
        self.inputs.retain(|input| input.at < self.seconds);
    }

    /// Returns the playtest, whose model is put in `folder`.
    fn write(&self, folder: &Path, name: &str) -> String {
        let Self { seconds, rig, abilities, .. } = self;
        let start = self.start.as_slice();
        let mut text =
            format!("seconds = {seconds:.3}\nstart = {start:.5?}\nrig = '{rig}'\nabilities = {abilities:?}\n");
        let (mut blocks, mut triangles) = (String::new(), Vec::new());
        for solid in &self.solids {
            match solid {
                Solid::Block(block) => blocks += &block.to_string(),
                Solid::Triangle(triangle) => triangles.push(*triangle),
            }
        }
        if !triangles.is_empty() {
            model_files(name, &triangles).iter().for_each(|(name, it)| std::fs::write(folder.join(name), it).unwrap());
            writeln!(text, "scene = '{name}.gltf'").unwrap();
        }
        text += &blocks;
        for (prefab, at) in &self.prefabs {
            writeln!(text, "[[place]]\nprefab = '{prefab}'\nat = {:.3?}", at.as_slice()).unwrap();
        }
        for Input { at, seconds, steer, look, hold } in &self.inputs {
            let keys = format!("move = {steer:.3?}\nlook = {look:.1?}\nhold = {hold:?}");
            writeln!(text, "[[input]]\nat = {at:.3}\nseconds = {seconds:.3}\n{keys}").unwrap();
        }
        text
    }

    pub fn play(&self, scratch: &Scratch) -> Vec<Line> {
        scratch.trace(&self.write(&scratch.path(""), "world"), &[])
    }

    /// As a playtest in the build's folder for temporary files.
    pub fn keep(&self, name: &str, fault: &Fault) -> PathBuf {
        let folder = Path::new(env!("CARGO_TARGET_TMPDIR"));
        let file = folder.join(format!("{name}.toml"));
        std::fs::write(&file, format!("# {fault}\n{}", self.write(folder, name))).unwrap();
        file
    }
}
