//! Lays shots over the rig's own view, the latest on top, and blends between them. Collision comes last.

use super::{
    CAMERA, LEAST_CLEARANCE, LENS,
    shot::{Framing, Shot, ShotContext},
};
use magpie_core::{
    Event, View,
    smoothing::Eased,
    space::{Shift, Vec3, direction, wrapped},
    tuning::prelude::*,
    world::{Probe, World},
};

/// Seconds before a shot can be skipped, so that the press that began it does not.
const UNSKIPPABLE: f32 = 0.5;
/// Seconds in which a shot's arm eases back out after a wall.
const RETURN_TIME: f32 = 0.8;
/// Seconds in which a shot on a rail gets abreast of her.
const RAIL_TIME: f32 = 0.6;

/// One playing of a shot.
#[derive(Clone, Copy, Debug, Default, Visit)]
#[visit(optional)]
struct Playback {
    shot: Handle<Node>,
    /// The sequence that it is a part of, or else the shot itself.
    whole: Handle<Node>,
    is_wanted: bool,
    /// It is wanted only for as long as a trigger holds it.
    is_held: bool,
    /// Of its blend, from 0 to 1.
    progress: f32,
    /// Seconds since the whole began.
    clock: f32,
    began: Option<[Vec3; 2]>,
    /// Degrees of yaw from the view below it. Kept, or a blend would flip as that passes half a turn.
    turn: f32,
    arm: Option<Eased>,
    /// The share of its rail that it has ridden.
    ridden: Option<Eased>,
}

#[derive(Clone, Debug, Default, Visit)]
#[visit(optional)]
pub struct Director {
    /// From the bottom up.
    playbacks: Vec<Playback>,
    /// The shots that triggers held on the last tick.
    held: Vec<Handle<Node>>,
    /// On the last tick, and on the one before.
    pub shown: View,
    pub previous: View,
    /// How much of each of those was a shot's and not the rig's.
    pub share: f32,
    pub previous_share: f32,
    /// The last tick began or ended a shot with no blend.
    pub has_cut: bool,
}

/// What the director is told on each tick.
pub struct DirectorInput<'a> {
    pub graph: &'a Graph,
    pub world: &'a dyn World,
    pub rig: View,
    pub head: Vec3,
    pub dt: f32,
    /// She has been put somewhere else, so nothing blends.
    pub is_cut: bool,
}

impl Director {
    /// `held` are the shots of the triggers that she is in, with their volumes.
    pub fn hold(&mut self, held: &mut [(Handle<Node>, f32)], graph: &Graph, events: &mut Vec<Event>) {
        // Put inside several at once, she is in the smallest last.
        held.sort_unstable_by(|one, other| other.1.total_cmp(&one.1).then(one.0.index().cmp(&other.0.index())));
        let is_held = |shot: &Handle<Node>| held.iter().any(|(it, _)| it == shot);
        self.held.retain(is_held);
        self.playbacks
            .iter_mut()
            .filter(|playback| playback.is_held)
            .for_each(|playback| playback.is_wanted &= is_held(&playback.whole));
        for (shot, _) in held.iter() {
            if !self.held.contains(shot) {
                self.held.push(*shot);
                self.play(*shot, true, graph, events);
            }
        }
    }

    pub fn play(&mut self, whole: Handle<Node>, is_held: bool, graph: &Graph, events: &mut Vec<Event>) {
        let Some(script) = Shot::on(graph, whole) else { return };
        let shot = Shot::parts(graph, whole).next().map_or(whole, |(first, _)| first);
        self.end(whole);
        events.push(Event::Shot(graph[whole].name_owned()));
        match self.playbacks.last_mut() {
            // It was on its way out, and turns round where it is.
            Some(top) if top.whole == whole && !script.has_a_course() => {
                (top.is_wanted, top.is_held, top.clock) = (true, is_held, 0.0);
            }
            _ => self.playbacks.push(Playback { shot, whole, is_wanted: true, is_held, ..Default::default() }),
        }
    }

    pub fn end(&mut self, whole: Handle<Node>) {
        self.playbacks
            .iter_mut()
            .filter(|playback| playback.whole == whole)
            .for_each(|playback| playback.is_wanted = false);
    }

