//! What a player calls keys and buttons.

use fyrox::{event::MouseButton, gui::message::KeyCode};
use strum::VariantNames;

/// Those of a gamepad that can be bound.
pub const BUTTONS: [&str; 14] =
    ["A", "B", "X", "Y", "LB", "RB", "LT", "RT", "L3", "R3", "Pad Up", "Pad Down", "Pad Left", "Pad Right"];

const CLICKS: [(MouseButton, &str); 5] = [
    (MouseButton::Left, "Left Click"),
    (MouseButton::Right, "Right Click"),
    (MouseButton::Middle, "Middle Click"),
    (MouseButton::Back, "Back Click"),
    (MouseButton::Forward, "Forward Click"),
];

/// `KeyW` is "W", and `ShiftLeft` is "Left Shift".
pub fn key_name(code: &str) -> String {
    if let Some(sign) = ["Key", "Digit"].iter().find_map(|kind| code.strip_prefix(kind)).filter(|rest| rest.len() == 1)
    {
        return sign.to_owned();
    }
    if let Some(way) = code.strip_prefix("Arrow") {
        return format!("{way} Arrow");
    }
    let sided = ["Left", "Right"].iter().find_map(|side| Some(format!("{side} {}", code.strip_suffix(side)?)));
    sided.unwrap_or_else(|| code.to_owned())
}

pub fn click_name(button: MouseButton) -> Option<&'static str> {
    CLICKS.iter().find(|(known, _)| *known == button).map(|(_, name)| *name)
}

/// All but those that pause the game or work its tools.
pub fn bindable_keys() -> Vec<String> {
    let is_taken = |code: &str| {
        matches!(code, "Escape" | "Unknown") || code.strip_prefix('F').is_some_and(|rest| rest.parse::<u8>().is_ok())
    };
    let keys = KeyCode::VARIANTS.iter().filter(|code| !is_taken(code)).map(|code| key_name(code));
    keys.chain(CLICKS.map(|(_, name)| name.to_owned())).collect()
}
