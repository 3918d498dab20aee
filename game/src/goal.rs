//! What she is to do next, for the pause menu.

use magpie_kit::Progress;

/// The quest that ends the game. No level knows that it does.
pub const LAST_QUEST: &str = "escaped";

/// Within a level, the first of its quests that is not done. Each goal is two lines that fit the page.
const IN_LEVELS: [(&str, &str, &str); 10] = [
    ("keep", "unlock:ledge_grab", "Cross the moat, and find the violet crystal\nbeyond the wine vault."),
    ("keep", "unlock:plunge", "Climb to the great hall, and cross the ward\nto the amber crystal in the chapel."),
    ("keep", "unlock:wall_kick", "Cross the lamps above the great hall\nto the green crystal in the library."),
    ("keep", "unlock:dash_bubble", "Kick up the ward's chimneys, and find\nthe blue crystal in the clock tower."),
    ("keep", "keep_seal", "Cross to the spire, and climb it\nto the piece of the seal."),
    ("gardens", "gardens_seal", "Swing through the ruins\nto the piece of the seal."),
    (
        "pasture",
        "pasture_seal",
        "Drive the king's flock to its fold, and fetch\nthree lambs from the crags with pennants.",
    ),
    ("skyway", "skyway_seal", "Deliver the parcels\nfor the piece of the seal."),
    ("study", "heirloom_stolen", "Search the study\nfor the king's heirloom."),
    ("escape", LAST_QUEST, "Run over the roofs to the boat,\nahead of the guard."),
];

/// Each wing's level, and its name in a sentence.
const WINGS: [(&str, &str); 4] =
    [("keep", "the Keep"), ("gardens", "the gardens"), ("pasture", "the pasture"), ("skyway", "the skyway")];

/// Whether the skyway's third parcel has yet to be fetched on foot.
pub fn is_in_the_dovecote(progress: &Progress) -> bool {
    progress.is_done("skyway_second_parcel")
        && !["skyway_dovecote", "skyway_third_parcel"].iter().any(|it| progress.is_done(it))
}

/// None where there is no story, as in the gym.
pub fn goal(level: &str, progress: &Progress, is_finished: bool) -> Option<String> {
    if level == "lofts" {
        return Some("Take the egg at the end of each room.\nTrinkets open their doors.".into());
    }
    if level != "courtyard" && !IN_LEVELS.iter().any(|(own, ..)| *own == level) {
        return None;
    }
    if level == "skyway" && is_in_the_dovecote(progress) {
        return Some("Land at the dock, and cross the roofs\nto the parcel in the dovecote.".into());
    }
    let is_done = |wing: &str, what: &str| progress.is_done(&format!("{wing}_{what}"));
    let is_due = |(own, quest, _): &&(&str, &str, &str)| *own == level && !progress.is_done(quest);
    let missing = Vec::from_iter(WINGS.iter().filter(|(wing, _)| !is_done(wing, "seal")).map(|(_, name)| *name));
    Some(match IN_LEVELS.iter().find(is_due).filter(|_| !is_done(level, "seal")) {
        Some((.., goal)) => (*goal).to_owned(),
        None if is_finished => "The heirloom is free. Trinkets open\nthe courtyard's lofts.".into(),
        None if progress.is_done("heirloom_stolen") => {
            "Climb out of the bedchamber's window,\nin the king's study.".into()
        }
        None if WINGS.iter().any(|(wing, _)| is_done(wing, "seal") && !is_done(wing, "piece_set")) => {
            "Set the piece of the seal\nin the courtyard's monument.".into()
        }
        None if !is_done("keep", "seal") => {
            "Follow the blue banners up the stair\nand through the gate to the Keep.".into()
        }
        None if missing.is_empty() => "The vault is open.\nGo through it to the king's study.".into(),
        None => format!(
            "Fetch a piece of the seal from\n{}.",
            missing.join(" or ").replacen(" or ", ", ", missing.len().saturating_sub(2))
        ),
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use magpie_kit::Ability;

    #[test]
    fn the_goal_follows_the_story() {
        let mut progress = Progress::default();
        let says =
            |level, progress: &Progress, words| goal(level, progress, false).is_some_and(|goal| goal.contains(words));
        assert!(says("courtyard", &progress, "to the Keep") && says("keep", &progress, "violet"));
        assert_eq!(goal("gym", &progress, false), None);
        progress.abilities.push(Ability::LedgeGrab);
        assert!(says("keep", &progress, "amber"));
        progress.quests.insert("skyway_second_parcel".into());
        assert!(says("skyway", &progress, "dovecote"));
        progress.quests.insert("keep_seal".into());
        assert!(says("keep", &progress, "monument") && says("courtyard", &progress, "monument"));
        progress.quests.extend(["keep_piece_set", "pasture_seal", "pasture_piece_set"].map(String::from));
        assert!(says("courtyard", &progress, "the gardens or the skyway") && says("gardens", &progress, "Swing"));
        progress
            .quests
            .extend(["gardens_seal", "gardens_piece_set", "skyway_seal", "skyway_piece_set"].map(String::from));
        assert!(says("courtyard", &progress, "vault") && says("study", &progress, "heirloom"));
        progress.quests.insert("heirloom_stolen".into());
        assert!(says("study", &progress, "window") && says("escape", &progress, "boat"));
        assert!(goal("study", &progress, true).unwrap().contains("is free"));
    }
}
