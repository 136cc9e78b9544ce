//! One line of a page.

use std::ops::Range;

use super::stamps::Time;
use crate::kept::lexing::tokens_of;
use crate::kept::numbers::settle_numbers;
use crate::kept::tokens::{Kind, Token};
use crate::record::{Limit, Span};

#[derive(Clone)]
pub(in crate::kept) struct Line {
    /// Without a stamp before it or a comment after it.
    pub span: Span,
    /// Where the line starts with its stamp, or else the line of that stamp.
    pub start: usize,
    pub tokens: Vec<Token>,
    /// Empty unless it is a row of a sheet.
    pub cells: Vec<Cell>,
    pub message: Option<Message>,
    /// It follows a blank line, or starts a message.
    pub starts_a_paragraph: bool,
    /// From its `#` on.
    pub comment: Option<Span>,
}

/// One that is not empty.
#[derive(Clone)]
pub(in crate::kept) struct Cell {
    pub column: usize,
    /// Its place among the tokens of its line.
    pub tokens: Range<usize>,
    pub span: Span,
}

#[derive(Clone, Copy)]
pub(in crate::kept) struct Message {
    /// Its place in the chat, from 0.
    pub index: usize,
    pub sender: Span,
    pub time: Option<Time>,
}

impl Line {
    /// A line that is past the limit has no tokens.
    pub(super) fn new(text: &str, bytes: Range<usize>) -> Line {
        let typed = &text[bytes.clone()];
        let mut tokens = Vec::new();
        if typed.len() <= Limit::LINE_BYTES {
            tokens = tokens_of(typed, bytes.start);
            settle_numbers(&mut tokens);
        }
        let hash = tokens.iter().position(|it| it.is_mark(b"#"));
        let comment = hash.map(|at| Span::new(tokens[at].span.start as usize, bytes.end));
        tokens.truncate(hash.unwrap_or(usize::MAX));
        let said = &text[bytes.start..comment.map_or(bytes.end, |it| it.start as usize)];
        let end = bytes.start + said.trim_end().len();
        Line {
            span: Span::new(end - said.trim().len(), end),
            start: bytes.start,
            tokens,
            cells: Vec::new(),
            message: None,
            starts_a_paragraph: false,
            comment,
        }
    }

    pub fn in_cell(&self, cell: &Cell) -> &[Token] {
        &self.tokens[cell.tokens.clone()]
    }

    /// The number of a cell that holds nothing else.
    pub fn number_in(&self, cell: &Cell) -> Option<i64> {
        match self.in_cell(cell) {
            [only] => only.number(),
            _ => None,
        }
    }

    pub fn is_too_long(&self) -> bool {
        self.span.range().len() > Limit::LINE_BYTES
    }

    /// A line drawn with dashes, as above a sum.
    pub fn is_a_rule(&self) -> bool {
        let is_a_stroke = |it: &&Token| it.is_mark(b"-=_") || matches!(&*it.text, "─" | "━" | "═");
        self.tokens.iter().filter(is_a_stroke).count() > 2
            && self.tokens.iter().all(Token::is_any_mark)
    }

    pub fn date(&self) -> Option<&Token> {
        self.tokens.iter().find(|it| it.kind == Kind::Date)
    }
}

/// Each line without its break, with where it starts.
pub(super) fn placed_lines(text: &str) -> impl Iterator<Item = (usize, &str)> {
    text.split_inclusive('\n').scan(0, |offset, line| {
        let start = std::mem::replace(offset, *offset + line.len());
        Some((start, line.trim_end_matches(['\n', '\r'])))
    })
}
