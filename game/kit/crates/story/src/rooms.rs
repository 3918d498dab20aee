//! Levels within one scene.

use fyrox::{
    scene::{rigidbody::RigidBody, transform::Transform},
    script::Script,
};
use magpie_core::{Change, space::Vec3, tuning::prelude::*, world::Solid};
use std::collections::BTreeMap;

/// Makes this node and all below it a level, by the node's name, which can be active or dormant.
/// In `world.rgs` it stands for the scene of that name.
#[derive(Clone, Debug, Default, Reflect, Visit, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "6f0b0a57-30d4-4f0c-9b39-1f6c1c0a7a29")]
#[visit(optional)]
pub struct Level {
    /// Whether it is active in a new game.
    pub(super) active_at_start: InheritableVariable<bool>,
}

impl ScriptTrait for Level {}

/// For each room that has been changed, whether it is active.
type Changed = BTreeMap<String, bool>;

#[derive(Debug)]
struct Room {
    node: Handle<Node>,
    name: String,
    active_at_start: bool,
    first_state: Vec<Part>,
}

#[derive(Debug)]
struct Part {
    node: Handle<Node>,
    transform: Transform,
    is_enabled: bool,
    scripts: Vec<Script>,
}

/// Those of a scene, in the order of its tree. They are looked for once.
#[derive(Debug, Default)]
pub struct Rooms(Option<Vec<Room>>);

impl Rooms {
    fn all(&self) -> &[Room] {
        self.0.as_deref().unwrap_or_default()
    }

    pub fn find(&self, name: &str) -> Option<usize> {
        self.all().iter().position(|room| room.name == name)
    }

    /// Makes the scene agree with what a saved game holds. Returns whether it did not.
    pub fn follow(&mut self, graph: &mut Graph, changed: &Changed) -> bool {
        let mut has_changed = false;
        for room in self.0.get_or_insert_with(|| survey(graph, graph.get_root())) {
            let is_active = room.is_active(changed);
            if let Some(node) = graph.try_get_node_mut(room.node).ok().filter(|node| node.is_enabled() != is_active) {
                node.set_enabled(is_active);
                has_changed = true;
            }
        }
        has_changed
    }

    /// Returns the name of the room that this has woken.
    pub fn change(&mut self, index: usize, change: Change, graph: &mut Graph, changed: &mut Changed) -> Option<String> {
        let (all, named) = (self.all(), &self.all()[index]);
        let holds = |outer: &Room, inner: &Room| outer.first_state.iter().any(|part| part.node == inner.node);
        let (on, off): (_, Vec<_>) = match change {
            Change::Add => (Some(named), Vec::new()),
            Change::Alone => (Some(named), all.iter().filter(|it| !holds(it, named) && !holds(named, it)).collect()),
            Change::Deactivate => (None, vec![named]),
            Change::Reset => {
                named.first_state.iter().skip(1).for_each(|part| part.restore(graph));
                changed.retain(|name, _| {
                    !all.iter().any(|it| it.name == *name && it.node != named.node && holds(named, it))
                });
                (None, Vec::new())
            }
            Change::Advance => {
                let parent_of = |room: &Room| graph.try_get_node(room.node).ok().map(|node| node.parent());
                let sequence: Vec<_> = all.iter().filter(|room| parent_of(room) == parent_of(named)).collect();
                let next = sequence.iter().rposition(|room| room.is_active(changed)).map_or(0, |last| last + 1);
                (Some(*sequence.get(next)?), sequence[..next].to_vec())
            }
            _ => return None,
        };
        let woken = on.filter(|room| !room.is_active(changed)).map(|room| room.name.clone());
        changed
            .extend(off.iter().map(|room| (room.name.clone(), false)).chain(on.map(|room| (room.name.clone(), true))));
        self.follow(graph, changed);
        woken
    }
}

impl Room {
    fn is_active(&self, changed: &Changed) -> bool {
        changed.get(&self.name).copied().unwrap_or(self.active_at_start)
    }
}

fn survey(graph: &Graph, top: Handle<Node>) -> Vec<Room> {
    let part = |(node, it): (_, &Node)| Part {
        node,
        transform: it.local_transform().clone(),
        is_enabled: it.is_enabled(),
        scripts: it.scripts().cloned().collect(),
    };
    let own = graph[top].try_get_script::<Level>().map(|level| Room {
        node: top,
        name: graph[top].name_owned(),
        active_at_start: *level.active_at_start,
        first_state: graph.traverse_iter(top).map(part).collect(),
    });
    own.into_iter().chain(graph[top].children().iter().flat_map(|child| survey(graph, *child))).collect()
}

/// The names of a scene's levels, and whether each is active at the start.
pub fn listed_levels(graph: &Graph) -> Vec<(String, bool)> {
    survey(graph, graph.get_root()).into_iter().map(|room| (room.name, room.active_at_start)).collect()
}

impl Part {
    fn restore(&self, graph: &mut Graph) {
        let Ok(node) = graph.try_get_node_mut(self.node) else { return };
        node.set_enabled(self.is_enabled);
        node.set_local_transform(self.transform.clone());
        for (script, first) in
            node.scripts_mut().zip(&self.scripts).filter(|(_, first)| first.cast::<Solid>().is_none())
        {
            *script = first.clone();
        }
        if let Some(body) = node.cast_mut::<RigidBody>() {
            body.set_lin_vel(Vec3::zeros());
            body.set_ang_vel(Vec3::zeros());
        }
    }
}
