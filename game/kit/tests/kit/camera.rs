//! The camera as code works it, and what a trace does not show of it.

use crate::{Game, add_block, with};
use fyrox::{
    core::{
        algebra::Vector2,
        math::curve::{Curve, CurveKey, CurveKeyKind},
    },
    scene::{base::BaseBuilder, mesh::Mesh, pivot::PivotBuilder, transform::TransformBuilder},
};
use magpie_core::world::Layer;
use magpie_kit::{
    Action, CameraReport, Deed, FrameRequest, InputFrame, LockTarget, PlayerCamera, Rig, Shake, Shot, Solid, Tremor,
    prelude::*,
    scripts::{script, script_mut},
    space::{self, Vec3},
};

impl Game {
    fn camera(&mut self) -> &mut PlayerCamera {
        script_mut(&mut self.scene.graph, self.run.index.camera).unwrap()
    }

    fn report(&self) -> CameraReport {
        self.run.camera(&self.scene.graph).unwrap().report()
    }

    fn add_at(&mut self, position: [f32; 3], base: BaseBuilder) -> Handle<Node> {
        let place = TransformBuilder::new().with_local_position(position.into()).build();
        PivotBuilder::new(base.with_local_transform(place)).build(&mut self.scene.graph).to_base()
    }
}

#[test]
fn code_sets_and_reads_the_view_of_any_target() {
    let mut game = Game::new();
    let statue = game.add_at([20.0, 0.0, 0.0], BaseBuilder::new());
    let camera = game.camera();
    camera.set_target(statue);
    camera.set_yaw(450.0);
    camera.set_pitch(200.0);
    camera.set_distance(14.0);
    camera.set_yaw(f32::NAN);
    camera.snap();
    game.play(1, 0.0);
    let (camera, near) = (game.camera(), |one: f32, other: f32| (one - other).abs() < 0.01);
    assert!(near(camera.yaw(), 90.0) && near(camera.pitch(), 75.0) && near(camera.distance(), 14.0));
    assert!(camera.target() == statue && near(camera.pose().length, 14.0) && near(camera.pose().focus().x, 20.0));
}

#[test]
fn recentring_with_a_snap_is_done_at_once() {
    let mut game = Game::new();
    game.camera().set_yaw(120.0);
    game.play(1, 0.0);
    game.camera().set_pitch(50.0);
    game.camera().recentre();
    game.camera().snap();
    game.play(1, 0.0);
    assert!(game.camera().yaw().abs() < 0.01 && (game.camera().pitch() - 15.0).abs() < 0.01);
}

#[test]
fn in_first_person_a_lock_on_looks_straight_at_its_target() {
    let mut game = Game::new();
    let marker = game.add_at([0.0; 3], BaseBuilder::new());
    let target =
        game.add_at([5.0, 1.5, 5.0], BaseBuilder::new().with_script(with(LockTarget::default(), "marker", marker)));
    game.camera().use_rig(Rig::FirstPerson);
    game.camera().lock_on(Some(target));
    game.play(120, 0.0);
    assert!((game.camera().yaw() - 45.0).abs() < 0.1 && game.camera().pitch().abs() < 0.1);
    assert!(game.scene.graph[marker].visibility());
    game.scene.graph[target].set_enabled(false);
    game.play(2, 0.0);
    assert!(game.camera().locked_on().is_none() && !game.scene.graph[marker].visibility());
}

#[test]
fn a_new_target_and_a_new_rig_are_blended_to() {
    let mut game = Game::new();
    let statue = game.add_at([12.0, 0.0, 0.0], BaseBuilder::new());
    game.camera().set_target(statue);
    game.camera().use_rig(Rig::SpringArm);
    for _ in 0..90 {
        let before = game.report().pose.position();
        game.play(1, 0.0);
        assert!((game.report().pose.position() - before).norm() < 0.3);
    }
    assert!((game.report().pose.focus().x - 12.0).abs() < 0.01 && game.report().pose.length == 3.0);
}

#[test]
fn a_shot_from_code_blends_by_its_own_curve() {
    let mut game = Game::new();
    let keys = [(0.0, 0.0), (0.5, 0.9), (1.0, 1.0)].map(|(x, y)| CurveKey::new(x, y, CurveKeyKind::Linear));
    let shot = with(Shot::default(), "curve", Curve::from(keys.to_vec()));
    let shot = game.add_at([10.0, 3.0, 0.0], BaseBuilder::new().with_script(shot));
    game.camera().play_shot(shot);
    game.play(30, 0.0);
    assert!((game.report().pose.position().x - 9.0).abs() < 0.01);
    game.camera().end_shot(shot);
    game.play(40, 0.0);
    assert!(game.report().pose.position().x.abs() < 0.01);
}

