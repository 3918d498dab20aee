//! What the player's layout prints on each key. winit tells that only of a key that is pressed.

use fyrox::{keyboard::PhysicalKey, utils::translate_key_to_ui};
use magpie_core::controls::names::key_name;

/// Each key that has a Latin letter on it, by its name in bindings. Empty where the system cannot be asked.
/// `display` names an X server other than the usual one.
pub fn key_letters(display: Option<&str>) -> Vec<(String, char)> {
    let named = |(key, sign): (PhysicalKey, u32)| {
        let PhysicalKey::Code(key) = key else { return None };
        let letter = char::from_u32(sign).filter(char::is_ascii_alphabetic)?;
        Some((key_name(translate_key_to_ui(key).as_ref()), letter))
    };
    signs(display).unwrap_or_default().into_iter().filter_map(named).collect()
}

/// Those of the keyboard's three rows of letters.
#[cfg(any(target_os = "linux", windows))]
fn keys() -> impl Iterator<Item = (PhysicalKey, u32)> {
    use fyrox::platform::scancode::PhysicalKeyExtScancode;
    (16..=53).map(|scancode| (PhysicalKey::from_scancode(scancode), scancode))
}

/// A Wayland desktop gives its layout to its X server too.
#[cfg(target_os = "linux")]
fn signs(display: Option<&str>) -> Option<Vec<(PhysicalKey, u32)>> {
    use x11rb::protocol::xproto::ConnectionExt;
    let (server, _) = x11rb::connect(display).ok()?;
    // X numbers keys from 8.
    let layout = server.get_keyboard_mapping(8, 64).ok()?.reply().ok()?;
    let sign = |scancode: u32| layout.keysyms.get(scancode as usize * usize::from(layout.keysyms_per_keycode)).copied();
    keys().map(|(key, scancode)| Some((key, sign(scancode)?))).collect()
}

#[cfg(windows)]
fn signs(_: Option<&str>) -> Option<Vec<(PhysicalKey, u32)>> {
    #[link(name = "user32")]
    unsafe extern "system" {
        safe fn MapVirtualKeyW(code: u32, kind: u32) -> u32;
    }
    // A letter's virtual key is its capital.
    const SCANCODE_TO_VIRTUAL_KEY: u32 = 1;
    Some(keys().map(|(key, scancode)| (key, MapVirtualKeyW(scancode, SCANCODE_TO_VIRTUAL_KEY))).collect())
}

#[cfg(not(any(target_os = "linux", windows)))]
fn signs(_: Option<&str>) -> Option<Vec<(PhysicalKey, u32)>> {
    None
}
