//! Reads points spelt out after a name, as in `Ani min dua belas` (minus twelve). Elsewhere such
//! words may be cards or chatter.

use super::tokens::{Kind, Token, merge};
use super::words::{Numeral, Word, numeral};

fn cardinal(token: &Token) -> Option<i64> {
    match (&*token.text, numeral(&token.text)) {
        ("kosong", _) => Some(0),
        ("seratus", _) => Some(100),
        (_, Some((number, Numeral::Cardinal))) => Some(number.into()),
        _ => None,
    }
}

/// The number that these tokens start with, and how many of them spell it.
fn spelt(tokens: &[Token]) -> Option<(i64, usize)> {
    let first = cardinal(tokens.first()?)?;
    let ones = tokens.get(2).and_then(cardinal);
    Some(match (tokens.get(1).map(|it| &*it.text), ones) {
        (Some("belas"), _) => (first + 10, 2),
        (Some("puluh"), Some(ones)) => (first * 10 + ones, 3),
        (Some("puluh"), None) => (first * 10, 2),
        // `dua lima` (two five) is short for 25.
        _ if let Some(ones @ 1..=9) = tokens.get(1).and_then(cardinal) => (first * 10 + ones, 2),
        _ => (first, 1),
    })
}

/// Merges the number words after each name into a number token, if they end their clause.
pub(super) fn read_spelt_numbers(tokens: &mut Vec<Token>) {
    for at in 1.. {
        let Some((before, rest)) = tokens.split_at_checked(at) else {
            return;
        };
        let last_word = before
            .iter()
            .rev()
            .find(|it| !it.is_idle() || it.is_mark(b",."));
        let is_signed = rest.first().is_some_and(|it| it.is(Word::Minus));
        let Some((value, count)) = spelt(&rest[usize::from(is_signed)..]) else {
            continue;
        };
        let count = count + usize::from(is_signed);
        let ends = |it: &Token| {
            it.is_idle() && !it.is_mark(b"-")
                || it.seat().is_some()
                || it.is(Word::And)
                || it.is(Word::Points)
        };
        if last_word.and_then(Token::seat).is_some() && rest.get(count).is_none_or(ends) {
            let value = if is_signed { -value } else { value };
            merge(tokens, at, count, Kind::Number { value, is_signed });
        }
    }
}
