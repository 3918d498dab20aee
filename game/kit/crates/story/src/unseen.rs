//! Changes that wait until she is not looking.

use super::{
    Cue, Story, When,
    sight::{Corners, Sight, Wall, corners},
};
use fyrox::{
    core::{
        algebra::{Isometry3, Matrix4},
        color::Color,
        math::aabb::AxisAlignedBoundingBox,
    },
    scene::light::{point::PointLight, spot::SpotLight},
};
use magpie_core::{
    Deed, Event, Gizmos, Player, Tick,
    scripts::nth_script_mut,
    space::{Vec3, nearest_in, position_of, rotation_of, transform_of, visit_shown},
    tuning::prelude::*,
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
    /// Completed as it happens, so that a saved game keeps the change. If empty, it happens each time that the level is loaded.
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
    /// Visits each box that would change, where it is and where it would go, and whether it is a mesh's.
    fn each_place(&self, graph: &Graph, mut visit: impl FnMut(Corners, bool)) {
        let pose = |node| Isometry3::from_parts(position_of(graph, node).into(), rotation_of(graph, node));
        for Cue { deed, .. } in self.cues.iter() {
            let moved = match deed {
                Deed::Move { node, to, .. } => Some((pose(*to) * pose(*node).inverse()).to_homogeneous()),
                _ => None,
            };
            visit_shown(graph, thing_of(deed).unwrap_or_default(), &mut |handle, part| {
                let Some(bounds) = extent(part) else { return };
                let ways = [Matrix4::identity()].into_iter().chain(moved);
                ways.for_each(|way| visit(corners(bounds, &(way * transform_of(graph, handle))), part.is_mesh()));
            });
        }
    }

    /// Whether all of it is out of sight and clear of her, and whether any of it is plain to see.
    fn look(&self, graph: &Graph, sight: &Sight, player: &Player, held: Handle<Node>) -> (bool, bool) {
        let holds = |outer, inner| {
            graph.is_valid_handle(inner) && graph.find_up(inner, &mut |it| it.handle() == outer).is_some()
        };
        let mut things = self.cues.iter().filter_map(|cue| thing_of(&cue.deed));
        if things.any(|thing| holds(thing, held) || holds(held, thing)) {
            return (false, true);
        }
        let is_underfoot = |corners: &Corners| {
            player.distance_to(nearest_in(&AxisAlignedBoundingBox::from_points(corners), player.at(0.5))) < ELBOW_ROOM
        };
        let (mut is_hidden, mut is_seen) = (true, false);
        self.each_place(graph, |corners, is_mesh| {
            is_hidden = is_hidden && sight.is_hidden(&corners) && !(is_mesh && is_underfoot(&corners));
            is_seen = is_seen || !*self.has_been_seen && is_mesh && sight.is_plain_to_see(&corners);
        });
        (is_hidden, is_seen)
    }

    pub(crate) fn draw_gizmo(&self, node: Handle<Node>, graph: &Graph, gizmos: &mut Gizmos) {
        self.each_place(graph, |corners, _| {
            let (bounds, colour) = (AxisAlignedBoundingBox::from_points(&corners), Color::opaque(200, 150, 255));
            gizmos.lines.draw_aabb(&bounds, colour);
            gizmos.path([position_of(graph, node), corners.iter().sum::<Vec3>() / 8.0], colour);
        });
    }
}

/// A node may have several.
#[derive(Clone, Copy, Debug)]
struct ScriptSlot {
    node: Handle<Node>,
    index: usize,
}

impl ScriptSlot {
    fn get(self, graph: &mut Graph) -> Option<&mut Unseen> {
        nth_script_mut(graph, self.node, self.index)
    }
}

fn all<'a>(graph: &'a Graph, scripted: &'a [Handle<Node>]) -> impl Iterator<Item = (ScriptSlot, &'a Unseen)> {
    scripted.iter().flat_map(|&node| {
        graph[node].try_get_scripts().enumerate().map(move |(index, unseen)| (ScriptSlot { node, index }, unseen))
    })
}

