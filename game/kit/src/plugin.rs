//! The kit as the engine sees it.

use crate::{
    Ability, Deed, Feature, Host, Progress, Registry,
    controls::Controls,
    events::Event,
    levels::LightBlend,
    live::LiveDriver,
    look::{Paint, SilhouettePass, SplitScreen},
    playtest::{Pace, Session},
    starter,
    tick::SceneRun,
    tuning::prelude::*,
    via_serde::ViaSerde,
};
use fyrox::{
    core::algebra::Vector2,
    engine::GraphicsContext,
    event::Event as OsEvent,
    gui::{UserInterface, inspector::editors::PropertyEditorDefinitionContainer, message::UiMessage},
    plugin::{
        Plugin, PluginContext, PluginRegistrationContext,
        error::{GameError, GameResult},
    },
    scene::{Scene, SceneContainer},
};
use fyrox_scripts::camera::FlyingCameraController;
use std::{cell::RefCell, rc::Rc, sync::Arc};

/// After a stall, no more than this many seconds are caught up on.
const MOST_LAG: f32 = 0.25;

/// Registers the kit's scripts and runs them. Add it to the executor and to the editor.
#[derive(Debug, Default, Reflect, Visit)]
#[reflect(non_cloneable, hide_all)]
#[visit(optional)]
pub struct Kit {
    #[visit(skip)]
    registry: Rc<Registry>,
    runs: Vec<ActiveScene>,
    controls: ViaSerde<Controls>,
    live: LiveDriver,
    #[visit(skip)]
    host: Host,
    #[visit(skip)]
    events: Vec<Event>,
    #[visit(skip)]
    pace: f32,
    /// The scene that the player is in.
    scene: Handle<Scene>,
    level: String,
    /// The player's, as of the last tick.
    #[visit(skip)]
    progress: Progress,
    #[visit(skip)]
    playtests: Option<Session>,
    #[visit(skip)]
    has_render_passes: bool,
    #[visit(skip)]
    split_screen: Rc<RefCell<SplitScreen>>,
}

#[derive(Debug, Default, Visit)]
#[visit(optional)]
pub(crate) struct ActiveScene {
    pub scene: Handle<Scene>,
    pub run: SceneRun,
    pub holds_physics: bool,
    /// The hold switched physics off, and so has to switch it on again.
    pub stopped_physics: bool,
    pub light: LightBlend,
}

impl ActiveScene {
    pub fn new(scene: Handle<Scene>, registry: Rc<Registry>) -> Self {
        Self { scene, run: SceneRun::new(registry), ..Default::default() }
    }

    pub fn is_watched(&self, scenes: &SceneContainer) -> bool {
        self.run.has_player() && scenes.try_get(self.scene).is_ok_and(|scene| *scene.enabled)
    }

    /// Leaves alone a scene whose physics the game itself has turned off.
    pub fn hold_physics(&mut self, graph: &mut Graph, hold: bool) {
        self.holds_physics = hold;
        if *graph.physics.enabled == hold && (hold || self.stopped_physics) {
            *graph.physics.enabled = !hold;
            self.stopped_physics = true;
        }
        self.stopped_physics &= hold;
    }

    pub fn draw_all(
        runs: &mut [Self],
        scenes: &mut SceneContainer,
        share: f32,
        mouse: Vector2<f32>,
        screen: Vector2<f32>,
    ) {
        for Self { scene, run, .. } in runs {
            if let Some(scene) = scenes.try_get_mut(*scene).ok().filter(|scene| *scene.enabled) {
                run.draw(&mut scene.graph, share, mouse, screen);
            }
        }
    }
}

impl Kit {
    /// Movement, cameras and the story, without the scripts and buttons of the [`features`](crate::features) that the
    /// default has too. The editor needs every feature that your scenes use, or it drops their scripts.
    pub fn basic() -> Self {
        Self { registry: Rc::new(Registry::basic()), ..Default::default() }.with(|_: &mut Registry| {})
    }

    /// Adds a feature. Make the kit in one function, for the executor, the editor and playtests alike.
    #[must_use]
    pub fn with(mut self, feature: impl Feature) -> Self {
        feature.register(Rc::make_mut(&mut self.registry));
        self.host.exchange().preferences.bindings.clone_from(&self.registry.bindings);
        self.live.registry = self.registry.clone();
        self
    }

    /// For menus, saves and settings. Take it before the kit is added to the executor.
    pub fn host(&self) -> Host {
        self.host.clone()
    }

    pub(crate) fn registry(&self) -> Rc<Registry> {
        self.registry.clone()
    }

    /// What the player, or a playtest, asks for on this tick. A script of your own gets it with
    /// `ctx.plugins.get::<Kit>().controls()`.
    pub fn controls(&self) -> &Controls {
        &self.controls
    }

