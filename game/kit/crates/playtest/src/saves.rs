//! `check_saves`: a game that is saved at any quest and continued has to come to the same world.

use fyrox::core::algebra::Vector2;
use magpie_core::{
    Controls, Event, Progress, Registry, SceneRun, Unsaved,
    space::{position_of, rotation_of},
    tuning::prelude::*,
};
use magpie_runtime::{LevelLoader, StartState};
use magpie_story::Story;
use std::{path::Path, sync::Arc};

const DT: f32 = 1.0 / magpie_core::playtest::number::TICKS_A_SECOND as f32;
/// A world is at rest after this many ticks in which no deed was under way. Gates and pickups take their time too.
const REST: u32 = 120;
/// A continued game gets this many ticks to come to rest.
const PATIENCE: u32 = 36_000;

#[derive(Debug, Default)]
pub struct SaveCheck {
    /// Each quest, and the save that was made at it.
    saves: Vec<(String, String)>,
    ticks_at_rest: u32,
    pub checked: u32,
}

impl SaveCheck {
    /// Call it after every tick. Returns what differs.
    pub fn watch(
        &mut self,
        graph: &Graph,
        run: &SceneRun,
        file: &Path,
        loader: &LevelLoader,
    ) -> Result<Vec<String>, String> {
        for event in &run.events {
            // Where she looks is in no save, so an earlier one need not come to this world.
            if let Event::Unseen(_) = event {
                self.saves.clear();
            }
            if let Event::Quest(quest) = event {
                self.saves.push((quest.clone(), serde_json::to_string(&*run.progress).unwrap_or_default()));
                self.ticks_at_rest = 0;
            }
        }
        self.ticks_at_rest = if is_at_rest(run) { self.ticks_at_rest + 1 } else { 0 };
        let mut differences = Vec::new();
        for (quest, save) in self.saves.extract_if(.., |_| self.ticks_at_rest > REST) {
            let progress = serde_json::from_str(&save).map_err(|why| why.to_string())?;
            let difference = continue_from(progress, file, loader, graph, &run.progress, run.registry.clone())?;
            differences.extend(difference.map(|what| format!("continued from the save at `{quest}`, {what}")));
            self.checked += 1;
        }
        Ok(differences)
    }

    pub fn unchecked(&self) -> impl Iterator<Item = String> {
        let words = "was not checked: wait until nothing has happened for 2 s";
        self.saves.iter().map(move |(quest, _)| format!("the save at `{quest}` {words}"))
    }
}

fn continue_from(
    progress: Progress,
    file: &Path,
    loader: &LevelLoader,
    played: &Graph,
    achieved: &Progress,
    registry: Arc<Registry>,
) -> Result<Option<String>, String> {
    let (mut scene, start) = (loader.settled(file)?, StartState { progress, ..Default::default() });
    start.arrange(&mut scene.graph, &registry).map_err(|why| format!("{}: {why}", file.display()))?;
    let nodes: Vec<_> = scene.graph.pair_iter().map(|(node, _)| node).collect();
    let (graph, mut run, mut at_rest) = (&mut scene.graph, SceneRun::new(registry), 0);
    *run.progress = start.progress;
    for _ in 0..PATIENCE {
        run.begin(graph, &Controls::default(), DT, true);
        graph.update(Vector2::repeat(1.0), DT, Default::default());
        run.finish(graph, 1.0);
        at_rest = if is_at_rest(&run) { at_rest + 1 } else { 0 };
        if at_rest > 5 {
            break;
        }
    }
    let lasting = |all: &Progress| Progress { checkpoints: Vec::new(), identities: Default::default(), ..all.clone() };
    let (before, after) = (lasting(achieved), lasting(&run.progress));
    if before != after {
        return Ok(Some(format!("she has {after:?}, not {before:?}")));
    }
    let is_in_both = |node: &Handle<Node>| graph.is_valid_handle(*node) && played.is_valid_handle(*node);
    Ok(nodes.into_iter().filter(is_in_both).find_map(|node| difference(node, played, graph, &run.registry)))
}

fn is_at_rest(run: &SceneRun) -> bool {
    run.deeds.is_empty() && run.states.get::<Story>().is_none_or(Story::is_at_rest)
}

fn difference(node: Handle<Node>, played: &Graph, continued: &Graph, registry: &Registry) -> Option<String> {
    let line = std::iter::successors(Some(&continued[node]), |it| continued.try_get_node(it.parent()).ok());
    let unsaved = line.filter_map(|it| registry.unsaved(it)).max();
    // The sun goes by the light zone that she is in.
    if unsaved == Some(Unsaved::Everything) || continued[node].is_directional_light() {
        return None;
    }
    // A room that is dormant in both catches up as it wakes.
    let is_dormant = |graph: &Graph| graph.try_get_node(graph[node].parent()).is_ok_and(|it| !it.is_globally_enabled());
    if is_dormant(played) && is_dormant(continued) {
        return None;
    }
    let (name, is_there) =
        (continued[node].name(), |graph: &Graph| graph[node].is_enabled() && graph[node].visibility());
    if is_there(played) != is_there(continued) {
        return Some(format!("{name} is {}", if is_there(continued) { "there again" } else { "not there" }));
    }
    let gap = (position_of(played, node) - position_of(continued, node)).norm();
    let turn = rotation_of(played, node).angle_to(&rotation_of(continued, node)).to_degrees();
    ((gap > 0.01 || turn > 0.5) && unsaved.is_none()).then(|| format!("{name} is {gap:.2} m and {turn:.0}° out"))
}
