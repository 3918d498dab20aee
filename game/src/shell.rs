//! The game round its levels: the title, the pause, the ending, and when it is saved.

mod arcade;
mod trial;

use crate::{
    Launch,
    display::Display,
    find_level,
    goal::LAST_QUEST,
    hud::Hud,
    lettering::Lettering,
    menus::{Menus, Order, Outcome, Page, PageContext},
    saves::Save,
    scores::{Scores, Signing},
    settings::Settings,
    sounds::{Mood, Sounds},
    store::Store,
    trials::{Records, TrialOutcome},
};
use fyrox::{
    asset::manager::ResourceManager,
    core::{algebra::Vector2, pool::Handle, visitor::prelude::*},
    engine::GraphicsContext,
    event::WindowEvent,
    graph::SceneGraph,
    plugin::PluginContext,
    scene::{Scene, SceneContainer, node::Node},
};
use magpie_kit::{
    Event, Flock, Host, LevelStart, MenuInput, Mode, Press, StartState, Thief, ViaSerde,
    flight::Cockpit,
    overlay::{Notice, Overlay, Painter},
    tooling::{complain, note_loss, platform::IS_A_BROWSER},
};
use serde::{Deserialize, Serialize};
use std::path::{Path, PathBuf};

/// It lists the levels, and says in which a new game starts.
const WORLD: &str = "world";
const BEHIND_THE_TITLE: &str = "keep";
/// Seconds of play from the last quest to the ending.
const ENDING_DELAY: f32 = 11.0;
/// Seconds for which trouble with a file is shown.
const TROUBLE_TIME: f32 = 15.0;
const IN_USE: &str = match IS_A_BROWSER {
    true => "Another tab has the saved game. Close that one first.",
    false => "Another Magpie is playing the saved game. Close that one first, or give this one a --user-dir.",
};

#[derive(Debug, Default, Serialize, Deserialize)]
#[serde(default)]
struct State {
    launch: Launch,
    menus: Menus,
    /// On the title, the saved game; otherwise the game so far.
    game: Option<Save>,
    /// It was begun from the title, and is saved.
    is_story: bool,
    /// It was named on the command line or by the editor.
    is_tryout: bool,
    is_just_continued: bool,
    ending_in: Option<f32>,
    signing: Signing,
    /// The level of the time trial that is on.
    trial: Option<String>,
    trial_outcome: TrialOutcome,
}

impl State {
    fn is_paused_by(&self, press: &Press) -> bool {
        // A designer goes to the editor and wants play to go on.
        let asks =
            press.menu == Some(MenuInput::Pause) || press.menu == Some(MenuInput::Interrupted) && !self.is_tryout;
        asks && self.menus.first().is_none()
    }
}

#[derive(Debug, Default, Visit)]
#[visit(optional)]
pub struct Shell {
    state: ViaSerde<State>,
    scene: Handle<Scene>,
    thief: Handle<Node>,
    #[visit(skip)]
    display: Display,
    hud: Hud,
    sounds: Sounds,
    menu_layer: Overlay,
    notice: Notice,
    #[visit(skip)]
    settings: Settings,
    #[visit(skip)]
    saves: Store<Save>,
    #[visit(skip)]
    scores: Scores,
    #[visit(skip)]
    score_store: Store<Scores>,
    #[visit(skip)]
    records: Records,
    #[visit(skip)]
    record_store: Store<Records>,
    #[visit(skip)]
    lettering: Lettering,
    /// As of the last update, if she is flying.
    #[visit(skip)]
    cockpit: Option<Cockpit>,
    takes_text: bool,
    /// What has asked for a pause while a level was being downloaded.
    #[visit(skip)]
    put_off: Option<Press>,
    /// Why a level could not be found.
    failure: Option<String>,
}

/// Pixels to a unit of the page, and the page's size.
fn page(graphics: &GraphicsContext) -> (f32, Vector2<f32>) {
    let GraphicsContext::Initialized(graphics) = graphics else { return (1.0, Painter::PAGE) };
    let screen = graphics.renderer.get_frame_bounds();
    (Painter::scale_for(screen), screen / Painter::scale_for(screen))
}

impl Shell {
    pub fn new(launch: Launch) -> Self {
        Self { state: ViaSerde(State { launch, ..Default::default() }), ..Default::default() }
    }

