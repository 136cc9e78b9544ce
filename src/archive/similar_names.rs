//! Finds names so similar that they may be the same player.

use std::collections::{BTreeMap, BTreeSet};

use unicode_normalization::UnicodeNormalization;

use super::names::Name;
use crate::notation::{is_form_of_address, is_plain_slip};
use crate::record::Language;
use crate::report::say;

/// The longest name, in bytes, that is checked for typos. It also caps how many names with a common
/// form are compared.
const LONGEST: usize = 64;
const MOST_SHOWN: usize = 10;

/// The words of a name without its form of address, accents and punctuation.
fn bare_words(name: &Name) -> Vec<String> {
    let bare = |word: &str| word.nfd().filter(|it| it.is_alphanumeric()).collect();
    let mut words: Vec<String> = name.as_str().split(' ').map(bare).collect();
    words.retain(|word| !word.is_empty());
    if words.len() > 1 && is_form_of_address(&words[0]) {
        words.remove(0);
    }
    words
}

/// `Bu Dewi` is near `Dewi`, `Dewi Lestari` and `Dwei`. `Player 1` is not near `Player 2`.
pub(crate) fn are_near(one: &Name, other: &Name) -> bool {
    let one = bare_words(one);
    let other = bare_words(other);
    let is_a_word_of =
        |short: &[String], long: &[String]| matches!(short, [word] if long.contains(word));
    let joined = one.concat();
    let other_joined = other.concat();
    let digits = |name: &str| name.matches(char::is_numeric).collect::<String>();
    let is_a_slip = || {
        (3..=LONGEST).contains(&joined.len().min(other_joined.len()))
            && joined.len().abs_diff(other_joined.len()) <= char::MAX.len_utf8()
            && is_plain_slip(&joined, &other_joined)
    };
    !joined.is_empty()
        && digits(&joined) == digits(&other_joined)
        && (joined == other_joined
            || is_a_word_of(&one, &other)
            || is_a_word_of(&other, &one)
            || is_a_slip())
}

/// The pairs of similar names, found by symmetric deletion to avoid comparing all pairs. Two names
/// that are one typo apart become equal when at most one letter is dropped from each: `dewi` and
/// `dwei` both give `dei`. So only names that share such a form, or a whole word, are compared.
fn near_pairs<'a>(names: &[&'a Name]) -> BTreeSet<(&'a Name, &'a Name)> {
    let mut by_form: BTreeMap<String, Vec<&Name>> = BTreeMap::new();
    let mut by_whole: BTreeMap<String, Vec<&Name>> = BTreeMap::new();
    for &name in names {
        let whole = bare_words(name).concat();
        let letters = whole.char_indices().filter(|it| !it.1.is_numeric());
        let dropped = letters
            .take(LONGEST)
            .map(|(at, letter)| format!("{}{}", &whole[..at], &whole[at + letter.len_utf8()..]));
        for form in dropped.chain([whole.clone()]).collect::<BTreeSet<_>>() {
            by_form.entry(form).or_default().push(name);
        }
        by_whole.entry(whole).or_default().push(name);
    }
    let mut pairs = BTreeSet::new();
    // Skip a form that very many names share, such as the empty form of all one-letter names.
    for alike in by_form.values().filter(|alike| alike.len() <= LONGEST) {
        for (at, &one) in alike.iter().enumerate() {
            pairs.extend(alike[at + 1..].iter().map(|&other| (one, other)));
        }
    }
    for &name in names {
        let words = bare_words(name);
        let shorter = words.iter().filter_map(|word| by_whole.get(word));
        let shorter = shorter.flat_map(|alike| alike.iter().take(LONGEST));
        pairs.extend(shorter.map(|&other| (name.min(other), name.max(other))));
    }
    pairs.retain(|(one, other)| one != other && are_near(one, other));
    pairs
}

/// A line for each pair of near names. `players` gives each one's spelling, and `have_met` rules
/// out two who have sat at one table.
pub(crate) fn similar_name_remarks(
    players: &BTreeMap<&Name, &str>,
    have_met: impl Fn(&Name, &Name) -> bool,
    l: Language,
) -> Vec<String> {
    let mut pairs = near_pairs(&Vec::from_iter(players.keys().copied()));
    pairs.retain(|(one, other)| !have_met(one, other));
    let remark = |(one, other): &(&Name, &Name)| {
        let one = players[one];
        let other = players[other];
        // The user may paste this flag into a shell, so include the names only if they are safe
        // there.
        let is_plain = |it: char| it.is_alphanumeric() || " .-'".contains(it);
        let flag = match one.chars().chain(other.chars()).all(is_plain) {
            true => format!("--alias \"{one}={other}\""),
            false => "--alias".to_owned(),
        };
        say!(
            l,
            "{one} and {other} may be one player; if so, add {flag}",
            "{one} dan {other} mungkin orang yang sama; jika ya, tambahkan {flag}"
        )
    };
    let mut remarks: Vec<String> = pairs.iter().take(MOST_SHOWN).map(remark).collect();
    if let more @ 1.. = pairs.len() - remarks.len() {
        remarks.push(say!(
            l,
            "pairs of near names that are not shown: {more}",
            "pasangan nama mirip yang tidak ditampilkan: {more}"
        ));
    }
    remarks
}
