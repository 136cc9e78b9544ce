//! What a line's digits are: a number with its sign, a round's number, or no part of the game.

use super::round_numbers::{further_round, round};
use super::tokens::{Kind, Token, merge};
use super::words::{Word, numeral};
use crate::notation::month_named;

/// A pattern matcher. Given the tokens before a position and those from it on, it returns how many
/// tokens to merge there and the kind of the result.
type Finder = fn(&[Token], &[Token]) -> Option<(usize, Kind)>;

/// These run in order, and each sees the tokens that the earlier ones have merged.
const FINDERS: [Finder; 9] = [
    date,
    time,
    thousands,
    round,
    further_round,
    signed,
    times,
    aside,
    arrow,
];

pub(super) fn settle_numbers(tokens: &mut Vec<Token>) {
    for finder in FINDERS {
        let mut at = 0;
        while at < tokens.len() {
            let (before, rest) = tokens.split_at(at);
            if let Some((count, kind)) = finder(before, rest) {
                merge(tokens, at, count, kind);
            }
            at += 1;
        }
    }
}

/// The numbers joined by one of `marks` without spaces, as in `26/5/2/1`. Returns `None` unless
/// `rest` starts with a number that is not in the middle of such a chain.
fn chain<'a>(before: &[Token], rest: &'a [Token], marks: &[u8]) -> Option<Vec<&'a Token>> {
    let is_joined_to_the_last = matches!(before, [.., number, mark]
        if number.number().is_some() && mark.is_mark(marks) && !mark.is_spaced && !rest[0].is_spaced);
    if rest[0].number().is_none() || is_joined_to_the_last {
        return None;
    }
    let links = rest[1..].chunks_exact(2).take_while(|pair| {
        let is_tight = !pair[0].is_spaced && !pair[1].is_spaced;
        is_tight
            && pair[0].is_mark(marks)
            && pair[0].kind == rest[1].kind
            && pair[1].number().is_some()
    });
    Some(
        [&rest[0]]
            .into_iter()
            .chain(links.map(|it| &it[1]))
            .collect(),
    )
}

fn is_a_year(token: &Token) -> bool {
    token.text.len() == 4 && matches!(token.number(), Some(1990..=2099))
}

/// Matches a date: `12/10/26`, `2026-10-12`, `12 Okt 2026`, `Oct 12, 2026`. Without a year,
/// `12 Okt` becomes `Kind::Aside`.
fn date(before: &[Token], rest: &[Token]) -> Option<(usize, Kind)> {
    let is_a_day = |it: &Token| matches!(it.number(), Some(1..=31));
    let is_a_month = |it: &Token| month_named(&it.text).is_some();
    match rest {
        [day, month, year, ..] if is_a_day(day) && is_a_month(month) && is_a_year(year) => {
            return Some((3, Kind::Date));
        }
        [month, day, comma, year, ..]
            if is_a_month(month) && is_a_day(day) && comma.is_mark(b",") && is_a_year(year) =>
        {
            return Some((4, Kind::Date));
        }
        // With a number after it, `Mei` (May) is more likely a player's name than a month.
        [day, month, after @ ..]
            if is_a_day(day)
                && is_a_month(month)
                && after.iter().take(2).all(|it| it.number().is_none()) =>
        {
            return Some((2, Kind::Aside));
        }
        _ => {}
    }
    let [first, second, third] = chain(before, rest, b"/-.")?[..] else {
        return None;
    };
    // `kartu 17-10-25` is three players' card counts, not a date.
    let follows_cards = before.iter().rev().take(2).any(|it| it.is(Word::Cards));
    let has_a_short_year = matches!(third.number(), Some(20..=99)) && !follows_cards;
    let has_a_month = first.number().min(second.number()) <= Some(12);
    let is_a_date = (is_a_year(first) && is_a_day(second) && is_a_day(third))
        || (is_a_day(first)
            && is_a_day(second)
            && has_a_month
            && (is_a_year(third) || has_a_short_year));
    is_a_date.then_some((5, Kind::Date))
}