    /// What has happened since scripts were last updated.
    pub fn events(&self) -> &[Event] {
        &self.events
    }

    /// How fast time passes: 1 as a rule, 0 in a pause, and between the two when it is slowed.
    /// Physics and the kit's scripts heed it; a script of your own should multiply its `dt` by it.
    pub fn pace(&self) -> f32 {
        self.pace
    }

    /// Whether a quest was complete on the last tick.
    pub fn is_done(&self, quest: &str) -> bool {
        self.progress.quests.contains(quest)
    }

    /// The name of the level that woke last. [`Event::Level`] tells of a change.
    pub fn level(&self) -> &str {
        &self.level
    }

    /// Makes something happen on the next tick, in the scene that the player is in. A script of your
    /// own calls `ctx.plugins.get_mut::<Kit>().perform(..)`.
    pub fn perform(&mut self, deed: Deed) {
        if let Some(running) = self.runs.iter_mut().find(|running| running.scene == self.scene) {
            running.run.story.order(deed);
        }
    }

    fn take_note(&mut self, scenes: &SceneContainer) {
        let is_awake = |it: &&ActiveScene| it.run.ticks > 0 && scenes.try_get(it.scene).is_ok_and(|it| *it.enabled);
        let rank = |running: &&ActiveScene| (running.run.thief().is_none(), !running.run.has_player());
        let Some(ActiveScene { scene, run, .. }) = self.runs.iter().filter(is_awake).min_by_key(rank) else { return };
        let (scene, her, copy) = (*scene, run.keeper(&scenes[*scene].graph), &mut self.host.exchange().progress);
        let abilities = Ability::ALL.iter().filter(|ability| her.has(**ability));
        if self.progress != **her.progress || !abilities.eq(&copy.abilities) {
            (self.progress, *copy) = ((**her.progress).clone(), her.progress());
        }
        if std::mem::replace(&mut self.scene, scene) != scene {
            self.level = self.playtests.as_ref().map_or(&self.live.levels, |it| &it.levels).name().into_owned();
        }
        for event in &self.events {
            if let Event::Level(name) = event {
                self.level.clone_from(name);
            }
        }
    }

    pub(crate) fn play(&mut self, playtests: Session) {
        self.playtests = Some(playtests);
    }

    fn finish_tick(&mut self, ctx: &mut PluginContext) {
        self.runs.retain(|running| ctx.scenes.is_valid_handle(running.scene));
        let screen = screen_size(ctx.graphics_context);
        for (handle, scene) in ctx.scenes.pair_iter_mut().filter(|(_, scene)| *scene.enabled) {
            match self.runs.iter_mut().find(|running| running.scene == handle) {
                Some(running) => {
                    // It does not cross a reload of the code.
                    running.run.registry.clone_from(&self.registry);
                    running.run.finish(&mut scene.graph, screen.x / screen.y);
                }
                None => self.runs.push(ActiveScene::new(handle, self.registry.clone())),
            }
        }
    }
}

/// With no window, that of a common display.
pub(crate) fn screen_size(graphics: &GraphicsContext) -> Vector2<f32> {
    match graphics {
        GraphicsContext::Initialized(graphics) => graphics.renderer.get_frame_bounds().sup(&Vector2::repeat(1.0)),
        GraphicsContext::Uninitialized(_) => Vector2::new(1280.0, 720.0),
    }
}

impl Plugin for Kit {
    fn register(&self, ctx: PluginRegistrationContext) -> GameResult {
        let scripts = &ctx.serialization_context.script_constructors;
        let added = self.registry.add_constructors(scripts, self.assembly_name());
        // The game may have registered it, and registering twice asserts.
        if !scripts.map().contains_key(&FlyingCameraController::type_uuid()) {
            fyrox_scripts::register(scripts);
        }
        starter::register(ctx.resource_manager);
        Paint::register(ctx.resource_manager);
        added.and(self.registry.check()).map_err(GameError::str)
    }

    fn register_property_editors(&self, editors: Arc<PropertyEditorDefinitionContainer>) {
        self.registry.add_editors(&editors);
    }

    fn on_os_event(&mut self, event: &OsEvent<()>, _: PluginContext) -> GameResult {
        if self.playtests.is_none() {
            self.live.devices.handle(event);
        }
        Ok(())
    }

    fn on_ui_message(&mut self, ctx: &mut PluginContext, message: &UiMessage, ui: Handle<UserInterface>) -> GameResult {
        self.live.handle(message, ui, &self.runs, ctx);
        Ok(())
    }

