//! From a value into any reflected object, touching only what differs.

use super::{
    Refusal, curve, links,
    read::{Reader, cast, key_of, number_in, variant_of},
    refuse, slots,
    value::{Field, Table, Value},
};
use crate::resources;
use fyrox::{
    core::{
        algebra::{UnitQuaternion, Vector2, Vector3, Vector4},
        color::Color,
        math::{Rect, curve::Curve},
        pool::Handle,
        reflect::prelude::*,
        sstorage::ImmutableString,
    },
    scene::{
        base::Property,
        collider::{BitMask, Collider, GeometrySource},
        mesh::{Mesh, surface::Surface},
        node::Node,
        rigidbody::RigidBody,
    },
};
use magpie_kit::tooling::{find_named, is_alike, suggestion};

/// One value on its way in.
#[derive(Clone, Copy)]
pub struct Change<'a> {
    pub wanted: &'a Value,
    /// What the outline of the scene showed before any edit.
    pub before: Option<&'a Value>,
    /// What the prefab has. A value that is set back to this follows the prefab again.
    pub inherited: Option<&'a Value>,
    pub line: usize,
}

impl<'a> Change<'a> {
    fn within(self, field: &'a Field) -> Self {
        let inside = |value: Option<&'a Value>| match value {
            Some(Value::Table(table)) => table.get(&field.key),
            _ => None,
        };
        let line = if field.line > 0 { field.line } else { self.line };
        Self { wanted: &field.value, before: inside(self.before), inherited: inside(self.inherited), line }
    }

    fn at_index(self, index: usize, wanted: &'a Value) -> Self {
        let item = |value: Option<&'a Value>| match value {
            Some(Value::List(items)) => items.get(index),
            _ => None,
        };
        Self { wanted, before: item(self.before), inherited: item(self.inherited), line: self.line }
    }

    fn is_needed(&self) -> bool {
        self.before != Some(self.wanted)
    }

    fn refuse<T>(&self, key: &str, why: impl std::fmt::Display) -> Result<T, Refusal> {
        refuse(self.line, format!("{key}: {why}"))
    }
}

/// Writes the flat keys of a node or a scene, and the tables of a node's scripts.
pub fn object(object: &mut dyn Reflect, wanted: &Table, all: Change, reader: Reader) -> Result<(), Refusal> {
    let slots = slots::of(object);
    for field in &wanted.0 {
        let change = all.within(field);
        match slots.iter().find(|slot| slot.key == field.key) {
            _ if !change.is_needed() => {}
            Some(slot) => at_path(object, &slot.path, change, &field.key, reader)?,
            None => {
                return refuse(
                    change.line,
                    format!(
                        "`{}` is not known here{}",
                        field.key,
                        suggestion(&field.key, slots.iter().map(|slot| &slot.key))
                    ),
                );
            }
        }
    }
    Ok(())
}

pub fn script(script: &mut dyn Reflect, field: &Field, all: Change, reader: Reader) -> Result<(), Refusal> {
    write(script, None, all.within(field), &field.key, reader)
}

fn at_path(
    object: &mut dyn Reflect,
    path: &[String],
    change: Change,
    key: &str,
    reader: Reader,
) -> Result<(), Refusal> {
    let mut result = Ok(());
    object.as_inheritable_variable_mut(&mut |variable| {
        variable.into_iter().for_each(|variable| variable.mark_modified())
    });
    object.fields_mut(&mut |fields| {
        if let Some(field) = fields.iter_mut().find(|field| field.name == path[0]) {
            let (about, value) = (field.metadata, field.value.field_value_as_reflect_mut());
            result = if path.len() > 1 {
                at_path(value, &path[1..], change, key, reader)
            } else {
                write(value, Some(about), change, key, reader)
            };
        }
    });
    result
}

fn write(
    target: &mut dyn Reflect,
    about: Option<&FieldMetadata>,
    change: Change,
    key: &str,
    reader: Reader,
) -> Result<(), Refusal> {
    if !change.is_needed() {
        return Ok(());
    }
    let mut result = Ok(());
    target.as_reflect_mut(&mut |target| {
        let mut is_list = false;
        target.as_list(&mut |list| is_list = list.is_some());
        result = if reader.leaf(target).is_some() {
            leaf(target, about, change.wanted, reader).or_else(|why| change.refuse(key, why))
        } else if is_list {
            list(target, change, key, reader)
        } else {
            compound(target, change, key, reader)
        };
    });
    target.as_inheritable_variable_mut(&mut |variable| match variable {
        Some(variable) if change.inherited == Some(change.wanted) => variable.reset_modified_flag(),
        Some(variable) => {
            variable.mark_modified();
            own_handles(variable.inner_value_mut());
        }
        None => {}
    });
    result
}

