//! Taking her from one place to another, between two ticks.

use crate::{LevelCache, LevelLoader, MainLoop, lighting::Lighting};
use fyrox::{
    engine::GraphicsContext,
    plugin::PluginContext,
    scene::{Scene, rigidbody::RigidBody},
    script::Script,
};
use magpie_core::{
    Arrival, Change, Character, Event, FollowCamera, Registry, SceneIndex, SceneRun, Travels, WARM_UP_TICKS,
    platform::is_file,
    space::{Footing, Shift, Vec3, footing, position_of},
    tuning::prelude::*,
};
use magpie_story::{Passage, Story, arrival_in, follow_renames, leave_scene, note_arrival};
use std::{any::Any, path::PathBuf};

#[derive(Default)]
struct Journey {
    /// None within this scene.
    file: Option<PathBuf>,
    arrival: String,
    /// Where the doorway is that she has passed.
    doorway: Option<Footing>,
    forgets: bool,
}

/// Copies of her character and her camera, as she leaves.
struct Traveller {
    character: Script,
    camera: Option<Script>,
    others: Vec<Script>,
    feet: Vec3,
    velocity: Vec3,
}

/// Call it between two ticks of `scene`. Returns the scene that the next one belongs to, or None while that is being
/// downloaded.
pub fn travel(
    scene: Handle<Scene>,
    main: &mut MainLoop,
    levels: &mut LevelCache,
    ctx: &mut PluginContext,
) -> Result<Option<Handle<Scene>>, String> {
    let under_way = main.get_mut(scene).filter(|active| active.run.ticks >= WARM_UP_TICKS);
    let Some(passage) = under_way.and_then(|active| active.run.states.get_mut::<Story>().passage.take()) else {
        return Ok(Some(scene));
    };
    let loader = main.loader(ctx);
    let next = plan(passage.clone(), levels, &loader, ctx).and_then(|journey| match journey {
        Some(Journey { file: Some(file), .. }) if !loader.is_at_hand(&file) => {
            main.enter(scene).run.states.get_mut::<Story>().passage = Some(passage);
            Ok(None)
        }
        Some(journey) => go(&journey, scene, main, levels, &loader, ctx).map(Some),
        None => Ok(Some(scene)),
    });
    // A reset drops scenes.
    main.active.retain(|active| ctx.scenes.is_valid_handle(active.scene));
    next
}

fn go(
    journey: &Journey,
    scene: Handle<Scene>,
    main: &mut MainLoop,
    levels: &mut LevelCache,
    loader: &LevelLoader,
    ctx: &mut PluginContext,
) -> Result<Handle<Scene>, String> {
    let run = &mut main.enter(scene).run;
    let Some(file) = journey.file.clone() else {
        let graph = &mut ctx.scenes[scene].graph;
        magpie_scenery::mark_place_of(&journey.arrival, graph);
        let arrival = arrival_in(graph, &journey.arrival)?;
        Traveller::of(graph, run).into_iter().for_each(|player| player.arrive(journey, Some(arrival), graph, run));
        return Ok(scene);
    };

    let next = levels.take(&file, loader, ctx.scenes)?;
    magpie_scenery::mark_place_of(&journey.arrival, &mut ctx.scenes[next].graph);
    let is_named = !journey.arrival.is_empty() || journey.doorway.is_some();
    let arrival = is_named.then(|| arrival_in(&ctx.scenes[next].graph, &journey.arrival)).transpose();
    let arrival = arrival.map_err(|why| {
        levels.put_to_sleep(file.clone(), next, ctx.scenes);
        format!("{}: {why}", file.display())
    })?;

    let lighting = Lighting::of(&ctx.scenes[scene]);
    let graph = &mut ctx.scenes[scene].graph;
    let mut news = run.run_between_ticks(graph, leave_scene);
    let belongings = (!journey.forgets).then(|| (Traveller::of(graph, run), run.progress.clone()));
    if journey.forgets || file == *levels.file {
        ctx.scenes.remove(scene);
    } else {
        levels.put_to_sleep(levels.file.to_path_buf(), scene, ctx.scenes);
    }
    levels.move_to(file);
    *ctx.scenes[next].enabled = true;
    hand_over_buffers(scene, next, ctx.graphics_context);
    news.push(Event::Level(levels.name().into_owned()));
    let (active, graph) = (main.enter(next), &mut ctx.scenes[next].graph);
    let run = &mut active.run;
    run.wake(graph, news);
    run.states.get_mut::<Story>().wake();
    run.registry.lend_each::<dyn FollowCamera, _>(graph, run.index.camera, |camera, _| camera.forget_shots());
    if let Some((traveller, progress)) = belongings {
        run.progress = progress;
        traveller.into_iter().for_each(|player| player.arrive(journey, arrival, graph, run));
    }
    follow_renames(&mut run.progress, graph);
    if let Some((from, to)) = journey.doorway.zip(arrival.map(|twin| footing(graph, twin))) {
        active.light.begin(lighting, shift_between(from, to).turn, &mut ctx.scenes[next]);
    }
    Ok(next)
}

