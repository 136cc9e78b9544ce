//! The tokens of free text: numbers, cards, names, words and punctuation.

use super::words::Word;
use crate::cards::{Card, Rank, Suit};
use crate::record::Span;
use crate::rules::Seat;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Kind {
    /// A number. In a hand it may be a rank, or several ranks, as `999` is.
    Number {
        value: i64,
        is_signed: bool,
    },
    /// A multiplier: `2x`, `x2`.
    Times(u8),
    /// A rank that is written in letters.
    Rank(Rank),
    Suit(Suit),
    Card(Card),
    Word(Word),
    /// A round's heading: `ronde 2`, `R2`, or without a number `ronde terakhir` (last round).
    Round(Option<i32>),
    Name(Seat),
    /// A day with its year.
    Date,
    /// A number that is plainly no part of the game, such as a time or a price.
    Aside,
    /// Punctuation. Any arrow becomes `>`, and any emoji without a meaning becomes `!`.
    Mark(u8),
    Unknown,
}

#[derive(Clone, Debug)]
pub(super) struct Token {
    pub kind: Kind,
    /// The token's text, in lower case.
    pub text: String,
    pub span: Span,
    /// A space stands before it.
    pub is_spaced: bool,
}

impl Token {
    pub fn is(&self, word: Word) -> bool {
        self.kind == Kind::Word(word)
    }

    pub fn is_mark(&self, marks: &[u8]) -> bool {
        matches!(self.kind, Kind::Mark(mark) if marks.contains(&mark))
    }

    pub fn is_any_mark(&self) -> bool {
        matches!(self.kind, Kind::Mark(_))
    }

    /// Whether the token is punctuation or a filler word, which a parser can safely skip.
    pub fn is_idle(&self) -> bool {
        self.is_any_mark() || self.is(Word::Filler) || self.is(Word::Yes)
    }

    pub fn is_unknown(&self) -> bool {
        self.kind == Kind::Unknown
    }

    pub fn number(&self) -> Option<i64> {
        match self.kind {
            Kind::Number { value, .. } => Some(value),
            _ => None,
        }
    }

    pub fn is_signed(&self) -> bool {
        matches!(
            self.kind,
            Kind::Number {
                is_signed: true,
                ..
            }
        )
    }

    /// The number of a round's heading.
    pub fn round(&self) -> Option<i32> {
        match self.kind {
            Kind::Round(number) => number,
            _ => None,
        }
    }

    pub fn is_a_round(&self) -> bool {
        matches!(self.kind, Kind::Round(_))
    }

    pub fn is_a_suit(&self) -> bool {
        matches!(self.kind, Kind::Suit(_))
    }

    pub fn names_a_game(&self) -> bool {
        matches!(self.kind, Kind::Word(Word::Game(_)))
    }

    pub fn seat(&self) -> Option<Seat> {
        match self.kind {
            Kind::Name(seat) => Some(seat),
            _ => None,
        }
    }
}

/// The span from the first token to the last.
pub(super) fn span_of(tokens: &[Token]) -> Span {
    match tokens {
        [] => Span::default(),
        [first, .., last] => first.span.to(last.span),
        [only] => only.span,
    }
}

pub(super) fn has_word(tokens: &[Token], word: Word) -> bool {
    tokens.iter().any(|it| it.is(word))
}

pub(super) fn is_a_question(tokens: &[Token]) -> bool {
    tokens.last().is_some_and(|it| it.is_mark(b"?"))
}

pub(super) fn has_a_number(tokens: &[Token]) -> bool {
    tokens.iter().any(|it| it.number().is_some())
}

pub(super) fn has_a_name(tokens: &[Token]) -> bool {
    tokens.iter().any(|it| it.seat().is_some())
}

/// The number of tokens that are no marks.
pub(super) fn count_words(tokens: &[Token]) -> usize {
    tokens.iter().filter(|it| !it.is_any_mark()).count()
}

/// The first token that is no mark and no filler.
pub(super) fn first_word(tokens: &[Token]) -> Option<&Token> {
    tokens.iter().find(|it| !it.is_idle())
}

pub(super) fn count_unknown(tokens: &[Token]) -> usize {
    tokens.iter().filter(|it| it.is_unknown()).count()
}

/// Merges `count` tokens, starting at `at`, into one token of this `kind`.
pub(super) fn merge(tokens: &mut Vec<Token>, at: usize, count: usize, kind: Kind) {
    let span = span_of(&tokens[at..at + count]);
    let rest: Vec<Token> = tokens.drain(at + 1..at + count).collect();
    let first = &mut tokens[at];
    for token in rest {
        first.text += if token.is_spaced { " " } else { "" };
        first.text += &token.text;
    }
    first.kind = kind;
    first.span = span;
}
