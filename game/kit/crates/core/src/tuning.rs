//! How scripts declare what a designer tunes, and what they remember while the game runs.

use fyrox::{
    core::{
        log::Log,
        reflect::prelude::*,
        variable::mark_inheritable_properties_non_modified,
        visitor::{VisitorFlags, prelude::*},
    },
    graph::SceneGraph,
    scene::graph::Graph,
};
use std::ops::{Deref, DerefMut};

/// Declares a group of numbers for the Inspector: inheritable, each with a default, a unit and a range.
/// `remembers T` adds the field `memory`, for the running state of the rule that they tune.
#[macro_export]
macro_rules! tuning {
    (
        $(#[$group_doc:meta])*
        $group:ident {
            $($(#[$doc:meta])* $name:ident = $default:literal $unit:literal in $min:literal..=$max:literal by $step:literal,)*
        }
        $(remembers $memory:ty)?
    ) => {
        $(#[$group_doc])*
        #[derive(Clone, Debug, PartialEq, Reflect, Visit)]
        #[visit(optional)]
        pub struct $group {
            $(
                $(#[$doc])*
                #[reflect(min_value = $min, max_value = $max, step = $step, tag = $unit)]
                pub $name: fyrox::core::variable::InheritableVariable<f32>,
            )*
            $(
                #[reflect(hidden)]
                memory: $crate::tuning::Transient<$memory>,
            )?
        }

        impl Default for $group {
            fn default() -> Self {
                Self {
                    $($name: $default.into(),)*
                    $(memory: $crate::tuning::Transient(<$memory>::default()),)?
                }
            }
        }
    };
}

/// Lets the Inspector show these groups of values.
#[macro_export]
macro_rules! register_groups {
    ($editors:ident: $($group:ty),*) => {
        $($editors.register_inheritable_inspectable::<$group>();)*
    };
}

/// What every file that declares a script or a group of tuning values needs in scope.
pub mod prelude {
    pub use super::Transient;
    pub use crate::{register_groups, tuning};
    pub use fyrox::{
        core::{
            pool::Handle, reflect::prelude::*, type_traits::prelude::*, variable::InheritableVariable,
            visitor::prelude::*,
        },
        graph::SceneGraph,
        scene::{graph::Graph, node::Node},
        script::ScriptTrait,
    };
}

/// State of a running script. It crosses a reload of the code, and is never written to a scene.
/// Mark its field `#[reflect(hidden)]`.
#[derive(Clone, Debug, Default)]
pub struct Transient<T>(pub T);

impl<T> PartialEq for Transient<T> {
    /// Two scripts are set up alike whatever each is doing.
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

impl<T: Visit> Visit for Transient<T> {
    fn visit(&mut self, name: &str, visitor: &mut Visitor) -> VisitResult {
        if visitor.is_reading() || visitor.flags.contains(VisitorFlags::SERIALIZE_EVERYTHING) {
            self.0.visit(name, visitor)
        } else {
            Ok(())
        }
    }
}

impl<T> Deref for Transient<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.0
    }
}

impl<T> DerefMut for Transient<T> {
    fn deref_mut(&mut self) -> &mut T {
        &mut self.0
    }
}

/// For a script's `pre_visit_method`. The engine takes a group of values that a stored instance lacks for overridden, so
/// a group that is newer than a level would never follow its prefab.
pub fn inherit_what_is_not_stored(script: &mut dyn Reflect, visitor: &Visitor) {
    if visitor.is_reading() {
        mark_inheritable_properties_non_modified(script, &[]);
    }
}

/// Brings every number back into its range, since a scene file can hold anything.
/// Returns the names of those that were outside.
pub fn force_into_range(object: &mut dyn Reflect) -> Vec<String> {
    let mut outside = Vec::new();
    object.fields_mut(&mut |fields| {
        for field in fields {
            let about = field.metadata;
            let value = field.value.field_value_as_reflect_mut();
            let Some((min, max)) = about.min_value.zip(about.max_value) else {
                outside.extend(force_into_range(value).iter().map(|inner| format!("{}.{inner}", about.name)));
                continue;
            };
            value.downcast_mut::<f32>(&mut |number| {
                if let Some(number) = number.filter(|number| !(min as f32..=max as f32).contains(&**number)) {
                    *number = number.max(min as f32).min(max as f32);
                    outside.push(about.name.to_owned());
                }
            });
        }
    });
    outside
}

/// The same, with a warning that names the script's node.
pub fn keep_in_range(script: &mut dyn Reflect, node: &str) {
    for name in force_into_range(script) {
        Log::warn(format!(
            "{node}: {}.{name} is out of range, and the nearest allowed value is used.",
            kind_of(script)
        ));
    }
}

/// For each registered script in a scene that is starting.
pub fn keep_all_in_range(graph: &mut Graph, registry: &crate::Registry) {
    for node in graph.linear_iter_mut().filter(|node| node.script_count() > 0) {
        let name = node.name_owned();
        let ours = node.scripts_mut().filter(|script| registry.kind(script).is_some());
        ours.for_each(|script| keep_in_range(script, &name));
    }
}

/// The last part of a type's name, such as `Thief`.
pub fn kind_of(value: &dyn Reflect) -> &'static str {
    let name = value.type_name().split('<').next().unwrap_or_default();
    name.rsplit("::").next().unwrap_or(name)
}

#[cfg(test)]
mod tests {
    use super::*;

    tuning! {
        Example {
            speed = 7.0 "m/s" in 1.0..=20.0 by 0.1,
            time = 0.5 "s" in 0.1..=2.0 by 0.1,
            height = 2.0 "m" in 0.0..=9.0 by 0.1,
        }
    }

    #[test]
    fn numbers_out_of_range_are_brought_back_and_named() {
        let mut example = Example { speed: 99.0.into(), time: f32::NAN.into(), ..Default::default() };
        assert_eq!(force_into_range(&mut example), ["speed", "time"]);
        assert_eq!((*example.speed, *example.time, *example.height), (20.0, 0.1, 2.0));
    }

    #[test]
    fn live_state_crosses_a_reload_but_is_not_saved() {
        for (flags, wanted) in [(VisitorFlags::NONE, 0.0), (VisitorFlags::SERIALIZE_EVERYTHING, 3.0)] {
            let mut writer = Visitor::new();
            writer.flags = flags;
            Transient(3.0f32).visit("state", &mut writer).unwrap();
            let mut reader = Visitor::load_from_memory(&writer.save_binary_to_vec().unwrap()).unwrap();
            let mut read = Transient(0.0f32);
            let _ = read.visit("state", &mut reader);
            assert_eq!(*read, wanted);
        }
    }
}
