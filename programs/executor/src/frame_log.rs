//! `--log-frames`: a line for each frame, for the benchmarks.

use fyrox::{
    core::{reflect::prelude::*, visitor::prelude::*},
    engine::GraphicsContext,
    plugin::{Plugin, PluginContext, error::GameResult},
};
use magpie_kit::tooling::say;
use std::time::Instant;

#[derive(Debug, Default, Reflect, Visit)]
#[reflect(non_cloneable, hide_all)]
pub struct FrameLog {
    #[visit(skip)]
    last: Option<Instant>,
}

impl Plugin for FrameLog {
    /// The time is that of drawing the frame before, and of the ticks since.
    fn before_rendering(&mut self, ctx: PluginContext) -> GameResult {
        let scene = ctx.scenes.pair_iter().find(|(_, scene)| *scene.enabled).map_or(0, |(scene, _)| scene.index());
        let GraphicsContext::Initialized(graphics) = &*ctx.graphics_context else { return Ok(()) };
        let calls = graphics.renderer.get_statistics().geometry.draw_calls;
        if let Some(last) = self.last.replace(Instant::now()) {
            say(format_args!(
                "frame {:.1} ms of {calls} draw calls in scene {scene}",
                last.elapsed().as_secs_f64() * 1e3
            ));
        }
        Ok(())
    }
}
