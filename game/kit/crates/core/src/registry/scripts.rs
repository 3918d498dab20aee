//! What is registered about a script.

use super::{Registry, Role, roles::Casts};
use crate::{
    Behaviour, Gizmos, Phase,
    spelling::{find_named, suggestion},
    tuning::{kind_of, prelude::*},
};
use fyrox::{
    core::Uuid,
    scene::debug::SceneDrawingContext,
    script::{
        Script,
        constructor::{ScriptConstructor, ScriptConstructorContainer},
    },
};
use std::{any::Any, marker::PhantomData, sync::Arc};

type DrawGizmo = dyn Fn(&Script, Handle<Node>, &Graph, &mut Gizmos) + Send + Sync;
type Need = dyn Fn(&Script, &Placed) -> Result<(), String> + Send + Sync;

#[derive(Clone)]
pub(crate) struct ScriptKind {
    id: Uuid,
    pub name: &'static str,
    source_path: &'static str,
    new: fn() -> Script,
    attach: fn(&mut Node),
    /// The casts to each.
    pub roles: Vec<Arc<dyn Any + Send + Sync>>,
    pub phases: Vec<Phase>,
    gizmo: Option<Arc<DrawGizmo>>,
    needs: Vec<Arc<Need>>,
    keeps_state: bool,
    only_hides: bool,
    unsaved: Option<Unsaved>,
}

/// What a continued game need not have as it was, of a node and all below it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Unsaved {
    /// Where they are, as with a pickup that bobs.
    Poses,
    /// Whether they are there, too.
    Everything,
}

/// Where a script is, for [`ScriptEntry::needs`].
#[non_exhaustive]
pub struct Placed<'a> {
    /// The node that has it.
    pub node: Handle<Node>,
    /// Its scene or prefab, as that was saved.
    pub graph: &'a Graph,
    /// To ask about other scripts' roles.
    pub registry: &'a Registry,
}

impl Registry {
    /// Registers a script with the engine, under the name that the editor lists.
    pub fn script<S: ScriptTrait + TypeUuidProvider + Default>(&mut self, name: &'static str) -> ScriptEntry<'_, S> {
        if let Some(other) = self.kind_by_id(S::type_uuid()) {
            self.faults.push(format!("the script {name} has the same UUID as {}", other.name));
        }
        self.script_indices.entry(S::type_uuid()).or_insert(self.scripts.len());
        self.scripts.push(ScriptKind {
            id: S::type_uuid(),
            name,
            source_path: S::source_path(),
            new: || Script::new(S::default()),
            attach: |node| node.add_script(S::default()),
            roles: Vec::new(),
            phases: Vec::new(),
            gizmo: None,
            needs: Vec::new(),
            keeps_state: true,
            only_hides: false,
            unsaved: None,
        });
        ScriptEntry { index: self.scripts.len() - 1, registry: self, script: PhantomData }
    }

    pub(crate) fn kind(&self, script: &Script) -> Option<&ScriptKind> {
        self.kind_by_id(script.id())
    }

    pub(crate) fn kind_by_id(&self, id: Uuid) -> Option<&ScriptKind> {
        self.script_indices.get(&id).map(|index| &self.scripts[*index])
    }

    /// Adds a script with its default values, by the name of its type.
    pub fn attach(&self, kind: &str, node: &mut Node) -> Result<(), String> {
        let kinds = Vec::from_iter(self.scripts.iter().map(|it| kind_of(&(it.new)())));
        let unknown = || format!("no script `{kind}` is registered{}", suggestion(kind, &kinds));
        find_named(kind, &kinds).map(|index| (self.scripts[index].attach)(node)).ok_or_else(unknown)
    }

    /// Whether it is registered, and not as [`ScriptEntry::stateless`].
    pub fn keeps_state_of(&self, script: &Script) -> bool {
        self.kind(script).is_some_and(|kind| kind.keeps_state)
    }

    /// Whether it is registered as [`ScriptEntry::only_hides`].
    pub fn only_hides(&self, script: &Script) -> bool {
        self.kind(script).is_some_and(|kind| kind.only_hides)
    }

    /// The most that any of the node's scripts leaves [`ScriptEntry::unsaved`].
    pub fn unsaved(&self, node: &Node) -> Option<Unsaved> {
        node.scripts().filter_map(|script| self.kind(script)?.unsaved).max()
    }

    /// For every script on the node and below it.
    pub fn draw_gizmos(&self, graph: &Graph, top: Handle<Node>, lines: &mut SceneDrawingContext) {
        let gizmos = &mut Gizmos { lines, registry: self };
        for (handle, node) in graph.is_valid_handle(top).then(|| graph.traverse_iter(top)).into_iter().flatten() {
            for script in node.scripts() {
                self.kind(script).iter().flat_map(|it| &it.gizmo).for_each(|draw| draw(script, handle, graph, gizmos));
            }
        }
    }

    /// What each script [needs](ScriptEntry::needs) and does not have, with its node.
    pub fn unmet_needs(&self, graph: &Graph) -> Vec<(Handle<Node>, String)> {
        let mut unmet = Vec::new();
        for (node, script) in graph.pair_iter().flat_map(|(node, it)| it.scripts().map(move |script| (node, script))) {
            let (needs, placed) =
                (self.kind(script).into_iter().flat_map(|it| &it.needs), Placed { node, graph, registry: self });
            let lacks = needs.filter_map(|need| need(script, &placed).err());
            unmet.extend(lacks.map(|what| (node, format!("{} needs {what}", kind_of(script)))));
        }
        unmet
    }

    /// The engine reloads only the scripts that bear the plugin's own `assembly_name`.
    pub fn add_constructors(
        &self,
        engine: &ScriptConstructorContainer,
        assembly_name: &'static str,
    ) -> Result<(), String> {
        let added = self.scripts.iter().map(|&ScriptKind { id, name, source_path, new, .. }| {
            let (constructor, name) = (Box::new(new), name.to_owned());
            engine.add_custom(id, ScriptConstructor { constructor, name, source_path, assembly_name })
        });
        // One that is refused does not keep out those after it.
        Vec::from_iter(added).into_iter().collect()
    }
}

/// A script that has just been registered.
pub struct ScriptEntry<'a, S> {
    registry: &'a mut Registry,
    index: usize,
    script: PhantomData<S>,
}

