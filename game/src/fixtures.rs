//! The player's files, as each format version stored them, open whole.

use crate::{
    saves::Save,
    scores::Scores,
    settings::{Setting, Settings},
    store::{Store, Stored},
    trials::Records,
};
use magpie_kit::{Action, Device};
use serde_json::{Value, json};
use std::{fs, path::Path};

/// A copy, since opening a file may write to its folder.
fn user_folder(version: u32, file: &str) -> (tempfile::TempDir, String) {
    let text = fs::read_to_string(Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("../fixtures/{version}/{file}")))
        .unwrap();
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join(file), &text).unwrap();
    (folder, text)
}

/// A later version may add keys.
fn holds(opened: &Value, stored: &Value) -> bool {
    match stored {
        Value::Object(keys) => keys.iter().all(|(key, value)| holds(&opened[key], value)),
        Value::Array(items) => items.iter().enumerate().all(|(index, item)| holds(&opened[index], item)),
        _ => opened == stored,
    }
}

fn assert_opens_whole<T: Stored>(version: u32) {
    let (folder, text) = user_folder(version, &T::file(""));
    let (opened, notice) = Store::<T>::in_folder(folder.path()).load();
    let (opened, stored) = (json!(opened), serde_json::from_str::<Value>(&text).unwrap());
    assert!(notice.is_none() && holds(&opened, &stored["game"]), "{notice:?} {opened:#}");
}

#[test]
fn a_save_and_a_score_table_of_format_1() {
    assert_opens_whole::<Save>(1);
    assert_opens_whole::<Scores>(1);
}

#[test]
fn the_trials_of_format_2() {
    assert_opens_whole::<Records>(2);
}

#[test]
fn settings_of_format_1() {
    let (folder, text) = user_folder(1, "settings.toml");
    let (settings, faults) = Settings::load(folder.path());
    assert_eq!(faults, [""; 0]);
    let stored: toml_edit::DocumentMut = text.parse().unwrap();
    let mut count = 0;
    for (&setting, about) in Setting::ALL.iter().map(|setting| (setting, setting.about())) {
        if let Some(value) = stored[about.section].get(about.key).and_then(|item| item.as_value()) {
            assert_eq!(about.kind.write(settings.get(setting)).to_string(), value.to_string().trim(), "{setting:?}");
            count += 1;
        }
    }
    assert_eq!(count, 22);
    assert_eq!(settings.bindings.get(Device::Keyboard, Action::Jump), "J");
    assert_eq!(settings.bindings.get(Device::Gamepad, Action::Jump), "RB");
    // A button that is newer than the file takes what that leaves free.
    assert_eq!(settings.bindings.get(Device::Gamepad, magpie_kit::camera::ZOOM_IN), "A");
}
