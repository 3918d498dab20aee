//! She catches a ledge that she moves towards, hangs, shimmies, and climbs or drops.

use crate::movement::{
    Freedom, JumpPreview, Move, Previewed, Senses, State, Step, ground,
    slide::{SlideMode, slide},
};
use magpie_core::{
    Action, Event, MoveInfo,
    space::{DOWN, UP, Vec3, direction, flat},
    tuning::prelude::*,
    world::{Hit, Probe, World},
};

tuning! {
    LedgeGrab {
        /// How far above her head she can catch a ledge, in metres.
        reach_up = 0.25 "m" in 0.0..=1.0 by 0.05,
        /// How far from her side she can catch a ledge, in metres.
        reach_out = 0.3 "m" in 0.15..=1.0 by 0.05,
        /// In m/s.
        shimmy_speed = 2.5 "m/s" in 0.0..=10.0 by 0.25,
        /// In m/s.
        climb_speed = 6.5 "m/s" in 1.0..=20.0 by 0.25,
        /// Seconds after letting go before she can catch a ledge again.
        rest_time = 0.35 "s" in 0.1..=2.0 by 0.05,
    }
    remembers Memory
}

#[derive(Clone, Copy, Debug, Default, Visit)]
#[visit(optional)]
struct Memory {
    /// Level, from her to the wall.
    inward: Vec3,
    body: Handle<Node>,
    /// What is left of a climb.
    climb: Option<Vec3>,
    rest_left: f32,
}

/// The share of her height that is below the ledge while she hangs.
const HANG_DEPTH: f32 = 0.9;
/// Metres between her and the wall while she hangs.
const GAP: f32 = 0.04;
/// In m/s, from where she caught the ledge to where she hangs.
const SETTLE_SPEED: f32 = 8.0;
/// Rising faster than this many m/s, she may yet clear the ledge, and is left to try.
const FASTEST_CATCH: f32 = 2.0;

/// Metres from an edge at which her hands feel for its top and its face.
const GRIPS: [f32; 3] = [0.025, 0.1, 0.22];

struct Ledge {
    top: f32,
    inward: Vec3,
    /// Where her feet are while she hangs.
    hang: Vec3,
    body: Handle<Node>,
}

/// The wall just below a ledge, looking along `reach` from the height of its top.
fn face_below(world: &dyn World, from: Vec3, reach: Vec3) -> Option<Hit> {
    let is_wall = |face: &Hit| (-0.75..0.5).contains(&face.normal.y);
    GRIPS.into_iter().find_map(|grip| world.cast(Probe::Ray, from + DOWN * grip, reach).filter(is_wall))
}

impl LedgeGrab {
    fn find(&self, senses: &Senses, feet: Vec3, towards: Vec3) -> Option<Ledge> {
        let (body, world) = (senses.gait.body, senses.world);
        let wall = world.cast(body.capsule(), body.centre(feet), towards * *self.reach_out)?;
        let inward = direction(flat(-wall.normal))?;
        let (low, high) = (*body.step_height + 0.05, *body.height + *self.reach_up);
        // Just inside the edge first, for thin things, and then further in, for rounded ones.
        let (depth, top) = GRIPS.into_iter().find_map(|grip| {
            let depth = (wall.point - feet).dot(&inward) + grip;
            let top = world.cast(Probe::Ray, feet + inward * depth + UP * high, DOWN * (high - low))?;
            body.can_stand_on(top.normal).then_some((depth, top))
        })?;
        let at_height = |above_top: f32| flat(feet) + UP * (top.point.y + above_top);
        if world.cast(Probe::Ray, at_height(0.15), inward * depth).is_some() {
            return None;
        }
        let face = face_below(world, at_height(0.0), inward * (depth + 0.1))?;
        let outward = direction(flat(face.normal))?;
        // Only towards or away from the wall, so that hanging never moves her along it.
        let too_far = (feet - face.point).dot(&outward) - *body.radius - GAP;
        let hang = at_height(-HANG_DEPTH * *body.height) - outward * too_far;
        Some(Ledge { top: top.point.y, inward: -outward, hang, body: top.body })
    }

    fn catchable(&self, senses: &Senses, feet: Vec3) -> Option<Ledge> {
        let towards = direction(senses.wish).filter(|_| senses.wish.norm() > 0.3)?;
        let ledge = self.find(senses, feet, towards).filter(|ledge| ledge.inward.dot(&towards) > 0.3)?;
        let shoulders = flat(ledge.hang) + UP * (ledge.top - 0.1);
        let is_low = senses.world.cast(Probe::Ray, shoulders, ledge.hang + DOWN * 0.05 - shoulders).is_some();
        (!is_low && !senses.is_hazardous(ledge.hang, 0.0)).then_some(ledge)
    }

    /// The way up and over, if there is room for it and nothing harmful on top.
    fn way_up(senses: &Senses, feet: Vec3, ledge: &Ledge) -> Option<Vec3> {
        let (body, world) = (senses.gait.body, senses.world);
        [0.35, 0.1, 0.0].into_iter().find_map(|onto| {
            let over = ledge.inward * (*body.radius + GAP + onto);
            let above = flat(feet + over) + UP * (ledge.top + 0.1);
            let ground = ground::find(senses, above, *body.step_height + 0.1)?;
            let rise = UP * (ground.height.max(ledge.top) + 0.02 - feet.y);
            let is_clear = |from: Vec3, path: Vec3| world.cast(body.capsule(), body.centre(from), path).is_none();
            (is_clear(feet, rise) && is_clear(feet + rise, over) && !senses.is_hazardous(feet + rise + over, 0.1))
                .then_some(rise + over)
        })
    }

