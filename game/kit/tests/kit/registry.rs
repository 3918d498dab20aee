//! What features register, rightly and wrongly.

use crate::{new_run, with};
use fyrox::scene::{
    base::BaseBuilder,
    pivot::{Pivot, PivotBuilder},
};
use magpie_kit::{
    Ability, Action, Device, Kit, MoveInfo, PlayerCamera, Post, Registry, Thief, camera, flight, prelude::*,
};
use magpie_playtest::check_registry;

#[test]
fn what_is_registered_wrongly_is_named() {
    let fault = |register: fn(&mut Registry)| {
        check_registry(&Kit::default().with(register).registry()).err().unwrap_or_default()
    };
    assert_eq!(fault(|it| it.action(Action::new("glide"), "g", "RB")), "");
    for (why, wanted) in [
        (fault(|it| _ = it.script::<Thief>("Hero")), "the script Hero has the same UUID as Thief"),
        (fault(|it| it.action(Action::new("glide"), "E", "RB")), "`glide`: `E` is taken by `interact`"),
        (fault(|it| it.action(Action::new("glide"), "G", "RBB")), "`RBB` cannot be used; did you mean `RB`?"),
        (fault(|it| it.action(Action::new("left"), "G", "RB")), "`left`: that name is taken"),
        (fault(|it| it.action(Action::new("Glide"), "G", "RB")), "small letters"),
        (fault(|it| it.move_info(MoveInfo::new("plunge"))), "the move `plunge`: that name is taken"),
        (fault(|it| it.measure("speed", |_| 0.0)), "the measure `speed`: that name is taken"),
        (fault(|it| it.measure("penned", |_| 0.0)), "the measure `penned`: that name is taken"),
        (fault(|it| it.trace_field("feet", |_| Some(0))), "the trace field `feet`: that name is taken"),
        (fault(|it| it.event_word("bell:")), "small letters"),
    ] {
        assert!(why.contains(wanted), "{why}");
    }
}

#[test]
fn a_script_is_attached_by_its_types_name_in_any_letter_case() {
    let (registry, mut node) = (Kit::basic().registry(), Node::new(Pivot::default()));
    assert!(registry.attach("playercamera", &mut node).is_ok() && node.has_script::<PlayerCamera>());
    assert_eq!(
        registry.attach("Mvoer", &mut node).unwrap_err(),
        "no script `Mvoer` is registered; did you mean `Mover`?"
    );
}

#[test]
fn a_game_has_only_the_buttons_of_its_features() {
    let names = |kit: Kit| Vec::from_iter(kit.host().preferences().bindings.actions().map(Action::name));
    assert_eq!(names(Kit::basic()), ["jump", "plunge", "interact", "recentre", "zoom_in", "zoom_out"]);
    assert_eq!(names(Kit::basic().with(flight::register))[6..], ["fire", "switch_flight"]);
}

#[test]
fn the_cameras_buttons_make_way_for_a_games_own() {
    let kit = Kit::basic().with(|registry: &mut Registry| registry.action(Action::new("reload"), "r", "RB"));
    let bindings = kit.host().preferences().bindings;
    assert_eq!(kit.registry().check(), Ok(()));
    assert_eq!(
        [bindings.get(Device::Keyboard, camera::RECENTRE), bindings.get(Device::Gamepad, camera::ZOOM_IN)],
        ["Y", "Pad Right"]
    );
}

#[test]
fn every_lesson_names_its_real_buttons() {
    let kit = Kit::default();
    let registry = kit.registry();
    let locked = Vec::from_iter(registry.moves().iter().filter(|info| info.starts_locked));
    assert_eq!(locked.len(), Ability::ALL.len());
    for info in locked {
        let text = kit.host().with_buttons(info.text);
        assert!(text.contains("[Space]") && !text.contains('{'), "{text}");
    }
}

#[test]
fn no_script_of_the_kit_starts_with_a_number_out_of_range() {
    let (post, mut graph) = (with(Post::default(), "seconds", f32::INFINITY), Graph::new());
    let node = PivotBuilder::new(BaseBuilder::new().with_script(post)).build(&mut graph);
    new_run().begin(&mut graph, &Default::default(), 0.1, true);
    let post = graph[node].try_get_script::<Post>().unwrap();
    post.get_resolve_path::<f32>("seconds", &mut |seconds| assert_eq!(*seconds.unwrap(), 3600.0));
}
