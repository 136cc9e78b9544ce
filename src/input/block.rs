use std::borrow::Cow;
use std::ops::Range;

use super::encoding::as_windows_1252;
use super::kartu_cut::{Prose, record_starts};
use crate::json::{is_meant_as_record, read_record};
use crate::kept::{Hints, read_chat, read_text};
use crate::record::{
    Expected, Flaw, FlawKind, Keyword, Language, Layout, Origin, Record, Source, Span,
};

/// Takes each record as it is read.
type Sink<'a> = &'a mut dyn FnMut(Record);

/// Reads bytes that are not UTF-8, if it can.
type CodePage = fn(&[u8]) -> Option<Cow<'_, str>>;

/// A stretch of JSON between records' brackets and commas.
pub(super) enum Piece {
    Value(Range<usize>),
    /// A whole line of a stream, which is one record unless it is plainly several.
    Line(Range<usize>),
    Fault(usize, FlawKind),
}

impl Piece {
    fn start(&self) -> usize {
        match self {
            Piece::Value(range) | Piece::Line(range) => range.start,
            Piece::Fault(at, _) => *at,
        }
    }
}

pub(super) enum Content {
    Text(Prose),
    Json(Vec<Piece>),
}

/// Whole records from one file, which any thread can read without the rest.
pub(crate) struct Block {
    pub(super) origin: Origin,
    /// Lines end in LF or CRLF.
    pub(super) bytes: Vec<u8>,
    pub(super) content: Content,
    /// A byte order mark has said that this is Unicode.
    pub(super) is_unicode: bool,
    pub(super) hints: Hints,
}

impl Block {
    pub fn each_record(&self, each: Sink<'_>) {
        self.each_record_with(as_windows_1252, each)
    }

    pub(super) fn each_record_with(&self, code_page: CodePage, each: Sink<'_>) {
        let mut origin = self.origin.clone();
        match (&self.content, simdutf8::basic::from_utf8(&self.bytes)) {
            (&Content::Text(prose), Ok(text)) => self.read(prose, text, origin, each),
            // The encoding is decided record by record, so that it never depends on where blocks
            // are cut.
            (&Content::Text(prose), Err(_)) => {
                let mut start = 0;
                for end in record_starts(prose, &self.bytes).chain([self.bytes.len()]) {
                    self.decoded(
                        start..end,
                        code_page,
                        &mut |text, each| self.read(prose, text, origin.clone(), each),
                        each,
                    );
                    origin.advance(&self.bytes[start..end]);
                    start = end;
                }
            }
            (Content::Json(pieces), whole) => {
                let mut done = 0;
                for piece in pieces {
                    let start = piece.start();
                    let read_json = if matches!(piece, Piece::Line(_)) {
                        read_line
                    } else {
                        read_values
                    };
                    origin.advance(&self.bytes[std::mem::replace(&mut done, start)..start]);
                    match piece {
                        Piece::Value(range) | Piece::Line(range) => {
                            match whole.ok().and_then(|text| text.get(range.clone())) {
                                Some(text) => read_json(text, origin.clone(), each),
                                None => self.decoded(
                                    range.clone(),
                                    code_page,
                                    &mut |text, each| read_json(text, origin.clone(), each),
                                    each,
                                ),
                            }
                        }
                        Piece::Fault(_, kind) => {
                            each(Record::of_flaw(
                                Source::new(origin.clone(), "", Layout::Json),
                                Flaw::new(kind.clone(), Span::default()),
                            ));
                        }
                    }
                }
            }
        }
    }

    fn read(&self, prose: Prose, text: &str, origin: Origin, each: Sink<'_>) {
        match prose {
            Prose::Kartu => read_text(text, origin, self.hints, each),
            Prose::Chat => read_chat(text, origin, self.hints, each),
        }
    }

    /// Whether any of it is meant as a record, however malformed.
    pub fn has_a_record(&self) -> bool {
        match &self.content {
            Content::Text(_) => {
                let names_players = |line: &str| {
                    let word = line
                        .trim_start()
                        .split([' ', ':'])
                        .next()
                        .unwrap_or_default();
                    Language::ALL
                        .iter()
                        .any(|&it| word.eq_ignore_ascii_case(Keyword::Players.spelling(it)))
                };
                let mut has_one = false;
                self.each_record(&mut |record| {
                    has_one |= record.header_line(Keyword::Game).is_some()
                        || matches!(record.source.layout, Layout::Chat | Layout::Table)
                        || record.source.text.lines().any(names_players);
                });
                has_one
            }
            Content::Json(pieces) => pieces.iter().any(|piece| match piece {
                Piece::Value(range) | Piece::Line(range) => {
                    is_meant_as_record(&self.bytes[range.clone()])
                }
                Piece::Fault(at, FlawKind::Limit(_)) => is_meant_as_record(&self.bytes[*at..]),
                Piece::Fault(..) => false,
            }),
        }
    }

    /// Reads bytes that may not be UTF-8, and tells the record that holds the first such byte.
    fn decoded(
        &self,
        range: Range<usize>,
        code_page: CodePage,
        read: &mut dyn FnMut(&str, Sink<'_>),
        each: Sink<'_>,
    ) {
        let bytes = &self.bytes[range];
        let mut first_bad = match simdutf8::compat::from_utf8(bytes) {
            Ok(text) => return read(text, each),
            Err(error) => Some(error.valid_up_to()),
        };
        let (text, kind) = match code_page(bytes) {
            Some(text) if !self.is_unicode => (text, FlawKind::Windows1252),
            _ => (String::from_utf8_lossy(bytes), FlawKind::BadBytes),
        };
        read(&text, &mut |mut record| {
            record.source.is_windows_1252 = kind == FlawKind::Windows1252;
            let source = &record.source;
            if let Some(at) = first_bad.filter(|&at| at < source.text.len()) {
                record.flaws.retain(|flaw| {
                    !source
                        .slice(flaw.span)
                        .contains(char::REPLACEMENT_CHARACTER)
                        || flaw.kind == FlawKind::NoRecord
                });
                record.flaws.push(Flaw::new(
                    kind.clone(),
                    Span::new(
                        source.text.floor_char_boundary(at),
                        source.text.ceil_char_boundary(at + 1),
                    ),
                ));
            }
            first_bad = first_bad.and_then(|at| at.checked_sub(record.source.text.len()));
            each(record);
        });
    }
}

/// One record, or one flaw for a line that is anything but whole records.
fn read_line(text: &str, origin: Origin, each: Sink<'_>) {
    let flawed = |kind, span| {
        Record::of_flaw(
            Source::new(origin.clone(), text, Layout::Json),
            Flaw::new(kind, span),
        )
    };
    if text.starts_with('[') {
        return each(flawed(
            FlawKind::NoRecord,
            Span::new(0, text.trim_ascii_end().len()),
        ));
    }
    let (record, length) = read_record(text, &origin);
    let rest = text[length..].trim_ascii_start();
    if rest.is_empty() {
        each(record);
    } else if rest.starts_with('{') && is_meant_as_record(rest.as_bytes()) {
        read_values(text, origin, each);
    } else {
        let span = Span::new(text.len() - rest.len(), text.trim_ascii_end().len());
        each(flawed(FlawKind::Expected(Expected::RecordEnd), span));
    }
}

fn read_values(mut text: &str, mut origin: Origin, each: Sink<'_>) {
    loop {
        let (record, length) = read_record(text, &origin);
        each(record);
        let rest = text[length..].trim_ascii_start();
        if rest.is_empty() {
            return;
        }
        origin.advance(&text.as_bytes()[..text.len() - rest.len()]);
        text = rest;
    }
}
