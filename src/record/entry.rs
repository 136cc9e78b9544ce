//! Anything that can stand on a line of a record, with where and how it was written.

use super::parts::Parts;
use super::{Amounts, Keyword, Language, Mention, Remark, SeatChange, Span, Statement};
use crate::game::RuleItem;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Written<T> {
    pub says: T,
    /// Where the entry is written, without the player's name before it.
    pub span: Span,
    /// Where the player's name is written. It equals `span` if the entry has no name.
    pub subject: Span,
    /// It is on the line of the entry before it.
    pub is_joined: bool,
    pub language: Language,
}

/// One statement of a round.
pub(crate) type Event = Written<Statement>;

impl<T> Written<T> {
    pub const fn new(says: T, span: Span) -> Written<T> {
        Written {
            says,
            span,
            subject: span,
            is_joined: false,
            language: Language::English,
        }
    }

    /// Returns `says` with this entry's spans and language.
    pub fn saying<U>(&self, says: U) -> Written<U> {
        Written {
            says,
            span: self.span,
            subject: self.subject,
            is_joined: self.is_joined,
            language: self.language,
        }
    }

    /// The entry's span including the player's name, unless it continues an earlier entry's line.
    pub fn whole(&self) -> Span {
        if self.is_joined {
            self.span
        } else {
            self.subject.to(self.span)
        }
    }
}

/// A line above the first round.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Header {
    /// The record itself holds the game and the players, which are needed to read the other lines.
    Game,
    Players,
    Title(String),
    Place(String),
    Date(String),
    Tag {
        key: String,
        value: String,
    },
    Rules(Vec<RuleItem>),
    Start(Amounts),
    Seating(SeatChange),
    /// Text above the first `game` line.
    Stray(String),
    Remark(Remark),
    Unreadable,
}

impl Header {
    pub fn keyword(&self) -> Keyword {
        match self {
            Header::Game => Keyword::Game,
            Header::Players => Keyword::Players,
            Header::Title(_) => Keyword::Title,
            Header::Place(_) => Keyword::Place,
            Header::Date(_) => Keyword::Date,
            Header::Tag { .. } => Keyword::Tag,
            Header::Rules(_) => Keyword::Rules,
            Header::Start(_) => Keyword::Start,
            Header::Seating(change) => change.parts().keyword,
            Header::Stray(_) => Keyword::Stray,
            Header::Remark(remark) => remark.keyword(),
            Header::Unreadable => Keyword::Unreadable,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum RoundKind {
    /// From the deal.
    Round,
    /// From a state that its first lines set up.
    Position,
}

/// The line that opens a round.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Opener {
    pub kind: RoundKind,
    pub number: Option<i32>,
}

impl Opener {
    pub const ROUND: Opener = Opener {
        kind: RoundKind::Round,
        number: None,
    };

    pub fn keyword(self) -> Keyword {
        match self.kind {
            RoundKind::Round => Keyword::Round,
            RoundKind::Position => Keyword::Position,
        }
    }
}

/// What a reader hands to the builder, which puts it in its place.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Entry {
    Header(Box<Header>),
    Opener(Opener),
    Statement(Statement),
}

impl From<Header> for Entry {
    fn from(header: Header) -> Entry {
        Entry::Header(Box::new(header))
    }
}

impl From<Remark> for Entry {
    fn from(remark: Remark) -> Entry {
        Entry::Statement(Statement::Remark(Box::new(remark)))
    }
}

/// A borrowed entry of a record. A statement comes with its round's mentions, which its card
/// indices refer to.
#[derive(Clone, Copy, Debug)]
pub(crate) enum EntryRef<'a> {
    Header(&'a Header),
    Opener(Opener),
    Statement(&'a Statement, &'a [Mention]),
}

impl<'a> EntryRef<'a> {
    pub fn keyword(self) -> Keyword {
        match self {
            EntryRef::Header(header) => header.keyword(),
            EntryRef::Opener(opener) => opener.keyword(),
            EntryRef::Statement(statement, _) => statement.keyword(),
        }
    }

    pub fn statement(self) -> Option<&'a Statement> {
        match self {
            EntryRef::Statement(statement, _) => Some(statement),
            EntryRef::Header(_) | EntryRef::Opener(_) => None,
        }
    }

    /// The fields of a statement, or of a change of seats above the first round.
    pub fn parts(self) -> Option<Parts<'a>> {
        match self {
            EntryRef::Header(Header::Seating(change)) => Some(change.parts()),
            _ => self.statement().map(Statement::parts),
        }
    }

    pub fn remark(self) -> Option<&'a Remark> {
        match self {
            EntryRef::Header(Header::Remark(remark)) => Some(remark),
            EntryRef::Statement(Statement::Remark(remark), _) => Some(remark),
            _ => None,
        }
    }
}
