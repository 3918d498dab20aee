//! An authored view.

use super::rail::Rail;
use fyrox::core::{
    Uuid,
    color::Color,
    math::{Matrix4Ext, curve::Curve},
};
use magpie_core::{
    Gizmos, Placed, View,
    smoothing::Ease,
    space::{UP, Vec3, direction, flat, forward, pitch_of, position_of, right, transform_of, yaw_of},
    tuning::prelude::*,
};
use strum_macros::{AsRefStr, EnumString, VariantNames};

/// What the camera does in a shot. Stored by position, so only append.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Reflect, Visit, TypeUuidProvider, AsRefStr, EnumString, VariantNames,
)]
#[type_uuid(id = "6f0b0a57-30d4-4f0c-9b39-1f6c1c0a7a2c")]
pub enum Framing {
    /// It goes to this node, and looks along its +Z.
    #[default]
    Fixed,
    /// It keeps following her, under the player's hand.
    Follow,
    /// It stays where it was, and looks at this node.
    LookAt,
    /// It keeps her lined up with this node as she goes round it.
    Centre,
    /// It plays the shots of this node's children, one after another.
    Sequence,
    /// It rides a smooth line through this node's children: in its `seconds`, or with none, abreast of her.
    Rail,
}

/// A view for the player camera to take up, in a Trigger or by the deed `PlayShot`.
#[derive(Clone, Debug, Reflect, Visit, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "6f0b0a57-30d4-4f0c-9b39-1f6c1c0a7a2d")]
#[visit(optional)]
pub struct Shot {
    /// Fixed: from this node. Follow: as usual. LookAt: at this node. Centre: round it. Sequence: its children.
    /// Rail: along its children.
    pub(super) framing: InheritableVariable<Framing>,
    /// Fixed and Rail turn to keep her in the middle, and LookAt moves along with her.
    tracks_her: InheritableVariable<bool>,
    /// Seconds to blend into it. At 0 it cuts.
    #[reflect(min_value = 0.0, max_value = 60.0, step = 0.1)]
    pub(super) time_in: InheritableVariable<f32>,
    /// Seconds from its start until it ends by itself, or the next of a sequence begins. At 0 it has no end.
    #[reflect(min_value = 0.0, max_value = 600.0, step = 0.1)]
    pub(super) seconds: InheritableVariable<f32>,
    /// Seconds to blend out of it. At 0 it cuts. In a sequence, only the sequence's own counts.
    #[reflect(min_value = 0.0, max_value = 60.0, step = 0.1)]
    pub(super) time_out: InheritableVariable<f32>,
    /// The curve of both blends.
    ease: InheritableVariable<Ease>,
    /// With two keys or more, this is used in place of `ease`. Draw it from 0, 0 to 1, 1: time across, and the way up.
    curve: InheritableVariable<Curve>,
    /// She takes no input until the camera is back with her. The player can skip such a shot.
    pub(super) locks_input: InheritableVariable<bool>,
    /// From the top of the screen to the bottom, in degrees. At 0, the player's own.
    #[reflect(min_value = 0.0, max_value = 120.0, step = 1.0)]
    field_of_view: InheritableVariable<f32>,
    /// For Centre: how far behind her the camera is, in metres.
    #[reflect(min_value = 0.5, max_value = 100.0, step = 0.1)]
    distance: InheritableVariable<f32>,
    /// For Centre: how far above her head it is, in metres.
    #[reflect(min_value = -20.0, max_value = 100.0, step = 0.1)]
    height: InheritableVariable<f32>,
}

/// What a shot goes by.
#[derive(Clone, Copy)]
pub(super) struct ShotContext {
    pub head: Vec3,
    pub rig: View,
    /// The camera and her head as the shot began.
    pub began: [Vec3; 2],
    /// The share of its rail that it has ridden.
    pub ridden: f32,
}

impl Default for Shot {
    fn default() -> Self {
        let (framing, tracks_her, seconds, ease, locks_input, field_of_view) = Default::default();
        let (time_in, time_out, distance, height) = (1.0.into(), 1.0.into(), 6.0.into(), 2.0.into());
        let curve = Curve { id: Uuid::nil(), name: String::new(), keys: Vec::new() }.into();
        Self {
            framing,
            tracks_her,
            time_in,
            seconds,
            time_out,
            ease,
            curve,
            locks_input,
            field_of_view,
            distance,
            height,
        }
    }
}

impl ScriptTrait for Shot {}

impl Shot {
    pub(super) fn on(graph: &Graph, node: Handle<Node>) -> Option<&Self> {
        magpie_core::scripts::script(graph, node)
    }

    /// The shots of a sequence, each with the time at which it ends.
    pub(super) fn parts(graph: &Graph, node: Handle<Node>) -> impl Iterator<Item = (Handle<Node>, f32)> {
        let is_sequence = |node| Self::on(graph, node).map(|shot| *shot.framing == Framing::Sequence);
        let children = if is_sequence(node) == Some(true) { graph[node].children() } else { &[] };
        children.iter().filter(move |child| is_sequence(**child) == Some(false)).scan(0.0, |end, child| {
            *end += Self::on(graph, *child).map_or(0.0, |shot| shot.seconds.max(*shot.time_in).max(0.0));
            Some((*child, *end))
        })
    }

