//! The nodes that take part in a tick.

use super::{
    Phase,
    census::{Census, Finding},
};
use crate::{
    Character, FollowCamera, InputSource, Player, Registry,
    space::position_of,
    tuning::prelude::*,
    world::{Cast, MeshCopies, SceneWorld},
};
use fyrox::{core::Uuid, fxhash::FxHashMap};
use std::cell::RefCell;

/// The enabled nodes of a scene that matter to the kit, each list in the order in which they are stored. It is made
/// afresh on every tick, so that they can come and go.
#[derive(Debug, Default)]
pub struct SceneIndex {
    /// Those with any script but a `Solid`.
    pub scripted: Vec<Handle<Node>>,
    /// The player's, if there is one.
    pub character: Handle<Node>,
    /// The player's, if there is one.
    pub camera: Handle<Node>,
    /// All but the player's.
    pub other_characters: Vec<Handle<Node>>,
    /// All but the player's.
    pub other_cameras: Vec<Handle<Node>>,
    /// Those of this tick, while someone wants to see them.
    pub casts: Option<RefCell<Vec<Cast>>>,
    /// Those whose collider has to be made, disabled or enabled again.
    pub(crate) solids: Vec<Handle<Node>>,
    pub(crate) driven: Vec<Handle<Node>>,
    pub(super) loose: Vec<Handle<Node>>,
    pub(super) behaviours: Vec<Due>,
    characters: Vec<Handle<Node>>,
    cameras: Vec<Handle<Node>>,
    triangle_meshes: Vec<Handle<Node>>,
    copies: MeshCopies,
    by_script: FxHashMap<Uuid, Vec<Handle<Node>>>,
    census: Census,
}

/// One call of a behaviour.
#[derive(Debug)]
pub(super) struct Due {
    pub phase: Phase,
    pub node: Handle<Node>,
    pub slot: usize,
}

/// Only the player's nodes cross a reload of the code, which may come in a pause.
impl Visit for SceneIndex {
    fn visit(&mut self, name: &str, visitor: &mut Visitor) -> VisitResult {
        let mut region = visitor.enter_region(name)?;
        self.character.visit("Character", &mut region)?;
        self.camera.visit("Camera", &mut region)
    }
}

impl SceneIndex {
    /// For casts that the members of these collision groups stop, and that pass through the body `ignored`.
    pub fn world<'a>(&'a self, graph: &'a Graph, groups: u32, ignored: Handle<Node>) -> SceneWorld<'a> {
        let plain = SceneWorld::plain(graph, groups, ignored);
        SceneWorld { driven: &self.driven, copies: &self.copies.0, log: self.casts.as_ref(), ..plain }
    }

    /// Those of the other characters, and then the player's.
    pub fn cameras(&self) -> impl Iterator<Item = Handle<Node>> {
        self.other_cameras.iter().copied().chain(Some(self.camera).filter(|camera| camera.is_some()))
    }

    /// Of the scripted nodes, those that have this script.
    pub fn all_with<S: TypeUuidProvider>(&self) -> &[Handle<Node>] {
        self.by_script.get(&S::type_uuid()).map_or(&[], Vec::as_slice)
    }

    /// The first of those, or no node.
    pub fn first_with<S: TypeUuidProvider>(&self) -> Handle<Node> {
        self.all_with::<S>().first().copied().unwrap_or_default()
    }

    pub(super) fn player(&self, graph: &Graph, registry: &Registry) -> Player {
        if let Some(character) = registry.role::<dyn Character>(graph, self.character) {
            let subject = character.subject(position_of(graph, self.character));
            return Player::of(self.character, &subject, character.facing(), character.is_caught());
        }
        let Some(camera) = registry.role::<dyn FollowCamera>(graph, self.camera) else { return Player::default() };
        let (node, report) = (camera.target(), camera.report());
        report.subject.map_or(Player { node, ..Default::default() }, |it| Player::of(node, &it, report.heading, false))
    }

    pub(super) fn find(&mut self, graph: &Graph, registry: &Registry) {
        if self.census.take(graph) {
            self.sort_out(registry);
        }
        self.other_characters.clone_from(&self.characters);
        self.other_cameras.clone_from(&self.cameras);
        (self.character, self.camera) = player_among(&self.other_characters, &self.other_cameras, graph, registry);
        self.other_characters.retain(|other| *other != self.character);
        self.other_cameras.retain(|other| *other != self.camera);
    }

    fn sort_out(&mut self, registry: &Registry) {
        let Self { scripted, solids, driven, loose, triangle_meshes, characters, cameras, .. } = self;
        [scripted, solids, driven, loose, triangle_meshes, characters, cameras].into_iter().for_each(Vec::clear);
        self.by_script.values_mut().for_each(Vec::clear);
        self.behaviours.clear();
        let add = |list: &mut Vec<_>, node| list.extend((list.last() != Some(&node)).then_some(node));
        for &(node, finding) in self.census.findings() {
            match finding {
                Finding::UnfinishedSolid => self.solids.push(node),
                Finding::Driven => self.driven.push(node),
                Finding::Loose => self.loose.push(node),
                Finding::TriangleMesh => self.triangle_meshes.push(node),
                Finding::Script { id, slot } => {
                    add(&mut self.scripted, node);
                    add(self.by_script.entry(id).or_default(), node);
                    let Some(kind) = registry.kind_by_id(id) else { continue };
                    self.behaviours.extend(kind.phases.iter().map(|&phase| Due { phase, node, slot }));
                    if kind.has_role::<dyn Character>() {
                        add(&mut self.characters, node);
                    }
                    if kind.has_role::<dyn FollowCamera>() {
                        add(&mut self.cameras, node);
                    }
                }
            }
        }
    }

    pub(super) fn copy_meshes(&mut self, graph: &Graph) {
        self.copies.refresh(graph, &self.triangle_meshes);
    }
}

/// The player's character and camera, in a scene that has yet to run. Either may be no node.
pub fn player_in(graph: &Graph, registry: &Registry) -> (Handle<Node>, Handle<Node>) {
    fn all<R: ?Sized + 'static>(graph: &Graph, registry: &Registry) -> Vec<Handle<Node>> {
        graph.pair_iter().filter(|(_, node)| registry.roles::<R>(node).next().is_some()).map(|it| it.0).collect()
    }
    player_among(&all::<dyn Character>(graph, registry), &all::<dyn FollowCamera>(graph, registry), graph, registry)
}

/// The player's camera is the first whose target has no source of input.
fn player_among(
    characters: &[Handle<Node>],
    cameras: &[Handle<Node>],
    graph: &Graph,
    registry: &Registry,
) -> (Handle<Node>, Handle<Node>) {
    let is_free =
        |node: &Handle<Node>| graph.is_valid_handle(*node) && registry.role::<dyn InputSource>(graph, *node).is_none();
    let target_of = |camera| registry.role::<dyn FollowCamera>(graph, camera).map(|it| it.target()).unwrap_or_default();
    let camera = cameras.iter().find(|it| is_free(&target_of(**it))).or(cameras.first()).copied().unwrap_or_default();
    let (mut free, shown) = (characters.iter().copied().filter(is_free), target_of(camera));
    (free.clone().find(|character| *character == shown).or(free.next()).unwrap_or_default(), camera)
}
