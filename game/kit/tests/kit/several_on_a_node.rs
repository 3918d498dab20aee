//! A node may have any number of each script that sets off cues.

use crate::{Game, with};
use fyrox::scene::{base::BaseBuilder, pivot::PivotBuilder};
use magpie_core::{Action, Deed, InputFrame, space::Vec3, tuning::prelude::*};
use magpie_story::{Cue, Listener, Prompt, Reaction, Story, Trigger, Unseen, Usable};

fn completing(quest: &str) -> Vec<Cue> {
    vec![Cue { deed: Deed::Complete { quest: quest.to_owned() }, ..Default::default() }]
}

/// With one node, just in front of her, that has these.
fn game_with<S: ScriptTrait>(scripts: impl IntoIterator<Item = S>) -> Game {
    let mut game = Game::new();
    let node = PivotBuilder::new(scripts.into_iter().fold(BaseBuilder::new(), BaseBuilder::with_script));
    let node = node.build(&mut game.scene.graph);
    game.scene.graph[node].set_position(Vec3::new(0.0, 1.0, 0.4));
    game.play(30, 0.0);
    game
}

fn quests(game: &Game) -> Vec<String> {
    Vec::from_iter(game.run.progress.quests.clone())
}

fn prompt(game: &Game) -> Option<Prompt<'_>> {
    game.run.states.get::<Story>()?.prompt(&game.scene.graph, &game.run.progress)
}

#[test]
fn each_trigger_fires() {
    let triggers = ["a", "b"].map(|quest| with(Trigger::default(), "cues", completing(quest)));
    assert_eq!(quests(&game_with(triggers)), ["a", "b"]);
}

#[test]
fn each_unseen_change_happens() {
    let changes = ["a", "b"].map(|quest| with(Unseen::default(), "quest", quest.to_owned()));
    assert_eq!(quests(&game_with(changes)), ["a", "b"]);
}

#[test]
fn each_listener_reacts() {
    let mut game = game_with(["b", "c"].map(|quest| {
        let reaction = Reaction { quests: vec!["a".to_owned()], cues: completing(quest), ..Default::default() };
        with(Listener::default(), "reactions", vec![reaction])
    }));
    game.run.deeds.push(Deed::Complete { quest: "a".to_owned() });
    game.play(1, 0.0);
    assert_eq!(quests(&game), ["a", "b", "c"]);
}

#[test]
fn a_thing_has_one_use_after_another() {
    let uses =
        ["burn", "read"].map(|verb| with(with(Usable::default(), "verb", verb.to_owned()), "cues", completing(verb)));
    let [burn, read] = uses;
    let (burn, read) = (with(burn, "when.needs", vec!["read".to_owned()]), with(read, "when.until", "read".to_owned()));
    let mut game = game_with([with(burn, "not_yet", "Read it first".to_owned()), read]);
    let mut press = InputFrame::default();
    press.struck.add(Action::Interact);
    for (verb, done) in [("read", &["read"][..]), ("burn", &["burn", "read"])] {
        assert_eq!(prompt(&game), Some(Prompt::Ready { verb }));
        game.tick(press);
        assert_eq!(quests(&game), done);
        game.play(1, 0.0);
    }
    assert_eq!(prompt(&game), Some(Prompt::Used));
}
