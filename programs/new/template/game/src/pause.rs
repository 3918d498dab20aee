//! The pause menu.

use fyrox::{core::color::Color, gui::HorizontalAlignment, plugin::PluginContext};
use magpie_kit::{
    Host, MenuInput, Mode,
    overlay::{Notice, Overlay, Painter},
    prelude::*,
    tooling::platform::IS_A_BROWSER,
};

type Choice = fn(&Host, &PluginContext);

const ALL_ROWS: [(&str, Choice); 3] = [
    ("Resume", |_, _| {}),
    ("Back to the checkpoint", |host, _| host.retry()),
    ("Quit", |_, ctx| ctx.loop_controller.exit()),
];
/// A page is left by closing its tab.
const ROWS: &[(&str, Choice)] = ALL_ROWS.split_at(ALL_ROWS.len() - IS_A_BROWSER as usize).0;

#[derive(Debug, Default, Visit)]
#[visit(optional)]
pub struct PauseMenu {
    is_open: bool,
    row: usize,
    layer: Overlay,
    notice: Notice,
}

impl PauseMenu {
    pub fn update(&mut self, host: &Host, ctx: &mut PluginContext) {
        for input in host.presses().into_iter().filter_map(|press| press.menu) {
            match (self.is_open, input) {
                (false, MenuInput::Pause | MenuInput::Interrupted) => (self.is_open, self.row) = (true, 0),
                (true, MenuInput::Pause | MenuInput::Back) => self.is_open = false,
                (true, MenuInput::Up) => self.row = (self.row + ROWS.len() - 1) % ROWS.len(),
                (true, MenuInput::Down) => self.row = (self.row + 1) % ROWS.len(),
                (true, MenuInput::Choose) => {
                    self.is_open = false;
                    ROWS[self.row].1(host, ctx);
                }
                _ => {}
            }
        }
        host.set_mode(if self.is_open { Mode::Paused } else { Mode::Playing });
        if let Some(why) = host.take_failure() {
            self.notice.complain(&why, f32::INFINITY);
        }
        self.notice.update(ctx.dt, ctx.user_interfaces);
        self.layer.show(ctx.user_interfaces, (self.is_open, self.row), |painter| {
            if self.is_open {
                let colour = |row| if row == self.row { Painter::GOLD } else { Color::opaque(150, 155, 180) };
                let rows = ROWS.iter().enumerate().map(|(row, (label, _))| (*label, 24.0, colour(row)));
                let words = Vec::from_iter([("Paused", 36.0, Color::WHITE)].into_iter().chain(rows));
                painter.card(260.0, 420.0, Painter::NIGHT, HorizontalAlignment::Center, &words);
            }
        });
    }
}
