//! A save that changes nothing but numbers and switches of scripts. Those are set in the running level, which takes far
//! less time than loading it again.

use fyrox::{
    core::{variable::VariableFlags, visitor::VisitorFlags},
    resource::model::ModelResource,
    scene::base::{Base, ScriptRecord},
    script::Script,
};
use magpie_core::{
    Registry,
    tuning::{keep_in_range, prelude::*},
};
use magpie_runtime::LevelLoader;
use magpie_story::Level;

/// How the engine begins each node of a scene that it stores as text, and how it ends the last.
const RECORD: &str = "\n\t\t\t\t\tItem";
const LAST_RECORD_END: &str = "\n\t\t\t\t}";
/// A save that touches more nodes than this is read whole.
const MOST_NODES: usize = 64;

pub struct SavedValue {
    /// The index of its node, in the file.
    node: u32,
    script: Script,
    /// Which of the node's scripts of that kind it is.
    nth: usize,
    /// Field by field.
    path: Vec<usize>,
}

/// One that is in no graph.
struct LoneNode(Node);

impl Drop for LoneNode {
    /// The engine warns of each script that goes with such a node.
    fn drop(&mut self) {
        let base: &mut Base = &mut self.0;
        base.resolve_path_mut("scripts", &mut |list| _ = list.map(|it| it.set(Box::new(Vec::<ScriptRecord>::new()))));
    }
}

/// None if anything else differs between the two texts of a scene.
pub fn between(before: &str, now: &str, loader: &LevelLoader, registry: &Registry) -> Option<Vec<SavedValue>> {
    let [before, now] = [before, now].map(|text| text.replace("\r\n", "\n"));
    let ((old_records, old_rest), (records, rest)) = (records_of(&before)?, records_of(&now)?);
    let changed = Vec::from_iter(old_records.iter().zip(&records).filter(|(old, new)| old != new));
    if (old_rest, old_records.len()) != (rest, records.len()) || changed.len() > MOST_NODES {
        return None;
    }
    let mut values = Vec::new();
    for (old, new) in changed {
        let ((old_index, old), (index, new)) = (old.split_at(old.find('[')?), new.split_at(new.find('[')?));
        let read = |record| loader.read_node(record).map(LoneNode).filter(|_| old_index == index);
        let (LoneNode(old), LoneNode(new)) = (&mut read(old)?, &mut read(new)?);
        for (slot, (old, script)) in old.scripts_mut().zip(new.scripts()).enumerate() {
            let (mut paths, node) = (Vec::new(), index.parse().ok()?);
            if old.id() == script.id() && registry.keeps_state_of(script) {
                take_over(old, script, &mut Vec::new(), &mut paths);
            }
            let nth = new.scripts().take(slot).filter(|other| other.id() == script.id()).count();
            values.extend(paths.into_iter().map(|path| SavedValue { node, script: script.clone(), nth, path }));
        }
        (bytes_of(old)? == bytes_of(new)?).then_some(())?;
    }
    // With none, it was something that cannot be read.
    Some(values).filter(|values| !values.is_empty())
}

/// The text of each node, and all the rest.
fn records_of(text: &str) -> Option<(Vec<&str>, [&str; 2])> {
    let (head, body) = text.split_once(RECORD)?;
    let (body, tail) = body.split_once(LAST_RECORD_END)?;
    Some((body.split(RECORD).collect(), [head, tail]))
}

fn bytes_of(node: &mut Node) -> Option<Vec<u8>> {
    let mut visitor = Visitor::new();
    visitor.flags = VisitorFlags::SERIALIZE_EVERYTHING;
    node.visit("Node", &mut visitor).ok()?;
    visitor.save_binary_to_vec().ok()
}

/// If it is a number or a switch that is stored as the scene's own, its value and its flags.
fn own_value(field: &dyn Reflect) -> Option<(toml::Value, VariableFlags)> {
    let mut flags = None;
    field.as_inheritable_variable(&mut |variable| flags = variable.filter(|it| it.is_modified()).map(|it| it.flags()));
    super::values::plain(field).zip(flags)
}

