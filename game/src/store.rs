//! Files that outlast damage and a write that is cut short: each has a checksum, and the one before it is kept.

use fyrox::core::{SafeLock, parking_lot::Mutex};
use magpie_kit::tooling::{
    decode, is_draft_of,
    platform::{self, Lock, Task},
    replace_file,
};
use serde::{Serialize, de::DeserializeOwned};
use serde_json::{Value, json};
use std::{
    fmt,
    io::ErrorKind,
    path::{Path, PathBuf},
    sync::Arc,
};

const FORMAT: u64 = 1;
const MOST_BYTES: u64 = 1 << 20;
const LATEST: &str = "";
const PREVIOUS: &str = ".previous";

/// Something that is kept in the user's folder.
pub trait Stored: Serialize + DeserializeOwned + Default + PartialEq + Send + 'static {
    /// Its files are `NAME.json` and `NAME.previous.json`.
    const NAME: &'static str;

    fn file(suffix: &str) -> String {
        format!("{}{suffix}.json", Self::NAME)
    }
}

enum Fault {
    Missing,
    Damaged(String),
    /// It may be whole, so it is never replaced.
    Untouchable(String),
}

/// FNV-1a. Without it, damage to an id would go unnoticed.
fn checksum(game: &Value) -> String {
    let mix = |hash: u64, byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
    format!("{:016x}", game.to_string().bytes().fold(0xcbf2_9ce4_8422_2325, mix))
}

fn encode(save: &impl Stored) -> Vec<u8> {
    let game = json!(save);
    format!("{:#}\n", json!({ "format": FORMAT, "checksum": checksum(&game), "game": game })).into_bytes()
}

fn read<T: Stored>(file: &Path) -> Result<T, Fault> {
    let damaged = |why: &dyn fmt::Display| Fault::Damaged(format!("{} is damaged ({why}).", file.display()));
    if platform::size(file).is_ok_and(|size| size > MOST_BYTES) {
        return Err(damaged(&"it is far too large"));
    }
    let bytes = platform::read(file).map_err(|why| match why.kind() {
        ErrorKind::NotFound => Fault::Missing,
        _ => Fault::Untouchable(format!("{} cannot be read ({why}).", file.display())),
    })?;
    let whole: Value = serde_json::from_str(&decode(&bytes).0).map_err(|why| damaged(&why))?;
    match whole["format"].as_u64() {
        Some(format) if format > FORMAT => {
            Err(Fault::Untouchable(format!("{} is from a newer Magpie.", file.display())))
        }
        Some(FORMAT) if whole["checksum"] == checksum(&whole["game"]) => {
            T::deserialize(&whole["game"]).map_err(|why| damaged(&why))
        }
        _ => Err(damaged(&"its checksum or format is wrong")),
    }
}

/// Each step leaves at least one whole save, wherever it is cut short.
fn write<T: Stored>(folder: &Path, save: &T) -> Result<(), String> {
    let latest = folder.join(T::file(LATEST));
    match read::<T>(&latest) {
        Ok(old) if old == *save => return Ok(()),
        Ok(old) => replace_file(&folder.join(T::file(PREVIOUS)), &encode(&old))?,
        Err(Fault::Missing) => {}
        Err(Fault::Untouchable(why)) => return Err(why),
        Err(Fault::Damaged(_)) => {
            let aside = (1u32..)
                .map(|number| folder.join(T::file(&format!(".damaged-{number}"))))
                .find(|it| platform::size(it).is_err());
            platform::rename(&latest, &aside.unwrap_or_default())
                .map_err(|why| format!("{}: {why}", latest.display()))?;
        }
    }
    replace_file(&latest, &encode(save))
}

fn lock_file<T: Stored>(folder: &Path) -> PathBuf {
    folder.join(format!("{}.lock", T::NAME))
}

/// Changes that have not been written yet.
#[derive(Default)]
struct Unwritten<T>(Mutex<Vec<Change<T>>>);

type Change<T> = Box<dyn Fn(&mut T) + Send>;

impl<T> fmt::Debug for Unwritten<T> {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{} changes", self.0.safe_lock().len())
    }
}

/// Writes on another thread, so that a slow disk costs no frame.
#[derive(Debug, Default)]
pub struct Store<T> {
    unwritten: Arc<Unwritten<T>>,
    folder: PathBuf,
    writing: Option<Task<Result<(), String>>>,
    /// Locked while this game has the store to itself.
    claim: Option<Lock>,
}

