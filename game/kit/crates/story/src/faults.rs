//! What a scene's wiring says, for the scene checker and for playtests.

use crate::{
    Cue, Doorway, Gate, Handheld, Hint, Level, Line, Listener, Trigger, Unseen, Usable, achievements, arrival_in,
};
use fyrox::scene::{rigidbody::RigidBody, sound::Sound};
use magpie_core::{
    Change, Deed, Event, Placed, Registry,
    spelling::suggestion,
    tuning::{kind_of, prelude::*},
    world::Solid,
};

/// A script that takes part in the story, so that the scene checker and playtests can tell a right name from a wrong one.
pub trait Wired {
    /// The quests that it can complete.
    fn quests(&self) -> Vec<String> {
        Vec::new()
    }

    /// The quests that it waits for.
    fn awaited(&self) -> Vec<String> {
        Vec::new()
    }

    /// The cues that it can set off.
    fn cues(&self) -> &[Cue] {
        &[]
    }
}

magpie_core::role!(Wired);

/// A feature may be missing from the game, so its scripts go by the names of their types.
fn has_kind(node: &Node, kind: &str) -> bool {
    node.scripts().any(|script| kind_of(script) == kind)
}

fn deeds<'a>(node: &'a Node, registry: &Registry) -> impl Iterator<Item = &'a Deed> {
    let reactions = node.try_get_scripts::<Listener>().flat_map(|it| it.reactions.iter()).flat_map(|it| &it.cues);
    let triggers = node.try_get_scripts::<Trigger>().flat_map(|it| it.cues.iter());
    let uses = node.try_get_scripts::<Usable>().flat_map(|it| it.cues.iter());
    let others = registry.roles::<dyn Wired>(node).flat_map(|it| it.cues());
    let backs = node.try_get_scripts::<Handheld>().flat_map(|it| it.turned_over.iter());
    let unseen = node.try_get_scripts::<Unseen>().flat_map(|it| it.cues.iter());
    reactions.chain(triggers).chain(uses).chain(backs).chain(unseen).chain(others).map(|cue| &cue.deed)
}

fn awaited_quests(node: &Node) -> impl Iterator<Item = &String> {
    let reactions = node.try_get_scripts::<Listener>().flat_map(|it| it.reactions.iter()).flat_map(|it| &it.quests);
    let triggers = node.try_get_scripts::<Trigger>().flat_map(|it| it.when.quests());
    let hints = node.try_get_scripts::<Hint>().flat_map(|it| it.when.quests());
    let unseen = node.try_get_scripts::<Unseen>().flat_map(|it| it.when.quests());
    reactions
        .chain(triggers)
        .chain(hints)
        .chain(unseen)
        .chain(node.try_get_scripts::<Usable>().flat_map(|it| it.when.quests()))
}

/// Each level that it names, and the node there at which she arrives.
fn destinations<'a>(node: &'a Node, registry: &Registry) -> impl Iterator<Item = (&'a str, &'a str)> {
    let changes = deeds(node, registry).filter_map(|deed| match deed {
        Deed::ChangeLevel { level, arrival, change } => {
            Some((level.as_str(), if *change == Change::Advance { "" } else { arrival.as_str() }))
        }
        _ => None,
    });
    changes.chain(node.try_get_scripts::<Doorway>().map(Doorway::destination))
}

/// Every event with a name that can come of this scene.
pub fn happenings(graph: &Graph, registry: &Registry) -> Vec<Event> {
    let mut all: Vec<_> = achievements(graph).map(|(_, event)| event).collect();
    for node in graph.linear_iter() {
        let named = [
            (node.has_script::<Line>(), Event::Line as fn(_) -> _),
            (node.has_script::<Usable>(), Event::Use),
            (has_kind(node, "Shot"), Event::Shot),
            (node.has_script::<Level>(), Event::Level),
            (node.has_script::<Unseen>(), Event::Unseen),
        ];
        all.extend(registry.roles::<dyn Wired>(node).flat_map(|it| it.quests()).map(Event::Quest));
        let kept_as = node.try_get_scripts::<Unseen>().map(|it| it.quest.to_string()).filter(|quest| !quest.is_empty());
        all.extend(kept_as.map(Event::Quest));
        all.extend(named.into_iter().filter(|(has, _)| *has).map(|(_, event)| event(node.name_owned())));
        all.extend(
            destinations(node, registry).filter(|(it, _)| !it.is_empty()).map(|(it, _)| Event::Level(it.to_owned())),
        );
        all.extend(deeds(node, registry).filter_map(|deed| match deed {
            Deed::Complete { quest } => Some(Event::Quest(quest.clone())),
            Deed::ResetQuest { quest } => Some(Event::QuestReset(quest.clone())),
            _ => None,
        }));
    }
    all
}

