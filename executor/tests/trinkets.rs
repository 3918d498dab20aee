//! It has a program to itself, since it changes the working directory.

use fyrox::engine::executor::Executor;
use magpie::Game;
use magpie_executor as _;
use magpie_kit::{Event, Project, achievements, tooling::LevelLoader};
use std::collections::{BTreeMap, BTreeSet};

#[test]
fn the_list_of_trinkets_for_browsers_is_that_of_the_levels() {
    std::env::set_current_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/..")).unwrap();
    fyrox::core::log::Log::set_log_info(false);
    let mut engine = Executor::new(None);
    engine.add_plugin(Game::kit());
    engine.add_plugin(Game::default());
    let (loader, mut found) = (LevelLoader::of(&engine, Game::kit().registry()), BTreeMap::<_, BTreeSet<_>>::new());
    for (file, _) in loader.world("data/levels/world.rgs".as_ref()).unwrap() {
        let graph = loader.read_scene(&file).unwrap().scene.graph;
        for (_, event) in achievements(&graph) {
            let Event::Trinket(id) = event else { continue };
            found.entry(graph[graph.get_root()].name_owned()).or_default().insert(id);
        }
    }
    let (listed, found) = (include_str!("../../game/src/trinkets.json"), serde_json::json!(found));
    assert!(serde_json::from_str(listed).ok().as_ref() == Some(&found), "game/src/trinkets.json should be:\n{found:#}");
}
