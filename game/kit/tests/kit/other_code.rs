//! What another game's own code may do with her.

use super::{FLOOR, Game, scene_of};
use crate::new_run;
use fyrox::scene::{
    base::BaseBuilder,
    camera::CameraBuilder,
    graph::Graph,
    rigidbody::{RigidBody, RigidBodyBuilder},
};
use magpie_character::Thief;
use magpie_core::space::{self, Vec3, rotation};
use magpie_runtime::ActiveScene;

#[test]
fn a_bare_body_is_enough_and_any_camera_steers_it() {
    let mut scene = scene_of(&[FLOOR]);
    let body =
        RigidBodyBuilder::new(BaseBuilder::new().with_script(Thief::default())).build(&mut scene.graph).to_base();
    let camera = CameraBuilder::new(BaseBuilder::new()).build(&mut scene.graph);
    scene.graph[camera].set_rotation(rotation(20.0, 90.0, 0.0));
    let feet = Game { scene, run: new_run(), body }.play(62, 1.0);
    assert!((feet - Vec3::x() * 6.5).norm() < 0.1, "{feet:?}");
}

#[test]
fn a_throw_from_outside_is_not_clipped_and_lifts_her() {
    let mut game = Game::new();
    game.scene.graph[game.body.to_variant::<RigidBody>()].set_lin_vel(Vec3::new(0.0, 15.0, 20.0));
    let feet = game.play(30, 1.0);
    assert!(feet.y > 4.0 && feet.z > 9.0, "{feet:?}");
}

#[test]
fn after_a_teleport_the_camera_is_settled_at_once() {
    let mut game = Game::new();
    game.play(60, 1.0);
    let place = Vec3::new(30.0, 0.0, -20.0);
    space::set_position(&mut game.scene.graph, game.body, place);
    assert!((game.play(1, 0.0) - place).norm() < 0.01);
    let pose = game.run.camera(&game.scene.graph).unwrap().report().pose;
    assert!((pose.focus() - place - Vec3::y() * 1.9).norm() < 0.01 && pose.length == 5.0, "{pose:?}");
}

#[test]
fn after_any_pauses_physics_is_as_the_game_left_it() {
    let (mut running, mut graph) = (ActiveScene::default(), Graph::new());
    for is_on in [true, false, false, true] {
        *graph.physics.enabled = is_on;
        for hold in [true, true, false, false, true, false] {
            running.hold_physics(&mut graph, hold);
            assert_eq!(*graph.physics.enabled, is_on && !hold);
        }
    }
}
