//! Full screen, and the graphics presets.

use crate::settings::{Setting, Settings};
use fyrox::{
    core::visitor::prelude::*,
    engine::{GraphicsContext, InitializedGraphicsContext},
    graphics_gl::server::GlGraphicsServer,
    gui::UiContainer,
    renderer::QualitySettings,
    resource::texture::{TextureResource, TextureResourceExtension},
    scene::Scene,
    window::Fullscreen,
};
use glow::HasContext;
use magpie_kit::internal::Overlay;

/// On the lowest preset the level is drawn this many pixels high, and stretched.
const LOW_HEIGHT: u32 = 360;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Preset {
    Low,
    Medium,
    High,
}

#[derive(Debug, Default, Visit)]
#[visit(optional)]
pub struct Display {
    /// Below every other layer.
    pub picture: Overlay,
    /// The settings for graphics and full screen that are in force, and the preset.
    #[visit(skip)]
    applied: Option<([f32; 2], Preset)>,
    #[visit(skip)]
    target: Option<((u32, u32), TextureResource)>,
}

impl Display {
    pub fn update(
        &mut self,
        settings: &Settings,
        scene: &mut Scene,
        graphics: &mut GraphicsContext,
        uis: &mut UiContainer,
    ) {
        let GraphicsContext::Initialized(graphics) = graphics else { return };
        let wanted = [Setting::Graphics, Setting::FullScreen].map(|setting| settings.get(setting));
        if self.applied.is_none_or(|(applied, _)| applied != wanted) {
            self.applied = Some((wanted, apply(settings, graphics)));
        }
        let (width, height) = graphics.renderer.get_frame_size();
        let is_low = self.applied.is_some_and(|(_, preset)| preset == Preset::Low);
        let size = (is_low && height > LOW_HEIGHT).then(|| ((width * LOW_HEIGHT / height).max(1), LOW_HEIGHT));
        if size != self.target.as_ref().map(|(size, _)| *size) {
            self.target = size.map(|size| (size, TextureResource::new_render_target(size.0, size.1)));
        }
        let target = self.target.as_ref().map(|(_, texture)| texture);
        if scene.rendering_options.render_target.as_ref() != target {
            scene.rendering_options.render_target = target.cloned();
        }
        self.picture.show(uis, target.map(TextureResource::key), |pen| {
            target.into_iter().for_each(|it| pen.rendering(it.clone()))
        });
    }
}

fn apply(settings: &Settings, graphics: &mut InitializedGraphicsContext) -> Preset {
    let preset = match settings.get(Setting::Graphics) as u8 {
        0 if has_no_gpu(graphics) => Preset::Low,
        1 => Preset::Low,
        2 => Preset::Medium,
        _ => Preset::High,
    };
    let mut quality = if preset == Preset::High { QualitySettings::high() } else { QualitySettings::low() };
    quality.fxaa = preset != Preset::Low;
    if preset != Preset::High {
        // Her own shadow is a decal, and stays.
        quality.csm_settings = QualitySettings::medium().csm_settings;
        quality.csm_settings.enabled = preset == Preset::Medium;
        quality.csm_settings.size = if preset == Preset::Medium { 1024 } else { 1 };
    }
    if let Err(why) = graphics.renderer.set_quality_settings(&quality) {
        eprintln!("These graphics settings cannot be used: {why}");
    }
    if settings.is_on(Setting::FullScreen) != graphics.window.fullscreen().is_some() {
        graphics.window.set_fullscreen(settings.is_on(Setting::FullScreen).then_some(Fullscreen::Borderless(None)));
    }
    preset
}

fn has_no_gpu(graphics: &InitializedGraphicsContext) -> bool {
    let server: &dyn std::any::Any = &*graphics.renderer.server;
    server.downcast_ref::<GlGraphicsServer>().is_some_and(|server| {
        // SAFETY: this is the thread on which the engine keeps its context current.
        let name = unsafe { server.gl.get_parameter_string(glow::RENDERER) }.to_lowercase();
        ["llvmpipe", "softpipe", "swiftshader", "software", "basic render"].iter().any(|soft| name.contains(soft))
    })
}
