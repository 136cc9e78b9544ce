//! One line of a page.

use std::ops::Range;

use super::stamps::Time;
use crate::kept::lexing::tokens_of;
use crate::kept::numbers::settle_numbers;
use crate::kept::tokens::{Kind, Token};
use crate::record::{Limit, Span};

#[derive(Clone)]
pub(in crate::kept) struct Line {
    /// The line's text, without any chat timestamp before it or comment after it.
    pub span: Span,
    /// The byte offset of the line, or of its chat timestamp if it starts a message.
    pub start: usize,
    pub tokens: Vec<Token>,
    /// Empty unless the line is a row of a sheet.
    pub cells: Vec<Cell>,
    pub message: Option<Message>,
    /// The line follows a blank line, or starts a message.
    pub starts_a_paragraph: bool,
    /// The span of a trailing comment, including its `#`.
    pub comment: Option<Span>,
}

/// A cell of a sheet. Empty cells are not stored.
#[derive(Clone)]
pub(in crate::kept) struct Cell {
    pub column: usize,
    /// The cell's range in `Line::tokens`.
    pub tokens: Range<usize>,
    pub span: Span,
}

#[derive(Clone, Copy)]
pub(in crate::kept) struct Message {
    /// The message's position in the chat, from 0.
    pub index: usize,
    pub sender: Span,
    pub time: Option<Time>,
}

impl Line {
    /// Tokenizes a line. One longer than `Limit::LINE_BYTES` gets no tokens.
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

    /// Returns the cell's number, or `None` unless the cell holds exactly one number.
    pub fn number_in(&self, cell: &Cell) -> Option<i64> {
        match self.in_cell(cell) {
            [only] => only.number(),
            _ => None,
        }
    }

    pub fn is_too_long(&self) -> bool {
        self.span.range().len() > Limit::LINE_BYTES
    }

    /// Whether the line is a horizontal rule such as `-----`, as drawn above a sum.
    pub fn is_a_rule(&self) -> bool {
        let is_a_stroke = |it: &&Token| it.is_mark(b"-=_") || matches!(&*it.text, "─" | "━" | "═");
        self.tokens.iter().filter(is_a_stroke).count() > 2
            && self.tokens.iter().all(Token::is_any_mark)
    }

    pub fn date(&self) -> Option<&Token> {
        self.tokens.iter().find(|it| it.kind == Kind::Date)
    }
}

/// Yields each line's byte offset and its text without the line break.
pub(super) fn placed_lines(text: &str) -> impl Iterator<Item = (usize, &str)> {
    text.split_inclusive('\n').scan(0, |offset, line| {
        let start = std::mem::replace(offset, *offset + line.len());
        Some((start, line.trim_end_matches(['\n', '\r'])))
    })
}
