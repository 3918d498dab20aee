//! Saving the last frame that was drawn.

use fyrox::{core::pool::Handle, engine::GraphicsContext, graphics::framebuffer::ReadTarget, scene::Scene};
use image::{DynamicImage, ImageFormat, RgbaImage};
use std::path::Path;

/// The scene alone, without menus or cards.
pub fn save(graphics: &GraphicsContext, scene: Handle<Scene>, path: &Path) -> Result<(), String> {
    let frame = last_frame(graphics, scene).ok_or_else(|| format!("{}: no frame was drawn", path.display()))?;
    let upright = DynamicImage::from(frame).flipv().into_rgb8();
    upright.save_with_format(path, ImageFormat::Png).map_err(|why| format!("{}: {why}", path.display()))
}

fn last_frame(graphics: &GraphicsContext, scene: Handle<Scene>) -> Option<RgbaImage> {
    let GraphicsContext::Initialized(graphics) = graphics else { return None };
    let (width, height) = graphics.renderer.get_frame_size();
    let buffer = &graphics.renderer.scene_data_map.get(&scene)?.scene_data.ldr_scene_framebuffer;
    RgbaImage::from_raw(width, height, buffer.read_pixels(ReadTarget::Color(0))?)
}
