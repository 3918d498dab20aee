//! Running the stages that lie over every rig: the kit's own, and then the scripts beside the camera's.

use super::{FollowInput, PlayerCamera};
use crate::{CameraContext, offset::Offset};
use fyrox::core::algebra::Vector2;
use magpie_core::{Assists, Lent, Rig, View, space::Vec3};
use magpie_director::CameraStage;

/// The least and the most that stages may multiply the arm by.
const ZOOMS: (f32, f32) = (0.01, 100.0);

impl PlayerCamera {
    fn each_stage(&mut self, scripts: &mut Lent, mut work: impl FnMut(&mut dyn CameraStage, &mut super::Memory)) {
        let own: [&mut dyn CameraStage; _] =
            [&mut self.lock_on, &mut self.recentre, &mut self.zoom, &mut self.speed_view, &mut self.shake];
        own.into_iter().for_each(|stage| work(stage, &mut self.memory));
        scripts.each::<dyn CameraStage>().for_each(|stage| work(stage, &mut self.memory));
    }

    pub(super) fn feel_shakes(&mut self, input: &FollowInput, feet: Vec3) {
        let felt = input.shakes.iter().filter(|shake| input.is_the_players || shake.source.is_some());
        felt.copied().chain(self.commands.shakes.drain(..)).for_each(|shake| self.shake.feel(&shake, feet));
    }

    /// Lets each turn, zoom and widen the view, and returns what the rig is to go by. What is no number is left out.
    pub(super) fn run_stages<'a>(&mut self, cx: CameraContext<'a>, scripts: &mut Lent) -> CameraContext<'a> {
        if self.director.share >= 1.0 {
            self.lock_on.set_target(None);
        }
        if self.lock_on.target().is_some() {
            self.recentre.cancel();
        }
        let goes_where_she_faces = self.faces().is_none() && self.memory.rig != Rig::FirstPerson;
        let follow_behind = cx.assists.follow_behind && goes_where_she_faces && self.turns_by_hand();
        let seen = &CameraContext { assists: Assists { follow_behind, ..cx.assists }, ..self.with_the_rig(&cx) };
        let (mut turned, mut zoom, mut wider) = (Vector2::zeros(), 1.0f32, 0.0);
        self.each_stage(scripts, |stage, memory| {
            let degrees = Vector2::from(stage.turn(seen, &memory.own));
            if degrees.sum().is_finite() && degrees != Vector2::zeros() {
                (memory.own, turned) = (memory.own.turned(degrees, seen.pitch_limits), turned + degrees);
            }
            zoom *= Some(stage.zoom(seen)).filter(|factor| factor.is_finite()).unwrap_or(1.0);
            wider += Some(stage.widen(seen)).filter(|degrees| degrees.is_finite()).unwrap_or(0.0);
        });
        self.memory.wider = wider;
        let turning = cx.turning + turned / cx.dt;
        let is_locked_on = self.lock_on.target().is_some();
        let is_aimed = cx.turning != Vector2::zeros() || is_locked_on || self.recentre.is_swinging();
        let framed = if is_locked_on { &[] } else { cx.framed };
        CameraContext { turning, is_aimed, framed, zoom: zoom.max(ZOOMS.0).min(ZOOMS.1), ..self.with_the_rig(&cx) }
    }

    pub(super) fn add_effects(&mut self, plain: View, cx: &CameraContext, scripts: &mut Lent) -> View {
        let mut wanted = plain;
        self.each_stage(scripts, |stage, _| stage.effect(cx, &mut wanted));
        let offset = Offset::between(&plain, &wanted);
        let shown = offset.apply(&plain, cx.world);
        self.memory.effects = [if cx.is_cut { offset } else { self.memory.effects[1] }, offset];
        let off_the_arm = shown.or(self.memory.detour.lens().map(|_| plain));
        self.memory.affected = off_the_arm.map(|view| view.as_pose(self.pose().focus()));
        shown.unwrap_or(plain)
    }
}
