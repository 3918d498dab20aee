//! What other features may know of a character, and do with it.

use crate::{
    Ability, Subject,
    space::{Footing, Placement, Shift, UP, Vec3},
    tuning::prelude::*,
    world::{Probe, STOPS_THIEF, SceneWorld, World},
};
use std::any::Any;

/// A character controller, as `Thief` is. Props, the story, cameras and playtests know it only as this.
///
/// Its script is on a rigid body whose origin is at its feet, which is the `node` of these methods.
pub trait Character: Any {
    /// What a camera needs to know about it.
    fn subject(&self, feet: Vec3) -> Subject;

    /// Its yaw, in degrees.
    fn facing(&self) -> f32;

    /// The child of its body that it turns that way, if it has one.
    fn figure(&self) -> Handle<Node>;

    /// What it is doing, as a trace names it.
    fn state(&self) -> &'static str;

    /// Its running speed in m/s, and the height of its jump in metres.
    fn reach(&self) -> [f32; 2];

    /// Whether it is about to be sent back to its checkpoint.
    fn is_caught(&self) -> bool;

    /// Sends it back there, in a moment.
    fn catch(&mut self);

    /// Where it is sent back to.
    fn set_checkpoint(&mut self, checkpoint: Footing);

    /// Before the first tick. With no `yaw` it faces the way that its body does.
    fn begin_with(&mut self, abilities: &[Ability], yaw: Option<f32>);

    /// Sets its body up as it will be, before the first tick or for running state that has been put back.
    fn prepare_body(&mut self, node: Handle<Node>, graph: &mut Graph);

    /// Teleports it, at rest.
    fn put_at(&mut self, footing: Footing, node: Handle<Node>, graph: &mut Graph);

    /// Becomes the player in place of `other`, which is a copy from where she was.
    fn take_over(&mut self, other: &dyn Character, arrival: Arrival, node: Handle<Node>, graph: &mut Graph);

    /// Puts it aboard a craft, at that one's dock.
    fn board(&mut self, craft: Handle<Node>, dock: Footing, node: Handle<Node>, graph: &mut Graph);

    /// In place of its own step, it is taken to `goal` by the end of this tick.
    fn ride(&mut self, ride: Ride, goal: Placement, node: Handle<Node>, graph: &mut Graph, dt: f32);

    /// Leaves the craft where it is, so that the camera need not cut.
    fn step_off(&mut self, node: Handle<Node>, graph: &mut Graph);

    /// The node of the rope that it holds, and how many metres of that are above its hands.
    fn grip(&self) -> Option<(Handle<Node>, f32)> {
        None
    }

    /// Whether a jump off that rope would take its feet to `goal`.
    fn leap_reaches(&self, _feet: Vec3, _goal: Vec3) -> bool {
        false
    }

    /// Where it would take hold of a thing, if that is for hanging from.
    fn handhold(&self, _thing: Handle<Node>, _graph: &Graph) -> Option<Vec3> {
        None
    }

    /// Where its feet will pass in this flight.
    fn trail(&self) -> &[Vec3] {
        &[]
    }
}

crate::role!(Character);

/// A script at or below the player's body, or on her camera, that goes on beyond a doorway with what it was doing.
pub trait Travels: Any {
    /// `other` is a copy of the script of its kind that she had where she was, and `shift` leads from there to here.
    fn carry_on_from(&mut self, other: &dyn Any, shift: Shift);
}

crate::role!(Travels);

/// How the player comes to another place.
#[derive(Clone, Copy, Debug)]
pub enum Arrival {
    /// Through a doorway, as if she had never been moved.
    Through {
        /// From that doorway to its twin.
        shift: Shift,
        /// As she passed it.
        feet: Vec3,
        /// Of her body then.
        velocity: Vec3,
    },
    /// At rest.
    At(Footing),
    /// At the scene's start, or her checkpoint in it.
    AtCheckpoint,
}

/// How a character is being flown.
#[derive(Clone, Copy, Debug, Default, Visit)]
#[visit(optional)]
pub struct Ride {
    pub craft: Handle<Node>,
    pub is_jet: bool,
    pub is_landing: bool,
    /// Of the way that it flies, in degrees.
    pub yaw: f32,
    pub pitch: f32,
    /// Her parcel, or with that its customer.
    pub bound_for: Option<Vec3>,
}

/// The player, as the things round her see her.
#[derive(Clone, Copy, Debug)]
pub struct Player {
    /// Her body: a [`Character`], or else whatever her camera follows. It may be no node at all.
    pub node: Handle<Node>,
    /// Far from everything, while there is no player.
    pub feet: Vec3,
    /// In metres, and less while she ducks.
    pub height: f32,
    /// In metres.
    pub radius: f32,
    /// Her yaw, in degrees.
    pub facing: f32,
    /// She is about to be sent back to her checkpoint.
    pub is_caught: bool,
    /// The one that she is flying.
    pub craft: Option<Handle<Node>>,
}

impl Default for Player {
    fn default() -> Self {
        Self {
            node: Handle::NONE,
            feet: UP * 1e6,
            height: 0.0,
            radius: 0.0,
            facing: 0.0,
            is_caught: false,
            craft: None,
        }
    }
}

impl Player {
    pub(crate) fn of(node: Handle<Node>, subject: &Subject, facing: f32, is_caught: bool) -> Self {
        let Subject { feet, height, stoop, radius, ride, .. } = *subject;
        Self { node, feet, height: height - stoop, radius, facing, is_caught, craft: ride.map(|ride| ride.craft) }
    }

    /// From her side, in metres.
    pub fn distance_to(&self, point: Vec3) -> f32 {
        let nearest = self.feet + UP * (point.y - self.feet.y).min(self.height).max(0.0);
        (point - nearest).norm() - self.radius
    }

    /// This share of the way up her.
    pub fn at(&self, share: f32) -> Vec3 {
        self.feet + UP * self.height * share
    }

    /// Whether nothing that would stop her is between two points.
    pub fn is_clear(&self, from: Vec3, to: Vec3, graph: &Graph) -> bool {
        SceneWorld::plain(graph, STOPS_THIEF, self.node).cast(Probe::Ray, from, to - from).is_none()
    }

    /// Whether she is this near a spot on the floor, with no wall or floor between.
    pub fn is_near(&self, spot: Vec3, metres: f32, graph: &Graph) -> bool {
        self.distance_to(spot) < metres && self.is_clear(self.at(0.7), spot + UP * 0.8, graph)
    }
}
