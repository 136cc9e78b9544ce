//! Splits a line into statements, and a statement into each named player's tokens.

use crate::kept::tokens::{Kind, Token, has_a_number};
use crate::kept::words::Word;
use crate::rules::Seat;

/// Splits a line before each further round, and before totals that follow a round's points.
pub(super) fn statements_in(tokens: &[Token], seats: usize) -> Vec<&[Token]> {
    let mut statements = Vec::new();
    let mut start = 0;
    for at in 1..tokens.len() {
        let before = &tokens[start..at];
        let after = &tokens[at + 1..];
        let mut next = after.iter().filter(|it| !it.is_idle());
        let first = next.next();
        let second = next.next();
        let is_a_number = |it: Option<&Token>| it.is_some_and(|it| it.number().is_some());
        let has_points =
            (first.and_then(Token::seat).is_some() && is_a_number(second)) || is_a_number(first);
        let starts_another = match tokens[at].kind {
            Kind::Round(Some(_)) => {
                let has_a_round = before.iter().any(|it| it.is_a_round());
                let is_after_a_name = matches!(before, [name] | [name, _] if name.seat().is_some());
                has_points
                    && (has_a_round || is_after_a_name)
                    && !after.iter().any(|it| it.is(Word::Not))
            }
            Kind::Word(Word::Total) => {
                let numbers = after
                    .iter()
                    .filter(|it| !it.is_idle() && it.text != "jadi")
                    .take_while(|it| it.number().is_some())
                    .count();
                let is_a_row = numbers == seats
                    || by_name(after).1.len() >= seats
                        && names_with_numbers(after) > 1
                        && first.and_then(Token::seat).is_some();
                is_a_row && has_a_number(before)
            }
            _ => false,
        };
        if starts_another {
            statements.push(before);
            start = at;
        }
    }
    statements.push(&tokens[start..]);
    statements
}

fn names_with_numbers(tokens: &[Token]) -> usize {
    let has_a_number = |it: &(Seat, &[Token])| it.1.iter().any(|it| it.number().is_some());
    by_name(tokens)
        .1
        .iter()
        .filter(|it| has_a_number(it))
        .count()
}

/// Splits at each name. Returns the tokens before the first name, and each seat with the tokens
/// after its name. A name in brackets is part of a remark, and does not split.
pub(super) fn by_name(tokens: &[Token]) -> (&[Token], Vec<(Seat, &[Token])>) {
    cut_at_names(tokens, |_| true)
}

/// Splits as `by_name` does, but only at the names whose index passes `is_a_cut`.
pub(super) fn cut_at_names(
    tokens: &[Token],
    is_a_cut: impl Fn(usize) -> bool,
) -> (&[Token], Vec<(Seat, &[Token])>) {
    let mut depth = 0usize;
    let mut cuts: Vec<(usize, Seat)> = Vec::new();
    for (at, token) in tokens.iter().enumerate() {
        depth = (depth + usize::from(token.is_mark(b"(")))
            .saturating_sub(usize::from(token.is_mark(b")")));
        if let Some(seat) = token.seat()
            && depth == 0
            && is_a_cut(at)
        {
            cuts.push((at, seat));
        }
    }
    let ends = cuts.iter().skip(1).map(|it| it.0).chain([tokens.len()]);
    let parts = cuts
        .iter()
        .zip(ends)
        .map(|(&(at, seat), end)| (seat, &tokens[at + 1..end]));
    (
        &tokens[..cuts.first().map_or(tokens.len(), |it| it.0)],
        parts.collect(),
    )
}

/// The player whose name starts these tokens, after any bullet or filler.
pub(super) fn leading_name(tokens: &[Token]) -> Option<Seat> {
    tokens
        .iter()
        .find(|it| !it.is_idle() && !it.is(Word::Correction))?
        .seat()
}
