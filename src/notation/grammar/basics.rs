//! The small parsers that every statement is made of.

use nom::bytes::complete::take_while;
use nom::combinator::opt;
use nom::sequence::preceded;
use nom::{Input, Parser};

use super::input::{Failed, MISMATCH, Parsed, SyntaxError, Tokens, cut};
use crate::cards::Suit;
use crate::notation::lexing::lexer::Token;
use crate::notation::words::lexicon::TokenKind;
use crate::notation::words::vocabulary::{SmallWord, phrase_named, words};
use crate::record::{Expected, Flaw, FlawKind, Keyword, Language, Limit, Span};
use crate::rules::MAX_NUMBER;

/// Parses one token if `meaning` maps it to `Some`.
#[inline]
pub(super) fn token<'a, T>(
    meaning: impl Fn(Token) -> Option<T>,
) -> impl Fn(Tokens<'a>) -> Parsed<'a, T> {
    move |input| match input.first().and_then(&meaning) {
        Some(meant) => Ok((input.take_from(1), meant)),
        None => Err(MISMATCH),
    }
}

#[inline]
pub(super) fn mark<'a>(mark: u8) -> impl Fn(Tokens<'a>) -> Parsed<'a, ()> {
    token(move |token| (token.kind == TokenKind::Mark(mark)).then_some(()))
}

/// One of these marks, with no space before it.
#[inline]
pub(super) fn touching<'a>(marks: &'static [u8]) -> impl Fn(Tokens<'a>) -> Parsed<'a, ()> {
    token(move |token| (token.is_one_of(marks) && !token.is_spaced).then_some(()))
}

#[inline]
pub(super) fn small<'a>(word: SmallWord) -> impl Fn(Tokens<'a>) -> Parsed<'a, ()> {
    token(move |token| (token.kind == TokenKind::Small(word)).then_some(()))
}

/// suit = ["of"] (symbol / suit-word)
#[inline]
pub(super) fn suit(input: Tokens<'_>) -> Parsed<'_, Suit> {
    let named = token(|token| match token.kind {
        TokenKind::Suit(suit) => Some(suit),
        _ => None,
    });
    preceded(opt(small(SmallWord::Of)), named).parse(input)
}

/// Letters and digits, or a suit symbol.
pub(super) fn word(input: Tokens<'_>) -> Parsed<'_, Tokens<'_>> {
    token(|token| token.is_word().then_some(()))(input).map(|(rest, ())| (rest, input.until(rest)))
}

/// Passes over any of these marks.
#[inline]
pub(super) fn skip<'a>(marks: &[u8], input: Tokens<'a>) -> Tokens<'a> {
    input.take_from(
        input
            .position(|token| !token.is_one_of(marks))
            .unwrap_or(input.input_len()),
    )
}

/// Tokens with no space between them, up to one of these marks.
pub(super) fn unspaced_until<'a>(
    marks: &'static [u8],
) -> impl Fn(Tokens<'a>) -> Parsed<'a, Tokens<'a>> {
    move |input| {
        let (rest, ()) = token(|token| (!token.is_one_of(marks)).then_some(()))(input)?;
        let (rest, _) =
            take_while(|token: Token| !token.is_spaced && !token.is_one_of(marks)).parse(rest)?;
        Ok((rest, input.until(rest)))
    }
}

