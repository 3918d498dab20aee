//! `[[expect]]`: what must be true, and when.

use magpie_core::{
    Registry, Sample,
    events::{has_id, known_events, known_states},
    playtest::number::{Exactly, Number, Seconds},
    space::{flat, wrapped},
    spelling::suggestion,
};
use serde::Deserialize;
use std::collections::BTreeMap;

type Span = Exactly<Seconds, 2>;
type Bounds = Exactly<Number, 2>;
type Measure = fn(&Sample) -> f32;

const MEASURES: [(&str, Measure); 15] = [
    ("fov", |now| now.fov),
    ("x", |now| now.feet.x),
    ("y", |now| now.feet.y),
    ("z", |now| now.feet.z),
    ("speed", |now| flat(now.velocity).norm()),
    ("rising", |now| now.velocity.y),
    ("distance", |now| now.pose.length),
    ("yaw", |now| wrapped(now.pose.yaw)),
    ("pitch", |now| now.pose.pitch),
    ("focus_y", |now| now.focus.y),
    ("camera_x", |now| now.pose.position().x),
    ("camera_y", |now| now.pose.position().y),
    ("camera_z", |now| now.pose.position().z),
    ("screen_x", |now| now.head_on_screen()[0]),
    ("screen_y", |now| now.head_on_screen()[1]),
];

#[derive(Debug, Deserialize)]
pub struct Expectation {
    at: Option<Seconds>,
    always: Option<Span>,
    sometime: Option<Span>,
    never: Option<Span>,
    /// With `sometime`: on exactly this many ticks.
    times: Option<usize>,
    /// With `sometime`: on this many ticks or more.
    at_least: Option<usize>,
    /// With `sometime`: on no more ticks than this, and perhaps on none.
    at_most: Option<usize>,
    /// With `sometime`: for no more seconds than this in a row, and perhaps never.
    longest: Option<Seconds>,
    hidden: Option<bool>,
    state: Option<String>,
    grounded: Option<bool>,
    clipping: Option<bool>,
    pub event: Option<String>,
    #[serde(flatten)]
    measures: BTreeMap<String, toml::Value>,
}

const KEYS: [&str; 13] = [
    "at", "always", "sometime", "never", "times", "at_least", "at_most", "longest", "hidden", "state", "grounded",
    "clipping", "event",
];

struct Bound<'a> {
    name: &'a str,
    /// None for one that a feature has added.
    measure: Option<Measure>,
    low: f64,
    high: f64,
}

impl Bound<'_> {
    fn value(&self, now: &Sample) -> f32 {
        let own = || now.measures.iter().find(|(name, _)| *name == self.name).map_or(f32::NAN, |(_, value)| *value);
        self.measure.map_or_else(own, |measure| measure(now))
    }
}

fn keys() -> impl Iterator<Item = &'static str> {
    MEASURES.iter().map(|(name, _)| *name).chain(KEYS)
}

pub fn is_own_key(name: &str) -> bool {
    keys().any(|key| key == name)
}

impl Expectation {
    pub fn names(&self, measure: &str) -> bool {
        self.measures.contains_key(measure)
    }

    pub fn check(&self, seconds: f64, registry: &Registry) -> Result<(), String> {
        let known = Vec::from_iter(keys().chain(registry.playtest_words().measures.iter().map(|it| it.name)));
        if let Some(name) = self.measures.keys().find(|name| !known.contains(&name.as_str())) {
            return Err(format!("`{name}` is not known{}", suggestion(name, known)));
        }
        let spans: Vec<_> = [self.at.map(|at| Exactly([at, at])), self.always, self.sometime, self.never]
            .into_iter()
            .flatten()
            .collect();
        if self.bounds()?.is_empty()
            && self.state.is_none()
            && self.grounded.or(self.clipping).or(self.hidden).is_none()
            && self.event.is_none()
        {
            return Err(
                "this expects nothing; give a `state`, an `event`, `grounded` or a measure such as `y`".to_owned()
            );
        }
        let counts = self.times.or(self.at_least).or(self.at_most).is_some() || self.longest.is_some();
        if counts && self.sometime.is_none() {
            return Err("`times`, `at_least`, `at_most` and `longest` go with `sometime`".to_owned());
        }
        let (states, events) = (known_states(registry), known_events(registry));
        let is_an_event = |name: &String| events.contains(name) || has_id(name);
        match (&self.state, &self.event) {
            (Some(name), _) if !states.contains(name) && is_an_event(name) => {
                return Err(format!("state: `{name}` is an event; write `event = \"{name}\"`"));
            }
            (Some(name), _) if !states.contains(name) => {
                return Err(format!("state: `{name}` is not known{}", suggestion(name, states)));
            }
            (_, Some(name)) if !is_an_event(name) && states.contains(name) => {
                return Err(format!("event: `{name}` is a state; write `state = \"{name}\"`"));
            }
            (_, Some(name)) if !is_an_event(name) => {
                return Err(format!("event: `{name}` is not known{}", suggestion(name, &events)));
            }
            _ => {}
        }
        match spans[..] {
            [Exactly([from, to])] if from.0 > to.0 => Err("its time ends before it begins".to_owned()),
            [Exactly([from, _])] if from.0 > seconds => Err(format!("{} s is after the playtest's end", from.0)),
            [] | [_] => Ok(()),
            _ => Err("give only one of `at`, `always`, `sometime` and `never`".to_owned()),
        }
    }

