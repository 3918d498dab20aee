//! Every setting but the buttons: where it is in the file, what it may be, and what the menu calls it.

use magpie_kit::tooling::suggestion;
use toml_edit::Value;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kind {
    Switch,
    /// The least, the most, the menu's step and the unit.
    Number(f32, f32, f32, &'static str),
    Choice(&'static [&'static str]),
}

pub struct About {
    pub section: &'static str,
    pub key: &'static str,
    pub kind: Kind,
    /// A switch is 0 or 1, and a choice is its index.
    pub default: f32,
    pub label: &'static str,
}

macro_rules! settings {
    ($($name:ident: $section:ident.$key:ident, $kind:expr, $default:literal, $label:literal;)*) => {
        #[derive(Clone, Copy, Debug, PartialEq)]
        pub enum Setting { $($name,)* }

        impl Setting {
            pub const ALL: &[Self] = &[$(Self::$name,)*];

            pub fn about(self) -> About {
                match self {
                    $(Self::$name => About {
                        section: stringify!($section), key: stringify!($key), kind: $kind, default: $default, label: $label,
                    },)*
                }
            }
        }
    };
}

const SENSITIVITY: Kind = Kind::Number(10.0, 400.0, 10.0, "%");
const VOLUME: Kind = Kind::Number(0.0, 100.0, 5.0, "%");

settings! {
    MouseAcross: camera.mouse_x, SENSITIVITY, 100.0, "Mouse speed, across";
    MouseUp: camera.mouse_y, SENSITIVITY, 100.0, "Mouse speed, up and down";
    InvertMouseAcross: camera.invert_mouse_x, Kind::Switch, 0.0, "Invert mouse, across";
    InvertMouseUp: camera.invert_mouse_y, Kind::Switch, 0.0, "Invert mouse, up and down";
    StickAcross: camera.stick_x, SENSITIVITY, 100.0, "Stick speed, across";
    StickUp: camera.stick_y, SENSITIVITY, 100.0, "Stick speed, up and down";
    InvertStickAcross: camera.invert_stick_x, Kind::Switch, 0.0, "Invert stick, across";
    InvertStickUp: camera.invert_stick_y, Kind::Switch, 0.0, "Invert stick, up and down";
    FieldOfView: camera.field_of_view, Kind::Number(45.0, 100.0, 5.0, "°"), 60.0, "Field of view";
    FollowBehind: camera.follow_behind, Kind::Switch, 0.0, "Swing behind her as she runs";
    Rumble: camera.rumble, VOLUME, 100.0, "Gamepad rumble";
    FullScreen: display.full_screen, Kind::Switch, 0.0, "Full screen";
    Graphics: display.graphics, Kind::Choice(&["automatic", "low", "medium", "high"]), 0.0, "Graphics";
    CaptionSize: display.caption_size, Kind::Number(75.0, 200.0, 25.0, "%"), 100.0, "Size of captions";
    Volume: sound.everything, VOLUME, 100.0, "Everything";
    MusicVolume: sound.music, VOLUME, 100.0, "Music";
    EffectsVolume: sound.effects, VOLUME, 100.0, "Effects";
    VoiceVolume: sound.voices, VOLUME, 100.0, "Voices";
    AmbienceVolume: sound.ambience, VOLUME, 100.0, "Ambience";
    GameSpeed: assists.game_speed, Kind::Number(50.0, 100.0, 10.0, "%"), 100.0, "Game speed";
    BlindWatchers: assists.blind_watchers, Kind::Switch, 0.0, "Blind watchers";
    NoTimeLimits: assists.no_time_limits, Kind::Switch, 0.0, "No clock in the escape";
    AimAssist: assists.aim_assist, Kind::Number(0.0, 100.0, 10.0, "%"), 60.0, "Aim assist";
    HeadBob: assists.head_bob, Kind::Switch, 1.0, "Head bob in first person";
    CalmCamera: assists.less_camera_motion, Kind::Switch, 0.0, "Less camera motion";
}

impl Kind {
    pub fn read(self, value: &Value) -> Result<f32, String> {
        let written = value.clone().decorated("", "");
        match self {
            Self::Switch => value.as_bool().map(f32::from).ok_or_else(|| format!("{written} is not true or false")),
            Self::Number(least, most, ..) => {
                let number = value.as_float().or(value.as_integer().map(|whole| whole as f64)).map(|it| it as f32);
                let allowed = number.filter(|number| (least..=most).contains(number));
                allowed.ok_or_else(|| format!("{written} is not a number from {least} to {most}"))
            }
            Self::Choice(names) => {
                let name = value.as_str().unwrap_or_default();
                let index = names.iter().position(|known| known.eq_ignore_ascii_case(name));
                index
                    .map(|index| index as f32)
                    .ok_or_else(|| format!("{written} is not known{}", suggestion(name, names)))
            }
        }
    }

    pub fn write(self, value: f32) -> Value {
        match self {
            Self::Switch => (value != 0.0).into(),
            Self::Number(..) if value.fract() == 0.0 => (value as i64).into(),
            Self::Number(..) => f64::from(value).into(),
            Self::Choice(names) => names[value as usize].into(),
        }
    }

    /// The next value up, or down with a `way` of -1.
    pub fn step(self, value: f32, way: f32) -> f32 {
        match self {
            Self::Switch => 1.0 - value,
            Self::Number(least, most, step, _) => (((value / step).round() + way) * step).clamp(least, most),
            Self::Choice(names) => (value + way).rem_euclid(names.len() as f32),
        }
    }

    pub fn show(self, value: f32) -> String {
        match self {
            Self::Switch => if value != 0.0 { "On" } else { "Off" }.to_owned(),
            Self::Number(.., unit) => format!("{value}{unit}"),
            Self::Choice(names) => names[value as usize][..1].to_uppercase() + &names[value as usize][1..],
        }
    }
}
