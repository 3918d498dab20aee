//! The kit as the engine sees it.

use crate::{Controls, Deed, Event, Feature, Host, Registry, Usable, prelude::*, starter};
use fyrox::{
    engine::{GraphicsContext, executor::Executor},
    event::Event as OsEvent,
    gui::{UserInterface, inspector::editors::PropertyEditorDefinitionContainer, message::UiMessage},
    plugin::{
        Plugin, PluginContext, PluginRegistrationContext,
        error::{GameError, GameResult},
    },
};
use fyrox_scripts::camera::FlyingCameraController;
use magpie_core::look::Paint;
use magpie_director::SplitScreen;
use magpie_figure::SilhouettePass;
use magpie_live::LiveDriver;
use magpie_playtest::{Session, check_registry};
use magpie_runtime::{Driver, MainLoop, replace_gltf_loader};
use std::{any::TypeId, cell::RefCell, path::Path, process::ExitCode, rc::Rc, sync::Arc};

/// Registers the kit's scripts and runs them. Add it to the executor and to the editor.
#[derive(Debug, Reflect, Visit)]
#[reflect(non_cloneable, hide_all)]
#[visit(optional)]
pub struct Kit {
    main: MainLoop,
    live: LiveDriver,
    /// It drives the loop in place of `live`.
    #[visit(skip)]
    playtests: Option<Session>,
    /// None until the renderer has been given the kit's passes.
    #[visit(skip)]
    split_screen: Option<Rc<RefCell<SplitScreen>>>,
}

impl Default for Kit {
    /// With every feature that is compiled in.
    fn default() -> Self {
        let kit = Self::basic();
        #[cfg(feature = "herding")]
        let kit = kit.with(magpie_herding::register);
        #[cfg(feature = "flight")]
        let kit = kit.with(magpie_flight::register);
        kit
    }
}

/// If the program was started as `executor playtest ...`, plays those files and returns the exit
/// status. Otherwise it does nothing, and returns `None`.
///
/// `add_plugins` adds the game's own plugins; [`Kit`] is added here. Scenes that those plugins
/// load for themselves are kept disabled.
pub fn run_playtests(add_plugins: impl FnOnce(&mut Executor)) -> Option<ExitCode> {
    Kit::default().run_playtests(add_plugins)
}

/// A feature, for [`Kit::with`]: each level that the kit loads has its fixed scenery merged, which makes a large one
/// several times faster. Those nodes are gone while the game runs, so give a tag to any that your code finds by name.
pub fn merge_scenery(registry: &mut Registry) {
    registry.merges_scenery = true;
}

impl Kit {
    /// Movement, cameras and the story, without the scripts and buttons of herding and flight. The editor needs every
    /// feature that your scenes use, or it drops their scripts.
    pub fn basic() -> Self {
        Self { main: MainLoop::default(), live: LiveDriver::default(), playtests: None, split_screen: None }
            .with(magpie_core::world::register)
            // The others draw by the camera's pose, and the story looks through it.
            .with(magpie_camera::register)
            .with(magpie_character::register)
            .with(magpie_moves::register)
            .with(magpie_figure::register)
            .with(magpie_story::register)
            .with(magpie_runtime::LightZone::register)
            .with(|registry: &mut Registry| registry.default_player(starter::add_thief))
    }

    /// Adds a feature. Make the kit in one function, for the executor, the editor and playtests alike.
    #[must_use]
    pub fn with(mut self, feature: impl Feature) -> Self {
        feature.register(Arc::make_mut(&mut self.main.registry));
        self.live.set_bindings(self.main.registry.bindings());
        self
    }

    /// For menus, saves and settings. Take it before the kit is added to the executor.
    pub fn host(&self) -> Host {
        self.live.host()
    }

    /// All that its features have registered, which [`tooling`](crate::tooling) asks for.
    pub fn registry(&self) -> Arc<Registry> {
        self.main.registry.clone()
    }

