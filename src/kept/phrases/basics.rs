//! Basic nom parsers over tokens.

use nom::IResult;

use crate::kept::tokens::{Kind, Token};
use crate::kept::words::Word;

pub(super) type Input<'a> = &'a [Token];
pub(super) type Parsed<'a, T> = IResult<Input<'a>, T, ()>;

pub(super) const MISMATCH: nom::Err<()> = nom::Err::Error(());

/// Consumes the next token if `read` returns `Some` for it.
pub(super) fn token<'a, T>(
    read: impl Fn(&'a Token) -> Option<T>,
) -> impl Fn(Input<'a>) -> Parsed<'a, T> {
    move |input| {
        let (first, rest) = input.split_first().ok_or(MISMATCH)?;
        Ok((rest, read(first).ok_or(MISMATCH)?))
    }
}

pub(super) fn kind<'a>(kind: Kind) -> impl Fn(Input<'a>) -> Parsed<'a, &'a Token> {
    token(move |it| (it.kind == kind).then_some(it))
}

pub(super) fn word<'a>(word: Word) -> impl Fn(Input<'a>) -> Parsed<'a, &'a Token> {
    kind(Kind::Word(word))
}

pub(super) fn mark<'a>(marks: &'static [u8]) -> impl Fn(Input<'a>) -> Parsed<'a, &'a Token> {
    token(move |it| it.is_mark(marks).then_some(it))
}

/// Drops the leading tokens that pass `is_skipped`, and returns the rest.
pub(super) fn skip(input: Input<'_>, is_skipped: impl Fn(&Token) -> bool) -> Input<'_> {
    &input[input.iter().take_while(|it| is_skipped(it)).count()..]
}

/// Skips punctuation and filler words.
pub(super) fn idle(input: Input<'_>) -> Parsed<'_, ()> {
    Ok((skip(input, Token::is_idle), ()))
}

pub(super) fn end(input: Input<'_>) -> Parsed<'_, ()> {
    let (rest, ()) = idle(input)?;
    rest.is_empty().then_some((rest, ())).ok_or(MISMATCH)
}

/// The tokens of `input` that stand before `rest`.
pub(super) fn until<'a>(input: Input<'a>, rest: Input<'a>) -> Input<'a> {
    &input[..input.len() - rest.len()]
}

/// Whether a token ends a clause.
pub(super) fn is_a_stop(token: &Token) -> bool {
    token.is_mark(b",;.|()!")
}
