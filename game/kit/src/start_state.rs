//! How play begins in a level: for a playtest, a saved game and the editor's Play alike.

use crate::{
    Checkpoint, PlayerCamera, Registry, Thief,
    heist::{ARRIVAL, Progress},
    levels::{Rooms, arrival_in},
    space::{self, UP, Vec3, footing, pitch_of, rotation, transform_of, yaw_of},
    tick::{player_among, script},
    tuning::prelude::*,
};
use fyrox::core::math::Matrix4Ext;
use serde::{Deserialize, Serialize};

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
    pub(crate) fn narrow_to(&mut self, graph: &Graph) {
        self.progress.follow_renames(graph);
        self.progress.checkpoints.sort_by_key(|id| place_of(graph, id).is_some());
    }

    pub(crate) fn arrange(&self, graph: &mut Graph, registry: &Registry) -> Result<(), String> {
        let all = |has: fn(&Node) -> bool| Vec::from_iter(graph.pair_iter().filter(|it| has(it.1)).map(|it| it.0));
        let (thieves, rigs) = (all(|node| node.has_script::<Thief>()), all(|node| node.has_script::<PlayerCamera>()));
        let (thief, rig) = player_among(&thieves, &rigs, graph, registry);
        let found = rig.and_then(|rig| Some((rig, script::<PlayerCamera>(graph, rig)?)));
        let (rig, target, origin_height) = match found {
            Some((rig, camera)) => (Some(rig), camera.target(), camera.origin_height(graph)),
            None => (None, thief.unwrap_or_default(), 0.0),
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
        let yaw = self.yaw.or(checkpoint.filter(|_| self.start.is_none()).map(|(_, yaw)| yaw));
        if let Some(start) = self.start.or(checkpoint.map(|(feet, _)| feet)) {
            space::set_position(graph, target, start + UP * origin_height);
        }
        if let Some(rig) = rig.filter(|_| yaw.or(self.pitch).is_some()) {
            let look = transform_of(graph, rig).look();
            let pitch = self.pitch.map_or(pitch_of(look), |pitch| pitch.clamp(-89.0, 89.0));
            space::set_rotation(graph, rig, rotation(pitch, yaw.unwrap_or(yaw_of(look)), 0.0));
        }
        match graph[target].try_get_script_mut::<Thief>() {
            Some(thief) => thief.begin_with(&self.progress, yaw, checkpoint),
            None if self.progress.abilities.is_empty() && self.progress.moves.is_empty() => {}
            None => return Err("`abilities` needs the camera's target to be a Thief".to_owned()),
        }
        graph.update_hierarchical_data();
        Ok(())
    }
}
