//! `--tune`: says what becomes of each save of the source.

use fyrox::{
    core::{reflect::prelude::*, visitor::prelude::*},
    plugin::{Plugin, PluginContext, error::GameResult},
};
use magpie_kit::{overlay::Notice, tooling::say};
use magpie_reload::{Code, News};
use std::time::{Duration, Instant};

/// Frames that take longer than this are being drawn by the cores that the compiler needs.
const SLOW_FRAME: Duration = Duration::from_millis(25);
/// While it compiles, such a frame is followed by a rest of this long, or until the build is done.
const REST: Duration = Duration::from_secs(4);

/// A plugin of its own, so that it goes on while the game's code is replaced.
#[derive(Reflect, Visit)]
#[reflect(non_cloneable, hide_all)]
pub struct Tuning {
    #[visit(skip)]
    code: Code,
    #[visit(skip)]
    notice: Notice,
    #[visit(skip)]
    is_compiling: bool,
    #[visit(skip)]
    last_frame: Option<Instant>,
}

impl std::fmt::Debug for Tuning {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        out.write_str("Tuning")
    }
}

impl Tuning {
    pub fn new(code: Code) -> Self {
        Self { code, notice: Notice::default(), is_compiling: false, last_frame: None }
    }
}

impl Plugin for Tuning {
    fn update(&mut self, ctx: &mut PluginContext) -> GameResult {
        for news in self.code.news() {
            self.is_compiling = matches!(news, News::Compiling);
            match news {
                News::Compiling => self.notice.show("Compiling...", f32::INFINITY),
                News::Reloaded(saved) => self.notice.reloaded("the code", saved),
                News::Failed(why) => self.notice.complain(&why, f32::INFINITY),
            }
        }
        self.notice.update(ctx.dt, ctx.user_interfaces);
        Ok(())
    }

    fn before_rendering(&mut self, _: PluginContext) -> GameResult {
        match self.last_frame.map(|last| last.elapsed()) {
            None => say("watching game/ and data/"),
            Some(took) if self.is_compiling && took > SLOW_FRAME => self.code.wait(REST),
            Some(_) => {}
        }
        self.last_frame = Some(Instant::now());
        Ok(())
    }
}
