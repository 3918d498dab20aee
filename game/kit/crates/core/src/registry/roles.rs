//! Calling scripts by the traits that they offer.

use super::{Registry, ScriptKind};
use crate::{
    scripts::{HasGraph, put_back, slots, take},
    tuning::prelude::*,
};
use fyrox::script::Script;
use std::cell::Cell;

/// A trait by which a feature can call the script `S`. [`role!`](crate::role) makes a trait one.
pub trait Role<S>: 'static {
    /// The script, as that trait.
    fn of(script: &S) -> &Self;

    /// The same, to change it.
    fn of_mut(script: &mut S) -> &mut Self;

    /// Registers whatever else comes with a script in this role.
    fn announce(_registry: &mut Registry) {}
}

/// Makes a trait a [`Role`], so that any script can be registered with `.role::<dyn Trait>()`.
#[macro_export]
macro_rules! role {
    ($role:ident) => {
        impl<S: $role + 'static> $crate::Role<S> for dyn $role {
            fn of(script: &S) -> &Self {
                script
            }

            fn of_mut(script: &mut S) -> &mut Self {
                script
            }
        }
    };
}

pub(super) struct Casts<R: ?Sized> {
    pub shared: fn(&Script) -> Option<&R>,
    pub unique: fn(&mut Script) -> Option<&mut R>,
}

thread_local! {
    /// Room for lent scripts and their slots, so that a tick allocates none.
    static SPARE: Cell<Vec<(usize, Script)>> = const { Cell::new(Vec::new()) };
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
        self.scripts.iter_mut().filter_map(move |(_, script)| (registry.casts::<R>(script)?.unique)(script))
    }
}

impl ScriptKind {
    pub(crate) fn has_role<R: ?Sized + 'static>(&self) -> bool {
        self.casts::<R>().is_some()
    }

    fn casts<R: ?Sized + 'static>(&self) -> Option<&Casts<R>> {
        self.roles.iter().find_map(|casts| casts.downcast_ref())
    }
}

impl Registry {
    fn casts<R: ?Sized + 'static>(&self, script: &Script) -> Option<&Casts<R>> {
        self.kind(script)?.casts()
    }

    /// The script in this role, if it has that.
    pub fn role_of<'a, R: ?Sized + 'static>(&self, script: &'a Script) -> Option<&'a R> {
        (self.casts::<R>(script)?.shared)(script)
    }

    /// Each of the node's scripts that has the role.
    pub fn roles<'a, R: ?Sized + 'static>(&self, node: &'a Node) -> impl Iterator<Item = &'a R> {
        node.scripts().filter_map(|script| self.role_of(script))
    }

    /// The first of those.
    pub fn role<'a, R: ?Sized + 'static>(&self, graph: &'a Graph, node: Handle<Node>) -> Option<&'a R> {
        self.roles(graph.try_get_node(node).ok()?).next()
    }

    /// Calls each of the node's scripts that has the role, which is missing from the node meanwhile.
    pub fn lend_each<R: ?Sized + 'static, G: HasGraph>(
        &self,
        owner: &mut G,
        node: Handle<Node>,
        mut work: impl FnMut(&mut R, &mut G),
    ) {
        for slot in slots(owner.graph_mut(), node) {
            self.lend_slot(owner, node, slot, &mut work);
        }
    }

    pub(crate) fn lend_slot<R: ?Sized + 'static, G: HasGraph>(
        &self,
        owner: &mut G,
        node: Handle<Node>,
        slot: usize,
        work: impl FnOnce(&mut R, &mut G),
    ) {
        let casts = Cell::new(None);
        let has_role = |script: &Script| {
            casts.set(self.casts::<R>(script));
            casts.get().is_some()
        };
        let Some(mut script) = take(owner.graph_mut(), node, slot, has_role) else { return };
        if let Some(role) = casts.get().and_then(|casts| (casts.unique)(&mut script)) {
            work(role, owner);
        }
        put_back(script, owner.graph_mut(), node, slot);
    }

    /// Lends all of a node's scripts that have any role, together.
    pub fn lend_all<T>(
        &self,
        graph: &mut Graph,
        node: Handle<Node>,
        work: impl FnOnce(&mut Lent, &mut Graph) -> T,
    ) -> T {
        let (mut scripts, has_any) = (SPARE.take(), |it: &Script| self.kind(it).is_some_and(|it| !it.roles.is_empty()));
        scripts.extend(slots(graph, node).filter_map(|slot| Some((slot, take(graph, node, slot, has_any)?))));
        let result = work(&mut Lent { registry: self, scripts: &mut scripts }, graph);
        scripts.drain(..).for_each(|(slot, script)| put_back(script, graph, node, slot));
        SPARE.set(scripts);
        result
    }
}