/// Matches a time such as `20.30` or `8:05:10`, but not the cards `9.10` or `5.6.7`.
fn time(before: &[Token], rest: &[Token]) -> Option<(usize, Kind)> {
    let parts = chain(before, rest, b":.")?;
    let (hour, others) = parts.split_first()?;
    let is_minutes = |it: &&Token| it.text.len() == 2 && it.number() < Some(60);
    let may_be_cards = rest.get(1)?.is_mark(b".")
        && hour.number() <= Some(10)
        && others.iter().all(|it| it.text == "10");
    let follows_a_round = before
        .last()
        .is_some_and(|it| it.is(Word::Round) || it.text == "r");
    let is_a_time = matches!(others.len(), 1 | 2)
        && hour.number() <= Some(24)
        && others.iter().all(is_minutes)
        && !may_be_cards
        && !follows_a_round;
    is_a_time.then_some((2 * parts.len() - 1, Kind::Aside))
}

/// Matches a thousands separator, as in `1.050` or `1,050`. The group must start with 0, or it
/// could be a second number. `5.000` is taken for a price.
fn thousands(before: &[Token], rest: &[Token]) -> Option<(usize, Kind)> {
    let [first, second] = chain(before, rest, b".,")?[..] else {
        return None;
    };
    let value = first
        .number()?
        .checked_mul(1000)?
        .checked_add(second.number()?)?;
    let kind = Kind::Number {
        value,
        is_signed: false,
    };
    let is_a_price = second.text == "000";
    (second.text.len() == 3 && second.text.starts_with('0'))
        .then_some((3, if is_a_price { Kind::Aside } else { kind }))
}

/// Joins a sign to its number. A dash is a minus only if it touches the number and not the word or
/// number before it: `Ani -4` is negative, but `7-4` and `Ani - 4` are not.
fn signed(before: &[Token], rest: &[Token]) -> Option<(usize, Kind)> {
    let [sign, number, ..] = rest else {
        return None;
    };
    let Kind::Number {
        value,
        is_signed: false,
    } = number.kind
    else {
        return None;
    };
    let stands_apart = sign.is_spaced
        || before
            .last()
            .is_none_or(|it| it.is_any_mark() && !it.is_mark(b")]"));
    let value = match sign.kind {
        Kind::Word(Word::Minus) => -value,
        Kind::Mark(b'-') if stands_apart && !number.is_spaced => -value,
        Kind::Mark(b'+') if stands_apart && !number.is_spaced => value,
        _ => return None,
    };
    let kind = Kind::Number {
        value,
        is_signed: true,
    };
    Some((2, kind))
}

/// Matches a multiplier: `2 kali`, `dua kali` (twice), `× 2`.
fn times(_: &[Token], rest: &[Token]) -> Option<(usize, Kind)> {
    let [first, second, ..] = rest else {
        return None;
    };
    let count = match (&*first.text, &*second.text) {
        (_, "kali" | "times" | "×") => first,
        ("×" | "x", _) => second,
        _ => return None,
    };
    let in_words = || numeral(&count.text).map(|it| it.0.into());
    Some((
        2,
        Kind::Times(count.number().or_else(in_words)?.try_into().ok()?),
    ))
}

/// Matches a number that is not part of the game: `50 ribu` (a price), `jam 8` (a time),
/// `sampai 21` (play to 21), `4 ronde` (4 rounds), or a phone number.
fn aside(before: &[Token], rest: &[Token]) -> Option<(usize, Kind)> {
    let first = &rest[0];
    let next = rest.get(1);
    let last = before.last();
    let is_a_range =
        matches!(before, [.., from, _] if matches!(from.kind, Kind::Number { .. } | Kind::Rank(_)));
    let has_a_label = last.is_some_and(|it| {
        it.is(Word::Label) || it.text == "ke" || (it.is(Word::Until) && !is_a_range)
    });
    let digits = first.text.trim_start_matches(['+', '-']);
    let is_of_a_phone = digits.len() > 2
        && (digits.starts_with('0') || last.is_some_and(|it| it.kind == Kind::Aside));
    let has_a_unit =
        next.is_some_and(|it| it.is(Word::Unit) || it.is(Word::Round) || it.text == "jam");
    first.number()?;
    match has_a_unit && !first.is_signed() {
        true => Some((2, Kind::Aside)),
        false => (has_a_label || is_of_a_phone).then_some((1, Kind::Aside)),
    }
}

/// Merges `->` or `=>` into the single mark `>`.
fn arrow(_: &[Token], rest: &[Token]) -> Option<(usize, Kind)> {
    let shaft = rest.iter().take_while(|it| it.is_mark(b"-=")).count();
    let head = rest
        .get(shaft)
        .filter(|it| it.is_mark(b">") && !it.is_spaced);
    (shaft > 0).then_some((shaft + 1, head?.kind))
}