#[test]
fn over_the_shoulder_she_faces_the_view_and_it_names_what_it_points_at() {
    let mut game = Game::new();
    let [_behind_her, ahead] = [-2.0, 8.0]
        .map(|z| add_block(([-0.65, 1.5, z], [if z < 0.0 { 0.1 } else { 3.0 }, 3.0, 0.1]), &mut game.scene.graph));
    game.camera().use_rig(Rig::Shoulder);
    game.camera().set_pitch(0.0);
    game.play(120, 0.0);
    let graph = &game.scene.graph;
    let aim = |range| script::<PlayerCamera>(graph, game.run.index.camera).unwrap().aim(graph, range);
    assert!(aim(20.0).is_some_and(|aim| aim.node == ahead && (aim.point.z - 7.95).abs() < 0.01) && aim(5.0).is_none());

    game.camera().set_yaw(40.0);
    (0..30).for_each(|_| game.tick(InputFrame { movement: Vector2::x(), ..Default::default() }));
    assert!((game.run.player(&game.scene.graph).facing - 40.0).abs() < 0.01);
}

#[test]
fn a_shake_fades_with_distance_and_leaves_her_aim_alone() {
    let rumble_at = |metres: f32, is_a_deed: bool| {
        let mut game = Game::new();
        let tremor = BaseBuilder::new().with_script(with(Tremor::default(), "event", "Jump ".to_owned()));
        let tremor = game.add_at([metres, 0.0, 0.0], tremor);
        game.run.deeds.extend(is_a_deed.then_some(Deed::Shake { tremor }));
        game.tick(InputFrame::default().holding(Action::Jump, !is_a_deed));
        let report = game.report();
        assert!(report.heading == 0.0 && (report.pose_on_screen.pitch != report.pose.pitch) == (metres < 25.0));
        report.rumble
    };
    for (metres, wanted) in [(0.0, 0.96), (12.5, 0.48), (30.0, 0.0)] {
        assert!([true, false].iter().all(|is_a_deed| (rumble_at(metres, *is_a_deed) - wanted).abs() < 0.02));
    }
}

#[test]
fn a_shake_that_is_no_number_or_has_no_end_is_ignored() {
    let mut game = Game::new();
    let nowhere = Shake::new(1.0, 1.0).at(Vec3::repeat(f32::NAN), 5.0);
    for shake in [Shake::new(f32::NAN, 1.0), Shake::new(1.0, f32::INFINITY), Shake::new(1.0, 0.0), nowhere] {
        game.camera().shake(shake);
    }
    game.play(2, 0.0);
    assert_eq!(game.report().rumble, 0.0);
}

#[test]
fn a_prop_in_the_way_fades_and_comes_back_and_a_wall_does_not() {
    for (layer, fades) in [(Layer::Prop, true), (Layer::Solid, false)] {
        let mut game = Game::new();
        let post = add_block(([0.0, 2.0, -3.5], [0.4, 4.0, 0.4]), &mut game.scene.graph);
        *script_mut::<Solid>(&mut game.scene.graph, post).unwrap().layer = layer;
        let material = |game: &Game| game.scene.graph[post.to_variant::<Mesh>()].surfaces()[0].material().clone();
        let (own, request) = (material(&game), FrameRequest { screen: Vector2::new(16.0, 9.0), ..Default::default() });
        let is_faded_after = |game: &mut Game, ticks| {
            let mut is_faded = false;
            for _ in 0..ticks {
                game.play(1, 0.0);
                game.run.draw(&mut game.scene.graph, request);
                is_faded = material(game) != own;
                game.run.finish(&mut game.scene.graph, 16.0 / 9.0);
                assert!(material(game) == own);
            }
            is_faded
        };
        assert_eq!(is_faded_after(&mut game, 20), fades);
        space::set_position(&mut game.scene.graph, post, Vec3::new(9.0, 2.0, 0.0));
        assert!(!is_faded_after(&mut game, 40));
    }
}

#[test]
fn a_group_of_values_that_a_stored_camera_lacks_follows_its_prefab() {
    let mut writer = Visitor::new();
    drop(writer.enter_region("Camera").unwrap());
    let mut reader = Visitor::load_from_memory(&writer.save_binary_to_vec().unwrap()).unwrap();
    let (mut instance, prefab) =
        (PlayerCamera::default(), with(PlayerCamera::default(), "shoulder.aside.offset", 2.0f32));
    instance.visit("Camera", &mut reader).unwrap();
    fyrox::core::variable::try_inherit_properties(&mut instance, &prefab, &[]).unwrap();
    let mut offset = None;
    instance.get_resolve_path::<f32>("shoulder.aside.offset", &mut |it| offset = it.ok().copied());
    assert_eq!(offset, Some(2.0));
}
