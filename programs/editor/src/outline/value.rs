//! Values as an outline holds them.

use magpie_kit::tooling::{find_named, is_alike};
use std::fmt::{self, Write};

#[derive(Clone, Debug)]
pub enum Value {
    Switch(bool),
    Number(f64),
    Text(String),
    List(Vec<Value>),
    Table(Table),
}

#[derive(Clone, Debug, Default)]
pub struct Table(pub Vec<Field>);

#[derive(Clone, Debug)]
pub struct Field {
    pub key: String,
    pub value: Value,
    /// In the outline that it was read from; 0 if it came from a scene.
    pub line: usize,
}

impl PartialEq for Value {
    fn eq(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Switch(a), Self::Switch(b)) => a == b,
            (Self::Number(a), Self::Number(b)) => a == b || a.is_nan() && b.is_nan(),
            (Self::Text(a), Self::Text(b)) => a == b,
            (Self::List(a), Self::List(b)) => a == b,
            (Self::Table(a), Self::Table(b)) => {
                a.0.len() == b.0.len() && a.0.iter().all(|field| b.get(&field.key) == Some(&field.value))
            }
            _ => false,
        }
    }
}

impl Table {
    pub fn get(&self, key: &str) -> Option<&Value> {
        self.0.iter().find(|field| field.key == key).map(|field| &field.value)
    }

    pub fn push(&mut self, key: impl Into<String>, value: Value) {
        self.0.push(Field { key: key.into(), value, line: 0 });
    }

    /// The fields that differ from `baseline`, and of those only the parts that differ.
    pub fn minus(&self, baseline: &Self) -> Self {
        let differing = self
            .0
            .iter()
            .filter_map(|field| Some(Field { value: field.value.minus(baseline.get(&field.key))?, ..field.clone() }));
        Self(differing.collect())
    }

    /// The inverse of `minus`. Keys keep the letter case that they have here.
    pub fn plus(&self, changes: &Self) -> Self {
        let mut sum = self.clone();
        for change in &changes.0 {
            match find_named(&change.key, sum.0.iter().map(|field| &field.key)).map(|index| &mut sum.0[index]) {
                Some(field) => (field.value, field.line) = (field.value.plus(&change.value), change.line),
                None => sum.0.push(change.clone()),
            }
        }
        sum
    }

    /// As lines of dotted keys.
    pub fn write_lines(&self, prefix: &str, out: &mut impl Write) -> fmt::Result {
        self.0.iter().try_for_each(|field| match &field.value {
            Value::Table(inner) if !inner.0.is_empty() => {
                inner.write_lines(&format!("{prefix}{}.", key(&field.key)), out)
            }
            value => writeln!(out, "{prefix}{} = {value}", key(&field.key)),
        })
    }
}

impl Value {
    /// The variant's name and contents, taking this to stand for an enum: `"Static"` or `Ball.radius = 1`.
    pub fn as_variant(&self) -> Option<(&str, Option<&Field>)> {
        match self {
            Self::Text(name) => Some((name, None)),
            Self::Table(Table(fields)) if fields.len() == 1 => Some((&fields[0].key, fields.first())),
            _ => None,
        }
    }

    fn is_other_variant_than(&self, other: &Self) -> bool {
        let own = self.as_variant().filter(|(name, _)| name.starts_with(char::is_uppercase));
        own.zip(other.as_variant()).is_some_and(|((name, _), (other, _))| !is_alike(name, other))
    }

    fn minus(&self, baseline: Option<&Self>) -> Option<Self> {
        match (self, baseline) {
            (_, Some(baseline)) if self == baseline => None,
            (Self::Table(table), Some(Self::Table(base))) => Some(Self::Table(table.minus(base))),
            (Self::List(items), Some(Self::List(base)))
                if items.len() == base.len() && matches!(items[0], Self::Table(_)) =>
            {
                Some(Self::Table(by_index(items).minus(&by_index(base))))
            }
            _ => Some(self.clone()),
        }
    }

    fn plus(&self, change: &Self) -> Self {
        match (self, change) {
            (Self::Table(table), Self::Table(changes)) if !self.is_other_variant_than(change) => {
                Self::Table(table.plus(changes))
            }
            (Self::List(items), Self::Table(changes))
                if changes.0.iter().all(|change| by_index(items).get(&change.key).is_some()) =>
            {
                Self::List(by_index(items).plus(changes).0.into_iter().map(|field| field.value).collect())
            }
            _ => change.clone(),
        }
    }
}

fn by_index(items: &[Value]) -> Table {
    Table(
        items
            .iter()
            .enumerate()
            .map(|(index, item)| Field { key: index.to_string(), value: item.clone(), line: 0 })
            .collect(),
    )
}

fn key(name: &str) -> String {
    toml_edit::Key::new(name).to_string()
}

impl fmt::Display for Value {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Switch(on) => write!(out, "{on}"),
            Self::Number(number) if number.is_nan() => out.write_str("nan"),
            Self::Number(number) if number.is_finite() && number.abs() >= 1e15 => write!(out, "{number:e}"),
            Self::Number(number) => write!(out, "{}", number + 0.0),
            // TOML's writer would spread some text over several lines, which an inline table cannot hold.
            Self::Text(text) => {
                out.write_char('"')?;
                text.chars().try_for_each(|letter| match letter {
                    '"' | '\\' => write!(out, "\\{letter}"),
                    _ if letter.is_control() => write!(out, "\\u{:04X}", u32::from(letter)),
                    _ => out.write_char(letter),
                })?;
                out.write_char('"')
            }
            Self::List(items) => {
                write!(out, "[{}]", items.iter().map(ToString::to_string).collect::<Vec<_>>().join(", "))
            }
            Self::Table(table) => {
                let fields: Vec<_> =
                    table.0.iter().map(|field| format!("{} = {}", key(&field.key), field.value)).collect();
                write!(out, "{{ {} }}", fields.join(", "))
            }
        }
    }
}