    fn hang(&mut self, step: &mut Step) -> Option<State> {
        let inward = self.memory.inward;
        // A sinking ledge sets her down.
        let sinking = (-step.motion.carried.y * step.dt).max(0.0);
        let has_floor = step.world.cast(Probe::Ray, step.feet + UP * 0.3, DOWN * (0.3 + sinking)).is_some();
        let wants_off = has_floor || step.wish.dot(&inward) < -0.6 || step.motion.take(Action::Plunge);
        let Some(ledge) = self.find(step, step.feet, inward).filter(|_| !wants_off) else {
            return self.let_go(step, -inward);
        };
        (self.memory.inward, self.memory.body) = (ledge.inward, ledge.body);
        if step.motion.wants(Action::Jump)
            && let Some(way) = Self::way_up(step, step.feet, &ledge)
        {
            step.motion.take(Action::Jump);
            step.events.push(Event::Move("ledge_climb"));
            self.memory.climb = Some(way);
            return self.climb(step, way);
        }
        let side = ledge.inward.cross(&UP);
        let steer = Some(step.wish.dot(&side)).filter(|steer| steer.abs() > 0.3).unwrap_or(0.0);
        let shimmy = side * steer * *self.shimmy_speed * step.dt;
        // Her leading hand must still have the ledge.
        let hand = step.feet + shimmy + side * steer.signum() * 0.15;
        let reach = ledge.inward * (*step.gait.body.radius + *self.reach_out);
        let has_face = || face_below(step.world, flat(hand) + UP * ledge.top, reach).is_some();
        let may_shimmy = steer != 0.0 && has_face() && self.find(step, hand, ledge.inward).is_some();
        let settle = Some(ledge.hang - step.feet).filter(|gap| gap.norm() > 2e-3).unwrap_or_default();
        self.shift(
            step,
            settle.cap_magnitude(SETTLE_SPEED * step.dt) + if may_shimmy { shimmy } else { Vec3::zeros() },
        );
        None
    }

    fn climb(&mut self, step: &mut Step, left: Vec3) -> Option<State> {
        // Her capsule floats a step above her feet, so the last of the rise can lead forward too.
        let aim = if left.y > *step.gait.body.step_height - 0.1 { UP * left.y } else { left };
        let stride = aim.cap_magnitude(*self.climb_speed * step.dt);
        self.shift(step, stride);
        self.memory.climb = Some(left - stride);
        if (left - stride).norm() < 1e-3 { self.let_go(step, step.wish * *step.gait.run.max_speed * 0.7) } else { None }
    }

    /// Moves her relative to the ledge, and with it.
    fn shift(&self, step: &mut Step, path: Vec3) {
        let feet = slide(step, step.feet, path, SlideMode::Held).feet;
        step.motion.velocity = (feet - step.feet) / step.dt;
        step.motion.carried = step.world.velocity_at(self.memory.body, feet, step.dt);
        (step.feet, step.ride) = (feet, step.motion.carried * step.dt);
    }

    fn let_go(&mut self, step: &mut Step, velocity: Vec3) -> Option<State> {
        step.motion.launch(velocity);
        self.memory.rest_left = *self.rest_time;
        self.memory.climb = None;
        Some(State::Fall)
    }
}

impl Previewed for LedgeGrab {
    fn preview(&self, arc: &mut JumpPreview) {
        // Where her hands go: any ledge below this line can be caught.
        arc.shift(*arc.gait.body.radius + *self.reach_out, *arc.gait.body.height + *self.reach_up);
        arc.fall();
    }
}

impl Move for LedgeGrab {
    fn info(&self) -> MoveInfo {
        let text =
            "Jump towards a pale edge to catch it, and steer to shimmy.\nPress {jump} to climb, or pull back to drop.";
        MoveInfo::new("ledge_grab").locked("Ledge grab", text).with_later_part("ledge_climb")
    }

    fn observe(&mut self, step: &Step) {
        self.memory.rest_left = (self.memory.rest_left - step.dt).max(0.0);
    }

    fn try_start(&mut self, step: &mut Step) -> bool {
        if !step.motion.is_free_in_the_air() || step.motion.velocity.y > FASTEST_CATCH || self.memory.rest_left > 0.0 {
            return false;
        }
        let clears = |ledge: &Ledge| {
            let rise = step.motion.velocity.y.max(0.0).powi(2) / (2.0 * step.gait.jump.gravity());
            step.feet.y + rise + *step.gait.body.step_height > ledge.top
        };
        let Some(ledge) = self.catchable(step, step.feet).filter(|ledge| !clears(ledge)) else { return false };
        *self.memory = Memory { inward: ledge.inward, body: ledge.body, ..Default::default() };
        step.motion.launch(Vec3::zeros());
        step.events.push(Event::Move("ledge_grab"));
        true
    }

    fn advance(&mut self, step: &mut Step) -> Option<State> {
        step.motion.freedom = Freedom::Held;
        step.motion.turn_towards(self.memory.inward, &step.senses);
        match self.memory.climb {
            Some(left) => self.climb(step, left),
            None => self.hang(step),
        }
    }

    fn is_in_later_part(&self) -> bool {
        self.memory.climb.is_some()
    }

    fn would_catch(&self, senses: &Senses, feet: Vec3) -> Option<f32> {
        self.catchable(senses, feet).map(|ledge| ledge.hang.y)
    }
}