    fn update(&mut self, ctx: &mut PluginContext) -> GameResult {
        *ctx.lag = ctx.lag.min(MOST_LAG);
        self.split_screen.borrow().restore(ctx.scenes);
        self.finish_tick(ctx);
        self.events.clear();
        if let Some(playtests) = &mut self.playtests {
            self.pace = 0.0;
            if let Pace::Tick { input, scripts } = playtests.update(ctx, &mut self.runs)
                && let Some(ActiveScene { scene, run, .. }) =
                    self.runs.iter_mut().find(|it| Some(it.scene) == playtests.scene())
            {
                self.controls.latch(input);
                run.begin(&mut ctx.scenes[*scene].graph, &self.controls, ctx.dt, scripts);
                self.events.extend_from_slice(&run.events);
                self.pace = 1.0;
            }
        } else {
            let host = self.host.clone();
            let exchange = &mut *host.exchange();
            self.live.change_level(exchange, self.scene, ctx);
            self.finish_tick(ctx);
            self.live.update(&mut self.runs, &mut self.controls, exchange, ctx);
            self.events.extend_from_slice(&exchange.events);
            self.pace = self.live.workbench.clock.pace;
        }
        for running in &mut self.runs {
            _ = ctx.scenes.try_get_mut(running.scene).map(|scene| running.light.step(scene, ctx.dt * self.pace));
        }
        self.take_note(ctx.scenes);
        Ok(())
    }

    fn before_rendering(&mut self, mut ctx: PluginContext) -> GameResult {
        if let GraphicsContext::Initialized(graphics) = ctx.graphics_context
            && !std::mem::replace(&mut self.has_render_passes, true)
        {
            graphics.renderer.add_render_pass(Rc::new(RefCell::new(SilhouettePass::default())));
            graphics.renderer.add_render_pass(self.split_screen.clone());
        }
        self.split_screen.borrow().restore(ctx.scenes);
        let (share, screen) = ((*ctx.lag / ctx.dt).clamp(0.0, 1.0), screen_size(ctx.graphics_context));
        match self.playtests.as_mut().map(Session::count_frame) {
            Some(is_posing) => {
                ActiveScene::draw_all(
                    &mut self.runs,
                    ctx.scenes,
                    if is_posing { 1.0 } else { share },
                    Vector2::zeros(),
                    screen,
                );
            }
            None => self.live.draw(&mut self.runs, share, &self.host.exchange(), &mut ctx),
        }
        if let GraphicsContext::Initialized(graphics) = ctx.graphics_context {
            let shown = self.runs.iter().filter(|it| it.is_watched(ctx.scenes));
            let cameras = Vec::from_iter(shown.flat_map(|it| it.run.rigs().map(|rig| (it.scene, rig))));
            self.split_screen.borrow_mut().arrange(cameras.into_iter(), ctx.scenes, &graphics.renderer);
        }
        Ok(())
    }

    fn on_graphics_context_destroyed(&mut self, ctx: PluginContext) -> GameResult {
        self.has_render_passes = false;
        self.split_screen.take().restore(ctx.scenes);
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Change, Level, add_thief};
    use fyrox::{
        engine::executor::Executor,
        scene::{base::BaseBuilder, pivot::PivotBuilder},
    };

    #[test]
    fn a_script_completes_asks_and_resets_a_quest_and_hears_of_a_level() {
        let (mut engine, mut scene, mut kit) = (Executor::new(None), Scene::new(), Kit::default());
        add_thief(&mut scene.graph);
        PivotBuilder::new(BaseBuilder::new().with_name("Attic").with_script(Level::default())).build(&mut scene.graph);
        let scene = engine.scenes.add(scene);
        kit.runs.push(ActiveScene { scene, ..Default::default() });
        let mut after = |deed| {
            kit.perform(deed);
            kit.runs[0].run.begin(&mut engine.scenes[scene].graph, &Controls::default(), 1.0 / 60.0, true);
            kit.events.clone_from(&kit.runs[0].run.events);
            kit.take_note(&engine.scenes);
            (kit.is_done("lever"), kit.level().to_owned(), kit.events().to_vec())
        };
        after(Deed::Nothing);
        let (quest, level) = (|| "lever".to_owned(), || "Attic".to_owned());
        assert_eq!(after(Deed::Complete { quest: quest() }), (true, String::new(), vec![Event::Quest(quest())]));
        assert_eq!(after(Deed::Complete { quest: quest() }), (true, String::new(), vec![]));
        let add = Deed::ChangeLevel { level: level(), change: Change::Add, arrival: String::new() };
        assert_eq!(after(add), (true, level(), vec![Event::Level(level())]));
        assert_eq!(after(Deed::ResetQuest { quest: quest() }), (false, level(), vec![Event::QuestReset(quest())]));

        // Code that changes her progress sends no event.
        let thief = kit.runs[0].run.thief();
        engine.scenes[scene].graph[thief].try_get_script_mut::<crate::Thief>().unwrap().unlock(Ability::Plunge);
        kit.take_note(&engine.scenes);
        let saved = kit.host().progress();
        assert!(saved.abilities == [Ability::Plunge] && saved.rooms["Attic"], "{saved:?}");
    }
}
