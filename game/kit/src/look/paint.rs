//! The kit's own shader, and materials made from it.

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

static SHADER: LazyLock<ShaderResource> = LazyLock::new(|| {
    ShaderResource::from_str(SHADER_ID, include_str!("../../assets/storybook.shader"), ResourceKind::External)
        .expect("the kit's shader is valid")
});

static BEAM: LazyLock<ShaderResource> = LazyLock::new(|| {
    let id = uuid!("6f0b0a57-30d4-4f0c-9b39-1f6c1c0a7b03");
    ShaderResource::from_str(id, include_str!("../../assets/beam.shader"), ResourceKind::Embedded)
        .expect("the kit's shader is valid")
});

pub struct Paint;

impl Paint {
    pub const STONE: Color = Color::opaque(122, 136, 172);

    /// Lets scenes and materials refer to the shader, with no file in the game's `data/`.
    pub fn register(resources: &ResourceManager) {
        resources.state().built_in_resources.add(BuiltInResource::new_no_source("Storybook Shader", SHADER.clone()));
    }

    /// With a one-metre grid to judge distance by.
    pub fn scenery(colour: Color) -> MaterialResource {
        Self::material(colour, &[("grid", 1.0)])
    }

    /// Dissolves as the camera comes close.
    pub fn figure(colour: Color) -> MaterialResource {
        Self::material(colour, &[("glow", 0.15), ("fadeDistance", 0.85)])
    }

    /// For a watcher's cone.
    pub fn beam() -> MaterialResource {
        MaterialResource::new_embedded(Material::from_shader(BEAM.clone()))
    }

    /// Tells the materials of a character how many metres from her the camera is.
    pub fn fade(graph: &Graph, character: Handle<Node>, gap: f32) {
        let meshes = graph.traverse_iter(character).filter_map(|(_, node)| node.cast::<Mesh>());
        for surface in meshes.flat_map(Mesh::surfaces) {
            if let Some(material) =
                surface.material().state().data().filter(|material| material.shader().resource_uuid() == SHADER_ID)
            {
                material.set_property("cameraGap", gap);
            }
        }
    }

    fn material(colour: Color, numbers: &[(&str, f32)]) -> MaterialResource {
        let mut material = Material::from_shader(SHADER.clone());
        material.set_property("color", colour);
        for (name, number) in numbers {
            material.set_property(*name, *number);
        }
        MaterialResource::new_embedded(material)
    }
}
