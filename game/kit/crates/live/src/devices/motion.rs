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
    /// What the last report was taken to stand for.
    counted: Vector2<f32>,
    /// While they are positions, the pixels that a count stands for.
    scale: Option<f32>,
}

impl MotionReports {
    /// The motion that a report stands for.
    pub fn motion(&mut self, report: Vector2<f32>) -> Vector2<f32> {
        // No position is negative, and a mouse soon reports something that is.
        let may_be_a_position = report.min() >= 0.0;
        let is_leap = may_be_a_position && report.norm() > LEAP.max(10.0 * self.last.norm());
        self.scale = self.scale.filter(|_| may_be_a_position);
        (self.last, self.counted) = match self.scale {
            // An axis that has not changed may be left out, and then reads as zero.
            Some(scale) => (
                report.zip_map(&self.last, |now, last| if now > 0.0 { now } else { last }),
                report.zip_map(&self.last, |now, last| if now.min(last) > 0.0 { (now - last) * scale } else { 0.0 }),
            ),
            None if is_leap => (report, Vector2::zeros()),
            None => (report, report),
        };
        self.scale = self.scale.or(is_leap.then_some(PIXELS_A_COUNT));
        self.counted
    }

    /// The pointer has come to this place on the screen. If the last report was that very place, reports are in
    /// pixels. Returns what was wrongly counted as motion.
    pub fn take_back(&mut self, pointer: Vector2<f32>) -> Vector2<f32> {
        let was_a_position = self.last.min() > 0.0 && (pointer - self.last).amax() < 1.0;
        let is_news = was_a_position && self.scale.replace(1.0).is_none();
        if is_news { self.counted } else { Vector2::zeros() }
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
        for [x, y] in [[300.0, 200.0], [960.0, 540.0]] {
            let places = [[x, y], [x + 4.0, y], [x + 30.0, y - 10.0], [x + 30.0, y - 10.0]];
            assert_eq!(total(&places.map(|it| (it, it))), [30.0, -10.0]);
            assert_eq!(total(&places.map(|it| (it.map(|along| along / PIXELS_A_COUNT), it))), [30.0, -10.0]);
        }
    }

    #[test]
    fn an_axis_that_is_left_out_of_a_position_has_not_moved() {
        let reports = [[900.0, 0.0], [904.0, 500.0], [930.0, 0.0], [0.0, 490.0], [930.0, 490.0]];
        assert_eq!(total(&reports.map(|it| (it.map(|along| along / PIXELS_A_COUNT), [0.0; 2]))), [30.0, -10.0]);
    }

    #[test]
    fn a_mouse_is_taken_at_its_word_however_fast_and_also_after_a_pen() {
        let flick = [[2.0, 1.0], [40.0, 9.0], [600.0, 90.0], [1500.0, 200.0], [2000.0, 0.0]];
        assert_eq!(total(&flick.map(|it| (it, [640.0, 360.0]))), [4142.0, 300.0]);
        assert_eq!(total(&[[30_000.0, 20_000.0], [-1.0, 2.0], [5.0, 5.0]].map(|it| (it, [0.0; 2]))), [4.0, 7.0]);
    }
}
