//! A game's own scripts, well and badly behaved, and scenes that have only some of the kit.

use super::{FLOOR, Game, allocations::counted, scene_of, with};
use crate::new_run;
use fyrox::{
    core::algebra::Vector2,
    scene::{base::BaseBuilder, camera::CameraBuilder, pivot::PivotBuilder, rigidbody::RigidBodyBuilder},
};
use magpie_camera::PlayerCamera;
use magpie_character::Thief;
use magpie_core::{
    Behaviour, Controls, Deed, Event, FrameRequest, InputContext, InputFrame, InputSource, MoveInfo, Phase, Pose,
    Registry, Rig, Tick, View,
    space::{self, Vec3, position_of},
    tuning::prelude::*,
};
use magpie_director::{CameraContext, CameraRig, CameraStage, Shot};
use magpie_kit::{Kit, Move, State, Step, add_thief};
use magpie_story::{Cue, Trigger};
use std::sync::Arc;

/// Has every role, and brings this number to each.
#[derive(Clone, Debug, Default, Reflect, Visit, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "6f0b0a57-30d4-4f0c-9b39-1f6c1c0a7afe")]
struct Anything(f32);

impl ScriptTrait for Anything {}

impl Move for Anything {
    fn info(&self) -> MoveInfo {
        MoveInfo::new("float")
    }

    fn try_start(&mut self, step: &mut Step) -> bool {
        step.motion.state != State::of("float")
    }

    fn advance(&mut self, step: &mut Step) -> Option<State> {
        step.fly(Vec3::y() * self.0)
    }
}

impl CameraStage for Anything {
    fn turn(&mut self, _: &CameraContext, _: &Pose) -> [f32; 2] {
        [self.0, 0.0]
    }

    fn effect(&mut self, _: &CameraContext, view: &mut View) {
        view.position.x += self.0;
    }
}

impl CameraRig for Anything {
    fn place(&mut self, cx: &CameraContext, pose: &mut Pose) -> f32 {
        pose.pivot = cx.subject.head();
        self.0 * 4.0
    }
}

#[derive(Clone, Debug, Default, Reflect, Visit, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "6f0b0a57-30d4-4f0c-9b39-1f6c1c0a7afd")]
struct Walker;

impl ScriptTrait for Walker {}

impl InputSource for Walker {
    fn read(&mut self, _: &InputContext) -> InputFrame {
        InputFrame::towards(Vec3::x())
    }
}

/// Takes its parent out of the scene, and says so.
#[derive(Clone, Debug, Default, Reflect, Visit, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "6f0b0a57-30d4-4f0c-9b39-1f6c1c0a7afc")]
struct Vanishing;

impl ScriptTrait for Vanishing {}

impl Behaviour for Vanishing {
    fn tick(&mut self, node: Handle<Node>, tick: &mut Tick) {
        let parent = tick.graph[node].parent();
        tick.graph.remove_node(parent);
        tick.events.push(Event::Thud);
    }
}

fn game_with(register: impl FnOnce(&mut Registry)) -> Game {
    let (mut game, mut registry) = (Game::new(), Arc::unwrap_or_clone(Kit::default().registry()));
    register(&mut registry);
    game.run.registry = Arc::new(registry);
    game
}

fn game_with_anything(number: f32) -> Game {
    let mut game = game_with(|registry| {
        registry.script::<Anything>("Anything").role::<dyn Move>().role::<dyn CameraStage>().role::<dyn CameraRig>();
        registry.script::<Walker>("Walker").role::<dyn InputSource>();
    });
    [game.body, game.run.index.camera].into_iter().for_each(|node| game.scene.graph[node].add_script(Anything(number)));
    game.run.deeds.push(Deed::UseRig { rig: Rig::Custom });
    game
}

fn add(base: BaseBuilder, graph: &mut Graph) -> Handle<Node> {
    PivotBuilder::new(base).build(graph).to_base()
}

#[test]
fn a_move_a_stage_a_rig_and_a_second_character_all_run_and_allocate_nothing() {
    let mut game = game_with_anything(1.0);
    let other = add_thief(&mut game.scene.graph);
    space::set_position(&mut game.scene.graph, other, Vec3::new(-10.0, 0.0, 3.0));
    let (other, _) = game.scene.graph.find_first_by_script::<Thief>(other).unwrap();
    game.scene.graph[other].add_script(Walker);
    let feet = game.play(120, 0.0);
    let (graph, run) = (&mut game.scene.graph, &mut game.run);
    let (camera, theirs) = (run.camera(graph).unwrap().report(), position_of(graph, other));
    assert!((feet.y - 2.0).abs() < 0.02 && run.character(graph).unwrap().state() == "float", "{feet:?}");
    assert!((camera.pose.yaw - 120.0).abs() < 1.1 && (camera.pose.length - 4.0).abs() < 0.01);
    assert!((camera.pose_on_screen.position() - camera.pose.position() - Vec3::x()).norm() < 1e-3);
    assert!(theirs.x > 2.0 && (theirs.z - 3.0).abs() < 1e-3, "{theirs:?}");

    let mut allocations = 0;
    for _ in 0..60 {
        allocations += counted(|| run.begin(graph, &Controls::default(), super::DT, true));
        graph.update(Vector2::repeat(1.0), super::DT, Default::default());
        allocations += counted(|| run.finish(graph, 1.0));
    }
    // The engine's own, for nodes that are moved, come once in many ticks.
    assert!(allocations < 30, "{allocations}");
}

