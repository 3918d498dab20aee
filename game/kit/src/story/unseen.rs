//! Changes that wait until she is not looking.

use super::{
    Cue, Deed, Stage, Story, When,
    sight::{Corners, Sight, corners},
};
use crate::{
    Event,
    camera::View,
    gizmos::Gizmos,
    heist::Her,
    space::{Vec3, nearest_in, position_of, rotation_of, transform_of, visit_shown},
    tick::nth_script_mut,
    tuning::prelude::*,
};
use fyrox::{
    core::{
        algebra::{Isometry3, Matrix4},
        color::Color,
        math::aabb::AxisAlignedBoundingBox,
    },
    scene::light::{point::PointLight, spot::SpotLight},
};

/// Nothing changes within this many metres of her.
const ELBOW_ROOM: f32 = 0.1;

/// Sets off its cues once, when nothing that they show, hide or move is on screen.
#[derive(Clone, Debug, Reflect, Visit, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "6f0b0a57-30d4-4f0c-9b39-1f6c1c0a7a32")]
#[visit(optional)]
pub struct Unseen {
    /// The stretch of the story in which it waits for its chance.
    pub(super) when: When,
    /// Completed as it happens, so that a saved game keeps the change. If empty, it happens in each sitting.
    pub(super) quest: InheritableVariable<String>,
    /// It waits until she has seen the place as it was.
    must_be_seen_first: InheritableVariable<bool>,
    /// Seconds for which it all has to be out of sight.
    #[reflect(min_value = 0.1, max_value = 600.0, step = 0.1)]
    seconds: InheritableVariable<f32>,
    /// What happens. Show, Hide and Move take no time, whatever they say.
    pub(super) cues: InheritableVariable<Vec<Cue>>,
    #[reflect(hidden)]
    has_been_seen: Transient<bool>,
    #[reflect(hidden)]
    hidden_for: Transient<f32>,
    /// Never carried over, so that it catches up in a level that is loaded again.
    #[reflect(hidden)]
    #[visit(skip)]
    has_happened: bool,
}

impl Default for Unseen {
    fn default() -> Self {
        let (when, quest, must_be_seen_first, cues, has_been_seen, hidden_for) = Default::default();
        Self {
            when,
            quest,
            must_be_seen_first,
            seconds: 0.3.into(),
            cues,
            has_been_seen,
            hidden_for,
            has_happened: false,
        }
    }
}

impl ScriptTrait for Unseen {}

/// The node that a deed shows, hides or moves.
fn thing_of(deed: &Deed) -> Option<Handle<Node>> {
    match deed {
        Deed::Show { node } | Deed::Hide { node } | Deed::Move { node, .. } => Some(*node),
        _ => None,
    }
}

/// All that a node draws or lights.
fn extent(node: &Node) -> Option<AxisAlignedBoundingBox> {
    let reach = node.cast().map(PointLight::radius).or(node.cast().map(SpotLight::distance));
    let own = || Some(node.local_bounding_box()).filter(|bounds| bounds.is_valid() && node.children().is_empty());
    match reach {
        Some(reach) => Some(AxisAlignedBoundingBox::from_radius(reach)),
        None if node.is_mesh() => Some(node.local_bounding_box()),
        None if node.is_decal() || node.is_sprite() || node.is_particle_system() => own(),
        None => None,
    }
}

impl Unseen {
    /// Each box that would change, where it is and where it would go, and whether it is a mesh's.
    fn places(&self, graph: &Graph) -> Vec<(Corners, bool)> {
        let pose = |node| Isometry3::from_parts(position_of(graph, node).into(), rotation_of(graph, node));
        let mut places = Vec::new();
        for Cue { deed, .. } in self.cues.iter() {
            let moved = match deed {
                Deed::Move { node, to, .. } => Some((pose(*to) * pose(*node).inverse()).to_homogeneous()),
                _ => None,
            };
            visit_shown(graph, thing_of(deed).unwrap_or_default(), &mut |handle, part| {
                let Some(bounds) = extent(part) else { return };
                let ways = [Matrix4::identity()].into_iter().chain(moved);
                places.extend(ways.map(|way| (corners(bounds, &(way * transform_of(graph, handle))), part.is_mesh())));
            });
        }
        places
    }

    /// Whether all of it is out of sight and clear of her, and whether any of it is plain to see.
    fn look(&self, graph: &Graph, sight: &Sight, her: &Her, in_her_hand: Handle<Node>) -> (bool, bool) {
        let holds = |outer, inner| {
            graph.is_valid_handle(inner) && graph.find_up(inner, &mut |it| it.handle() == outer).is_some()
        };
        let mut things = self.cues.iter().filter_map(|cue| thing_of(&cue.deed));
        if things.any(|thing| holds(thing, in_her_hand) || holds(in_her_hand, thing)) {
            return (false, true);
        }
        let is_underfoot = |corners: &Corners| {
            her.distance_to(nearest_in(&AxisAlignedBoundingBox::from_points(corners), her.at(0.5))) < ELBOW_ROOM
        };
        let places = self.places(graph);
        (
            places.iter().all(|(corners, is_mesh)| sight.is_hidden(corners) && !(*is_mesh && is_underfoot(corners))),
            !*self.has_been_seen && places.iter().any(|(corners, is_mesh)| *is_mesh && sight.is_plain_to_see(corners)),
        )
    }

