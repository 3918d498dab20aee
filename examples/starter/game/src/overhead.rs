//! A whole camera rig, which looks down on her from one side. See `data/overhead.rgs`.

use magpie_kit::{CameraContext, CameraRig, Pose, Registry, prelude::*};

pub fn register(registry: &mut Registry) {
    registry.script::<Overhead>("Overhead").role::<dyn CameraRig>();
}

#[derive(Clone, Debug, Default, Reflect, Visit, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "2c1d7d0e-5b0a-4c55-8a53-0d3f4be1a004")]
#[visit(optional)]
pub struct Overhead;

impl ScriptTrait for Overhead {}

impl CameraRig for Overhead {
    fn place(&mut self, cx: &CameraContext, pose: &mut Pose) -> f32 {
        pose.pivot = pose.pivot.lerp(&cx.subject.head(), 1.0 - (-8.0 * cx.dt).exp());
        (pose.yaw, pose.pitch) = (0.0, 55.0);
        12.0
    }
}
