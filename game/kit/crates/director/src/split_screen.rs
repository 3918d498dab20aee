//! Player cameras that have a part of the screen each.
//!
//! Given a viewport, the engine squeezes the whole frame into it at every pass, and keeps the window's aspect. So for a
//! frame such a camera draws into a whole texture of its own, which is then copied to its place.

use fyrox::{
    core::{algebra::Vector2, math::Rect},
    graphics::{error::FrameworkError, framebuffer::GpuFrameBuffer},
    renderer::{RenderPassStatistics, Renderer, SceneRenderPass, SceneRenderPassContext},
    resource::texture::{TextureResource, TextureResourceExtension},
    scene::{Scene, SceneContainer, camera::Camera},
};
use magpie_core::tuning::prelude::*;
use std::any::TypeId;

/// A render pass that gives each such camera its part.
pub struct SplitScreen {
    plugin: TypeId,
    panes: Vec<Pane>,
}

struct Pane {
    scene: Handle<Scene>,
    camera: Handle<Camera>,
    /// The camera's own, as shares of the screen.
    viewport: Rect<f32>,
    pixels: Rect<i32>,
    texture: TextureResource,
    /// What the scene is drawn into. There is none before its first frame.
    screen: Option<GpuFrameBuffer>,
}

impl std::fmt::Debug for SplitScreen {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(out, "{} panes", self.panes.len())
    }
}

fn whole() -> Rect<f32> {
    Rect::new(0.0, 0.0, 1.0, 1.0)
}

impl SplitScreen {
    /// The engine drops it when that `plugin` is reloaded.
    pub fn new(plugin: TypeId) -> Self {
        Self { plugin, panes: Vec::new() }
    }

    /// Gives the cameras their viewports back, so that nothing but the renderer sees the change.
    pub fn restore(&self, scenes: &mut SceneContainer) {
        for pane in &self.panes {
            let camera =
                scenes.try_get_mut(pane.scene).ok().and_then(|scene| scene.graph.try_get_mut(pane.camera).ok());
            if let Some(camera) = camera.filter(|camera| camera.render_target() == Some(&pane.texture)) {
                camera.set_viewport(pane.viewport);
                camera.set_render_target(None);
            }
        }
    }

    /// Last before a frame, for these cameras of these scenes.
    pub fn arrange(
        &mut self,
        cameras: impl Iterator<Item = (Handle<Scene>, Handle<Node>)>,
        scenes: &mut SceneContainer,
        renderer: &Renderer,
    ) {
        let old = std::mem::take(&mut self.panes);
        for (scene, node) in cameras {
            let camera = scenes[scene].graph.try_get_mut_of_type::<Camera>(node).ok();
            let is_split = |it: &&mut Camera| it.viewport() != whole() && it.render_target().is_none();
            let Some(camera) = camera.filter(is_split) else { continue };
            let (viewport, pixels) = (camera.viewport(), camera.viewport_pixels(renderer.get_frame_bounds()));
            let kept = old.iter().find(|it| (it.scene, it.camera.to_base(), it.pixels) == (scene, node, pixels));
            let new = || TextureResource::new_render_target(pixels.w().unsigned_abs(), pixels.h().unsigned_abs());
            let texture = kept.map_or_else(new, |pane| pane.texture.clone());
            camera.set_viewport(whole());
            camera.set_render_target(Some(texture.clone()));
            camera.calculate_matrices(Vector2::new(pixels.w() as f32, pixels.h() as f32));
            let screen = renderer.scene_data_map.get(&scene).map(|it| it.scene_data.ldr_scene_framebuffer.clone());
            self.panes.push(Pane { scene, camera: node.to_variant(), viewport, pixels, texture, screen });
        }
    }
}

impl SceneRenderPass for SplitScreen {
    fn on_ldr_render(&mut self, ctx: SceneRenderPassContext) -> Result<RenderPassStatistics, FrameworkError> {
        let pane = self.panes.iter().find(|pane| ctx.observer.render_target.as_ref() == Some(&pane.texture));
        if let Some(Pane { pixels, screen: Some(screen), .. }) = pane {
            let (from, to, size) = (pixels.position, pixels.position + pixels.size, pixels.size);
            ctx.framebuffer.blit_to(screen, 0, 0, size.x, size.y, from.x, from.y, to.x, to.y, true, false, false);
        }
        Ok(RenderPassStatistics::default())
    }

    fn source_type_id(&self) -> TypeId {
        self.plugin
    }
}
