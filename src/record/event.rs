use std::ops::Range;

use smallvec::SmallVec;

use super::{Keyword, Language, RuleItem, Span};
use crate::banting::Side;
use crate::rules::Seat;

/// One line of a record, or one clause of a line. [`Keyword::operands`] says which fields it uses.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Event {
    pub keyword: Keyword,
    /// Who acts, or whom `dealer` or `winner` names.
    pub player: Option<u8>,
    /// Its part of the round's mentions. A Casino play's own card comes first.
    pub cards: Range<u32>,
    pub number: Option<i32>,
    pub side: Option<Side>,
    pub detail: Option<Box<Detail>>,
    /// The statement, without the name before it.
    pub span: Span,
    /// The player's name.
    pub subject: Span,
    /// It is on the line of the event before it.
    pub is_joined: bool,
    pub language: Language,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Detail {
    Text(String),
    /// What follows `#`, and whether a blank line parts it from the next line.
    Comment {
        text: String,
        stands_apart: bool,
    },
    Tag {
        key: String,
        value: String,
    },
    Rules(Vec<RuleItem>),
    Amounts(SmallVec<[Amount; 4]>),
    Expect(Expectation),
}

/// One player's number on a `start`, `score` or `total` line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Amount {
    pub seat: Seat,
    pub points: i64,
    pub span: Span,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Expectation {
    /// A diagnostic's code, `ok`, or text that only `wasit test` objects to.
    Code(String),
    Points {
        seat: Seat,
        reason: String,
        points: i64,
    },
}

impl Event {
    pub fn new(keyword: Keyword, span: Span) -> Event {
        Event {
            keyword,
            player: None,
            cards: 0..0,
            number: None,
            side: None,
            detail: None,
            span,
            subject: span,
            is_joined: false,
            language: Language::English,
        }
    }

    pub fn with_detail(keyword: Keyword, span: Span, detail: Detail) -> Event {
        Event { detail: Some(Box::new(detail)), ..Event::new(keyword, span) }
    }

    /// The player of an event that has one.
    pub fn seat(&self) -> Seat {
        self.player.unwrap_or(0).into()
    }

    /// The statement with the name before it.
    pub fn whole(&self) -> Span {
        if self.is_joined { self.span } else { self.subject.to(self.span) }
    }

    pub fn text(&self) -> &str {
        match self.detail.as_deref() {
            Some(Detail::Text(text) | Detail::Comment { text, .. }) => text,
            _ => "",
        }
    }

    pub fn amounts(&self) -> &[Amount] {
        match self.detail.as_deref() {
            Some(Detail::Amounts(amounts)) => amounts,
            _ => &[],
        }
    }

    pub fn rule_items(&self) -> &[RuleItem] {
        match self.detail.as_deref() {
            Some(Detail::Rules(items)) => items,
            _ => &[],
        }
    }
}
