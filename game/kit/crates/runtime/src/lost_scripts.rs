//! The engine drops a script that it cannot read, and those after it, without a word. So the scripts on each node are
//! counted against the file.

use fyrox::{core::Uuid, script::constructor::ScriptConstructorContainer};
use magpie_core::tuning::prelude::*;

/// How each report of one begins.
pub const LOST_SCRIPT: &str = "a script failed to load";

/// `visitor` holds the file that `graph` was read from.
pub fn find(graph: &Graph, visitor: &mut Visitor, known: &ScriptConstructorContainer) -> Vec<(Handle<Node>, String)> {
    let lost_on = |(handle, node): (Handle<Node>, &Node)| {
        let record = format!("Item{}", handle.index());
        let regions = ["Scene", "Graph", "Pool", "Records", &record, "Payload", "Data", "NodeData"];
        let id = *within(visitor, &regions, stored_scripts)?.get(node.script_count())?;
        let why = known
            .map()
            .get(&id)
            .map_or(format!("no script has the id {id}"), |it| format!("{} cannot read its values", it.name));
        Some((handle, format!("{LOST_SCRIPT}: {why}")))
    };
    graph.pair_iter().filter_map(lost_on).collect()
}

fn within<T>(visitor: &mut Visitor, regions: &[&str], read: fn(&mut Visitor) -> Option<T>) -> Option<T> {
    match regions.split_first() {
        Some((first, rest)) => within(&mut *visitor.enter_region(first).ok()?, rest, read),
        None => read(visitor),
    }
}

fn stored_scripts(node: &mut Visitor) -> Option<Vec<Uuid>> {
    #[derive(Default, Visit)]
    struct Record {
        type_uuid: Uuid,
    }
    let mut records = Vec::<Record>::new();
    if records.visit("Scripts", node).is_ok() {
        return Some(records.into_iter().map(|record| record.type_uuid).collect());
    }
    // What all nodes have in common is stored under a name that varies with the kind of node.
    ["Base", "Common", "BaseLight"].iter().find_map(|base| within(node, &[base], stored_scripts))
}
