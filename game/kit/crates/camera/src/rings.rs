//! Three rings round her, joined smoothly: the camera's distance follows from its pitch.

use magpie_core::tuning::prelude::*;

tuning! {
    /// The three rings that the camera moves on. Heights are above her feet.
    Rings {
        /// In metres.
        low_height = 0.9 "m" in 0.3..=20.0 by 0.1,
        /// In metres.
        low_radius = 4.0 "m" in 1.0..=40.0 by 0.1,
        /// In metres.
        middle_height = 3.8 "m" in 0.3..=30.0 by 0.1,
        /// In metres.
        middle_radius = 7.5 "m" in 1.0..=40.0 by 0.1,
        /// In metres.
        high_height = 11.0 "m" in 0.3..=60.0 by 0.1,
        /// In metres.
        high_radius = 9.0 "m" in 1.0..=40.0 by 0.1,
        /// How fast it moves between them on the nearest, as a multiple of the player's turning.
        near_pace = 0.45 "×" in 0.05..=3.0 by 0.05,
        /// The same on the furthest.
        far_pace = 1.1 "×" in 0.05..=3.0 by 0.05,
    }
}

/// `pivot` is the height at which the camera looks.
impl Rings {
    /// The pitch and the length on each, from the lowest pitch up and at least a degree apart.
    fn knots(&self, pivot: f32) -> [(f32, f32); 3] {
        let rings = [
            (&self.low_height, &self.low_radius),
            (&self.middle_height, &self.middle_radius),
            (&self.high_height, &self.high_radius),
        ];
        let mut knots = rings.map(|(height, radius)| {
            let up = **height - pivot;
            (up.atan2(**radius).to_degrees().min(85.0), up.hypot(**radius))
        });
        knots.sort_by(|one, other| one.0.total_cmp(&other.0));
        (1..3).for_each(|index| knots[index].0 = knots[index].0.max(knots[index - 1].0 + 1.0));
        knots
    }

    pub fn pitch_limits(&self, pivot: f32) -> (f32, f32) {
        let [low, _, high] = self.knots(pivot);
        (low.0, high.0)
    }

    fn length_limits(&self, pivot: f32) -> (f32, f32) {
        self.knots(pivot)
            .into_iter()
            .fold((f32::MAX, 0.0), |(least, most), (_, length)| (least.min(length), length.max(most)))
    }

    /// On the parabola through all three.
    pub fn length(&self, pitch: f32, pivot: f32) -> f32 {
        let ([low, middle, high], (least, most)) = (self.knots(pivot), self.length_limits(pivot));
        let pitch = pitch.min(high.0).max(low.0);
        let (first, second) = ((middle.1 - low.1) / (middle.0 - low.0), (high.1 - middle.1) / (high.0 - middle.0));
        let length = low.1 + (pitch - low.0) * (first + (second - first) * (pitch - middle.0) / (high.0 - low.0));
        length.max(least * 0.8).min(most * 1.2)
    }

    pub fn pace(&self, pitch: f32, pivot: f32) -> f32 {
        let (least, most) = self.length_limits(pivot);
        let far = ((self.length(pitch, pivot) - least) / (most - least).max(0.1)).clamp(0.0, 1.0);
        *self.near_pace + (*self.far_pace - *self.near_pace) * far
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_passes_through_each_ring_without_a_corner_and_is_slower_close_by() {
        let rings = Rings::default();
        for (up, radius) in [(-0.5f32, 4.0), (2.4, 7.5), (9.6, 9.0)] {
            assert!((rings.length(up.atan2(radius).to_degrees(), 1.4) - up.hypot(radius)).abs() < 1e-3);
        }
        let (low, high) = rings.pitch_limits(1.4);
        let lengths: Vec<_> =
            (0..=100u8).map(|share| rings.length(low + (high - low) * f32::from(share) / 100.0, 1.4)).collect();
        assert!(
            lengths.windows(3).all(|three| three[1] > three[0] && (three[2] - 2.0 * three[1] + three[0]).abs() < 0.005)
        );
        assert!(rings.pace(low, 1.4) < 0.5 && rings.pace(high, 1.4) > 1.0);
    }
}