/// All that can be in a saved game's `deeds_done` for this scene.
pub fn receipts(graph: &Graph) -> Vec<String> {
    let mut all = Vec::new();
    for node in graph.linear_iter() {
        for reaction in node.try_get_scripts::<Listener>().flat_map(|it| it.reactions.iter()) {
            all.extend(reaction.cues.iter().filter_map(|cue| cue.receipt_for(&reaction.quests.join(", "))));
        }
        for unseen in node.try_get_scripts::<Unseen>() {
            all.extend(unseen.cues.iter().filter_map(|cue| cue.receipt_for(&unseen.quest)));
        }
    }
    all
}

pub(crate) fn needs_a_usable(_: &Handheld, placed: &Placed) -> Result<(), String> {
    let usable = placed.graph[placed.node].try_get_script::<Usable>();
    usable.map(drop).ok_or_else(|| "a Usable on the same node, or she cannot pick it up".to_owned())
}

/// Each with its node. `others` are the names of the scenes beside this one, which `read` loads if they are needed.
pub fn wiring_faults(
    graph: &Graph,
    registry: &Registry,
    others: &[String],
    read: impl Fn(&str, &mut dyn FnMut(&Graph)),
) -> Vec<(Handle<Node>, String)> {
    let quests_of = |graph: &Graph| {
        happenings(graph, registry).into_iter().filter_map(|event| match event {
            Event::Quest(name) => Some(name),
            Event::Checkpoint(_) => Some(event.to_string()),
            _ => None,
        })
    };
    let (mut completed, mut unread, mut faults) = (Vec::from_iter(quests_of(graph)), others.iter(), Vec::new());
    completed.extend(registry.moves().iter().filter(|it| it.starts_locked).map(|it| format!("unlock:{}", it.name)));
    let rooms: Vec<_> = graph.linear_iter().filter(|node| node.has_script::<Level>()).map(|it| it.name()).collect();
    for (handle, node) in graph.pair_iter() {
        let mut found = Vec::new();
        let of_others = Vec::from_iter(registry.roles::<dyn Wired>(node).flat_map(|it| it.awaited()));
        let is_a_count = |quest: &str| quest.strip_prefix("trinkets:").is_some_and(|it| it.parse::<usize>().is_ok());
        for quest in awaited_quests(node).chain(&of_others).filter(|quest| !is_a_count(quest)) {
            while let Some(other) = (!completed.contains(quest)).then(|| unread.next()).flatten() {
                read(other, &mut |graph| completed.extend(quests_of(graph)));
            }
            if !completed.contains(quest) {
                found.push(format!("nothing completes the quest `{quest}`{}", suggestion(quest, &completed)));
            }
        }
        for (level, arrival) in destinations(node, registry) {
            let is_here = level.is_empty() || rooms.contains(&level);
            if !is_here && !others.iter().any(|other| other == level) {
                let known = others.iter().map(String::as_str).chain(rooms.iter().copied());
                found.push(format!("there is no level `{level}`{}", suggestion(level, known)));
                continue;
            }
            let mut look = |graph: &Graph| found.extend(arrival_in(graph, arrival).err());
            match (arrival.is_empty() && !node.has_script::<Doorway>(), is_here) {
                (true, _) => {}
                (_, true) => look(graph),
                (_, false) => read(level, &mut look),
            }
        }
        let held = Vec::from_iter(node.try_get_scripts().filter_map(Trigger::shot).map(|shot| Deed::PlayShot { shot }));
        found.extend(deeds(node, registry).chain(&held).filter_map(|deed| misfit(deed, graph)));
        faults.extend(found.into_iter().map(|fault| (handle, fault)));
    }
    faults
}

/// A deed that is aimed at the wrong kind of node.
fn misfit(deed: &Deed, graph: &Graph) -> Option<String> {
    let at = |node: &Handle<Node>| graph.try_get_node(*node).ok();
    let (node, fits, what) = match deed {
        Deed::Open { gate } => (gate, at(gate)?.has_script::<Gate>(), "has no Gate script"),
        Deed::Board { craft } => (craft, has_kind(at(craft)?, "Craft"), "has no Craft script"),
        Deed::Say { line } => (line, at(line)?.has_script::<Line>(), "has no Line script"),
        Deed::PlaySound { sound } => (sound, at(sound)?.cast::<Sound>().is_some(), "is no Sound node"),
        Deed::PlayShot { shot } | Deed::EndShot { shot } => (shot, has_kind(at(shot)?, "Shot"), "has no Shot script"),
        Deed::Shake { tremor } => (tremor, has_kind(at(tremor)?, "Tremor"), "has no Tremor script"),
        Deed::Move { node, .. } => {
            let is_body = at(node)?.cast::<RigidBody>().is_some();
            let is_solid = graph.traverse_iter(*node).any(|(_, below)| below.has_script::<Solid>());
            (node, is_body || !is_solid, "is no rigid body, so its solids would stay behind")
        }
        _ => return None,
    };
    (!fits).then(|| format!("{}: {} {what}", deed.as_ref(), graph[*node].name()))
}
