//! How much each clip counts, and how far it has got.

use crate::{
    fitting::{Gait, Survey},
    rigging::{Layer, Rigging, player_below},
    table::{ClipRow, Table},
};
use fyrox::scene::animation::AnimationPlayer;
use magpie_core::{Registry, tuning::prelude::*};

/// Seconds in which a clip has all but taken over: a one-shot, and any other.
const BLEND: (f32, f32) = (0.06, 0.15);
/// In m/s. Below this she is partly idle.
const WALKS_FROM: f32 = 0.6;
/// Cycles a second. Short legs would be a blur at her speed, and slide instead.
const FASTEST_CADENCE: f32 = 3.2;
/// A model that is within this share of her height is left as it is.
const NEAR_ENOUGH: f32 = 0.15;

/// All that is known of a model.
#[derive(Debug, Default)]
pub struct Outfit {
    pub model: Handle<Node>,
    pub rigging: Rigging,
    pub table: Table,
    /// In its own units.
    bottom: f32,
    height: f32,
    /// The entries for a walk and a run, which may be the same.
    gaits: Option<[(usize, Gait); 2]>,
    /// The entry for a jump, and the phase that it starts from.
    take_off: Option<(usize, f32)>,
}

impl Outfit {
    pub fn of(model: Handle<Node>, rows: &[ClipRow], registry: &Registry, graph: &mut Graph) -> Self {
        if let Some((player, _)) = player_below(graph, model) {
            // Left to itself it would play a clip of its own.
            _ = graph.try_get_mut_of_type::<AnimationPlayer>(player).map(|player| player.set_auto_apply(false));
        }
        let rigging = Rigging::of(model, graph);
        let states = registry.moves().iter().flat_map(|info| [info.name].into_iter().chain(info.later_part));
        let table = Table::of(rows, states, &rigging.names());
        let clip_of = |entry: usize| table.0[entry].clip;
        let survey = Survey::of(model, &rigging, table.own("idle").map(clip_of), graph);
        let (walk, run) = (table.own("walk"), table.own("run"));
        let gaits = walk
            .or(run)
            .zip(run.or(walk))
            .map(|(walk, run)| [walk, run].map(|it| (it, survey.gait(clip_of(it), graph))));
        let take_off = table.own("jump").map(|entry| (entry, survey.take_off(clip_of(entry), graph)));
        let Survey { bottom, height, .. } = survey;
        Self { model, rigging, table, bottom, height, gaits, take_off }
    }

    /// What it is scaled by to be this tall, and how far it is raised first to stand on the ground.
    pub fn fit(&self, height: f32) -> (f32, f32) {
        let scale = Some(height / self.height).filter(|it| it.is_finite() && (it.recip() - 1.0).abs() > NEAR_ENOUGH);
        (scale.unwrap_or(1.0), if self.bottom.abs() > 0.05 * self.height { -self.bottom } else { 0.0 })
    }

    fn seconds(&self, entry: usize) -> f32 {
        self.rigging.clips[self.table.0[entry].clip].seconds()
    }

    fn gait(&self, entry: usize) -> Option<Gait> {
        self.gaits?.into_iter().find(|(own, _)| *own == entry).map(|(_, gait)| gait)
    }
}

/// What she is to be shown doing.
#[derive(Clone, Copy)]
pub enum Doing {
    /// Standing, walking or running, at this many m/s, with the model scaled so.
    OnFoot { speed: f32, scale: f32 },
    /// That entry of the table.
    Entry { entry: usize, starts_again: bool },
}

#[derive(Clone, Copy, Debug, Default, Visit)]
#[visit(optional)]
struct Playback {
    weight: f32,
    phase: f32,
    /// How far that moved on the last tick.
    advance: f32,
    is_wanted: bool,
}

#[derive(Clone, Debug, Default, Visit)]
#[visit(optional)]
pub struct Mixer {
    /// For each entry of the table.
    playbacks: Vec<Playback>,
    /// Of walk and run alike. The left foot strikes at 0.
    gait_phase: f32,
}

