//! Help with a name that was not recognised.

/// Whether they differ in nothing but letter case.
pub fn is_alike(one: &str, other: &str) -> bool {
    one.chars().flat_map(char::to_lowercase).eq(other.chars().flat_map(char::to_lowercase))
}

/// The index of the first with that very name, or else of the first with it in another letter case.
pub fn find_named<S: AsRef<str>>(name: &str, known: impl IntoIterator<Item = S>) -> Option<usize> {
    let mut alike = None;
    for (index, known) in known.into_iter().enumerate().filter(|(_, known)| is_alike(known.as_ref(), name)) {
        if known.as_ref() == name {
            return Some(index);
        }
        alike = alike.or(Some(index));
    }
    alike
}

/// The end of an error message: the nearest known name, or else some of them.
pub fn suggestion<S: AsRef<str>>(name: &str, known: impl IntoIterator<Item = S>) -> String {
    const MOST_LISTED: usize = 16;
    let known: Vec<_> = known.into_iter().map(|name| name.as_ref().to_owned()).collect();
    let likeness = |other: &String| strsim::normalized_damerau_levenshtein(&name.to_lowercase(), &other.to_lowercase());
    match known.iter().max_by(|a, b| likeness(a).total_cmp(&likeness(b))) {
        Some(nearest) if likeness(nearest) >= 0.5 => format!("; did you mean `{nearest}`?"),
        Some(_) if known.len() <= MOST_LISTED => format!("; expected one of {}", known.join(", ")),
        _ => String::new(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_very_name_wins_over_one_in_another_case() {
        let found = ["door", "Door", "DOOR", "ÉTÉ", "dor"].map(|name| find_named(name, ["Door", "door", "été"]));
        assert_eq!(found, [Some(1), Some(0), Some(0), Some(2), None]);
    }

    #[test]
    fn offers_the_nearest_name_or_the_list() {
        assert_eq!(suggestion("Secnods", ["start", "seconds"]), "; did you mean `seconds`?");
        assert_eq!(suggestion("zebra", ["start", "yaw"]), "; expected one of start, yaw");
    }
}
