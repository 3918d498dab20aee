//! Things that she picks up and turns over.

use super::Cue;
use fyrox::{
    core::{
        algebra::{Point3, UnitQuaternion, Vector2},
        math::aabb::AxisAlignedBoundingBox,
    },
    scene::transform::Transform,
};
use magpie_core::{
    Action, Controls, View,
    smoothing::Ease,
    space::{Vec3, forward, rotation, rotation_of, transform_of, turn_between, visit_shown},
    tuning::prelude::*,
};

/// Seconds from its place to her hand.
const LIFT_TIME: f32 = 0.35;
/// Degrees a second at full tilt of a stick, and degrees for a count of the mouse.
const TURN: (f32, f32) = (200.0, 0.3);
/// It is drawn small and this many metres from the lens, where no wall can cut it.
const HELD_AT: f32 = 0.15;
/// The share of half the view's height that it fills, and how far above the middle, clear of the captions.
const FRAMING: (f32, f32) = (0.8, 0.14);
/// Its back counts as seen within this many degrees.
const SQUARE_ON: f32 = 50.0;

/// Put it beside a Usable. When that is used, she holds this node up with its +Z towards the camera,
/// and the player turns it. It is only drawn there: its place in the scene does not change.
#[derive(Clone, Debug, Default, Reflect, Visit, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "6f0b0a57-30d4-4f0c-9b39-1f6c1c0a7a31")]
#[visit(optional)]
pub struct Handheld {
    /// What happens when she first sees its back, each time that she has picked it up.
    pub(super) turned_over: InheritableVariable<Vec<Cue>>,
}

impl ScriptTrait for Handheld {}

/// The thing in her hand.
#[derive(Clone, Copy, Debug, Default, Visit)]
#[visit(optional)]
pub struct Holding {
    pub thing: Handle<Node>,
    /// As the camera sees it.
    turn: UnitQuaternion<f32>,
    /// From 0 to 1.
    lifted: f32,
    pub is_put_down: bool,
    has_been_turned: bool,
}

impl Holding {
    pub(super) fn pick_up(thing: Handle<Node>, graph: &Graph) -> Option<Self> {
        let is_handheld = graph.try_get_node(thing).is_ok_and(|node| node.has_script::<Handheld>());
        is_handheld.then(|| Self { thing, turn: rotation(0.0, 180.0, 0.0), ..Default::default() })
    }

    /// Returns what happens, or None once it is back in its place.
    pub(super) fn step(&mut self, graph: &Graph, controls: &Controls, must_stop: bool, dt: f32) -> Option<Vec<Cue>> {
        let thing = graph.try_get_node(self.thing).ok().filter(|node| node.is_globally_enabled())?;
        self.is_put_down |= must_stop || [Action::Interact, Action::Jump].iter().any(|it| controls.is_pressed(*it));
        self.lifted = (self.lifted + if self.is_put_down { -dt } else { dt } / LIFT_TIME).min(1.0);
        if self.is_put_down {
            return (self.lifted > 0.0).then(Vec::new);
        }
        let input = &controls.input;
        // The keys that brought her here may still be down.
        let steering =
            if self.lifted < 1.0 { Vector2::zeros() } else { Vector2::new(input.movement.x, -input.movement.y) };
        let rates = (steering + input.look_stick) * TURN.0 + Vector2::new(-input.look.x, input.look.y);
        let degrees = rates * dt + input.look_mouse * TURN.1;
        self.turn = UnitQuaternion::new_normalize(*(rotation(-degrees.y, degrees.x, 0.0) * self.turn));

        let shows_its_back = (self.turn * Vec3::z()).z > SQUARE_ON.to_radians().cos();
        let is_news = shows_its_back && !std::mem::replace(&mut self.has_been_turned, true);
        Some(if is_news { thing.try_get_script::<Handheld>()?.turned_over.to_vec() } else { Vec::new() })
    }

    /// Its local transform for a frame with this view.
    pub fn drawn(&self, graph: &Graph, view: &View) -> Option<Transform> {
        let node = graph.try_get_node(self.thing).ok()?;
        let (placed, to_parent) = (transform_of(graph, self.thing), transform_of(graph, node.parent()).try_inverse()?);
        let (lying, origin) = (rotation_of(graph, self.thing), placed.transform_point(&Point3::origin()).coords);
        // In metres along its own axes.
        let (mut bounds, upright) =
            (AxisAlignedBoundingBox::default(), lying.inverse().to_homogeneous().prepend_translation(&-origin));
        visit_shown(graph, self.thing, &mut |handle, part| {
            if part.is_mesh() {
                bounds.add_box(part.local_bounding_box().transform(&(upright * transform_of(graph, handle))));
            }
        });
        let radius = Some(bounds.half_extents().norm()).filter(|radius| bounds.is_valid() && *radius > 1e-4)?;

        let (facing, half) = (rotation(view.pitch, view.yaw, 0.0), view.field_of_view.min(1.6) / 2.0);
        let in_hand = forward(view.yaw, view.pitch - (FRAMING.1 * half).to_degrees()) * HELD_AT;
        let size = HELD_AT * (FRAMING.0 * half).sin() / radius;
        // It goes as if at its true size, drawn in towards the lens, which looks the same from there.
        let share = Ease::Smooth.at(self.lifted.clamp(0.0, 1.0));
        let scale = size.powf(share.sqrt());
        let centre = (origin + lying * bounds.center() - view.position).lerp(&(in_hand / size), share) * scale;
        let turn = turn_between(lying, facing * self.turn, share);

        let mut transform = node.local_transform().clone();
        let own_scale = **transform.scale();
        let position = view.position + centre - turn * bounds.center() * scale;
        transform
            .set_position(to_parent.transform_point(&position.into()).coords)
            .set_rotation(rotation_of(graph, node.parent()).inverse() * turn)
            .set_scale(own_scale * scale);
        Some(transform)
    }
}
