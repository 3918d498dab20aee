//! What she is doing, carried from one tick to the next.

use super::{Senses, ground::Ground};
use crate::{
    abilities::Ability,
    controls::Action,
    space::{Vec3, direction, flat, wrapped, yaw_of},
    tuning::prelude::*,
};

#[derive(Clone, Copy, Debug, Default, PartialEq, Visit)]
pub enum State {
    Idle,
    Run,
    Jump,
    #[default]
    Fall,
    Using(Ability),
    Swing,
}

/// What the current state leaves her free to start.
#[derive(Clone, Copy, Debug, Default, PartialEq, Visit)]
pub enum Freedom {
    #[default]
    Free,
    /// She cannot start anything, though something may catch her.
    Committed,
    /// Something holds her: a ledge, a bubble or a rope.
    Held,
}

#[derive(Clone, Copy, Debug, Default, Visit)]
#[visit(optional)]
pub struct Motion {
    pub state: State,
    pub freedom: Freedom,
    /// Her own velocity, which is what the speed limit applies to.
    pub velocity: Vec3,
    /// The velocity of what she stands on, or last stood on.
    pub carried: Vec3,
    pub ground: Option<Ground>,
    /// Yaw, in degrees.
    pub facing: f32,
    /// Coyote time: the seconds left in which she can jump without ground.
    pub coyote_left: f32,
    /// The jump button was let go on the way up.
    pub released: bool,
    /// Seconds for which her fall has been held up by an edge that gives her no footing.
    pub perched_for: f32,
    /// Her level velocity just before she last flew into a wall.
    pub approach: Vec3,
    /// The input buffer: the seconds left for each action's last press.
    stored: [f32; Action::COUNT],
}

impl Motion {
    pub fn at_rest(facing: f32) -> Self {
        Self { facing, ..Default::default() }
    }

    pub fn begin_tick(&mut self, senses: &Senses) {
        self.coyote_left -= senses.dt;
        for action in Action::ALL {
            let left = &mut self.stored[action as usize];
            *left = if senses.controls.is_pressed(action) {
                *senses.gait.jump.stored_input_time + senses.dt / 2.0
            } else {
                (*left - senses.dt).max(0.0)
            };
        }
    }

    pub fn wants(&self, action: Action) -> bool {
        self.stored[action as usize] > 0.0
    }

    /// Spends a stored press, if there is one.
    pub fn take(&mut self, action: Action) -> bool {
        std::mem::take(&mut self.stored[action as usize]) > 0.0
    }

    pub fn enter(&mut self, state: State) {
        self.state = state;
        self.freedom = Freedom::Free;
        self.released = false;
    }

    pub fn can_jump(&self) -> bool {
        self.freedom == Freedom::Free && (self.ground.is_some() || self.coyote_left > 0.0)
    }

    pub fn is_free_in_the_air(&self) -> bool {
        self.freedom == Freedom::Free && self.ground.is_none()
    }

    /// Leaves the ground, or whatever held her, with this velocity of her own.
    pub fn launch(&mut self, velocity: Vec3) {
        self.velocity = velocity;
        self.ground = None;
        self.coyote_left = 0.0;
        self.perched_for = 0.0;
    }

    pub fn turn_towards(&mut self, way: Vec3, senses: &Senses) {
        if let Some(way) = direction(flat(way)) {
            let most = *senses.gait.run.turn_speed * senses.dt;
            self.facing = wrapped(self.facing + wrapped(yaw_of(way) - self.facing).min(most).max(-most));
        }
    }
}
