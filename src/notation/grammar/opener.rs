//! What follows `round`.

use nom::Input;

use super::basics::{mark, number, number_in_word, skip, word};
use super::input::{MISMATCH, Parsed, Tokens};
use crate::notation::words::vocabulary::{FIRST, LAST, rank_named};

/// round-number = [["ke" ["-"]] (number / number-word)]
pub(super) fn round_number(input: Tokens<'_>) -> Parsed<'_, Option<i32>> {
    if input.is_empty() || mark(b':')(input).is_ok() || aside(input).is_ok() {
        return Ok((input, None));
    }
    let first = input.take(1).text().to_ascii_lowercase();
    let (rest, number) = match first.strip_prefix("ke") {
        Some("") => number_or_word(skip(b"-", input.take_from(1)), 0)?,
        Some(_) => number_or_word(input, "ke".len())?,
        None => number_or_word(input, 0)?,
    };
    Ok((rest, Some(number)))
}

/// Parses a number in digits or as a word, starting at byte `from` of the first word.
fn number_or_word(input: Tokens<'_>, from: usize) -> Parsed<'_, i32> {
    let Ok((rest, first)) = word(input) else {
        return number(input);
    };
    let name = first.text()[from..].to_ascii_lowercase();
    let rank = rank_named(&name).filter(|rank| name.len() > 2 && (2..=10).contains(&rank.number()));
    match rank {
        Some(rank) => Ok((rest, rank.number().into())),
        None if FIRST.contains(&name.as_str()) => Ok((rest, 1)),
        None => number_in_word(input, from),
    }
}

/// aside = "(" 1*word ")" / "terakhir"
pub(super) fn aside(input: Tokens<'_>) -> Parsed<'_, Tokens<'_>> {
    if let Ok((rest, word)) = word(input)
        && LAST
            .iter()
            .any(|last| last.eq_ignore_ascii_case(word.text()))
    {
        return Ok((rest, word));
    }
    let (inside, ()) = mark(b'(')(input)?;
    let length = inside
        .position(|token| token.is_one_of(b")"))
        .ok_or(MISMATCH)?;
    let words = inside.take(length);
    // A number may be a card or a score.
    if words.is_empty() || words.text().contains(|it: char| it.is_ascii_digit()) {
        return Err(MISMATCH);
    }
    Ok((inside.take_from(length + 1), words))
}
