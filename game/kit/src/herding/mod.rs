//! A flock, a dog and the fields that steer them, on the engine's navmesh.

mod animal;
mod dog;
mod flock;
mod flow_field;
mod fold;
mod ground;
mod models;
mod neighbours;
mod sheep;
mod way;

pub(crate) use animal::Moment;
pub use dog::{Dog, Order};
pub use flock::Flock;
pub use flow_field::{FlowField, turn_arrow};
pub use fold::Fold;
pub(crate) use ground::{Ground, Spot};
pub(crate) use way::Way;

use crate::{
    Controls, Event,
    camera::View,
    space::{Vec3, flat, footing, forward, wrapped, yaw_of},
    story::{Stage, complete},
    tick::{script, with_script},
    tuning::prelude::*,
};
use fold::FoldArea;
use fyrox::{
    core::{log::Log, rand::rngs::StdRng},
    gui::inspector::editors::{
        PropertyEditorDefinitionContainer, collection::VecCollectionPropertyEditorDefinition,
        inherit::InheritablePropertyEditorDefinition,
    },
    scene::navmesh::NavigationalMesh,
};
use sheep::{Surroundings, Threat};

/// A flock as a whole, with its strays left out.
#[derive(Clone, Copy, Debug, Default, Visit)]
#[visit(optional)]
pub(crate) struct Group {
    pub centre: Vec3,
    /// Most of them are within this many metres of that.
    pub radius: f32,
    /// The radius of so many sheep when they keep close.
    pub huddle: f32,
}

impl Group {
    fn stray_distance(&self) -> f32 {
        2.0 * self.huddle + 3.0
    }

    /// The next point on a way that goes round it, `gap` metres from its edge, and not through it.
    pub fn skirt(&self, from: Vec3, to: Vec3, gap: f32) -> Vec3 {
        let (here, there, radius) = (flat(from - self.centre), flat(to - self.centre), self.radius + gap);
        let turn = wrapped(yaw_of(there) - yaw_of(here));
        let passes_at = here.norm().min(there.norm()) * (turn.to_radians() / 2.0).cos();
        if turn.abs() < 50.0 || passes_at > radius || there.norm() < self.radius {
            return to;
        }
        self.centre + forward(yaw_of(here) + 45.0 * turn.signum(), 0.0) * radius
    }
}

/// The herding of one scene. It works the first flock and the first dog.
#[derive(Debug, Default, Visit)]
#[visit(optional)]
pub(crate) struct Herding {
    pub flock: Handle<Node>,
    pub dog: Handle<Node>,
    /// It is looked for once.
    #[visit(skip)]
    ground: Option<Option<Ground>>,
}

pub(crate) fn navmesh_of(graph: &Graph) -> Option<Ground> {
    graph
        .linear_iter()
        .filter_map(|node| node.cast::<NavigationalMesh>())
        .find_map(|node| Ground::of(&node.navmesh_ref()))
}

impl Herding {
    pub fn register_editors(editors: &PropertyEditorDefinitionContainer) {
        register_groups!(editors: sheep::Temper, dog::Training);
        // Inserted, since the game may have registered these too, and registering twice asserts.
        editors.insert(VecCollectionPropertyEditorDefinition::<f32>::new());
        editors.insert(InheritablePropertyEditorDefinition::<Vec<f32>>::new());
    }

    pub fn ground(&self) -> Option<&Ground> {
        self.ground.as_ref()?.as_ref()
    }