    pub fn start(&mut self, host: &Host) {
        let mut faults = self.resume(host);
        match self.state.launch.level_start() {
            Some(level_start) => {
                self.play(Ok(level_start), Save::default(), false, host);
                self.state.is_tryout = true;
            }
            None => faults.extend(self.show_title(host)),
        }
        if !faults.is_empty() {
            self.notice.complain(&faults[..faults.len().min(12)].join("\n"), TROUBLE_TIME);
        }
        self.tell_kit(host);
    }

    /// Takes up the user's folder. Returns what is wrong with the settings.
    pub fn resume(&mut self, host: &Host) -> Vec<String> {
        let usual = || directories::ProjectDirs::from("", "", "Magpie").map(|all| all.data_dir().to_owned());
        let folder = self.state.launch.user_dir.clone().or_else(usual).unwrap_or_else(|| PathBuf::from("user"));
        let (settings, mut faults) = Settings::load(&folder);
        (self.settings, self.saves, self.score_store) =
            (settings, Store::in_folder(&folder), Store::in_folder(&folder));
        self.state.is_story = self.state.is_story && self.claim_save();
        self.record_store = Store::in_folder(&folder);
        faults.extend(self.load_scores().into_iter().chain(self.load_records()));
        host.set_preferences(self.settings.preferences());
        host.set_recordings_folder(folder.join("recordings"));
        // A run does not outlast a reload of the code.
        self.restart_trial(host);
        self.tell_kit(host);
        faults
    }

    fn tell_kit(&self, host: &Host) {
        host.set_spare_level(self.state.trial.is_some());
        host.set_workbench(self.state.trial.is_none());
        host.set_mode(match self.state.menus.first() {
            None => Mode::Playing,
            Some(page) if page.pauses() => Mode::Paused,
            Some(_) => Mode::Backdrop,
        });
    }

    /// Returns what is wrong with the saved game.
    fn show_title(&mut self, host: &Host) -> Option<String> {
        let (save, fault) = self.saves.load();
        self.play(level_start_for(BEHIND_THE_TITLE, StartState::default()), Save::default(), false, host);
        self.state.game = save;
        self.state.menus.open(Some(Page::Title));
        fault
    }

    fn play(&mut self, level_start: Result<LevelStart, String>, game: Save, is_story: bool, host: &Host) {
        match level_start {
            Ok(level_start) => host.open_level(level_start),
            Err(why) => return self.failure = Some(why),
        }
        (self.state.game, self.state.is_story, self.state.ending_in) = (Some(game), is_story, None);
        (self.state.is_tryout, self.state.is_just_continued, self.state.trial) = (false, false, None);
        if !is_story {
            self.saves.let_go();
        }
        self.state.menus.open(None);
        self.hud.begin();
    }

    /// Returns false, and says why, if the story is being played in another window.
    fn claim_save(&mut self) -> bool {
        let is_ours = self.saves.claim();
        if !is_ours {
            self.notice.complain(IN_USE, TROUBLE_TIME);
        }
        is_ours
    }

    /// Goes on from the saved game, or with `is_new` replaces it.
    fn play_story(&mut self, is_new: bool, host: &Host, resources: &ResourceManager) {
        if !self.claim_save() {
            return;
        }
        // Another game may have saved since the title was shown.
        let (saved, fault) = self.saves.load();
        match (saved, is_new) {
            (None, false) => {
                self.saves.let_go();
                self.state.game = None;
                self.notice.complain(fault.as_deref().unwrap_or("The saved game is gone."), TROUBLE_TIME);
            }
            (Some(saved), false) => {
                self.play(saved.level_start(resources), saved, true, host);
                self.state.is_just_continued = true;
            }
            (Some(saved), true) if self.state.game.is_none() => {
                self.state.game = Some(saved);
                self.saves.let_go();
                self.notice.tell("Another Magpie has saved a game meanwhile.");
            }
            (saved, true) => {
                let game = Save { level: WORLD.to_owned(), best: saved.and_then(|it| it.best), ..Default::default() };
                self.play(level_start_for(WORLD, StartState::default()), game, true, host);
            }
        }
    }

    pub fn handle(&mut self, event: &WindowEvent, ctx: &PluginContext) {
        match event {
            WindowEvent::CursorMoved { position, .. } => {
                let point = Vector2::new(position.x as f32, position.y as f32) / page(ctx.graphics_context).0;
                self.state.menus.point_at(point);
            }
            _ => self.type_name(event),
        }
    }

