//! Puts a level that was drawn small on the screen. In software this is much faster than an image in the UI.

use crate::Game;
use fyrox::{
    graphics::error::FrameworkError,
    renderer::{RenderPassStatistics, SceneRenderPass, SceneRenderPassContext},
};
use std::any::TypeId;

#[derive(Debug, Default)]
pub struct Stretch {
    /// Its size in pixels. None while the level is drawn at that size anyway.
    pub window: Option<[i32; 2]>,
}

impl SceneRenderPass for Stretch {
    fn on_ldr_render(&mut self, ctx: SceneRenderPassContext) -> Result<RenderPassStatistics, FrameworkError> {
        if let Some([width, height]) = self.window {
            let (small, screen) = (ctx.observer.viewport.size, ctx.server.back_buffer());
            ctx.framebuffer.blit_to(&screen, 0, 0, small.x, small.y, 0, 0, width, height, true, false, false);
        }
        Ok(RenderPassStatistics::default())
    }

    fn source_type_id(&self) -> TypeId {
        TypeId::of::<Game>()
    }
}
