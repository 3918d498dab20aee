//! Full screen, and the graphics presets.

mod lamps;
mod lean;
mod stretch;

use crate::settings::{Setting, Settings};
use fyrox::{
    core::{log::Log, pool::Handle},
    engine::{GraphicsContext, InitializedGraphicsContext},
    graphics_gl::server::GlGraphicsServer,
    plugin::PluginContext,
    renderer::{QualitySettings, SceneRenderPass},
    resource::texture::{TextureResource, TextureResourceExtension},
    scene::{Scene, SceneContainer, camera::Camera},
    window::Fullscreen,
};
use glow::HasContext;
use lamps::Lamps;
use lean::Lean;
use magpie_kit::{SeeThrough, Thrift};
use std::{cell::RefCell, rc::Rc};
use stretch::Stretch;

/// On the lowest preset the level is drawn this many pixels high, and stretched.
const LOW_HEIGHT: u32 = 360;
const UNMASKED_RENDERER_WEBGL: u32 = 0x9246;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Preset {
    Low,
    Medium,
    High,
}

#[derive(Debug, Default)]
pub struct Display {
    /// The settings for graphics and full screen that are in force, and the preset.
    applied: Option<([f32; 2], Preset)>,
    /// Only its size matters: it is what makes the engine draw the level small.
    target: Option<((u32, u32), TextureResource)>,
    stretch: Rc<RefCell<Stretch>>,
    lamps: Lamps,
    lean: Lean,
    thrift: Thrift,
    /// That of the last frame.
    scene: Handle<Scene>,
}

impl Display {
    pub fn update(&mut self, settings: &Settings, scene: &mut Scene, graphics: &mut GraphicsContext) {
        let GraphicsContext::Initialized(graphics) = graphics else { return };
        let wanted = [Setting::Graphics, Setting::FullScreen].map(|setting| settings.get(setting));
        if self.applied.is_none_or(|(applied, _)| applied != wanted) {
            self.applied = Some((wanted, apply(settings, graphics)));
        }
        let (width, height) = graphics.renderer.get_frame_size();
        let size = (self.is_low() && height > LOW_HEIGHT).then(|| ((width * LOW_HEIGHT / height).max(1), LOW_HEIGHT));
        if size != self.target.as_ref().map(|(size, _)| *size) {
            self.target = size.map(|size| (size, TextureResource::new_render_target(size.0, size.1)));
        }
        let target = self.target.as_ref().map(|(_, texture)| texture);
        if scene.rendering_options.render_target.as_ref() != target {
            scene.rendering_options.render_target = target.cloned();
        }
        self.stretch.borrow_mut().window = size.map(|_| [width as i32, height as i32]);
        // It has to come after the passes that draw into the picture.
        let pass: Rc<RefCell<dyn SceneRenderPass>> = self.stretch.clone();
        if graphics.renderer.render_passes().last().is_none_or(|last| !Rc::ptr_eq(last, &pass)) {
            graphics.renderer.remove_render_pass(pass.clone());
            graphics.renderer.add_render_pass(pass);
        }
    }

    pub fn before_frame(&mut self, scene: Handle<Scene>, ctx: &mut PluginContext) {
        let GraphicsContext::Initialized(graphics) = ctx.graphics_context else { return };
        self.undo(ctx.scenes);
        self.scene = scene;
        match (ctx.scenes.try_get_mut(scene), self.is_low()) {
            (Ok(Scene { graph, .. }), true) => {
                let rows = graphics.renderer.get_frame_size().1.min(LOW_HEIGHT);
                self.thrift.apply(graph, rows, |node| node.has_script::<SeeThrough>());
            }
            (Ok(Scene { graph, .. }), false) => self.thrift.stop(graph),
            (Err(_), _) => {}
        }
        let camera = ctx.scenes.try_get(scene).ok().filter(|_| self.is_low()).and_then(|scene| {
            let camera =
                scene.graph.linear_iter().filter_map(|node| node.cast::<Camera>()).find(|it| it.is_enabled())?;
            lean::suits(scene, camera).then(|| camera.handle().to_variant())
        });
        let Some(camera) = camera else { return self.lean.switch_off(&mut graphics.renderer) };
        if let Err(why) =
            self.lean.switch_on(&self.lamps.take(camera, &mut ctx.scenes[scene].graph), &mut graphics.renderer)
        {
            Log::err_once(0, format!("The low preset cannot use its own shaders: {why}"));
            self.lamps.restore(&mut ctx.scenes[scene].graph);
        }
    }

    /// Undoes what was done for the last frame.
    pub fn after_frame(&mut self, ctx: &mut PluginContext) {
        self.undo(ctx.scenes);
        if let GraphicsContext::Initialized(graphics) = ctx.graphics_context {
            self.lean.switch_off(&mut graphics.renderer);
        }
    }

    fn undo(&mut self, scenes: &mut SceneContainer) {
        match scenes.try_get_mut(self.scene) {
            Ok(Scene { graph, .. }) => {
                self.lamps.restore(graph);
                self.thrift.undo(graph);
            }
            Err(_) => (self.lamps, self.thrift) = Default::default(),
        }
    }

    fn is_low(&self) -> bool {
        self.applied.is_some_and(|(_, preset)| preset == Preset::Low)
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
        magpie_kit::tooling::complain(format_args!("These graphics settings cannot be used: {why}"));
    }
    if settings.is_on(Setting::FullScreen) != graphics.window.fullscreen().is_some() {
        graphics.window.set_fullscreen(settings.is_on(Setting::FullScreen).then_some(Fullscreen::Borderless(None)));
    }
    preset
}

fn has_no_gpu(graphics: &InitializedGraphicsContext) -> bool {
    let server: &dyn std::any::Any = &*graphics.renderer.server;
    server.downcast_ref::<GlGraphicsServer>().is_some_and(|server| {
        // A browser gives its own name for the usual question.
        let is_masked = server.gl.supported_extensions().contains("WEBGL_debug_renderer_info");
        let question = if is_masked { UNMASKED_RENDERER_WEBGL } else { glow::RENDERER };
        // SAFETY: this is the thread on which the engine keeps its context current.
        let name = unsafe { server.gl.get_parameter_string(question) }.to_lowercase();
        ["llvmpipe", "softpipe", "swiftshader", "software", "basic render"].iter().any(|soft| name.contains(soft))
    })
}
