//! The kit's own shaders, and materials made from them.

use super::Pattern;
use fyrox::{
    asset::{builtin::BuiltInResource, manager::ResourceManager, untyped::ResourceKind},
    core::{Uuid, color::Color, pool::Handle, uuid},
    graph::SceneGraph,
    material::{
        Material, MaterialResource,
        shader::{ShaderResource, ShaderResourceExtension},
    },
    scene::{graph::Graph, mesh::Mesh, node::Node},
};
use std::sync::LazyLock;

const SHADER_ID: Uuid = uuid!("6f0b0a57-30d4-4f0c-9b39-1f6c1c0a7b01");

const FIGURE_ID: Uuid = uuid!("6f0b0a57-30d4-4f0c-9b39-1f6c1c0a7b04");
const BEAM_ID: Uuid = uuid!("6f0b0a57-30d4-4f0c-9b39-1f6c1c0a7b03");
const STORYBOOK: &str = include_str!("../../assets/storybook.shader");
const PATTERNS: &str = include_str!("../../assets/patterns.glsl");

static SHADER: LazyLock<ShaderResource> =
    LazyLock::new(|| shader(SHADER_ID, &storybook_with("#define PATTERN GRID"), ResourceKind::External));
/// Skinned, and able to dissolve.
static FIGURE: LazyLock<ShaderResource> = LazyLock::new(|| {
    shader(FIGURE_ID, &storybook_with("#define PATTERN GRID\n#define FIGURE"), ResourceKind::External)
});

static BEAM: LazyLock<ShaderResource> =
    LazyLock::new(|| shader(BEAM_ID, include_str!("../../assets/beam.shader"), ResourceKind::Embedded));

/// The Storybook Shader's source, with these lines at the top of each of its programs.
pub(super) fn storybook_with(lines: &str) -> String {
    let source = STORYBOOK.replace("_shader: r#\"", &format!("_shader: r#\"\n{lines}"));
    source.replace("#include \"patterns.glsl\"", PATTERNS)
}

pub(super) fn shader(id: Uuid, source: &str, kind: ResourceKind) -> ShaderResource {
    ShaderResource::from_str(id, source, kind).expect("the kit's shaders are valid")
}

pub struct Paint;

impl Paint {
    pub const STONE: Color = Color::opaque(122, 136, 172);

    /// Lets scenes and materials refer to the shader, with no file in the game's `data/`.
    pub fn register(resources: &ResourceManager) {
        let plain = [("Storybook Shader", &SHADER), ("Storybook Figure Shader", &FIGURE)];
        let plain = plain.map(|(name, shader)| (name.to_owned(), (*shader).clone()));
        for (name, shader) in plain.into_iter().chain(Pattern::shaders()) {
            resources.state().built_in_resources.add(BuiltInResource::new_no_source(name, shader));
        }
    }

    /// With a one-metre grid to judge distance by.
    pub fn scenery(colour: Color) -> MaterialResource {
        Self::material(&SHADER, colour, &[("grid", 1.0)])
    }

    /// Plain, and easy to see in shadow.
    pub fn bright(colour: Color) -> MaterialResource {
        Self::material(&SHADER, colour, &[("glow", 0.3)])
    }

    pub fn glowing(colour: Color) -> MaterialResource {
        Self::material(&SHADER, colour, &[("glow", 1.0)])
    }

    /// Dissolves as the camera comes close.
    pub fn figure(colour: Color) -> MaterialResource {
        Self::material(&FIGURE, colour, &[("glow", 0.15), ("fadeDistance", 0.85)])
    }

    /// For a watcher's cone.
    pub fn beam() -> MaterialResource {
        MaterialResource::new_embedded(Material::from_shader(BEAM.clone()))
    }

    /// Whether it has the Storybook Shader or one of its patterns, which can draw merged meshes.
    pub fn is_for_scenery(material: &MaterialResource) -> bool {
        let shader = material.state().data().map(|material| material.shader().resource_uuid());
        shader == Some(SHADER_ID) || Pattern::of(material).is_some()
    }

    /// Tells the materials of a character how many metres from her the camera is.
    pub fn fade(graph: &Graph, character: Handle<Node>, gap: f32) {
        let meshes = graph.traverse_iter(character).filter_map(|(_, node)| node.cast::<Mesh>());
        for surface in meshes.flat_map(Mesh::surfaces) {
            if let Some(material) =
                surface.material().state().data().filter(|material| material.shader().resource_uuid() == FIGURE_ID)
            {
                material.set_property("cameraGap", gap);
            }
        }
    }

    fn material(shader: &ShaderResource, colour: Color, numbers: &[(&str, f32)]) -> MaterialResource {
        let mut material = Material::from_shader(shader.clone());
        material.set_property("color", colour);
        for (name, number) in numbers {
            material.set_property(*name, *number);
        }
        MaterialResource::new_embedded(material)
    }
}
