//! What a watcher makes of what it sees and hears.

use magpie_core::{Alertness, space::Vec3, tuning::prelude::*};

tuning! {
    /// How soon it catches her, and how soon it forgets.
    Temper {
        /// Seconds in sight at the end of its range until she is caught. Close by, half as long.
        catch_time = 1.4 "s" in 0.1..=30.0 by 0.1,
        /// The share of that time after which it is alarmed.
        alarm_share = 0.45 "×" in 0.05..=0.95 by 0.05,
        /// Seconds for which it stares after a glimpse. After a noise, twice as long.
        stare_time = 1.6 "s" in 0.1..=30.0 by 0.1,
        /// Seconds for which it searches.
        search_time = 4.0 "s" in 0.1..=60.0 by 0.5,
        /// How fast it turns, in degrees a second.
        turn_speed = 130.0 "°/s" in 10.0..=720.0 by 10.0,
    }
}

/// Seconds out of sight after which an alarmed watcher has lost her.
const LOSES_HER: f32 = 0.4;

#[derive(Clone, Copy, Debug, Default, Visit)]
#[visit(optional)]
pub struct Mind {
    pub alertness: Alertness,
    /// She is caught at 1.
    pub certainty: f32,
    /// Where it last saw or heard her.
    pub interest: Vec3,
    /// Until it calms down a step.
    pub seconds_left: f32,
}

impl Mind {
    /// `seen` is where she is, and how far off as a share of its range.
    pub fn think(&mut self, temper: &Temper, seen: Option<(Vec3, f32)>, heard: Option<Vec3>, dt: f32) {
        self.seconds_left -= dt;
        if let Some((place, share)) = seen {
            let floor = if self.alertness >= Alertness::Searching { *temper.alarm_share } else { 0.0 };
            self.certainty = self.certainty.max(floor) + dt / (*temper.catch_time * (0.5 + 0.5 * share)).max(dt);
            self.interest = place;
            (self.alertness, self.seconds_left) = match self.certainty >= *temper.alarm_share {
                true => (Alertness::Alarmed, LOSES_HER),
                false => (Alertness::Suspicious, *temper.stare_time),
            };
            return;
        }
        if self.alertness != Alertness::Alarmed {
            self.certainty = (self.certainty - dt / (2.0 * *temper.catch_time)).max(0.0);
        }
        match (heard, self.alertness) {
            (Some(place), Alertness::Calm | Alertness::Suspicious) => {
                (self.alertness, self.interest, self.seconds_left) =
                    (Alertness::Suspicious, place, 2.0 * *temper.stare_time);
            }
            (Some(place), _) => {
                (self.alertness, self.interest, self.seconds_left) = (Alertness::Searching, place, *temper.search_time);
            }
            (None, _) if self.seconds_left > 0.0 => {}
            (None, Alertness::Alarmed) => {
                (self.alertness, self.seconds_left) = (Alertness::Searching, *temper.search_time)
            }
            (None, _) => *self = Self::default(),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::{Alertness::*, *};

    /// Its states in turn and its greatest certainty, with her in sight for these stretches of seconds.
    fn moods(in_sight: &[std::ops::Range<f32>], share: f32) -> (Vec<Alertness>, f32) {
        let (mut mind, mut moods, mut most) = (Mind::default(), vec![Calm], 0.0f32);
        for tick in 0..900u16 {
            let is_seen = in_sight.iter().any(|stretch| stretch.contains(&(f32::from(tick) / 60.0)));
            mind.think(&Temper::default(), is_seen.then_some((Vec3::x(), share)), None, 1.0 / 60.0);
            moods.push(mind.alertness);
            most = most.max(mind.certainty);
        }
        moods.dedup();
        (moods, most)
    }

    #[test]
    fn a_glimpse_is_forgotten_and_a_good_look_is_followed_by_a_search() {
        assert_eq!(moods(&[0.0..0.2, 9.0..9.2], 1.0).0, [Calm, Suspicious, Calm, Suspicious, Calm]);
        let (moods, most) = moods(&[0.0..0.5, 0.6..1.1], 1.0);
        assert!(moods == [Calm, Suspicious, Alarmed, Searching, Calm] && most < 1.0, "{moods:?}");
    }

    #[test]
    fn she_is_caught_sooner_close_by_and_when_found_in_a_search() {
        assert!(moods(&[0.0..0.4, 0.4..0.8], 0.0).1 >= 1.0);
        let (moods, most) = moods(&[0.0..0.7, 4.0..4.9], 1.0);
        assert!(moods[..5] == [Calm, Suspicious, Alarmed, Searching, Alarmed] && most >= 1.0, "{moods:?}");
    }

    #[test]
    fn a_noise_draws_its_look_and_never_catches_her() {
        let mut mind = Mind::default();
        (0..600).for_each(|_| mind.think(&Temper::default(), None, Some(Vec3::z()), 1.0 / 60.0));
        assert_eq!((mind.alertness, mind.interest, mind.certainty), (Suspicious, Vec3::z(), 0.0));
    }
}
