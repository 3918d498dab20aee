//! A pause menu that saves, continues and rebinds, through nothing but the kit's `Host`.

use crate::glide::GLIDE;
use fyrox::{
    core::{algebra::Vector2, color::Color, pool::Handle},
    gui::{
        HorizontalAlignment, Thickness, UserInterface, VerticalAlignment, border::BorderBuilder, brush::Brush,
        formatted_text::WrapMode, screen::ScreenBuilder, text::TextBuilder, widget::WidgetBuilder,
    },
    plugin::PluginContext,
};
use magpie_kit::{
    Host, LevelStart, MenuInput, Mode, Press, Progress,
    tooling::{platform, replace_file},
};
use serde::{Deserialize, Serialize};
use std::{error::Error, path::PathBuf};

const SAVE: &str = "save.json";
const ALL_ROWS: [(Row, &str); 5] = [
    (Row::Resume, "Resume"),
    (Row::Save, "Save"),
    (Row::Continue, "Continue from the save"),
    (Row::Rebind, "Glide with {glide}"),
    (Row::Quit, "Quit"),
];
/// A browser has no Quit.
const ROWS: &[(Row, &str)] = ALL_ROWS.split_at(ALL_ROWS.len() - platform::IS_A_BROWSER as usize).0;

#[derive(Clone, Copy)]
enum Row {
    Resume,
    Save,
    Continue,
    Rebind,
    Quit,
}

#[derive(Serialize, Deserialize)]
struct Save {
    level: PathBuf,
    progress: Progress,
}

#[derive(Debug, Default)]
pub struct PauseMenu {
    host: Host,
    row: usize,
    awaits_key: bool,
    note: String,
    shown: Option<(Handle<UserInterface>, String)>,
}

impl PauseMenu {
    pub fn new(host: Host) -> Self {
        Self { host, ..Default::default() }
    }

    pub fn update(&mut self, ctx: &mut PluginContext) {
        if let Some(why) = self.host.take_failure() {
            self.note = why;
            self.host.set_mode(Mode::Paused);
        }
        for press in self.host.presses() {
            self.take(&press, ctx);
        }
        self.show(ctx);
    }

    fn take(&mut self, press: &Press, ctx: &mut PluginContext) {
        match (self.host.mode(), press.menu) {
            (Mode::Playing, Some(MenuInput::Pause | MenuInput::Interrupted)) => {
                (self.row, self.note) = Default::default();
                self.host.set_mode(Mode::Paused);
            }
            (Mode::Playing, _) => {}
            _ if std::mem::take(&mut self.awaits_key) => {
                self.note = self.host.bind(press.device, GLIDE, &press.name).err().unwrap_or_default();
            }
            (_, Some(MenuInput::Pause | MenuInput::Back)) => self.host.set_mode(Mode::Playing),
            (_, Some(MenuInput::Up)) => self.row = (self.row + ROWS.len() - 1) % ROWS.len(),
            (_, Some(MenuInput::Down)) => self.row = (self.row + 1) % ROWS.len(),
            (_, Some(MenuInput::Choose)) => {
                self.note = self.choose(ctx).map_or_else(|why| format!("{SAVE}: {why}"), str::to_owned);
            }
            _ => {}
        }
    }

    /// Returns what to tell the player.
    fn choose(&mut self, ctx: &mut PluginContext) -> Result<&'static str, Box<dyn Error>> {
        match ROWS[self.row].0 {
            Row::Resume => self.host.set_mode(Mode::Playing),
            Row::Save => return self.save().map(|()| "Saved."),
            Row::Continue => {
                let Save { level, progress } = serde_json::from_slice(&platform::read(SAVE.as_ref())?)?;
                self.host.open_level(LevelStart::new(level).with_progress(progress));
                self.host.set_mode(Mode::Playing);
            }
            Row::Rebind => self.awaits_key = true,
            Row::Quit => ctx.loop_controller.exit(),
        }
        Ok(if self.awaits_key { "Press a key or a button." } else { "" })
    }

    fn save(&self) -> Result<(), Box<dyn Error>> {
        let level = self.host.level_file().ok_or("no level is open")?;
        let text = serde_json::to_vec_pretty(&Save { level, progress: self.host.progress() })?;
        // Whole or not at all, and in a browser too.
        Ok(replace_file(SAVE.as_ref(), &text)?)
    }

    fn show(&mut self, ctx: &mut PluginContext) {
        let line = |(index, (_, label)): (usize, &(Row, &str))| match index == self.row {
            true => format!("> {label} <\n"),
            false => format!("{label}\n"),
        };
        let text = (self.host.mode() == Mode::Paused)
            .then(|| self.host.with_buttons(&String::from_iter(ROWS.iter().enumerate().map(line))) + &self.note);
        if let Some((ui, _)) = self.shown.take_if(|(_, shown)| Some(&*shown) != text.as_ref()) {
            ctx.user_interfaces.remove(ui);
        }
        if let (None, Some(text)) = (&self.shown, text) {
            self.shown = Some((ctx.user_interfaces.add(panel(&text)), text));
        }
    }
}

fn panel(text: &str) -> UserInterface {
    let mut ui = UserInterface::new(Vector2::new(1280.0, 720.0));
    let ctx = &mut ui.build_ctx();
    let words = WidgetBuilder::new().with_margin(Thickness::uniform(24.0));
    let words = TextBuilder::new(words.with_foreground(Brush::Solid(Color::WHITE).into()))
        .with_text(text)
        .with_font_size(24.0.into())
        .with_wrap(WrapMode::Word)
        .with_vertical_text_alignment(VerticalAlignment::Center)
        .with_horizontal_text_alignment(HorizontalAlignment::Center)
        .build(ctx);
    let plate = WidgetBuilder::new()
        .with_width(640.0)
        .with_height(240.0)
        .with_horizontal_alignment(HorizontalAlignment::Center)
        .with_vertical_alignment(VerticalAlignment::Center)
        .with_background(Brush::Solid(Color::opaque(20, 22, 40)).into());
    let plate = BorderBuilder::new(plate.with_child(words)).build(ctx);
    ScreenBuilder::new(WidgetBuilder::new().with_child(plate)).build(ctx);
    ui
}