impl<T: Stored> Store<T> {
    pub fn in_folder(folder: &Path) -> Self {
        Self { unwritten: Arc::new(Unwritten(Mutex::default())), folder: folder.to_owned(), writing: None, claim: None }
    }

    /// Keeps other games from it, until `let_go` or the end of this one. Returns false if another has it.
    pub fn claim(&mut self) -> bool {
        self.claim = self.claim.take().or_else(|| Lock::try_take(&lock_file::<T>(&self.folder)));
        self.claim.is_some()
    }

    pub fn let_go(&mut self) {
        self.claim = None;
    }

    /// The newest save that can be used, and what the player should be told.
    pub fn load(&self) -> (Option<T>, Option<String>) {
        let files = platform::names_in(&self.folder).into_iter().map(|name| self.folder.join(name));
        let drafts = files.filter(|file| [LATEST, PREVIOUS].iter().any(|name| is_draft_of(file, &T::file(name))));
        // Another game may be writing its draft just now.
        let is_abandoned = |_: &PathBuf| self.claim.is_some() || Self::in_folder(&self.folder).claim();
        let was_cut_short = drafts.filter(is_abandoned).inspect(|draft| _ = platform::remove(draft)).count() > 0;
        let cut_short = was_cut_short.then(|| "The last save was cut short, so the one before it is used.".to_owned());
        let why = match read(&self.folder.join(T::file(LATEST))) {
            Ok(save) => return (Some(save), cut_short),
            Err(Fault::Untouchable(why)) => {
                return (None, Some(format!("{why} It is left alone, and nothing will be saved.")));
            }
            Err(Fault::Damaged(why)) => Some(why),
            Err(Fault::Missing) => None,
        };
        match (read(&self.folder.join(T::file(PREVIOUS))), why) {
            (Ok(save), why) => {
                let why = why.unwrap_or_else(|| format!("{} is missing.", self.folder.join(T::file(LATEST)).display()));
                (Some(save), Some(format!("{why} The save before it is used.")))
            }
            (Err(_), Some(why)) => (None, Some(format!("{why} There is no earlier save to use."))),
            (Err(_), None) => (None, was_cut_short.then(|| "The first save was cut short.".to_owned())),
        }
    }

    pub fn store(&mut self, save: T) {
        self.in_turn(move |folder| write(folder, &save));
    }

    /// Changes what is stored by then, whichever game has stored it. It waits for one that has a claim.
    /// A change that cannot be written is made along with the next.
    pub fn amend(&mut self, change: impl Fn(&mut T) + Send + 'static) {
        let unwritten = self.unwritten.clone();
        self.in_turn(move |folder| {
            let _turn = Lock::take_in_turn(&lock_file::<T>(folder));
            let mut changes = std::mem::take(&mut *unwritten.0.safe_lock());
            changes.push(Box::new(change));
            let mut stored = Self::in_folder(folder).load().0.unwrap_or_default();
            changes.iter().for_each(|change| change(&mut stored));
            write(folder, &stored).inspect_err(|_| *unwritten.0.safe_lock() = changes)
        });
    }

    /// Writes the changes that could not be written before, if there are any.
    pub fn try_again(&mut self) {
        if !self.unwritten.0.safe_lock().is_empty() {
            self.amend(|_| {});
        }
    }

    fn in_turn(&mut self, work: impl FnOnce(&Path) -> Result<(), String> + Send + 'static) {
        let (folder, earlier) = (self.folder.clone(), self.writing.take());
        self.writing = Some(Task::spawn(move || {
            // If this one works, the failure of the earlier one no longer matters.
            let _ = earlier.map(Task::join);
            work(&folder)
        }));
    }

