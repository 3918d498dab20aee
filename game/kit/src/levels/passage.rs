//! Taking her from one place to another, between two ticks.

use super::{Doorway, LevelCache, LevelLoader, doorway::shift_between, lighting::Lighting};
use crate::{
    Event, PlayerCamera, Thief,
    plugin::ActiveScene,
    space::{Shift, Vec3, footing, named, position_of},
    story::Change,
    tick::{SceneRun, WARM_UP_TICKS, with_script},
    tuning::prelude::*,
};
use fyrox::{
    engine::GraphicsContext,
    plugin::PluginContext,
    scene::{Scene, rigidbody::RigidBody},
};
use std::path::PathBuf;

/// What a deed has asked for.
#[derive(Debug)]
pub enum Passage {
    Within { arrival: String },
    Scene { level: String, change: Change, arrival: String },
    NewWorld,
}

#[derive(Default)]
struct Journey {
    /// None within this scene.
    file: Option<PathBuf>,
    arrival: String,
    /// Where the doorway is that she has passed.
    doorway: Option<(Vec3, f32)>,
    forgets: bool,
}

/// All that she takes with her.
struct Traveller {
    thief: Thief,
    camera: Option<PlayerCamera>,
    feet: Vec3,
    velocity: Vec3,
}

pub fn arrival_in(graph: &Graph, name: &str) -> Result<Handle<Node>, String> {
    named(graph, name).map_err(|why| format!("she cannot arrive: {why}"))
}

/// Call it between two ticks of `scene`. Returns the scene that the next one belongs to.
pub fn travel(
    scene: Handle<Scene>,
    runs: &mut Vec<ActiveScene>,
    levels: &mut LevelCache,
    ctx: &mut PluginContext,
) -> Result<Handle<Scene>, String> {
    let next = go(scene, runs, levels, ctx);
    // A reset drops scenes.
    runs.retain(|running| ctx.scenes.is_valid_handle(running.scene));
    next
}

fn go(
    scene: Handle<Scene>,
    runs: &mut Vec<ActiveScene>,
    levels: &mut LevelCache,
    ctx: &mut PluginContext,
) -> Result<Handle<Scene>, String> {
    let is_under_way = |running: &ActiveScene| running.scene == scene && running.run.ticks >= WARM_UP_TICKS;
    let Some(from) = runs.iter().position(is_under_way) else { return Ok(scene) };
    let Some(journey) = plan(&mut runs[from].run, scene, levels, ctx)? else { return Ok(scene) };
    let Some(file) = journey.file.clone() else {
        let (graph, run) = (&mut ctx.scenes[scene].graph, &mut runs[from].run);
        let arrival = arrival_in(graph, &journey.arrival)?;
        Traveller::of(graph, run).into_iter().for_each(|her| her.arrive(&journey, Some(arrival), graph, run));
        return Ok(scene);
    };
    let next = levels.take(&file, &LevelLoader::within(ctx), ctx.scenes)?;
    let is_named = !journey.arrival.is_empty() || journey.doorway.is_some();
    let arrival = is_named.then(|| arrival_in(&ctx.scenes[next].graph, &journey.arrival)).transpose();
    let arrival = arrival.map_err(|why| {
        levels.put_to_sleep(file.clone(), next, ctx.scenes);
        format!("{}: {why}", file.display())
    })?;

    let lighting = Lighting::of(&ctx.scenes[scene]);
    let (graph, run) = (&mut ctx.scenes[scene].graph, &mut runs[from].run);
    let mut news = run.hurry(graph);
    let her = Traveller::of(graph, run);
    let registry = run.registry.clone();
    if !runs.iter().any(|running| running.scene == next) {
        runs.push(ActiveScene::new(next, registry));
    }
    if journey.forgets || file == *levels.file {
        ctx.scenes.remove(scene);
    } else {
        levels.put_to_sleep(levels.file.to_path_buf(), scene, ctx.scenes);
    }
    levels.move_to(file);
    *ctx.scenes[next].enabled = true;
    hand_over_buffers(scene, next, ctx.graphics_context);
    news.push(Event::Level(levels.name().into_owned()));
    for running in runs.iter_mut().filter(|running| running.scene == next) {
        let graph = &mut ctx.scenes[next].graph;
        running.run.wake(graph, &news);
        her.iter().filter(|_| !journey.forgets).for_each(|her| her.arrive(&journey, arrival, graph, &running.run));
        with_script(graph, running.run.thief(), |thief: &mut Thief, graph| thief.progress.follow_renames(graph));
        if let Some((from, to)) = journey.doorway.zip(arrival.map(|twin| footing(graph, twin))) {
            running.light.begin(lighting, shift_between(from, to).turn, &mut ctx.scenes[next]);
        }
    }
    Ok(next)
}

