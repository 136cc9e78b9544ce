//! One player's numbers on a line.

use super::rounds::Figure;
use super::statements::by_name;
use crate::kept::phrases::{Value, Values, values_in};
use crate::kept::tokens::Token;
use crate::kept::words::Word;
use crate::rules::Seat;

/// A player's numbers, with the tokens that they were read from.
pub(super) struct Tally<'a> {
    pub seat: Seat,
    pub values: Values,
    pub tokens: &'a [Token],
}

impl Tally<'_> {
    pub fn has_numbers(&self) -> bool {
        !self.values.list.is_empty() || self.values.stray.is_some()
    }
}

/// The tokens before the first name, and each named player's numbers.
pub(super) fn tallies_in(tokens: &[Token]) -> (&[Token], Vec<Tally<'_>>) {
    let (head, parts) = by_name(tokens);
    let after_their_names = parts.iter().map(|&(seat, tokens)| Tally {
        seat,
        values: values_in(tokens),
        tokens,
    });
    let mut tallies = numbers_first(head, &parts).unwrap_or_else(|| after_their_names.collect());
    share_numbers(&mut tallies);
    (head, tallies)
}

pub(super) fn figure(value: &Value, is_weak: bool) -> Figure {
    Figure {
        number: value.number,
        span: value.span,
        is_weak,
    }
}

/// Reads numbers that come before their names, as in `100 buat Ani, -5 Budi` (100 for Ani). Returns
/// `None` if the line is not written that way.
fn numbers_first<'a>(head: &'a [Token], parts: &[(Seat, &'a [Token])]) -> Option<Vec<Tally<'a>>> {
    let befores = std::iter::once(head).chain(parts.iter().map(|it| it.1));
    let tallies = parts.iter().zip(befores).map(|(part, tokens)| Tally {
        seat: part.0,
        values: values_in(tokens),
        tokens: &[],
    });
    let tallies: Vec<Tally<'_>> = tallies.collect();
    let has_one_each = tallies.iter().all(|it| it.values.list.len() == 1);
    (has_one_each
        && values_in(parts.last()?.1).list.is_empty()
        && (parts.len() > 1 || tallies[0].values.list[0].is_signed))
        .then_some(tallies)
}

/// Copies a shared number to each player, as in `Ani dan Budi sama-sama 8` (both have 8).
fn share_numbers(tallies: &mut [Tally<'_>]) {
    for at in (1..tallies.len()).rev() {
        let says_both = |it: &Token| it.is(Word::Each) || it.is(Word::And);
        let is_shared =
            tallies[at].tokens.first().is_none_or(says_both) || tallies[at].values.is_shared;
        if is_shared
            && matches!(tallies[at - 1].tokens, [and] if and.is(Word::And) || and.is_mark(b",&"))
        {
            tallies[at - 1].values.list = tallies[at].values.list.clone();
            tallies[at - 1].values.is_shared = true;
        }
    }
}
