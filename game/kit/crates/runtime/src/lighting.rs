//! A scene's light, which blends into that of a zone, and from that of the scene before so that no seam shows at a doorway.

use crate::light_zone::ZoneLight;
use fyrox::{
    core::{algebra::UnitQuaternion, color::Color},
    scene::{Scene, light::directional::DirectionalLight},
};
use magpie_core::{
    look::set_visible,
    smoothing::Ease,
    space::{self, rotation_of},
    tuning::prelude::*,
};

/// In seconds.
const DOORWAY_TIME: f32 = 2.0;
const ZONE_TIME: f32 = 0.9;
/// A scene that has run for fewer seconds than this takes up a zone's light at once.
const OPENING_TIME: f32 = 0.25;

/// The ambient light and the first directional one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Visit)]
#[visit(optional)]
pub struct Lighting {
    ambient: Color,
    colour: Color,
    intensity: f32,
    slant: UnitQuaternion<f32>,
}

fn sun_of(graph: &Graph) -> Option<Handle<DirectionalLight>> {
    let is_sun = |node: &Node| node.cast::<DirectionalLight>().is_some() && node.is_globally_enabled();
    graph.pair_iter().find(|(_, node)| is_sun(node)).map(|(sun, _)| sun.to_variant())
}

impl Lighting {
    pub fn of(scene: &Scene) -> Self {
        let plain = Self { ambient: scene.rendering_options.ambient_lighting_color, ..Default::default() };
        sun_of(&scene.graph).map_or(plain, |sun| {
            let (light, slant) = (scene.graph[sun].base_light_ref(), rotation_of(&scene.graph, sun.to_base()));
            let intensity = if scene.graph[sun].visibility() { light.intensity() } else { 0.0 };
            Self { colour: light.color(), intensity, slant, ..plain }
        })
    }

    fn within(self, zone: Option<ZoneLight>) -> Self {
        zone.map_or(self, |zone| Self { ambient: zone.ambient, intensity: self.intensity * zone.sun, ..self })
    }

    fn set(&self, scene: &mut Scene) {
        scene.rendering_options.get_value_mut_silent().ambient_lighting_color = self.ambient;
        if let Some(sun) = sun_of(&scene.graph) {
            let light = scene.graph[sun].base_light_mut();
            light.set_color(self.colour);
            light.set_intensity(self.intensity);
            space::set_rotation(&mut scene.graph, sun.to_base(), self.slant);
            set_visible(&mut scene.graph, sun.to_base(), self.intensity > 0.0);
        }
    }
}

#[derive(Debug, Default, Visit)]
#[visit(optional)]
pub struct LightBlend {
    from: Lighting,
    /// The scene's, as it was before any blend.
    own: Lighting,
    zone: Option<ZoneLight>,
    /// From 1 to 0.
    left: f32,
    seconds: f32,
    age: f32,
}

impl LightBlend {
    /// `turn` is the doorway's, in degrees.
    pub fn begin(&mut self, from: Lighting, turn: f32, scene: &mut Scene) {
        self.start(Lighting { slant: space::rotation(0.0, turn, 0.0) * from.slant, ..from }, DOORWAY_TIME, scene);
        self.age = OPENING_TIME;
        self.from.set(scene);
    }

    fn start(&mut self, from: Lighting, seconds: f32, scene: &Scene) {
        if self.left == 0.0 && self.zone.is_none() {
            self.own = Lighting::of(scene);
        }
        (self.from, self.left, self.seconds) = (from, 1.0, seconds);
    }

    pub(crate) fn step(&mut self, zone: Option<ZoneLight>, scene: &mut Scene, dt: f32) {
        self.age += dt;
        if zone != self.zone {
            self.start(Lighting::of(scene), if self.age < OPENING_TIME { 1e-6 } else { ZONE_TIME }, scene);
            self.zone = zone;
        }
        if self.left > 0.0 {
            self.left = (self.left - dt / self.seconds).max(0.0);
            let (own, from, share) = (self.own.within(zone), self.from, Ease::Smooth.at(self.left));
            let mix = |own: Color, from: Color| {
                Color::from(own.as_frgba().lerp(&from.as_frgba(), share).add_scalar(0.5 / 255.0))
            };
            let lighting = Lighting {
                ambient: mix(own.ambient, from.ambient),
                colour: mix(own.colour, from.colour),
                intensity: own.intensity + (from.intensity - own.intensity) * share,
                slant: magpie_core::space::turn_between(own.slant, from.slant, share),
            };
            lighting.set(scene);
        }
    }
}
