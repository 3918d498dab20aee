//! The script of a flock: it makes its sheep, and lets each think and move.

use super::{
    animal::{Animal, DrawTime},
    fold::FoldArea,
    ground::Ground,
    models::Models,
    neighbours::Neighbours,
    sheep::{NeighbourForces, Sheep, Surroundings, Temper, scatter},
};
use crate::Huddle;
use fyrox::core::{
    color::Color,
    rand::{Rng, rngs::StdRng},
};
use magpie_core::{
    Gizmos,
    space::{Vec3, flat, position_of},
    tuning::prelude::*,
};

const MOST_SHEEP: u32 = 5000;
/// A sheep thinks on one tick in this many, and moves on each.
pub const THINKS_EVERY: u32 = 4;
/// Seconds for which a sheep has to be far off to be pointed out.
const NOTICED_AFTER: f32 = 3.0;

/// Sheep that graze on the scene's navmesh. This node's first child is the model of one, facing +Z, and is
/// copied for the rest. Its parts `Head`, `Tail`, `Front left leg`, `Hind right leg` and so on are turned.
#[derive(Clone, Debug, Reflect, Visit, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "6f0b0a57-30d4-4f0c-9b39-1f6c1c0a7a36")]
#[visit(optional)]
pub struct Flock {
    /// How many there are.
    #[reflect(min_value = 1.0, max_value = 5000.0, step = 1.0)]
    count: InheritableVariable<u32>,
    /// They start within this many metres of this node.
    #[reflect(min_value = 1.0, max_value = 200.0, step = 0.5)]
    spread: InheritableVariable<f32>,
    /// If not empty, this quest is completed when one first strays: for a line or a hint.
    pub(crate) stray_quest: InheritableVariable<String>,
    /// How a sheep behaves.
    pub(super) temper: Temper,
    #[reflect(hidden)]
    pub(super) sheep: Transient<Vec<Sheep>>,
    #[reflect(hidden)]
    pub(super) group: Transient<Huddle>,
    #[reflect(hidden)]
    #[visit(skip)]
    scratch: Scratch,
}

#[derive(Clone, Debug, Default)]
struct Scratch {
    /// Empty until the sheep have been put on this scene's ground.
    models: Models,
    neighbours: Neighbours,
    numbers: Vec<f32>,
}

impl Default for Flock {
    fn default() -> Self {
        let (stray_quest, temper, sheep, group, scratch) = Default::default();
        Self { count: 30.into(), spread: 12.0.into(), stray_quest, temper, sheep, group, scratch }
    }
}

impl ScriptTrait for Flock {}

impl Flock {
    /// Where each sheep is.
    pub fn positions(&self) -> impl ExactSizeIterator<Item = Vec3> + '_ {
        self.sheep.iter().map(|sheep| sheep.animal.position())
    }

    /// Where those are that have wandered off.
    pub fn strays(&self) -> impl Iterator<Item = Vec3> + '_ {
        self.sheep.iter().filter(|sheep| sheep.strayed_for > NOTICED_AFTER).map(|sheep| sheep.animal.position())
    }

    /// How many are in a fold that keeps them.
    pub fn penned(&self) -> usize {
        self.sheep.iter().filter(|sheep| sheep.is_penned).count()
    }

    /// How alarmed they are on average, from 0 to 1.
    pub fn alarm(&self) -> f32 {
        self.sheep.iter().map(|sheep| sheep.alarm).sum::<f32>() / self.sheep.len().max(1) as f32
    }

    pub(super) fn is_out(&self) -> bool {
        !self.scratch.models.is_empty()
    }

    /// Puts them on the ground: where they were, or else in `pen`, or else round this node.
    pub(super) fn turn_out(
        &mut self,
        node: Handle<Node>,
        graph: &mut Graph,
        ground: &Ground,
        pen: Option<FoldArea>,
        dice: &mut StdRng,
    ) {
        magpie_core::tuning::force_into_range(self);
        let count = self.count.clamp(1, MOST_SHEEP) as usize;
        let (middle, radius) =
            pen.map_or((position_of(graph, node), *self.spread), |pen| (pen.middle, pen.radius().min(*self.spread)));
        let middle = ground.nearest(middle, None);
        self.sheep.truncate(count);
        for sheep in self.sheep.iter_mut() {
            sheep.animal.spot = ground.nearest(sheep.animal.position(), Some(middle));
        }
        while self.sheep.len() < count {
            let animal = Animal::at(ground.walk(middle, scatter(radius, dice)), dice.gen_range(0.0..360.0));
            self.sheep.push(Sheep::new(animal, dice));
        }
        self.scratch.models = Models::make(node, count, graph);
        self.survey();
    }

    /// By medians, so that no stray counts for more than one sheep.
    fn survey(&mut self) {
        let (sheep, numbers) = (&*self.sheep, &mut self.scratch.numbers);
        let mut share_of = |share: f32, measure: &dyn Fn(Vec3) -> f32| {
            numbers.clear();
            numbers.extend(sheep.iter().map(|sheep| measure(sheep.animal.position())));
            *numbers.select_nth_unstable_by(((sheep.len() - 1) as f32 * share) as usize, f32::total_cmp).1
        };
        let centre = Vec3::from([0, 1, 2].map(|axis| share_of(0.5, &|point| point[axis])));
        let radius = share_of(0.85, &|point| flat(point - centre).norm());
        *self.group = Huddle { centre, radius, tight_radius: 1.0 + 0.75 * (sheep.len() as f32).sqrt() };
    }

    pub(super) fn step(&mut self, around: &Surroundings, tick: u32, dice: &mut StdRng, dt: f32) {
        let (sheep, neighbours) = (&mut *self.sheep, &mut self.scratch.neighbours);
        neighbours.sort(sheep.iter().map(|sheep| sheep.animal.position()));
        let mut may_search = true;
        for index in ((tick % THINKS_EVERY) as usize..sheep.len()).step_by(THINKS_EVERY as usize) {
            let mut forces = NeighbourForces::default();
            neighbours.round(sheep[index].animal.position(), |other| {
                if other != index {
                    forces.add(&sheep[index], &sheep[other], around.temper);
                }
            });
            sheep[index].think(forces, around, dice, &mut may_search);
        }
        sheep.iter_mut().for_each(|sheep| sheep.go(around.ground, dt));
        if tick.is_multiple_of(THINKS_EVERY) {
            self.survey();
        }
    }

    pub(crate) fn draw(&mut self, moment: DrawTime, graph: &mut Graph) {
        self.scratch.models.draw(|index| (&self.sheep[index].animal, 18.0 * self.sheep[index].alarm), moment, graph);
    }

    pub(crate) fn draw_gizmo(&self, node: Handle<Node>, graph: &Graph, gizmos: &mut Gizmos) {
        gizmos.circle(position_of(graph, node), *self.spread, Color::WHITE);
    }
}
