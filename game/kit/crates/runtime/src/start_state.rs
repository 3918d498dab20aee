//! How play begins in a level: for a playtest, a saved game and the editor's Play alike.

use fyrox::core::math::Matrix4Ext;
use magpie_core::{
    Character, FollowCamera, Progress, RESUMING_PITCH, Registry, player_in,
    progress::ARRIVAL,
    space::{self, UP, Vec3, footing, pitch_of, rotation, transform_of, yaw_of},
    tuning::prelude::*,
};
use magpie_story::{Checkpoint, Rooms, arrival_in, follow_renames};
use serde::{Deserialize, Serialize};
use std::path::PathBuf;

/// A level, and how play begins in it.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct LevelStart {
    /// A `.rgs`, `.glb` or `.gltf` file.
    pub level: PathBuf,
    /// Where she is, and what she has.
    pub start_state: StartState,
}

impl LevelStart {
    /// From the level's own start, with nothing achieved.
    pub fn new(level: impl Into<PathBuf>) -> Self {
        Self { level: level.into(), ..Default::default() }
    }

    /// With all that she had, at the last of her checkpoints that the level has.
    pub fn with_progress(mut self, progress: Progress) -> Self {
        self.start_state.progress = progress;
        self
    }
}

/// What is left out is as the level has it.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct StartState {
    /// She starts at the last of its checkpoints that the level still has, in an active room.
    pub progress: Progress,
    /// Her feet, if not at a checkpoint.
    pub start: Option<Vec3>,
    /// Of the camera and of her.
    pub yaw: Option<f32>,
    /// Of the camera.
    pub pitch: Option<f32>,
}

fn place_of(graph: &Graph, id: &str) -> Option<Handle<Node>> {
    Checkpoint::find(graph, id).or_else(|| arrival_in(graph, id.strip_prefix(ARRIVAL)?).ok())
}

impl StartState {
    /// Takes up this level's names, and puts its checkpoints after the others, since a recording names only the last.
    pub fn narrow_to(&mut self, graph: &mut Graph) {
        self.mark_arrivals(graph);
        follow_renames(&mut self.progress, graph);
        self.progress.checkpoints.sort_by_key(|id| place_of(graph, id).is_some());
    }

    fn mark_arrivals(&self, graph: &mut Graph) {
        let names = self.progress.checkpoints.iter().filter_map(|id| id.strip_prefix(ARRIVAL));
        names.for_each(|name| magpie_scenery::mark_place_of(name, graph));
    }

    /// Puts her and her camera in place, before the first tick. The scene's run has yet to be given `progress`.
    pub fn arrange(&self, graph: &mut Graph, registry: &Registry) -> Result<(), String> {
        self.mark_arrivals(graph);
        let (character, camera) = player_in(graph, registry);
        let (rig, target, origin_height) = match registry.role::<dyn FollowCamera>(graph, camera) {
            Some(it) if registry.role::<dyn Character>(graph, it.target()).is_some() => {
                (Some(camera), it.target(), 0.0)
            }
            Some(it) => (Some(camera), it.target(), it.origin_height()),
            None => (None, character, 0.0),
        };
        if !graph.is_valid_handle(target) {
            return Err(format!("the player camera on {} has no target", rig.map_or("", |rig| graph[rig].name())));
        }
        if Rooms::default().follow(graph, &self.progress.rooms) {
            graph.update_hierarchical_data();
        }
        let is_awake = |node: &Handle<Node>| graph[*node].is_globally_enabled();
        let checkpoint = self.progress.checkpoints.iter().rev().filter_map(|id| place_of(graph, id)).find(is_awake);
        let checkpoint = checkpoint.map(|node| footing(graph, node));
        let yaw = self.yaw.or(checkpoint.filter(|_| self.start.is_none()).map(|it| it.yaw));
        if let Some(start) = self.start.or(checkpoint.map(|it| it.place)) {
            space::set_position(graph, target, start + UP * origin_height);
        }
        if let Some(rig) = rig.filter(|_| yaw.or(self.pitch).is_some() || checkpoint.is_some()) {
            let look = transform_of(graph, rig).look();
            let usual = if checkpoint.is_some() { RESUMING_PITCH } else { pitch_of(look) };
            let pitch = self.pitch.map_or(usual, |pitch| pitch.clamp(-89.0, 89.0));
            space::set_rotation(graph, rig, rotation(pitch, yaw.unwrap_or(yaw_of(look)), 0.0));
        }
        let has_moves = !(self.progress.abilities.is_empty() && self.progress.moves.is_empty());
        if has_moves && registry.role::<dyn Character>(graph, target).is_none() {
            return Err("`abilities` needs the camera's target to be a Thief".to_owned());
        }
        registry.lend_each::<dyn Character, _>(graph, target, |character, _| {
            character.begin_with(&self.progress.abilities, yaw);
            checkpoint.into_iter().for_each(|footing| character.set_checkpoint(footing));
        });
        graph.update_hierarchical_data();
        Ok(())
    }
}