    pub(crate) fn sketch(&self, node: Handle<Node>, graph: &Graph, sketch: &mut Gizmos) {
        for (corners, _) in self.places(graph) {
            let (bounds, colour) = (AxisAlignedBoundingBox::from_points(&corners), Color::opaque(200, 150, 255));
            sketch.lines.draw_aabb(&bounds, colour);
            sketch.path([position_of(graph, node), corners.iter().sum::<Vec3>() / 8.0], colour);
        }
    }
}

/// A node may have several.
#[derive(Clone, Copy)]
struct Which {
    node: Handle<Node>,
    index: usize,
}

impl Which {
    fn get(self, graph: &mut Graph) -> Option<&mut Unseen> {
        nth_script_mut(graph, self.node, self.index)
    }
}

fn all<'a>(graph: &'a Graph, scripted: &'a [Handle<Node>]) -> impl Iterator<Item = (Which, &'a Unseen)> {
    scripted.iter().flat_map(|&node| {
        graph[node].try_get_scripts().enumerate().map(move |(index, unseen)| (Which { node, index }, unseen))
    })
}

impl Story {
    /// `views` are the camera's before and after this tick's turning.
    pub fn change_unseen(&mut self, stage: &mut Stage, scripted: &[Handle<Node>], views: [View; 2], dt: f32) {
        self.catch_up_on_unseen(stage, scripted);
        let (sight, done) = (Sight::new(stage.graph, views), &stage.her.thief.progress.quests);
        let in_her_hand = self.holding.map(|it| it.thing).unwrap_or_default();
        let pending = all(stage.graph, scripted).filter(|(_, it)| !it.has_happened && it.when.is_now(done));
        let looks = pending.map(|(which, it)| (which, it.look(stage.graph, &sight, stage.her, in_her_hand)));
        let mut due = None;
        for (which, (is_hidden, is_seen)) in Vec::from_iter(looks) {
            let Some(unseen) = which.get(stage.graph) else { continue };
            *unseen.has_been_seen |= is_seen;
            let is_waiting = is_hidden && (*unseen.has_been_seen || !*unseen.must_be_seen_first);
            *unseen.hidden_for = if is_waiting { *unseen.hidden_for + dt } else { 0.0 };
            due = due.or((is_waiting && *unseen.hidden_for >= *unseen.seconds).then_some(which));
        }
        // One at a time, since it may take away what hid the next.
        if let Some(which) = due {
            stage.events.push(Event::Unseen(stage.graph[which.node].name_owned()));
            self.happen(which, stage, false);
        }
    }

    /// Does those that a saved game says are done, each after those that it waited for.
    fn catch_up_on_unseen(&mut self, stage: &mut Stage, scripted: &[Handle<Node>]) {
        loop {
            let done = &stage.her.thief.progress.quests;
            let behind = || all(stage.graph, scripted).filter(|(_, it)| !it.has_happened && done.contains(&*it.quest));
            let is_first = |(_, it): &(_, &Unseen)| behind().all(|(_, other)| !it.when.needs.contains(&other.quest));
            let Some((which, _)) = behind().find(is_first).or(behind().next()) else { break };
            self.happen(which, stage, true);
        }
        for &node in scripted {
            for unseen in stage.graph[node].try_get_scripts_mut::<Unseen>() {
                unseen.has_happened &=
                    unseen.quest.is_empty() || stage.her.thief.progress.quests.contains(&*unseen.quest);
            }
        }
    }

    fn happen(&mut self, which: Which, stage: &mut Stage, is_past: bool) {
        let Some(unseen) = which.get(stage.graph) else { return };
        (unseen.has_happened, *unseen.has_been_seen, *unseen.hidden_for) = (true, false, 0.0);
        let completion = Cue { deed: Deed::Complete { quest: unseen.quest.to_string() }, ..Default::default() };
        let (changes, mut others): (Vec<_>, _) =
            unseen.cues.iter().cloned().partition(|cue| thing_of(&cue.deed).is_some());
        // The game may be saved and left while one of the others waits.
        for cue in others.iter_mut().filter(|_| !unseen.quest.is_empty()) {
            *cue.receipt = cue.receipt_for(&unseen.quest);
        }
        self.catch_up(changes, stage);
        let receipts = &mut stage.her.thief.progress.deeds_done;
        if is_past {
            others.retain(|cue| cue.receipt.as_ref().is_none_or(|receipt| !receipts.contains(receipt)));
            self.catch_up(others, stage);
        } else {
            others.iter().flat_map(|cue| &*cue.receipt).for_each(|receipt| _ = receipts.remove(receipt));
            self.perform(completion, stage, false);
            self.queue(others);
        }
    }
}
