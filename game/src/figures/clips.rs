//! The engine's animation state machine, with a state for each of a model's clips.

use fyrox::generic_animation::machine;
use fyrox::scene::animation::{AnimationContainer, AnimationPose, absm::prelude::*};

/// Those that hold their last pose. A glTF file cannot say so.
const ONE_SHOTS: [&str; 5] = ["jump", "wall_kick", "plunge_jump", "ledge_climb", "caught"];
/// Seconds to blend into one of those, and into any other.
const BLEND: (f32, f32) = (0.05, 0.11);

#[derive(Clone, Debug)]
pub struct Clips {
    machine: Machine,
    pub playing: &'static str,
}

impl Clips {
    /// Any state leads to any other, when the rule of that one's name is set.
    pub fn new(animations: &mut AnimationContainer, playing: &'static str) -> Self {
        let mut machine = Machine::new();
        let layer = &mut machine.layers_mut()[0];
        let mut states = Vec::new();
        for (handle, animation) in animations.pair_iter_mut() {
            let (name, is_one_shot) = (animation.name().to_owned(), ONE_SHOTS.contains(&animation.name()));
            animation.set_loop(!is_one_shot).set_enabled(true);
            let mut state = State::new(&name, layer.add_node(PoseNode::make_play_animation(handle)));
            state.on_enter_actions.extend(
                is_one_shot.then_some(machine::state::StateActionWrapper(StateAction::RewindAnimation(handle))),
            );
            states.push((layer.add_state(state), name, if is_one_shot { BLEND.0 } else { BLEND.1 }));
        }
        for (to, name, seconds) in &states {
            for (from, ..) in states.iter().filter(|(from, ..)| from != to) {
                layer.add_transition(Transition::new(name, *from, *to, *seconds, name));
            }
            if name == playing {
                layer.set_entry_state(*to);
            }
        }
        Self { machine, playing }
    }

    /// Blends towards a clip that plays at `speed`.
    pub fn play(
        &mut self,
        clip: &'static str,
        speed: f32,
        animations: &mut AnimationContainer,
        dt: f32,
    ) -> &AnimationPose {
        let before = std::mem::replace(&mut self.playing, clip);
        self.machine.set_parameter(before, Parameter::Rule(false)).set_parameter(clip, Parameter::Rule(true));
        if let Some((_, animation)) = animations.find_by_name_mut(clip) {
            animation.set_speed(speed);
        }
        // Nobody reads them, and they would pile up.
        while self.machine.layers_mut()[0].pop_event().is_some() {}
        self.machine.evaluate_pose(animations, dt)
    }
}
