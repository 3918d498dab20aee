//! An outline, whether it was read from text or made from a scene.

use super::value::{Table, Value};
use magpie_kit::tooling::is_alike;
use std::fmt;

#[derive(Debug, Default)]
pub struct Outline {
    pub settings: Table,
    pub root: Entry,
}

#[derive(Clone, Debug, Default)]
pub enum Origin {
    /// A kind of node, such as `Mesh`.
    Type(String),
    /// An instance of the scene with this path.
    Prefab(String),
    /// It came with the prefab of an instance above it.
    #[default]
    Part,
}

impl PartialEq for Origin {
    fn eq(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Type(one), Self::Type(other)) => is_alike(one, other),
            (Self::Prefab(one), Self::Prefab(other)) => one == other,
            (one, other) => matches!((one, other), (Self::Part, Self::Part)),
        }
    }
}

#[derive(Debug, Default)]
pub struct Entry {
    pub line: usize,
    pub name: Option<String>,
    /// The index of the node's handle.
    pub id: Option<u32>,
    pub origin: Origin,
    /// Left out where they are its prefab's.
    pub scripts: Option<Vec<String>>,
    /// The node's own values, and a table for each script.
    pub values: Table,
    pub children: Vec<Entry>,
}

impl Entry {
    fn write(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let text = |text: &String| Value::Text(text.clone());
        let origin = match &self.origin {
            Origin::Type(kind) => Some(("type", text(kind))),
            Origin::Prefab(path) => Some(("prefab", text(path))),
            Origin::Part => None,
        };
        let heading = [
            self.name.as_ref().map(|name| ("name", text(name))),
            self.id.map(|id| ("id", Value::Number(id.into()))),
            origin,
            self.scripts.as_ref().map(|names| ("scripts", Value::List(names.iter().map(text).collect()))),
        ];
        heading.iter().flatten().try_for_each(|(key, value)| writeln!(out, "{key} = {value}"))?;
        self.values.write_lines("", out)
    }

    fn write_children(&self, header: &str, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.children.iter().try_for_each(|child| {
            writeln!(out, "\n[[{header}]]")?;
            child.write(out)?;
            child.write_children(&format!("{header}.child"), out)
        })
    }
}

impl fmt::Display for Outline {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        if !self.settings.0.is_empty() {
            writeln!(out, "[scene]")?;
            self.settings.write_lines("", out)?;
            writeln!(out)?;
        }
        writeln!(out, "[root]")?;
        self.root.write(out)?;
        self.root.write_children("node", out)
    }
}
