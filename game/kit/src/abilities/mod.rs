//! The moves that crystals unlock. A new one is a file that implements [`Move`], and a line in
//! the list at the end of this one.

mod bubble;
mod crystal;
mod dash_bubble;
mod ledge_grab;
mod plunge;
mod wall_kick;

pub use bubble::Bubble;
pub use crystal::Crystal;

use crate::{
    movement::{JumpPreview, Senses, State, Step},
    space::Vec3,
    tuning::prelude::*,
};
use fyrox::{core::color::Color, gui::inspector::editors::PropertyEditorDefinitionContainer};
use serde::{Deserialize, Serialize};
use strum_macros::{AsRefStr, EnumString, VariantNames};

/// What the card says when an ability is unlocked.
pub(crate) struct Lesson {
    pub title: &'static str,
    /// That of its crystal.
    pub hue: Color,
    /// `{jump}` and the like stand for the real buttons.
    pub text: &'static str,
}

/// The rules of one ability. None of these is called while it is locked.
pub(crate) trait Move {
    fn lesson(&self) -> Lesson;

    /// For the editor: carries on a running jump, from its top, with the move at its best.
    fn preview(&self, arc: &mut JumpPreview);

    /// Called on every tick, before any ability is tried: for timers and refills.
    fn observe(&mut self, _step: &Step) {}

    /// Returns whether the ability takes over now.
    fn try_start(&mut self, step: &mut Step) -> bool;

    /// Moves her for a tick, and names the next state once the ability is over.
    fn advance(&mut self, step: &mut Step) -> Option<State>;

    /// The state and event of the move's second part, if it has one.
    fn later_part(&self) -> Option<&'static str> {
        None
    }

    fn is_in_later_part(&self) -> bool {
        false
    }

    /// The height at which the ability would hold her feet, were she to fall past `feet`.
    fn would_catch(&self, _senses: &Senses, _feet: Vec3) -> Option<f32> {
        None
    }
}

impl Ability {
    /// The colour of its crystal, and of the things that it unlocks.
    pub fn hue(self) -> Color {
        Abilities::default().get(self).lesson().hue
    }
}

impl Abilities {
    pub fn has(&self, ability: Ability) -> bool {
        *self.unlocked & (1 << ability as u32) != 0 || self.known_from_the_start.contains(&ability)
    }

    pub fn unlock(&mut self, ability: Ability) {
        *self.unlocked |= 1 << ability as u32;
    }

    /// Returns whether an ability has taken over. Those later in the list are tried first.
    pub fn try_start(&mut self, step: &mut Step) -> bool {
        for &ability in Ability::ALL {
            if self.has(ability) {
                self.get_mut(ability).observe(step);
            }
        }
        let started =
            Ability::ALL.iter().rev().find(|&&ability| self.has(ability) && self.get_mut(ability).try_start(step));
        if let Some(&ability) = started {
            step.motion.enter(State::Using(ability));
        }
        started.is_some()
    }

    pub fn kicks_left(&self) -> Option<(u32, u32)> {
        self.has(Ability::WallKick).then(|| self.wall_kick.kicks_left())
    }

    pub fn would_catch(&self, senses: &Senses, feet: Vec3) -> Option<f32> {
        Ability::ALL
            .iter()
            .filter(|ability| self.has(**ability))
            .find_map(|ability| self.get(*ability).would_catch(senses, feet))
    }
}

macro_rules! abilities {
    ($first_file:ident::$first:ident, $($file:ident::$ability:ident,)*) => {
        abilities!(@all $first; $first_file::$first, $($file::$ability,)*);
    };
    (@all $first:ident; $($file:ident::$ability:ident,)*) => {
        /// A move that a crystal unlocks.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Reflect, Visit, TypeUuidProvider)]
        #[derive(AsRefStr, EnumString, VariantNames, Serialize, Deserialize)]
        #[serde(rename_all = "snake_case")]
        #[type_uuid(id = "6f0b0a57-30d4-4f0c-9b39-1f6c1c0a7a07")]
        #[non_exhaustive]
        pub enum Ability {
            $(#[doc = concat!("`", stringify!($file), "` in playtests and traces.")] $ability,)*
        }

        impl Default for Ability {
            fn default() -> Self {
                Self::$first
            }
        }

        impl Ability {
            /// Every one, in the order in which they were added.
            pub const ALL: &[Self] = &[$(Self::$ability,)*];

            pub(crate) fn name(self) -> &'static str {
                match self {
                    $(Self::$ability => stringify!($file),)*
                }
            }
        }

        #[derive(Clone, Debug, Default, PartialEq, Reflect, Visit)]
        #[visit(optional)]
        pub(crate) struct Abilities {
            /// The abilities that she has without a crystal.
            known_from_the_start: InheritableVariable<Vec<Ability>>,
            $(
                /// The values of this ability.
                $file: $file::$ability,
            )*
            #[reflect(hidden)]
            unlocked: Transient<u32>,
        }

        impl Abilities {
            pub fn get(&self, ability: Ability) -> &dyn Move {
                match ability {
                    $(Ability::$ability => &self.$file,)*
                }
            }

            pub fn get_mut(&mut self, ability: Ability) -> &mut dyn Move {
                match ability {
                    $(Ability::$ability => &mut self.$file,)*
                }
            }

            pub fn register_editors(editors: &PropertyEditorDefinitionContainer) {
                editors.register_inheritable_enum::<Ability, _>();
                editors.register_inheritable_vec_collection::<Ability>();
                editors.register_inheritable_inspectable::<Self>();
                $(editors.register_inheritable_inspectable::<$file::$ability>();)*
            }
        }
    };
}

// Scenes store an ability by its place in this list, so only append.
abilities! {
    wall_kick::WallKick,
    plunge::Plunge,
    ledge_grab::LedgeGrab,
    dash_bubble::DashBubble,
}
