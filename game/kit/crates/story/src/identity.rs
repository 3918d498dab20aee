//! Keeps what she has achieved with the things that she achieved it on, whatever those are later called.
//!
//! Progress goes by names, as playtests and events do. Beside them it notes which node bore each name.

use crate::{Level, achievements};
use magpie_core::{Change, Event, Progress, progress::ARRIVAL, tuning::prelude::*};
use std::collections::{BTreeMap, BTreeSet};
use strum::VariantNames;

/// The same for as long as the node is in its scene, however it is renamed or moved.
///
/// A copy of a node keeps its id, and so does every instance of a prefab, so its handle counts too.
fn identity(kind: &str, node: Handle<Node>, graph: &Graph) -> String {
    let [scene, own] = [graph.get_root(), node].map(|node| graph[node].instance_id().0.as_u64_pair().1);
    format!("{kind} {:016x}-{}-{}", scene.rotate_left(32) ^ own, node.index(), node.generation())
}

/// All in a scene that progress can name: each one's kind, node and name.
fn nameable(graph: &Graph) -> impl Iterator<Item = (&'static str, Handle<Node>, String)> {
    let rooms = graph.pair_iter().filter(|(_, node)| node.has_script::<Level>());
    let things = achievements(graph).filter_map(|(node, event)| match event {
        Event::Checkpoint(id) => Some(("checkpoint", node, id)),
        Event::Trinket(id) => Some(("trinket", node, id)),
        Event::Gate(id) => Some(("gate", node, id)),
        Event::Quest(id) => Some(("quest", node, id)),
        _ => None,
    });
    rooms.map(|(handle, node)| ("room", handle, node.name_owned())).chain(things)
}

/// Of one kind of thing.
#[derive(Default)]
struct Renaming {
    /// Each old name, with a new one.
    pairs: Vec<(String, String)>,
    /// Old names that another thing bears still.
    kept: BTreeSet<String>,
}

impl Renaming {
    /// What `name` has become. All are renamed at once, so two may swap names.
    fn of(&self, name: &str) -> Vec<String> {
        let mut names = Vec::from_iter(self.pairs.iter().filter(|(old, _)| old == name).map(|(_, new)| new.clone()));
        if names.is_empty() || self.kept.contains(name) {
            names.insert(0, name.to_owned());
        }
        names
    }
}

/// Makes the place at which a deed has put her the last of her checkpoints.
pub fn note_arrival(progress: &mut Progress, name: &str, node: Handle<Node>, graph: &Graph) {
    progress.note_checkpoint(&format!("{ARRIVAL}{name}"));
    progress.identities.insert(identity("arrival", node, graph), name.to_owned());
}

/// Takes up the names that things in this scene have now.
pub fn follow_renames(progress: &mut Progress, graph: &Graph) {
    let places = Vec::from_iter(progress.checkpoints.iter().filter_map(|id| id.strip_prefix(ARRIVAL)));
    let indices = progress.identities.keys().filter_map(|key| key.strip_prefix("arrival ")?.split('-').nth(1));
    let known = indices.filter_map(|index| Some(graph.handle_from_index(index.parse().ok()?)));
    let known = known.filter(|node| {
        graph.is_valid_handle(*node) && progress.identities.contains_key(&identity("arrival", *node, graph))
    });
    let arrivals = known.chain(places.iter().filter_map(|name| magpie_core::space::named(graph, name).ok()));
    let arrivals = Vec::from_iter(arrivals.map(|node| ("arrival", node, graph[node].name_owned())));

    let (mut renamings, mut renamed) = (BTreeMap::<_, Renaming>::new(), BTreeSet::new());
    for (kind, node, name) in nameable(graph).chain(arrivals) {
        let identity = identity(kind, node, graph);
        if let Some(old) = progress.identities.insert(identity.clone(), name.clone()).filter(|old| *old != name) {
            renamings.entry(kind).or_default().pairs.push((old, name));
            renamed.insert(identity);
        }
    }
    for (kind, mut renaming) in renamings {
        let others = progress.identities.iter().filter(|(key, _)| key.starts_with(kind) && !renamed.contains(*key));
        renaming.kept = others.map(|(_, name)| name.clone()).collect();
        rename(progress, kind, renaming);
    }
}

