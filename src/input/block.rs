//! A block of whole records cut from the input, and how it is decoded and parsed.

use std::ops::Range;

use super::kartu_cut::record_starts;
use crate::json::{is_meant_as_record, read_record};
use crate::kept::{Hints, read_text};
use crate::record::{
    Expected, Flaw, FlawKind, Keyword, Language, Layout, Origin, Record, Source, Span,
};

/// A callback that receives each record as it is read.
type Sink<'a> = &'a mut dyn FnMut(Record);

/// A function that decodes bytes that are not UTF-8, and returns their code page too. It is `None`
/// if a byte order mark says that the text is Unicode, and in the phone app, which can then leave
/// out the decoding tables.
pub(super) type Decoder = Option<fn(&[u8]) -> (String, &'static encoding_rs::Encoding)>;

/// One top-level JSON value in a block, or an error at an offset between values.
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
    Text,
    /// Records that are already parsed. A chat is parsed while it is cut, since each evening
    /// depends on the one before.
    Read(Vec<Record>),
    Json(Vec<Piece>),
}

/// Whole records from one file, which any thread can read without the rest.
pub(crate) struct Block {
    pub(super) origin: Origin,
    /// The raw text. Its lines end in LF or CRLF, never in a lone CR.
    pub(super) bytes: Vec<u8>,
    pub(super) content: Content,
    pub(super) decoder: Decoder,
    pub(super) hints: Hints,
}

impl Block {
    #[cfg(feature = "cli")]
    pub(super) fn of_records(records: Vec<Record>, origin: Origin) -> Block {
        Block {
            origin,
            bytes: Vec::new(),
            content: Content::Read(records),
            decoder: None,
            hints: Hints::default(),
        }
    }

    pub fn each_record(&self, each: Sink<'_>) {
        let mut origin = self.origin.clone();
        match (&self.content, simdutf8::basic::from_utf8(&self.bytes)) {
            (Content::Read(records), _) => records.iter().cloned().for_each(each),
            (Content::Text, Ok(text)) => read_text(text, origin, self.hints, each),
            // The encoding is decided record by record, so that it never depends on where blocks
            // are cut.
            (Content::Text, Err(_)) => {
                let mut start = 0;
                for end in record_starts(&self.bytes).chain([self.bytes.len()]) {
                    self.decoded(
                        start..end,
                        &mut |text, each| read_text(text, origin.clone(), self.hints, each),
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

    /// Whether any of the block is meant as a record, however malformed.
    pub fn has_a_record(&self) -> bool {
        match &self.content {
            Content::Read(records) => records.iter().any(|it| !it.source.text.is_empty()),
            Content::Text => {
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
                        || record.source.layout.is_an_evening()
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

    /// Decodes a range that may not be UTF-8, and parses it with `read`. The record that holds the
    /// first invalid byte gets a flaw that says so.
    pub(super) fn decoded(
        &self,
        range: Range<usize>,
        read: &mut dyn FnMut(&str, Sink<'_>),
        each: Sink<'_>,
    ) {
        let bytes = &self.bytes[range];
        let mut first_bad = match simdutf8::compat::from_utf8(bytes) {
            Ok(text) => return read(text, each),
            Err(error) => Some(error.valid_up_to()),
        };
        let (text, code_page) = match self.decoder.map(|decode| decode(bytes)) {
            Some((text, code_page)) => (text, Some(code_page)),
            None => (String::from_utf8_lossy(bytes).into_owned(), None),
        };
        let kind = code_page.map_or(FlawKind::BadBytes, |it| FlawKind::CodePage(it.name()));
        read(&text, &mut |mut record| {
            record.source.code_page = code_page;
            let source = &record.source;
            if let Some(at) = first_bad.filter(|&at| at < source.text.len()) {
                // The error for bad bytes replaces the errors that they cause. A code page gets only a
                // warning, which cannot stand in for an error.
                if kind == FlawKind::BadBytes {
                    record.flaws.retain(|flaw| {
                        !source
                            .slice(flaw.span)
                            .contains(char::REPLACEMENT_CHARACTER)
                            || flaw.kind == FlawKind::NoRecord
                    });
                }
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

/// Reads one line of JSON Lines. A line that is not made of whole records gives one flawed record.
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