impl<S: ScriptTrait> ScriptEntry<'_, S> {
    fn with(self, change: impl FnOnce(&mut ScriptKind)) -> Self {
        change(&mut self.registry.scripts[self.index]);
        self
    }

    /// Lets features use the script as a `dyn Move`, a `dyn CameraStage`, a `dyn InputSource` or any other [`Role`].
    pub fn role<R: Role<S> + ?Sized>(self) -> Self {
        R::announce(self.registry);
        let casts =
            Casts::<R> { shared: |it| it.cast::<S>().map(R::of), unique: |it| it.cast_mut::<S>().map(R::of_mut) };
        self.with(|kind| kind.roles.push(Arc::new(casts)))
    }

    /// Has the kit call it in this phase of every tick.
    pub fn behaviour(self, phase: Phase) -> Self
    where
        S: Behaviour,
    {
        self.with(|kind| kind.phases.push(phase)).role::<dyn Behaviour>()
    }

    /// What the editor draws while its node, or one above that, is selected.
    pub fn gizmo(self, draw: fn(&S, Handle<Node>, &Graph, &mut Gizmos)) -> Self {
        self.with(|kind| {
            kind.gizmo = Some(Arc::new(move |script, node, graph, gizmos| {
                script.cast::<S>().into_iter().for_each(|script| draw(script, node, graph, gizmos));
            }));
        })
    }

    /// What it cannot work without. The error ends the sentence "SCRIPT needs ...", which `editor check`, the editor's log
    /// and the running game report.
    pub fn needs(self, check: fn(&S, &Placed) -> Result<(), String>) -> Self {
        let need = move |script: &Script, placed: &Placed| script.cast::<S>().map_or(Ok(()), |it| check(it, placed));
        self.with(|kind| kind.needs.push(Arc::new(need)))
    }

    /// It starts afresh when its scene is reloaded or a stretch is looped. A script that holds a resource needs this,
    /// since the engine cannot read one back there.
    pub fn stateless(self) -> Self {
        self.with(|kind| kind.keeps_state = false)
    }

    /// It does nothing to the nodes that it names but hide them, so the scenery below those can still be merged.
    pub fn only_hides(self) -> Self {
        self.with(|kind| kind.only_hides = true)
    }

    /// It never rests, or goes by where she is, so a playtest's `check_saves` is to pass over this much.
    pub fn unsaved(self, what: Unsaved) -> Self {
        self.with(|kind| kind.unsaved = Some(what))
    }
}
