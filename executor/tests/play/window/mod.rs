//! The real window, driven by real key and mouse events, and judged by its pixels.

mod devices;
mod reloading;
mod saves;
mod screen;
mod stills;
mod story;
mod trials;
mod workbench;

use crate::running::{Scratch, assert_ends, executor, root};
use image::RgbImage;
use screen::{Screen, eventually, patch};

/// A wall that the camera passes behind when it turns right, and
/// a green post ahead of her.
const LEVEL: &str = "executor/tests/play/window/window.rgs";

fn silhouette(picture: &RgbImage) -> usize {
    patch(picture, |[red, green, blue]| green > red + 60 && green > 170 && blue > 170 && blue < green + 25).0
}

/// Her tail, scarf and crest.
fn her(picture: &RgbImage) -> (usize, [f32; 2]) {
    patch(picture, |[red, green, blue]| blue > 190 && red < 70 && green < blue - 50)
}

fn post(picture: &RgbImage) -> (usize, [f32; 2]) {
    patch(picture, |[red, green, blue]| green > 170 && green > blue + 60 && green > red + 60)
}

/// The red of a notice that something went wrong.
fn complaint(picture: &RgbImage) -> usize {
    patch(picture, |[red, green, blue]| red > 100 && green < 30 && blue < 40).0
}

/// A held pointer cannot leave the window.
fn is_pointer_held(screen: &Screen, window: &str) -> bool {
    screen.xdotool(&format!("windowmove {window} 100 0 mousemove 5 5"));
    let is_held = !screen.xdotool("getmouselocation").starts_with("x:5 ");
    screen.xdotool(&format!("windowmove {window} 0 0"));
    is_held
}

#[test]
fn she_runs_the_camera_turns_and_the_silhouette_shows_only_behind_a_wall() {
    let (screen, scratch) = (Screen::new(), Scratch::new());
    let game = screen.open(executor().args(["--level", LEVEL]), &scratch);
    let window = &game.window;
    let in_the_middle = |picture: &RgbImage| her(picture).0 > 40 && (her(picture).1[0] - 320.0).abs() < 20.0;
    let open = screen.wait_for("her in the open", in_the_middle);
    assert_eq!(silhouette(&open), 0, "she hides parts of herself, which is no reason for a silhouette");

    eventually("the pointer captured", || is_pointer_held(&screen, window).then_some(()));
    // 0.12 degrees a count, so this is a quarter turn to the right.
    screen.xdotool("mousemove_relative 250 0 mousemove_relative 250 0 mousemove_relative 250 0");
    let hidden = screen.wait_for("her silhouette behind the wall", |picture| silhouette(picture) > 400);
    assert_eq!(her(&hidden).0, 0, "the wall should hide her");

    screen.xdotool("mousemove_relative -- -250 0 mousemove_relative -- -250 0 mousemove_relative -- -250 0");
    let back = screen.wait_for("her in the open again", |picture| in_the_middle(picture) && silhouette(picture) == 0);
    screen.xdotool("keydown w");
    let nearer = screen.wait_for("the post much nearer", |picture| post(picture).0 > 3 * post(&back).0);
    assert!(post(&back).0 > 20 && silhouette(&nearer) == 0);
    screen.xdotool("keyup w keydown a");
    screen.wait_for("her on the right while she runs left", |picture| her(picture).1[0] > 385.0);

    // The key is still down when the window loses focus, and its release goes elsewhere.
    let elsewhere = screen.xdotool("search --maxdepth 0 --name ");
    screen.xdotool(&format!("windowfocus {elsewhere}"));
    eventually("the pointer released with the focus", || (!is_pointer_held(&screen, window)).then_some(()));
    screen.xdotool(&format!("keyup a windowfocus {window} mousemove 320 180 click 1"));
    screen.wait_for("her back in the middle", in_the_middle);
    eventually("the pointer captured by a click", || is_pointer_held(&screen, window).then_some(()));

    screen.xdotool("key F1 keydown s");
    screen.wait_for("her left behind by the free camera", |picture| her(picture).0 < her(&open).0 / 4);
    screen.xdotool("keyup s key F1");
    screen.wait_for("her camera back", |picture| in_the_middle(picture) && her(picture).0 > her(&open).0 / 2);
    screen.xdotool("key Escape");
    eventually("the pointer released by Esc", || (!is_pointer_held(&screen, window)).then_some(()));
}

#[test]
fn a_screenshot_shows_only_her_hidden_half_as_a_silhouette() {
    let (screen, scratch) = (Screen::new(), Scratch::new());
    // The wall's edge is on the line from the camera through her.
    let wall = "[[block]]\ncentre = [-2, 2, -2]\nsize = [4, 4, 0.2]\nlayer = 'prop'";
    let playtest = scratch.write("half.toml", format!("seconds = 0.2\nscene = {:?}\n{wall}", root().join(LEVEL)));
    let mut game = executor();
    assert_ends(
        game.env("DISPLAY", &screen.display)
            .arg("playtest")
            .arg(playtest)
            .arg("--screenshot")
            .arg(scratch.path("half.png")),
        0,
        "1 passed",
    );
    let picture = image::open(scratch.path("half.png")).unwrap().into_rgb8();
    let (width, height) = picture.dimensions();
    let [left, right] =
        [0, width / 2 + 2].map(|x| image::imageops::crop_imm(&picture, x, 0, width / 2 - 2, height).to_image());
    assert!(
        her(&left).0 > 100 && silhouette(&left) == 0,
        "{} of her and {} of silhouette",
        her(&left).0,
        silhouette(&left)
    );
    assert!(
        her(&right).0 == 0 && silhouette(&right) > 2000,
        "{} of her and {} of silhouette",
        her(&right).0,
        silhouette(&right)
    );
}
