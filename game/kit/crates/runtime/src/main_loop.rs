//! The one loop, for live play and playtests alike.

use crate::light_zone::Surroundings;
use crate::{ActiveScene, LevelCache, LevelLoader, reflections};
use fyrox::{
    core::{algebra::Vector2, log::Log},
    engine::GraphicsContext,
    plugin::PluginContext,
    scene::{Scene, SceneContainer},
};
use magpie_core::{Controls, Event, FrameRequest, InputFrame, Registry, ViaSerde, tuning::prelude::*};
use std::{cell::OnceCell, collections::BTreeSet, path::PathBuf, sync::Arc};

/// After a stall, no more than this many seconds are caught up on.
const MOST_LAG: f32 = 0.25;

/// Says which scene is played, whether a tick is due, and with what input.
pub trait Driver {
    /// Where its scenes come from.
    fn levels(&self) -> &LevelCache;

    /// At the start of each update. It may open scenes, and take the player from one to another.
    fn plan(&mut self, main: &mut MainLoop, ctx: &mut PluginContext) -> Plan;

    /// At the end of each update.
    fn review(&mut self, _plan: Plan, _main: &mut MainLoop, _ctx: &mut PluginContext) {}

    /// For a frame that is `share` of the way to the next update.
    fn plan_frame(&mut self, share: f32) -> FramePlan;

    /// Once the scenes have been arranged for that frame.
    fn review_frame(&mut self, _main: &MainLoop, _ctx: &mut PluginContext) {}
}

/// What happens in one update.
#[derive(Clone, Copy, Debug, Default)]
pub struct Plan {
    /// The one that is played.
    pub scene: Handle<Scene>,
    /// For that scene.
    pub turn: Turn,
    /// Whether any other scenes that are enabled have a tick.
    pub others_tick: bool,
    /// Ticks for each update, on average.
    pub pace: f32,
}

/// What happens to one scene in one update.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Turn {
    /// Nothing, and its physics is held.
    #[default]
    Wait,
    /// A tick with no input, as it starts or is put back.
    Settle { is_awake: bool },
    /// A tick of play.
    Play { input: InputFrame, is_awake: bool },
}

/// What a driver decides about a frame.
pub struct FramePlan {
    /// How far through the last tick it is.
    pub share: f32,
    /// Motion that no tick has taken yet.
    pub mouse: Vector2<f32>,
}

/// Runs every scene that is enabled, whoever loaded it.
#[derive(Debug, Default, Visit)]
#[visit(optional)]
pub struct MainLoop {
    #[visit(skip)]
    pub registry: Arc<Registry>,
    pub active: Vec<ActiveScene>,
    pub controls: ViaSerde<Controls>,
    /// Those of this update, in the scene that is played.
    #[visit(skip)]
    pub events: Vec<Event>,
    /// What scripts lack, in the scenes that began in this update.
    #[visit(skip)]
    pub unmet_needs: Vec<String>,
    #[visit(skip)]
    pub pace: f32,
    /// The one that the player is in.
    pub scene: Handle<Scene>,
    /// The name of the level that woke last.
    pub level: String,
    /// The model that the player is given, in place of her own.
    pub character: ViaSerde<Option<PathBuf>>,
    /// See [`LevelLoader::spared`].
    #[visit(skip)]
    pub spared: Arc<BTreeSet<String>>,
    #[visit(skip)]
    loader: OnceCell<LevelLoader>,
}

/// With no window, that of a common display.
pub fn screen_size(graphics: &GraphicsContext) -> Vector2<f32> {
    match graphics {
        GraphicsContext::Initialized(graphics) => graphics.renderer.get_frame_bounds().sup(&Vector2::repeat(1.0)),
        GraphicsContext::Uninitialized(_) => Vector2::new(1280.0, 720.0),
    }
}

impl MainLoop {
    pub fn loader(&self, ctx: &PluginContext) -> LevelLoader {
        let mut loader = self.loader.get_or_init(|| LevelLoader::within(ctx, &self.registry)).clone();
        loader.character.clone_from(&self.character);
        loader.spared.clone_from(&self.spared);
        loader
    }

    pub fn get(&self, scene: Handle<Scene>) -> Option<&ActiveScene> {
        self.active.iter().find(|active| active.scene == scene)
    }

    pub fn get_mut(&mut self, scene: Handle<Scene>) -> Option<&mut ActiveScene> {
        self.active.iter_mut().find(|active| active.scene == scene)
    }

    /// The same, for a scene that may not have been run yet.
    pub fn enter(&mut self, scene: Handle<Scene>) -> &mut ActiveScene {
        let index = self.active.iter().position(|active| active.scene == scene).unwrap_or_else(|| {
            self.active.push(ActiveScene::new(scene, self.registry.clone()));
            self.active.len() - 1
        });
        &mut self.active[index]
    }

