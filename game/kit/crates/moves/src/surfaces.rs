//! Ice, conveyors and one-way platforms.

use crate::declare::switchable;
use fyrox::{
    core::{color::Color, math::Matrix4Ext},
    scene::collider::{BitMask, Collider, InteractionGroups},
};
use magpie_character::Surface;
use magpie_core::{
    Behaviour, Gizmos, Tick,
    space::{Vec3, direction, transform_of},
    tuning::prelude::*,
    world::{STOPS_CAMERA, Solid},
};

switchable! {
    /// Makes the solids at and below this node slippery.
    Ice "6f0b0a57-30d4-4f0c-9b39-1f6c1c0a7f13" {
        /// The share of her force that she can use on it, and of a slide's friction that is left.
        grip = 0.15 "×" in 0.01..=1.0 by 0.01,
    }
}

impl Behaviour for Ice {
    fn tick(&mut self, node: Handle<Node>, tick: &mut Tick) {
        if *self.is_on {
            Surface { grip: *self.grip, ..Default::default() }.lay(node, tick);
        }
    }
}

switchable! {
    /// The solids at and below this node carry her along its +Z, and she takes that speed into a jump.
    Conveyor "6f0b0a57-30d4-4f0c-9b39-1f6c1c0a7f14" {
        /// In m/s.
        speed = 4.0 "m/s" in 0.0..=30.0 by 0.25,
    }
}

impl Conveyor {
    fn drift(&self, node: Handle<Node>, graph: &Graph) -> Vec3 {
        direction(transform_of(graph, node).look()).unwrap_or_default() * *self.speed
    }

    pub(crate) fn draw_gizmo(&self, node: Handle<Node>, graph: &Graph, gizmos: &mut Gizmos) {
        let transform = transform_of(graph, node);
        gizmos.arrow(transform.position() + transform.up(), self.drift(node, graph) / 2.0, Color::WHITE);
    }
}

impl Behaviour for Conveyor {
    fn tick(&mut self, node: Handle<Node>, tick: &mut Tick) {
        if *self.is_on {
            Surface { drift: self.drift(node, tick.graph), ..Default::default() }.lay(node, tick);
        }
    }
}

switchable! {
    /// Characters pass through the solids at and below this node, except from above its top face.
    OneWay "6f0b0a57-30d4-4f0c-9b39-1f6c1c0a7f15" {}
    remembers Memory
}

#[derive(Clone, Debug, Default, Visit)]
#[visit(optional)]
struct Memory {
    #[visit(skip)]
    colliders: Vec<Handle<Node>>,
}

impl Behaviour for OneWay {
    fn tick(&mut self, node: Handle<Node>, tick: &mut Tick) {
        if !*self.is_on {
            return;
        }
        Surface { is_one_way: true, ..Default::default() }.lay(node, tick);
        // Near a loose body the engine would stop her too. Characters alone are not in the camera's group.
        let all_but_characters = InteractionGroups::new(BitMask(u32::MAX), BitMask(STOPS_CAMERA));
        Solid::each_collider(node, tick.graph, &mut |_, collider| self.memory.colliders.push(collider));
        for collider in self.memory.colliders.drain(..) {
            let collider = &mut tick.graph[collider.to_variant::<Collider>()];
            if collider.solver_groups() != all_but_characters {
                collider.set_solver_groups(all_but_characters);
            }
        }
    }
}
