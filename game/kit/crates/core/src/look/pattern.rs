//! The Storybook Shader's twins, each of which draws one pattern in place of its grid.

use super::paint::{shader, storybook_with};
use fyrox::{
    asset::untyped::ResourceKind,
    core::Uuid,
    material::{MaterialResource, shader::ShaderResource},
};
use std::sync::LazyLock;
use strum::VariantArray;
use strum_macros::{AsRefStr, VariantArray};

/// That of the first. Materials refer to a shader by its id.
const FIRST_ID: u128 = 0x6f0b0a57_30d4_4f0c_9b39_1f6c1c0a8001;

/// What a material is drawn with. Each is a built-in shader, such as `Storybook Ashlar Shader`.
// Their ids go by position, so only append.
#[derive(Clone, Copy, Debug, PartialEq, Eq, AsRefStr, VariantArray)]
#[non_exhaustive]
pub enum Pattern {
    /// Squared stones, or at a small scale bricks.
    Ashlar,
    /// Rough stones.
    Rubble,
    /// Boards, along a face's longer side.
    Planks,
    /// A roof.
    Shingles,
    /// Tiles of two colours.
    Chequer,
    /// A hedge.
    Leaves,
    /// Grass or gravel.
    Turf,
    /// Facets.
    Rock,
    /// Ripples, or on an upright face a fall.
    Water,
    /// A carpet with a border.
    Cloth,
    /// Shining streaks.
    Ice,
    /// Chevrons that move along +Z.
    Belt,
    /// Grain, with no joints.
    Timber,
    /// Shining patches.
    Metal,
    /// Shelves, with boards on top.
    Books,
    /// A shaft of light, for the engine's cylinder on the forward path.
    Light,
}

/// One shader with a switch would do on a GPU, but a software renderer runs every branch.
static SHADERS: LazyLock<Vec<ShaderResource>> = LazyLock::new(|| {
    let make = |pattern: &Pattern| {
        let name = pattern.as_ref().to_uppercase();
        let source = storybook_with(&format!("#define PATTERN {name}\n#define HAS_{name}"));
        shader(pattern.id(), &source, ResourceKind::External)
    };
    Pattern::VARIANTS.iter().map(make).collect()
});

impl Pattern {
    /// None for the grid, and for any other shader.
    pub fn of(material: &MaterialResource) -> Option<Self> {
        let id = material.state().data()?.shader().resource_uuid();
        Self::VARIANTS.iter().copied().find(|pattern| pattern.id() == id)
    }

    /// Whether it goes by the material's `time`.
    pub fn moves(self) -> bool {
        matches!(self, Self::Water | Self::Belt)
    }

    fn id(self) -> Uuid {
        Uuid::from_u128(FIRST_ID + self as u128)
    }

    pub(super) fn shaders() -> impl Iterator<Item = (String, ShaderResource)> {
        let name = |pattern: &Self| format!("Storybook {} Shader", pattern.as_ref());
        Self::VARIANTS.iter().map(name).zip(SHADERS.iter().cloned())
    }
}