/// Gives `old` those values of `new` that differ, and notes their paths.
fn take_over(old: &mut dyn Reflect, new: &dyn Reflect, path: &mut Vec<usize>, paths: &mut Vec<Vec<usize>>) {
    if let Some(own) = own_value(new) {
        if own_value(old).as_ref() != Some(&own) {
            copy(new, old, own.1);
            paths.push(path.clone());
        }
        return;
    }
    new.fields_ref(&mut |sources| {
        old.fields_mut(&mut |targets| {
            for (index, (source, target)) in sources.iter().zip(targets).enumerate() {
                path.push(index);
                take_over(
                    target.value.field_value_as_reflect_mut(),
                    source.value.field_value_as_reflect(),
                    path,
                    paths,
                );
                path.pop();
            }
        });
    });
}

fn copy(from: &dyn Reflect, to: &mut dyn Reflect, flags: VariableFlags) {
    from.as_inheritable_variable(&mut |from| {
        to.as_inheritable_variable_mut(&mut |to| {
            if let Some((from, to)) = from.zip(to) {
                _ = to.inner_value_mut().set(from.clone_value_box());
                to.set_flags(flags);
            }
        });
    });
}

/// A room keeps its scripts as they were at the start, and would put the old value back.
fn is_in_a_room(node: Handle<Node>, graph: &Graph) -> bool {
    graph.find_up(node, &mut |above| above.has_script::<Level>()).is_some()
}

impl SavedValue {
    /// For a value of the level's own file. False if the level has no place for it.
    pub fn set_in_level(&self, graph: &mut Graph) -> bool {
        let node = graph.handle_from_index(self.node);
        graph.is_valid_handle(node) && !is_in_a_room(node, graph) && self.set_on(&mut graph[node], true)
    }

    /// For a value of a prefab. False if only loading the level can tell which of its instances are to have it.
    pub fn set_in_instances(&self, prefab: &ModelResource, graph: &mut Graph) -> bool {
        let scripted = graph.pair_iter().filter(|(_, node)| node.script_count() > 0);
        let found = Vec::from_iter(scripted.filter_map(|(handle, node)| Some((handle, self.depth_of(node, prefab)?))));
        found
            .into_iter()
            .all(|(node, depth)| depth == 0 && !is_in_a_room(node, graph) && self.set_on(&mut graph[node], false))
    }

    /// If the node is an instance of this value's, how many other prefabs lie between the two.
    fn depth_of(&self, node: &Node, prefab: &ModelResource) -> Option<usize> {
        let (own, original) = (node.resource().filter(|it| it.is_ok())?, node.original_handle_in_resource());
        if own == *prefab {
            return (original.index() == self.node).then_some(0);
        }
        Some(1 + self.depth_of(own.data_ref().get_scene().graph.try_get_node(original).ok()?, prefab)?)
    }