    pub fn end_endless(&mut self, graph: &Graph) {
        for playback in self.playbacks.iter_mut().filter(|playback| !playback.is_held) {
            playback.is_wanted &=
                Shot::on(graph, playback.whole).is_some_and(|shot| shot.length(playback.whole, graph).is_some());
        }
    }

    fn locking<'a>(&'a self, graph: &'a Graph) -> impl Iterator<Item = &'a Playback> {
        self.playbacks.iter().filter(|playback| Shot::on(graph, playback.whole).is_some_and(|shot| *shot.locks_input))
    }

    pub fn locks_input(&self, graph: &Graph) -> bool {
        self.locking(graph).next().is_some()
    }

    pub fn can_skip(&self, graph: &Graph) -> bool {
        self.locking(graph).any(|playback| playback.is_wanted && playback.clock > UNSKIPPABLE)
    }

    /// Cuts out of all that locks her input. Returns the heading that it would have ended with.
    pub fn skip(&mut self, graph: &Graph, rig: View, head: Vec3) -> Option<f32> {
        let top = *self.locking(graph).last()?;
        let last = Shot::parts(graph, top.whole).last().map_or(top.shot, |(last, _)| last);
        self.playbacks.retain(|playback| Shot::on(graph, playback.whole).is_some_and(|shot| !*shot.locks_input));
        let (shot, cx) =
            (Shot::on(graph, last)?, ShotContext { head, rig, began: [self.shown.position, head], ridden: 1.0 });
        Some(shot.view_from(shot.position(last, graph, &cx), last, graph, &cx).yaw)
    }

    /// Shots stay behind in a scene that she leaves.
    pub fn carried(&self, shift: Shift, is_new_scene: bool) -> Self {
        let (playbacks, held) =
            if is_new_scene { Default::default() } else { (self.playbacks.clone(), self.held.clone()) };
        Self { playbacks, held, shown: self.shown.shifted(shift), previous: self.previous.shifted(shift), ..*self }
    }

    pub fn update(&mut self, input: &DirectorInput) {
        self.has_cut = false;
        self.advance(input);
        let (mut view, mut share) = (input.rig, 0.0);
        for playback in &mut self.playbacks {
            let Some(shot) = Shot::on(input.graph, playback.shot) else { continue };
            let own = playback.view(shot, if input.is_cut { view.position } else { self.shown.position }, input);
            let weight = shot.weight(playback.progress);
            let before = if playback.progress > 0.0 && playback.progress < 1.0 { playback.turn } else { 0.0 };
            playback.turn = before + wrapped(own.yaw - view.yaw - before);
            view = View { yaw: wrapped(view.yaw + playback.turn * weight), ..view.towards(&own, weight) };
            share += (f32::from(*shot.framing != Framing::Follow) - share) * playback.share(weight);
        }
        // A curve that overshoots goes beyond both views.
        (view.pitch, view.field_of_view) = (view.pitch.clamp(-90.0, 90.0), view.field_of_view.clamp(0.05, 2.6));
        let is_cut = self.has_cut || input.is_cut;
        if share > 0.0 {
            let from = if is_cut { input.rig.position } else { self.shown.position };
            view.position = clear_place(input.world, from, view.position).unwrap_or(input.rig.position);
        }
        (self.previous, self.previous_share) = if is_cut { (view, share) } else { (self.shown, self.share) };
        (self.shown, self.share) = (view, share);
    }

