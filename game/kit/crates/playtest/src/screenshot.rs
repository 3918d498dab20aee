//! Saving frames of a playtest.

use super::output::Output;
use fyrox::{core::pool::Handle, engine::GraphicsContext, graphics::framebuffer::ReadTarget, scene::Scene};
use image::{DynamicImage, ImageFormat, RgbaImage};
use magpie_core::files::replace_file;
use std::path::{Path, PathBuf};

/// Frames that are drawn before a screenshot, so that every texture and shadow is in place.
const FRAMES_BEFORE: u32 = 3;

/// Holds the playtest still for its screenshots.
#[derive(Debug, Default)]
pub struct ScreenshotTaker {
    frames_posed: Option<u32>,
    /// Seconds of play at the last of a series.
    last: u32,
}

impl ScreenshotTaker {
    /// Returns whether it is posing.
    pub fn count_frame(&mut self) -> bool {
        self.frames_posed.as_mut().map(|frames| *frames += 1).is_some()
    }

    /// The file of the screenshot in a series that is due, and its second.
    pub fn due(&self, path: &Path, every: u32, seconds: u32) -> Option<(PathBuf, u32)> {
        let name = || format!("{}-{seconds:04}.png", path.file_stem().unwrap_or_default().display());
        (seconds >= self.last + every).then(|| (path.with_file_name(name()), seconds))
    }

    /// Call it on each update until it returns true.
    pub fn take(
        &mut self,
        path: &Path,
        second: u32,
        scene: Handle<Scene>,
        graphics: &GraphicsContext,
    ) -> Result<bool, String> {
        if *self.frames_posed.get_or_insert(0) < if self.last == 0 { FRAMES_BEFORE } else { 1 } {
            return Ok(false);
        }
        (self.frames_posed, self.last) = (None, second);
        save(graphics, scene, path).map(|()| true)
    }
}

/// Turns ambient occlusion off. The engine draws its samples by lot, so no two runs would give the same picture.
pub fn make_repeatable(graphics: &mut GraphicsContext) -> Result<(), String> {
    let GraphicsContext::Initialized(graphics) = graphics else { return Ok(()) };
    let mut quality = graphics.renderer.get_quality_settings();
    if std::mem::take(&mut quality.use_ssao) {
        graphics.renderer.set_quality_settings(&quality).map_err(|why| format!("no screenshot can be drawn: {why}"))?;
    }
    Ok(())
}

/// The scene alone, without menus or cards.
fn save(graphics: &GraphicsContext, scene: Handle<Scene>, path: &Path) -> Result<(), String> {
    let frame = last_frame(graphics, scene).ok_or_else(|| format!("{}: no frame was drawn", path.display()))?;
    let upright = DynamicImage::from(frame).flipv().into_rgb8();
    let mut png = std::io::Cursor::new(Vec::new());
    upright.write_to(&mut png, ImageFormat::Png).map_err(|why| format!("{}: {why}", path.display()))?;
    Output::Screenshot.check(path)?;
    replace_file(path, png.get_ref())
}

fn last_frame(graphics: &GraphicsContext, scene: Handle<Scene>) -> Option<RgbaImage> {
    let GraphicsContext::Initialized(graphics) = graphics else { return None };
    let (width, height) = graphics.renderer.get_frame_size();
    let buffer = &graphics.renderer.scene_data_map.get(&scene)?.scene_data.ldr_scene_framebuffer;
    RgbaImage::from_raw(width, height, buffer.read_pixels(ReadTarget::Color(0))?)
}