    /// One that is inherited is not set over a value of the node's own.
    fn set_on(&self, node: &mut Node, is_own: bool) -> bool {
        fn follow(from: &dyn Reflect, to: &mut dyn Reflect, path: &[usize], is_own: bool) -> bool {
            let Some((&first, rest)) = path.split_first() else {
                let is_free = is_own || own_value(to).is_none();
                let flags = if is_own { VariableFlags::MODIFIED } else { VariableFlags::NONE };
                return is_free.then(|| copy(from, to, flags)).is_some();
            };
            let mut is_set = false;
            from.fields_ref(&mut |sources| {
                to.fields_mut(&mut |targets| {
                    is_set = sources.get(first).zip(targets.get_mut(first)).is_some_and(|(from, to)| {
                        follow(from.value.field_value_as_reflect(), to.value.field_value_as_reflect_mut(), rest, is_own)
                    });
                });
            });
            is_set
        }
        let name = node.name_owned();
        let script = node.scripts_mut().filter(|script| script.id() == self.script.id()).nth(self.nth);
        script.is_some_and(|script| {
            let is_set = follow(&self.script, script, &self.path, is_own);
            keep_in_range(script, &name);
            is_set
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use fyrox::{
        engine::executor::Executor,
        graph::NodeMapping,
        resource::model::{Model, ModelResourceExtension},
        scene::{Scene, base::BaseBuilder, pivot::PivotBuilder},
    };
    use magpie_core::world::Mover;

    const BEFORE: &str = "RoundTrip[Value<f32:6>";

    fn lift() -> Scene {
        let mut scene = Scene::new();
        PivotBuilder::new(BaseBuilder::new().with_name("Lift").with_script(Mover::default())).build(&mut scene.graph);
        scene
    }

    /// Those of a save that replaces some of its text.
    fn saved(old: &str, new: &str) -> Option<Vec<SavedValue>> {
        let (engine, mut registry) = (Executor::new(None), Registry::default());
        let folder = tempfile::tempdir().unwrap();
        engine.resource_manager.state().resource_registry.lock().set_path(folder.path().join("resources.registry"));
        magpie_core::world::register(&mut registry);
        registry.add_constructors(&engine.serialization_context.script_constructors, "test").unwrap();
        let text = String::from_utf8(LevelLoader::scene_bytes(&mut lift(), true).unwrap()).unwrap();
        assert!(text.contains(old), "{old}");
        let now = text.replacen(old, new, 1).replace('\n', "\r\n");
        between(&text, &now, &LevelLoader::of(&engine, registry.clone().into()), &registry)
    }

    fn round_trips(graph: &Graph) -> Vec<f64> {
        let of = |mover: &Mover| {
            let mut value = None;
            mover.resolve_path("round_trip", &mut |field| value = super::super::values::plain(field.unwrap()));
            value?.as_float()
        };
        graph.linear_iter().filter_map(|node| of(node.try_get_script()?)).collect()
    }

    #[test]
    fn a_levels_own_number_is_set_and_kept_in_range() {
        for (number, kept) in [("9", 9.0), ("9999", 600.0)] {
            let (values, graph) =
                (saved(BEFORE, &format!("RoundTrip[Value<f32:{number}>")).unwrap(), &mut lift().graph);
            assert!(values.len() == 1 && values[0].set_in_level(graph));
            assert_eq!(round_trips(graph), [kept]);
        }
    }

    #[test]
    fn a_prefabs_number_reaches_its_instances_unless_one_has_its_own() {
        let (prefab, mut level) = (ModelResource::new_embedded(Model::new(NodeMapping::UseHandles, lift())), lift());
        let [first, _] = [(); 2].map(|()| prefab.instantiate(&mut level));
        for number in [9, 12] {
            let values = saved(BEFORE, &format!("RoundTrip[Value<f32:{number}>")).unwrap();
            assert!(values[0].set_in_instances(&prefab, &mut level.graph));
            assert_eq!(round_trips(&level.graph), [6, number, number].map(f64::from));
        }
        let (values, own) = (saved(BEFORE, "RoundTrip[Value<f32:2>").unwrap(), level.graph[first].children()[0]);
        assert!(values[0].set_on(&mut level.graph[own], true));
        assert!(!values[0].set_in_instances(&prefab, &mut level.graph));
    }

    #[test]
    fn a_number_in_a_room_needs_the_level_loaded_again() {
        let (values, graph) = (saved(BEFORE, "RoundTrip[Value<f32:9>").unwrap(), &mut lift().graph);
        let root = graph.get_root();
        graph[root].add_script(Level::default());
        assert!(!values[0].set_in_level(graph));
    }

    #[test]
    fn any_other_change_needs_the_level_loaded_again() {
        let others = [
            ("Travel[Value<vec3f32:0;", "Travel[Value<vec3f32:1;"),
            ("\"Lift\"", "\"Hoist\""),
            ("Gravity[Value<vec3f32:0;", "Gravity[Value<vec3f32:1;"),
            (BEFORE, "RoundTrip[Value<f32:"),
            (BEFORE, BEFORE),
        ];
        others.into_iter().for_each(|(old, new)| assert!(saved(old, new).is_none(), "{new}"));
    }
}
