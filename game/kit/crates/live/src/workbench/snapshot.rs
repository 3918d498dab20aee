//! What everything in a scene is doing, apart from how it is set up. It can be put back into the
//! same scene or into a newer one, and under newer code.

use base64::prelude::*;
use fyrox::{
    core::{algebra::UnitQuaternion, visitor::VisitorFlags},
    scene::rigidbody::{RigidBody, RigidBodyType},
};
use magpie_core::{
    Character, FollowCamera, Progress, Registry, SceneRun, ViaSerde,
    scripts::lend,
    space::Vec3,
    tuning::{force_into_range, kind_of, prelude::*},
    world::{Mover, Solid},
};
use magpie_story::follow_renames;
use std::collections::HashMap;

#[derive(Clone, Debug, Default, Visit)]
#[visit(optional)]
pub struct Snapshot {
    nodes: Vec<NodeState>,
    progress: ViaSerde<Progress>,
}

#[derive(Clone, Debug, Default, Visit)]
#[visit(optional)]
struct NodeState {
    path: String,
    /// Each under the name of its kind.
    scripts: String,
    body: Option<BodyState>,
}

#[derive(Clone, Copy, Debug, Default, Visit)]
#[visit(optional)]
struct BodyState {
    position: Vec3,
    rotation: UnitQuaternion<f32>,
    velocity: Vec3,
    spin: Vec3,
}

/// Each node that can be doing something, by a path of names, which outlasts an edit better than a handle.
fn actors(graph: &Graph, registry: &Registry) -> HashMap<String, Handle<Node>> {
    let mut found = HashMap::new();
    for (handle, node) in graph.traverse_iter(graph.get_root()) {
        let moves = node.cast::<RigidBody>().is_some_and(|body| body.body_type() != RigidBodyType::Static);
        if moves || node.scripts().any(|script| script.cast::<Solid>().is_none()) {
            let line = std::iter::successors(Some(node), |node| graph.try_get_node(node.parent()).ok());
            let mut path: String = line.map(|node| format!("{}<", node.name())).collect();
            // These are known whatever they are called.
            let is_known = |it: &&_| {
                registry.role_of::<dyn Character>(it).is_some() || registry.role_of::<dyn FollowCamera>(it).is_some()
            };
            if let Some(only) = node.scripts().find(is_known).map(|it| kind_of(it)) {
                only.clone_into(&mut path);
            }
            while found.contains_key(&path) {
                path.push('+');
            }
            found.insert(path, handle);
        }
    }
    found
}

impl Snapshot {
    /// Loose bodies are left out unless `with_loose_bodies`, so that one can be moved in the editor.
    pub fn take(graph: &Graph, run: &SceneRun, with_loose_bodies: bool) -> Self {
        let registry = &*run.registry;
        let state_of = |(path, handle): (String, Handle<Node>)| {
            let (node, mut visitor) = (&graph[handle], Visitor::new());
            visitor.flags = VisitorFlags::SERIALIZE_EVERYTHING;
            for script in node.scripts().filter(|script| registry.keeps_state_of(script)) {
                let _ = script.clone().visit(kind_of(script), &mut visitor);
            }
            let body = node
                .cast::<RigidBody>()
                .filter(|_| with_loose_bodies || registry.roles::<dyn Character>(node).next().is_some());
            let body = body.map(|body| BodyState {
                position: **body.local_transform().position(),
                rotation: **body.local_transform().rotation(),
                velocity: body.lin_vel(),
                spin: body.ang_vel(),
            });
            let scripts = BASE64_STANDARD.encode(visitor.save_binary_to_vec().unwrap_or_default());
            NodeState { path, scripts, body }
        };
        Self { nodes: actors(graph, registry).into_iter().map(state_of).collect(), progress: run.progress.clone() }
    }

    /// `at_rest` leaves out velocities, so that a step of physics moves nothing.
    pub fn restore(&self, graph: &mut Graph, run: &mut SceneRun, at_rest: bool) {
        run.progress.clone_from(&self.progress);
        follow_renames(&mut run.progress, graph);
        let actors = actors(graph, &run.registry);
        for (state, &node) in self.nodes.iter().filter_map(|state| Some((state, actors.get(&state.path)?))) {
            lend(graph, node, |mover: &mut Mover, graph| mover.home(node, graph));
            let bytes = BASE64_STANDARD.decode(&state.scripts).unwrap_or_default();
            if let Ok(mut visitor) = Visitor::load_from_memory(&bytes) {
                for script in graph[node].scripts_mut() {
                    if let Some(mut running) = visitor.has_region(kind_of(script)).then(|| script.clone())
                        && running.visit(kind_of(script), &mut visitor).is_ok()
                    {
                        copy_shown_values(script, &mut running);
                        force_into_range(&mut running);
                        *script = running;
                    }
                }
            }
            run.registry.lend_each::<dyn Character, _>(graph, node, |it, graph| it.prepare_body(node, graph));
            if let Ok(body) = graph.try_get_mut_of_type::<RigidBody>(node) {
                let moving = state.body.filter(|_| !at_rest).unwrap_or_default();
                body.set_lin_vel(moving.velocity);
                body.set_ang_vel(moving.spin);
                if let Some(BodyState { position, rotation, .. }) = state.body {
                    body.local_transform_mut().set_position(position).set_rotation(rotation);
                }
            }
            lend(graph, node, |mover: &mut Mover, graph| mover.catch_up(node, graph));
        }
    }
}

/// What the Inspector shows is a script's set-up; its running state is hidden.
fn copy_shown_values(from: &dyn Reflect, to: &mut dyn Reflect) {
    from.fields_ref(&mut |sources| {
        to.fields_mut(&mut |targets| {
            for (source, target) in sources.iter().zip(targets) {
                let (source, target) =
                    (source.value.field_value_as_reflect(), target.value.field_value_as_reflect_mut());
                let mut value = None;
                source.as_inheritable_variable(&mut |variable| {
                    value = variable.map(|variable| variable.clone_value_box())
                });
                match value {
                    Some(value) => drop(target.set(value)),
                    None => copy_shown_values(source, target),
                }
            }
        });
    });
}
