//! Puts entries into a record, each at its place in the record's own text.

use std::ops::Range;

use crate::kept::layout::{Book, Evening, Extra};
use crate::notation::{KartuLines, tidy};
use crate::record::{Entry, Flaw, FlawKind, Language, Remark, Source, Span, Statement, Written};
use crate::rules::Seat;
use crate::sorting::OrderBy;

/// The most skipped lines whose line numbers are listed in the diagnostic.
const LINES_NAMED: usize = 8;

pub(super) struct Writer<'a> {
    pub evening: &'a Evening<'a>,
    /// The record's own part of the text.
    pub own: Range<usize>,
    pub lines: KartuLines<'a>,
    /// For each seat of the record, the player's index among the evening's names.
    pub seating: Vec<Seat>,
    /// A `seated` line has been written for those who have points in a round.
    pub has_inferred_seats: bool,
    pub language: Language,
}

impl Writer<'_> {
    /// Makes a span relative to the record's own text. It is clamped, because a later game in a
    /// sheet uses headings that lie above that text.
    pub fn place(&self, span: Span) -> Span {
        let moved = |at: u32| (at as usize).clamp(self.own.start, self.own.end) - self.own.start;
        Span::new(moved(span.start), moved(span.end))
    }

    pub fn written<T>(&self, says: T, span: Span) -> Written<T> {
        Written {
            language: self.language,
            ..Written::new(says, self.place(span))
        }
    }

    pub fn push(&mut self, entry: Entry, span: Span) {
        let entry = self.written(entry, span);
        self.lines.builder().push(entry);
    }

    pub fn state(&mut self, statement: Statement, span: Span) {
        self.push(Entry::Statement(statement), span);
    }

    /// A line as a sentence, without the delimiters of a sheet.
    pub fn words(&self, span: Span) -> String {
        let typed = &self.evening.text[span.range()];
        let first = self
            .evening
            .lines
            .partition_point(|it| it.span.start < span.start);
        let row = self
            .evening
            .lines
            .get(first)
            .filter(|it| it.span == span && it.cells.len() > 1);
        let cells = row.map(|it| {
            it.cells
                .iter()
                .map(|it| &self.evening.text[it.span.range()])
                .collect::<Vec<_>>()
        });
        tidy(&cells.map_or(typed.to_owned(), |it| it.join(", ")))
    }

    pub fn extra(&mut self, extra: Extra) {
        match extra {
            Extra::Kartu(span) => {
                let start = self.place(span).start as usize;
                self.lines.read(start)
            }
            Extra::Comment(span) => {
                let words = self.words(span);
                let comment = Remark::Comment {
                    text: words
                        .strip_prefix('#')
                        .map_or(format!(" {words}"), str::to_owned),
                    stands_apart: false,
                };
                self.push(comment.into(), span)
            }
            Extra::Unread(span) => {
                self.lines.builder().guess();
                self.state(Statement::Unreadable, span)
            }
        }
    }

    pub fn flaws(&mut self, book: &Book, source: &Source) {
        let mut flaws = book.flaws.clone();
        let mut passed_over = book.passed_over.clone();
        passed_over.retain(|it| self.own.contains(&it.range().start));
        let mut lines: Vec<u64> = passed_over
            .iter()
            .map(|&it| source.line(self.place(it)))
            .collect();
        lines.order_by(|it| *it);
        lines.dedup();
        let kind = FlawKind::Chatter(lines.len(), lines.into_iter().take(LINES_NAMED).collect());
        flaws.extend(
            passed_over
                .into_iter()
                .min()
                .map(|first| Flaw::new(kind, first)),
        );
        for flaw in flaws {
            let flaw = Flaw {
                span: self.place(flaw.span),
                other: flaw.other.map(|it| self.place(it)),
                ..flaw
            };
            self.lines.builder().flaws.push(flaw);
        }
    }
}
