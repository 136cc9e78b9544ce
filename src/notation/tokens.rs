//! The small parsers that every statement is made of. They read a [`Line`]'s text.

use nom::branch::alt;
use nom::bytes::complete::{tag, take_while, take_while1};
use nom::character::complete::{char, one_of};
use nom::combinator::{opt, verify};
use nom::sequence::{preceded, terminated};
use nom::{IResult, Parser};

use super::line::Line;
use super::vocabulary::keywords_starting;
use crate::record::{Expected, Flaw, FlawKind, Game, Keyword, Language, Limit};
use crate::rules::MAX_NUMBER;

pub(super) type Token<'a, T> = IResult<&'a str, T, ()>;

/// What is left of the line, and what was read.
pub(super) type Read<'a, T> = Result<(&'a str, T), Flaw>;

// nom's own `space0` and `digit1` are avoided: at the end of the text their remainder points at its start.
pub(super) fn spaces(input: &str) -> Token<'_, &str> {
    take_while(|it| it == ' ').parse(input)
}

pub(super) fn digits(input: &str) -> Token<'_, &str> {
    take_while1(|it: char| it.is_ascii_digit()).parse(input)
}

/// Letters and digits, or one suit symbol, after any spaces.
pub(super) fn word(input: &str) -> Token<'_, &str> {
    preceded(spaces, alt((take_while1(char::is_alphanumeric), tag("♠"), tag("♥"), tag("♦"), tag("♣")))).parse(input)
}

pub(super) fn word_of<'a>(choices: &[&str], input: &'a str) -> Token<'a, &'a str> {
    verify(word, |word: &str| choices.contains(&word)).parse(input)
}

pub(super) fn mark(mark: char, input: &str) -> Token<'_, char> {
    preceded(spaces, char(mark)).parse(input)
}

/// Passes over any of these marks, and spaces.
pub(super) fn skip<'a>(marks: &str, input: &'a str) -> &'a str {
    input.trim_start_matches(|it| it == ' ' || marks.contains(it))
}

/// `12.` or `12)` before a line.
pub(super) fn move_number(input: &str) -> Token<'_, &str> {
    terminated(digits, (one_of(".)"), spaces)).parse(input)
}

/// The longest keyword here that passes `fits`. Where the two games share a word, `game` has it.
pub(super) fn keyword(input: &str, game: Game, fits: impl Fn(Keyword) -> bool) -> Token<'_, (Keyword, Language)> {
    let input = skip("", input);
    keywords_starting(input)
        .filter(|&(_, keyword, _)| fits(keyword))
        .max_by_key(|&(spelling, keyword, _)| (spelling.len(), keyword.belongs_to(game)))
        .map(|(spelling, keyword, language)| (&input[spelling.len()..], (keyword, language)))
        .ok_or(nom::Err::Error(()))
}

impl Line {
    /// A whole number, with a sign that touches it.
    pub fn number<'a>(&self, input: &'a str) -> Read<'a, i32> {
        let input = skip("", input);
        let number =
            (opt(one_of("+-")), digits).parse(input).ok().filter(|(rest, _)| !rest.starts_with(char::is_alphanumeric));
        let (rest, (sign, digits)) = number.ok_or_else(|| self.unexpected(Expected::Number, input))?;
        match digits.parse::<i32>() {
            Ok(number) if i64::from(number) <= MAX_NUMBER => {
                Ok((rest, if sign == Some('-') { -number } else { number }))
            }
            _ => Err(Flaw::new(FlawKind::Limit(Limit::Number), self.between(input, rest))),
        }
    }

    /// Points at the next word, or at the end of the line.
    pub fn unexpected(&self, what: Expected, input: &str) -> Flaw {
        let next = skip("", input);
        let next = if next.is_empty() { &input[..0] } else { next.split(' ').next().unwrap_or(next) };
        Flaw::expected(what, self.span(next))
    }

    /// The same, but a word that Kartu does not have is called that.
    pub fn unknown_or_unexpected(&self, what: Expected, input: &str) -> Flaw {
        match word(input) {
            Ok((_, word))
                if word.chars().all(char::is_alphabetic)
                    && word.len() > 2
                    && !super::vocabulary::words().any(|known| known == word) =>
            {
                Flaw::new(FlawKind::UnknownKeyword, self.span(word))
            }
            _ => self.unexpected(what, input),
        }
    }

    pub fn end(&self, input: &str) -> Result<(), Flaw> {
        if skip(",;", input).is_empty() { Ok(()) } else { Err(self.unknown_or_unexpected(Expected::LineEnd, input)) }
    }
}
