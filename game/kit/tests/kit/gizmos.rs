//! What the editor draws.

use fyrox::{
    core::color::Color,
    scene::{debug::SceneDrawingContext, graph::Graph},
};
use magpie_kit::{
    Ability, Kit, add_thief,
    space::{UP, Vec3},
};

#[test]
fn the_thiefs_arcs_are_as_high_and_as_long_as_her_moves() {
    let (mut graph, mut drawn) = (Graph::new(), SceneDrawingContext::default());
    let root = add_thief(&mut graph);
    Kit::default().registry().draw_gizmos(&graph, root, &mut drawn);
    let furthest = |colour: Color| {
        let ends = drawn.lines.iter().filter(|line| line.color == colour).map(|line| line.end);
        ends.fold(Vec3::zeros(), |most, end| most.sup(&end))
    };
    let [jump, kicks, plunge, grab, dash] =
        [Color::WHITE].into_iter().chain(Ability::ALL.iter().map(|it| it.hue())).map(furthest).collect::<Vec<_>>()[..]
    else {
        panic!("a new ability needs its figure here")
    };
    for (drawn, wanted) in [(jump.y, 2.0), (kicks.y, 2.0 + 3.0 * 1.8), (plunge.y, 4.2), (grab.y, 3.85)] {
        assert!((drawn - wanted).abs() < 0.05, "{drawn} m, not {wanted}");
    }
    assert!(dash.z > jump.z + 5.7);
    let orbit = drawn.lines.iter().filter(|line| ((line.end - UP * 1.9).norm() - 5.0).abs() < 1e-3);
    assert!(orbit.count() > 100);
}
