//! `--plot`: a run's path, speed, camera distance and pan as SVG, with another run's over it.

use magpie_core::{
    Sample,
    files::read_text,
    space::{Vec3, flat, right, yaw_of},
};
use serde::Deserialize;
use std::path::Path;

/// By which a plot is known.
pub const OPENING: &str =
    r#"<svg xmlns="http://www.w3.org/2000/svg" width="1200" height="700" font-family="sans-serif""#;
/// Room for the trace of the longest playtest.
const MOST_BYTES: u64 = 1 << 30;

/// As a trace has it.
#[derive(Debug, Deserialize)]
struct Moment {
    t: f32,
    feet: Vec3,
    velocity: Vec3,
    camera: Vec3,
    forward: Vec3,
    focus: Vec3,
}

#[derive(Debug)]
pub struct Series {
    name: String,
    moments: Vec<Moment>,
}

impl Series {
    pub fn of(playtest: &Path, samples: &[Sample]) -> Self {
        let moment = |now: &Sample| Moment {
            t: now.seconds as f32,
            feet: now.feet,
            velocity: now.velocity,
            camera: now.pose.position(),
            forward: now.pose.forward(),
            focus: now.pose.focus(),
        };
        Self { name: playtest.display().to_string(), moments: samples.iter().map(moment).collect() }
    }

    pub fn read(trace: &Path) -> Result<Self, String> {
        let name = trace.display().to_string();
        let mut moments = Vec::new();
        for (index, line) in read_text(trace, MOST_BYTES)?.lines().enumerate() {
            if index > 0 && !line.trim().is_empty() {
                let fault = |why| format!("{name}:{}: this is not a line of a trace ({why})", index + 1);
                moments.push(serde_json::from_str(line).map_err(fault)?);
            }
        }
        if moments.is_empty() {
            Err(format!("{name}: it has no ticks; make one with --trace"))
        } else {
            Ok(Self { name, moments })
        }
    }
}

type Measure = fn(&Moment) -> f32;

