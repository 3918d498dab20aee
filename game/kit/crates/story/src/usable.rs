//! Things that she can use.

use super::{Cue, When};
use fyrox::core::{color::Color, math::aabb::AxisAlignedBoundingBox};
use magpie_core::{
    Gizmos, Player, Progress, Tick, View,
    space::{Vec3, bounds_of, flat, forward, nearest_in},
    tuning::prelude::*,
    world::{Probe, STOPS_CAMERA, SceneWorld, World},
};

/// Degrees to each side of the way that she faces.
const IN_FRONT: f32 = 70.0;
/// Within this many metres of her middle, on the level, she can use it whichever way she faces.
const UNDERFOOT: f32 = 0.2;
/// The look at it ends this many metres short, so that its own solid is no wall.
const SKIN: f32 = 0.05;
/// In first person, the middle of the view may miss it by this many degrees.
const NEAR_MISS: f32 = 7.0;

/// The nearest of these in front of her, or in first person the one in the middle of the view, gets
/// an outline and a prompt. It is this node's meshes and those below it.
#[derive(Clone, Debug, Reflect, Visit, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "6f0b0a57-30d4-4f0c-9b39-1f6c1c0a7a26")]
#[visit(optional)]
pub struct Usable {
    /// The end of the prompt: "read" gives "Press E to read".
    verb: InheritableVariable<String>,
    /// How near she must be, in metres.
    #[reflect(min_value = 0.1, max_value = 20.0, step = 0.1)]
    reach: InheritableVariable<f32>,
    /// The stretch of the story in which it can be used.
    pub(super) when: When,
    /// Shown in place of the prompt until then. If empty, it is passed over.
    not_yet: InheritableVariable<String>,
    /// Seconds for which it shows as used, and cannot be used again.
    #[reflect(min_value = 0.0, max_value = 600.0, step = 0.1)]
    used_time: InheritableVariable<f32>,
    /// What happens when it is used.
    pub(super) cues: InheritableVariable<Vec<Cue>>,
    #[reflect(hidden)]
    used_left: Transient<f32>,
    #[reflect(hidden)]
    #[visit(skip)]
    is_outlined: bool,
    /// She is near enough, and its part of the story has not gone by.
    #[reflect(hidden)]
    #[visit(skip)]
    is_at_hand: bool,
}

/// What the player is told of the thing in front of her.
#[derive(Clone, Copy, Debug, PartialEq, Hash)]
pub enum Prompt<'a> {
    Ready {
        verb: &'a str,
    },
    Used,
    NotYet(&'a str),
    /// It is in her hand.
    Held,
}

impl Default for Usable {
    fn default() -> Self {
        let (when, not_yet, cues, used_left) = Default::default();
        let (verb, reach, used_time) = ("use".to_owned().into(), 1.5.into(), 1.0.into());
        Self { verb, reach, when, not_yet, used_time, cues, used_left, is_outlined: false, is_at_hand: false }
    }
}

impl ScriptTrait for Usable {}

impl Usable {
    /// If she can use it, a rank: the least is chosen. `eyes` is the view in first person.
    pub(super) fn step(&mut self, node: Handle<Node>, tick: &Tick, eyes: Option<View>) -> Option<f32> {
        let (graph, player, dt) = (&*tick.graph, &*tick.player, tick.dt);
        (*self.used_left, self.is_outlined) = ((*self.used_left - dt).max(0.0), false);
        let progress = &*tick.progress;
        let is_offered =
            if self.when.has_begun(progress) { !self.when.is_over(progress) } else { !self.not_yet.is_empty() };
        let bounds = ((is_offered || *self.used_left > 0.0) && !player.is_caught).then(|| bounds_of(graph, node));
        let rank = bounds.and_then(|bounds| match eyes {
            Some(eyes) => self.aim_at(bounds, eyes, graph, player),
            None => self.distance_to(bounds, graph, player),
        });
        self.is_at_hand = rank.is_some();
        rank
    }

