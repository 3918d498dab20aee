//! The engine's glTF shader, with a G-buffer pass that reads what `materials.rs` and `meshes.rs` set.

use fyrox::{
    asset::{builtin::BuiltInResource, manager::ResourceManager, untyped::ResourceKind},
    core::{Uuid, algebra::Vector3, uuid},
    graphics::gpu_program::{ShaderProperty, ShaderPropertyKind, ShaderResourceKind},
    material::shader::{Shader, ShaderResource},
    resource::gltf::material::GLTF_SHADER,
};
use std::sync::LazyLock;

/// Scenes may refer to these.
const VARIANTS: [(&str, Uuid); 2] = [
    ("glTF Shader", uuid!("6f0b0a57-30d4-4f0c-9b39-1f6c1c0a7b05")),
    ("glTF Two-Sided Shader", uuid!("6f0b0a57-30d4-4f0c-9b39-1f6c1c0a7b06")),
];

/// To the engine's vertex shader, which turns a missing normal or tangent into no number.
pub const VERTEX_EDITS: [(&str, &str); 5] = [
    ("out vec3 normal;", "out vec3 normal;\nout vec4 tint;\nlayout(location = 7) in vec4 vertexTint;"),
    (
        "normal = normalize(nm * localNormal);",
        "normal = nm * localNormal;\ntint = vec4(1.0 - vertexTint.rgb, vertexTint.a);",
    ),
    ("tangent = normalize(nm * localTangent);", "tangent = nm * localTangent;"),
    ("normalize(vertexTangent.w * cross(normal, tangent))", "vertexTangent.w * cross(normal, tangent)"),
    ("texCoord = vertexTexCoord;", "texCoord = vec3(vertexTexCoord, 1.0) * mat2x3(properties.toU, properties.toV);"),
];

static SHADERS: LazyLock<[ShaderResource; 2]> = LazyLock::new(|| [false, true].map(make));

pub fn shader(is_two_sided: bool) -> ShaderResource {
    SHADERS[usize::from(is_two_sided)].clone()
}

/// Lets scenes refer to the shaders, with no file in the game's `data/`.
pub fn register_shaders(resources: &ResourceManager) {
    for ((name, _), shader) in VARIANTS.into_iter().zip(&*SHADERS) {
        resources.state().built_in_resources.add(BuiltInResource::new_no_source(name, shader.clone()));
    }
}

fn make(is_two_sided: bool) -> ShaderResource {
    let ((name, id), mut definition) =
        (VARIANTS[usize::from(is_two_sided)], GLTF_SHADER.resource.data_ref().definition.clone());
    definition.name = name.to_owned();
    let group = definition.resources.iter_mut().find(|resource| resource.name.as_str() == "properties");
    if let Some(ShaderResourceKind::PropertyGroup(properties)) = group.map(|group| &mut group.kind) {
        properties.extend([
            ShaderProperty::new("toU", ShaderPropertyKind::Vector3 { value: Vector3::x() }),
            ShaderProperty::new("toV", ShaderPropertyKind::Vector3 { value: Vector3::y() }),
            ShaderProperty::new("alphaCutoff", ShaderPropertyKind::Float { value: 0.5 }),
            ShaderProperty::new("unlit", ShaderPropertyKind::Float { value: 0.0 }),
        ]);
    }
    for pass in &mut definition.passes {
        pass.draw_parameters.cull_face.take_if(|_| is_two_sided);
        if pass.name == "GBuffer" {
            VERTEX_EDITS.iter().for_each(|(old, new)| pass.vertex_shader.0 = pass.vertex_shader.0.replace(old, new));
            pass.fragment_shader.0 = include_str!("../assets/surface.frag").to_owned();
        }
    }
    ShaderResource::new_ok(id, ResourceKind::External, Shader { definition, cache_index: Default::default() })
}