    /// As [`run_playtests`], with this kit and its features.
    pub fn run_playtests(self, add_plugins: impl FnOnce(&mut Executor)) -> Option<ExitCode> {
        self.run_playtests_in(None, add_plugins)
    }

    /// The same, for a game whose `data/` is in `home` and not in the working directory.
    pub fn run_playtests_in(self, home: Option<&Path>, add_plugins: impl FnOnce(&mut Executor)) -> Option<ExitCode> {
        let registry = self.registry();
        let add_all = |executor: &mut Executor| {
            executor.add_plugin(self);
            add_plugins(executor);
        };
        magpie_playtest::run_if_asked(registry, home, add_all, |executor, session| {
            if let Some(kit) = executor.plugins_mut()[0].cast_mut::<Self>() {
                kit.playtests = Some(session);
            }
        })
    }

    /// What the player, or a playtest, asks for on this tick. A script of your own gets it with
    /// `ctx.plugins.get::<Kit>().controls()`.
    pub fn controls(&self) -> &Controls {
        &self.main.controls
    }

    /// What has happened since scripts were last updated.
    pub fn events(&self) -> &[Event] {
        &self.main.events
    }

    /// How fast time passes: 1 as a rule, 0 in a pause, and between the two when it is slowed.
    /// Physics and the kit's scripts heed it; a script of your own should multiply its `dt` by it.
    pub fn pace(&self) -> f32 {
        self.main.pace
    }

    /// Whether a quest was complete on the last tick.
    pub fn is_done(&self, quest: &str) -> bool {
        self.live.is_done(quest)
    }

    /// The name of the level that woke last. [`Event::Level`] tells of a change.
    pub fn level(&self) -> &str {
        &self.main.level
    }

    /// Makes something happen on the next tick, in the scene that the player is in. A script of your
    /// own calls `ctx.plugins.get_mut::<Kit>().perform(..)`.
    pub fn perform(&mut self, deed: Deed) {
        if let Some(active) = self.main.get_mut(self.main.scene) {
            active.run.deeds.push(deed);
        }
    }

    fn driven(&mut self) -> (&mut MainLoop, &mut dyn Driver) {
        match &mut self.playtests {
            Some(playtests) => (&mut self.main, playtests),
            None => (&mut self.main, &mut self.live),
        }
    }

    fn note_progress(&self) {
        self.main.get(self.main.scene).into_iter().for_each(|active| self.live.note_progress(&active.run.progress));
    }

    fn restore_viewports(&self, ctx: &mut PluginContext) {
        self.split_screen.iter().for_each(|split_screen| split_screen.borrow().restore(ctx.scenes));
    }
}

impl Plugin for Kit {
    fn register(&self, ctx: PluginRegistrationContext) -> GameResult {
        let scripts = &ctx.serialization_context.script_constructors;
        let added = self.main.registry.add_constructors(scripts, self.assembly_name());
        // The game may have registered it, and registering twice asserts.
        if !scripts.map().contains_key(&FlyingCameraController::type_uuid()) {
            fyrox_scripts::register(scripts);
        }
        starter::register(ctx.resource_manager);
        Paint::register(ctx.resource_manager);
        replace_gltf_loader(ctx.resource_manager);
        check_registry(&self.main.registry).and(added).map_err(GameError::str)
    }

    fn register_property_editors(&self, editors: Arc<PropertyEditorDefinitionContainer>) {
        self.main.registry.add_editors(&editors);
    }

    fn on_os_event(&mut self, event: &OsEvent<()>, _: PluginContext) -> GameResult {
        if self.playtests.is_none() {
            self.live.handle_os_event(event);
        }
        Ok(())
    }

    fn on_ui_message(&mut self, ctx: &mut PluginContext, message: &UiMessage, ui: Handle<UserInterface>) -> GameResult {
        self.live.handle_ui_message(message, ui, &self.main, ctx);
        Ok(())
    }