    fn bounds(&self) -> Result<Vec<Bound<'_>>, String> {
        let mut bounds = Vec::new();
        for (name, value) in &self.measures {
            let measure = MEASURES.into_iter().find(|(known, _)| known == name).map(|(_, measure)| measure);
            match Bounds::deserialize(value.clone()) {
                Ok(Exactly([Number(low), Number(high)])) if low <= high => {
                    bounds.push(Bound { name, measure, low, high })
                }
                _ => return Err(format!("{name}: expected [least, most], such as [0, 1.5] or [2, inf]")),
            }
        }
        Ok(bounds)
    }

    /// The first way in which a moment is not as expected.
    fn mismatch(&self, bounds: &[Bound], now: &Sample) -> Option<String> {
        let state =
            self.state.as_ref().filter(|state| *state != now.state).map(|state| format!("the state is not {state}"));
        let switches = [
            ("grounded", self.grounded, now.grounded),
            ("clipping", self.clipping, now.clipping),
            ("hidden", self.hidden, now.hidden),
        ];
        let switch = || {
            switches.iter().find(|(_, wanted, is)| *wanted == Some(!is)).map(|(name, _, is)| format!("{name} is {is}"))
        };
        let event = || {
            self.event.as_ref().filter(|event| !now.has_event(event)).map(|event| format!("there is no event {event}"))
        };
        let outside = |bound @ Bound { name, low, high, .. }: &Bound| {
            let value = bound.value(now);
            (!(*low as f32..=*high as f32).contains(&value))
                .then(|| format!("{name} is {value:.3}, not from {low} to {high}"))
        };
        state.or_else(switch).or_else(event).or_else(|| bounds.iter().find_map(outside))
    }

    /// Why it does not hold, if it does not.
    pub fn judge(&self, ticks: &[Sample]) -> Result<(), String> {
        let bounds = self.bounds()?;
        let last = ticks.last().ok_or("nothing was played")?;
        let half_a_tick = 0.5 / 60.0 + 1e-6;
        let at = self.at.map_or(last.seconds, |at| at.0.max(ticks[0].seconds));
        let (from, to) =
            self.always.or(self.sometime).or(self.never).map_or((at, at), |Exactly([from, to])| (from.0, to.0));
        let span: Vec<_> =
            ticks.iter().filter(|now| now.seconds > from - half_a_tick && now.seconds < to + half_a_tick).collect();
        if span.is_empty() {
            return Err(format!("the playtest was over after {:.2} s", last.seconds));
        }
        for bound in &bounds {
            // A feature's measure is no number while there is nothing to measure, such as before she boards.
            let mut blanks = span.iter().filter(|now| bound.value(now).is_nan());
            if blanks.clone().count() == span.len() || bound.measure.is_some() && blanks.next().is_some() {
                return Err(format!("{} is not a number; what it measures may not be there", bound.name));
            }
        }
        let mut matches = span.iter().filter(|now| self.mismatch(&bounds, now).is_none());
        if self.never.is_some() {
            return matches.next().map_or(Ok(()), |now| Err(format!("it did happen: {}", now.describe())));
        }
        if let Some(longest) = self.longest.map(|longest| longest.0) {
            let holds = |now: &Sample| self.mismatch(&bounds, now).is_none();
            let mut stretches = span.split(|now| !holds(now));
            if let Some(stretch) = stretches.find(|stretch| stretch.len() as f64 / 60.0 > longest) {
                return Err(format!("it lasted {:.2} s; {}", stretch.len() as f64 / 60.0, stretch[0].describe()));
            }
        }
        if self.sometime.is_some() {
            let may_be_never = self.at_most.is_some() || self.longest.is_some();
            return match (matches.count(), self.times) {
                (count, _) if self.at_most.is_some_and(|most| count > most) => {
                    Err(format!("it happened on as many as {count} ticks"))
                }
                (0, None) if !may_be_never => Err(format!("it never happened{}", ranges_seen(&bounds, &span))),
                (count, Some(times)) if count != times => Err(format!("it happened on {count} ticks, not {times}")),
                (count, _) if Some(count) < self.at_least => Err(format!("it happened on only {count} ticks")),
                _ => Ok(()),
            };
        }
        span.iter()
            .find_map(|now| Some(format!("{}; {}", self.mismatch(&bounds, now)?, now.describe())))
            .map_or(Ok(()), Err)
    }
}

