//! Herding's part in a tick, and in a frame.

use crate::{
    Dog, Flock, FlowField, Fold, Ground, HerdingEvent,
    animal::DrawTime,
    dog, flock,
    fold::FoldArea,
    sheep::{Surroundings, Threat},
};
use fyrox::{core::log::Log, scene::navmesh::NavigationalMesh};
use magpie_core::{
    Event, Frame, Group, Steering, Tick,
    scripts::{lend, script},
    space::footing,
    tuning::prelude::*,
};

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

pub fn herd(tick: &mut Tick) {
    tick.with_state(|herding: &mut Herding, tick| {
        (herding.flock, herding.dog) = (tick.index.first_with::<Flock>(), tick.index.first_with::<Dog>());
        if herding.flock.is_some() || herding.dog.is_some() {
            herding.step(tick);
        }
    });
}

pub fn frame_flock(tick: &mut Tick) {
    if let Some(flock) = tick.states.get_mut::<Herding>().flock(tick.graph) {
        tick.camera_orders.framed.push(Group { centre: flock.group.centre, radius: flock.group.radius, weight: 1.0 });
    }
}

pub fn draw_animals(frame: &mut Frame) {
    let moment = DrawTime { share: frame.request.share, seconds: frame.seconds, camera: frame.shown.pose.position() };
    let Herding { flock, dog, .. } = *frame.states.get_mut();
    lend(frame.graph, flock, |flock: &mut Flock, graph| flock.draw(moment, graph));
    lend(frame.graph, dog, |dog: &mut Dog, graph| dog.draw(moment, graph));
}

impl Herding {
    pub fn ground(&self) -> Option<&Ground> {
        self.ground.as_ref()?.as_ref()
    }

    pub fn flock<'a>(&self, graph: &'a Graph) -> Option<&'a Flock> {
        script::<Flock>(graph, self.flock).filter(|flock| flock.is_out())
    }

    fn step(&mut self, tick: &mut Tick) {
        let Some(ground) = &*self.ground.get_or_insert_with(|| navmesh_of(tick.graph)) else {
            Log::err_once(self.flock.index() as usize, "A Flock or a Dog needs a navmesh; `editor bake` makes one.");
            return;
        };
        let (scripted, player_feet, dt, dice) = (&tick.index.scripted, tick.player.feet, tick.dt, &mut tick.dice());
        let (graph, progress, Steering { controls, view, .. }) =
            (&mut *tick.graph, &mut *tick.progress, &*tick.steering);
        lend(graph, self.flock, |flock: &mut Flock, graph| {
            if !flock.is_out() {
                let is_reached =
                    |node: &Node| node.try_get_script::<Fold>().is_some_and(|it| progress.quests.contains(&*it.quest));
                let last =
                    last_in_tree(graph, graph.get_root(), &is_reached).and_then(|node| FoldArea::of(node, graph));
                flock.turn_out(self.flock, graph, ground, last, dice);
            }
        });
        lend(graph, self.dog, |dog: &mut Dog, graph| {
            let field = dog::DogContext { ground, flock: script(graph, self.flock), player_feet, view: *view };
            dog.step(self.dog, graph, &field, controls, tick.events, dt);
        });
        lend(graph, self.flock, |flock: &mut Flock, graph| {
            let (graph, dog, temper) = (&*graph, script::<Dog>(graph, self.dog), flock.temper.clone());
            let folds =
                scripted.iter().filter_map(|node| Some((script::<Fold>(graph, *node)?, FoldArea::of(*node, graph)?)));
            let switched_on = scripted.iter().filter_map(|node| {
                let field = script::<FlowField>(graph, *node)?;
                let area = field.area(graph)?;
                flock
                    .positions()
                    .any(|sheep| area.distance(sheep) == 0.0)
                    .then(|| field.placed_at(footing(graph, *node)))
            });
            let ordered = dog.and_then(|dog| dog.laid_field(*flock.group));
            let ordered = ordered.and_then(|(node, place)| Some(script::<FlowField>(graph, node)?.placed_at(place)));
            let around = Surroundings {
                temper: &temper,
                ground,
                flock: *flock.group,
                threats: [
                    Some(Threat { position: player_feet, range: *temper.shyness, strength: 0.9 }),
                    dog.and_then(Dog::threat),
                ],
                fields: &switched_on.chain(ordered).collect::<Vec<_>>(),
                pen: folds.clone().find(|(fold, _)| *fold.keeps_them).map(|(_, pen)| pen),
                dt: dt * flock::THINKS_EVERY as f32,
            };
            let penned_before = flock.penned();
            flock.step(&around, tick.number, dice, dt);
            tick.events.extend((flock.penned() > penned_before).then(|| Event::custom(HerdingEvent::Penned)));
            if flock.strays().next().is_some() {
                progress.complete(&flock.stray_quest, tick.events);
            }
            let keeping = folds.clone().position(|(fold, _)| *fold.keeps_them);
            for (index, (fold, pen)) in folds.enumerate() {
                let within = || flock.positions().filter(|it| pen.holds(*it)).count();
                let inside = if keeping == Some(index) { flock.penned() } else { within() };
                if inside as f32 >= *fold.share * flock.sheep.len() as f32 {
                    progress.complete(&fold.quest, tick.events);
                }
            }
        });
    }
}

fn last_in_tree(graph: &Graph, top: Handle<Node>, is_it: &dyn Fn(&Node) -> bool) -> Option<Handle<Node>> {
    let below = graph[top].children().iter().rev().find_map(|child| last_in_tree(graph, *child, is_it));
    below.or(is_it(&graph[top]).then_some(top))
}
