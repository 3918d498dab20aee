//! Ropes to swing on. How she does that is in `movement/states/swing.rs`.

mod chain;

use crate::{Thief, movement::Nearby};
use chain::{Chain, Grip};
use fyrox::core::color::Color;
use magpie_core::{
    Behaviour, Frame, Gizmos, Tick,
    look::cord::{self, HEMP, LINKS},
    scripts::{lend, script},
    space::{DOWN, UP, Vec3, direction, position_of, rotation},
    tuning::prelude::*,
};

/// An anchor that is faster than this many m/s has been put somewhere else.
const TELEPORT_SPEED: f32 = 120.0;
/// For this many metres below her hands it is drawn straight on, down to her feet, or its tail would trail through her.
const HELD: f32 = 1.3;

/// A rope that hangs from this node, wherever that moves. She catches it in the air. It passes through solids.
#[derive(Clone, Debug, Reflect, Visit, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "6f0b0a57-30d4-4f0c-9b39-1f6c1c0a7a33")]
#[visit(optional)]
pub struct Rope {
    /// In metres.
    #[reflect(min_value = 1.5, max_value = 60.0, step = 0.25)]
    length: InheritableVariable<f32>,
    /// In metres.
    #[reflect(min_value = 0.01, max_value = 0.5, step = 0.01)]
    thickness: InheritableVariable<f32>,
    /// It should stand out from what is behind it.
    color: InheritableVariable<Color>,
    #[reflect(hidden)]
    chain: Transient<Chain>,
    /// Where she holds it, and held it a tick ago.
    #[reflect(hidden)]
    #[visit(skip)]
    grips: [Option<Grip>; 2],
    #[reflect(hidden)]
    #[visit(skip)]
    is_drawn_asleep: bool,
}

/// A rope as she feels it.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Hanging {
    pub node: Handle<Node>,
    pub anchor: Vec3,
    /// Of the anchor.
    pub velocity: Vec3,
    pub chain: Chain,
}

impl Default for Rope {
    fn default() -> Self {
        let (chain, grips, is_drawn_asleep) = Default::default();
        Self { length: 6.0.into(), thickness: 0.09.into(), color: HEMP.into(), chain, grips, is_drawn_asleep }
    }
}

impl ScriptTrait for Rope {}

impl Behaviour for Rope {
    fn tick(&mut self, node: Handle<Node>, tick: &mut Tick) {
        let (anchor, dt) = (position_of(tick.graph, node), tick.dt);
        if self.chain.length != self.length() || (anchor - self.chain.points[0]).norm() > TELEPORT_SPEED * dt {
            (*self.chain, self.is_drawn_asleep) = (Chain::hanging(anchor, self.length()), false);
        }
        let velocity = (anchor - self.chain.points[0]) / dt;
        let grip = script::<Thief>(tick.graph, tick.index.character).and_then(Thief::grip);
        let grip = grip.filter(|(rope, _)| *rope == node).map(|(_, along)| Grip { hands: tick.player.at(1.0), along });
        self.chain.step(anchor, grip, dt);
        self.grips = [grip, self.grips[0]];
        tick.states.get_mut::<Nearby>().ropes.push(Hanging { node, anchor, velocity, chain: *self.chain });
    }
}

pub(crate) fn draw_all(frame: &mut Frame) {
    let (hands, lens) = (frame.position_of(frame.player.node) + UP * frame.player.height, frame.shown.pose.position());
    for &node in frame.index.all_with::<Rope>() {
        lend(frame.graph, node, |rope: &mut Rope, graph| rope.draw(node, graph, frame.request.share, hands, lens));
    }
}

impl Rope {
    fn length(&self) -> f32 {
        if self.length.is_nan() { 6.0 } else { self.length.clamp(1.5, 60.0) }
    }

    /// A good place to catch it, a metre above its end.
    pub(crate) fn handhold(&self, node: Handle<Node>, graph: &Graph) -> Vec3 {
        let [upper, end] = [LINKS / 4, LINKS].map(|index| self.chain.points[index]);
        if self.chain.length > 0.0 { end + (upper - end).cap_magnitude(1.0) } else { position_of(graph, node) }
    }

    /// For a frame `share` of the way through the last tick. `hands` are hers, as they are drawn.
    fn draw(&mut self, node: Handle<Node>, graph: &mut Graph, share: f32, hands: Vec3, lens: Vec3) {
        let is_near = self.chain.points.iter().any(|point| (point - lens).norm() < 2.0 * cord::THINS_WITHIN);
        let is_unchanging = self.chain.is_asleep() && !is_near;
        if std::mem::replace(&mut self.is_drawn_asleep, is_unchanging) && is_unchanging {
            return;
        }
        // The chain is a step of physics behind, so it is drawn where it is heading.
        let Chain { points, before, length, .. } = *self.chain;
        let mut points: [Vec3; LINKS + 1] =
            std::array::from_fn(|index| points[index] + (points[index] - before[index]) * share);
        if let [Some(grip), older] = self.grips {
            let missed = hands - (grip.hands + older.map_or(Vec3::zeros(), |older| grip.hands - older.hands) * share);
            let (down, mut held_by) = (direction(hands - points[0]).unwrap_or(DOWN), Vec3::zeros());
            for (index, point) in points.iter_mut().enumerate() {
                let along = length * index as f32 / LINKS as f32;
                *point += missed * (along / grip.along).min(1.0);
                if (0.0..HELD).contains(&(along - grip.along)) {
                    held_by = hands + down * (along - grip.along) - *point;
                }
                *point += held_by;
            }
        }
        let radius_at = |point| cord::radius_seen_from(lens, point, *self.thickness / 2.0);
        cord::draw(node, &points, radius_at, *self.color, graph);
    }

    /// Itself, and the widest swing each way.
    pub(crate) fn draw_gizmo(&self, node: Handle<Node>, graph: &Graph, gizmos: &mut Gizmos) {
        let (anchor, hanging) = (position_of(graph, node), DOWN * self.length());
        gizmos.path([anchor, anchor + hanging], *self.color);
        for yaw in [0.0, 90.0] {
            let arc = (-7..=7i8).map(|tens| anchor + rotation(f32::from(tens) * 10.0, yaw, 0.0) * hanging);
            gizmos.path(arc, *self.color);
        }
    }
}
