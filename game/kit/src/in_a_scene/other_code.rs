//! What another game's own code may do with her.

use super::{DT, FLOOR, scene_of};
use crate::{
    PlayerCamera, Thief, add_thief,
    controls::{Controls, Request},
    space::{self, Vec3, position_of, rotation},
    tick::SceneRun,
};
use fyrox::{
    core::{algebra::Vector2, pool::Handle},
    scene::{
        Scene,
        base::BaseBuilder,
        camera::CameraBuilder,
        node::Node,
        rigidbody::{RigidBody, RigidBodyBuilder},
    },
};

struct Game {
    scene: Scene,
    run: SceneRun,
    body: Handle<Node>,
}

impl Game {
    /// With the kit's thief at rest on a floor.
    fn new() -> Self {
        let mut scene = scene_of(&[FLOOR]);
        let root = add_thief(&mut scene.graph);
        let (body, _) = scene.graph.find_first_by_script::<Thief>(root).unwrap();
        let mut game = Self { scene, run: SceneRun::default(), body };
        game.play(10, 0.0);
        game
    }

    /// Returns where her feet are at the end.
    fn play(&mut self, ticks: u32, forward: f32) -> Vec3 {
        let mut controls = Controls::default();
        controls.latch(Request { movement: Vector2::y() * forward, ..Default::default() });
        for _ in 0..ticks {
            self.run.begin(&mut self.scene.graph, &controls, DT, true);
            self.scene.update(Vector2::new(16.0, 9.0), DT, Default::default());
            self.run.finish(&mut self.scene.graph, 16.0 / 9.0);
        }
        position_of(&self.scene.graph, self.body)
    }

    fn throw(&mut self, velocity: Vec3) {
        self.scene.graph[self.body.to_variant::<RigidBody>()].set_lin_vel(velocity);
    }
}

#[test]
fn a_bare_body_is_enough_and_any_camera_steers_it() {
    let mut scene = scene_of(&[FLOOR]);
    let body =
        RigidBodyBuilder::new(BaseBuilder::new().with_script(Thief::default())).build(&mut scene.graph).to_base();
    let camera = CameraBuilder::new(BaseBuilder::new()).build(&mut scene.graph);
    scene.graph[camera].set_rotation(rotation(20.0, 90.0, 0.0));
    let feet = Game { scene, run: SceneRun::default(), body }.play(62, 1.0);
    assert!((feet - Vec3::x() * 6.5).norm() < 0.1, "{feet:?}");
}

#[test]
fn a_throw_from_outside_is_not_clipped_and_lifts_her() {
    let mut game = Game::new();
    game.throw(Vec3::new(0.0, 15.0, 20.0));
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
    let pose = game.scene.graph[game.run.rig()].try_get_script::<PlayerCamera>().unwrap().pose();
    assert!((pose.focus() - place - Vec3::y() * 1.9).norm() < 0.01 && pose.length == 5.0, "{pose:?}");
}