    /// How the last write went, once it is over; with `wait`, at once.
    pub fn outcome(&mut self, wait: bool) -> Option<Result<(), String>> {
        let outcome = self.writing.take_if(|writing| wait || writing.is_finished())?.join()?;
        Some(outcome.map_err(|why| format!("{} could not be saved, and is as it was. {why}", T::file(LATEST))))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::saves::Save;
    use magpie_kit::{Ability, Progress};
    use std::fs;

    type Saves = Store<Save>;

    fn at(checkpoint: &str) -> Save {
        let progress = Progress {
            checkpoints: vec![checkpoint.to_owned()],
            abilities: vec![Ability::Plunge],
            ..Default::default()
        };
        Save { level: "keep".to_owned(), progress, ticks: 90, ..Default::default() }
    }

    /// With a save in the cellars, and a later one in the hall.
    fn two_saves() -> (Saves, PathBuf, tempfile::TempDir) {
        let folder = tempfile::tempdir().unwrap();
        let mut saves = Saves::in_folder(&folder.path().join("Magpie é"));
        assert_eq!(saves.load(), (None, None));
        [at("cellars"), at("hall \"é\""), at("hall \"é\"")].into_iter().for_each(|save| saves.store(save));
        assert_eq!((saves.outcome(true), saves.load()), (Some(Ok(())), (Some(at("hall \"é\"")), None)));
        let latest = saves.folder.join("save.json");
        (saves, latest, folder)
    }

    #[test]
    fn any_cut_or_changed_byte_loses_only_the_last_save_and_is_told() {
        let (saves, latest, _folder) = two_saves();
        let whole = fs::read(&latest).unwrap();
        for index in 0..whole.len() - 1 {
            let mut changed = whole.clone();
            changed[index] ^= 1;
            for bytes in [&whole[..index], &changed] {
                fs::write(&latest, bytes).unwrap();
                let (save, said) = saves.load();
                assert!(save == Some(at("cellars")) && said.unwrap().contains("save.json is damaged"), "byte {index}");
            }
        }
    }

    #[test]
    fn a_damaged_save_is_put_aside_and_never_replaces_the_good_one() {
        let (mut saves, latest, _folder) = two_saves();
        fs::write(&latest, "junk").unwrap();
        saves.store(at("library"));
        saves.outcome(true).unwrap().unwrap();
        assert_eq!(fs::read_to_string(saves.folder.join("save.damaged-1.json")).unwrap(), "junk");
        assert!(read::<Save>(&saves.folder.join("save.previous.json")).is_ok_and(|save| save == at("cellars")));
    }

    #[test]
    fn a_save_that_was_cut_short_is_told_once() {
        let (saves, _, _folder) = two_saves();
        fs::write(saves.folder.join("save.json.x1y2z3.draft"), "{\"form").unwrap();
        assert!(saves.load().1.unwrap().contains("cut short"));
        assert_eq!(saves.load(), (Some(at("hall \"é\"")), None));
    }

    #[test]
    fn a_write_that_fails_says_so_and_spoils_nothing() {
        let (mut saves, _, _folder) = two_saves();
        fs::remove_file(saves.folder.join("save.previous.json")).unwrap();
        fs::create_dir(saves.folder.join("save.previous.json")).unwrap();
        saves.store(at("library"));
        assert!(saves.outcome(true).unwrap().unwrap_err().contains("could not be saved"));
        assert_eq!(saves.load(), (Some(at("hall \"é\"")), None));
    }

    #[test]
    fn a_change_that_cannot_be_written_is_made_later_and_once() {
        let (mut saves, _, _folder) = two_saves();
        let previous = saves.folder.join("save.previous.json");
        fs::remove_file(&previous).and_then(|()| fs::create_dir(&previous)).unwrap();
        saves.amend(|save| save.ticks += 10);
        assert!(saves.outcome(true).unwrap().is_err());
        fs::remove_dir(previous).unwrap();
        saves.try_again();
        saves.amend(|save| save.ticks *= 2);
        assert_eq!((saves.outcome(true), saves.load().0.unwrap().ticks), (Some(Ok(())), 200));
    }

    #[test]
    fn only_one_game_has_the_save_and_another_leaves_its_draft_alone() {
        let (mut first, _, _folder) = two_saves();
        let (mut second, draft) = (Saves::in_folder(&first.folder), first.folder.join("save.json.x1y2z3.draft"));
        assert!(first.claim() && first.claim() && !second.claim());
        fs::write(&draft, "{").unwrap();
        assert!(second.load().1.is_none() && draft.exists());
        first.let_go();
        assert!(second.claim() && !first.claim());
    }

    #[test]
    fn a_save_that_an_editor_has_made_utf_16_is_whole() {
        let (saves, latest, _folder) = two_saves();
        let text = format!("\u{feff}{}", fs::read_to_string(&latest).unwrap());
        fs::write(latest, Vec::from_iter(text.encode_utf16().flat_map(u16::to_le_bytes))).unwrap();
        assert_eq!(saves.load(), (Some(at("hall \"é\"")), None));
    }

    #[test]
    fn a_newer_save_is_refused_and_left_alone() {
        let (mut saves, latest, _folder) = two_saves();
        fs::write(&latest, r#"{"format": 2}"#).unwrap();
        let (save, said) = saves.load();
        assert!(save.is_none() && said.unwrap().contains("from a newer Magpie"));
        saves.store(at("library"));
        assert!(saves.outcome(true).unwrap().is_err());
        assert_eq!(fs::read_to_string(latest).unwrap(), r#"{"format": 2}"#);
    }
}
