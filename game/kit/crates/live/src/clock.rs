//! Pausing, stepping and slowing. Ticks are left out and never shortened, so that the game plays
//! the same at any speed.

use fyrox::core::visitor::prelude::*;

const SLOWNESS: [f32; 4] = [1.0, 0.5, 0.25, 0.1];

#[derive(Debug, Default, Visit)]
#[visit(optional)]
pub struct Clock {
    pub is_stopped: bool,
    steps_asked: u32,
    /// An index into `SLOWNESS`.
    slowness: u32,
    /// How far towards the next tick it is.
    progress: f32,
    /// Ticks for each update, as of the last.
    pub pace: f32,
}

impl Clock {
    pub fn step(&mut self) {
        self.steps_asked += u32::from(std::mem::replace(&mut self.is_stopped, true));
    }

    /// For a tick that was due and could not be played. A step that was asked for still is.
    pub fn put_off(&mut self) {
        self.steps_asked += u32::from(self.is_stopped);
    }

    pub fn slow_down(&mut self) {
        self.slowness = (self.slowness + 1) % SLOWNESS.len() as u32;
    }

    pub fn slowness(&self) -> f32 {
        SLOWNESS[self.slowness as usize % SLOWNESS.len()]
    }

    /// Whether a tick is due in this update, at `speed` times real time.
    pub fn is_due(&mut self, speed: f32) -> bool {
        if self.is_stopped {
            let steps = self.steps_asked > 0;
            self.steps_asked -= u32::from(steps);
            (self.pace, self.progress) = (f32::from(steps), 1.0);
            return steps;
        }
        self.pace = (speed * self.slowness()).min(1.0);
        self.progress = self.progress.fract() + self.pace;
        let is_due = self.progress >= 1.0 - 1e-4;
        self.progress = (self.progress - f32::from(is_due)).max(0.0);
        is_due
    }

    /// How far through the last tick to draw, `share` of the way to the next update.
    pub fn share(&self, share: f32) -> f32 {
        (self.progress + share * self.pace).min(1.0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn slow_time_leaves_out_ticks_and_is_drawn_evenly() {
        for (speed, wanted) in [(1.0, 100), (0.7, 70), (0.25, 25), (0.0, 0)] {
            let (mut clock, mut ticks) = (Clock::default(), 0u8);
            for update in 1..=100u8 {
                ticks += u8::from(clock.is_due(speed));
                assert!((f32::from(ticks) + clock.share(0.0) - f32::from(update) * speed).abs() < 1e-2);
            }
            assert_eq!(ticks, wanted);
        }
    }

    #[test]
    fn a_step_waits_for_a_level_that_is_being_put_back() {
        let mut clock = Clock { is_stopped: true, ..Default::default() };
        clock.step();
        assert!(clock.is_due(1.0));
        clock.put_off();
        assert_eq!([clock.is_due(1.0), clock.is_due(1.0)], [true, false]);
    }

    #[test]
    fn the_first_step_stops_it_and_each_further_one_is_a_tick() {
        let mut clock = Clock::default();
        (0..3).for_each(|_| clock.step());
        assert_eq!((0..10).filter(|_| clock.is_due(1.0)).count(), 2);
    }
}
