//! A number, a card or a word of an evening.

use super::words::Word;
use crate::cards::{Card, Rank, Suit};
use crate::record::Span;
use crate::rules::Seat;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Kind {
    /// In a hand it may be a rank, or several, as `999` is.
    Number {
        value: i64,
        is_signed: bool,
    },
    /// `2x`, `x2`
    Times(u8),
    /// A rank that is written in letters.
    Rank(Rank),
    Suit(Suit),
    Card(Card),
    Word(Word),
    /// `ronde 2`, `R2`, `ronde terakhir`
    Round(Option<i32>),
    Name(Seat),
    /// A day with its year.
    Date,
    /// A number that is plainly no part of the game, such as a time or a price.
    Aside,
    /// Any arrow is `>`, and any emoji without a meaning is `!`.
    Mark(u8),
    Unknown,
}

#[derive(Clone, Debug)]
pub(super) struct Token {
    pub kind: Kind,
    /// In small letters.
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

    /// Whether a reader may skip it without missing anything.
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

/// From the first of some tokens to the last.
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

/// The first token that is no mark and no filler.
pub(super) fn first_word(tokens: &[Token]) -> Option<&Token> {
    tokens.iter().find(|it| !it.is_idle())
}

pub(super) fn count_unknown(tokens: &[Token]) -> usize {
    tokens.iter().filter(|it| it.is_unknown()).count()
}

/// Makes `count` tokens from `at` on into one.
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
