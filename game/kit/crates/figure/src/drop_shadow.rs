//! The shadow straight below her, by which the player aims a landing.

use fyrox::{
    asset::untyped::ResourceKind,
    core::color::Color,
    resource::texture::{TextureKind, TexturePixelKind, TextureResource, TextureResourceExtension},
    scene::decal::Decal,
};
use magpie_core::{
    Frame, SceneIndex,
    scripts::lend,
    space::{self, DOWN, UP, Vec3},
    tuning::prelude::*,
    world::{Probe, STOPS_THIEF, World},
};

/// Keeps a decal on the ground straight below its parent. A decal with no texture gets a soft
/// disc and is made opaque, so its colour can be left clear for the editor.
#[derive(Clone, Debug, Reflect, Visit, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "6f0b0a57-30d4-4f0c-9b39-1f6c1c0a7a0c")]
#[visit(optional)]
pub struct DropShadow {
    /// Its width when she stands on it, in metres. It narrows a little as she rises.
    #[reflect(min_value = 0.1, max_value = 10.0, step = 0.05)]
    width: InheritableVariable<f32>,
}

impl Default for DropShadow {
    fn default() -> Self {
        Self { width: 1.0.into() }
    }
}

impl ScriptTrait for DropShadow {}

pub(crate) fn draw_all(frame: &mut Frame) {
    for &node in frame.index.all_with::<DropShadow>() {
        lend(frame, node, |shadow: &mut DropShadow, frame| {
            let feet = frame.position_of(frame.graph[node].parent());
            shadow.draw(node, frame.graph, frame.index, feet);
        });
    }
}

impl DropShadow {
    /// `feet` is where the parent is drawn.
    fn draw(&self, node: Handle<Node>, graph: &mut Graph, index: &SceneIndex, feet: Vec3) {
        const DEEPEST: f32 = 100.0;
        let world = index.world(graph, STOPS_THIEF, graph[node].parent());
        let drop = world.room(Probe::Ball(0.2), feet + UP * 0.5, DOWN * DEEPEST) - 0.3;
        let width = *self.width * (0.7 + 0.3 / (1.0 + 0.3 * drop.max(0.0)));
        space::set_position(graph, node, feet + DOWN * (drop + 0.1));
        graph[node].local_transform_mut().set_scale(Vec3::new(width, 0.8, width));
        if let Ok(decal) = graph.try_get_mut_of_type::<Decal>(node)
            && decal.diffuse_texture().is_none()
        {
            decal.set_diffuse_texture(disc());
            // The engine finds a decal's normals from depths that it reads between two pixels, which gives stripes.
            // This normal has no length, and so leaves the ground's own.
            decal.set_normal_texture(square_texture(1, vec![128, 128, 128, 255]));
            decal.set_color(Color::WHITE);
        }
        graph.update_hierarchical_data_for_descendants(node);
    }

    /// Until it is drawn again. The engine draws a decal even when that is invisible.
    pub(crate) fn hide_below(parent: Handle<Node>, graph: &mut Graph) {
        let shadow = graph[parent].children().iter().copied().find(|child| graph[*child].has_script::<Self>());
        if let Some(shadow) = shadow {
            graph[shadow].local_transform_mut().set_scale(Vec3::repeat(1e-3));
            graph.update_hierarchical_data_for_descendants(shadow);
        }
    }
}

fn disc() -> Option<TextureResource> {
    const SIZE: u32 = 64;
    let pixels = (0..SIZE * SIZE).flat_map(|index| {
        let [x, y] = [index % SIZE, index / SIZE].map(|along| (along as f32 + 0.5) / SIZE as f32 * 2.0 - 1.0);
        [4, 4, 16, (((0.95 - x.hypot(y)) * 4.0).clamp(0.0, 1.0) * 80.0) as u8]
    });
    square_texture(SIZE, pixels.collect())
}

fn square_texture(size: u32, pixels: Vec<u8>) -> Option<TextureResource> {
    let kind = TextureKind::Rectangle { width: size, height: size };
    let texture =
        TextureResource::from_bytes(Uuid::new_v4(), kind, TexturePixelKind::RGBA8, pixels, ResourceKind::Embedded)?;
    // A decal's coordinates jump at every edge of depth, where anisotropic filtering takes minutes in software.
    texture.data_ref().set_anisotropy_level(1.0);
    Some(texture)
}
