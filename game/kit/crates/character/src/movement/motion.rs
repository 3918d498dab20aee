//! What she is doing, carried from one tick to the next.

use super::{Senses, ground::Ground, wedge::Wedge};
use magpie_core::{
    Action, MOST_DOWN, Name,
    space::{Vec3, direction, flat, wrapped, yaw_of},
    tuning::prelude::*,
};

/// What moves her at present.
#[derive(Clone, Copy, Debug, Default, PartialEq, Visit)]
#[non_exhaustive]
pub enum State {
    /// Standing.
    Idle,
    /// Running, or coming to a stop.
    Run,
    /// On the way up from a jump.
    Jump,
    /// In the air.
    #[default]
    Fall,
    /// A move; see [`State::of`].
    Using(Name),
    /// On a rope.
    Swing,
}

impl State {
    /// That of the move of this name.
    pub const fn of(name: &str) -> Self {
        Self::Using(Name::new(name))
    }
}

/// What the current state leaves her free to start.
#[derive(Clone, Copy, Debug, Default, PartialEq, Visit)]
pub enum Freedom {
    /// Anything.
    #[default]
    Free,
    /// She cannot start anything, though something may catch her.
    Committed,
    /// Something holds her: a ledge, a bubble or a rope.
    Held,
}

/// What she is doing, carried from one tick to the next.
#[derive(Clone, Copy, Debug, Default, Visit)]
#[visit(optional)]
pub struct Motion {
    /// A move changes it by what it returns.
    pub state: State,
    /// It is `Free` again whenever the state changes.
    pub freedom: Freedom,
    /// Her own velocity, which is what the speed limit applies to.
    pub velocity: Vec3,
    /// The velocity of what she stands on, or last stood on.
    pub carried: Vec3,
    pub(crate) ground: Option<Ground>,
    /// Yaw, in degrees.
    pub facing: f32,
    /// Coyote time: the seconds left in which she can jump without ground.
    pub coyote_left: f32,
    /// The jump button was let go on the way up.
    pub released: bool,
    /// Seconds for which her fall has been held up by an edge that gives her no footing.
    pub(crate) perched_for: f32,
    /// Her level velocity just before she last flew into a wall.
    pub(crate) approach: Vec3,
    pub(crate) wedge: Wedge,
    /// Something may have thrown her since.
    pub(crate) was_grounded: bool,
    /// The height that a move has lowered her to.
    pub(crate) ducked_to: Option<f32>,
    /// The input buffer: the presses that have yet to be carried out.
    buffer: [BufferedPress; MOST_DOWN],
}

#[derive(Clone, Copy, Debug, Default, Visit)]
struct BufferedPress {
    action: Name,
    seconds_left: f32,
}

impl Motion {
    pub(crate) fn at_rest(facing: f32) -> Self {
        Self { facing, ..Default::default() }
    }

    pub(crate) fn begin_tick(&mut self, senses: &Senses) {
        self.coyote_left -= senses.dt;
        self.buffer.iter_mut().for_each(|press| press.seconds_left = (press.seconds_left - senses.dt).max(0.0));
        for action in senses.controls.pressed.iter() {
            let own = self.buffer.iter().position(|press| press.action == action);
            if let Some(slot) = own.or_else(|| self.buffer.iter().position(|press| press.seconds_left == 0.0)) {
                let seconds_left = *senses.gait.jump.stored_input_time + senses.dt / 2.0;
                self.buffer[slot] = BufferedPress { action, seconds_left };
            }
        }
    }

    /// Whether a press of this button is in the input buffer.
    pub fn wants(&self, action: Action) -> bool {
        self.buffer.iter().any(|press| press.action == action.id && press.seconds_left > 0.0)
    }

    /// Spends a buffered press, if there is one. A press waits there for the jump's `stored_input_time`.
    pub fn take(&mut self, action: Action) -> bool {
        let press = self.buffer.iter_mut().find(|press| press.action == action.id);
        press.is_some_and(|press| std::mem::take(&mut press.seconds_left) > 0.0)
    }

    /// Whether she stands on something.
    pub fn is_grounded(&self) -> bool {
        self.ground.is_some()
    }

    /// Points out of what she stands on.
    pub fn ground_normal(&self) -> Option<Vec3> {
        self.ground.map(|ground| ground.normal)
    }

    /// The share of her force that the ground lets her use: 1, or less on ice.
    pub fn grip(&self) -> f32 {
        self.ground.and_then(|ground| ground.surface).map_or(1.0, |surface| surface.grip)
    }

    /// Whether what she has spent in the air comes back: she is held, or was on the ground as the last tick ended.
    pub fn is_rested(&self) -> bool {
        self.was_grounded || self.ground.is_some() || self.freedom == Freedom::Held
    }

    /// Whether she is lower than she stands; see [`Step::duck`](super::Step::duck).
    pub fn is_ducked(&self) -> bool {
        self.ducked_to.is_some()
    }

    pub(crate) fn enter(&mut self, state: State) {
        self.state = state;
        self.freedom = Freedom::Free;
        self.released = false;
    }

    /// Whether Jump would be an ordinary jump now: on the ground, or in coyote time.
    pub fn can_jump(&self) -> bool {
        self.freedom == Freedom::Free && (self.ground.is_some() || self.coyote_left > 0.0)
    }

    /// Whether she is in the air, and may start a move.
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

    /// Turns her as far towards a direction as one tick allows. While she strafes, and nothing holds her, she turns
    /// the way that she is to face instead.
    pub fn turn_towards(&mut self, way: Vec3, senses: &Senses) {
        let way = senses.faces.filter(|_| self.freedom != Freedom::Held).unwrap_or(way);
        if let Some(way) = direction(flat(way)) {
            let most = *senses.gait.run.turn_speed * senses.dt;
            self.facing = wrapped(self.facing + wrapped(yaw_of(way) - self.facing).min(most).max(-most));
        }
    }
}
