//! Feeds a state machine that has been built in the editor.

use fyrox::scene::animation::absm::{AnimationBlendingStateMachine, prelude::Parameter};
use magpie_core::{Subject, space::flat, tuning::prelude::*};

pub fn below(graph: &Graph, top: Handle<Node>) -> Option<Handle<Node>> {
    graph.find(top, &mut |node| node.cast::<AnimationBlendingStateMachine>().is_some()).map(|(node, _)| node)
}

/// Sets those of its parameters that it has. `states` are the last tick's and this one's.
pub fn feed(machine: Handle<Node>, subject: &Subject, states: [&str; 2], graph: &mut Graph) {
    let Ok(machine) = graph.try_get_mut_of_type::<AnimationBlendingStateMachine>(machine) else { return };
    let (parameters, velocity) =
        (machine.machine_mut().get_value_mut_silent().parameters_mut(), subject.velocity - subject.carried);
    for (name, value) in [
        ("speed", Parameter::Weight(flat(velocity).norm())),
        ("rising", Parameter::Weight(velocity.y)),
        ("grounded", Parameter::Rule(subject.grounded)),
        (states[0], Parameter::Rule(false)),
        (states[1], Parameter::Rule(true)),
    ] {
        if let Some(parameter) = parameters.get_mut(name) {
            *parameter = value;
        }
    }
}