fn plan(
    run: &mut SceneRun,
    scene: Handle<Scene>,
    levels: &mut LevelCache,
    ctx: &mut PluginContext,
) -> Result<Option<Journey>, String> {
    let Some(passage) = run.story.passage.take() else {
        let graph = &ctx.scenes[scene].graph;
        let feet = position_of(graph, run.thief());
        let mut doorways = run.scripted().iter().filter_map(|node| {
            Some((*node, graph.try_get_node(*node).ok()?.try_get_script::<Doorway>()?))
                .filter(|_| run.thief().is_some())
        });
        let passed = doorways.find(|(node, doorway)| doorway.is_passed(*node, graph, feet));
        return Ok(passed.map(|(node, doorway)| {
            let (level, twin) = doorway.destination();
            let file = Some(levels.beside(level)).filter(|file| !level.is_empty() && *file != *levels.file);
            Journey { file, arrival: twin.to_owned(), doorway: Some(footing(graph, node)), forgets: false }
        }));
    };
    let loader = LevelLoader::within(ctx);
    let (level, change, arrival) = match passage {
        Passage::Within { arrival } => return Ok(Some(Journey { arrival, ..Default::default() })),
        Passage::NewWorld => {
            levels.forget_visits(ctx.scenes);
            let list = Some(levels.beside(LevelLoader::WORLD)).filter(|list| list.is_file());
            let file = loader.first_of(&list.unwrap_or_else(|| levels.file.to_path_buf()))?;
            return Ok(Some(Journey { file: Some(file), forgets: true, ..Default::default() }));
        }
        Passage::Scene { level, change, arrival } => (level, change, arrival),
    };
    let (named, own) =
        (if level.is_empty() { levels.file.to_path_buf() } else { levels.beside(&level) }, levels.file.clone());
    let file = match change {
        Change::Alone | Change::Add => Some(named).filter(|file| *file != *own),
        Change::Deactivate if named == *own => return Err(format!("`{level}` is the only active scene, and stays so")),
        Change::Deactivate => None,
        Change::Advance => levels.world(&loader).iter().skip_while(|file| **file != *own).nth(1).cloned(),
        Change::Reset => {
            levels.forget(|file, is_fresh| file == named && !is_fresh, ctx.scenes);
            Some(named).filter(|file| *file == *own)
        }
    };
    Ok((file.is_some() || !arrival.is_empty()).then(|| Journey { file, arrival, ..Default::default() }))
}

/// The renderer would make a new set for a scene that it has not drawn, and that costs a frame.
fn hand_over_buffers(from: Handle<Scene>, to: Handle<Scene>, graphics: &mut GraphicsContext) {
    if let GraphicsContext::Initialized(graphics) = graphics
        && let Some(buffers) = graphics.renderer.scene_data_map.remove(&from)
    {
        graphics.renderer.scene_data_map.insert(to, buffers);
    }
}

impl Traveller {
    fn of(graph: &Graph, run: &SceneRun) -> Option<Self> {
        let body = graph.try_get_of_type::<RigidBody>(run.thief()).ok()?;
        let (thief, camera) = (run.her(graph)?.clone(), run.camera(graph).cloned());
        Some(Self { thief, camera, feet: position_of(graph, run.thief()), velocity: body.lin_vel() })
    }

    /// With no `arrival`, she is at the scene's start or her checkpoint there.
    fn arrive(&self, journey: &Journey, arrival: Option<Handle<Node>>, graph: &mut Graph, run: &SceneRun) {
        let (body, is_new_scene) = (run.thief(), journey.file.is_some());
        let place = arrival.map(|node| footing(graph, node));
        let shift: Option<Shift> = journey.doorway.zip(place).map(|(from, to)| shift_between(from, to));
        with_script(graph, body, |thief: &mut Thief, graph| {
            thief.learn_from(&self.thief, body, graph);
            match (shift, place) {
                (Some(shift), _) => thief.carry_on_from(&self.thief, (self.feet, self.velocity), shift, body, graph),
                (_, Some((feet, yaw))) => thief.put_at(feet, yaw, body, graph),
                // She may have left this scene by a doorway, and would still be standing in it.
                _ => thief.put_at_checkpoint(body, graph),
            }
            if is_new_scene || shift.is_none() {
                thief.set_checkpoint(position_of(graph, body), thief.motion().facing);
            }
            if let Some(node) = arrival.filter(|_| shift.is_none()) {
                thief.progress.note_arrival(&journey.arrival, node, graph);
            }
        });
        let yaw = run.her(graph).map_or(0.0, |her| her.motion().facing);
        with_script(graph, run.rig(), |rig: &mut PlayerCamera, graph| match shift.zip(self.camera.as_ref()) {
            Some((shift, old)) => rig.carry_on_from(old, shift, is_new_scene),
            None => rig.start_facing(yaw, run.rig(), graph),
        });
    }
}
