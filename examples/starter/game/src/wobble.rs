//! A camera stage: the view wobbles when she lands. In `data/wobble.rgs` it is beside the PlayerCamera.

use magpie_kit::{CameraContext, CameraStage, Event, Registry, Transient, View, prelude::*};

const SECONDS: f32 = 0.5;

pub fn register(registry: &mut Registry) {
    registry.script::<Wobble>("Wobble").role::<dyn CameraStage>();
}

#[derive(Clone, Debug, Reflect, Visit, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "2c1d7d0e-5b0a-4c55-8a53-0d3f4be1a003")]
#[visit(optional)]
pub struct Wobble {
    /// Degrees that it swings to each side at first.
    #[reflect(min_value = 0.0, max_value = 30.0, step = 0.5)]
    swing: InheritableVariable<f32>,
    /// Metres that it bobs up and down at first.
    #[reflect(min_value = 0.0, max_value = 10.0, step = 0.05)]
    bob: InheritableVariable<f32>,
    #[reflect(hidden)]
    seconds_left: Transient<f32>,
}

impl Default for Wobble {
    fn default() -> Self {
        Self { swing: 2.0.into(), bob: 0.1.into(), seconds_left: Transient(0.0) }
    }
}

impl ScriptTrait for Wobble {}

impl CameraStage for Wobble {
    fn effect(&mut self, cx: &CameraContext, view: &mut View) {
        let left = if cx.events.contains(&Event::Land) { SECONDS } else { (*self.seconds_left - cx.dt).max(0.0) };
        let wave = left / SECONDS * ((SECONDS - left) * 35.0).sin();
        *self.seconds_left = left;
        view.yaw += *self.swing * wave;
        view.position.y -= *self.bob * wave;
    }
}
