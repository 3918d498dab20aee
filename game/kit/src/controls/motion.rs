//! Tells a mouse's motion from a pointer's position.
//!
//! Virtual machines, remote desktops and pen tablets report where the pointer is, and winit passes that on as motion.

use fyrox::core::algebra::Vector2;

/// No mouse goes this many counts in one report straight from rest.
const LEAP: f32 = 1000.0;
/// Most such devices count to 65,535 across the screen, which is taken to be this many pixels wide.
const PIXELS_A_COUNT: f32 = 1920.0 / 65_535.0;

#[derive(Debug, Default)]
pub struct MotionReports {
    last: Vector2<f32>,
    /// While they are positions, the pixels that a count stands for.
    scale: Option<f32>,
}

impl MotionReports {
    /// The motion that a report stands for.
    pub fn motion(&mut self, report: Vector2<f32>) -> Vector2<f32> {
        let last = std::mem::replace(&mut self.last, report);
        let is_leap = report.min() > 0.0 && report.norm() > LEAP.max(10.0 * last.norm());
        // No position is negative, and a mouse soon reports something that is.
        self.scale = self.scale.filter(|_| report.min() >= 0.0);
        match self.scale {
            _ if is_leap => self.scale = Some(PIXELS_A_COUNT),
            Some(scale) => return (report - last) * scale,
            None => return report,
        }
        Vector2::zeros()
    }

    /// The pointer has come to this place on the screen. If the last report was that very place, it was no motion,
    /// and is returned to be taken back.
    pub fn take_back(&mut self, pointer: Vector2<f32>) -> Vector2<f32> {
        let was_a_position = self.scale.is_none() && self.last.min() > 0.0 && (pointer - self.last).amax() < 1.0;
        self.scale = self.scale.or(was_a_position.then_some(1.0));
        if was_a_position { self.last } else { Vector2::zeros() }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Each report comes with the place of the pointer after it.
    fn total(reports: &[([f32; 2], [f32; 2])]) -> [f32; 2] {
        let mut all = MotionReports::default();
        let motions =
            reports.iter().map(|&(report, pointer)| all.motion(report.into()) - all.take_back(pointer.into()));
        motions.sum::<Vector2<f32>>().map(f32::round).into()
    }

    #[test]
    fn positions_in_any_range_turn_the_camera_only_as_far_as_they_change() {
        let places = [[900.0, 500.0], [904.0, 500.0], [930.0, 490.0], [930.0, 490.0]];
        assert_eq!(total(&places.map(|it| (it, it))), [30.0, -10.0]);
        assert_eq!(total(&places.map(|it| (it.map(|along| along / PIXELS_A_COUNT), it))), [30.0, -10.0]);
    }

    #[test]
    fn a_mouse_is_taken_at_its_word_however_fast_and_also_after_a_pen() {
        let flick = [[2.0, 1.0], [40.0, 9.0], [600.0, 90.0], [1500.0, 200.0], [2000.0, 0.0]];
        assert_eq!(total(&flick.map(|it| (it, [640.0, 360.0]))), [4142.0, 300.0]);
        assert_eq!(total(&[[30_000.0, 20_000.0], [-1.0, 2.0], [5.0, 5.0]].map(|it| (it, [0.0; 2]))), [4.0, 7.0]);
    }
}
