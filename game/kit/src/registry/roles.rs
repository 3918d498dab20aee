//! Calling scripts by the traits that they offer, while they are out of the graph.

use super::Registry;
use crate::{Behaviour, CameraRig, CameraStage, DeedScript, InputSource, Move, tuning::prelude::*};
use fyrox::{core::Uuid, script::Script};
use std::cell::Cell;

/// A trait by which the kit can call the script `S`. See [`ScriptEntry::role`](crate::ScriptEntry::role).
pub trait Role<S>: 'static {
    /// The script, as that trait.
    fn of(script: &mut S) -> &mut Self;
}

macro_rules! roles {
    ($($role:ident),*) => {
        $(impl<S: $role + 'static> Role<S> for dyn $role {
            fn of(script: &mut S) -> &mut Self {
                script
            }
        })*
    };
}
roles!(Behaviour, CameraRig, CameraStage, DeedScript, InputSource, Move);

pub(super) type Cast<R> = fn(&mut Script) -> Option<&mut R>;

/// Keeps a lent script's place. It has no size, so lending allocates nothing.
#[derive(Clone, Debug, Default, Reflect, Visit, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "6f0b0a57-30d4-4f0c-9b39-1f6c1c0a7aff")]
struct Vacancy;

impl ScriptTrait for Vacancy {}

fn take(graph: &mut Graph, node: Handle<Node>, slot: usize, is_wanted: impl Fn(&Script) -> bool) -> Option<Script> {
    let script = graph.try_get_node_mut(node).ok()?.script_mut(slot).filter(|script| is_wanted(script))?;
    Some(std::mem::replace(script, Script::new(Vacancy)))
}

/// It may have removed its own node meanwhile.
fn put_back(script: Script, graph: &mut Graph, node: Handle<Node>, slot: usize) {
    let place = graph.try_get_node_mut(node).ok().and_then(|node| node.script_mut(slot));
    if let Some(place) = place.filter(|place| place.cast::<Vacancy>().is_some()) {
        *place = script;
    }
}

fn slots(graph: &Graph, node: Handle<Node>) -> std::ops::Range<usize> {
    0..graph.try_get_node(node).map_or(0, |node| node.script_count())
}

/// Room for lent scripts and their slots, which is used again on every tick.
#[derive(Default)]
pub struct Spare(Cell<Vec<(usize, Script)>>);

impl std::fmt::Debug for Spare {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        out.write_str("Spare")
    }
}

/// The scripts of one node that have a role.
pub struct Lent<'a> {
    registry: &'a Registry,
    scripts: &'a mut [(usize, Script)],
}

impl Lent<'_> {
    /// In the order in which the node lists them.
    pub fn each<R: ?Sized + 'static>(&mut self) -> impl Iterator<Item = &mut R> {
        let registry = self.registry;
        self.scripts.iter_mut().filter_map(move |(_, script)| registry.role_of(script))
    }
}

impl Registry {
    pub(super) fn cast<R: ?Sized + 'static>(&self, id: Uuid) -> Option<Cast<R>> {
        self.roles.iter().filter(|(own, _)| *own == id).find_map(|(_, cast)| cast.downcast_ref().copied())
    }

    pub(super) fn role_of<'a, R: ?Sized + 'static>(&self, script: &'a mut Script) -> Option<&'a mut R> {
        self.cast::<R>(script.id())?(script)
    }

    pub(crate) fn has_role<R: ?Sized + 'static>(&self, node: &Node) -> bool {
        node.scripts().any(|script| self.cast::<R>(script.id()).is_some())
    }

    /// Calls each of a node's scripts that has the role and `is_wanted`, one after another.
    pub(crate) fn lend_each<R: ?Sized + 'static>(
        &self,
        graph: &mut Graph,
        node: Handle<Node>,
        is_wanted: impl Fn(&Script) -> bool,
        mut work: impl FnMut(&mut R, &mut Graph),
    ) {
        for slot in slots(graph, node) {
            let fits = |script: &Script| self.cast::<R>(script.id()).is_some() && is_wanted(script);
            let Some(mut script) = take(graph, node, slot, fits) else { continue };
            self.role_of(&mut script).into_iter().for_each(|role| work(role, graph));
            put_back(script, graph, node, slot);
        }
    }

    /// Lends all of a node's scripts that have any role, together.
    pub(crate) fn lend_all<T>(
        &self,
        graph: &mut Graph,
        node: Handle<Node>,
        spare: &Spare,
        work: impl FnOnce(&mut Lent, &mut Graph) -> T,
    ) -> T {
        let (mut scripts, has_any) = (spare.0.take(), |it: &Script| self.roles.iter().any(|(id, _)| *id == it.id()));
        scripts.extend(slots(graph, node).filter_map(|slot| Some((slot, take(graph, node, slot, has_any)?))));
        let result = work(&mut Lent { registry: self, scripts: &mut scripts }, graph);
        scripts.drain(..).for_each(|(slot, script)| put_back(script, graph, node, slot));
        spare.0.set(scripts);
        result
    }
}
