//! The engine's glTF shader, with a G-buffer pass that reads what `materials.rs` and `meshes.rs` set.

use fyrox::{
    asset::{builtin::BuiltInResource, manager::ResourceManager, untyped::ResourceKind},
    core::{Uuid, algebra::Vector3, uuid},
    graphics::gpu_program::{ShaderProperty, ShaderPropertyKind, ShaderResourceKind},
    material::shader::{Shader, ShaderDefinition, ShaderResource},
    resource::gltf::material::GLTF_SHADER,
};
use std::sync::LazyLock;

/// Scenes may refer to these. A plain one is for a rigid, opaque surface with no texture, and costs much less.
const VARIANTS: [(&str, Uuid); 4] = [
    ("glTF Shader", uuid!("6f0b0a57-30d4-4f0c-9b39-1f6c1c0a7b05")),
    ("glTF Two-Sided Shader", uuid!("6f0b0a57-30d4-4f0c-9b39-1f6c1c0a7b06")),
    ("glTF Plain Shader", uuid!("6f0b0a57-30d4-4f0c-9b39-1f6c1c0a7b07")),
    ("glTF Plain Two-Sided Shader", uuid!("6f0b0a57-30d4-4f0c-9b39-1f6c1c0a7b08")),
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

/// For the passes that draw only depth, or a distance.
const PLAIN_SHADOW: &str = "
    layout(location = 0) in vec3 vertexPosition;
    out vec3 worldPosition;
    void main() {
        worldPosition = (fyrox_instanceData.worldMatrix * vec4(vertexPosition, 1.0)).xyz;
        gl_Position = fyrox_instanceData.worldViewProjection * vec4(vertexPosition, 1.0);
    }";
const PLAIN_DISTANCE: &str = "
    layout(location = 0) out float depth;
    in vec3 worldPosition;
    void main() { depth = length(fyrox_lightData.lightPosition - worldPosition); }";

static SHADERS: LazyLock<[ShaderResource; 4]> = LazyLock::new(|| [0, 1, 2, 3].map(make));

pub fn shader(is_two_sided: bool, is_plain: bool) -> ShaderResource {
    SHADERS[usize::from(is_two_sided) + 2 * usize::from(is_plain)].clone()
}

/// Whether it is one of the plain shaders.
pub fn is_plain(shader: &ShaderResource) -> bool {
    VARIANTS[2..].iter().any(|(_, id)| *id == shader.resource_uuid())
}

/// Lets scenes refer to the shaders, with no file in the game's `data/`.
pub fn register_shaders(resources: &ResourceManager) {
    for ((name, _), shader) in VARIANTS.into_iter().zip(&*SHADERS) {
        resources.state().built_in_resources.add(BuiltInResource::new_no_source(name, shader.clone()));
    }
}

fn make(variant: usize) -> ShaderResource {
    let ((name, id), is_two_sided) = (VARIANTS[variant], variant % 2 == 1);
    let mut definition = GLTF_SHADER.resource.data_ref().definition.clone();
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
    if variant >= 2 {
        make_plain(&mut definition);
    }
    ShaderResource::new_ok(id, ResourceKind::External, Shader { definition, cache_index: Default::default() })
}

fn make_plain(definition: &mut ShaderDefinition) {
    for pass in &mut definition.passes {
        (pass.vertex_shader.0, pass.fragment_shader.0) = match pass.name.as_str() {
            "GBuffer" => {
                (include_str!("../assets/plain.vert").into(), format!("#define PLAIN\n{}", pass.fragment_shader.0))
            }
            "Forward" => {
                (PLAIN_SHADOW.into(), "out vec4 colour; void main() { colour = properties.diffuseColor; }".into())
            }
            "PointShadow" => (PLAIN_SHADOW.into(), PLAIN_DISTANCE.into()),
            _ => (PLAIN_SHADOW.into(), "void main() {}".into()),
        };
    }
    definition.resources.retain(|resource| matches!(resource.kind, ShaderResourceKind::PropertyGroup(_)));
}
