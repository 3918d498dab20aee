//! A long dogfight.

use super::{DT, FLOOR, allocations::HELD, scene_of};
use crate::{
    Action, Controls, Craft, Deed, Drone, Event, FlightEvent, add_thief,
    controls::{Assists, InputFrame},
    space::Vec3,
    tick::SceneRun,
};
use fyrox::{
    core::algebra::Vector2,
    scene::{base::BaseBuilder, pivot::PivotBuilder, transform::TransformBuilder},
};

#[test]
fn ten_minutes_of_fire_leave_nodes_and_memory_flat() {
    const MINUTE: u32 = 3600;
    let mut scene = scene_of(&[FLOOR, ([0.0, 20.0, 30.0], [12.0, 40.0, 12.0])]);
    let graph = &mut scene.graph;
    add_thief(graph);
    let at = |place: [f32; 3]| {
        BaseBuilder::new().with_local_transform(TransformBuilder::new().with_local_position(Vec3::from(place)).build())
    };
    let craft = PivotBuilder::new(at([0.0, 15.0, 0.0]).with_script(Craft::default())).build(graph).to_base();
    for x in [-60.0, -20.0, 20.0, 60.0] {
        PivotBuilder::new(at([x, 20.0, 60.0]).with_script(Drone::default())).build(graph);
    }
    let (mut run, mut controls, screen) = (SceneRun::default(), Controls::default(), Vector2::new(16.0, 9.0));
    run.story.order(Deed::Board { craft });
    let mut input = InputFrame {
        pointer: Some(Vector2::new(0.6, 0.35)),
        assists: Assists { aim_assist: 1.0, ..Default::default() },
        ..Default::default()
    };
    input.held.add(Action::Fire);
    controls.latch(input);

    let (mut counts, mut minutes) = ([0; 3], Vec::with_capacity(10));
    for tick in 1..=10 * MINUTE {
        run.begin(&mut scene.graph, &controls, DT, true);
        scene.update(screen, DT, Default::default());
        run.finish(&mut scene.graph, 16.0 / 9.0);
        if tick % 10 == 0 {
            run.draw(&mut scene.graph, 0.5, Vector2::zeros(), screen);
            run.finish(&mut scene.graph, 16.0 / 9.0);
        }
        for (count, name) in counts.iter_mut().zip([FlightEvent::Fire, FlightEvent::DroneFire, FlightEvent::DroneDown])
        {
            *count += u32::from(run.events.contains(&Event::Flight(name)));
        }
        if tick % MINUTE == 0 {
            minutes.push((scene.graph.node_count(), HELD.get()));
        }
    }
    println!("her shots, theirs and drones downed: {counts:?}; nodes and bytes after each minute: {minutes:?}");
    assert!(counts[0] > 7100 && counts[1] > 300 && counts[2] > 10);
    // The engine's channels take and give back a block now and then.
    assert!(minutes.iter().all(|(nodes, bytes)| *nodes == minutes[0].0 && (bytes - minutes[0].1).abs() < 16 << 10));
}
