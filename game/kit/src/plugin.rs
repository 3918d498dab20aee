//! The kit as the engine sees it.

use crate::{
    abilities::{Abilities, Bubble, Card, Crystal},
    camera::KeepCamera,
    controls::{Controls, Devices},
    events::Event as Happening,
    look::{DropShadow, Paint, SeeThrough, SilhouettePass},
    movement::{Body, Jump, Run, Thief},
    playtest::{Pace, Session},
    starter,
    tick::SceneRun,
    tuning::prelude::*,
    world::{Hazard, Layer, Mover, Outline, Solid},
};
use fyrox::{
    core::algebra::Vector2,
    engine::GraphicsContext,
    event::Event,
    gui::inspector::editors::PropertyEditorDefinitionContainer,
    plugin::{Plugin, PluginContext, PluginRegistrationContext, error::GameResult},
    scene::Scene,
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
    runs: Vec<Running>,
    #[visit(skip)]
    controls: Controls,
    devices: Devices,
    #[visit(skip)]
    card: Card,
    #[visit(skip)]
    playtests: Option<Session>,
    #[visit(skip)]
    has_silhouette_pass: bool,
}

#[derive(Debug, Default, Visit)]
#[visit(optional)]
struct Running {
    scene: Handle<Scene>,
    run: SceneRun,
}

impl Kit {
    /// What the player, or a playtest, asks for on this tick. A script of your own gets it with
    /// `ctx.plugins.get::<Kit>().controls()`.
    pub fn controls(&self) -> &Controls {
        &self.controls
    }

    pub(crate) fn play(&mut self, playtests: Session) {
        self.playtests = Some(playtests);
    }

    fn finish_tick(&mut self, ctx: &mut PluginContext) {
        self.runs.retain(|running| ctx.scenes.is_valid_handle(running.scene));
        let screen = screen_size(ctx.graphics_context);
        for (handle, scene) in ctx.scenes.pair_iter_mut().filter(|(_, scene)| *scene.enabled) {
            match self.runs.iter_mut().find(|running| running.scene == handle) {
                Some(running) => running.run.finish(&mut scene.graph, screen.x / screen.y),
                None => self.runs.push(Running { scene: handle, run: SceneRun::default() }),
            }
        }
    }

    fn read_devices(&mut self, ctx: &mut PluginContext) {
        let is_watched = |running: &&mut Running| running.run.rig().is_some();
        let watched = self.runs.iter_mut().filter(is_watched).find(|running| *ctx.scenes[running.scene].enabled);
        self.devices.capture_pointer(watched.is_some(), ctx.graphics_context);
        let switch = self.devices.take_free_camera_switch();
        if let Some(Running { scene, run }) = watched {
            let graph = &mut ctx.scenes[*scene].graph;
            if switch {
                run.free_camera.switch(run.rig(), graph);
            }
            run.free_camera.set_listening(self.devices.has_pointer(), graph);
        }
        self.controls.latch(self.devices.read());
    }

    fn show_cards(&mut self, ctx: &mut PluginContext) {
        let button_name = |action| self.devices.button_name(action);
        self.card.update(ctx.dt, &button_name, ctx.user_interfaces);
        for running in self.runs.iter().filter(|running| *ctx.scenes[running.scene].enabled) {
            for event in &running.run.events {
                if let Happening::Unlock(ability) = event {
                    self.card.show(*ability, &button_name, ctx.user_interfaces);
                }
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
        scripts
            .add::<Thief>("Thief")
            .add::<KeepCamera>("Keep Camera")
            .add::<SeeThrough>("See Through")
            .add::<DropShadow>("Drop Shadow")
            .add::<Solid>("Solid")
            .add::<Mover>("Mover")
            .add::<Hazard>("Hazard")
            .add::<Crystal>("Crystal")
            .add::<Bubble>("Bubble");
        // The game may have registered it, and registering twice asserts.
        if !scripts.map().contains_key(&FlyingCameraController::type_uuid()) {
            fyrox_scripts::register(scripts);
        }
        starter::register(ctx.resource_manager);
        Paint::register(ctx.resource_manager);
        Ok(())
    }

    fn register_property_editors(&self, editors: Arc<PropertyEditorDefinitionContainer>) {
        editors.register_inheritable_inspectable::<Body>();
        editors.register_inheritable_inspectable::<Run>();
        editors.register_inheritable_inspectable::<Jump>();
        editors.register_inheritable_enum::<Outline, _>();
        editors.register_inheritable_enum::<Layer, _>();
        Abilities::register_editors(&editors);
        KeepCamera::register_editors(&editors);
    }

    fn on_os_event(&mut self, event: &Event<()>, _: PluginContext) -> GameResult {
        self.devices.handle(event);
        Ok(())
    }

    fn update(&mut self, ctx: &mut PluginContext) -> GameResult {
        *ctx.lag = ctx.lag.min(MOST_LAG);
        self.finish_tick(ctx);
        let mut awake = true;
        if let Some(playtests) = &mut self.playtests {
            let run = self.runs.iter_mut().find(|running| Some(running.scene) == playtests.scene());
            match playtests.update(ctx, run.map(|running| &mut running.run)) {
                Pace::Wait => return Ok(()),
                Pace::Tick { request, scripts } => {
                    self.controls.latch(request);
                    awake = scripts;
                }
            }
        } else {
            self.read_devices(ctx);
        }
        for Running { scene, run } in &mut self.runs {
            if let Some(scene) = ctx.scenes.try_get_mut(*scene).ok().filter(|scene| *scene.enabled) {
                run.begin(&mut scene.graph, &self.controls, ctx.dt, awake);
            }
        }
        if let GraphicsContext::Initialized(_) = ctx.graphics_context {
            self.show_cards(ctx);
        }
        Ok(())
    }

    fn before_rendering(&mut self, ctx: PluginContext) -> GameResult {
        let screen = screen_size(ctx.graphics_context);
        if let GraphicsContext::Initialized(graphics) = ctx.graphics_context
            && !std::mem::replace(&mut self.has_silhouette_pass, true)
        {
            graphics.renderer.add_render_pass(Rc::new(RefCell::new(SilhouettePass::default())));
        }
        let is_posing = self.playtests.as_mut().is_some_and(Session::count_frame);
        let share = if is_posing { 1.0 } else { (*ctx.lag / ctx.dt).clamp(0.0, 1.0) };
        for Running { scene, run } in &mut self.runs {
            if let Some(scene) = ctx.scenes.try_get_mut(*scene).ok().filter(|scene| *scene.enabled) {
                run.draw(&mut scene.graph, share, self.devices.pending_mouse(), screen);
            }
        }
        Ok(())
    }

    fn on_graphics_context_destroyed(&mut self, _: PluginContext) -> GameResult {
        self.has_silhouette_pass = false;
        Ok(())
    }
}
