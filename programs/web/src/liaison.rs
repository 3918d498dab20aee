//! Tells the page how play stands, and does what is asked for in its playground.

use crate::page;
use fyrox::{
    engine::GraphicsContext,
    plugin::{Plugin, PluginContext, error::GameResult},
    scene::SceneContainer,
};
use magpie_kit::{Host, LevelStart, Mode, PlayerCamera, Rig, prelude::*, space::position_of};
use serde::Deserialize;
use serde_json::json;
use std::path::PathBuf;

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
enum Order {
    Rig(Rig),
    /// None for the playground's own.
    Level(Option<PathBuf>),
    /// None for her own.
    Character(Option<PathBuf>),
}

#[derive(Clone, Debug)]
struct Choice {
    level: PathBuf,
    character: Option<PathBuf>,
}

#[derive(Debug)]
struct Playground {
    own_level: PathBuf,
    wanted: Choice,
    /// The last that could be opened.
    playing: Choice,
    /// It is put on each new scene's camera.
    rig: Option<Rig>,
}

#[derive(Debug, Reflect, Visit)]
#[reflect(non_cloneable, hide_all)]
pub struct Liaison {
    #[visit(skip)]
    host: Host,
    #[visit(skip)]
    playground: Option<Playground>,
}

impl Liaison {
    /// With a `level`, for a playground that starts in it.
    pub fn new(host: Host, level: Option<PathBuf>) -> Self {
        let playground = level.map(|level| {
            let choice = Choice { level: level.clone(), character: None };
            Playground { own_level: level, wanted: choice.clone(), playing: choice, rig: None }
        });
        Self { host, playground }
    }
}

fn camera_of<'a>(host: &Host, scenes: &'a mut SceneContainer) -> Option<&'a mut PlayerCamera> {
    let graph = &mut scenes.try_get_mut(host.shared_status().scene).ok()?.graph;
    graph.linear_iter_mut().find_map(|node| node.try_get_script_mut())
}

/// Neither winit nor the engine gives it as many pixels as are drawn.
fn fit_canvas(graphics: &GraphicsContext) {
    let GraphicsContext::Initialized(graphics) = graphics else { return };
    let (canvas, (width, height)) = (page::canvas(), graphics.renderer.get_frame_size());
    if (canvas.width(), canvas.height()) != (width, height) {
        canvas.set_width(width);
        canvas.set_height(height);
    }
}

impl Playground {
    fn update(&mut self, host: &Host, scenes: &mut SceneContainer) {
        if let Some(why) = host.take_failure() {
            page::refuse(&why);
            self.wanted = self.playing.clone();
            host.set_character(self.wanted.character.clone());
        } else if !host.shared_status().awaits_level {
            self.playing.clone_from(&self.wanted);
        }
        if let Some((rig, camera)) = self.rig.and_then(|rig| Some((rig, camera_of(host, scenes)?))) {
            camera.use_rig(rig);
        }
        match page::next_order().and_then(|order| serde_json::from_str(&order).ok()) {
            None => return,
            Some(Order::Rig(rig)) => return self.rig = Some(rig),
            Some(Order::Level(file)) => self.wanted.level = file.unwrap_or_else(|| self.own_level.clone()),
            Some(Order::Character(file)) => self.wanted.character = file,
        }
        host.set_character(self.wanted.character.clone());
        host.open_level(LevelStart::new(&self.wanted.level));
    }
}

impl Plugin for Liaison {
    fn update(&mut self, ctx: &mut PluginContext) -> GameResult {
        self.playground.iter_mut().for_each(|playground| playground.update(&self.host, ctx.scenes));
        if self.host.shared_status().scene.is_none() {
            self.host.take_failure().inspect(|why| page::stop(why));
        }
        Ok(())
    }

    fn before_rendering(&mut self, ctx: PluginContext) -> GameResult {
        fit_canvas(ctx.graphics_context);
        let status = self.host.shared_status();
        let camera = camera_of(&self.host, ctx.scenes).map(|it| (it.target(), it.yaw(), it.rig()));
        let graph = ctx.scenes.try_get(status.scene).ok().map(|scene| &scene.graph);
        let her = graph.zip(camera).filter(|(graph, (target, ..))| graph.is_valid_handle(*target));
        let report = json!({
            "level": status.level,
            "isLoading": status.awaits_level || graph.is_none(),
            "isPlaying": self.host.mode() == Mode::Playing,
            "isAtTitle": self.host.mode() == Mode::Backdrop,
            "feet": her.map(|(graph, (target, ..))| position_of(graph, target)),
            "yaw": camera.map(|(_, yaw, _)| yaw),
            "rig": camera.map(|(.., rig)| rig.as_ref().to_owned()),
        });
        page::report(&report.to_string());
        Ok(())
    }
}