fn rename(progress: &mut Progress, kind: &str, mut renaming: Renaming) {
    fn each<All: FromIterator<String> + IntoIterator<Item = String> + Default>(
        names: &mut All,
        now: impl Fn(&str) -> Vec<String>,
    ) {
        *names = std::mem::take(names).into_iter().flat_map(|name| now(&name)).collect();
    }
    match kind {
        "checkpoint" => each(&mut progress.checkpoints, |id| renaming.of(id)),
        "arrival" => each(&mut progress.checkpoints, |id| match id.strip_prefix(ARRIVAL) {
            Some(name) => renaming.of(name).iter().map(|name| format!("{ARRIVAL}{name}")).collect(),
            None => vec![id.to_owned()],
        }),
        "trinket" => each(&mut progress.trinkets, |id| renaming.of(id)),
        "gate" => each(&mut progress.gates, |id| renaming.of(id)),
        "room" => {
            let rooms = std::mem::take(&mut progress.rooms).into_iter();
            progress.rooms =
                rooms.flat_map(|(name, is_on)| renaming.of(&name).into_iter().map(move |it| (it, is_on))).collect();
            each(&mut progress.deeds_done, |receipt| with_last_name(receipt, Change::VARIANTS, &renaming));
        }
        _ => {
            // Listeners may wait for a prize's quest by either name.
            renaming.kept.extend(renaming.pairs.iter().map(|(old, _)| old.clone()));
            each(&mut progress.quests, |id| renaming.of(id));
            each(&mut progress.deeds_done, |receipt| with_last_name(receipt, &["Complete", "ResetQuest"], &renaming));
            each(&mut progress.deeds_done, |receipt| {
                let (quests, deed) = receipt.split_once(": ").unwrap_or_default();
                let quests = Vec::from_iter(quests.split(", ").filter_map(|quest| renaming.of(quest).pop()));
                vec![receipt.to_owned(), format!("{}: {deed}", quests.join(", "))]
            });
        }
    }
}

/// What a receipt for one of these `deeds` has become. It reads `QUESTS: DEED NAME`.
fn with_last_name(receipt: &str, deeds: &[&str], renaming: &Renaming) -> Vec<String> {
    match deeds.iter().find_map(|deed| Some((deed, receipt.split_once(&format!(": {deed} "))?))) {
        Some((deed, (quests, name))) => {
            renaming.of(name).iter().map(|name| format!("{quests}: {deed} {name}")).collect()
        }
        None => vec![receipt.to_owned()],
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Checkpoint, Gate, Treasure};
    use fyrox::scene::{base::BaseBuilder, pivot::PivotBuilder};

    fn add(name: &str, script: impl ScriptTrait, graph: &mut Graph) -> Handle<Node> {
        PivotBuilder::new(BaseBuilder::new().with_name(name).with_script(script)).build(graph).to_base()
    }

    fn saved([day, night, lamp, door, coin, gate]: [&str; 6]) -> Progress {
        Progress {
            checkpoints: vec![lamp.to_owned(), format!("arrival:{door}")],
            trinkets: [coin.to_owned()].into(),
            gates: [gate.to_owned()].into(),
            rooms: [(day.to_owned(), false), (night.to_owned(), true)].into(),
            deeds_done: [format!("dusk, bell: Advance {day}"), "dusk: Complete Day".to_owned()].into(),
            ..Default::default()
        }
    }

    #[test]
    fn everything_that_a_save_names_can_be_renamed_and_two_can_swap() {
        let graph = &mut Graph::new();
        let nodes = [
            add("Day", Level::default(), graph),
            add("Night", Level::default(), graph),
            add("Lamp", Checkpoint::default(), graph),
            add("Door", crate::Hint::default(), graph),
            add("Coin", Treasure::default(), graph),
            add("Gate", Gate::default(), graph),
        ];
        let mut progress = saved(["Day", "Night", "Lamp", "Door", "Coin", "Gate"]);
        follow_renames(&mut progress, graph);
        let names = ["Night", "Day", "Lantern", "Porch: east", "Penny", "Wicket"];
        nodes.iter().zip(names).for_each(|(node, name)| graph[*node].set_name(name));
        follow_renames(&mut progress, graph);
        assert_eq!(Progress { identities: BTreeMap::new(), ..progress }, saved(names));
    }

    #[test]
    fn a_copy_is_another_thing_and_a_namesake_elsewhere_keeps_its_name() {
        let (mut hall, mut attic) = (Graph::new(), Graph::new());
        let coin = add("Coin", Treasure::default(), &mut hall);
        add("Coin", Treasure::default(), &mut attic);
        let mut progress = Progress { trinkets: ["Coin".to_owned()].into(), ..Default::default() };
        [&attic, &hall].into_iter().for_each(|scene| follow_renames(&mut progress, scene));
        let (copy, _) = hall.copy_node_inplace(coin, &mut |_, _| true);
        hall[copy].set_name("Copy");
        hall[coin].set_name("Penny");
        follow_renames(&mut progress, &hall);
        assert_eq!(Vec::from_iter(&progress.trinkets), ["Coin", "Penny"]);
    }
}