    fn advance(&mut self, input: &DirectorInput) {
        let mut index = 0;
        while let Some(playback) = self.playbacks.get_mut(index) {
            let (Some(shot), Some(whole)) =
                (Shot::on(input.graph, playback.shot), Shot::on(input.graph, playback.whole))
            else {
                self.playbacks.remove(index);
                continue;
            };
            playback.clock += input.dt;
            playback.is_wanted &=
                whole.length(playback.whole, input.graph).is_none_or(|length| playback.clock < length + input.dt / 2.0);
            let (before, seconds) =
                (playback.progress, if playback.is_wanted { *shot.time_in } else { *whole.time_out });
            let step = if input.is_cut { 1.0 } else { input.dt / seconds.max(input.dt) };
            playback.progress = (before + if playback.is_wanted { step } else { -step }).clamp(0.0, 1.0);
            self.has_cut |= step >= 1.0 && playback.progress != before;

            let playback = *playback;
            let is_sibling =
                |other: &&Playback| other.whole == playback.whole && other.shot != playback.shot && other.is_wanted;
            let is_covered = self.playbacks.get(index + 1).filter(is_sibling).map(|next| next.progress >= 1.0);
            let due = Shot::parts(input.graph, playback.whole).find(|(_, end)| playback.clock < end + input.dt / 2.0);
            if let Some((shot, _)) =
                due.filter(|(due, _)| playback.is_wanted && *due != playback.shot && is_covered.is_none())
            {
                let next = Playback {
                    shot,
                    progress: 0.0,
                    clock: playback.clock - input.dt,
                    began: None,
                    arm: None,
                    ridden: None,
                    turn: 0.0,
                    ..playback
                };
                self.playbacks.insert(index + 1, next);
            }
            if is_covered == Some(true) || !playback.is_wanted && playback.progress <= 0.0 {
                self.playbacks.remove(index);
            } else {
                index += 1;
            }
        }
    }

    /// For a frame `share` of the way through the last tick. None if the rig alone has it.
    pub fn drawn(&self, world: &dyn World, share: f32) -> Option<View> {
        (self.share > 0.0 || self.previous_share > 0.0).then(|| self.between_ticks(world, share, true))
    }

    /// Its position is clear of surfaces only if `is_checked`.
    pub fn between_ticks(&self, world: &dyn World, share: f32, is_checked: bool) -> View {
        let view = self.previous.towards(&self.shown, share);
        if is_checked && world.overlaps(LENS, view.position) { self.shown } else { view }
    }
}

impl Playback {
    /// How much of the view is its own. Whatever its curve does, that is some and not all until its blend is over.
    fn share(&self, weight: f32) -> f32 {
        if self.progress > 0.0 && self.progress < 1.0 { weight.clamp(1e-4, 1.0 - 1e-4) } else { weight }
    }

    fn ride(&mut self, shot: &Shot, input: &DirectorInput) -> f32 {
        let Some(rail) = shot.rail(self.shot, input.graph) else { return 0.0 };
        if *shot.seconds > 0.0 {
            let ridden = self.ridden.get_or_insert_default();
            ridden.value += input.dt / *shot.seconds;
            return ridden.value;
        }
        let abreast = rail.abreast_of(input.head);
        self.ridden.get_or_insert(Eased::at(abreast)).follow(
            abreast,
            if input.is_cut { 0.0 } else { RAIL_TIME },
            input.dt,
        )
    }

    fn view(&mut self, shot: &Shot, camera: Vec3, input: &DirectorInput) -> View {
        let (began, ridden) = (*self.began.get_or_insert([camera, input.head]), self.ride(shot, input));
        let cx = ShotContext { head: input.head, rig: input.rig, began, ridden };
        let mut position = shot.position(self.shot, input.graph, &cx);
        if shot.is_on_an_arm() {
            let path = position - input.head;
            let room = input.world.room(CAMERA, input.head, path);
            let arm = self.arm.get_or_insert(Eased::at(room));
            arm.follow(room, RETURN_TIME, input.dt);
            position = input.head + direction(path).unwrap_or_default() * arm.confine(0.0, room);
        }
        shot.view_from(position, self.shot, input.graph, &cx)
    }
}

/// While its way leads through a wall the camera waits at that, and comes out on the other side.
fn clear_place(world: &dyn World, from: Vec3, wanted: Vec3) -> Option<Vec3> {
    let is_clear = |place: &Vec3| place.iter().all(|along| along.is_finite()) && !world.overlaps(LENS, *place);
    let short_of_it = || world.reach(Probe::Ball(LEAST_CLEARANCE + 0.03), from, wanted - from);
    Some(wanted).filter(is_clear).or_else(|| Some(short_of_it()).filter(is_clear))
}
