//! From any reflected object to a value.

use super::{
    curve, links,
    value::{Table, Value},
};
use crate::{resources, workshop::Workshop};
use fyrox::{
    core::{
        algebra::{UnitQuaternion, Vector2, Vector3, Vector4},
        color::Color,
        math::{Rect, curve::Curve},
        pool::Handle,
        reflect::prelude::*,
        sstorage::ImmutableString,
    },
    scene::{collider::BitMask, graph::Graph, node::Node},
};

/// Longer lists are bulk data, and are left out.
const LONGEST_LIST: usize = 256;

/// Where a value lives.
#[derive(Clone, Copy)]
pub struct Reader<'a> {
    pub workshop: &'a Workshop,
    pub graph: &'a Graph,
    /// Handles are written as paths from this node.
    pub owner: Handle<Node>,
}

pub fn cast<T: Reflect + Clone>(value: &dyn Reflect) -> Option<T> {
    let mut found = None;
    value.downcast_ref::<T>(&mut |value| found = value.cloned());
    found
}

/// With the fewest digits that give the same `f32` back.
fn short(number: f32) -> f64 {
    number.to_string().parse().unwrap_or(f64::NAN)
}

pub fn number_in(value: &dyn Reflect) -> Option<f64> {
    macro_rules! whole {
        ($($kind:ty),*) => { None$(.or_else(|| cast::<$kind>(value).map(|number| number as f64)))* };
    }
    let others = || whole!(u8, u16, u32, u64, usize, i8, i16, i32, i64);
    cast::<f32>(value)
        .map(short)
        .or_else(|| cast::<f64>(value))
        .or_else(others)
        .or_else(|| cast::<BitMask>(value).map(|mask| mask.0.into()))
}

/// Degrees about X, Y and Z, applied Z first, then X, then Y, as in playtests.
fn angles(rotation: UnitQuaternion<f32>) -> [f64; 3] {
    let turn = UnitQuaternion::new_normalize(rotation.cast::<f64>().into_inner()).to_rotation_matrix();
    let level = turn[(1, 0)].hypot(turn[(1, 1)]);
    let x = (-turn[(1, 2)]).atan2(level);
    // Looking straight up or down, Y and Z turn about the same axis.
    let (y, z) = if level < 1e-4 {
        ((-turn[(2, 0)]).atan2(turn[(0, 0)]), 0.0)
    } else {
        (turn[(0, 2)].atan2(turn[(2, 2)]), turn[(1, 0)].atan2(turn[(1, 1)]))
    };
    [x, y, z]
        .map(|radians| (radians.to_degrees() * 1e3).round() / 1e3)
        .map(|degrees| if degrees == -180.0 { 180.0 } else { degrees })
}

/// The name of an enum's current variant.
pub fn variant_of(value: &dyn Reflect) -> Option<String> {
    let mut variant = None;
    value.as_reflect(&mut |value| {
        value.fields_ref(&mut |fields| {
            variant = match fields.first() {
                Some(field) => field.name.split_once('@').map(|(variant, _)| variant.to_owned()),
                // Reflection says nothing about a variant with no fields.
                None => Some(format!("{value:?}"))
                    .filter(|name| name.starts_with(char::is_uppercase) && name.chars().all(char::is_alphanumeric)),
            };
        });
    });
    variant
}

/// A field's name without its variant.
pub fn key_of<'a>(field: &FieldMetadata<'a>) -> &'a str {
    field.name.rsplit('@').next().unwrap_or(field.name)
}

impl Reader<'_> {
    /// `None` for what an outline does not show.
    pub fn read(&self, value: &dyn Reflect) -> Option<Value> {
        let mut read = None;
        value.as_reflect(&mut |value| read = self.leaf(value).or_else(|| self.compound(value)));
        read
    }

    pub fn leaf(&self, value: &dyn Reflect) -> Option<Value> {
        let numbers =
            |numbers: &[f32]| Value::List(numbers.iter().map(|number| Value::Number(short(*number))).collect());
        let colour = |Color { r, g, b, a }| {
            format!("#{r:02x}{g:02x}{b:02x}") + &if a == 255 { String::new() } else { format!("{a:02x}") }
        };
        let text = || {
            cast::<String>(value)
                .or_else(|| cast::<ImmutableString>(value).map(|text| text.to_string()))
                .or_else(|| cast(value).map(colour))
                .or_else(|| links::handle_in(value).map(|node| links::path(self.graph, self.owner, node)))
                .or_else(|| resources::resource_in(value).map(|resource| resources::name_of(&resource, self.workshop)))
        };
        number_in(value)
            .map(Value::Number)
            .or_else(|| cast(value).map(Value::Switch))
            .or_else(|| cast::<Vector3<f32>>(value).map(|vector| numbers(vector.as_slice())))
            .or_else(|| cast::<Vector2<f32>>(value).map(|vector| numbers(vector.as_slice())))
            .or_else(|| cast::<Vector4<f32>>(value).map(|vector| numbers(vector.as_slice())))
            .or_else(|| cast::<Rect<f32>>(value).map(|rect| numbers(&[rect.x(), rect.y(), rect.w(), rect.h()])))
            .or_else(|| cast(value).map(|rotation| Value::List(angles(rotation).map(Value::Number).into())))
            .or_else(|| {
                cast::<Curve>(value)
                    .map(|it| Value::List(it.keys.iter().map(|key| numbers(&curve::numbers_of(key))).collect()))
            })
            .or_else(|| text().map(Value::Text))
    }

    fn compound(&self, value: &dyn Reflect) -> Option<Value> {
        // Animations and state machines keep their parts in pools, whose handles text cannot hold.
        if resources::is_resource(value)
            || value.type_name().starts_with("fyrox_core::pool")
            || value.type_name().starts_with("nalgebra")
        {
            return None;
        }
        let mut list = None;
        value.as_list(&mut |items| {
            list = items.map(|items| {
                let indices = Some(0..items.reflect_len()).filter(|indices| indices.len() <= LONGEST_LIST)?;
                indices.map(|index| self.read(items.reflect_index(index)?)).collect::<Option<_>>().map(Value::List)
            });
        });
        if let Some(list) = list {
            return list;
        }
        let mut table = Table::default();
        value.fields_ref(&mut |fields| {
            for field in fields.iter().filter(|field| !field.read_only) {
                if let Some(value) = self.read(field.value.field_value_as_reflect()) {
                    table.push(key_of(field), value);
                }
            }
        });
        let contents = match &table.0[..] {
            [] => None,
            [only] if only.key == "0" => Some(only.value.clone()),
            _ => Some(Value::Table(table)),
        };
        match (variant_of(value), contents) {
            (Some(variant), Some(contents)) => {
                let mut table = Table::default();
                table.push(variant, contents);
                Some(Value::Table(table))
            }
            (variant, contents) => variant.map(Value::Text).or(contents),
        }
    }
}
