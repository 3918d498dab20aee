//! Cheaper programs in place of three of the engine's own. A software renderer runs every branch of a shader, and so
//! pays for shadows, bloom and grading that are switched off.

use super::lamps::{Light, MOST_LAMPS};
use fyrox::{
    graphics::{
        CompareFunc,
        error::FrameworkError,
        gpu_program::{ShaderProperty, ShaderPropertyKind, ShaderResourceKind},
        server::GraphicsServer,
    },
    renderer::{
        Renderer,
        cache::shader::{RenderPassContainer, RenderPassData},
        resources::ShadersContainer,
    },
    scene::{
        EnvironmentLightingSource, Scene,
        camera::{Camera, Exposure},
    },
};

/// All three are drawn on the far plane, so that the depth test tells the sky from the rest.
const QUAD: &str = "
    layout(location = 0) in vec3 vertexPosition;
    layout(location = 1) in vec2 vertexTexCoord;
    out vec2 texCoord;
    void main() {
        texCoord = vertexTexCoord;
        gl_Position = (properties.worldViewProjection * vec4(vertexPosition, 1.0)).xyww;
    }";
const SKY: [&str; 2] = [
    "
    layout(location = 0) in vec3 vertexPosition;
    out vec3 way;
    void main() {
        way = vertexPosition;
        gl_Position = (properties.worldViewProjection * vec4(vertexPosition, 1.0)).xyww;
        gl_Position.z *= 0.9999999;
    }",
    "
    in vec3 way;
    out vec4 outColour;
    void main() { outColour = vec4(toLinear(textureLod(cubemapTexture, way, 0.0).rgb), 1.0); }",
];

/// It holds whichever programs the renderer does not.
#[derive(Default)]
pub struct Lean {
    others: Option<[RenderPassContainer; 3]>,
    is_on: bool,
}

impl std::fmt::Debug for Lean {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        out.write_str("Lean")
    }
}

/// Whether they would draw it as the engine does.
pub fn suits(scene: &Scene, camera: &Camera) -> bool {
    matches!(scene.rendering_options.environment_lighting_source, EnvironmentLightingSource::AmbientColor)
        && matches!(camera.exposure(), Exposure::Manual(_))
        && !camera.color_grading_enabled()
        && !scene.graph.linear_iter().any(|node| super::lamps::holds_what_is_drawn(node, &scene.graph))
}

fn replaced(shaders: &mut ShadersContainer) -> [&mut RenderPassContainer; 3] {
    [&mut shaders.ambient_light, &mut shaders.skybox, &mut shaders.hdr_map]
}

impl Lean {
    /// For the next frame.
    pub fn switch_on(&mut self, lights: &[Light], renderer: &mut Renderer) -> Result<(), FrameworkError> {
        if self.others.is_none() {
            self.others = Some(build(&renderer.renderer_resources.shaders, &*renderer.server)?);
        }
        self.switch(true, renderer);
        // The engine knows nothing of these, and so writes their defaults.
        let resources = &mut renderer.renderer_resources.shaders.ambient_light.resources;
        for resource in resources {
            if let ShaderResourceKind::PropertyGroup(properties) = &mut resource.kind {
                let own = properties_of(lights);
                properties.truncate(properties.len() - own.len());
                properties.extend(own);
            }
        }
        Ok(())
    }

    pub fn switch_off(&mut self, renderer: &mut Renderer) {
        self.switch(false, renderer);
    }

    fn switch(&mut self, is_on: bool, renderer: &mut Renderer) {
        if let Some(others) = self.others.as_mut().filter(|_| self.is_on != is_on) {
            let own = replaced(&mut renderer.renderer_resources.shaders);
            own.into_iter().zip(others).for_each(|(own, other)| std::mem::swap(own, other));
            self.is_on = is_on;
        }
    }
}

fn properties_of(lights: &[Light]) -> [ShaderProperty; 3] {
    let list = |part: fn(&Light) -> _| ShaderPropertyKind::Vector4Array {
        value: lights.iter().map(part).collect(),
        max_len: MOST_LAMPS + 1,
    };
    [
        ShaderProperty::new("lightCount", ShaderPropertyKind::Int { value: lights.len() as i32 }),
        ShaderProperty::new("lightPlaces", list(|light| light.place)),
        ShaderProperty::new("lightColours", list(|light| light.colour.push(light.reach.powi(-2)))),
    ]
}

fn build(engines: &ShadersContainer, server: &dyn GraphicsServer) -> Result<[RenderPassContainer; 3], FrameworkError> {
    let like = |original: &RenderPassContainer, [vertex, fragment]: [&str; 2], depth_test, added: &[ShaderProperty]| {
        let fragment = format!("{}{fragment}", include_str!("curves.glsl"));
        let mut resources = original.resources.clone();
        resources.retain_mut(|resource| match &mut resource.kind {
            ShaderResourceKind::PropertyGroup(properties) => {
                properties.extend_from_slice(added);
                true
            }
            ShaderResourceKind::Texture { .. } => fragment.contains(resource.name.as_str()),
        });
        let program = server.create_program("Lean", vertex.to_owned(), 0, fragment, 0, &resources)?;
        let mut draw_params = original.get(&"Primary".into())?.draw_params.clone();
        (draw_params.depth_test, draw_params.blend) = (depth_test, None);
        let render_passes = [("Primary".into(), RenderPassData { program, draw_params })].into_iter().collect();
        Ok::<_, FrameworkError>(RenderPassContainer { resources, render_passes })
    };
    let (lighting, tone) = (include_str!("lighting.frag"), include_str!("tone.frag"));
    Ok([
        like(&engines.ambient_light, [QUAD, lighting], Some(CompareFunc::Greater), &properties_of(&[]))?,
        like(&engines.skybox, SKY, Some(CompareFunc::LessOrEqual), &[])?,
        like(&engines.hdr_map, [QUAD, tone], None, &[])?,
    ])
}
