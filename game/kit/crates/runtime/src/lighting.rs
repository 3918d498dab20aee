//! A scene's light, which blends from that of the scene before so that no seam shows at a doorway.

use fyrox::{
    core::{algebra::UnitQuaternion, color::Color},
    scene::{Scene, light::directional::DirectionalLight},
};
use magpie_core::{
    smoothing::Ease,
    space::{self, rotation_of},
    tuning::prelude::*,
};

const BLEND_TIME: f32 = 2.0;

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
            Self { colour: light.color(), intensity: light.intensity(), slant, ..plain }
        })
    }

    fn set(&self, scene: &mut Scene) {
        scene.rendering_options.get_value_mut_silent().ambient_lighting_color = self.ambient;
        if let Some(sun) = sun_of(&scene.graph) {
            let light = scene.graph[sun].base_light_mut();
            light.set_color(self.colour);
            light.set_intensity(self.intensity);
            space::set_rotation(&mut scene.graph, sun.to_base(), self.slant);
        }
    }
}

#[derive(Debug, Default, Visit)]
#[visit(optional)]
pub struct LightBlend {
    from: Lighting,
    own: Lighting,
    /// From 1 to 0.
    left: f32,
}

impl LightBlend {
    /// `turn` is the doorway's, in degrees.
    pub fn begin(&mut self, from: Lighting, turn: f32, scene: &mut Scene) {
        self.step(scene, BLEND_TIME);
        let (from, own) =
            (Lighting { slant: space::rotation(0.0, turn, 0.0) * from.slant, ..from }, Lighting::of(scene));
        *self = Self { from, own, left: 1.0 };
        from.set(scene);
    }

    pub fn step(&mut self, scene: &mut Scene, dt: f32) {
        if self.left > 0.0 {
            self.left = (self.left - dt / BLEND_TIME).max(0.0);
            let (own, from, share) = (self.own, self.from, Ease::Smooth.at(self.left));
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
