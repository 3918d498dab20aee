//! What these scripts have in common.

use fyrox::scene::collider::Collider;
use magpie_character::Thief;
use magpie_core::{Placed, Tick, scripts::script, tuning::prelude::*, world::Solid};

/// Declares a script that has a switch and some numbers, each with a default, a unit and a range.
macro_rules! switchable {
    (
        $(#[$script_doc:meta])*
        $script:ident $id:literal {
            $($(#[$doc:meta])* $name:ident = $default:literal $unit:literal in $min:literal..=$max:literal by $step:literal,)*
        }
        $(remembers $memory:ty)?
    ) => {
        $(#[$script_doc])*
        #[derive(Clone, Debug, Reflect, Visit, TypeUuidProvider, ComponentProvider)]
        #[type_uuid(id = $id)]
        #[visit(optional)]
        pub struct $script {
            /// Turn it off to do without it, and keep its values.
            pub is_on: InheritableVariable<bool>,
            $(
                $(#[$doc])*
                #[reflect(min_value = $min, max_value = $max, step = $step, tag = $unit)]
                pub $name: InheritableVariable<f32>,
            )*
            $(
                #[reflect(hidden)]
                memory: Transient<$memory>,
            )?
        }

        impl Default for $script {
            fn default() -> Self {
                Self { is_on: true.into(), $($name: $default.into(),)* $(memory: Transient(<$memory>::default()),)? }
            }
        }

        impl ScriptTrait for $script {}
    };
}

pub(crate) use switchable;

pub fn needs_a_thief<S>(_: &S, placed: &Placed) -> Result<(), String> {
    placed.graph[placed.node].has_script::<Thief>().then_some(()).ok_or_else(|| "a Thief on the same node".to_owned())
}

pub fn needs_a_solid<S>(_: &S, &Placed { node, graph, .. }: &Placed) -> Result<(), String> {
    let is_solid = |(_, below): (_, &Node)| below.has_script::<Solid>() || below.cast::<Collider>().is_some();
    graph
        .traverse_iter(node)
        .any(is_solid)
        .then_some(())
        .ok_or_else(|| "a Solid or a collider, on its node or below".into())
}

/// The bodies of all characters, the player's first.
pub fn characters<'a>(tick: &Tick<'a>) -> impl Iterator<Item = Handle<Node>> + use<'a> {
    let index = tick.index;
    std::iter::once(index.character).chain(index.other_characters.iter().copied())
}

pub fn stands_on(character: Handle<Node>, ground: Handle<Node>, graph: &Graph) -> bool {
    script::<Thief>(graph, character).is_some_and(|thief| thief.stands_on(ground, graph))
}