    fn update(&mut self, ctx: &mut PluginContext) -> GameResult {
        self.restore_viewports(ctx);
        let (main, driver) = self.driven();
        main.update(driver, ctx);
        self.note_progress();
        Ok(())
    }

    fn before_rendering(&mut self, mut ctx: PluginContext) -> GameResult {
        self.restore_viewports(&mut ctx);
        let (main, driver) = self.driven();
        main.draw(driver, &mut ctx);
        let GraphicsContext::Initialized(graphics) = ctx.graphics_context else { return Ok(()) };
        let split_screen = self.split_screen.get_or_insert_with(|| {
            let silhouettes =
                SilhouettePass::new(TypeId::of::<Self>(), self.main.registry.clone(), Usable::is_outlined);
            let split_screen = Rc::new(RefCell::new(SplitScreen::new(TypeId::of::<Self>())));
            graphics.renderer.add_render_pass(Rc::new(RefCell::new(silhouettes)));
            graphics.renderer.add_render_pass(split_screen.clone());
            split_screen
        });
        let shown = self.main.active.iter().filter(|active| active.is_watched(ctx.scenes));
        let cameras = Vec::from_iter(shown.flat_map(|it| it.run.index.cameras().map(|camera| (it.scene, camera))));
        split_screen.borrow_mut().arrange(cameras.into_iter(), ctx.scenes, &graphics.renderer);
        Ok(())
    }

    fn on_graphics_context_destroyed(&mut self, mut ctx: PluginContext) -> GameResult {
        self.restore_viewports(&mut ctx);
        self.split_screen = None;
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Ability, Change, Level, Thief, add_thief};
    use fyrox::scene::{Scene, base::BaseBuilder, pivot::PivotBuilder};
    use magpie_runtime::{LevelCache, Plan, Turn};

    #[test]
    fn a_script_completes_asks_and_resets_a_quest_and_hears_of_a_level() {
        let (mut engine, mut scene, mut kit) = (Executor::new(None), Scene::new(), Kit::default());
        let top = add_thief(&mut scene.graph);
        let (thief, _) = scene.graph.find_first_by_script::<Thief>(top).unwrap();
        // Code that gives her an ability sends no event.
        scene.graph[thief].try_get_script_mut::<Thief>().unwrap().unlock(Ability::Plunge);
        PivotBuilder::new(BaseBuilder::new().with_name("Attic").with_script(Level::default())).build(&mut scene.graph);
        let scene = engine.scenes.add(scene);
        kit.main.enter(scene);
        let mut after = |deed| {
            kit.perform(deed);
            kit.main.events.clear();
            let plan = Plan { scene, turn: Turn::Settle { is_awake: true }, ..Default::default() };
            kit.main.begin_ticks(plan, &mut engine.scenes, 1.0 / 60.0);
            kit.main.follow_player(&LevelCache::default(), &engine.scenes);
            kit.note_progress();
            (kit.is_done("lever"), kit.level().to_owned(), kit.events().to_vec())
        };
        after(Deed::Nothing);
        let (quest, level) = (|| "lever".to_owned(), || "Attic".to_owned());
        assert_eq!(after(Deed::Complete { quest: quest() }), (true, String::new(), vec![Event::Quest(quest())]));
        assert_eq!(after(Deed::Complete { quest: quest() }), (true, String::new(), vec![]));
        let add = Deed::ChangeLevel { level: level(), change: Change::Add, arrival: String::new() };
        assert_eq!(after(add), (true, level(), vec![Event::Level(level())]));
        assert_eq!(after(Deed::ResetQuest { quest: quest() }), (false, level(), vec![Event::QuestReset(quest())]));
        let saved = kit.host().progress();
        assert!(saved.abilities == [Ability::Plunge] && saved.rooms["Attic"], "{saved:?}");
    }
}
