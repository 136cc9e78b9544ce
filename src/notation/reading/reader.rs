//! Text to records, one after another.

use super::body::Body;
use super::boundary::{is_game_line, misspelt_game, record_start};
use super::cursor::Cursor;
use crate::record::{Builder, Layout, Limit, Origin, Record, Source};

/// The records of a text whose lines end in LF or CRLF. Text with no record gives one that says so.
pub(crate) struct KartuRecords<'a> {
    text: Option<&'a str>,
    origin: Origin,
}

impl<'a> KartuRecords<'a> {
    pub fn new(text: &'a str, origin: Origin) -> KartuRecords<'a> {
        KartuRecords {
            text: Some(text),
            origin,
        }
    }
}

impl Iterator for KartuRecords<'_> {
    type Item = Record;

    fn next(&mut self) -> Option<Record> {
        let text = self.text?;
        let mut cursor = Cursor {
            text,
            offset: 0,
            builder: Builder::default(),
        };
        if let Some(game) = cursor.opening(self.origin.location.line == 1)
            && let Some(roster) = cursor.roster()
        {
            cursor.builder.players.clone_from(&roster.names);
            Body::new(&mut cursor, game, &roster).read();
        }
        let (own, rest) = text.split_at(next_record(&mut cursor));
        let record = cursor
            .builder
            .finish(Source::new(self.origin.clone(), own, Layout::Kartu));
        self.origin.advance(own.as_bytes());
        self.text = Some(rest).filter(|rest| !rest.is_empty());
        Some(record)
    }
}

/// Finds where the next record starts. Unread lines on the way are skipped, except for `expect`
/// lines, which `wasit test` needs.
fn next_record(cursor: &mut Cursor<'_>) -> usize {
    while let Some(typed) = cursor.peek_line() {
        let is_oversized = typed.start > Limit::RECORD_BYTES;
        if is_game_line(typed.text.as_bytes())
            || (!is_oversized && misspelt_game(typed.text, typed.start).is_some())
        {
            return record_start(cursor.text.as_bytes(), typed.start);
        }
        if !is_oversized {
            cursor.keep_expectation(typed);
        }
        cursor.offset = typed.next;
    }
    cursor.text.len()
}
