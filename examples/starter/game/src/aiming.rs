//! Working the camera from code. In `data/camera.rgs` a dot lies where the middle of the view points, and Interact
//! knocks down the target that is there.

use magpie_kit::{
    Action, Behaviour, LockTarget, Phase, PlayerCamera, Registry, Shake, Tick, prelude::*, scripts, space,
};

pub fn register(registry: &mut Registry) {
    magpie_kit::camera::aiming_buttons(registry);
    registry.script::<AimDot>("Aim Dot").behaviour(Phase::Cameras);
}

#[derive(Clone, Debug, Default, Reflect, Visit, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "2c1d7d0e-5b0a-4c55-8a53-0d3f4be1a0c1")]
#[visit(optional)]
pub struct AimDot;

impl ScriptTrait for AimDot {}

impl Behaviour for AimDot {
    fn tick(&mut self, node: Handle<Node>, tick: &mut Tick) {
        let aim =
            scripts::script::<PlayerCamera>(tick.graph, tick.index.camera).and_then(|it| it.aim(tick.graph, 40.0));
        tick.graph[node].set_visibility(aim.is_some());
        let Some(aim) = aim else { return };
        space::set_position(tick.graph, node, aim.point);
        if tick.controls.is_pressed(Action::Interact) && tick.graph[aim.node].has_script::<LockTarget>() {
            tick.graph[aim.node].set_enabled(false);
            tick.camera_orders.shakes.push(Shake::new(1.0, 0.4).at(aim.point, 50.0));
        }
    }
}
