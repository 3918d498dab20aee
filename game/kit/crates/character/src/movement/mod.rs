//! How she moves. The rules here are pure: they feel the world through casts and say where her
//! feet should be after this tick. [`Thief`] turns that into a push on the body.

mod arc;
mod bounds;
mod ducking;
mod gait;
pub(crate) mod ground;
mod jostle;
mod motion;
mod moves;
mod physical;
mod preview;
mod respawn_points;
pub(crate) mod slide;
pub(crate) mod states;
pub(crate) mod steering;
mod thief;
pub(crate) mod travel;
mod wedge;

pub use gait::{Body, Gait, Jump, Run};
pub use motion::{Freedom, Motion, State};
pub use moves::Move;
pub(crate) use moves::{Moves, Previewed};
pub(crate) use preview::JumpPreview;
pub(crate) use states::Swing;
pub(crate) use thief::StepInput;
pub use thief::Thief;

use fyrox::{
    core::{pool::Handle, visitor::prelude::*},
    scene::node::Node,
};
use magpie_core::{
    Controls, Event,
    space::{UP, Vec3},
    world::{Hit, Probe, Volume, World},
};

/// Things that are not solid and that matter to her all the same.
#[derive(Debug, Default, Visit)]
pub(crate) struct Nearby {
    #[visit(skip)]
    pub hazards: Vec<Danger>,
    #[visit(skip)]
    pub bubbles: Vec<FormedBubble>,
    #[visit(skip)]
    pub ropes: Vec<crate::rope::Hanging>,
    #[visit(skip)]
    pub surfaces: Vec<crate::surface::Laid>,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Danger {
    pub volume: Volume,
    pub is_water: bool,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct FormedBubble {
    pub node: Handle<Node>,
    pub centre: Vec3,
    pub radius: f32,
}

/// All that a rule may know about her surroundings and what the player wants.
#[derive(Clone, Copy)]
pub struct Senses<'a> {
    /// Seconds.
    pub dt: f32,
    /// Her size, speed and jump. The size is less while she ducks.
    pub gait: Gait<'a>,
    pub(crate) upright: &'a Body,
    pub(crate) world: &'a dyn World,
    pub(crate) nearby: &'a Nearby,
    /// Her own input.
    pub controls: &'a Controls,
    /// Where she is steered, level and no longer than 1.
    pub wish: Vec3,
    /// Where the camera looks.
    pub view: Vec3,
    /// The way that she faces wherever she goes, while she strafes.
    pub faces: Option<Vec3>,
}

impl Senses<'_> {
    /// The first thing that would stop her, met by `probe` on its way from `from` along `path`.
    pub fn cast(&self, probe: Probe, from: Vec3, path: Vec3) -> Option<Hit> {
        self.world.cast(probe, from, path)
    }

    /// Whether a hazard is within `margin` metres of her, were she at `feet`.
    pub fn is_hazardous(&self, feet: Vec3, margin: f32) -> bool {
        self.hazard_near(feet, margin).is_some()
    }

    pub(crate) fn hazard_near(&self, feet: Vec3, margin: f32) -> Option<&Danger> {
        // Narrower than she is, so that a graze is forgiven.
        let radius = *self.gait.body.radius * 0.7;
        let spine = [radius, *self.gait.body.height / 2.0, *self.gait.body.height - radius];
        let touches = |it: &&Danger| spine.iter().any(|up| it.volume.distance(feet + UP * *up) < radius + margin);
        self.nearby.hazards.iter().find(touches)
    }
}

/// One tick of movement in the making. It dereferences to its [`Senses`].
pub struct Step<'a> {
    /// What she knows.
    pub senses: Senses<'a>,
    /// What she is doing.
    pub motion: &'a mut Motion,
    /// What has happened on this tick so far. Push your own.
    pub events: &'a mut Vec<Event>,
    /// Starts where she is, and ends where her own move takes her.
    pub feet: Vec3,
    /// How far what she stands on, or holds, then carries her.
    pub(crate) ride: Vec3,
    pub(crate) wanted_height: Option<f32>,
}

impl<'a> std::ops::Deref for Step<'a> {
    type Target = Senses<'a>;

    fn deref(&self) -> &Senses<'a> {
        &self.senses
    }
}
