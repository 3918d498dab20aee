//! The kit's own moves, which crystals unlock.

mod bubble;
mod crystal;
mod dash_bubble;
mod ledge_grab;
mod plunge;
mod wall_kick;

pub use bubble::Bubble;
pub use crystal::Crystal;

use crate::{
    movement::{Move, Previewed},
    tuning::prelude::*,
};
use fyrox::{core::color::Color, gui::inspector::editors::PropertyEditorDefinitionContainer};
use serde::{Deserialize, Serialize};
use strum_macros::{AsRefStr, EnumString, VariantNames};

impl Ability {
    /// The colour of its crystal, and of the things that it unlocks.
    pub fn hue(self) -> Color {
        Abilities::default().get(self).info().hue
    }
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
            pub fn get(&self, ability: Ability) -> &dyn Previewed {
                match ability {
                    $(Ability::$ability => &self.$file,)*
                }
            }

            /// Those later in the list are tried first.
            pub fn usable(&mut self) -> impl Iterator<Item = &mut (dyn Move + 'static)> {
                let known = [$(self.has(Ability::$ability),)*];
                let all = [$(&mut self.$file as &mut dyn Move,)*];
                all.into_iter().zip(known).rev().filter_map(|(rules, is_known)| is_known.then_some(rules))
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
