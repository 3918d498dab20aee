//! The vertices of merged meshes, as each shader wants them.

use fyrox::{
    core::{
        algebra::{Matrix4, Vector3},
        math::Matrix4Ext,
    },
    material::{Material, MaterialProperty, MaterialResource},
    scene::mesh::{
        buffer::{
            VertexAttributeDataType::{self, F32, U16},
            VertexAttributeDescriptor,
            VertexAttributeUsage::{self, Color, Custom0, Custom1, Custom2, Custom3, Normal, Position},
            VertexBuffer, VertexReadTrait,
        },
        surface::Surface,
    },
};
use magpie_core::{look::Paint, space::Vec3};

/// How a batch is drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Style {
    /// With one of the Storybook shaders, which need each mesh's own frame.
    Storybook,
    /// With a plain glTF shader. Colours are in the vertices, so one batch serves many materials.
    Plain { has_normals: bool },
}

/// Surfaces that have the same one can be drawn together.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Look {
    pub style: Style,
    pub casts_shadows: bool,
    /// The material or, of a plain one, its shader and the values that vertices do not hold.
    key: (u64, [u32; 4]),
}

fn property(material: &Material, name: &str) -> Option<MaterialProperty> {
    material.property_group_ref("properties")?.property_ref(name).cloned()
}

/// Those of a plain material, which go into the vertices.
pub struct Colours {
    colour: Vec3,
    glow: Vec3,
}

impl Colours {
    pub fn of(material: &Material) -> Self {
        let colour = property(material, "diffuseColor").and_then(|it| it.as_color()).unwrap_or_default();
        let glow = property(material, "emissionStrength").and_then(|it| it.as_vector3());
        Self { colour: colour.as_frgb().map(to_linear), glow: glow.unwrap_or_default() }
    }
}

impl Look {
    /// None for a shader that cannot draw merged meshes.
    pub fn of(surface: &Surface, casts_shadows: bool) -> Option<Self> {
        let (resource, data) = (surface.material(), Some(surface.data_ref()).filter(|data| data.is_ok())?);
        if Paint::is_for_scenery(resource) {
            return Some(Self { style: Style::Storybook, casts_shadows, key: (resource.key(), [0; 4]) });
        }
        let mut state = resource.state();
        let material = state.data().filter(|material| magpie_gltf::is_plain(material.shader()))?;
        let bits = ["metallicFactor", "roughnessFactor", "unlit", "layerIndex"].map(|name| {
            property(material, name).and_then(|it| it.as_float().map(f32::to_bits).or(it.as_uint())).unwrap_or(u32::MAX)
        });
        let data = data.data_ref();
        let has_normals = data.vertex_buffer.iter().any(|it| it.read_3_f32(Normal).is_ok_and(|it| it != Vec3::zeros()));
        Some(Self { style: Style::Plain { has_normals }, casts_shadows, key: (material.shader().key(), bits) })
    }
}

impl Style {
    /// For a batch, from that of any of its surfaces.
    pub fn material(self, own: &MaterialResource) -> MaterialResource {
        let Self::Plain { .. } = self else { return own.clone() };
        let mut material = own.data_ref().clone();
        material.set_property("diffuseColor", fyrox::core::color::Color::WHITE);
        material.set_property("emissionStrength", Vec3::zeros());
        MaterialResource::new_embedded(material)
    }

    pub fn layout(self) -> Vec<VertexAttributeDescriptor> {
        let attribute = |(usage, data_type, shader_location): (VertexAttributeUsage, VertexAttributeDataType, u8)| {
            let normalized = data_type == U16;
            let size = if normalized { 4 } else { 3 };
            VertexAttributeDescriptor { usage, data_type, size, divisor: 0, shader_location, normalized }
        };
        let others: &[_] = match self {
            Self::Storybook => &[(Custom0, F32, 8), (Custom1, F32, 9), (Custom2, F32, 10), (Custom3, F32, 11)],
            Self::Plain { has_normals: false } => &[(Color, U16, 7), (Custom0, U16, 8)],
            Self::Plain { has_normals: true } => &[(Color, U16, 7), (Custom0, U16, 8), (Normal, F32, 2)],
        };
        [(Position, F32, 0)].iter().chain(others).copied().map(attribute).collect()
    }

    /// Writes a surface's vertices in that layout, and returns where they are in the world.
    pub fn write(self, from: &VertexBuffer, colours: Colours, place: &Matrix4<f32>, to: &mut Vec<u8>) -> Vec<Vec3> {
        let Colours { colour, glow } = colours;
        let write_one = |vertex: fyrox::scene::mesh::buffer::VertexViewRef| {
            let own = vertex.read_3_f32(Position).unwrap_or_default();
            let position = place.transform_point(&own.into()).coords;
            put_floats(position, to);
            match self {
                Self::Storybook => {
                    [own, place.side(), place.up(), place.look()].into_iter().for_each(|it| put_floats(it, to))
                }
                Self::Plain { has_normals } => {
                    // The shader takes one less the colour, as the importer stores it.
                    let tint = Vec3::repeat(1.0) - vertex.read_4_f32(Color).unwrap_or_default().xyz();
                    put_shares(Vec3::repeat(1.0) - colour.component_mul(&tint), to);
                    put_shares(glow, to);
                    if has_normals {
                        put_floats(place.transform_vector(&vertex.read_3_f32(Normal).unwrap_or_default()), to);
                    }
                }
            }
            position
        };
        from.iter().map(write_one).collect()
    }
}

/// The engine's own is a plain power, and its shaders' is not.
fn to_linear(srgb: f32) -> f32 {
    if srgb < 0.04045 { srgb / 12.92 } else { ((srgb + 0.055) / 1.055).powf(2.4) }
}

fn put_floats(vector: Vector3<f32>, to: &mut Vec<u8>) {
    vector.iter().for_each(|along| to.extend(along.to_ne_bytes()));
}

fn put_shares(vector: Vector3<f32>, to: &mut Vec<u8>) {
    vector.push(1.0).iter().for_each(|share| to.extend(((share * f32::from(u16::MAX)).round() as u16).to_ne_bytes()));
}
