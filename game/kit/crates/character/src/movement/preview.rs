//! Her jumps in empty space, for the editor to draw.

use super::{Gait, steering};
use magpie_core::space::{UP, Vec3, flat};

const STRIDE: f32 = 1.0 / 60.0;
const MOST_STRIDES: usize = 600;

/// The path of her feet from the origin, steered along +Z.
pub struct JumpPreview<'a> {
    pub gait: Gait<'a>,
    pub points: Vec<Vec3>,
    feet: Vec3,
    velocity: Vec3,
}

impl<'a> JumpPreview<'a> {
    /// At the top of a running jump, with the way up left undrawn unless `whole`.
    pub fn at_the_top(gait: Gait<'a>, whole: bool) -> Self {
        let mut arc = Self { gait, points: vec![Vec3::zeros()], feet: Vec3::zeros(), velocity: Vec3::zeros() };
        arc.launch(*gait.run.max_speed, 1.0);
        arc.rise();
        if !whole {
            arc.points = vec![arc.feet];
        }
        arc
    }

    pub fn height(&self) -> f32 {
        self.feet.y
    }

    /// Forwards at `speed`, and as high as this many of her jumps.
    pub fn launch(&mut self, speed: f32, jumps: f32) {
        self.velocity = Vec3::z() * speed + UP * self.gait.jump.speed_for(jumps * *self.gait.jump.height);
    }

    pub fn shift(&mut self, forwards: f32, up: f32) {
        self.feet += Vec3::new(0.0, up, forwards);
        self.points.push(self.feet);
    }

    pub fn rise(&mut self) {
        self.fly_while(|arc| arc.velocity.y > 0.0);
    }

    /// Down to the height at which she began.
    pub fn fall(&mut self) {
        self.fly_while(|arc| arc.velocity.y > 0.0 || arc.feet.y > 0.0);
    }

    fn fly_while(&mut self, goes_on: fn(&Self) -> bool) {
        while goes_on(self) && self.points.len() < MOST_STRIDES {
            let wish = flat(self.velocity).cap_magnitude(1.0);
            let flight = steering::fly(self.velocity, Some(wish), false, self.gait, STRIDE);
            self.velocity = flight.velocity;
            self.shift(flight.path.z, flight.path.y);
        }
    }
}
