//! What a watcher can see, and the patch of floor on which she would be in that.

use magpie_core::space::{Vec3, forward, rotation};
use std::{f32::consts::TAU, ops::Range};

#[derive(Clone, Copy)]
pub struct Cone {
    pub apex: Vec3,
    pub yaw: f32,
    pub pitch: f32,
    pub range: f32,
    pub width: f32,
}

/// The shares of her height at which she is looked for.
pub const PARTS_SEEN: [f32; 3] = [0.9, 0.5, 0.15];

impl Cone {
    pub fn holds(&self, point: Vec3) -> bool {
        let gap = point - self.apex;
        gap.norm() < self.range && gap.angle(&forward(self.yaw, self.pitch)).to_degrees() < self.width / 2.0
    }

    /// A direction `out` of the way from its middle to its rim, and `round` of the way round.
    pub fn ray(&self, out: f32, round: f32) -> Vec3 {
        let ((aside, ahead), (up, across)) = ((out * self.width / 2.0).to_radians().sin_cos(), (round * TAU).sin_cos());
        rotation(self.pitch, self.yaw, 0.0) * Vec3::new(aside * across, aside * up, ahead)
    }

    /// Seen from above, the degrees from its middle to either side.
    pub fn spread(&self) -> f32 {
        let sine = (self.width / 2.0).to_radians().sin() / self.pitch.to_radians().cos();
        if sine < 1.0 { sine.asin().to_degrees() } else { 180.0 }
    }

    /// How far out, `turn` degrees from its middle, it holds one who is `height` tall on a floor `drop` below its apex.
    pub fn footprint(&self, turn: f32, drop: f32, height: f32) -> Range<f32> {
        // An upright plane through the apex cuts it between two pitches.
        let (down, level) = self.pitch.to_radians().sin_cos();
        let level = level * turn.to_radians().cos();
        let (middle, half) =
            (down.atan2(level), ((self.width / 2.0).to_radians().cos() / level.hypot(down)).min(1.0).acos());
        let (to_head, to_ankles) = (drop - height * PARTS_SEEN[0], drop - height * PARTS_SEEN[2]);
        let out_to = |pitch: f32, depth: f32| if pitch > 0.0 { (depth / pitch.tan()).max(0.0) } else { f32::MAX };
        let far = out_to(middle - half, to_ankles).min((self.range.powi(2) - to_head.max(0.0).powi(2)).max(0.0).sqrt());
        out_to(middle + half, to_head).min(far)..far
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use magpie_core::space::UP;

    #[test]
    fn the_drawn_rim_is_the_edge_of_what_it_sees() {
        let cone = Cone { apex: Vec3::new(3.0, 2.0, 1.0), yaw: 130.0, pitch: 25.0, range: 9.0, width: 60.0 };
        for round in [0.0, 0.2, 0.5, 0.9] {
            let at = |out, metres: f32| cone.holds(cone.apex + cone.ray(out, round) * metres);
            assert!(at(0.98, 8.9) && !at(1.02, 8.9) && !at(0.98, 9.1));
        }
    }

    #[test]
    fn the_footprint_is_where_she_is_seen() {
        for (drop, pitch, range, width) in [(1.8, 15.0, 9.0, 60.0), (7.0, 36.0, 14.0, 36.0), (6.0, 80.0, 9.0, 50.0)] {
            let cone = Cone { apex: UP * drop, yaw: 40.0, pitch, range, width };
            for turn in [-0.8, -0.3, 0.0, 0.6].map(|share| share * cone.spread()) {
                let patch = cone.footprint(turn, drop, 1.6);
                for metres in (1..80u8).map(|fifths| f32::from(fifths) / 5.0) {
                    let feet = forward(cone.yaw + turn, 0.0) * metres;
                    let is_seen = PARTS_SEEN.iter().any(|share| cone.holds(feet + UP * 1.6 * *share));
                    let is_near_an_end = [patch.start, patch.end].iter().any(|end| (end - metres).abs() < 0.35);
                    assert!(is_seen == patch.contains(&metres) || is_near_an_end, "{metres} m of {patch:?} at {turn}");
                }
            }
        }
    }
}