/// A keyword of two words, or else of one.
#[inline]
pub(super) fn keyword(input: Tokens<'_>) -> Parsed<'_, (Keyword, Language)> {
    if let [_, second, ..] = input.list
        && second.is_spaced
        && matches!(
            second.kind,
            TokenKind::Keyword(..) | TokenKind::Small(_) | TokenKind::Word
        )
        && let Some(phrase) = phrase_named(input.take(2).text())
    {
        return Ok((input.take_from(2), phrase));
    }
    one_word_keyword(input)
}

#[inline]
pub(super) fn one_word_keyword(input: Tokens<'_>) -> Parsed<'_, (Keyword, Language)> {
    token(|token| {
        if let TokenKind::Keyword(keyword, language) = token.kind {
            Some((keyword, language))
        } else {
            None
        }
    })(input)
}

/// number = ["-" / "+"] 1*DIGIT
pub(super) fn number(input: Tokens<'_>) -> Parsed<'_, i32> {
    let (after_sign, sign) =
        opt(token(|token| token.is_one_of(b"+-").then_some(token.kind))).parse(input)?;
    match after_sign.first() {
        Some(digits) if sign.is_none() || !digits.is_spaced => {
            let rest = after_sign.take_from(1);
            let text = input.line.text_of(digits);
            let size = digits_of(text, input.until(rest).text(), input)?;
            Ok((
                rest,
                if sign == Some(TokenKind::Mark(b'-')) {
                    -size
                } else {
                    size
                },
            ))
        }
        _ => Err(unexpected(Expected::Number, input)),
    }
}

/// The number that the first word ends in, from this byte of it on, as in `ke3` or `A12`.
pub(super) fn number_in_word(input: Tokens<'_>, from: usize) -> Parsed<'_, i32> {
    let digits = &input.take(1).text()[from..];
    Ok((input.take_from(1), digits_of(digits, digits, input)?))
}

/// `written` is the number with its sign, and `input` starts with its first token.
fn digits_of(digits: &str, written: &str, input: Tokens<'_>) -> Result<i32, Failed> {
    let normalized = &input.line.normalized;
    if !digits.bytes().all(|byte| byte.is_ascii_digit()) {
        let span = Span {
            end: up_to_a_space(input).span().end,
            ..normalized.span(written)
        };
        return Err(cut(Flaw::expected(Expected::Number, span)));
    }
    let number = digits
        .parse()
        .ok()
        .filter(|&number| i64::from(number) <= MAX_NUMBER);
    number.ok_or_else(|| {
        cut(Flaw::new(
            FlawKind::Limit(Limit::Number),
            normalized.span(written),
        ))
    })
}

pub(super) fn up_to_a_space(input: Tokens<'_>) -> Tokens<'_> {
    unspaced_until(b"")(input).map_or(input, |(_, tokens)| tokens)
}

/// Runs `parser`, and turns a mismatch into a fatal "expected `what`" error.
#[inline]
pub(super) fn expect<'a, T>(
    what: Expected,
    mut parser: impl Parser<Tokens<'a>, Output = T, Error = SyntaxError>,
) -> impl FnMut(Tokens<'a>) -> Parsed<'a, T> {
    move |input| match parser.parse(input) {
        Err(nom::Err::Error(_)) => Err(unexpected(what, input)),
        result => result,
    }
}

/// An "expected `what`" error that points at the next word, or at the end of the line.
#[cold]
pub(super) fn unexpected(what: Expected, input: Tokens<'_>) -> Failed {
    cut(Flaw::expected(what, up_to_a_space(input).span()))
}

/// Whether a word stands here that Kartu does not have.
pub(super) fn is_unknown_word(input: Tokens<'_>) -> bool {
    word(input).is_ok_and(|(_, word)| {
        let text = word.text();
        text.chars().all(char::is_alphabetic)
            && text.len() > 2
            && !words().any(|known| known.eq_ignore_ascii_case(text))
    })
}

/// Like [`unexpected`], but reports an unknown keyword if the next word is not one of Kartu's.
#[cold]
pub(super) fn unknown_or_unexpected(what: Expected, input: Tokens<'_>) -> Failed {
    if is_unknown_word(input) {
        cut(Flaw::new(FlawKind::UnknownKeyword, input.take(1).span()))
    } else {
        unexpected(what, input)
    }
}

/// eol = *("," / ";") LF
#[inline]
pub(super) fn line_end(input: Tokens<'_>) -> Result<(), Failed> {
    if skip(b",;", input).is_empty() {
        Ok(())
    } else {
        Err(unknown_or_unexpected(Expected::LineEnd, input))
    }
}

/// The flaw of a line that a parser could not read.
pub(super) fn flaw_of(failed: Failed, input: Tokens<'_>) -> Flaw {
    match failed {
        nom::Err::Failure(SyntaxError::Flaw(flaw)) | nom::Err::Error(SyntaxError::Flaw(flaw)) => {
            *flaw
        }
        _ => Flaw::expected(Expected::LineEnd, input.span()),
    }
}