/// It is used again on each tick, so that none allocates.
#[derive(Debug, Default, Visit)]
struct Scratch {
    #[visit(skip)]
    walls: Vec<Wall>,
    #[visit(skip)]
    looks: Vec<(ScriptSlot, (bool, bool))>,
}

impl Story {
    pub(crate) fn change_unseen(&mut self, tick: &mut Tick) {
        let (scripted, views, dt) =
            (tick.index.all_with::<Unseen>(), [tick.steering.view_before, tick.steering.view], tick.dt);
        self.catch_up_on_unseen(tick, scripted);
        let Scratch { walls, looks } = tick.states.get_mut();
        let sight = Sight::new(tick.graph, views, walls);
        let held = self.holding.map(|it| it.thing).unwrap_or_default();
        let pending = all(tick.graph, scripted).filter(|(_, it)| !it.has_happened && it.when.is_now(tick.progress));
        looks.extend(pending.map(|(slot, it)| (slot, it.look(tick.graph, &sight, tick.player, held))));
        let mut due = None;
        for (slot, (is_hidden, is_seen)) in looks.drain(..) {
            let Some(unseen) = slot.get(tick.graph) else { continue };
            *unseen.has_been_seen |= is_seen;
            let is_waiting = is_hidden && (*unseen.has_been_seen || !*unseen.must_be_seen_first);
            *unseen.hidden_for = if is_waiting { *unseen.hidden_for + dt } else { 0.0 };
            due = due.or((is_waiting && *unseen.hidden_for >= *unseen.seconds).then_some(slot));
        }
        // One at a time, since it may take away what hid the next.
        if let Some(slot) = due {
            tick.events.push(Event::Unseen(tick.graph[slot.node].name_owned()));
            self.happen(slot, tick, false);
        }
    }

    /// Does those that a saved game says are done, each after those that it waited for.
    fn catch_up_on_unseen(&mut self, tick: &mut Tick, scripted: &[Handle<Node>]) {
        loop {
            let done = &tick.progress.quests;
            let behind = || all(tick.graph, scripted).filter(|(_, it)| !it.has_happened && done.contains(&*it.quest));
            let is_first = |(_, it): &(_, &Unseen)| behind().all(|(_, other)| !it.when.needs.contains(&other.quest));
            let Some((slot, _)) = behind().find(is_first).or(behind().next()) else { break };
            self.happen(slot, tick, true);
        }
        for &node in scripted {
            for unseen in tick.graph[node].try_get_scripts_mut::<Unseen>() {
                unseen.has_happened &= unseen.quest.is_empty() || tick.progress.quests.contains(&*unseen.quest);
            }
        }
    }

    fn happen(&mut self, slot: ScriptSlot, tick: &mut Tick, is_past: bool) {
        let Some(unseen) = slot.get(tick.graph) else { return };
        (unseen.has_happened, *unseen.has_been_seen, *unseen.hidden_for) = (true, false, 0.0);
        let completion = Cue { deed: Deed::Complete { quest: unseen.quest.to_string() }, ..Default::default() };
        let (changes, mut others): (Vec<_>, _) =
            unseen.cues.iter().cloned().partition(|cue| thing_of(&cue.deed).is_some());
        // The game may be saved and left while one of the others waits.
        for cue in others.iter_mut().filter(|_| !unseen.quest.is_empty()) {
            *cue.receipt = cue.receipt_for(&unseen.quest);
        }
        self.catch_up(changes, tick);
        let receipts = &mut tick.progress.deeds_done;
        if is_past {
            others.retain(|cue| cue.receipt.as_ref().is_none_or(|receipt| !receipts.contains(receipt)));
            self.catch_up(others, tick);
        } else {
            others.iter().flat_map(|cue| &*cue.receipt).for_each(|receipt| _ = receipts.remove(receipt));
            self.perform(completion, tick, false);
            self.queue(others);
        }
    }
}
