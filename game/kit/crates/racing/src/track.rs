//! Where a character was through a run. It holds no input, so it outlasts any change to how she moves.

use magpie_core::space::{Vec3, yaw_between};
use serde::{Deserialize, Serialize};
use std::fmt::Write;

/// Ticks from one mark to the next.
const PERIOD: u32 = 3;
/// Ten minutes' worth.
const MOST_MARKS: usize = 12_000;
/// Between marks that are further apart than this many metres, she was put there.
const TELEPORT_DISTANCE: f32 = 4.0;

/// Her feet, yaw and state, 20 times a second for up to ten minutes.
///
/// It is stored as one text. Marks are parted by `;`, and each is X, Y and Z in centimetres and the yaw in degrees,
/// followed by her state where that changes: `0 0 0 90 idle;12 0 0 90 run;47 0 0 90`.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Track {
    marks: Vec<Mark>,
    states: Vec<String>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
struct Mark {
    centimetres: [i32; 3],
    yaw: i32,
    /// Its place in `states`.
    state: usize,
}

impl Mark {
    fn feet(&self) -> Vec3 {
        Vec3::from(self.centimetres.map(|along| along as f32 / 100.0))
    }
}

/// How she was on one tick.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Moment<'a> {
    pub feet: Vec3,
    pub velocity: Vec3,
    pub yaw: f32,
    pub state: &'a str,
}

impl Track {
    /// With room for all, so that no tick of the run waits for it to grow.
    pub(crate) fn ready() -> Self {
        Self { marks: Vec::with_capacity(MOST_MARKS), states: Vec::new() }
    }

    /// Call it for every tick from 0.
    pub(crate) fn record(&mut self, tick: u32, feet: Vec3, yaw: f32, state: &str) {
        if tick.is_multiple_of(PERIOD) && self.marks.len() < MOST_MARKS {
            self.push(feet.map(|along| (along * 100.0).round() as i32).into(), yaw.round() as i32, state);
        }
    }

    fn push(&mut self, centimetres: [i32; 3], yaw: i32, state: &str) {
        let state = self.states.iter().position(|known| known == state).unwrap_or_else(|| {
            self.states.push(state.to_owned());
            self.states.len() - 1
        });
        self.marks.push(Mark { centimetres, yaw, state });
    }

    /// None after its end.
    pub(crate) fn at(&self, tick: u32) -> Option<Moment<'_>> {
        let (index, share) = ((tick / PERIOD) as usize, (tick % PERIOD) as f32 / PERIOD as f32);
        let from = self.marks.get(index)?;
        let is_near = |to: &&Mark| (to.feet() - from.feet()).norm() < TELEPORT_DISTANCE;
        let to = self.marks.get(index + 1).filter(is_near).unwrap_or(from);
        Some(Moment {
            feet: from.feet().lerp(&to.feet(), share),
            velocity: (to.feet() - from.feet()) * 60.0 / PERIOD as f32,
            yaw: yaw_between(from.yaw as f32, to.yaw as f32, share),
            state: &self.states[from.state],
        })
    }
}

impl From<Track> for String {
    fn from(track: Track) -> Self {
        let (mut text, mut last_state) = (Self::new(), None);
        for &Mark { centimetres: [x, y, z], yaw, state } in &track.marks {
            _ = write!(text, "{}{x} {y} {z} {yaw}", if text.is_empty() { "" } else { ";" });
            if last_state.replace(state) != Some(state) {
                _ = write!(text, " {}", track.states[state]);
            }
        }
        text
    }
}

impl TryFrom<String> for Track {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        let (mut track, mut state) = (Self::default(), "idle");
        for (index, mark) in text.split_terminator(';').take(MOST_MARKS).enumerate() {
            let mut words = mark.split_whitespace();
            let numbers = [(); 4].map(|()| words.next().and_then(|word| word.parse().ok()));
            let [Some(x), Some(y), Some(z), Some(yaw)] = numbers else {
                return Err(format!("mark {} of a track does not begin with four whole numbers", index + 1));
            };
            state = words.next().unwrap_or(state);
            track.push([x, y, z], yaw, state);
        }
        Ok(track)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn circling(tick: u32) -> Vec3 {
        let angle = tick as f32 / 60.0;
        Vec3::new(7.0 * angle.cos() - 150.0, 0.5 * angle, 7.0 * angle.sin())
    }

    #[test]
    fn it_is_stored_whole_and_played_back_to_a_centimetre() {
        let mut track = Track::ready();
        (0..=600).for_each(|tick| {
            track.record(tick, circling(tick), 170.0 + tick as f32, ["run", "slide"][tick as usize / 200 % 2])
        });
        let read: Track = serde_json::from_str(&serde_json::to_string(&track).unwrap()).unwrap();
        assert_eq!(read, track);
        for tick in 0..600 {
            let moment = read.at(tick).unwrap();
            assert!(
                (moment.feet - circling(tick)).norm() < 0.011 && (moment.velocity.norm() - 7.0).abs() < 0.3,
                "{tick}"
            );
        }
        assert_eq!([199, 201, 402].map(|tick| read.at(tick).unwrap().state), ["run", "slide", "run"]);
        assert_eq!(read.at(603), None);
    }

    #[test]
    fn she_is_not_drawn_on_her_way_back_to_a_checkpoint() {
        let track = Track::try_from("0 0 0 0 fall;5000 0 0 0 idle".to_owned()).unwrap();
        assert_eq!([2, 3].map(|tick| track.at(tick).unwrap().feet.x), [0.0, 50.0]);
    }

    #[test]
    fn a_long_run_keeps_its_first_ten_minutes_and_a_bad_text_is_refused() {
        let mut track = Track::ready();
        (0..50_000).for_each(|tick| track.record(tick, circling(tick), -179.0, "run"));
        assert!(track.at(35_999).is_some() && track.at(36_000).is_none() && String::from(track).len() < 300_000);
        assert!(Track::try_from("0 0 0 0;1 2 x 4".to_owned()).unwrap_err().starts_with("mark 2"));
    }
}
