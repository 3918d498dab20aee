//! Working out what is known about one moment of a playtest.

use fyrox::scene::{
    camera::{Camera, Projection},
    rigidbody::RigidBody,
};
use magpie_core::{
    Character, Observation, Sample, SceneRun,
    space::{UP, flat},
    tuning::prelude::*,
    world::{Probe, STOPS_THIEF, SceneWorld, World},
};

/// Pairs the camera's pose with the position of the character that it was made for.
pub fn take(graph: &Graph, run: &SceneRun, seconds: f64, aspect: f32) -> Option<Sample> {
    let camera = run.camera(graph)?;
    let (report, target) = (camera.report(), graph.try_get_node(camera.target()).ok()?);
    let Projection::Perspective(lens) = graph[run.index.camera].cast::<Camera>()?.projection() else { return None };
    let subject = report.subject?;
    let guessed_state = match (subject.grounded, subject.velocity) {
        (true, velocity) if flat(velocity).norm() < 0.01 => "idle",
        (true, _) => "run",
        (false, velocity) if velocity.y > 0.0 => "jump",
        (false, _) => "fall",
    };
    Some(Sample {
        seconds,
        feet: subject.feet,
        height: subject.height - subject.stoop,
        radius: subject.radius,
        velocity: target.cast::<RigidBody>().map_or(subject.velocity, RigidBody::lin_vel),
        state: run.registry.roles::<dyn Character>(target).next().map_or(guessed_state, Character::state),
        grounded: subject.grounded,
        pose: report.pose_on_screen,
        focus: report.pose.focus(),
        heading: report.heading,
        is_locked: camera.locks_input(graph),
        is_first_person: report.is_first_person,
        fov: lens.fov.to_degrees(),
        near: lens.z_near,
        aspect,
        ..Default::default()
    })
}

pub fn observation<'a>(sample: &'a Sample, graph: &'a Graph, run: &'a SceneRun) -> Observation<'a> {
    Observation { graph, progress: &run.progress, player: run.player(graph), states: &run.states, sample }
}

/// Works out the conditions, and those measures that are traced or `is_named`. With `is_traced`, the trace's fields too.
pub fn ask_features(
    sample: &mut Sample,
    graph: &Graph,
    run: &SceneRun,
    is_named: impl Fn(&str) -> bool,
    is_traced: bool,
) {
    let (words, now) = (run.registry.playtest_words(), observation(sample, graph, run));
    let measures = words.measures.iter().filter(|it| it.is_traced || is_named(it.name));
    let fields = words.trace_fields.iter().filter(|_| is_traced);
    (sample.measures, sample.conditions, sample.trace_fields) = (
        measures.map(|it| (it.name, (it.read)(&now))).collect(),
        words.conditions.iter().filter(|(_, holds)| holds(&now)).map(|it| it.0).collect(),
        fields.filter_map(|(name, read)| Some((*name, read(&now)?))).collect(),
    );
}

/// Works out `clipping`, which costs a cast and so is left out where nobody will look at it.
pub fn test_lens(sample: &mut Sample, graph: &Graph, run: &SceneRun) {
    let Some(camera) = run.camera(graph) else { return };
    let world = SceneWorld::plain(graph, camera.report().stopped_by, camera.target());
    let half = (sample.fov.to_radians() / 2.0).tan();
    let to_corner = sample.near * (1.0 + half.powi(2) * (1.0 + sample.aspect.powi(2))).sqrt();
    sample.clipping = world.overlaps(Probe::Ball(to_corner), sample.pose.position());
}

/// Works out `hidden`, likewise.
pub fn test_sight(sample: &mut Sample, graph: &Graph, run: &SceneRun) {
    let (Some(camera), eye) = (run.camera(graph), sample.pose.position()) else { return };
    let world = SceneWorld::plain(graph, camera.report().stopped_by | STOPS_THIEF, camera.target());
    sample.hidden = world.cast(Probe::Ray, eye, sample.feet + UP * sample.height * 0.75 - eye).is_some();
}
