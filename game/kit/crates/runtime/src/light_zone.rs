//! A room with a light of its own.

use fyrox::core::color::Color;
use magpie_core::{Behaviour, Gizmos, Phase, Registry, Tick, tuning::prelude::*, world::Volume};

/// While the player is in this node's volume, a one-metre cube under its transform, the scene's light blends to this.
/// Of several, the smallest counts.
#[derive(Clone, Debug, Reflect, Visit, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "6f0b0a57-30d4-4f0c-9b39-1f6c1c0a7f21")]
#[visit(optional)]
pub struct LightZone {
    /// In place of the scene's ambient light.
    ambient: InheritableVariable<Color>,
    /// The share that is left of the first directional light. At 0 that costs nothing, and nor do its shadows.
    #[reflect(min_value = 0.0, max_value = 4.0, step = 0.05)]
    sun: InheritableVariable<f32>,
}

impl Default for LightZone {
    fn default() -> Self {
        Self { ambient: Color::opaque(40, 42, 64).into(), sun: 0.0.into() }
    }
}

impl ScriptTrait for LightZone {}

#[derive(Clone, Copy, Debug, Default, PartialEq, Visit)]
#[visit(optional)]
pub(crate) struct ZoneLight {
    pub ambient: Color,
    pub sun: f32,
    /// In cubic metres.
    size: f32,
}

/// That of the zone which she is in.
#[derive(Debug, Default, Visit)]
pub(crate) struct Surroundings(pub Option<ZoneLight>);

impl LightZone {
    pub fn register(registry: &mut Registry) {
        let draw = |_: &Self, node, graph: &Graph, gizmos: &mut Gizmos| gizmos.volume(node, graph, Color::GOLD);
        registry.script::<Self>("Light Zone").behaviour(Phase::Props).gizmo(draw);
        registry.system(Phase::Props, |tick| tick.states.get_mut::<Surroundings>().0 = None);
    }
}

impl Behaviour for LightZone {
    fn tick(&mut self, node: Handle<Node>, tick: &mut Tick) {
        if let Some(volume) = Volume::of(node, tick.graph).filter(|it| it.distance(tick.player.at(0.5)) == 0.0) {
            let own = ZoneLight { ambient: *self.ambient, sun: *self.sun, size: volume.size.product() };
            let Surroundings(light) = tick.states.get_mut();
            *light = light.filter(|other| other.size <= own.size).or(Some(own));
        }
    }
}
