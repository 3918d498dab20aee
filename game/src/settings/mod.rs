//! The player's settings, in a TOML file that people may edit. Their comments and mistakes are kept.

mod table;

pub use table::{Kind, Setting};

use fyrox::core::algebra::Vector2;
use magpie_kit::{
    Assists, Bindings, Control, Device, Preferences,
    tooling::{decode, platform, replace_file, suggestion},
};
use std::{
    io::ErrorKind,
    path::{Path, PathBuf},
};
use toml_edit::{DocumentMut, Item, Table, Value};

const FORMAT: i64 = 1;
const MOST_BYTES: u64 = 64 << 10;
/// With more lines than this that are not TOML, it is some other file.
const MOST_BAD_LINES: usize = 50;
const DEVICES: [(&str, Device); 2] = [("keyboard", Device::Keyboard), ("gamepad", Device::Gamepad)];

#[derive(Debug)]
pub struct Settings {
    values: Vec<f32>,
    pub bindings: Bindings,
    file: PathBuf,
    /// None if the file must be left alone.
    document: Option<DocumentMut>,
    /// Each section, key and value that has been changed since the last save.
    unsaved: Vec<(&'static str, &'static str, Value)>,
}

pub fn default_bindings() -> Bindings {
    <crate::Game as magpie_kit::Project>::kit().registry().bindings().clone()
}

impl Default for Settings {
    fn default() -> Self {
        let values = Setting::ALL.iter().map(|setting| setting.about().default).collect();
        Self { values, bindings: default_bindings(), file: PathBuf::new(), document: None, unsaved: Vec::new() }
    }
}

impl Settings {
    /// With whatever is wrong in the file. If there is none, one is written that lists every setting.
    pub fn load(folder: &Path) -> (Self, Vec<String>) {
        let (mut settings, mut faults) =
            (Self { file: folder.join("settings.toml"), ..Default::default() }, Vec::new());
        let is_huge = platform::size(&settings.file).is_ok_and(|size| size > MOST_BYTES);
        match if is_huge { Err(ErrorKind::FileTooLarge.into()) } else { platform::read(&settings.file) } {
            // A comment in some other encoding does no harm.
            Ok(bytes) => settings.read(&decode(&bytes).0, &mut faults),
            Err(why) if why.kind() == ErrorKind::NotFound => {
                settings.document = Some(Table::from_iter([("format", FORMAT)]).into());
                Setting::ALL.iter().for_each(|setting| settings.set(*setting, setting.about().default));
                settings.note_bindings(|_, _| true);
                faults.extend(settings.save().err());
                return (settings, faults);
            }
            Err(why) => faults.push(format!("{why}; the defaults are used")),
        }
        let faults = faults.iter().map(|fault| format!("{}: {fault}", settings.file.display())).collect();
        (settings, faults)
    }

    fn read(&mut self, text: &str, faults: &mut Vec<String>) {
        let Some(document) = parse(text, faults) else {
            *faults = vec!["it is not TOML; the defaults are used".to_owned()];
            return;
        };
        let is_newer = document.get("format").and_then(Item::as_integer).is_some_and(|format| format > FORMAT);
        for (section, item) in document.iter().filter(|(key, _)| *key != "format") {
            let Some(table) = item.as_table_like() else {
                faults.push(format!("`{section}` belongs under a heading such as [camera]"));
                continue;
            };
            for (key, item) in table.iter() {
                let value = item.as_value().ok_or_else(|| "it needs a value".to_owned());
                let taken = value.and_then(|value| self.take(&format!("{section}.{key}").to_lowercase(), value));
                faults.extend(taken.err().map(|why| format!("{section}.{key}: {why}")));
            }
        }
        if is_newer {
            *faults = vec!["it is from a newer Magpie, so changes will not be kept".to_owned()];
        }
        self.document = Some(document).filter(|_| !is_newer);
    }

    fn take(&mut self, path: &str, value: &Value) -> Result<(), String> {
        let settings = Setting::ALL.iter().map(|it| (format!("{}.{}", it.about().section, it.about().key), *it));
        let controls = DEVICES.into_iter().flat_map(|(section, device)| {
            self.bindings
                .controls(device)
                .map(move |control| (format!("{section}.{}", control.name()), device, control))
        });
        let controls: Vec<_> = controls.collect();
        if let Some((_, setting)) = settings.clone().find(|(known, _)| known == path) {
            self.values[setting as usize] = setting.about().kind.read(value)?;
            return Ok(());
        }
        if let Some((_, device, control)) = controls.iter().find(|(known, ..)| known == path) {
            let digit = value.as_integer().map(|digit| digit.to_string());
            return self.bindings.bind(
                *device,
                *control,
                value.as_str().or(digit.as_deref()).ok_or("it needs a name in quotes")?,
            );
        }
        let known = settings.map(|(known, _)| known).chain(controls.into_iter().map(|(known, ..)| known));
        Err(format!("there is no such setting{}", suggestion(path, known)))
    }

    pub fn get(&self, setting: Setting) -> f32 {
        self.values[setting as usize]
    }

    pub fn is_on(&self, setting: Setting) -> bool {
        self.get(setting) != 0.0
    }

