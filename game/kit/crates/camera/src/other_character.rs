//! Following a node that is no character of the kit's.

use magpie_core::{
    Subject,
    space::{DOWN, UP, Vec3, flat, yaw_of},
    tuning::prelude::*,
    world::{Probe, World},
};

tuning! {
    /// The size of a target that has no Thief script.
    OtherCharacter {
        /// From its feet to the top of its head, in metres.
        height = 1.6 "m" in 0.5..=10.0 by 0.05,
        /// In metres.
        radius = 0.35 "m" in 0.25..=3.0 by 0.05,
        /// Above this many m/s, the view widens.
        running_speed = 7.0 "m/s" in 0.5..=200.0 by 0.5,
        /// How far above its feet the target node's origin is, in metres.
        origin_height = 0.0 "m" in 0.0..=10.0 by 0.05,
    }
}

impl OtherCharacter {
    /// Works out what it is doing from where it is and where it was. It faces the way that it last went, since its
    /// node may roll or never turn, and at first `yaw`.
    pub fn observe(&self, origin: Vec3, yaw: f32, before: Option<&Subject>, world: &dyn World, dt: f32) -> Subject {
        const GRAVITY: f32 = 9.81;
        const TELEPORT_SPEED: f32 = 150.0;
        const STANDING: f32 = 0.5;
        let feet = origin + DOWN * *self.origin_height;
        let velocity = before.map_or(Vec3::zeros(), |before| (feet - before.feet) / dt);
        let teleported = velocity.norm() > TELEPORT_SPEED;
        let velocity = if teleported { Vec3::zeros() } else { velocity };
        let sole = *self.radius * 0.85;
        let drop =
            world.cast(Probe::Ball(sole), feet + UP * (sole + 0.2), DOWN * 20.0).map(|floor| floor.distance - 0.2);
        let grounded = drop.is_some_and(|drop| drop < 0.1);
        Subject {
            feet,
            height: *self.height,
            radius: *self.radius,
            velocity,
            running_speed: *self.running_speed,
            facing: if flat(velocity).norm() > STANDING {
                yaw_of(velocity)
            } else {
                before.map_or(yaw, |it| it.facing)
            },
            grounded,
            gravity: GRAVITY,
            apex: feet.y + velocity.y.max(0.0).powi(2) / (2.0 * GRAVITY),
            landing: drop.map(|drop| feet.y - drop),
            teleports: before.map_or(0, |before| before.teleports.wrapping_add(teleported.into())),
            ..Default::default()
        }
    }
}
