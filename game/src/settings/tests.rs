use super::*;
use magpie_kit::Action;
use rand::{Rng, SeedableRng, rngs::StdRng};
use std::fs;

fn load(bytes: impl AsRef<[u8]>) -> (Settings, Vec<String>, tempfile::TempDir) {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("settings.toml"), bytes).unwrap();
    let (settings, faults) = Settings::load(folder.path());
    (settings, faults, folder)
}

fn first_file() -> String {
    let folder = tempfile::tempdir().unwrap();
    let (settings, faults) = Settings::load(&folder.path().join("new"));
    assert!(faults.is_empty());
    fs::read_to_string(settings.file).unwrap()
}

#[test]
fn the_first_file_lists_the_defaults_however_it_is_then_saved() {
    let text = first_file();
    assert!(
        text.contains("field_of_view = 60\n") && text.contains("jump = \"Space\"") && text.contains("jump = \"A\"")
    );
    let text = text.replace("music = 100", "Music\t=\t35.0").replace('\n', "\r\n");
    let wide: Vec<_> = format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let mut defaults = magpie_kit::Kit::default().host().preferences();
    // The kit's own is none, so that a playtest hits only what it points at.
    defaults.assists.aim_assist = 0.6;
    for bytes in [format!("\u{feff}{text}").into_bytes(), wide] {
        let (settings, faults, _) = load(bytes);
        assert_eq!((faults, settings.preferences()), (vec![], defaults.clone()));
        assert_eq!(settings.get(Setting::MusicVolume), 35.0);
    }
}

#[test]
fn a_bad_value_is_named_and_the_rest_are_kept() {
    for (line, wanted) in [
        ("mouse_x = 9000", "camera.mouse_x: 9000 is not a number from 10 to 400"),
        ("mouse_x = nan # why not", "camera.mouse_x: nan is not a number from 10 to 400"),
        ("invert_mouse_y = 'yes'", "camera.invert_mouse_y: 'yes' is not true or false"),
        ("mosue_x = 50", "camera.mosue_x: there is no such setting; did you mean `camera.mouse_x`?"),
        ("mouse_x = fast", "line 3: `mouse_x = fast` is left out"),
        ("mouse_x = [1,", "line 3: `mouse_x = [1,` is left out"),
        ("mouse_x = \"\"\"", "line 3: `mouse_x = \"\"\"` is left out"),
        ("stick_x = 20", "line 3: `stick_x = 20` is left out"),
    ] {
        let (settings, faults, _) =
            load(format!("[camera]\nstick_x = 50\n{line}\nstick_y = 70\n[keyboard]\njump = 'j'\n"));
        assert!(faults.len() == 1 && faults[0].contains(&format!("settings.toml: {wanted}")), "{faults:?}");
        let kept = settings.preferences();
        assert_eq!((kept.stick_look, kept.mouse_look), (Vector2::new(0.5, 0.7), Vector2::repeat(1.0)));
        assert_eq!(kept.bindings.get(Device::Keyboard, Action::Jump), "J");
    }
}

#[test]
fn a_change_keeps_comments_and_mistakes() {
    let (mut settings, _, folder) = load("# mine\n[Sound]\nMusic = 30 # quiet\neffects = loud\n");
    settings.set(Setting::MusicVolume, 35.0);
    settings.set(Setting::Graphics, 1.0);
    settings.save().unwrap();
    let text = fs::read_to_string(folder.path().join("settings.toml")).unwrap();
    for kept in ["# mine\n[Sound]\nMusic = 35 # quiet\n", "# effects = loud", "[display]\ngraphics = \"low\""] {
        assert!(text.contains(kept), "{text}");
    }
}

#[test]
fn two_games_keep_each_others_changes() {
    let (mut first, _, folder) = load("");
    let mut second = Settings::load(folder.path()).0;
    for (game, setting) in [(&mut first, Setting::MusicVolume), (&mut second, Setting::Volume)] {
        game.set(setting, 35.0);
        game.save().unwrap();
    }
    let both = Settings::load(folder.path()).0;
    assert_eq!([Setting::MusicVolume, Setting::Volume].map(|it| both.get(it)), [35.0; 2]);
}

#[test]
fn a_newer_file_is_used_and_left_alone() {
    let text = "format = 2\n[sound]\nmusic = 30\nsurround = true\n";
    let (mut settings, faults, folder) = load(text);
    assert!(settings.get(Setting::MusicVolume) == 30.0 && faults[0].contains("newer"));
    settings.set(Setting::MusicVolume, 35.0);
    settings.save().unwrap();
    assert_eq!(fs::read_to_string(folder.path().join("settings.toml")).unwrap(), text);
}

#[test]
fn no_damage_gives_a_value_out_of_range() {
    let (mut dice, text) = (StdRng::seed_from_u64(7), first_file());
    for _ in 0..200 {
        let mut bytes = text.clone().into_bytes();
        for _ in 0..dice.random_range(1..6) {
            let at = dice.random_range(0..bytes.len());
            bytes[at] = if dice.random() { dice.random() } else { b"[]\"'=.\n#9-{"[dice.random_range(0..11)] };
        }
        let (mut settings, ..) = load(bytes);
        for &setting in Setting::ALL {
            let (kind, value) = (setting.about().kind, settings.get(setting));
            assert_eq!(kind.read(&kind.write(value)), Ok(value));
            settings.set(setting, value);
        }
    }
}