const OVER_TIME: [(&str, Measure); 5] = [
    ("Height of her feet (m)", |now| now.feet.y),
    ("Speed on the level (m/s)", |now| flat(now.velocity).norm()),
    ("Camera distance (m)", |now| (now.camera - now.focus).norm()),
    ("Pan to the right (m)", |now| (now.focus - now.feet).dot(&right(yaw_of(now.forward)))),
    ("Focus Point above her feet (m)", |now| now.focus.y - now.feet.y),
];
/// The second differs by more than its hue.
const PENS: [&str; 2] = [r##"stroke="#1a5fd0""##, r##"stroke="#e06a00" stroke-dasharray="6 3""##];

pub fn draw(own: &Series, other: Option<&Series>) -> String {
    let all: Vec<_> = [own].into_iter().chain(other).collect();
    let mut svg = format!("{OPENING} font-size=\"12\">\n<rect width=\"1200\" height=\"700\" fill=\"white\"/>\n");
    for ((series, pen), y) in all.iter().zip(PENS).zip([600, 622]) {
        svg += &format!(r#"<path d="M50 {y}h36" stroke-width="2" {pen}/>"#);
        svg += &text(94.0, y as f32 + 4.0, "start", &series.name);
    }
    // Seen from above with +Z up the page, +X is to the left.
    let from_above =
        Chart { frame: [50.0, 30.0, 480.0, 480.0], across: |now| now.feet.x, up: |now| now.feet.z, is_map: true };
    svg += &from_above.draw("Her path from above: X across, Z up (m)", &all);
    for (row, (title, up)) in (0u8..).zip(OVER_TIME) {
        let frame = [590.0, 30.0 + 132.0 * f32::from(row), 590.0, 90.0];
        svg += &Chart { frame, across: |now| now.t, up, is_map: false }.draw(title, &all);
    }
    svg + &text(885.0, 686.0, "middle", "Seconds") + "</svg>\n"
}

fn text(x: f32, y: f32, anchor: &str, words: &str) -> String {
    let words = words.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;").replace(char::is_control, " ");
    format!("<text x=\"{x:.1}\" y=\"{y:.1}\" text-anchor=\"{anchor}\">{words}</text>\n")
}

struct Chart {
    /// Left, top, width and height.
    frame: [f32; 4],
    across: Measure,
    up: Measure,
    /// Both axes have one scale.
    is_map: bool,
}

impl Chart {
    fn draw(&self, title: &str, all: &[&Series]) -> String {
        let [left, top, width, height] = self.frame;
        let [(x_middle, x_span), (y_middle, y_span)] = [self.across, self.up].map(|measure| {
            let values = all.iter().flat_map(|series| &series.moments).map(measure).filter(|value| value.is_finite());
            let (least, most) =
                values.fold((f32::MAX, f32::MIN), |(least, most), value| (least.min(value), most.max(value)));
            (least / 2.0 + most / 2.0, (most - least).clamp(0.5, 1e9))
        });
        let (x_span, y_span) =
            if self.is_map { (x_span.max(y_span) * 1.1, x_span.max(y_span) * 1.1) } else { (x_span, y_span * 1.15) };
        let x_of =
            |value: f32| left + width * (0.5 + (value - x_middle) / x_span * if self.is_map { -1.0 } else { 1.0 });
        let y_of = |value: f32| top + height * (0.5 - (value - y_middle) / y_span);

        let mut svg = text(left, top - 7.0, "start", title);
        for (value, label) in marks(x_middle, x_span, width / 60.0) {
            svg += &format!(r##"<path d="M{:.1} {top}v{height}" stroke="#ddd"/>"##, x_of(value));
            svg += &text(x_of(value), top + height + 14.0, "middle", &label);
        }
        for (value, label) in marks(y_middle, y_span, if self.is_map { 8.0 } else { 4.0 }) {
            svg += &format!(r##"<path d="M{left} {:.1}h{width}" stroke="#ddd"/>"##, y_of(value));
            svg += &text(left - 5.0, y_of(value) + 4.0, "end", &label);
        }
        svg += &format!(r##"<path d="M{left} {top}h{width}v{height}h-{width}z" fill="none" stroke="#888"/>"##);
        for (series, pen) in all.iter().zip(PENS) {
            let point = |now| format!("{:.1},{:.1}", x_of((self.across)(now)), y_of((self.up)(now)));
            let mut points: Vec<_> = series.moments.iter().map(point).collect();
            points.dedup();
            svg += &format!("<polyline fill=\"none\" stroke-width=\"1.5\" {pen} points=\"{}\"/>\n", points.join(" "));
        }
        svg
    }
}

/// At most `most` round numbers within the span, each with its label.
fn marks(middle: f32, span: f32, most: f32) -> impl Iterator<Item = (f32, String)> {
    let power = 10f32.powf((span / most).log10().floor());
    let step =
        [1.0, 2.0, 5.0].map(|times| times * power).into_iter().find(|step| span / step <= most).unwrap_or(10.0 * power);
    let (first, decimals) = (((middle - span / 2.0) / step).ceil(), (-step.log10().floor()).max(0.0) as usize);
    let values = (0..=most as u8).map(move |index| (first + f32::from(index)) * step + 0.0);
    values.filter(move |value| *value <= middle + span / 2.0).map(move |value| (value, format!("{value:.decimals$}")))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn marks_are_round_and_within_the_span() {
        assert_eq!(marks(3.5, 8.0, 4.0).map(|(_, label)| label).collect::<Vec<_>>(), ["0", "2", "4", "6"]);
        assert_eq!(marks(0.0, 0.5, 4.0).map(|(_, label)| label).collect::<Vec<_>>(), ["-0.2", "0.0", "0.2"]);
    }

    #[test]
    fn a_files_name_stays_text() {
        let svg = draw(&Series::of(Path::new("<b>&.toml"), &[Sample::default()]), None);
        assert!(svg.contains("&lt;b&gt;&amp;.toml") && !svg.contains("NaN") && !svg.contains("inf"));
    }
}
