//! What the system says of the keyboard and the focus.

use super::{her, screen::Screen, story::is_menu};
use crate::running::{Scratch, executor, root};
use magpie_kit::tooling::key_letters;

#[test]
fn keys_are_named_as_the_layout_prints_them_before_any_is_pressed() {
    let screen = Screen::new();
    for (layout, wanted) in [("fr", "zqsdw"), ("de", "wasdy"), ("us", "wasdz"), ("ru", "")] {
        screen.set_layout(layout);
        let letters = key_letters(Some(&screen.display));
        let printed = |key| letters.iter().find(|(name, _)| name == key).map(|(_, letter)| letter);
        assert_eq!(String::from_iter(["W", "A", "S", "D", "Z"].into_iter().filter_map(printed)), wanted);
    }
}

#[test]
fn going_to_another_window_pauses_a_visit() {
    let (screen, scratch) = (Screen::new(), Scratch::with_data());
    let small = std::fs::read(root().join(super::LEVEL)).unwrap();
    ["keep", "courtyard"].iter().for_each(|level| _ = scratch.write(&format!("data/levels/{level}.rgs"), &small));
    std::fs::remove_file(scratch.path("data/levels/world.rgs")).unwrap();
    let _game = screen.open(executor().current_dir(scratch.path("")), &scratch);
    screen.wait_for("the title before a visit", is_menu);
    screen.xdotool("key Down key Down key Return key Return");
    screen.wait_for("her on a visit", |picture| !is_menu(picture) && her(picture).0 > 40);
    screen.xdotool(&format!("windowfocus {}", screen.xdotool("search --maxdepth 0 --name ")));
    screen.wait_for("the visit paused", is_menu);
}