    /// For one of the volumes, from 0 to 1.
    pub fn gain(&self, part: Setting) -> f32 {
        (self.get(Setting::Volume) * self.get(part) / 1e4).powi(2)
    }

    pub fn set(&mut self, setting: Setting, value: f32) {
        self.values[setting as usize] = value;
        let about = setting.about();
        self.unsaved.push((about.section, about.key, about.kind.write(value)));
    }

    pub fn set_bindings(&mut self, bindings: Bindings) {
        let (old, new) = (std::mem::replace(&mut self.bindings, bindings.clone()), bindings);
        self.note_bindings(|device, control| old.get(device, control) != new.get(device, control));
    }

    fn note_bindings(&mut self, is_changed: impl Fn(Device, Control) -> bool) {
        for (section, device) in DEVICES {
            let changed = self.bindings.controls(device).filter(|control| is_changed(device, *control));
            self.unsaved
                .extend(changed.map(|control| (section, control.name(), self.bindings.get(device, control).into())));
        }
    }

    fn write(&mut self, section: &str, key: &str, mut value: Value) {
        let Some(document) = &mut self.document else { return };
        let as_written = |names: Vec<&str>, name: &str| {
            names.into_iter().rfind(|it| it.eq_ignore_ascii_case(name)).unwrap_or(name).to_owned()
        };
        let section = as_written(document.iter().map(|(name, _)| name).collect(), section);
        if !document.get(&section).is_some_and(Item::is_table_like) {
            document.insert(&section, Item::Table(Table::new()));
        }
        let Some(table) = document[&section].as_table_like_mut() else { return };
        let slot = table.entry(&as_written(table.iter().map(|(name, _)| name).collect(), key)).or_insert(Item::None);
        if let Some(old) = slot.as_value() {
            *value.decor_mut() = old.decor().clone();
        }
        *slot = Item::Value(value);
    }

    /// Writes the changes into the file as it is now, since another game may have written its own.
    pub fn save(&mut self) -> Result<(), String> {
        if platform::is_file(&self.file) {
            self.document = Self::load(&self.file.with_file_name("")).0.document;
        }
        self.unsaved.clone().into_iter().for_each(|(section, key, value)| self.write(section, key, value));
        let written = self.document.as_ref().map(|document| replace_file(&self.file, document.to_string().as_bytes()));
        written.unwrap_or(Ok(())).map_err(|why| format!("The settings could not be saved. {why}"))?;
        self.unsaved.clear();
        Ok(())
    }

    pub fn preferences(&self) -> Preferences {
        use Setting::*;
        let axis = |speed, inverted| self.get(speed) / if self.is_on(inverted) { -100.0 } else { 100.0 };
        Preferences {
            bindings: self.bindings.clone(),
            mouse_look: Vector2::new(axis(MouseAcross, InvertMouseAcross), axis(MouseUp, InvertMouseUp)),
            stick_look: Vector2::new(axis(StickAcross, InvertStickAcross), axis(StickUp, InvertStickUp)),
            rumble: self.get(Rumble) / 100.0,
            game_speed: self.get(GameSpeed) / 100.0,
            voice_volume: self.gain(VoiceVolume),
            caption_size: self.get(CaptionSize) / 100.0,
            assists: Assists {
                blind_watchers: self.is_on(BlindWatchers),
                no_time_limits: self.is_on(NoTimeLimits),
                calm_camera: self.is_on(CalmCamera),
                follow_behind: self.is_on(FollowBehind),
                steady_head: !self.is_on(HeadBob),
                aim_assist: self.get(AimAssist) / 100.0,
                // A difference, so that a designer's own field of view still shows.
                wider_view: self.get(FieldOfView) - FieldOfView.about().default,
            },
        }
    }
}

/// Makes a comment of each line that is not TOML, so that the rest can be used and nothing is lost.
fn parse(text: &str, faults: &mut Vec<String>) -> Option<DocumentMut> {
    let mut text = text.to_owned();
    for _ in 0..MOST_BAD_LINES {
        let error = match text.parse::<DocumentMut>() {
            Ok(document) => return Some(document),
            Err(error) => error,
        };
        let starts = [0].into_iter().chain(text.match_indices('\n').map(|(end, _)| end + 1));
        let line_at = |start: usize| text[start..].lines().next().unwrap_or_default().trim();
        // An open bracket is found only further on, past lines that are comments by now.
        let suspects = starts.enumerate().take_while(|(_, start)| *start <= error.span().unwrap_or_default().start);
        let (index, start) =
            suspects.filter(|(_, start)| !line_at(*start).is_empty() && !line_at(*start).starts_with('#')).last()?;
        let alone = |line: &str| line.parse::<DocumentMut>().is_err();
        let earlier =
            text[..start].lines().enumerate().filter(|(_, line)| alone(line)).last().filter(|_| !alone(line_at(start)));
        let index = earlier.map_or(index, |(index, _)| index);
        let start = text.split_inclusive('\n').take(index).map(str::len).sum();
        faults.push(format!(
            "line {}: `{}` is left out: {}",
            index + 1,
            line_at(start),
            error.message().replace('\n', "; ")
        ));
        text.insert_str(start, "# ");
    }
    None
}

#[cfg(test)]
mod tests;