    /// By degrees from the middle of the view, so that a letter on a desk is chosen over the desk.
    fn aim_at(&self, bounds: AxisAlignedBoundingBox, eyes: View, graph: &Graph, player: &Player) -> Option<f32> {
        let (look, within) = (forward(eyes.yaw, eyes.pitch), |point| nearest_in(&bounds, point));
        if player.distance_to(within(player.at(0.7))) >= *self.reach {
            return None;
        }
        // Back and forth between the box and the line of sight closes in on where the two are nearest.
        let on_the_line = |point: Vec3| eyes.position + look * (point - eyes.position).dot(&look).max(0.0);
        let aimed = (0..8).fold(within(eyes.position), |point, _| within(on_the_line(point)));
        let degrees_to = |point: Vec3| (point - eyes.position).angle(&look).to_degrees();
        let is_in_sight = |point: Vec3| {
            let wall = SceneWorld::plain(graph, STOPS_CAMERA, player.node).cast(
                Probe::Ray,
                eyes.position,
                point - eyes.position,
            );
            wall.is_none_or(|wall| (within(wall.point) - wall.point).norm() < SKIN)
        };
        (degrees_to(aimed) < NEAR_MISS && is_in_sight(aimed))
            .then(|| 3.0 * degrees_to(aimed) + degrees_to(bounds.center()))
    }

    fn distance_to(&self, bounds: AxisAlignedBoundingBox, graph: &Graph, player: &Player) -> Option<f32> {
        let chest = player.at(0.7);
        let nearest = nearest_in(&bounds, chest);
        let (gap, facing) = (nearest - chest, forward(player.facing, 0.0));
        let is_in_front = flat(gap).norm() < UNDERFOOT || flat(gap).angle(&facing).to_degrees() < IN_FRONT;
        let distance = player.distance_to(nearest);
        (distance < *self.reach && is_in_front && player.is_clear(chest, nearest - gap.cap_magnitude(SKIN), graph))
            .then_some(distance)
    }

    /// For the one that is chosen. Returns what happens, if she uses it.
    pub(super) fn offer(&mut self, progress: &Progress, is_pressed: bool) -> Option<Vec<Cue>> {
        self.is_outlined = self.is_at_hand && matches!(self.prompt(progress), Prompt::Ready { .. });
        (self.is_outlined && is_pressed).then(|| {
            *self.used_left = *self.used_time;
            self.cues.to_vec()
        })
    }

    /// Whether the node is the thing that she would use now.
    pub fn is_outlined(node: &Node) -> bool {
        node.try_get_scripts::<Self>().any(|thing| thing.is_outlined)
    }

    /// Of several on one node, one that she can use is shown before one that she cannot.
    pub(crate) fn prompt_of<'a>(node: &'a Node, progress: &Progress) -> Option<Prompt<'a>> {
        let prompts = node.try_get_scripts::<Self>().filter(|it| it.is_at_hand).map(|it| it.prompt(progress));
        prompts.min_by_key(|prompt| (!matches!(prompt, Prompt::Ready { .. }), *prompt != Prompt::Used))
    }

    fn prompt(&self, progress: &Progress) -> Prompt<'_> {
        match (*self.used_left > 0.0 || self.when.is_over(progress), self.when.has_begun(progress)) {
            (true, _) => Prompt::Used,
            (_, true) => Prompt::Ready { verb: &self.verb },
            _ => Prompt::NotYet(&self.not_yet),
        }
    }

    pub(crate) fn draw_gizmo(&self, node: Handle<Node>, graph: &Graph, gizmos: &mut Gizmos) {
        let mut bounds = bounds_of(graph, node);
        bounds.inflate(Vec3::repeat(2.0 * *self.reach));
        gizmos.lines.draw_aabb(&bounds, Color::GOLD);
    }
}
