//! Platforms as a designer builds them: a Mover, with blocks below it.

use super::{DT, Game, add_block, with};
use fyrox::{
    graph::SceneGraph,
    scene::{base::BaseBuilder, rigidbody::RigidBodyBuilder},
};
use magpie_core::{
    space::{self, Vec3, position_of, rotation},
    world::Mover,
};

#[test]
fn an_arm_turns_evenly_about_its_pivot_and_she_stays_on_its_end() {
    for spin in [0.0, 15.0, 37.0, -90.0, 120.0, 180.0] {
        let mut game = Game::new();
        let graph = &mut game.scene.graph;
        let mover = with(Mover::default(), "spin", spin);
        let pivot = RigidBodyBuilder::new(BaseBuilder::new().with_script(mover)).build(graph).to_base();
        let arm = add_block(([0.0, 0.5, 3.0], [2.0, 1.0, 6.0]), graph);
        graph.link_nodes(arm, pivot);
        game.play(3, 0.0);
        let turn = space::rotation_of(&game.scene.graph, pivot);
        space::set_position(&mut game.scene.graph, game.body, turn * Vec3::new(0.0, 1.0, 5.0));
        let start = game.play(30, 0.0);
        for tick in 1..=1500u16 {
            let (feet, goal) = (game.play(1, 0.0), rotation(0.0, spin * DT * f32::from(tick), 0.0) * start);
            assert!((feet - goal).norm() < 0.05, "{spin} degrees a second, tick {tick}: {feet:?} is not {goal:?}");
            let end = space::transform_of(&game.scene.graph, pivot).transform_point(&[0.0, 1.0, 5.0].into());
            assert!((feet - end.coords).norm() < 0.2, "{spin} degrees a second, tick {tick}: {feet:?} is not {end:?}");
            assert!(position_of(&game.scene.graph, pivot).norm() < 0.005);
        }
    }
}