    pub fn before_frame(&mut self, ctx: &mut PluginContext) {
        self.display.before_frame(self.scene, ctx);
    }

    pub fn update(&mut self, host: &Host, ctx: &mut PluginContext) {
        self.display.after_frame(ctx);
        if let Some(why) = self.failure.take().or_else(|| host.take_failure()) {
            self.fail(&why, host);
        }
        let played = host.shared_status().scene;
        if host.shared_status().awaits_level {
            let pauses = host.presses().into_iter().find(|press| self.state.is_paused_by(press));
            return self.put_off = self.put_off.take().or(pauses);
        }
        if !ctx.scenes.is_valid_handle(played) {
            return;
        }
        if self.scene != played {
            self.move_to(played, ctx.scenes);
            self.send_out_ghost(&mut ctx.scenes[played].graph, host);
        }
        self.hud.count_trinkets(host, ctx.scenes);
        let scene = &mut ctx.scenes[self.scene];
        self.display.update(&self.settings, scene, ctx.graphics_context);
        let thief = scene.graph.try_get_node(self.thief).ok().and_then(|node| node.try_get_script::<Thief>());
        let cockpit =
            thief.and_then(|thief| Cockpit::of(&scene.graph, self.thief, thief.craft()?, &host.shared_progress()));
        let state = thief.map_or("", Thief::state);
        if thief.is_some() && host.mode() == Mode::Playing && self.state.trial.is_none() {
            self.follow_story(host, ctx.resource_manager, ctx.dt);
        }
        self.hud.update(host, &scene.graph, self.thief, cockpit.as_ref(), ctx.dt, ctx.user_interfaces);
        self.follow_runs(cockpit, host, ctx.graphics_context);
        self.follow_trial(&scene.graph, host);
        let is_title = self.state.menus.first().is_some_and(|page| !page.pauses());
        let seconds_left = self.hud.racing.time_left(&scene.graph).map(|(seconds, _)| seconds);
        let alarm = self.hud.herding.flock(&scene.graph).map_or(0.0, Flock::alarm);
        let mood = Mood {
            is_title,
            state,
            alarm,
            cockpit: self.cockpit.as_ref(),
            seconds_left,
            progress: host.shared_progress(),
        };
        self.sounds.update(host, &mood, &self.settings, ctx);

        self.work_menus(host, ctx);
        match self.saves.outcome(false) {
            Some(Ok(())) => self.hud.show_saved(),
            Some(Err(why)) => self.notice.complain(&why, TROUBLE_TIME),
            None => {}
        }
        self.notice.update(ctx.dt, ctx.user_interfaces);
        self.tell_kit(host);
    }

    fn move_to(&mut self, scene: Handle<Scene>, scenes: &mut SceneContainer) {
        if let Ok(left) = scenes.try_get_mut(std::mem::replace(&mut self.scene, scene)) {
            self.sounds.move_out(&mut left.graph);
        }
        let graph = &mut scenes[scene].graph;
        self.thief = graph.find_first_by_script::<Thief>(graph.get_root()).unzip().0.unwrap_or_default();
        self.hud.survey(graph);
        self.sounds.move_in(graph);
    }

    /// With nothing else to show, the game ends as for any other bad file.
    fn fail(&mut self, why: &str, host: &Host) {
        if host.shared_status().scene.is_none() {
            complain(format_args!("error: {why}"));
            std::process::exit(2);
        }
        self.notice.complain(why, TROUBLE_TIME);
        self.saves.let_go();
        (self.state.game, self.state.is_story, self.state.trial) = (self.saves.load().0, false, None);
        self.state.menus.open(Some(Page::Title));
    }

