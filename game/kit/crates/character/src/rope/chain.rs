//! The curve of a rope: a chain of points that hangs, sways and passes through her hands.

use magpie_core::{
    look::cord::LINKS,
    space::{DOWN, Vec3, across, direction},
    tuning::prelude::*,
};

/// In m/s². As strong as hers, so that it keeps up with her.
const GRAVITY: f32 = 25.0;
/// The rate at which its speed wears off, per second.
const DRAG: f32 = 0.9;
/// It sleeps once no point has moved this many metres in a tick for `DROWSY_TICKS`.
const STILL: f32 = 2e-4;
const DROWSY_TICKS: u32 = 60;

/// Where she holds it.
#[derive(Clone, Copy, Debug, Default, Visit)]
#[visit(optional)]
pub struct Grip {
    pub hands: Vec3,
    /// Metres of rope from the anchor.
    pub along: f32,
}

#[derive(Clone, Copy, Debug, Default, Visit)]
#[visit(optional)]
pub struct Chain {
    /// From the anchor down.
    pub points: [Vec3; LINKS + 1],
    /// A tick ago.
    pub before: [Vec3; LINKS + 1],
    pub length: f32,
    still_ticks: u32,
}

impl Chain {
    pub fn hanging(anchor: Vec3, length: f32) -> Self {
        let points = std::array::from_fn(|index| anchor + DOWN * length * index as f32 / LINKS as f32);
        Self { points, before: points, length, still_ticks: DROWSY_TICKS }
    }

    pub fn is_asleep(&self) -> bool {
        self.still_ticks >= DROWSY_TICKS
    }

    pub fn step(&mut self, anchor: Vec3, grip: Option<Grip>, dt: f32) {
        if self.is_asleep() && grip.is_none() && anchor == self.points[0] {
            self.before = self.points;
            return;
        }
        let older = std::mem::replace(&mut self.before, self.points);
        for (point, older) in self.points.iter_mut().zip(older) {
            *point += (*point - older) * (-DRAG * dt).exp() + DOWN * GRAVITY * dt * dt;
        }
        let link = self.length / LINKS as f32;
        for _ in 0..6 {
            self.points[0] = anchor;
            for lower in 1..=LINKS {
                let gap = self.points[lower] - self.points[lower - 1];
                let stretch = gap - gap.cap_magnitude(link);
                let upper_share = if lower == 1 { 0.0 } else { 0.5 };
                self.points[lower - 1] += stretch * upper_share;
                self.points[lower] -= stretch * (1.0 - upper_share);
            }
            for (index, point) in self.points.iter_mut().enumerate() {
                *point = tethered(*point, link * index as f32, anchor, grip);
            }
        }
        let is_still = self.points.iter().zip(&self.before).all(|(now, before)| (now - before).norm() < STILL);
        self.still_ticks = if is_still && grip.is_none() { self.still_ticks + 1 } else { 0 };
    }

    /// The point of it that is nearest to this one.
    pub fn nearest(&self, to: Vec3) -> Vec3 {
        let on_link = |ends: &[Vec3]| {
            let link = ends[1] - ends[0];
            ends[0] + link * ((to - ends[0]).dot(&link) / link.norm_squared().max(1e-9)).clamp(0.0, 1.0)
        };
        let nearest =
            self.points.windows(2).map(on_link).min_by(|one, other| (one - to).norm().total_cmp(&(other - to).norm()));
        nearest.unwrap_or(self.points[0])
    }
}

/// Keeps the point that is `along` metres down within reach of what holds it, so that the rope never stretches.
fn tethered(point: Vec3, along: f32, anchor: Vec3, grip: Option<Grip>) -> Vec3 {
    match grip {
        None => anchor + (point - anchor).cap_magnitude(along),
        Some(grip) if along >= grip.along => grip.hands + (point - grip.hands).cap_magnitude(along - grip.along),
        Some(grip) => {
            let (span, share) = (grip.hands - anchor, along / grip.along);
            let slack = (grip.along.powi(2) - span.norm_squared()).max(0.0).sqrt();
            let straight = anchor + span * share;
            let aside = direction(span).map_or(point - straight, |way| across(point - straight, way));
            straight + aside.cap_magnitude(slack * share.min(1.0 - share))
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use magpie_core::space::flat;

    #[test]
    fn let_go_it_sways_curving_never_stretches_and_comes_to_rest() {
        let (anchor, dt) = (Vec3::new(3.0, 10.0, -2.0), 1.0 / 60.0);
        let mut chain = Chain::hanging(anchor, 6.0);
        for tick in 0..30u8 {
            let (aside, down) = (f32::from(tick) * 0.03).sin_cos();
            chain.step(anchor, Some(Grip { hands: anchor + Vec3::new(aside, -down, 0.0) * 4.0, along: 4.0 }), dt);
        }
        let (mut crossings, mut most_bent) = (0, 0.0f32);
        for _ in 0..1800 {
            chain.step(anchor, None, dt);
            let [middle, end] = [LINKS / 2, LINKS].map(|index| chain.points[index] - anchor);
            assert!(end.norm() <= 6.001);
            crossings += u32::from(end.x.abs() > 1e-3 && end.x * (chain.before[LINKS].x - anchor.x) < 0.0);
            most_bent = most_bent.max((middle - end / 2.0).norm());
        }
        assert!(crossings >= 4 && most_bent > 0.3, "{crossings} crossings, bent by {most_bent} m");
        assert!(chain.is_asleep() && flat(chain.points[LINKS] - anchor).norm() < 0.02);
    }
}
