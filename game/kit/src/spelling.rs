//! Help with a name that was not recognised.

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
    fn offers_the_nearest_name_or_the_list() {
        assert_eq!(suggestion("Secnods", ["start", "seconds"]), "; did you mean `seconds`?");
        assert_eq!(suggestion("zebra", ["start", "yaw"]), "; expected one of start, yaw");
    }
}
