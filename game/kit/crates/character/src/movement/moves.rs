//! Moves: what takes over from running and jumping for a while.

use super::{JumpPreview, Senses, State, Step, states, steering::AirStep, travel};
use crate::abilities::Abilities;
use magpie_core::{Lent, MoveInfo, Name, Registry, Role, space::Vec3};
use std::collections::BTreeSet;

/// The rules of one move. Put its script beside the `Thief`. While it is locked, only `info` is called.
pub trait Move {
    /// It must not change while the game runs.
    fn info(&self) -> MoveInfo;

    /// Called on every tick, before any move is tried: for timers and refills.
    fn observe(&mut self, _step: &Step) {}

    /// Called on every tick, even while it or another move is under way. Returns whether it takes over now.
    fn try_start(&mut self, step: &mut Step) -> bool;

    /// Moves her for a tick, from the one on which it starts. Returns the next state, or `None` to go on.
    fn advance(&mut self, step: &mut Step) -> Option<State>;

    /// Whether it has come to its [`MoveInfo::later_part`].
    fn is_in_later_part(&self) -> bool {
        false
    }

    /// The height at which it would hold her feet, were she to fall past `feet`. The camera starts towards that.
    fn would_catch(&self, _senses: &Senses, _feet: Vec3) -> Option<f32> {
        None
    }
}

impl<S: Move + Default + 'static> Role<S> for dyn Move {
    fn of(script: &S) -> &Self {
        script
    }

    fn of_mut(script: &mut S) -> &mut Self {
        script
    }

    fn announce(registry: &mut Registry) {
        registry.move_info(S::default().info());
    }
}

/// A move of the kit's own, which the editor draws.
pub(crate) trait Previewed: Move {
    /// Carries on a running jump, from its top, with the move at its best.
    fn preview(&self, arc: &mut JumpPreview);
}

/// The ways in which a move can carry her through a tick. Call one of them, once, in [`Move::advance`].
impl Step<'_> {
    /// Through the air, under gravity and steered. Returns the state to go on in, if she lands.
    pub fn fall(&mut self) -> Option<State> {
        states::fall::advance(self)
    }

    /// The same, but it also ends, in [`State::Fall`], at the top of her arc.
    pub fn rise(&mut self) -> Option<State> {
        states::fall::rise(self, true)
    }

    /// Through the air at just this velocity, with no gravity. Returns the state to go on in, if she lands.
    pub fn fly(&mut self, velocity: Vec3) -> Option<State> {
        self.motion.launch(velocity);
        travel::through_air(self, AirStep { velocity, path: velocity * self.dt }).then(|| states::on_foot(self))
    }

    /// Along the ground at just this velocity. Returns [`State::Fall`] if there is no more ground.
    pub fn walk(&mut self, velocity: Vec3) -> Option<State> {
        self.motion.velocity = velocity;
        (!travel::along_ground(self)).then_some(State::Fall)
    }
}

/// All of one character's moves.
pub(crate) struct Moves<'a, 'b> {
    pub abilities: &'a mut Abilities,
    pub scripts: &'a mut Lent<'b>,
    /// Of the scripts.
    pub unlocked: &'a BTreeSet<String>,
}

impl Moves<'_, '_> {
    /// The scripts, and then the kit's four.
    fn usable(&mut self) -> impl Iterator<Item = &mut (dyn Move + 'static)> {
        let is_unlocked = |info: MoveInfo| !info.starts_locked || self.unlocked.contains(info.name);
        self.scripts.each::<dyn Move>().filter(move |it| is_unlocked(it.info())).chain(self.abilities.usable())
    }

    pub fn named(&mut self, name: Name) -> Option<&mut (dyn Move + 'static)> {
        self.usable().find(|it| Name::new(it.info().name) == name)
    }

    /// Returns whether one has taken over.
    pub fn try_start(&mut self, step: &mut Step) -> bool {
        self.usable().for_each(|it| it.observe(step));
        let started = [false, true].into_iter().find_map(|is_last| {
            let mut round = self.usable().filter(|it| it.info().is_tried_last == is_last);
            round.find_map(|it| it.try_start(step).then(|| it.info().name))
        });
        started.inspect(|name| step.motion.enter(State::Using(Name::new(name)))).is_some()
    }

    pub fn would_catch(&mut self, senses: &Senses, feet: Vec3) -> Option<f32> {
        self.usable().find_map(|it| it.would_catch(senses, feet))
    }
}

/// As traces write it.
pub(crate) fn state_of(rules: &dyn Move) -> &'static str {
    let info = rules.info();
    info.later_part.filter(|_| rules.is_in_later_part()).unwrap_or(info.name)
}
