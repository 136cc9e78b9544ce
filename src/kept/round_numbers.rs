//! Recognises a round's heading: `ronde 2`, `R2`, `putaran kedua` (second round), `2nd deal`.

use super::tokens::{Kind, Token};
use super::words::{Numeral, OTHER_ROUND_WORDS, Word, numeral};
use crate::record::Limit;

/// Parses `2`, `ke-2`, `#2`, `kedua` (second) or `II`. Returns the token count and the number.
fn round_number(rest: &[Token]) -> Option<(usize, i32)> {
    let is_before_it = |it: &&Token| it.is(Word::Nth) || it.is_mark(b"#");
    let mut at = rest.iter().take_while(is_before_it).count();
    let has_a_dash = rest.get(at)?.is_mark(b"-") && (at > 0 || !rest[at].is_spaced);
    at += usize::from(has_a_dash);
    let token = rest.get(at)?;
    let number = match token.number() {
        Some(number) => i32::try_from(number).ok()?,
        None => numeral(&token.text)?.0,
    };
    (number as usize <= 2 * Limit::ROUNDS).then_some((at + 1, number))
}

/// How many tokens a heading takes, and its round's number if it has one.
type Heading = (usize, Option<i32>);

pub(super) fn round(before: &[Token], rest: &[Token]) -> Option<(usize, Kind)> {
    let starts_the_line = before.iter().all(|it| it.is_idle() || it.is(Word::Points));
    let first = rest.first()?;
    let (count, number) = if first.is(Word::Round) || OTHER_ROUND_WORDS.contains(&&*first.text) {
        // `deal` normally needs to start the line, but `in deal 2` is just as clear.
        let follows_in = before.last().is_some_and(|it| it.text == "in") && first.text == "deal";
        word_first(rest, starts_the_line || follows_in)?
    } else {
        without_a_word(rest, starts_the_line).or_else(|| number_first(rest, starts_the_line))?
    };
    Some((count, Kind::Round(number)))
}

fn is_a_round_word(token: &Token, starts_the_line: bool) -> bool {
    token.is(Word::Round) || (starts_the_line && OTHER_ROUND_WORDS.contains(&&*token.text))
}

/// Parses a heading that starts with its word: `ronde 2`, `Put. 2`, `R2`, `ronde terakhir` (last
/// round), or `ronde` alone.
fn word_first(tokens: &[Token], starts_the_line: bool) -> Option<Heading> {
    let (word, after) = tokens.split_first()?;
    let next = after.first();
    if next.is_some_and(|it| it.is(Word::Last) || it.is(Word::Next)) {
        return is_a_round_word(word, starts_the_line).then_some((2, None));
    }
    let may_stand_alone = starts_the_line && matches!(&*word.text, "ronde" | "round" | "putaran");
    let has_a_number = matches!(after, [_, number] if number.number().is_some());
    if may_stand_alone
        && !has_a_number
        && next.is_none_or(|it| it.is_mark(b":(.*!") || it.is(Word::Joker))
    {
        return Some((1, None));
    }
    let next = next?;
    let dot = usize::from(word.text.len() <= 4 && next.is_mark(b"."));
    let (count, number) = round_number(&after[dot..])?;
    let is_sure = next.is(Word::Nth) || (word.text == "r" && !next.is_spaced);
    let are_cards =
        matches!(&*word.text, "set" | "hand") && goes_on_in_cards(&after[dot + count..]);
    (is_sure || (is_a_round_word(word, starts_the_line) && !are_cards))
        .then_some((1 + dot + count, Some(number)))
}

/// Whether more cards follow, so that `set 9 9 9`, `set 9-9-9` or `hand 4, 5` is not a heading.
fn goes_on_in_cards(tokens: &[Token]) -> bool {
    let is_a_rank = |it: &Token| matches!(it.kind, Kind::Number { .. } | Kind::Rank(_));
    match tokens {
        [comma, next, ..] if comma.is_mark(b",") => is_a_rank(next),
        [dash, next, ..] if dash.is_mark(b"-.") => !dash.is_spaced && !next.is_spaced,
        [next, ..] => is_a_rank(next) || next.is_a_suit(),
        [] => false,
    }
}

/// Parses a heading with no known word for "round": `ke-2`, `#2`, `Kedua:` (second), or an unknown
/// word before `2: 6 6 4`.
fn without_a_word(tokens: &[Token], starts_the_line: bool) -> Option<Heading> {
    let numbered = || round_number(tokens).map(|it| (it.0, Some(it.1)));
    match tokens {
        [first, dash, ..] if first.text == "ke" && dash.is_mark(b"-") => numbered(),
        _ if !starts_the_line => None,
        [first, ..] if first.is(Word::Nth) || first.is_mark(b"#") => numbered(),
        [first, mark, ..] if mark.is_mark(b":,") => {
            let (number, _) = numeral(&first.text).filter(|it| it.1 == Numeral::Ordinal)?;
            Some((1, Some(number)))
        }
        [word, number, colon, points, ..] if word.is_unknown() && colon.is_mark(b":") => {
            let has_points = points.is_spaced && points.number().is_some();
            let number = number
                .number()
                .filter(|it| (1..=30).contains(it) && has_points)?;
            Some((2, Some(number as i32)))
        }
        _ => None,
    }
}

/// Parses a heading that ends with its word: `2nd deal`, `second round`, `last hand`.
fn number_first(tokens: &[Token], starts_the_line: bool) -> Option<Heading> {
    let first = tokens.first()?;
    let next = tokens.get(1)?;
    let has_an_ending = matches!(&*next.text, "st" | "nd" | "rd" | "th") && !next.is_spaced;
    let count = 2 + usize::from(has_an_ending);
    if !is_a_round_word(tokens.get(count - 1)?, starts_the_line) {
        return None;
    }
    match (first.number(), numeral(&first.text)) {
        (Some(number), _) if has_an_ending => Some((count, Some(number.try_into().ok()?))),
        (_, Some((number, Numeral::Ordinal))) => Some((count, Some(number))),
        _ => matches!(&*first.text, "last" | "next" | "final").then_some((count, None)),
    }
}

/// Marks the 4 of `ronde 2 sama 4` (rounds 2 and 4) as an aside, so that it is not read as points.
pub(super) fn further_round(before: &[Token], rest: &[Token]) -> Option<(usize, Kind)> {
    let [.., round, and] = before else {
        return None;
    };
    let is_later =
        matches!(round.kind, Kind::Round(Some(it)) if rest[0].number() > Some(it.into()));
    let is_alone = rest.get(1).is_none_or(|it| it.number().is_none());
    (is_later && is_alone && (and.is(Word::And) || and.is_mark(b"&"))).then_some((1, Kind::Aside))
}
