//! A character of this game's own, which the kit's camera follows in `data/marble.rgs`.

use fyrox::{
    core::{
        algebra::Vector3, pool::Handle, reflect::prelude::*, type_traits::prelude::*, variable::InheritableVariable,
        visitor::prelude::*,
    },
    graph::SceneGraph,
    plugin::error::GameResult,
    scene::{node::Node, rigidbody::RigidBody},
    script::{ScriptContext, ScriptTrait},
};
use magpie_kit::{Action, Kit, PlayerCamera};

#[derive(Clone, Debug, Default, Reflect, Visit, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "2c1d7d0e-5b0a-4c55-8a53-0d3f4be1a001")]
#[visit(optional)]
pub struct Marble {
    /// The player camera that it is steered by.
    pub camera: InheritableVariable<Handle<Node>>,
}

impl ScriptTrait for Marble {
    fn on_update(&mut self, ctx: &mut ScriptContext) -> GameResult {
        // Reading the kit's controls is what lets playtests steer it.
        let controls = *ctx.plugins.get::<Kit>().controls();
        let camera = ctx.scene.graph.try_get_node(*self.camera)?.try_get_script::<PlayerCamera>();
        let right = camera.map_or(Vector3::z(), PlayerCamera::forward).cross(&Vector3::y()).normalize();
        let wish = right * controls.movement().x + Vector3::y().cross(&right) * controls.movement().y;

        let body = ctx.scene.graph.try_get_mut_of_type::<RigidBody>(ctx.handle)?;
        body.apply_force(wish * 12.0 * body.mass());
        if controls.is_pressed(Action::Jump) && body.lin_vel().y.abs() < 0.1 {
            body.apply_impulse(Vector3::y() * 6.0 * body.mass());
        }
        Ok(())
    }
}