/// Inside a changed value, the engine still inherits what is unchanged, but leaves its handles
/// pointing into the prefab. A skinned mesh with another material would lose its bones.
fn own_handles(value: &mut dyn Reflect) {
    value.as_list_mut(&mut |list| {
        let Some(list) = list else { return };
        for index in 0..list.reflect_len() {
            list.reflect_index_mut(index).into_iter().for_each(|item| {
                item.downcast_mut::<Surface>(&mut |surface| {
                    surface.into_iter().for_each(|it| it.bones.mark_modified())
                });
            });
        }
    });
}

fn compound(target: &mut dyn Reflect, mut change: Change, key: &str, reader: Reader) -> Result<(), Refusal> {
    let mut key = key.to_owned();
    if let Some(current) = variant_of(target) {
        let (name, contents) = change.wanted.as_variant().unwrap_or(("", None));
        if !is_alike(name, &current) {
            let kind = (*target).type_id();
            let mut variants: Vec<_> =
                resources::optional_variants(kind).into_iter().chain(reader.workshop.variants(kind)).collect();
            let names: Vec<_> = variants.iter().map(|variant| variant_of(&**variant).unwrap_or_default()).collect();
            let Some(index) = find_named(name, &names) else {
                return change
                    .refuse(&key, format!("{} is not one of its choices{}", change.wanted, suggestion(name, names)));
            };
            target.set(variants.swap_remove(index)).or_else(|_| change.refuse(&key, "it cannot be changed"))?;
        }
        let Some(contents) = contents else { return Ok(()) };
        (change, key) = (change.within(contents), format!("{key}.{name}"));
    }
    let mut result = Ok(());
    target.fields_mut(&mut |fields| {
        let keys: Vec<_> =
            fields.iter().map(|field| if field.read_only { "" } else { key_of(field.metadata) }).collect();
        let mut write_field = |index: usize, change: Change, key: &str| {
            let about = fields[index].metadata;
            write(fields[index].value.field_value_as_reflect_mut(), Some(about), change, key, reader)
        };
        result = match change.wanted {
            _ if keys == ["0"] => write_field(0, change, &key),
            Value::Table(table) => table.0.iter().try_for_each(|field| match find_named(&field.key, &keys) {
                Some(index) => write_field(index, change.within(field), &format!("{key}.{}", field.key)),
                None => change
                    .within(field)
                    .refuse(&key, format!("`{}` is not known{}", field.key, suggestion(&field.key, &keys))),
            }),
            _ => change.refuse(&key, format!("it is a group of values{}", suggestion("", &keys))),
        };
    });
    result
}

fn list(target: &mut dyn Reflect, change: Change, key: &str, reader: Reader) -> Result<(), Refusal> {
    let Value::List(wanted) = change.wanted else {
        return change.refuse(key, "expected a list, or the number of an item that it has");
    };
    let mut result = Ok(());
    target.as_list_mut(&mut |list| {
        let Some(list) = list else { return };
        while list.reflect_len() > wanted.len() {
            list.reflect_pop();
        }
        result = wanted.iter().enumerate().try_for_each(|(index, wanted)| {
            let mut change = change.at_index(index, wanted);
            if index == list.reflect_len() {
                grow(list, reader);
                change.before = None;
            }
            match list.reflect_index_mut(index) {
                Some(item) => write(item, None, change, &format!("{key}.{index}"), reader),
                None => change.refuse(
                    key,
                    "an item of this kind of list cannot be made; register its type with `Registry::list_of`",
                ),
            }
        });
    });
    result
}

/// Reflection cannot make an item, but a list turns down one of the wrong type.
fn grow(list: &mut dyn ReflectList, reader: Reader) {
    macro_rules! blanks {
        ($($kind:ty),*) => { [$((|| Box::new(<$kind>::default())) as fn() -> Box<dyn Reflect>),*] };
    }
    let common =
        blanks!(f32, u32, i32, bool, String, Color, Vector2<f32>, Vector3<f32>, Surface, GeometrySource, Property);
    let handles = blanks!(Handle<Node>, Handle<Mesh>, Handle<RigidBody>, Handle<Collider>);
    let copy = list.reflect_index(0).and_then(Reflect::try_clone_box);
    let blanks = common.into_iter().chain(handles).map(|blank| blank());
    blanks
        .chain(reader.workshop.registry.blank_items())
        .chain(copy)
        .chain(reader.workshop.first_variants())
        .any(|item| list.reflect_push(item).is_ok());
}