/// From one doorway to its twin.
fn shift_between(doorway: Footing, twin: Footing) -> Shift {
    Shift { from: doorway.place, to: twin.place, turn: twin.yaw + 180.0 - doorway.yaw }
}

fn plan(
    passage: Passage,
    levels: &mut LevelCache,
    loader: &LevelLoader,
    ctx: &mut PluginContext,
) -> Result<Option<Journey>, String> {
    let (level, change, arrival) = match passage {
        Passage::Doorway { level, twin, from } => {
            let file = Some(levels.beside(&level)).filter(|file| !level.is_empty() && *file != *levels.file);
            return Ok(Some(Journey { file, arrival: twin, doorway: Some(from), forgets: false }));
        }
        Passage::Within { arrival } => return Ok(Some(Journey { arrival, ..Default::default() })),
        Passage::NewWorld => {
            levels.forget_visits(ctx.scenes);
            let list = Some(levels.beside(LevelLoader::WORLD)).filter(|list| is_file(list));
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
        Change::Advance => levels.world(loader).iter().skip_while(|file| **file != *own).nth(1).cloned(),
        Change::Reset => {
            levels.forget(|file, is_fresh| file == named && !is_fresh, ctx.scenes);
            Some(named).filter(|file| *file == *own)
        }
        _ => None,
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

fn copy_of<R: ?Sized + 'static>(graph: &Graph, node: Handle<Node>, registry: &Registry) -> Option<Script> {
    graph.try_get_node(node).ok()?.scripts().find(|script| registry.role_of::<R>(script).is_some()).cloned()
}

fn travelling_nodes(graph: &Graph, index: &SceneIndex) -> impl Iterator<Item = Handle<Node>> {
    let tops = [index.character, index.camera].into_iter().filter(|top| graph.is_valid_handle(*top));
    tops.flat_map(|top| graph.traverse_iter(top)).filter(|(_, node)| node.is_globally_enabled()).map(|(node, _)| node)
}

impl Traveller {
    fn of(graph: &Graph, SceneRun { index, registry, .. }: &SceneRun) -> Option<Self> {
        Some(Self {
            character: copy_of::<dyn Character>(graph, index.character, registry)?,
            camera: copy_of::<dyn FollowCamera>(graph, index.camera, registry),
            others: travelling_nodes(graph, index)
                .flat_map(|node| graph[node].scripts())
                .filter(|it| registry.role_of::<dyn Travels>(it).is_some())
                .cloned()
                .collect(),
            feet: position_of(graph, index.character),
            velocity: graph.try_get_of_type::<RigidBody>(index.character).ok()?.lin_vel(),
        })
    }

    /// With no `arrival`, she is at the scene's start or her checkpoint there.
    fn arrive(&self, journey: &Journey, arrival: Option<Handle<Node>>, graph: &mut Graph, run: &mut SceneRun) {
        let SceneRun { index, registry, progress, .. } = run;
        let (body, is_new_scene) = (index.character, journey.file.is_some());
        let place = arrival.map(|node| footing(graph, node));
        let shift = journey.doorway.zip(place).map(|(from, to)| shift_between(from, to));
        let how = match (shift, place) {
            (Some(shift), _) => Arrival::Through { shift, feet: self.feet, velocity: self.velocity },
            (_, Some(footing)) => Arrival::At(footing),
            // She may have left this scene by a doorway, and would still be standing in it.
            _ => Arrival::AtCheckpoint,
        };
        let mut yaw = 0.0;
        registry.lend_each::<dyn Character, _>(graph, body, |character, graph| {
            registry.role_of(&self.character).into_iter().for_each(|old| character.take_over(old, how, body, graph));
            yaw = character.facing();
            if is_new_scene || shift.is_none() {
                character.set_checkpoint(Footing { place: position_of(graph, body), yaw });
            }
            if let Some(node) = arrival.filter(|_| shift.is_none()) {
                note_arrival(progress, &journey.arrival, node, graph);
            }
        });
        if let Some(shift) = shift {
            for node in Vec::from_iter(travelling_nodes(graph, index)) {
                registry.lend_each::<dyn Travels, _>(graph, node, |new, _| {
                    let mut olds =
                        self.others.iter().filter_map(|it| Some(registry.role_of::<dyn Travels>(it)? as &dyn Any));
                    if let Some(old) = olds.find(|old| (**old).type_id() == (*new).type_id()) {
                        new.carry_on_from(old, shift);
                    }
                });
            }
        }
        let old_camera = self.camera.as_ref().and_then(|script| registry.role_of(script));
        registry.lend_each::<dyn FollowCamera, _>(graph, index.camera, |camera, graph| match shift.zip(old_camera) {
            Some((shift, old)) => camera.carry_on_from(old, shift, is_new_scene),
            None => camera.start_facing(yaw, index.camera, graph),
        });
    }
}
