//! What levels are made of, and the one interface through which rules feel their way in them.

mod bedrock;
mod convex;
mod drawn;
mod fit;
mod form;
mod mesh_copy;
mod mover;
mod physics;
mod scenery;
mod solid;
mod tree;
mod volume;
mod welded;

pub use bedrock::Bedrock;
pub use drawn::{Triangle, area_vector, drawn_vertices, meshes_below, triangles_of};
pub use mesh_copy::{MeshCopies, MeshCopy};
pub use mover::Mover;
pub use physics::{Cast, SceneWorld};
pub use scenery::{fixed_triangles, lowest_point, settle};
pub use solid::{Layer, Outline, Solid};
pub use volume::Volume;

use crate::{
    Phase, Registry, Unsaved,
    space::{Vec3, direction},
};
use fyrox::{core::pool::Handle, scene::node::Node};

/// A collider stops the thief if it is a member of this collision group.
pub const STOPS_THIEF: u32 = 1 << 0;
/// A collider stops the camera if it is a member of this collision group.
pub const STOPS_CAMERA: u32 = 1 << 1;
/// What flies passes through props, such as the invisible rails that keep her on a terrace.
pub const STOPS_FLIGHT: u32 = STOPS_CAMERA;

/// Solids and platforms.
pub fn register(registry: &mut Registry) {
    // Its collider belongs to its own scene.
    registry.script::<Solid>("Solid").stateless().needs(Solid::needs_a_mesh);
    registry
        .script::<Mover>("Mover")
        .behaviour(Phase::Props)
        .gizmo(Mover::draw_gizmo)
        .needs(Mover::needs_a_body)
        .unsaved(Unsaved::Everything);
    registry.system(Phase::Props, solid::make_colliders);
    registry.system(Phase::Follow, mover::correct_rotations);
    registry.editors(|editors| {
        editors.register_inheritable_enum::<Outline, _>();
        editors.register_inheritable_enum::<Layer, _>();
    });
}

/// What is sent through the world.
#[derive(Clone, Copy, Debug)]
pub enum Probe {
    /// A line.
    Ray,
    /// Of this radius, in metres.
    Ball(f32),
    /// Upright.
    Capsule {
        /// In metres.
        radius: f32,
        /// From its centre to the centre of either cap.
        half_length: f32,
    },
}

/// What a [`Probe`] has met.
#[derive(Clone, Copy, Debug, Default)]
pub struct Hit {
    /// How far the probe went or, of an overlap, how deep that is.
    pub distance: f32,
    /// Where it touches.
    pub point: Vec3,
    /// Points out of the surface. Zero for a ray that starts inside a solid.
    pub normal: Vec3,
    /// The rigid body that it belongs to.
    pub body: Handle<Node>,
    pub collider: Handle<Node>,
    pub mobility: Mobility,
}

/// What can move near a place.
#[derive(Clone, Copy, Debug, Default)]
pub struct Traffic {
    /// Of the fastest thing that moves by itself, in m/s.
    pub speed: f32,
    pub has_loose_body: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Mobility {
    #[default]
    Fixed,
    /// Moves by itself, as a platform or a door does.
    Driven,
    /// Can be pushed.
    Loose,
}

pub trait World {
    /// The first thing that `probe` meets on its way from `from` along `path`.
    /// A shape that already touches something may move along it, or away from it.
    fn cast(&self, probe: Probe, from: Vec3, path: Vec3) -> Option<Hit>;

    fn overlaps(&self, probe: Probe, at: Vec3) -> bool;

    /// The deepest overlap that a probe at rest will have in `seconds`, a tick at most. Loose bodies do not count.
    fn deepest(&self, probe: Probe, at: Vec3, seconds: f32) -> Option<Hit>;

    /// Of all that could reach a probe within a tick.
    fn traffic(&self, probe: Probe, at: Vec3) -> Traffic;

    /// The mean velocity of a point on `body` over the next `dt` seconds.
    fn velocity_at(&self, body: Handle<Node>, point: Vec3, dt: f32) -> Vec3;

    /// Seconds until something that moves by itself reaches a resting probe, if within `seconds`.
    fn time_until_struck(&self, probe: Probe, at: Vec3, seconds: f32) -> Option<f32>;

    /// How far `probe` would get along `path` in `seconds`, if only moving things were in its way.
    fn room_after(&self, seconds: f32, probe: Probe, from: Vec3, path: Vec3) -> f32;

    /// How far `probe` gets along `path`.
    fn room(&self, probe: Probe, from: Vec3, path: Vec3) -> f32 {
        self.cast(probe, from, path).map_or(path.norm(), |hit| hit.distance)
    }

    /// Where `probe` comes to a stop along `path`.
    fn reach(&self, probe: Probe, from: Vec3, path: Vec3) -> Vec3 {
        direction(path).map_or(from, |way| from + way * self.room(probe, from, path))
    }
}
