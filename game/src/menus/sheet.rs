//! How a page is laid out and drawn.

use super::pages::Look;
use fyrox::{
    core::{algebra::Vector2, color::Color},
    gui::{
        HorizontalAlignment::{Center, Left, Right},
        vector_image::Primitive,
    },
};
use magpie_kit::overlay::Painter;

const LEFT: f32 = 56.0;
const LINE: f32 = 27.0;
/// The part of a row that holds its value, between two arrows.
const VALUE: f32 = 200.0;
const ARROW: f32 = 30.0;
/// A page with more rows than this has two columns.
const LONGEST_COLUMN: usize = 16;
const GUTTER: f32 = 20.0;
const PALE: Color = Color::opaque(225, 230, 250);
const INK: Color = Color::opaque(24, 22, 44);

#[derive(Debug, Hash)]
pub struct Sheet {
    pub heading: &'static str,
    pub words: String,
    pub rows: Vec<Look>,
    pub chosen: usize,
    pub footer: String,
    pub is_title: bool,
    /// How many levels are loaded, and how many there are.
    pub loading: Option<(usize, usize)>,
}

/// Which part of a row.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Spot {
    Less,
    /// This share of the way along its bar.
    Along(f32),
    Elsewhere,
}

impl Sheet {
    fn rows_in_a_column(&self) -> usize {
        self.rows.len().div_ceil(if self.rows.len() > LONGEST_COLUMN { 2 } else { 1 }).max(1)
    }

    /// Of a row.
    fn width(&self) -> f32 {
        match self.rows.len() {
            rows if rows > LONGEST_COLUMN => 360.0,
            rows if rows > 8 || self.rows.iter().any(|row| row.has_arrows) => 500.0,
            _ => 420.0,
        }
    }

    fn heading_height(&self) -> f32 {
        if self.is_title { 140.0 } else { 60.0 }
    }

    fn words_height(&self) -> f32 {
        LINE * self.words.lines().count() as f32
    }

    /// The top of the heading, the top of the first row, and the height of each.
    fn levels(&self, screen: Vector2<f32>) -> (f32, f32, f32) {
        let above = self.heading_height() + self.words_height() + 22.0;
        let rows = self.rows_in_a_column() as f32;
        let room = ((screen.y - 70.0 - above) / rows).floor();
        let row = room.min(if self.rows.len() > 8 { 42.0 } else { 50.0 });
        let top = (screen.y - 30.0 - above - row * rows) / 2.0;
        (top, top + above, row)
    }

    pub fn row_box(&self, index: usize, screen: Vector2<f32>) -> [f32; 4] {
        let (_, first, height) = self.levels(screen);
        let (column, row) = (index / self.rows_in_a_column(), index % self.rows_in_a_column());
        [LEFT + (self.width() + GUTTER) * column as f32, first + height * row as f32, self.width(), height - 4.0]
    }

    pub fn under(&self, point: Vector2<f32>, screen: Vector2<f32>) -> Option<(usize, Spot)> {
        let holds = |[left, top, width, height]: [f32; 4]| {
            (left..left + width).contains(&point.x) && (top..top + height + 4.0).contains(&point.y)
        };
        let index = (0..self.rows.len()).find(|index| holds(self.row_box(*index, screen)))?;
        let [left, _, width, _] = self.row_box(index, screen);
        let spot = match (point.x - (left + width - VALUE + ARROW)) / (VALUE - 2.0 * ARROW) {
            share if (-0.25..0.0).contains(&share) => Spot::Less,
            share if (0.0..=1.0).contains(&share) => Spot::Along(share),
            _ => Spot::Elsewhere,
        };
        Some((index, spot))
    }