#[test]
fn what_is_no_number_moves_neither_her_nor_the_camera() {
    let mut game = game_with_anything(f32::NAN);
    let feet = game.play(30, 0.0);
    let lens = position_of(&game.scene.graph, game.run.index.camera);
    assert!(feet.norm() < 0.01 && lens.norm() < 7.0, "{feet:?} {lens:?}");
}

#[test]
fn a_behaviour_may_remove_nodes_in_any_phase_and_its_event_is_heard_once() {
    for phase in [
        Phase::Prepare,
        Phase::Props,
        Phase::Story,
        Phase::Look,
        Phase::Creatures,
        Phase::Vehicles,
        Phase::Move,
        Phase::Follow,
        Phase::Cameras,
    ] {
        let mut game = game_with(|registry| _ = registry.script::<Vanishing>("Vanishing").behaviour(phase));
        let graph = &mut game.scene.graph;
        let parts = [(); 2].map(|()| add(BaseBuilder::new().with_script(Vanishing), graph));
        let holder = add(BaseBuilder::new().with_script(Trigger::default()), graph);
        parts.into_iter().for_each(|part| graph.link_nodes(part, holder));
        let mut heard = 0;
        for _ in 0..3 {
            game.play(1, 0.0);
            game.run.draw(
                &mut game.scene.graph,
                FrameRequest { share: 0.5, screen: Vector2::repeat(9.0), ..Default::default() },
            );
            heard += game.run.events.iter().filter(|event| **event == Event::Thud).count();
        }
        assert!(heard == 1 && !game.scene.graph.is_valid_handle(holder), "{phase:?}: {heard}");
    }
}

#[test]
fn triggers_deeds_and_shots_work_for_a_character_that_is_no_thief() {
    let mut scene = scene_of(&[FLOOR]);
    let graph = &mut scene.graph;
    let body = add(BaseBuilder::new(), graph);
    CameraBuilder::new(BaseBuilder::new().with_script(PlayerCamera::following(body))).build(graph);
    let shot = add(BaseBuilder::new().with_name("Vista").with_script(Shot::default()), graph);
    let cues = vec![Cue { deed: Deed::PlayShot { shot }, ..Default::default() }];
    let trigger = add(BaseBuilder::new().with_script(with(Trigger::default(), "cues", cues)), graph);
    let place = Vec3::new(0.0, 0.5, 5.0);
    space::set_position(graph, trigger, place);
    let mut game = Game { scene, run: new_run(), body };
    let events_of = |game: &mut Game| {
        Vec::from_iter((0..5).flat_map(|_| {
            game.play(1, 0.0);
            game.run.events.clone()
        }))
    };
    game.run.deeds.push(Deed::Complete { quest: "rolled".to_owned() });
    assert_eq!(events_of(&mut game), [Event::Quest("rolled".to_owned())]);
    space::set_position(&mut game.scene.graph, body, space::flat(place));
    assert_eq!(events_of(&mut game), [Event::Shot("Vista".to_owned())]);
}

#[test]
fn a_scene_with_no_player_camera_is_still_the_players_and_is_drawn() {
    let mut scene = scene_of(&[FLOOR]);
    let graph = &mut scene.graph;
    let body = RigidBodyBuilder::new(BaseBuilder::new().with_script(Thief::default())).build(graph).to_base();
    CameraBuilder::new(BaseBuilder::new()).build(graph);
    let watcher = add(BaseBuilder::new().with_script(magpie_story::Watcher::default()), graph);
    space::set_position(graph, watcher, Vec3::new(0.0, 0.0, 8.0));
    let mut game = Game { scene, run: new_run(), body };
    game.play(5, 0.0);
    let meshes = |game: &Game| game.scene.graph.linear_iter().filter(|node| node.is_mesh()).count();
    let before = meshes(&game);
    game.run
        .draw(&mut game.scene.graph, FrameRequest { share: 0.5, screen: Vector2::repeat(9.0), ..Default::default() });
    assert!(game.run.has_player() && meshes(&game) > before, "the watcher's cone is not there");
}
