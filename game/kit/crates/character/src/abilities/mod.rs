//! The kit's own moves, which crystals unlock.

mod bubble;
mod crystal;
mod dash_bubble;
mod ledge_grab;
mod plunge;
mod wall_kick;

pub use bubble::Bubble;
pub use crystal::Crystal;

use crate::movement::{Move, Previewed};
use dash_bubble::DashBubble;
use fyrox::gui::inspector::editors::PropertyEditorDefinitionContainer;
use ledge_grab::LedgeGrab;
use magpie_core::{Ability, tuning::prelude::*};
use plunge::Plunge;
use wall_kick::WallKick;

#[derive(Clone, Debug, Default, PartialEq, Reflect, Visit)]
#[visit(optional)]
pub(crate) struct Abilities {
    /// The abilities that she has without a crystal.
    known_from_the_start: InheritableVariable<Vec<Ability>>,
    /// Kicking off walls.
    wall_kick: WallKick,
    /// Dropping straight down, and the high jump out of that.
    plunge: Plunge,
    /// Hanging from a ledge, and climbing it.
    ledge_grab: LedgeGrab,
    /// Being held and thrown by a bubble.
    dash_bubble: DashBubble,
    #[reflect(hidden)]
    unlocked: Transient<u32>,
}

impl Abilities {
    pub fn has(&self, ability: Ability) -> bool {
        *self.unlocked & (1 << ability as u32) != 0 || self.known_from_the_start.contains(&ability)
    }

    pub fn unlock(&mut self, ability: Ability) {
        *self.unlocked |= 1 << ability as u32;
    }

    pub fn kicks_left(&self) -> Option<(u32, u32)> {
        self.has(Ability::WallKick).then(|| self.wall_kick.kicks_left())
    }

    pub fn get(&self, ability: Ability) -> &dyn Previewed {
        let all: [&dyn Previewed; Ability::ALL.len()] =
            [&self.wall_kick, &self.plunge, &self.ledge_grab, &self.dash_bubble];
        all[ability as usize]
    }

    /// In the order in which they are tried, which is from the last of [`Ability::ALL`] to the first.
    pub fn usable(&mut self) -> impl Iterator<Item = &mut (dyn Move + 'static)> {
        let known: [bool; Ability::ALL.len()] = std::array::from_fn(|index| self.has(Ability::ALL[index]));
        let all: [&mut dyn Move; Ability::ALL.len()] =
            [&mut self.wall_kick, &mut self.plunge, &mut self.ledge_grab, &mut self.dash_bubble];
        all.into_iter().zip(known).rev().filter_map(|(rules, is_known)| is_known.then_some(rules))
    }

    pub fn register_editors(editors: &PropertyEditorDefinitionContainer) {
        editors.register_inheritable_enum::<Ability, _>();
        editors.register_inheritable_vec_collection::<Ability>();
        register_groups!(editors: Self, WallKick, Plunge, LedgeGrab, DashBubble);
    }
}
