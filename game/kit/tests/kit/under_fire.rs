//! A long dogfight.

use super::{DT, FLOOR, allocations::HELD, scene_of};
use crate::new_run;
use fyrox::{
    core::algebra::Vector2,
    scene::{base::BaseBuilder, pivot::PivotBuilder, transform::TransformBuilder},
};
use magpie_core::{Assists, Controls, Deed, Event, FrameRequest, InputFrame, space::Vec3};
use magpie_flight::{Craft, Drone, FlightEvent};
use magpie_kit::add_thief;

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
    let (mut run, mut controls, screen) = (new_run(), Controls::default(), Vector2::new(16.0, 9.0));
    run.deeds.push(Deed::Board { craft });
    let mut input = InputFrame {
        pointer: Some(Vector2::new(0.6, 0.35)),
        assists: Assists { aim_assist: 1.0, ..Default::default() },
        ..Default::default()
    };
    input.held.add(magpie_kit::flight::FIRE);
    controls.latch(input);

    let (mut counts, mut minutes) = ([0; 3], Vec::with_capacity(10));
    for tick in 1..=10 * MINUTE {
        run.begin(&mut scene.graph, &controls, DT, true);
        scene.update(screen, DT, Default::default());
        run.finish(&mut scene.graph, 16.0 / 9.0);
        if tick % 10 == 0 {
            run.draw(&mut scene.graph, FrameRequest { share: 0.5, screen, ..Default::default() });
            run.finish(&mut scene.graph, 16.0 / 9.0);
        }
        for (count, name) in counts.iter_mut().zip([FlightEvent::Fire, FlightEvent::DroneFire, FlightEvent::DroneDown])
        {
            *count += u32::from(run.events.contains(&Event::custom(name)));
        }
        if tick % MINUTE == 0 {
            minutes.push((scene.graph.node_count(), HELD.get()));
        }
    }
    assert!(counts[0] > 7100 && counts[1] > 300 && counts[2] > 10, "her shots, theirs and drones downed: {counts:?}");
    // The engine's channels take and give back a block now and then.
    assert!(
        minutes.iter().all(|(nodes, bytes)| *nodes == minutes[0].0 && (bytes - minutes[0].1).abs() < 16 << 10),
        "{minutes:?}"
    );
}
