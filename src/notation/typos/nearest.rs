//! "Did you mean" suggestions, by edit distance (optimal string alignment).

use crate::sorting::OrderBy;

/// Longer words are not compared: nobody misspelt a keyword into one.
const LONGEST: usize = 64;

/// The candidates within edit distance 2 of `word`, or 1 if it has at most four characters. They
/// come nearest first, with their distances.
pub(crate) fn near<'a>(
    word: &str,
    candidates: impl Iterator<Item = &'a str>,
) -> Vec<(usize, &'a str)> {
    let word = word.to_lowercase();
    let length = word.chars().count();
    if length > LONGEST {
        return Vec::new();
    }
    let allowed = if length <= 4 { 1 } else { 2 };
    let candidates =
        candidates.filter(|candidate| candidate.chars().count().abs_diff(length) <= allowed);
    let distances = candidates.map(|candidate| {
        (
            strsim::osa_distance(&word, &candidate.to_lowercase()),
            candidate,
        )
    });
    let mut near: Vec<_> = distances
        .filter(|&(distance, _)| distance <= allowed)
        .collect();
    near.order_by(|&(distance, _)| distance);
    near
}

/// The candidate that `word` most likely stands for, if any is near.
pub(crate) fn nearest<'a>(
    word: &str,
    candidates: impl Iterator<Item = &'a str>,
) -> Option<&'a str> {
    near(word, candidates)
        .first()
        .map(|&(_, candidate)| candidate)
}

/// Whether `typed` is one edit away from `meant`, and so very likely a typo. A different first
/// letter does not count, unless the first two are swapped: it too often makes another word, as
/// with `name` and `game`, or `Rudi` and `Budi`.
pub(crate) fn is_plain_slip(typed: &str, meant: &str) -> bool {
    let typed = typed.to_lowercase();
    let meant = meant.to_lowercase();
    let starts_alike = typed.chars().next() == meant.chars().next();
    let swaps_the_first_two = typed.chars().take(2).eq(meant
        .chars()
        .skip(1)
        .take(1)
        .chain(meant.chars().take(1)));
    strsim::osa_distance(&typed, &meant) == 1 && (starts_alike || swaps_the_first_two)
}