    fn follow_story(&mut self, host: &Host, resources: &ResourceManager, dt: f32) {
        let (state, status) = (&mut *self.state, host.shared_status());
        let Some(game) = &mut state.game else { return };
        game.ticks += u64::from(status.has_ticked);
        // Names may have changed under a game that has just been continued.
        let mut has_more = status.has_ticked && std::mem::take(&mut state.is_just_continued);
        for event in &host.events() {
            game.times_caught += u32::from(*event == Event::Caught);
            if matches!(event, Event::Quest(quest) if quest == LAST_QUEST) {
                game.finish();
                state.ending_in = Some(ENDING_DELAY);
            }
            has_more |= matches!(
                event,
                Event::Checkpoint(_)
                    | Event::Unlock(_)
                    | Event::Trinket(_)
                    | Event::Gate(_)
                    | Event::Quest(_)
                    | Event::QuestReset(_)
                    | Event::Level(_)
            );
        }
        if has_more {
            game.move_to(&status.level, resources);
            game.progress = host.progress();
            if state.is_story {
                self.saves.store(game.clone());
            }
        }
        // A game that was quit just before its ending still gets that.
        if game.is_ending_due && status.has_ticked {
            *state.ending_in.get_or_insert(1.0) -= dt;
        }
        if state.ending_in.take_if(|seconds| *seconds <= 0.0).is_some() {
            game.is_ending_due = false;
            state.menus.break_in(Page::Ending);
        }
    }

    /// Her time has gone on since the last checkpoint.
    fn save_and_wait(&mut self) {
        self.save_all().into_iter().for_each(|why| self.notice.complain(&why, TROUBLE_TIME));
    }

    /// There is no screen left to show a failure on.
    pub fn save_at_the_end(&mut self) {
        self.save_all().into_iter().for_each(note_loss);
    }

    /// Returns what has gone wrong.
    fn save_all(&mut self) -> Option<String> {
        self.keep_score();
        if let Some(game) = self.state.game.clone().filter(|_| self.state.is_story) {
            self.saves.store(game);
        }
        self.record_store.try_again();
        [self.saves.outcome(true), self.score_store.outcome(true), self.record_store.outcome(true)]
            .into_iter()
            .find_map(|outcome| outcome?.err())
    }

    fn work_menus(&mut self, host: &Host, ctx: &mut PluginContext) {
        let (screen, state) = (page(ctx.graphics_context).1, &mut *self.state);
        let facts = PageContext {
            save: state.game.as_ref(),
            trinkets: &self.hud.trinkets,
            host,
            scores: &self.scores,
            signing: &state.signing,
            records: &self.records,
            trial_outcome: &state.trial_outcome,
        };
        let mut outcomes = Vec::from_iter(state.menus.update(ctx.dt, &self.settings, &facts, screen));
        for press in self.put_off.take().iter().chain(&host.presses()) {
            if state.is_paused_by(press) {
                state.menus.open(Some(if state.trial.is_some() { Page::TrialPause } else { Page::Pause }));
                outcomes.push(Outcome::Opened);
            } else if !matches!(outcomes.last(), Some(Outcome::Ordered(_))) {
                outcomes.extend(state.menus.press(press, &mut self.settings, &facts, screen));
            }
        }
        let sheet = state.menus.sheet(&self.settings, &facts);
        self.menu_layer.show(ctx.user_interfaces, &sheet, |painter| sheet.iter().for_each(|sheet| sheet.draw(painter)));

        for outcome in outcomes {
            self.sounds.click(outcome);
            match outcome {
                Outcome::Ordered(order) => self.obey(order, host, ctx),
                Outcome::Changed => {
                    host.set_preferences(self.settings.preferences());
                    self.settings.save().unwrap_or_else(|why| self.notice.complain(&why, TROUBLE_TIME));
                }
                _ => {}
            }
        }
    }

    fn obey(&mut self, order: Order, host: &Host, ctx: &mut PluginContext) {
        match order {
            Order::Continue | Order::NewGame => self.play_story(order == Order::NewGame, host, ctx.resource_manager),
            Order::Visit(level) => {
                self.play(level_start_for(level, StartState::default()), Save::default(), false, host)
            }
            Order::Arcade => self.begin_arcade(host),
            Order::Trial(level) => self.begin_trial(level, host),
            Order::StartAgain => self.restart_trial(host),
            Order::Sign => self.sign(),
            Order::Resume | Order::Retry => {
                if order == Order::Retry {
                    host.retry();
                }
                self.state.menus.open(None);
            }
            Order::Title => {
                self.save_and_wait();
                self.show_title(host).into_iter().for_each(|why| self.notice.complain(&why, TROUBLE_TIME));
            }
            Order::Quit => ctx.loop_controller.exit(),
        }
    }
}

fn level_start_for(level: &str, start_state: StartState) -> Result<LevelStart, String> {
    Ok(LevelStart { level: find_level(Path::new(level))?, start_state })
}
