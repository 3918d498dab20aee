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

#[cfg(test)]
mod tests {
    use super::*;
    use fyrox::scene::{
        animation::absm::{AnimationBlendingStateMachineBuilder, prelude::Machine},
        base::BaseBuilder,
    };
    use magpie_core::space::Vec3;

    #[test]
    fn only_the_parameters_that_it_has_are_set() {
        let (mut graph, mut machine) = (Graph::new(), Machine::new());
        machine.set_parameter("speed", Parameter::Weight(0.0));
        machine.set_parameter("run", Parameter::Rule(true)).set_parameter("jump", Parameter::Rule(false));
        AnimationBlendingStateMachineBuilder::new(BaseBuilder::new()).with_machine(machine).build(&mut graph);
        let node = below(&graph, graph.get_root()).unwrap();
        let subject = Subject { velocity: Vec3::new(3.0, 9.0, 4.0), ..Default::default() };
        feed(node, &subject, ["run", "jump"], &mut graph);
        let machine = graph[node].cast::<AnimationBlendingStateMachine>().unwrap().machine();
        assert_eq!(
            ["speed", "run", "jump", "rising"].map(|name| machine.parameters().get(name).copied()),
            [Some(Parameter::Weight(5.0)), Some(Parameter::Rule(false)), Some(Parameter::Rule(true)), None]
        );
    }
}
