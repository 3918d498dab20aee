//! Reading and writing a document's arrays, however they are stored.

use crate::document::{Document, MOST_BYTES, index};
use serde_json::{Value, json};

const FLOAT: u64 = 5126;
const SHAPES: [(&str, usize); 5] = [("SCALAR", 1), ("VEC2", 2), ("VEC3", 3), ("VEC4", 4), ("MAT4", 16)];

/// Rows of `width` numbers.
pub struct Rows {
    pub numbers: Vec<f32>,
    pub width: usize,
}

impl Rows {
    pub fn iter(&self) -> std::slice::ChunksExact<'_, f32> {
        self.numbers.chunks_exact(self.width)
    }
}

#[derive(Clone, Copy)]
struct Component {
    size: usize,
    read: fn(&[u8]) -> f64,
    /// What stands for 1, if it is normalised.
    one: f64,
}

impl Component {
    fn of(owner: &Value) -> Option<Self> {
        let (size, read, one): (_, fn(&[u8]) -> f64, _) = match owner["componentType"].as_u64()? {
            5120 => (1, |it| it[0].cast_signed().into(), 127.0),
            5121 => (1, |it| it[0].into(), 255.0),
            5122 => (2, |it| i16::from_le_bytes([it[0], it[1]]).into(), 32767.0),
            5123 => (2, |it| u16::from_le_bytes([it[0], it[1]]).into(), 65535.0),
            5125 => (4, |it| u32::from_le_bytes([it[0], it[1], it[2], it[3]]).into(), 1.0),
            FLOAT => (4, |it| f32::from_le_bytes([it[0], it[1], it[2], it[3]]).into(), 1.0),
            _ => return None,
        };
        Some(Self { size, read, one })
    }
}

fn width_of(accessor: &Value) -> Option<usize> {
    SHAPES.iter().find(|(name, _)| accessor["type"] == *name).map(|(_, width)| *width)
}

impl Document {
    /// The accessor that a number stands for.
    pub fn accessor(&self, number: &Value) -> &Value {
        index(number).map_or(&Value::Null, |index| &self.json["accessors"][index])
    }

    pub fn count(&self, number: &Value) -> usize {
        index(&self.accessor(number)["count"]).unwrap_or(0)
    }

    /// The bytes of `count` items of `size` at a place in a view. None unless all are there.
    fn elements(&self, place: &Value, count: usize, size: usize) -> Option<impl Iterator<Item = &[u8]>> {
        let view = index(&place["bufferView"])?;
        let stride = index(&self.json["bufferViews"][view]["byteStride"]).unwrap_or(size).max(size);
        let bytes = self.views.get(view)?.get(index(&place["byteOffset"]).unwrap_or(0)..)?;
        let length = count.checked_sub(1).map_or(Some(0), |before| before.checked_mul(stride)?.checked_add(size))?;
        Some(bytes.get(..length)?.chunks(stride).map(move |element| &element[..size]))
    }

    /// Whether all its bytes are there. The engine takes that for granted.
    pub fn is_whole(&self, number: &Value) -> bool {
        let accessor = self.accessor(number);
        let size = Component::of(accessor).zip(width_of(accessor)).map(|(component, width)| component.size * width);
        let is_stored =
            |size| accessor["bufferView"].is_null() || self.elements(accessor, self.count(number), size).is_some();
        size.is_some_and(is_stored)
    }

    /// None if any of it is missing.
    pub fn rows(&self, number: &Value) -> Option<Rows> {
        let (accessor, count) = (self.accessor(number), self.count(number));
        let (component, width) = (Component::of(accessor)?, width_of(accessor)?);
        let read = |bytes: &[u8]| match accessor["normalized"] == true {
            true => ((component.read)(bytes) / component.one).max(-1.0) as f32,
            false => (component.read)(bytes) as f32,
        };
        let values = |place, count| {
            Some(
                self.elements(place, count, component.size * width)?.flat_map(|it| it.chunks(component.size)).map(read),
            )
        };
        let mut numbers = match accessor["bufferView"].is_null() {
            true => vec![0.0; count.checked_mul(width).filter(|it| *it <= MOST_BYTES / 16)?],
            false => values(accessor, count)?.collect(),
        };
        if let Some(sparse) = accessor.get("sparse") {
            let (changed, place) = (index(&sparse["count"])?, Component::of(&sparse["indices"])?);
            let new = Vec::from_iter(values(&sparse["values"], changed)?);
            for (row, new) in self.elements(&sparse["indices"], changed, place.size)?.zip(new.chunks(width)) {
                numbers.get_mut((place.read)(row) as usize * width..)?.get_mut(..width)?.copy_from_slice(new);
            }
        }
        Some(Rows { numbers, width })
    }

    /// Returns the number of a new accessor.
    pub fn add_rows(&mut self, rows: &Rows) -> Value {
        let view = self.add_view(rows.numbers.iter().flat_map(|number| number.to_le_bytes()).collect());
        let shape = SHAPES.iter().find(|(_, width)| *width == rows.width).map(|(name, _)| name);
        let accessor = json!({"bufferView": view, "componentType": FLOAT, "type": shape, "count": rows.iter().len()});
        self.push("accessors", accessor).into()
    }

    /// The engine reads every attribute but joints as floats, whatever the accessor says. None if any of it is missing.
    pub fn store_as_floats(&mut self, number: &Value) -> Option<()> {
        let accessor = self.accessor(number);
        if accessor["componentType"] != FLOAT || accessor["bufferView"].is_null() || accessor.get("sparse").is_some() {
            let plain = self.add_rows(&self.rows(number)?);
            self.json["accessors"][index(number)?] = self.accessor(&plain).clone();
        }
        self.is_whole(number).then_some(())
    }
}
