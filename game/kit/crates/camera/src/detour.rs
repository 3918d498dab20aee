//! When the arm has to jump in past an edge, the lens follows round that edge in a few ticks, if there is a short way.

use super::{CameraContext, LENS, sightline::can_move};
use magpie_core::{
    Pose,
    space::{Shift, Vec3, right},
    tuning::prelude::*,
};
use std::f32::consts::FRAC_PI_4;

#[derive(Clone, Copy, Debug, Default, Visit)]
#[visit(optional)]
pub(super) struct Detour {
    /// On the last tick, with its distance from the Focus Point.
    lens: Vec3,
    length: f32,
    /// Ticks since it left the arm. At 0 it is on that.
    ticks: u32,
    /// A frame within the last tick is not on the arm.
    pub is_drawn: bool,
}

/// After this many ticks it cuts after all.
const MOST_TICKS: u32 = 15;
/// The furthest that it goes in a tick, in metres. A fall alone takes nearly half of it.
const FURTHEST: f32 = 1.0;
/// How far to one side it looks for a way, in metres.
const BERTHS: [f32; 3] = [0.25, 0.7, 1.5];

impl Detour {
    pub fn lens(&self) -> Option<Vec3> {
        (self.ticks > 0).then_some(self.lens)
    }

    pub fn shifted(&self, shift: Shift) -> Self {
        Self { lens: shift.point(self.lens), ..*self }
    }

    /// `pose` is where collision has put the camera. The lens comes in by no more than `stride` metres.
    pub fn follow(&mut self, cx: &CameraContext, pose: &Pose, stride: f32) {
        let (goal, is_left_behind) = (pose.position(), self.ticks > 0 || self.length - pose.length > stride);
        let next =
            (is_left_behind && !cx.is_cut && self.ticks < MOST_TICKS).then(|| self.step(cx, pose, stride)).flatten();
        let lens = next.unwrap_or(goal);
        let ticks = if lens == goal { 0 } else { self.ticks + 1 };
        *self = Self { lens, length: (lens - pose.focus()).norm(), ticks, is_drawn: next.is_some() };
    }

    /// None if it has to cut.
    fn step(&self, cx: &CameraContext, pose: &Pose, stride: f32) -> Option<Vec3> {
        let way = self.find_a_way(cx, pose)?;
        let places = (1..=20u8).map(|part| along(&way, FURTHEST * f32::from(part) / 20.0));
        let gentle = places.filter(|place| ((place - pose.focus()).norm() - self.length).abs() < stride - 0.02);
        // A frame is drawn on the straight line from one tick's place to the next.
        gentle.rev().find(|place| can_move(cx.world, self.lens, *place)).filter(|place| shows_her(cx, pose, *place))
    }

    /// Straight on, or else by a corner beside its goal, or by one beside each end.
    fn find_a_way(&self, cx: &CameraContext, pose: &Pose) -> Option<[Vec3; 4]> {
        let (from, to, across) = (self.lens, pose.position(), right(pose.yaw));
        let asides = BERTHS.into_iter().flat_map(|berth| {
            (0..8u8).map(move |eighth| {
                let (sine, cosine) = (FRAC_PI_4 * f32::from(eighth)).sin_cos();
                (across * sine + across.cross(&pose.forward()) * cosine) * berth
            })
        });
        let ways = asides.flat_map(|aside| [[from, from, to + aside, to], [from, from + aside, to + aside, to]]);
        let is_clear =
            |way: &[Vec3; 4]| way.windows(2).all(|leg| cx.world.cast(LENS, leg[0], leg[1] - leg[0]).is_none());
        [[from, from, to, to]].into_iter().chain(ways).find(is_clear)
    }
}

fn along(way: &[Vec3; 4], mut metres: f32) -> Vec3 {
    for leg in way.windows(2) {
        let path = leg[1] - leg[0];
        if metres < path.norm() {
            return leg[0] + path.cap_magnitude(metres);
        }
        metres -= path.norm();
    }
    way[3]
}

/// Her head or her chest, even on a square screen.
fn shows_her(cx: &CameraContext, pose: &Pose, lens: Vec3) -> bool {
    let (ahead, across) = (pose.forward(), right(pose.yaw));
    [1.0, 0.7].into_iter().map(|share| cx.subject.at(share) - lens).any(|seen| {
        seen.dot(&across).abs().max(seen.dot(&across.cross(&ahead)).abs()) < seen.dot(&ahead) * cx.half_view
    }) || lens == pose.position()
}
