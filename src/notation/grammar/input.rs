//! Tokens as nom's input, and the errors of the parsers that read them.

use std::iter::{Copied, Enumerate};
use std::slice::Iter;

use nom::error::{ErrorKind, ParseError};
use nom::{IResult, Input, Needed};

use crate::notation::lexing::lexer::{Line, Token};
use crate::notation::words::lexicon::TokenKind;
use crate::record::{Flaw, Span};

/// Some tokens of a line, in a row.
#[derive(Clone, Copy)]
pub(in crate::notation) struct Tokens<'a> {
    pub line: &'a Line<'a>,
    pub list: &'a [Token],
}

impl<'a> Tokens<'a> {
    /// All that the line says, without a comment or a full stop.
    pub fn statement(line: &'a Line<'a>) -> Tokens<'a> {
        Tokens {
            line,
            list: line.statement(),
        }
    }

    /// Like [`Tokens::statement`], but without a leading move number.
    pub fn unnumbered(line: &'a Line<'a>) -> Tokens<'a> {
        Tokens {
            line,
            list: line.unnumbered(),
        }
    }

    pub fn all(line: &'a Line<'a>) -> Tokens<'a> {
        Tokens {
            line,
            list: &line.tokens,
        }
    }

    pub fn is_empty(self) -> bool {
        self.list.is_empty()
    }

    #[inline]
    pub fn first(self) -> Option<Token> {
        self.list.first().copied()
    }

    #[inline]
    pub fn first_kind(self) -> Option<TokenKind> {
        self.list.first().map(|token| token.kind)
    }

    /// The tokens that a parser has consumed, given that it left `rest`.
    #[inline]
    pub fn until(self, rest: Tokens<'a>) -> Tokens<'a> {
        self.take(self.list.len() - rest.list.len())
    }

    /// The tokens after `part`, which must be a slice of the line's normalized text.
    pub fn after_text(self, part: &str) -> Tokens<'a> {
        let end = self.line.normalized.range_of(part).end;
        self.take_from(self.list.partition_point(|token| token.end as usize <= end))
    }

    /// These and all that follow them up to any comment, a full stop included.
    pub fn with_full_stop(self) -> Tokens<'a> {
        Tokens {
            list: &self.line.tokens[self.place_in_line()..self.line.before_comment],
            ..self
        }
    }

    /// These and all that follow them, `#` included.
    pub fn to_the_line_end(self) -> Tokens<'a> {
        Tokens {
            list: &self.line.tokens[self.place_in_line()..],
            ..self
        }
    }

    fn place_in_line(self) -> usize {
        (self.list.as_ptr().addr() - self.line.tokens.as_ptr().addr()) / size_of::<Token>()
    }

    /// The tokens' byte range in the normalized text. With no tokens, it is the empty range at the
    /// end of the previous token.
    #[inline]
    fn range(self) -> std::ops::Range<usize> {
        match (self.list.first(), self.list.last()) {
            (Some(first), Some(last)) => first.start as usize..last.end as usize,
            _ => {
                let end = self.before().map_or(0, |before| before.end as usize);
                end..end
            }
        }
    }

    /// The tokens' normalized text. It may be in either letter case.
    #[inline]
    pub fn text(self) -> &'a str {
        &self.line.normalized.text[self.range()]
    }

    #[inline]
    pub fn span(self) -> Span {
        self.line.normalized.span_of(self.range())
    }

    pub fn before(self) -> Option<Token> {
        self.line.tokens[..self.place_in_line()].last().copied()
    }

    /// Where the token before these ends.
    pub fn span_before(self) -> Span {
        self.take(0).span()
    }
}

impl<'a> Input for Tokens<'a> {
    type Item = Token;
    type Iter = Copied<Iter<'a, Token>>;
    type IterIndices = Enumerate<Self::Iter>;

    fn input_len(&self) -> usize {
        self.list.len()
    }

    #[inline]
    fn take(&self, count: usize) -> Self {
        Tokens {
            list: &self.list[..count],
            ..*self
        }
    }

    #[inline]
    fn take_from(&self, count: usize) -> Self {
        Tokens {
            list: &self.list[count..],
            ..*self
        }
    }

    fn take_split(&self, count: usize) -> (Self, Self) {
        (self.take_from(count), self.take(count))
    }

    fn position<P: Fn(Token) -> bool>(&self, predicate: P) -> Option<usize> {
        self.iter_elements().position(predicate)
    }

    fn iter_elements(&self) -> Self::Iter {
        self.list.iter().copied()
    }

    fn iter_indices(&self) -> Self::IterIndices {
        self.iter_elements().enumerate()
    }

    fn slice_index(&self, count: usize) -> Result<usize, Needed> {
        if count <= self.list.len() {
            Ok(count)
        } else {
            Err(Needed::new(count - self.list.len()))
        }
    }
}

pub(in crate::notation) enum SyntaxError {
    /// Something else stands here, which another parser may read.
    Mismatch,
    /// A definite error. It is raised as `nom::Err::Failure`, so no alternative parser is tried.
    Flaw(Box<Flaw>),
}

impl ParseError<Tokens<'_>> for SyntaxError {
    fn from_error_kind(_: Tokens<'_>, _: ErrorKind) -> SyntaxError {
        SyntaxError::Mismatch
    }

    fn append(_: Tokens<'_>, _: ErrorKind, other: SyntaxError) -> SyntaxError {
        other
    }
}

pub(super) type Failed = nom::Err<SyntaxError>;
pub(super) type Parsed<'a, T> = IResult<Tokens<'a>, T, SyntaxError>;

pub(super) const MISMATCH: Failed = nom::Err::Error(SyntaxError::Mismatch);

/// Stops the reading of the line.
#[cold]
pub(super) fn cut(flaw: Flaw) -> Failed {
    nom::Err::Failure(SyntaxError::Flaw(Box::new(flaw)))
}