    /// The first that is on screen with a player in it.
    pub fn watched(&self, scenes: &SceneContainer) -> Option<&ActiveScene> {
        self.active.iter().find(|active| active.is_watched(scenes))
    }

    pub fn update(&mut self, driver: &mut dyn Driver, ctx: &mut PluginContext) {
        *ctx.lag = ctx.lag.min(MOST_LAG);
        self.finish_ticks(ctx);
        self.events.clear();
        self.unmet_needs.clear();
        let plan = driver.plan(self, ctx);
        self.begin_ticks(plan, ctx.scenes, ctx.dt);
        driver.review(plan, self, ctx);
        self.follow_player(driver.levels(), ctx.scenes);
    }

    /// Arranges every scene for a frame.
    pub fn draw(&mut self, driver: &mut dyn Driver, ctx: &mut PluginContext) {
        let FramePlan { share, mouse } = driver.plan_frame((*ctx.lag / ctx.dt).clamp(0.0, 1.0));
        let request = FrameRequest { share, mouse, screen: screen_size(ctx.graphics_context), is_from_outside: false };
        self.share_registry();
        for active in &mut self.active {
            if let Some(scene) = ctx.scenes.try_get_mut(active.scene).ok().filter(|scene| *scene.enabled) {
                active.draw(&mut scene.graph, request);
            }
        }
        if let GraphicsContext::Initialized(graphics) = ctx.graphics_context {
            reflections::skip_the_unused(ctx.scenes, &mut graphics.renderer);
        }
        driver.review_frame(self, ctx);
    }

    /// It does not cross a reload of the code.
    fn share_registry(&mut self) {
        self.active.iter_mut().for_each(|active| active.run.registry.clone_from(&self.registry));
    }

    fn finish_ticks(&mut self, ctx: &mut PluginContext) {
        self.active.retain(|active| ctx.scenes.is_valid_handle(active.scene));
        self.share_registry();
        let screen = screen_size(ctx.graphics_context);
        for (handle, scene) in ctx.scenes.pair_iter_mut().filter(|(_, scene)| *scene.enabled) {
            self.enter(handle).run.finish(&mut scene.graph, screen.x / screen.y);
        }
    }

    /// Everything of an update that comes before physics.
    pub fn begin_ticks(&mut self, plan: Plan, scenes: &mut SceneContainer, dt: f32) {
        self.pace = plan.pace;
        self.controls.forget_presses();
        if let Turn::Play { input, .. } = plan.turn {
            self.controls.latch(input);
        }
        for active in &mut self.active {
            let Ok(scene) = scenes.try_get_mut(active.scene) else { continue };
            active.light.step(active.run.states.get_mut::<Surroundings>().0, scene, dt * plan.pace);
            if !*scene.enabled {
                continue;
            }
            let is_played = active.scene == plan.scene;
            let tick = match plan.turn {
                _ if !is_played => plan.others_tick.then_some((*self.controls, true)),
                Turn::Wait => None,
                Turn::Settle { is_awake } => Some((Controls::default(), is_awake)),
                Turn::Play { is_awake, .. } => Some((*self.controls, is_awake)),
            };
            active.hold_physics(&mut scene.graph, tick.is_none());
            let Some((controls, is_awake)) = tick else { continue };
            if !std::mem::replace(&mut active.is_checked, true) {
                for (node, what) in self.registry.unmet_needs(&scene.graph) {
                    self.unmet_needs.push(format!("{}: {what}", scene.graph[node].name()));
                    self.unmet_needs.last().into_iter().for_each(Log::warn);
                }
            }
            active.run.begin(&mut scene.graph, &controls, dt, is_awake);
            if is_played && is_awake {
                self.events.extend_from_slice(&active.run.events);
            }
        }
    }

    /// Works out `scene` and `level`.
    pub fn follow_player(&mut self, levels: &LevelCache, scenes: &SceneContainer) {
        let is_awake = |it: &&ActiveScene| it.run.ticks > 0 && scenes.try_get(it.scene).is_ok_and(|it| *it.enabled);
        let rank = |it: &&ActiveScene| (it.run.index.character.is_none(), !it.run.has_player());
        let Some(&ActiveScene { scene, .. }) = self.active.iter().filter(is_awake).min_by_key(rank) else { return };
        if std::mem::replace(&mut self.scene, scene) != scene {
            self.level = levels.name().into_owned();
        }
        for event in &self.events {
            if let Event::Level(name) = event {
                self.level.clone_from(name);
            }
        }
    }
}
