//! From text to an outline, keeping the line of everything.

use super::{
    Refusal,
    entry::{Entry, Origin, Outline},
    refuse,
    value::{Field, Table, Value},
};
use magpie_kit::tooling::{is_alike, suggestion};
use std::ops::Range;
use toml_edit::{Document, Item, TableLike};

pub fn outline(text: &str) -> Result<Outline, Refusal> {
    let lines = Lines(text.match_indices('\n').map(|(offset, _)| offset).collect());
    let document = Document::parse(text).or_else(|why| refuse(lines.of(why.span()), why.message()))?;
    if document.is_empty() {
        return refuse(1, "the outline is empty; it needs a [root] or a [[node]]");
    }
    let mut outline = Outline::default();
    let mut nodes = Vec::new();
    for (key, item) in document.iter() {
        let line = lines.of_key(document.as_table(), key);
        let table = || item.as_table_like().map_or_else(|| refuse(line, format!("write it as [{key}]")), Ok);
        match key.to_lowercase().as_str() {
            "scene" => outline.settings = lines.table(table()?)?,
            "root" if table()?.iter().any(|(key, _)| is_alike(key, "child")) => {
                return refuse(line, "the root's children are written as [[node]]");
            }
            "root" => outline.root = lines.entry(table()?, line)?,
            "node" => nodes.extend(lines.entries(item, line)?),
            _ => return refuse(line, format!("`{key}` is not known{}", suggestion(key, ["scene", "root", "node"]))),
        }
    }
    outline.root.line = outline.root.line.max(1);
    outline.root.children = nodes;
    Ok(outline)
}

/// The offset of each line's end.
struct Lines(Vec<usize>);

impl Lines {
    fn of(&self, span: Option<Range<usize>>) -> usize {
        self.0.partition_point(|end| *end < span.as_ref().map_or(0, |span| span.start)) + 1
    }

    fn of_key(&self, table: &dyn TableLike, key: &str) -> usize {
        self.of(table.key(key).and_then(toml_edit::Key::span))
    }

    fn entries(&self, item: &Item, line: usize) -> Result<Vec<Entry>, Refusal> {
        let Some(tables) = item.as_array_of_tables() else {
            return refuse(line, "nodes are written as [[node]] and [[node.child]]");
        };
        let named =
            |entry: Entry| if entry.name.is_some() { Ok(entry) } else { refuse(entry.line, "this node has no `name`") };
        tables.iter().map(|table| self.entry(table, self.of(table.span())).and_then(named)).collect()
    }

    fn entry(&self, table: &dyn TableLike, line: usize) -> Result<Entry, Refusal> {
        let mut entry = Entry { line, ..Default::default() };
        for (key, item) in table.iter() {
            let line = self.of_key(table, key);
            let text = |text: Option<&str>| {
                text.map_or_else(|| refuse(line, format!("{key}: expected text in quotes")), |text| Ok(text.to_owned()))
            };
            match key.to_lowercase().as_str() {
                "type" | "prefab" if entry.origin != Origin::Part => {
                    return refuse(line, "give either `type` or `prefab`, not both");
                }
                "type" => entry.origin = Origin::Type(text(item.as_str())?),
                "prefab" => entry.origin = Origin::Prefab(text(item.as_str())?),
                "name" => entry.name = Some(text(item.as_str())?),
                "id" => match item.as_integer().and_then(|id| id.try_into().ok()) {
                    None => return refuse(line, "id: expected a whole number from an outline of this scene"),
                    id => entry.id = id,
                },
                "scripts" => match item.as_array() {
                    Some(names) => {
                        entry.scripts = Some(names.iter().map(|name| text(name.as_str())).collect::<Result<_, _>>()?)
                    }
                    None => return refuse(line, "scripts: expected a list of names"),
                },
                "child" => entry.children.extend(self.entries(item, line)?),
                _ => entry.values.0.push(Field { key: key.to_owned(), value: self.item(item, line)?, line }),
            }
        }
        Ok(entry)
    }

    fn table(&self, table: &dyn TableLike) -> Result<Table, Refusal> {
        let field = |(key, item): (&str, &Item)| {
            let line = self.of_key(table, key);
            Ok(Field { key: key.to_owned(), value: self.item(item, line)?, line })
        };
        table.iter().map(field).collect::<Result<_, _>>().map(Table)
    }

    fn item(&self, item: &Item, line: usize) -> Result<Value, Refusal> {
        match item {
            Item::Value(value) => self.value(value, line),
            Item::Table(table) => self.table(table).map(Value::Table),
            _ => refuse(line, "only `node` and `child` take double brackets"),
        }
    }

    fn value(&self, value: &toml_edit::Value, line: usize) -> Result<Value, Refusal> {
        use toml_edit::Value as Toml;
        Ok(match value {
            Toml::Boolean(on) => Value::Switch(*on.value()),
            Toml::Integer(whole) => Value::Number(*whole.value() as f64),
            Toml::Float(decimal) => Value::Number(*decimal.value()),
            Toml::String(text) => Value::Text(text.value().clone()),
            Toml::Array(items) => {
                Value::List(items.iter().map(|item| self.value(item, line)).collect::<Result<_, _>>()?)
            }
            Toml::InlineTable(table) => Value::Table(self.table(table)?),
            Toml::Datetime(_) => return refuse(line, "nothing in a scene takes a date"),
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use fyrox::core::rand::{Rng, SeedableRng, rngs::StdRng};

    #[test]
    fn damage_is_refused_by_line_or_gives_an_outline_that_prints_and_reads_back() {
        let whole = "[scene]\nsky = 1\n[root]\nname = 'é'\n[[node]]\nname = 'A'\nid = 3\ntype = 'Pivot'\nscripts = ['Mover']\n\
            Mover.travel = [0, 4, 0]\n[[node.child]]\nname = 'B'\ncues = [{ deed = { Show = { node = '..' } } }]";
        let scraps = ["-", "9", "e9", "nan", "'", "[", "]", "{", "\n", "=", ".", "İ", "\\", "\"", "\0", ""];
        let (mut dice, mut accepted) = (StdRng::seed_from_u64(13), 0);
        for _ in 0..5000 {
            let mut letters: Vec<_> = whole.chars().map(String::from).collect();
            let at = dice.gen_range(0..letters.len());
            letters[at] = scraps[dice.gen_range(0..scraps.len())].to_owned();
            match outline(&letters.concat()).map(|read| read.to_string()) {
                Ok(printed) => {
                    assert_eq!(outline(&printed).map(|again| again.to_string()), Ok(printed));
                    accepted += 1;
                }
                Err(refusal) => assert!((1..=14).contains(&refusal.line), "{refusal:?}"),
            }
        }
        assert!(accepted > 100);
    }
}