fn ranges_seen(bounds: &[Bound], span: &[&Sample]) -> String {
    let range = |bound: &Bound| {
        let values = span.iter().map(|now| bound.value(now));
        let (least, most) = (values.clone().fold(f32::MAX, f32::min), values.fold(f32::MIN, f32::max));
        format!("; {} went from {least:.3} to {most:.3}", bound.name)
    };
    bounds.iter().map(range).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use magpie_core::{Event, space::UP};

    /// She rises a metre a second for two seconds, and jumps at one second.
    fn judge(text: &str) -> Result<(), String> {
        let tick = |index: u32| Sample {
            seconds: f64::from(index) / 60.0,
            feet: UP * index as f32 / 60.0,
            state: "run",
            events: if index == 60 { vec![Event::Jump] } else { vec![] },
            ..Default::default()
        };
        let expectation: Expectation = toml::from_str(text).unwrap();
        let mut registry = Registry::default();
        registry.measure("absent", |_| f32::NAN);
        expectation.check(2.0, &registry)?;
        expectation.judge(&(1..=120).map(tick).collect::<Vec<_>>())
    }

    #[test]
    fn what_is_true_holds() {
        for text in [
            "y = [1.99, inf]",
            "at = 0.5\ny = [0.49, 0.51]",
            "always = [0, 1]\ny = [0, 1]\nstate = 'run'",
            "sometime = [0, 2]\nevent = 'jump'\ntimes = 1",
            "never = [0, 2]\nevent = 'watcher:'",
            "sometime = [0, 2]\ny = [0, 1]\nlongest = 1",
            "sometime = [0, 2]\ny = [3, 4]\nlongest = 1",
            "never = [1.1, 2]\nevent = 'jump'",
        ] {
            assert_eq!(judge(text), Ok(()), "{text}");
        }
    }

    #[test]
    fn what_is_false_or_meaningless_says_why() {
        for (text, wanted) in [
            ("always = [0, 2]\ny = [0, 1]", "y is 1.017, not from 0 to 1; at 1.02 s she was at [0.00, 1.02, 0.00]"),
            ("sometime = [0, 1]\ny = [3, 4]", "it never happened; y went from 0.017 to 1.000"),
            ("sometime = [0, 2]\nevent = 'jump'\ntimes = 2", "it happened on 1 ticks, not 2"),
            ("sometime = [0, 2]\ny = [0.5, 2]\nlongest = 1", "it lasted 1.52 s; at 0.50 s"),
            ("never = [0, 2]\nevent = 'jump'", "it did happen: at 1.00 s"),
            ("never = [0, 2]\nevent = 'respwan'", "event: `respwan` is not known; did you mean `respawn`?"),
            ("never = [0, 2]\nevent = 'run'", "event: `run` is a state"),
            ("never = [0, 2]\nstate = 'land'", "state: `land` is an event"),
            ("never = [0, 2]\nstate = 'checkpoint:a'", "state: `checkpoint:a` is an event"),
            ("never = [0, 2]\nabsent = [0, 1]", "absent is not a number"),
            ("at = 1", "this expects nothing"),
            ("at = 3\ny = [0, 1]", "3 s is after the playtest's end"),
            ("sped = [0, 1]", "`sped` is not known; did you mean `speed`?"),
            ("y = 1", "y: expected [least, most]"),
        ] {
            let why = judge(text).unwrap_err();
            assert!(why.starts_with(wanted), "{text}: {why}");
        }
    }
}
