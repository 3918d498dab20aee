//! Lays shots over the rig's own view, the latest on top, and blends between them. Collision comes last.

use super::{
    CAMERA, LEAST_CLEARANCE, LENS, View,
    shot::{Around, Framing, Shot},
};
use crate::{
    Event,
    smoothing::Eased,
    space::{Shift, Vec3, direction, wrapped},
    tuning::prelude::*,
    world::{Probe, World},
};

/// Seconds before a shot can be skipped, so that the press that began it does not.
const UNSKIPPABLE: f32 = 0.5;
/// Seconds in which a shot's arm eases back out after a wall.
const RETURN_TIME: f32 = 0.8;

/// One playing of a shot.
#[derive(Clone, Copy, Debug, Default, Visit)]
#[visit(optional)]
struct Take {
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
}

#[derive(Clone, Debug, Default, Visit)]
#[visit(optional)]
pub struct Director {
    /// From the bottom up.
    takes: Vec<Take>,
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
pub struct Set<'a> {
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
        self.takes.iter_mut().filter(|take| take.is_held).for_each(|take| take.is_wanted &= is_held(&take.whole));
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
        match self.takes.last_mut() {
            // It was on its way out, and turns round where it is.
            Some(top) if top.whole == whole && *script.framing != Framing::Sequence => {
                (top.is_wanted, top.is_held, top.clock) = (true, is_held, 0.0);
            }
            _ => self.takes.push(Take { shot, whole, is_wanted: true, is_held, ..Default::default() }),
        }
    }

    pub fn holds_any(&self) -> bool {
        !self.held.is_empty()
    }

    pub fn end(&mut self, whole: Handle<Node>) {
        self.takes.iter_mut().filter(|take| take.whole == whole).for_each(|take| take.is_wanted = false);
    }

    pub fn end_endless(&mut self, graph: &Graph) {
        for take in self.takes.iter_mut().filter(|take| !take.is_held) {
            take.is_wanted &= Shot::on(graph, take.whole).is_some_and(|shot| shot.length(take.whole, graph).is_some());
        }
    }

    fn locking<'a>(&'a self, graph: &'a Graph) -> impl Iterator<Item = &'a Take> {
        self.takes.iter().filter(|take| Shot::on(graph, take.whole).is_some_and(|shot| *shot.locks_input))
    }

    pub fn locks_input(&self, graph: &Graph) -> bool {
        self.locking(graph).next().is_some()
    }

    pub fn can_skip(&self, graph: &Graph) -> bool {
        self.locking(graph).any(|take| take.is_wanted && take.clock > UNSKIPPABLE)
    }

    /// Cuts out of all that locks her input. Returns the heading that it would have ended with.
    pub fn skip(&mut self, graph: &Graph, rig: View, head: Vec3) -> Option<f32> {
        let top = *self.locking(graph).last()?;
        let last = Shot::parts(graph, top.whole).last().map_or(top.shot, |(last, _)| last);
        self.takes.retain(|take| Shot::on(graph, take.whole).is_some_and(|shot| !*shot.locks_input));
        let (shot, around) = (Shot::on(graph, last)?, Around { head, rig, began: [self.shown.position, head] });
        Some(shot.view_from(shot.position(last, graph, &around), last, graph, &around).yaw)
    }

    /// Shots stay behind in a scene that she leaves.
    pub fn carried(&self, shift: Shift, is_new_scene: bool) -> Self {
        let (takes, held) = if is_new_scene { Default::default() } else { (self.takes.clone(), self.held.clone()) };
        Self { takes, held, shown: self.shown.shifted(shift), previous: self.previous.shifted(shift), ..*self }
    }

    pub fn update(&mut self, set: &Set) {
        self.has_cut = false;
        self.advance(set);
        let (mut view, mut share) = (set.rig, 0.0);
        for take in &mut self.takes {
            let Some(shot) = Shot::on(set.graph, take.shot) else { continue };
            let own = take.view(shot, if set.is_cut { view.position } else { self.shown.position }, set);
            let weight = shot.ease.at(take.progress);
            let before = if weight > 0.0 && weight < 1.0 { take.turn } else { 0.0 };
            take.turn = before + wrapped(own.yaw - view.yaw - before);
            view = View { yaw: wrapped(view.yaw + take.turn * weight), ..view.towards(&own, weight) };
            share += (f32::from(*shot.framing != Framing::Follow) - share) * weight;
        }
        let is_cut = self.has_cut || set.is_cut;
        if share > 0.0 {
            let from = if is_cut { set.rig.position } else { self.shown.position };
            view.position = clear_place(set.world, from, view.position).unwrap_or(set.rig.position);
        }
        (self.previous, self.previous_share) = if is_cut { (view, share) } else { (self.shown, self.share) };
        (self.shown, self.share) = (view, share);
    }

    fn advance(&mut self, set: &Set) {
        let mut index = 0;
        while let Some(take) = self.takes.get_mut(index) {
            let (Some(shot), Some(whole)) = (Shot::on(set.graph, take.shot), Shot::on(set.graph, take.whole)) else {
                self.takes.remove(index);
                continue;
            };
            take.clock += set.dt;
            take.is_wanted &=
                whole.length(take.whole, set.graph).is_none_or(|length| take.clock < length + set.dt / 2.0);
            let (before, seconds) = (take.progress, if take.is_wanted { *shot.time_in } else { *whole.time_out });
            let step = if set.is_cut { 1.0 } else { set.dt / seconds.max(set.dt) };
            take.progress = (before + if take.is_wanted { step } else { -step }).clamp(0.0, 1.0);
            self.has_cut |= step >= 1.0 && take.progress != before;

            let take = *take;
            let is_sibling = |other: &&Take| other.whole == take.whole && other.shot != take.shot && other.is_wanted;
            let is_covered = self.takes.get(index + 1).filter(is_sibling).map(|next| next.progress >= 1.0);
            let due = Shot::parts(set.graph, take.whole).find(|(_, end)| take.clock < end + set.dt / 2.0);
            if let Some((shot, _)) = due.filter(|(due, _)| take.is_wanted && *due != take.shot && is_covered.is_none())
            {
                let next =
                    Take { shot, progress: 0.0, clock: take.clock - set.dt, began: None, arm: None, turn: 0.0, ..take };
                self.takes.insert(index + 1, next);
            }
            if is_covered == Some(true) || !take.is_wanted && take.progress <= 0.0 {
                self.takes.remove(index);
            } else {
                index += 1;
            }
        }
    }

    /// For a frame `share` of the way through the last tick. None if the rig alone has it.
    pub fn drawn(&self, world: &dyn World, share: f32) -> Option<View> {
        let view =
            (self.share > 0.0 || self.previous_share > 0.0).then(|| self.previous.towards(&self.shown, share))?;
        Some(if world.overlaps(LENS, view.position) { self.shown } else { view })
    }
}

impl Take {
    fn view(&mut self, shot: &Shot, camera: Vec3, set: &Set) -> View {
        let around = Around { head: set.head, rig: set.rig, began: *self.began.get_or_insert([camera, set.head]) };
        let mut position = shot.position(self.shot, set.graph, &around);
        if shot.is_on_an_arm() {
            let path = position - set.head;
            let room = set.world.room(CAMERA, set.head, path);
            let arm = self.arm.get_or_insert(Eased::at(room));
            arm.follow(room, RETURN_TIME, set.dt);
            position = set.head + direction(path).unwrap_or_default() * arm.confine(0.0, room);
        }
        shot.view_from(position, self.shot, set.graph, &around)
    }
}

/// While its way leads through a wall the camera waits at that, and comes out on the other side.
fn clear_place(world: &dyn World, from: Vec3, wanted: Vec3) -> Option<Vec3> {
    let is_clear = |place: &Vec3| place.iter().all(|along| along.is_finite()) && !world.overlaps(LENS, *place);
    let short_of_it = || world.reach(Probe::Ball(LEAST_CLEARANCE + 0.03), from, wanted - from);
    Some(wanted).filter(is_clear).or_else(|| Some(short_of_it()).filter(is_clear))
}