    pub fn flock<'a>(&self, graph: &'a Graph) -> Option<&'a Flock> {
        script::<Flock>(graph, self.flock).filter(|flock| flock.is_out())
    }

    pub fn group(&self, graph: &Graph) -> Option<Group> {
        self.flock(graph).map(|flock| *flock.group)
    }

    /// Returns whether the scene has anything to herd.
    pub fn find_scripts(&mut self, graph: &Graph, scripted: &[Handle<Node>]) -> bool {
        let first =
            |has: fn(&Node) -> bool| scripted.iter().copied().find(|node| has(&graph[*node])).unwrap_or_default();
        (self.flock, self.dog) = (first(|node| node.has_script::<Flock>()), first(|node| node.has_script::<Dog>()));
        self.flock.is_some() || self.dog.is_some()
    }

    pub fn step(
        &mut self,
        stage: &mut Stage,
        scripted: &[Handle<Node>],
        (controls, view): (&Controls, View),
        (tick, dice): (u32, &mut StdRng),
        dt: f32,
    ) {
        let Some(ground) = &*self.ground.get_or_insert_with(|| navmesh_of(stage.graph)) else {
            Log::err_once(self.flock.index() as usize, "A Flock or a Dog needs a navmesh; `editor bake` makes one.");
            return;
        };
        let (graph, her_feet, quests) = (&mut *stage.graph, stage.her.feet, &mut stage.her.thief.progress.quests);
        with_script(graph, self.flock, |flock: &mut Flock, graph| {
            if !flock.is_out() {
                let is_reached =
                    |node: &Node| node.try_get_script::<Fold>().is_some_and(|it| quests.contains(&*it.quest));
                let last =
                    last_in_tree(graph, graph.get_root(), &is_reached).and_then(|node| FoldArea::of(node, graph));
                flock.turn_out(self.flock, graph, ground, last, dice);
            }
        });
        with_script(graph, self.dog, |dog: &mut Dog, graph| {
            let field = dog::Field { ground, flock: script(graph, self.flock), her_feet, view };
            dog.step(self.dog, graph, &field, controls, stage.events, dt);
        });
        with_script(graph, self.flock, |flock: &mut Flock, graph| {
            let (graph, dog, temper) = (&*graph, script::<Dog>(graph, self.dog), flock.temper.clone());
            let folds =
                scripted.iter().filter_map(|node| Some((script::<Fold>(graph, *node)?, FoldArea::of(*node, graph)?)));
            let switched_on = scripted.iter().filter_map(|node| {
                let field = script::<FlowField>(graph, *node)?;
                let area = field.area(graph)?;
                flock.positions().any(|sheep| area.distance(sheep) == 0.0).then(|| field.laid_at(footing(graph, *node)))
            });
            let ordered = dog.and_then(|dog| dog.laid_field(*flock.group));
            let ordered = ordered.and_then(|(node, place)| Some(script::<FlowField>(graph, node)?.laid_at(place)));
            let around = Surroundings {
                temper: &temper,
                ground,
                flock: *flock.group,
                threats: [
                    Some(Threat { position: her_feet, range: *temper.shyness, strength: 0.9 }),
                    dog.and_then(Dog::threat),
                ],
                fields: &switched_on.chain(ordered).collect::<Vec<_>>(),
                pen: folds.clone().find(|(fold, _)| *fold.keeps_them).map(|(_, pen)| pen),
                dt: dt * flock::THINKS_EVERY as f32,
            };
            let penned_before = flock.penned();
            flock.step(&around, tick, dice, dt);
            stage.events.extend((flock.penned() > penned_before).then_some(Event::Penned));
            if flock.strays().next().is_some() {
                complete(&flock.stray_quest, quests, stage.events);
            }
            let keeping = folds.clone().position(|(fold, _)| *fold.keeps_them);
            for (index, (fold, pen)) in folds.enumerate() {
                let within = || flock.positions().filter(|it| pen.holds(*it)).count();
                let inside = if keeping == Some(index) { flock.penned() } else { within() };
                if inside as f32 >= *fold.share * flock.sheep.len() as f32 {
                    complete(&fold.quest, quests, stage.events);
                }
            }
        });
    }

    pub fn draw(&self, moment: Moment, graph: &mut Graph) {
        with_script(graph, self.flock, |flock: &mut Flock, graph| flock.draw(moment, graph));
        with_script(graph, self.dog, |dog: &mut Dog, graph| dog.draw(moment, graph));
    }
}

fn last_in_tree(graph: &Graph, top: Handle<Node>, is_it: &dyn Fn(&Node) -> bool) -> Option<Handle<Node>> {
    let below = graph[top].children().iter().rev().find_map(|child| last_in_tree(graph, *child, is_it));
    below.or(is_it(&graph[top]).then_some(top))
}