fn leaf(target: &mut dyn Reflect, about: Option<&FieldMetadata>, wanted: &Value, reader: Reader) -> Result<(), String> {
    if reader.leaf(target).as_ref() == Some(wanted) {
        return Ok(());
    }
    let text = || match wanted {
        Value::Text(text) => Ok(text.as_str()),
        other => Err(format!("{other} is not text in quotes")),
    };
    if links::handle_in(target).is_some() {
        let node = links::resolve(reader.graph, reader.owner, text()?)?;
        target.as_handle_mut(&mut |handle| {
            if let Some(handle) = handle {
                handle.reflect_set_index(node.index());
                handle.reflect_set_generation(node.generation());
            }
        });
        return Ok(());
    }
    let new: Box<dyn Reflect> = match target.type_name() {
        _ if number_in(target).is_some() => scalar(target, about, number(wanted)?)?,
        _ if resources::is_resource(target) => resources::load_for(target, text()?, reader.workshop)?,
        _ if cast::<ImmutableString>(target).is_some() => Box::new(ImmutableString::new(text()?)),
        _ if cast::<String>(target).is_some() => Box::new(text()?.to_owned()),
        _ if cast::<Color>(target).is_some() => {
            Box::new(colour(text()?).ok_or(format!("{wanted} is not a colour such as \"#ff8800\""))?)
        }
        _ if cast::<Vector2<f32>>(target).is_some() => Box::new(Vector2::from(numbers(wanted)?)),
        _ if cast::<Vector3<f32>>(target).is_some() => Box::new(Vector3::from(numbers(wanted)?)),
        _ if cast::<Vector4<f32>>(target).is_some() => Box::new(Vector4::from(numbers(wanted)?)),
        _ if cast::<Rect<f32>>(target).is_some() => {
            Box::new(numbers(wanted).map(|[x, y, width, height]| Rect::<f32>::new(x, y, width, height))?)
        }
        _ if cast::<Curve>(target).is_some() => {
            let Value::List(keys) = wanted else {
                return Err("expected a list of keys, such as [[0, 0], [1, 1]]".to_owned());
            };
            Box::new(curve::from_numbers(&keys.iter().map(any_numbers).collect::<Result<Vec<_>, _>>()?)?)
        }
        "bool" => match wanted {
            Value::Switch(on) => Box::new(*on),
            other => return Err(format!("{other} is not true or false")),
        },
        _ => {
            let [x, y, z] = numbers(wanted)?.map(|degrees: f32| f64::from(degrees).to_radians());
            let about = UnitQuaternion::<f64>::from_axis_angle;
            Box::new(
                (about(&Vector3::y_axis(), y) * about(&Vector3::x_axis(), x) * about(&Vector3::z_axis(), z))
                    .cast::<f32>(),
            )
        }
    };
    target.set(new).map(drop).map_err(|_| "it cannot be changed".to_owned())
}

fn number(value: &Value) -> Result<f64, String> {
    match value {
        Value::Number(number) if (*number as f32).is_finite() => Ok(*number),
        other => Err(format!("{other} is not a number that a scene can hold")),
    }
}

fn numbers<const N: usize>(value: &Value) -> Result<[f32; N], String> {
    let Value::List(items) = value else { return Err(format!("expected a list of {N} numbers")) };
    any_numbers(value)?.try_into().map_err(|_| format!("expected {N} numbers, found {}", items.len()))
}

fn any_numbers(value: &Value) -> Result<Vec<f32>, String> {
    let Value::List(items) = value else { return Err(format!("{value} is not a list of numbers")) };
    items.iter().map(|item| number(item).map(|number| number as f32)).collect()
}

fn scalar(like: &dyn Reflect, about: Option<&FieldMetadata>, number: f64) -> Result<Box<dyn Reflect>, String> {
    let least = about.and_then(|about| about.min_value).unwrap_or(f64::NEG_INFINITY);
    let most = about.and_then(|about| about.max_value).unwrap_or(f64::INFINITY);
    if !(least..=most).contains(&number) {
        return Err(format!("{number} is out of its range of {least} to {most}"));
    }
    let unfit = |_| format!("{number} is not a whole number that it can hold");
    macro_rules! whole {
        ($($kind:ident),*) => {
            match like.type_name() {
                "f32" => Box::new(number as f32),
                "f64" => Box::new(number),
                $(stringify!($kind) => Box::new(number.to_string().parse::<$kind>().map_err(unfit)?),)*
                _ => Box::new(BitMask(number.to_string().parse().map_err(unfit)?)),
            }
        };
    }
    Ok(whole!(u8, u16, u32, u64, usize, i8, i16, i32, i64))
}

fn colour(text: &str) -> Option<Color> {
    let digits = text
        .strip_prefix('#')
        .filter(|digits| [6, 8].contains(&digits.len()) && digits.chars().all(|digit| digit.is_ascii_hexdigit()))?;
    let [red, green, blue, alpha] = u32::from_str_radix(&format!("{digits:f<8}"), 16).ok()?.to_be_bytes();
    Some(Color::from_rgba(red, green, blue, alpha))
}
