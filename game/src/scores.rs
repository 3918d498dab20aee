//! The skyway's ten best runs.

use crate::store::Stored;
use serde::{Deserialize, Serialize};
use unicode_segmentation::UnicodeSegmentation;

const PLACES: usize = 10;
/// In letters as a reader counts them, and in bytes for one that is a heap of accents.
const LONGEST_NAME: (usize, usize) = (16, 256);
const NAMELESS: &str = "Magpie";

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Scores {
    /// From the best down. Of two that are equal, the earlier comes first.
    pub table: Vec<Entry>,
    /// The next entry is offered it.
    last_name: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Entry {
    pub name: String,
    pub score: u32,
}

impl Stored for Scores {
    const NAME: &'static str = "scores";
}

/// A run that has just ended.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Signing {
    pub score: u32,
    /// In the table, if it got one.
    pub place: Option<usize>,
    pub name: String,
    /// Until a key is pressed the name is only on offer, and typing replaces it.
    is_typed: bool,
}

impl Scores {
    /// It is entered at once under the last name, so that nothing is lost if she never signs.
    pub fn enter(&mut self, score: u32) -> Signing {
        let place =
            Some(self.table.partition_point(|entry| entry.score >= score)).filter(|place| *place < PLACES && score > 0);
        let name = if self.last_name.is_empty() { NAMELESS } else { &self.last_name }.to_owned();
        if let Some(place) = place {
            self.table.insert(place, Entry { name: name.clone(), score });
            self.table.truncate(PLACES);
        }
        Signing { score, place, name, is_typed: false }
    }

    /// Of equal scores the latest is hers. Another game may have moved it down the table since.
    pub fn sign(&mut self, signing: &Signing) {
        let hers = self.table.iter_mut().rfind(|entry| entry.score == signing.score);
        if let Some(entry) = hers.filter(|_| signing.place.is_some() && !signing.name.trim().is_empty()) {
            signing.name.trim().clone_into(&mut entry.name);
            self.last_name.clone_from(&entry.name);
        }
    }
}

impl Signing {
    /// Text from a key or an input method. A backspace in it rubs out a letter.
    pub fn type_in(&mut self, text: &str) {
        for sign in text
            .chars()
            .filter(|sign| *sign == '\u{8}' || !sign.is_control() && !matches!(sign, '\u{2028}' | '\u{2029}'))
        {
            if !std::mem::replace(&mut self.is_typed, true) {
                self.name.clear();
            }
            let longer = format!("{}{sign}", self.name);
            if sign == '\u{8}' {
                self.name.truncate(self.name.grapheme_indices(true).next_back().map_or(0, |(start, _)| start));
            } else if longer.graphemes(true).count() <= LONGEST_NAME.0 && longer.len() <= LONGEST_NAME.1 {
                self.name = longer;
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::store::Store;

    #[test]
    fn the_ten_best_are_kept_in_order_and_a_tie_goes_to_the_earlier() {
        let mut scores = Scores::default();
        let places = [5, 9, 5, 0, 1, 2, 3, 4, 6, 7, 8, 1, 10].map(|score| scores.enter(score).place);
        assert_eq!(places[..4], [Some(0), Some(0), Some(2), None]);
        assert_eq!(places[11..], [None, Some(0)]);
        assert_eq!(scores.table.iter().map(|entry| entry.score).collect::<Vec<_>>(), [10, 9, 8, 7, 6, 5, 5, 4, 3, 2]);
    }

    #[test]
    fn two_games_add_to_one_table() {
        let folder = tempfile::tempdir().unwrap();
        let mut games = [0; 2].map(|_| Store::<Scores>::in_folder(folder.path()));
        (1..=8).for_each(|score| games[score as usize % 2].amend(move |scores| _ = scores.enter(score)));
        assert!(games.iter_mut().all(|game| game.outcome(true) == Some(Ok(()))));
        assert!(games[0].load().0.unwrap().table.iter().map(|entry| entry.score).eq((1..=8).rev()));
    }

    #[test]
    fn a_name_in_any_script_is_typed_rubbed_out_and_stored_whole() {
        let folder = tempfile::tempdir().unwrap();
        let (mut scores, mut store) = (Scores::default(), Store::in_folder(folder.path()));
        for (typed, name) in [
            ("Сорока", "Сорока"),
            ("鵲の泥棒", "鵲の泥棒"),
            ("العقعق", "العقعق"),
            ("Zoe\u{301}e\u{301}\u{8}", "Zoe\u{301}"),
            ("\"},\n{jump}\\", "\"},{jump}\\"),
            ("abcdefghijklmnopqrstuvwxyz", "abcdefghijklmnop"),
            ("  ", "abcdefghijklmnop"),
        ] {
            let mut signing = scores.enter(100 - scores.table.len() as u32);
            signing.type_in(typed);
            scores.sign(&signing);
            assert_eq!(scores.table.last().unwrap().name, name);
        }
        store.store(scores.clone());
        assert_eq!((store.outcome(true), store.load()), (Some(Ok(())), (Some(scores), None)));
        std::fs::write(folder.path().join("scores.json"), "junk").unwrap();
        assert!(store.load().1.unwrap().contains("scores.json is damaged"));
    }
}
