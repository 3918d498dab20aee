//! Characters on the kit's controller, each with a restless mind.

use crate::{DT, judge::Sample, restless::Restless, yard::Yard};
use fyrox::{core::algebra::Vector2, scene::Scene};
use magpie_core::{SceneRun, WARM_UP_TICKS, world::settle};
use magpie_kit::{
    Controls, InputSource, Kit, Phase, PlayerCamera, Registry, Thief, Tick, add_thief,
    prelude::*,
    scripts::{script, script_mut},
    space::{Vec3, position_of, set_position},
};
use std::time::{Duration, Instant};

pub struct Crowd {
    scene: Scene,
    run: SceneRun,
    bodies: Vec<Handle<Node>>,
}

/// Round the one system that moves characters.
#[derive(Debug, Default, Visit)]
struct Stopwatch {
    #[visit(skip)]
    began: Option<Instant>,
    #[visit(skip)]
    took: Duration,
}

fn register(registry: &mut Registry) {
    registry.script::<Restless>("Restless").role::<dyn InputSource>();
    registry.system(Phase::Vehicles, |tick| tick.states.get_mut::<Stopwatch>().began = Some(Instant::now()));
    registry.system(Phase::Move, |tick: &mut Tick| {
        let watch = tick.states.get_mut::<Stopwatch>();
        watch.took = watch.began.map(|began| began.elapsed()).unwrap_or_default();
    });
}

impl Crowd {
    pub fn of(yard: &Yard, seeds: &[u64]) -> Self {
        let (mut scene, registry) = (yard.scene.clone_one_to_one().0, Kit::basic().with(register).registry());
        let graph = &mut scene.graph;
        magpie_scenery::merge(graph, &registry, &|_| false);
        let add = |&seed: &u64| {
            let root = add_thief(graph);
            graph.remove_node(graph.find_first_by_script::<PlayerCamera>(root)?.0);
            let (body, _) = graph.find_first_by_script::<Thief>(root)?;
            graph[body].add_script(Restless::new(seed));
            set_position(graph, body, yard.start(seed));
            Some(body)
        };
        let bodies = seeds.iter().filter_map(add).collect();
        settle(graph, &registry);
        let mut crowd = Self { scene, run: SceneRun::new(registry), bodies };
        (0..2 * WARM_UP_TICKS).for_each(|_| _ = crowd.tick());
        crowd
    }

    pub fn start_over(&mut self, index: usize, feet: Vec3, seed: u64) {
        self.put_at(index, feet);
        script_mut(&mut self.scene.graph, self.bodies[index]).into_iter().for_each(|mind| *mind = Restless::new(seed));
    }

    pub fn put_at(&mut self, index: usize, feet: Vec3) {
        set_position(&mut self.scene.graph, self.bodies[index], feet);
    }

    /// Returns the time that moving them took.
    pub fn tick(&mut self) -> Duration {
        self.run.begin(&mut self.scene.graph, &Controls::default(), DT, true);
        self.scene.update(Vector2::repeat(1.0), DT, Default::default());
        self.run.finish(&mut self.scene.graph, 1.0);
        self.run.states.get_mut::<Stopwatch>().took
    }

    pub fn sample(&self, index: usize) -> Sample {
        let (graph, body) = (&self.scene.graph, self.bodies[index]);
        Sample { feet: position_of(graph, body), is_grounded: script(graph, body).is_some_and(Thief::is_grounded) }
    }
}