    /// None if it lasts until it is ended.
    pub(super) fn length(&self, node: Handle<Node>, graph: &Graph) -> Option<f32> {
        match *self.framing {
            Framing::Sequence => Some(Self::parts(graph, node).last().map_or(0.0, |(_, end)| end)),
            _ => Some(*self.seconds).filter(|seconds| *seconds > 0.0),
        }
    }

    /// From the share of a blend's time to the share of its way. A curve may overshoot, but its ends are pinned.
    pub(super) fn weight(&self, share: f32) -> f32 {
        let is_drawn = self.curve.keys().len() >= 2 && share > 0.0 && share < 1.0;
        let drawn = is_drawn.then(|| self.curve.value_at(share)).filter(|weight| weight.is_finite());
        drawn.map_or(self.ease.at(share), |weight| weight.clamp(-1.0, 2.0))
    }

    pub(super) fn rail<'a>(&self, node: Handle<Node>, graph: &'a Graph) -> Option<Rail<'a>> {
        Rail::below(node, graph).filter(|_| *self.framing == Framing::Rail)
    }

    pub(crate) fn needs_its_rail(&self, &Placed { node, graph, .. }: &Placed) -> Result<(), String> {
        let is_met = *self.framing != Framing::Rail || self.rail(node, graph).is_some();
        is_met.then_some(()).ok_or_else(|| "two children or more, as the points of its rail".to_owned())
    }

    /// Whether it goes its way by the clock, and so starts afresh when it is played again.
    pub(super) fn has_a_course(&self) -> bool {
        *self.framing == Framing::Sequence || *self.framing == Framing::Rail && *self.seconds > 0.0
    }

    /// Whether the camera goes where she goes, and so has to come in for walls.
    pub(super) fn is_on_an_arm(&self) -> bool {
        *self.framing == Framing::Centre || *self.framing == Framing::LookAt && *self.tracks_her
    }

    /// Before collision.
    pub(super) fn position(&self, node: Handle<Node>, graph: &Graph, cx: &ShotContext) -> Vec3 {
        match *self.framing {
            Framing::Follow | Framing::Sequence => cx.rig.position,
            Framing::Fixed => position_of(graph, node),
            Framing::Rail => self.rail(node, graph).map_or(position_of(graph, node), |it| it.position(cx.ridden)),
            Framing::LookAt if *self.tracks_her => cx.began[0] + cx.head - cx.began[1],
            Framing::LookAt => cx.began[0],
            Framing::Centre => {
                let outwards = direction(flat(cx.head - position_of(graph, node)));
                cx.head + outwards.unwrap_or(-forward(cx.rig.yaw, 0.0)) * *self.distance + UP * *self.height
            }
        }
    }

    pub(super) fn view_from(&self, position: Vec3, node: Handle<Node>, graph: &Graph, cx: &ShotContext) -> View {
        let look = match *self.framing {
            Framing::Follow | Framing::Sequence => None,
            Framing::Fixed if !*self.tracks_her => direction(transform_of(graph, node).look()),
            Framing::Rail if !*self.tracks_her => self.rail(node, graph).and_then(|rail| rail.look(cx.ridden)),
            Framing::Fixed | Framing::Rail | Framing::Centre => direction(cx.head - position),
            Framing::LookAt => direction(position_of(graph, node) - position),
        };
        let (yaw, pitch) = look.map_or((cx.rig.yaw, cx.rig.pitch), |look| (yaw_of(look), pitch_of(look)));
        let own =
            Some(*self.field_of_view).filter(|degrees| *degrees > 0.0).map(|it| it.clamp(5.0, 120.0).to_radians());
        View { position, yaw, pitch, field_of_view: own.unwrap_or(cx.rig.field_of_view) }
    }

    pub(crate) fn draw_gizmo(&self, node: Handle<Node>, graph: &Graph, gizmos: &mut Gizmos) {
        let (place, colour) = (position_of(graph, node), Color::opaque(255, 235, 90));
        match *self.framing {
            Framing::Follow => {}
            Framing::Sequence => {
                gizmos.path(Self::parts(graph, node).map(|(it, _)| position_of(graph, it)), Color::WHITE)
            }
            Framing::Rail => {
                let Some(rail) = self.rail(node, graph) else { return };
                gizmos.path((0..=96u8).map(|part| rail.position(f32::from(part) / 96.0)), colour);
            }
            Framing::LookAt | Framing::Centre => gizmos.ball(place, 0.4, colour),
            Framing::Fixed => {
                let look = direction(transform_of(graph, node).look()).unwrap_or(Vec3::z());
                let degrees = Some(*self.field_of_view).filter(|degrees| *degrees > 0.0).unwrap_or(60.0);
                let side = right(yaw_of(look)) * (degrees / 2.0).to_radians().tan();
                let (up, side) = (side.cross(&look), side * 16.0 / 9.0);
                let corners = [side + up, up - side, -side - up, side - up].map(|corner| place + (look + corner) * 1.5);
                gizmos.path(corners.into_iter().chain([corners[0]]), colour);
                corners.into_iter().for_each(|corner| gizmos.path([place, corner], colour));
            }
        }
    }
}