impl Mixer {
    /// Returns whether a foot has struck the ground.
    pub fn step(&mut self, doing: Doing, outfit: &Outfit, dt: f32) -> bool {
        let (table, is_new) = (&outfit.table, self.playbacks.len() != outfit.table.0.len());
        if is_new {
            self.playbacks = vec![Playback::default(); table.0.len()];
        }
        let (wanted, cadence) = match doing {
            Doing::OnFoot { speed, scale } => on_foot(speed, scale, outfit),
            Doing::Entry { entry, .. } => ([Some((entry, 1.0)), None, None], 0.0),
        };
        let is_one_shot = matches!(doing, Doing::Entry { entry, .. } if table.0[entry].plays_once);
        let share = if is_new { 1.0 } else { 1.0 - (-3.0 * dt / if is_one_shot { BLEND.0 } else { BLEND.1 }).exp() };
        let before = self.gait_phase;
        self.gait_phase = (before + cadence * dt).fract();
        for (index, (playback, entry)) in self.playbacks.iter_mut().zip(&table.0).enumerate() {
            let goal: f32 = wanted.iter().flatten().filter(|(own, _)| *own == index).map(|(_, weight)| weight).sum();
            let was_wanted = std::mem::replace(&mut playback.is_wanted, goal > 0.0);
            playback.weight += (goal - playback.weight) * share;
            if goal == 0.0 && playback.weight < 0.004 {
                playback.weight = 0.0;
                continue;
            }
            if entry.plays_once
                && goal > 0.0
                && (!was_wanted || matches!(doing, Doing::Entry { starts_again: true, .. }))
            {
                playback.phase = outfit.take_off.filter(|(own, _)| *own == index).map_or(0.0, |(_, phase)| phase);
            }
            let own = entry.pace * dt / outfit.seconds(index);
            (playback.phase, playback.advance) = match outfit.gait(index) {
                Some(gait) => ((self.gait_phase + gait.left_strike).fract(), cadence * dt),
                None if entry.plays_once => ((playback.phase + own).min(1.0), own.min(1.0 - playback.phase)),
                None => ((playback.phase + own).fract(), own),
            };
        }
        (before < 0.5) != (self.gait_phase < 0.5)
    }

    /// In place of a step: hit-stop.
    pub fn hold(&mut self) {
        self.playbacks.iter_mut().for_each(|playback| playback.advance = 0.0);
    }

    /// Ends any blend, so that the pose that is held next is the new clip's.
    pub fn cut(&mut self) {
        self.playbacks.iter_mut().for_each(|playback| playback.weight = f32::from(playback.is_wanted));
    }

    /// For a frame `share` of the way through the last tick.
    pub fn layers<'a>(&'a self, outfit: &'a Outfit, share: f32) -> impl Iterator<Item = Layer> + Clone {
        self.playbacks.iter().zip(&outfit.table.0).filter(|(it, _)| it.weight > 0.0).map(move |(playback, entry)| {
            let phase = playback.phase - playback.advance * (1.0 - share);
            let phase = if entry.plays_once { phase.max(0.0) } else { phase.rem_euclid(1.0) };
            Layer { clip: entry.clip, phase, weight: playback.weight, stays_in_place: !entry.plays_once }
        })
    }
}

/// The weights of idle, walk and run, and the cycles a second at which her feet keep pace with the ground.
fn on_foot(speed: f32, scale: f32, outfit: &Outfit) -> ([Option<(usize, f32)>; 3], f32) {
    let idle = outfit.table.own("idle");
    let Some([(walk, slow), (run, fast)]) = outfit.gaits else { return ([idle.map(|it| (it, 1.0)), None, None], 0.0) };
    let [walk_speed, run_speed] =
        [(walk, slow), (run, fast)].map(|(entry, gait)| scale * gait.stride / outfit.seconds(entry));
    let running = ((speed - walk_speed) / (0.7 * run_speed - walk_speed).max(0.3)).clamp(0.0, 1.0);
    let moving = if idle.is_some() { (speed / WALKS_FROM).min(1.0) } else { 1.0 };
    let between = |slow: f32, fast: f32| slow + (fast - slow) * running;
    let cadence = speed / (scale * between(slow.stride, fast.stride) * moving).max(1e-3);
    let cadence = cadence.min(FASTEST_CADENCE.max(outfit.seconds(run).recip()))
        * between(outfit.table.0[walk].pace, outfit.table.0[run].pace);
    let weights =
        [idle.map(|it| (it, 1.0 - moving)), Some((walk, moving * (1.0 - running))), Some((run, moving * running))];
    (weights, if speed > 0.1 { cadence } else { 0.0 })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_model_is_fitted_unless_it_is_near_her_height_and_on_its_feet() {
        let fit = |bottom, height| Outfit { bottom, height, ..Default::default() }.fit(1.6);
        assert_eq!([fit(0.0, 160.0), fit(-0.4, 0.8), fit(0.01, 1.7)], [(0.01, 0.0), (2.0, 0.4), (1.0, 0.0)]);
        assert_eq!(fit(0.0, 0.0), (1.0, 0.0));
    }
}