    pub fn draw(&self, painter: &mut Painter) {
        let screen = painter.size;
        let width = self.row_box(self.rows.len().saturating_sub(1), screen)[0] + self.width() - LEFT;
        let (top, ..) = self.levels(screen);
        painter.plate([0.0, 0.0, width + 2.0 * LEFT, screen.y], Painter::NIGHT, 0.0);
        painter.plate([width + 2.0 * LEFT, 0.0, 3.0, screen.y], Painter::GOLD.with_new_alpha(170), 0.0);
        let heading = [LEFT + 14.0, top, width + LEFT - 14.0, self.heading_height()];
        painter.label(heading, (self.heading, if self.is_title { 96.0 } else { 40.0 }, Painter::GOLD), Left);
        for (index, line) in (0u8..).zip(self.words.lines()) {
            let ((line, figure), level) =
                (line.split_once('\t').unwrap_or((line, "")), top + heading[3] + LINE * f32::from(index));
            painter.label([heading[0], level, heading[2], LINE], (line, 19.0, PALE), Left);
            painter.label([LEFT, level, width - 14.0, LINE], (figure, 19.0, Painter::GOLD), Right);
        }
        if self.is_title {
            draw_feather(painter, Vector2::new(LEFT + 350.0, top + 125.0));
        }
        if let Some((loaded, all)) = self.loading {
            let words = format!("Loading the castle: {loaded} of {all}");
            painter.label([heading[0], screen.y - 96.0, width, 22.0], (&words, 16.0, PALE), Left);
            for (share, alpha) in [(1.0, 60), (loaded as f32 / all as f32, 255)] {
                painter.plate(
                    [heading[0], screen.y - 70.0, (width - 28.0) * share, 4.0],
                    Painter::GOLD.with_new_alpha(alpha),
                    0.0,
                );
            }
        }
        for (index, row) in self.rows.iter().enumerate() {
            draw_row(painter, row, self.row_box(index, screen), index == self.chosen);
        }
        painter.label(
            [heading[0], screen.y - 50.0, heading[2], 30.0],
            (&self.footer, 16.0, Color::opaque(170, 180, 215)),
            Left,
        );
    }
}

fn draw_row(painter: &mut Painter, row: &Look, at: [f32; 4], is_chosen: bool) {
    let ([left, top, width, height], colour) = (at, if is_chosen { INK } else { PALE });
    if is_chosen {
        painter.plate(at, Painter::GOLD, 8.0);
    }
    painter.label([left + 14.0, top, width - 28.0, height], (&row.label, 22.0, colour), Left);
    if !row.has_arrows {
        return painter.label([left, top, width - 14.0, height], (&row.value, 20.0, colour), Right);
    }
    let (start, middle) = (left + width - VALUE, top + height / 2.0);
    let arrow = |x: f32, way: f32| Primitive::Triangle {
        points: [[x, middle - 7.0], [x + 9.0 * way, middle], [x, middle + 7.0]].map(Vector2::from),
    };
    painter.shapes(colour, [arrow(start + ARROW - 10.0, -1.0), arrow(start + VALUE - ARROW + 10.0, 1.0)]);
    painter.label(
        [start, top, VALUE, height - if row.bar.is_some() { 8.0 } else { 0.0 }],
        (&row.value, 20.0, colour),
        Center,
    );
    if let Some(hundredths) = row.bar {
        for (share, alpha) in [(1.0, 60), (f32::from(hundredths) / 100.0, 255)] {
            painter.plate(
                [start + ARROW, top + height - 9.0, (VALUE - 2.0 * ARROW) * share, 4.0],
                colour.with_new_alpha(alpha),
                0.0,
            );
        }
    }
}

/// White on one side of its shaft and blue on the other, standing on its `quill`.
fn draw_feather(painter: &mut Painter, quill: Vector2<f32>) {
    const BARBS: u8 = 14;
    let shaft =
        |share: f32| quill + Vector2::new(30.0 * share + 34.0 * share * share, -128.0 * share + 10.0 * share * share);
    let edge = |share: f32, side: f32| {
        let spread = 19.0 * ((share - 0.16).max(0.0) / 0.84 * std::f32::consts::PI).sin().max(0.0).powf(0.6);
        shaft(share) + Vector2::new(0.9 * side + 0.3, 0.45 * side - 0.6) * spread
    };
    let parts = || (0..BARBS).map(|barb| [barb, barb + 1].map(|end| f32::from(end) / f32::from(BARBS)));
    for (side, colour) in [(-1.0, Color::WHITE), (1.0, Color::opaque(60, 140, 255))] {
        let halves = |[from, to]: [f32; 2]| {
            [[shaft(from), edge(from, side), edge(to, side)], [shaft(from), edge(to, side), shaft(to)]]
        };
        painter.shapes(colour, parts().flat_map(halves).map(|points| Primitive::Triangle { points }));
    }
    painter.shapes(
        Painter::GOLD,
        parts().map(|[from, to]| Primitive::Line { begin: shaft(from), end: shaft(to), thickness: 3.0 - 2.0 * to }),
    );
}
