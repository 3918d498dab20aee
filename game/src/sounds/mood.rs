//! When each wing's music gains its layer.

use crate::hud::LAST_SECONDS;
use magpie_kit::{Progress, flight::Cockpit};
use std::rc::Rc;

/// Her states in which the gardens come alive.
const SOARING: [&str; 6] = ["swing", "dash", "wall_kick", "long_jump", "plunge_jump", "glide"];
/// A flock that is more alarmed than this is on the move.
const DRIVEN: f32 = 0.15;

/// How play stands, as far as the music cares.
#[derive(Default)]
pub struct Mood<'a> {
    pub is_title: bool,
    pub state: &'a str,
    /// Of the flock, if there is one.
    pub alarm: f32,
    pub cockpit: Option<&'a Cockpit>,
    pub seconds_left: Option<f32>,
    pub progress: Rc<Progress>,
}

impl Mood<'_> {
    pub fn is_lively(&self, level: &str) -> bool {
        match level {
            "gardens" => SOARING.contains(&self.state),
            "pasture" => self.alarm > DRIVEN,
            "skyway" => self.cockpit.is_some_and(|it| it.drones.iter().any(|(_, is_hunting)| *is_hunting)),
            "study" => self.progress.is_done("study_third_round") && !self.progress.is_done("study_shutters_opened"),
            _ => self.seconds_left.is_some_and(|left| left < LAST_SECONDS),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_layer_follows_its_own_wings_play() {
        let lively_in = |mood: Mood| {
            let levels = ["gardens", "pasture", "skyway", "study", "escape"];
            Vec::from_iter(levels.into_iter().filter(|level| mood.is_lively(level)))
        };
        assert!(lively_in(Mood { state: "run", seconds_left: Some(20.0), ..Default::default() }).is_empty());
        assert_eq!(lively_in(Mood { state: "swing", ..Default::default() }), ["gardens"]);
        assert_eq!(lively_in(Mood { alarm: 0.5, ..Default::default() }), ["pasture"]);
        assert_eq!(lively_in(Mood { seconds_left: Some(3.0), ..Default::default() }), ["escape"]);
        let progress = Progress { quests: ["study_third_round".to_owned()].into(), ..Default::default() };
        assert_eq!(lively_in(Mood { progress: progress.into(), ..Default::default() }), ["study"]);
    }
}
